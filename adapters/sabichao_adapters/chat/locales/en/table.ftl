### Any table: the lobby, control, the end, and what the rules say back ("say-").
### "typed-" lines are what players type for our Portuguese names.

explanation = 📖 <i>{ $text }</i>
and = and
someone = Someone
more-people = { $count } more
span-seconds = { $seconds } s
span-minutes = { $minutes } min{ $seconds ->
    [0] {""}
   *[other] {" "}{ $seconds } s
}
span-hours = { $hours } h{ $minutes ->
    [0] {""}
   *[other] {" "}{ $minutes } min
}
in-span = in { $span }
by-when = ⏳ You have { $span }
by-when-live = ⏳ Time allowed: { $span } · end: { $end }
missing = Waiting for: { $people }

robot = 🤖 Robot { $number }
robot-1 = 🤖 Sprocket
robot-2 = 🤖 Gizmo
robot-3 = 🤖 Sparky
robot-4 = 🤖 Widget
robot-5 = 🤖 Chip
robot-6 = 🤖 Rusty
robot-7 = 🤖 Floppy
robot-8 = 🤖 Crank
team-1 = Team Macaw
team-2 = Team Capybara
team-3 = Team Caiman
team-4 = Team Jaguar
team-5 = Team Armadillo
team-6 = Team Toucan
team-with = { $team } ({ $people })
team-line = 👥 <b>{ $team }</b>: { $people }

subject-AR = Arts
subject-CI = Science
subject-CO = Everyday life
subject-EN = Entertainment
subject-ES = Sport
subject-GE = Geography
subject-H = History
subject-HN = Natural history
subject-V = Miscellany

## Options

option-label = { $name }: { $value }
option-ritmo = Pace
option-tempo = Seconds per phase
option-robos = Robots
option-apresentador = Presenter
option-ordem = Order
value-none = default
value-sim = yes
value-nao = no
value-normal = normal
value-rapido = fast
value-calmo = calm
value-lento = slow
value-sorteio = random
value-arquivo = as in the file
typed-option-ritmo = pace
typed-option-tempo = time
typed-option-robos = robots
typed-option-apresentador = presenter
typed-option-ordem = order
typed-option-baralho = deck
typed-value-anterior = previous
typed-value-sim = yes
typed-value-nao = no
typed-value-rapido = fast
typed-value-calmo = calm
typed-value-lento = slow
typed-value-sorteio = random
typed-value-arquivo = file

## The lobby

lobby-title = 🎲 <b>{ $game }</b>
lobby-seated = { $count ->
    [0] 👥 Nobody at the table yet
   *[other] 👥 At the table ({ $count }): { $people }
}
lobby-robots = { $count ->
    [one] 1 robot
   *[other] { $count } robots
}
lobby-called = 📣 Rematch! Another go, { $people }?
lobby-called-in-private = 📣 { $host } wants a rematch of <b>{ $game }</b>. Are you in?
lobby-arriving = 🚶 On their way: { $people }. Open my private chat and tap the button there.
lobby-still-arriving =
    🚶 { $people }, one more step: open my private chat and tap the button there.
    { $host }, you can wait a little, or go anyway.
lobby-presenter = 🎤 Presenter: { $name }
lobby-options = ⚙️ { $options }
lobby-deck = 🗂 Deck: { $name } ({ $count ->
    [one] 1 question
   *[other] { $count } questions
})
lobby-deck-results = 👀 The deck's owner will be able to see what everyone answered, for a school year.
lobby-no-bluffs = This deck has no house bluffs: only yours go on the ballot, and robots don't bluff.
lobby-left-out = { $count ->
    [one] 1 question is
   *[other] { $count } questions are
} left out, for needing options or having too long an answer.
lobby-no-options = { $count ->
    [one] 1 question has no options, so its answer is typed.
   *[other] { $count } questions have no options, so their answers are typed.
}
lobby-other-subjects = { $count ->
    [one] 1 question
   *[other] { $count } questions
} may be left out: only the deck's largest subjects ({ $subjects }) are played.
lobby-teams = 👥 This will be in teams: one answer and one vote a team.
lobby-no-teams-yet = 👥 Teams need 7 people or more.
lobby-length = 🕒 Takes about { $span }
lobby-needs-more = We need { $count ->
    [one] 1 more player!
   *[other] { $count } more players!
} Tap <b>Join</b> to play.
lobby-alone = Only you so far. Tap <b>Add robots</b> to play now, or invite people.
lobby-join = Tap <b>Join</b> to play. { $host } starts the match.
lobby-no-seat-needed = Anyone can play: just answer. { $host } starts the match.
lobby-you-start = Once everyone is in, tap <b>Start</b>.
lobby-wait = You have a seat. { $host } starts the match.
lobby-then-starts = When time is up, it starts by itself.
lobby-then-closes = If nobody else comes, the table closes when time is up.
lobby-started = 🎲 <b>{ $game }</b>: the match has started.
lobby-closed = 🎲 The <b>{ $game }</b> table closed with no match.
started = 🎬 Game on! <b>{ $game }</b>
button-join = 🙋 Join
button-start = ▶️ Start
button-start-anyway = ▶️ Go anyway
button-more-time = ⏳ More time
button-robots = 🤖 Add robots
button-no-robots = 🤖 No robots
button-starter = First: { $name }
button-invite = 📨 Invite
button-leave = 🚪 Leave

## During a match

