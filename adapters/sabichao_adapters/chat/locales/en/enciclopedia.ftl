### O Jogo da Enciclopédia

game-enciclopedia = Encyclopedia
game-enciclopedia-pitch = Make up a convincing bluff, and spot the true answer.
game-enciclopedia-goal = Fool the others and find the truth. First to space { $casas } wins.
game-enciclopedia-tutorial =
    1. Each round I send you a question here: answer with the truth, or with a convincing bluff.
    2. Then everyone votes for the answer that looks true.
    3. Finding the truth is worth 2 points, each person you fool 1, and writing the truth 3.
game-enciclopedia-rules =
    1. The round's leader picks a question. With fewer than 3 people, I lead.
    2. The others send me the right answer or a bluff, in private.
    3. I shuffle them with the truth, and everyone but the leader votes.

    <b>Points</b>
    +1 for each vote that your bluff gets
    +2 for voting for the truth
    +3 for writing the truth (if two do, the round ends there)
    +3 for the leader, if nobody finds the truth

    You may vote for your own bluff to mislead, but it earns nothing. A point is a space, and the first to the end wins.

    Mind gone blank? With /pass I lie for you, three times a match. And anyone, playing or not, may give one 😂 a round to the funniest answer: it moves no pawn, but wins a title.

    <b>In teams</b>, one of you picks the answer from the suggestions, and the majority makes the vote.

option-casas = Spaces
option-voto = Vote
option-lider = Leader
option-equipes = Teams
value-secreto = secret
value-aberto = open
value-pessoa = person
value-bot = bot
typed-game-enciclopedia = encyclopedia
typed-option-casas = spaces
typed-option-voto = vote
typed-option-lider = leader
typed-option-equipes = teams
typed-value-secreto = secret
typed-value-aberto = open
typed-value-pessoa = person

enc-picking = 🃏 <b>Round { $round }</b>: { $leader } leads, and is picking a question in private.
enc-button-card = 🃏 That's me: see the card
enc-card = 🃏 <b>You lead this round!</b> Pick the question that will get the best bluffs. Only you see the answers.
enc-card-question =
    <b>{ $number }. { $question }</b>
    <i>{ $answer }</i>

enc-round = <r>📖</r> Round { $round }
enc-round-led = <r>📖</r> Round { $round } · { $leader } leads
enc-question = <b>{ $question }</b>
enc-writing = Send me the truth or a good bluff, in private.
enc-others-write = The others are writing their answers.
enc-button-answer = 💬 Answer
enc-write-now = <r>✍️</r> <b>{ $question }</b>
enc-write = Know it? Write the answer. No idea? Make one up that will fool everyone. Up to { $limit } characters.
enc-write-decoy =
    At a small table the leader bluffs too. Write a <b>false</b> answer as a decoy.
    The true one is: <i>{ $truth }</i>
enc-captain = Your team sends just one answer: suggest yours, and { $name } picks. I pass your questions, and whatever else you write, to the team.
enc-you-captain = Your team sends just one answer, and this round you pick it: write your own, or wait for suggestions. I pass your questions to the team.
enc-team-talk = 💬 { $name }: { $text }
enc-written = For now it stands as: “{ $text }”
enc-stored =
    ✅ Got it: “{ $text }”
    <i>{ $question }</i>
enc-button-lie = 🤥 Lie for me
enc-lie-how = Mind gone blank? With /pass I lie for you ({ $count } left).
enc-lent = 🤥 This one's on the house. { $count ->
    [0] That was your last!
   *[other] You have { $count } left.
}
enc-rewrite-edit = To change it, edit your message or reply to the question again.
enc-rewrite-reply = To change it, reply to the question again.
enc-back-to-group = The vote is in the group.

enc-suggestions = 👥 Your team's suggestions for: <i>{ $question }</i>
enc-suggestion = { $stands ->
    [1] ✅
   *[0] ▫️
} { $number }. { $name }: “{ $text }”
enc-choose-suggestion = Tap the team's answer: the table is waiting for you. If time runs out, the one with ✅ stands.
enc-captain-chooses = { $name } picks the team's answer. For now, the one with ✅ stands.
enc-button-use = Use number { $number }
enc-you-chose = The team's answer is the one with ✅. You can change it while others are still writing.
enc-captain-chose = { $name } picked the one with ✅, and can still change it.

enc-marking =
    <r>🔎</r> <b>Did anyone get it?</b>
    <i>{ $question }</i>
    The truth: <b>{ $truth }</b>
enc-marking-how = Leave 🎯 only on answers that say the same as the truth: tap a number to mark or unmark it. 🚫 strikes an offensive one. Then confirm.
enc-marking-unsure = 🤔 = I'm not sure; it only counts if you mark it.
enc-marking-reword = Want the truth in other words on the ballot? Reply to this message with them.
enc-button-confirm = ✅ Confirm

enc-ballot =
    🗳 <b>Which one is true?</b>
    <i>{ $question }</i>
