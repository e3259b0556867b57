### Master, in its four ways

family-master = Master
family-master-pitch = General knowledge, taking turns. There are four ways to play.
game-master1 = Master 1 · The Board
game-master1-short = The Board
game-master1-pitch = Answer, move, and hitch a ride on your rivals to the centre of the board.
game-master1-goal = Each right answer moves one space. The first to get a token to the centre wins.
game-master1-tutorial =
    1. On your turn I ask a question on the subject of the space where your token stands.
    2. Each right answer moves it one space: 4 along your track, then a lap of the ring.
    3. Landed on another token? You ride along. The first to the centre wins.
game-master1-rules =
    1. Each token has a subject. Four right answers on it put the token on the ring.
    2. On the ring you get the subject of your space, and a right answer moves you one on.
    3. A right answer on your token's own subject takes it to the centre, and you win. Unaided, that is 13 right answers.

    <b>Hitching a ride</b>
    Tokens on one space stack up, and one that moves carries those above it. Careful: ride past your own entrance and you go round again.

    { -master-answering }

game-master2 = Master 2 · Specialist
game-master2-short = Specialist
game-master2-pitch = Turn up a subject card, and pile up right answers in just one.
game-master2-goal = The first with { $meta } right answers in one subject wins.
game-master2-tutorial =
    1. On your turn I turn up a subject card and ask a question.
    2. If the card has more than one subject, you choose.
    3. The first to reach the goal in a single subject wins.