button-menu = ⚙️ Table
button-back = 🙋 I'm back
button-agree = 👍 Agreed
button-resume = ▶️ Resume
button-counts = 👍 It counts
button-does-not-count = 👎 No way
seated = 👋 { $people } { $count ->
    [one] joins
   *[other] join
} the game now.
seated-in-team = 👋 { $name } joins { $team }.
left = 🚪 { $name } left the match.
removed = 🚪 { $name } was removed from the match.
new-host = { $name } is the host now.
absent = 💤 Your time ran out twice in a row, so the table goes on without waiting for you. Any answer or tap brings you back.
reminder = ⏰ { $people }, the table is waiting!
reminder-you = ⏰ The table is waiting for you!
motion = 🗳 { $people } { $count ->
    [one] wants
   *[other] want
} to { $what }. That takes { $needed } votes, or the host.
motion-start = start the match
motion-pause = pause the match
motion-resume = resume the match
motion-end = end the match
motion-void = void the { $previous ->
    [1] previous question
   *[0] question
}
motion-remove = remove { $name } from the match
paused-asked = ⏸ Match paused. It will wait for you for up to a week.
paused-idle = ⏸ Nobody played for two rounds, so I paused the match. It will wait for you for up to a week.
paused-cut-off = ⏸ My messages are not reaching the table, so I paused the match. Once I can write there again, send /resume.
resumed = ▶️ Back to the game!
set-aside = 😵 I can't open the match that was under way, so I've set it aside. Sorry! You can open another, or try to resume that one later.
button-try-again = ▶️ Try to resume
voided = 🗑 Question voided, with no points for anyone: <i>{ $question }</i>
board-title = 📊 <b>Score</b> · round { $round }
picture-title = { $game } · round { $round }
board-goal = Goal: { $goal }
board-total = Total

## The end

won = 🏆 { $count ->
    [one] <b>{ $names }</b> wins!
   *[other] A tie at the top: <b>{ $names }</b> share the win!
}
won-by-many = 🏆 What a tie: { $count } share the win!
ended-won = 🏁 Game over, and this time nobody scored.
ended-stopped = 🏁 The match was ended.
ended-too-few = 🏁 Too few players are left to go on. Game over.
ended-abandoned = 🏁 The match stayed paused for a week, and has ended.
best-bluff = 🎭 Best bluff, by { $name }: “{ $text }” (fooled { $count })
button-rematch = 🔁 Rematch
button-notify = 🔔 Notify me

## Feedback

say-done = Done!
say-joined = You're at the table!
say-joined-next-round = You're in from the next round.
say-already-in = You're at the table already.
say-caught-up = I sent you what's left to do, in private.
say-welcome-back = Good to have you back!
say-left = You left the match.
say-started = Game on!
say-still-arriving = Someone is still on their way. To start without them, tap again.
say-waiting-for-arrivals = Not enough players yet: those on their way must open my private chat and tap the button there.
say-option-set = Option changed.
say-time-added = More time for people to show up.
say-backed = Vote counted: { $count } of { $needed }.
say-ruled = Ruling noted.

## Refusals

say-game-unknown = I don't know the game “{ $typed }”. I have: { $games }.
say-option-unknown = This game has no option “{ $typed }”. It has: { $options }.
say-option-choice = The option { $option } takes: { $choices }.
say-option-range = The option { $option } takes a number from { $low } to { $high }.
say-option-text = The option { $option } needs a value of up to { $limit } characters.
say-only-when-opening = That option only works together with /new.
say-deck-too-small = This game needs at least { $least } questions, and the deck has { $size }.
say-too-many-seats = With these options the table seats { $most } at most, robots included.
say-too-few-seats = This game needs { $least } at the table. Get { $missing } more, or tap Add robots.
say-players-out-of-range = With these options, this game is for { $least } to { $most } players.
say-nobody-seated = It takes at least one person at the table.
say-table-full = The table is full: it seats { $most }.
say-already-started = This match has started and takes nobody else. Catch the next one!
say-already-playing = The match has already started.
say-not-started = The match hasn't started yet.
say-match-over = That match is over. To open another: /new
say-not-seated = You're not in this match. To play: /join
say-wait-next-round = You're in from the next round. Almost there!
say-removed = You were removed from this match. Maybe next time.
say-presenter-has-no-seat = The presenter doesn't play.
say-presenter-decides = In this match, only the presenter decides that.
say-not-in-control = That's up to the players or a group admin.
say-host-sets-options = Only the host or an admin can change the options.
say-already-backed = Your vote is in. It needs the others'.
say-no-such-player = That person is not in the match.
say-time-enough = There's plenty of time already.
say-anonymous = You can't play as an anonymous admin or a channel: I can't tell who you are, or write to you in private. Use your own profile.
say-paused = The match is paused. To go on: /resume
say-too-late = Too late: the game has moved on.
say-written-before = That message is from before the question, so it didn't count as an answer. You can answer now!
say-late-for-the-last = That came too late for the last question, and doesn't count for the new one. Go ahead and answer!
say-no-attempt = No worries: that didn't count as an answer, and the question still stands.
say-maybe-small-talk = That looks like chat, so I didn't take it as your answer.
say-not-now = Now is not the time for that.
say-not-your-turn = Hold on, it's not your turn yet.
say-no-such-choice = There's no such choice.
say-too-old-to-void = That one is gone: only this question or the one before can be voided.
say-nothing-to-void = There's no question to void right now.
say-answer-empty = I saw no text there. Please type your answer.
say-answer-too-long = That's { $length } characters, and the limit is { $limit }. Shorten it and send it again.
say-answer-in-private = Shh, answers are secret! Send it to me in private.
