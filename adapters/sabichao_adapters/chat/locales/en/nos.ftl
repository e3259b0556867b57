### Sobre nós

game-nos = About Us
typed-game-nos = us
game-nos-pitch = The questions are about you: one person tells the truth, and the others make things up.
game-nos-goal = Who knows whom best? First to space { $casas } wins.
game-nos-tutorial =
    1. Each question is about someone at the table. They send me the truth; the others, a bluff that sounds like them.
    2. Then you vote for the answer that looks true.
    3. Finding the truth is worth 2 points, each person you fool 1, and writing the truth 3.
game-nos-rules =
    1. The question is about the round's leader, who sees it first and may swap it once.
    2. The leader sends me the truth, in private. The others send a bluff, or the right answer if they know it.
    3. I shuffle them all, and everyone but the leader votes.

    <b>Points</b>
    +1 for each vote that your bluff gets
    +2 for voting for the truth
    +3 for writing the truth (if two do, the round ends there)
    +3 for the leader, if nobody finds the truth

    A point is a space, and the first to the end wins. It takes 3 or more, and does not count in the ranking.
web-how-nos =
    1. Each question is about someone at the table. They write the truth; the others, a bluff that sounds like them.
    2. Then you vote for the answer that looks true.
    3. Finding the truth earns 2 points, each person fooled 1, and writing the truth 3.

nos-picking = 🃏 <b>Round { $round }</b> is all about { $name }, who is peeking at the question in private.
nos-about-you =
    🃏 <b>This round is about you!</b>
    <b>{ $question }</b>
nos-keep-or-swap = Will this one do? Tap a button; I'll ask for your answer next. You can swap once, and nobody will know.
nos-button-keep = 👍 That'll do
nos-button-swap = 🔄 Swap it
nos-round = <r>📖</r> Round { $round } · about { $name }
nos-writing = { $name } tells me the truth, in private. Everyone else, send a good bluff.
nos-write-truth = It's about you: write the <b>truth</b>. Keep it short, with no “I” or “my” to give you away. Up to { $limit } characters.
nos-write = Make up an answer that sounds like { $name }. If you know the real one, write it for 3 points. Up to { $limit } characters.
nos-no-truth = 🤐 { $name } remains a mystery. No truth, no vote: on to the next one!

web-nos-about = about { $name }
web-nos-about-you = This round is about you
web-nos-picking = This round is all about { $name }
web-nos-write-on-phone = On your phones: { $name } writes the truth, and the others make things up.

say-swapped = Swapped!
say-only-you-know = Only you know this one: write the truth.
say-no-own-decks = This game only works with its own questions.