game-master2-rules =
    1. On your turn I turn up a subject card and ask a question.
    2. A card names one subject, two, or any. With more than one, you choose.
    3. The first with 3 right answers (or the table's goal) in one subject wins.

    { -master-answering }

game-master3 = Master 3 · Hand of Cards
game-master3-short = Hand of Cards
game-master3-pitch = Play your cards well, and get different subjects right.
game-master3-goal = The first with right answers in { $meta } different subjects wins.
game-master3-tutorial =
    1. You hold 4 subject cards, which only you can see.
    2. On your turn, pick a subject from one of them and answer the question.
    3. The first to reach the goal in different subjects wins. Repeats add nothing.
game-master3-rules =
    1. Everyone holds 4 secret subject cards.
    2. On your turn, discard one in our private chat, answer on it and draw another.
    3. An “any subject” card only gives those that are on none of your other cards.
    4. The first with right answers in 5 different subjects (or the table's goal) wins. Repeats add nothing.

    { -master-answering }

game-master4 = Master 4 · Points
game-master4-short = Points
game-master4-pitch = One subject a round. Miss, and the next player gets your question.
game-master4-goal = A fresh question is worth 2, and a passed-on one 1. Most points wins.
game-master4-tutorial =
    1. In each round everyone answers once, on the same subject.
    2. A fresh question is worth 2 points. A missed one passes on, for 1.
    3. Whoever has most points after the last round wins.
game-master4-rules =
    1. Each round has a subject, and everyone answers once.
    2. A fresh question is worth 2 points.
    3. Missed it? The same question goes to the next player, for 1, until someone gets it or the round ends.
    4. Most points wins. Level leaders play up to 3 rounds of sudden death.

    { -master-answering }

-master-answering =
    <b>To answer</b>
    Reply to the question, use /r or write to me in private. With options, tap one. Only your first answer counts, and a pass is a miss.
    Typed it right and I said no? Contest it: the player before you decides. Lose two contests and that's your lot.

option-fichas = Tokens
option-meta = Goal
option-rodadas = Rounds
option-assuntos = Subjects
option-respostas = Answers
value-texto = typed
value-opcoes = options
value-todas = whole deck
typed-option-fichas = tokens
typed-option-meta = goal
typed-option-rodadas = rounds
typed-option-assuntos = subjects
typed-option-respostas = answers
typed-value-texto = text
typed-value-opcoes = options

## Choices

master-tokens = 🎯 <b>Everyone's tokens</b>
master-holding = { $name }: { $tokens }
master-order-tokens = 🎯 <b>Tap your tokens in the order you want to play them.</b> You play one a round.
master-others-order = 🎯 The table is putting its tokens in order.
master-any-subject = Any subject
master-choose-subject = 🃏 { $name }, your card is <b>{ $card }</b>. What will it be?
master-other-chooses = 🃏 { $name } turned up <b>{ $card }</b> and is choosing.
master-you-have = You have: { $subjects }
master-choosing-card = 🃏 { $name }, pick your card in our private chat.
master-other-chooses-card = 🃏 { $name } is choosing a card.
master-button-hand = 🃏 That's me: see my cards
master-hand = 🃏 <b>Your turn!</b> Tap a subject, and its card is discarded.
master-card = Card { $number }: { $card }
master-on-card = { $subject } (card { $card })
master-any-limit = “Any subject” only gives those that are on none of your other cards.
master-have-so-far = ✓ You have { $count } of { $goal }: { $subjects }

## The question

master-round = 📣 <b>Round { $round }{ $rounds ->
    [0] {""}
   *[other] {" "}of { $rounds }
}</b>
master-sudden-death = 🔥 <b>Sudden death</b> between { $names }
master-asked =
    <r>❓</r> { $heading }
    <b>{ $question }</b>
master-robot-asked = { $heading }: <i>{ $question }</i>
master-token = heading for { $token }
master-discard = discarded { $card }
master-worth = worth { $points }
master-passed-on = ↪️ Over to you!
master-reply = Reply to this message.
master-type = Type your answer, or /pass.
master-option = { $number }. { $text }
master-button-option = Option { $number }
master-button-pass = Pass
# Words that mark other buttons of ours. An option that has one is listed in the text.
master-reserved-labels = Join Start Confirm

## The verdict

master-right = ✅ { $name } got it: <b>{ $answer }</b>
master-wrong = ❌ { $name } missed.
master-wrong-guess = ❌ { $name } went for “{ $guess }” and missed.
master-passed = 🤷 { $name } passed.
master-late = ⌛ { $name } ran out of time.
master-unsure = 🤔 { $name } said “{ $guess }”, and nobody settled my doubt.
master-answer = The answer: <b>{ $answer }</b>.
master-another = Have another question!
master-dropped = 💡 That question stops here. The answer: <b>{ $answer }</b>.
master-skipped = 💤 I skipped { $name }, who is away. To come back: /join
master-deck-ran-out = 🗂 The questions have run out.
master-subject-ran-out = 🗂 The questions on { $subject } have run out.
master-on-track = { $steps } of { $track } on the track
master-onto-ring = onto the ring, at { $space }!
master-on-ring = on to { $space }, { $left } spaces from the centre
master-at-entrance = on to { $space }: one right answer to go!
master-centre = into the centre!
master-carried = 🚌 { $count ->
    [one] The token of { $tokens }
   *[other] The tokens of { $tokens }
} rode along.
master-overshot = 😱 { $token } missed the entrance, and must go round again!
master-repeated = { $count } of { $goal } in { $subject }
master-collected = { $count } of { $goal } subjects
master-had-it = a repeat, so still { $count } of { $goal }
master-scored = +{ $points } (total: { $total })

## Contests and rulings

master-may-contest = { $name }, think you were right? With no contest, play goes on.
master-button-contest = 🙋 Contest
master-button-go-on = ⏭ Play on
master-contested = ⚖️ { $name } contests! { $asker } decides, in private.
master-in-doubt = ⚖️ I'm not sure about the answer from { $name }. { $asker } decides, in private.
master-button-rule = ⚖️ That's me: decide
master-rule-now =
    ⚖️ <b>Does it count?</b>
    <i>{ $question }</i>
    On the card: <b>{ $answer }</b>
    { $name } said: <b>{ $guess }</b>
master-upheld = ⚖️ { $asker } ruled: “{ $guess }”, from { $name }, counts as <b>{ $answer }</b>.
master-denied = ⚖️ { $asker } ruled: “{ $guess }”, from { $name }, does not count as <b>{ $answer }</b>.
master-denied-for-now = ⚖️ { $asker } ruled: the answer from { $name } does not count.
master-unruled = ⚖️ Nobody ruled in time: the answer from { $name } stays wrong.
master-contests-spent = With two contests lost, { $name } has no more in this match.

## Feedback

say-token-next = That one is number { $place }. Now tap the next.
say-tokens-ordered = Your tokens are in order.
say-question-in-group = Card played! The question is in the group.
say-verdict-in-group = Got it! The verdict comes in the group.

## Refusals

say-order-tokens-first = First tap your tokens, in the order you want to play them.
say-not-your-token = That token is someone else's. Tap one of yours.
say-token-placed = That token has its place already. Tap another of yours.
say-choose-first = First tap the subject you want.
say-not-on-your-cards = You don't have that card. Tap one of the subjects on the latest message.
say-tap-an-option = This one has options: tap one of them.
say-already-answered = You have answered already, and only the first answer counts.
say-not-your-contest = That's up to whoever just answered. Play goes on in a moment.
say-someone-else-rules = Someone else decides this one.
say-subject-unknown = I don't know the subject “{ $typed }”. Use these, with commas and no spaces: { $subjects }.
say-deck-has-no-subjects = This deck has no subjects. Leave out the subjects option and it will work.
say-too-few-subjects = This game needs a deck with { $least } subjects, and this one has { $count }. It will do for master4 or lightning.
say-subject-too-small = Played this way, a subject needs { $least } questions, and “{ $subject }” has { $size }. Add more, or play lightning, or master4 with no subjects chosen.
say-goal-over-subjects = This deck has only { $count } subjects. Use goal={ $count } or less.
say-too-many-subjects = It's one subject a round, and there can be up to { $most } rounds.
say-rounds-follow-subjects = It's one round a subject, and your list has { $count }. Use subjects or rounds, not both.
say-too-many-rounds = So many rounds take { $least } questions, and the deck has { $size }. Use rounds={ $most } or less.