enc-one-close = 🎯 { $name } nailed it, and sits this vote out.
enc-struck = 🚫 The leader struck out { $count ->
    [one] one answer
   *[other] { $count } answers
}.
enc-vote = Tap a letter: { $people }
enc-others-vote = This time you just watch. Still to vote: { $people }
enc-vote-turn = Your turn to vote: { $people }

enc-more-bluffs = 👀 And there's more…
enc-truth-next = 🥁 And the truth is…
enc-reveal = 🥁 <b>The moment of truth!</b>
enc-revealed-question = <i>{ $question }</i>
enc-cancelled =
    🤓 <b>Too easy!</b> With { $count } right answers, there's no vote.
    <i>{ $question }</i>
enc-bluff = ❌ <b>{ $letter }</b> · “{ $text }”
enc-by = A bluff by <b>{ $names }</b>
enc-by-leader = A decoy by <b>{ $name }</b>, the leader
enc-by-house = A house bluff
enc-idea-of = { $team } ({ $name }'s idea)
enc-by-leaver = A bluff by someone who left
enc-borrowed = 🤥 I lied for { $names }
enc-fooled = fooled { $names }
enc-fooled-nobody = nobody fell for it
enc-voted-own = { $names } voted for their own bluff 😏
enc-truth-lettered = ✅ <b>{ $letter } · { $text }</b>
enc-truth = ✅ <b>{ $text }</b>
enc-full-answer = 📚 { $text }
enc-found = 👏 { $names } found the truth (+2)
enc-leader-scores = 😈 Nobody found the truth: +3 for { $name }, the leader
enc-leader-scores-anyway = 😈 But every vote went to a bluff: +3 for { $name }, the leader
enc-nobody-found = 🙈 Nobody found the truth
enc-close = 🎯 { $name } nailed it (+3): “{ $text }”
enc-quip = 🦉 <i>{ $line }</i>
enc-like-how = Did one make you laugh? Give it your 😂.
enc-like-onlookers = Onlookers can too.
enc-funniest = 😂 Last round's funniest: “{ $text }”, by { $name } ({ $count ->
    [one] one laugh
   *[other] { $count } laughs
})
enc-race = 🏁 <b>The race to space { $length }</b>

enc-reading = We go on once everyone taps Next.
enc-reading-claim = Wrote the truth and I missed it? Speak up! We go on once everyone taps Next.
enc-button-next = ⏭ Next
enc-button-claim = 🙋 I was right!
enc-claim =
    ⚖️ <b>{ $name } claims to be right!</b>
    They wrote: “{ $text }”
    The truth: “{ $truth }”
enc-claim-jury = Does it count? The majority decides: { $people }
enc-claim-upheld = ⚖️ It counts! { $name } gets 3 points for the round, and moves to space { $position }.
enc-claim-denied = ⚖️ Nice try: { $name } stays on space { $position }.

say-too-few-for-bluffing = This game needs { $least } questions that work without options and have an answer of up to 140 characters. The deck has { $size }.
say-picked = Good pick!
say-vote-noted = Vote noted!
say-talked-enough = I've passed on { $most } of your messages this round. Time to decide!
say-team-answer-chosen = That's the team's answer.
say-marked-close = Marked as right.
say-marked-struck = Answer struck.
say-unmarked = Mark removed.
say-voted = You voted { $letter }. You can change it while anyone is still to vote.
say-voted-open = You voted { $letter }.
say-voted-own = You voted { $letter }, your own. Sneaky, but it earns nothing!
say-ready = We go on as soon as everyone taps.
say-claimed = Claim noted! It will be settled in a moment.
say-leader-only = That's up to the round's leader.
say-captain-only = Someone else picks for the team this round.
say-leader-does-not-write = You lead this round: the others do the writing.
say-leader-does-not-vote = The leader doesn't vote. Just cross your fingers!
say-close-does-not-vote = You nailed it and have your 3 points: no vote for you this time.
say-vote-is-cast = An open vote can't be changed.
say-decoy-is-true = That's too close to the truth. Send a false one!
say-nothing-to-claim = Only those who wrote an answer this round can claim.
say-claim-adds-nothing = You have 3 points or more this round already.
say-own-claim = The others decide on your claim.
say-lie-lent = Leave it to me! Your lie is in our private chat.
web-say-lie-lent = Leave it to me!
say-written-already = I have your answer already. To change it, write another.
say-no-lies-left = I've lied for you { $most } times this match. You're on your own now!
say-no-house-bluffs = I have no lie ready for this question. Make up your own!
say-liked = 😂 for { $letter }! { $count ->
    [one] You laughed first.
   *[other] That makes { $count }.
}
say-liked-already = Your 😂 for this round went to { $letter }.
say-own-like = No laughing at your own jokes!
say-likes-closed = That joke has passed. Save your laugh for the next one.

web-lie = { $count ->
    [0] 🤥 Use the borrowed lie
   *[other] 🤥 Lie for me ({ $count } left)
}
web-like = Laugh at { $letter }
