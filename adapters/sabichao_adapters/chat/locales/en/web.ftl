### The pages: home, decks, and a table on a phone or a shared screen.

web-language-tag = en
web-tagline = Games of bluff and general knowledge for the whole crowd.
web-no-install = Just open it and give your name: no account, nothing to install.
web-preview = Up for a game of { $game }?
web-no-script = With no JavaScript, tap here to refresh the table.
web-offline = You're offline. Your seat is safe: reconnecting…
web-elsewhere = This table is open in other tabs. Tap here to come back.
web-back = Back
web-home = Home
web-qr = QR code of the link
web-erase = Erase my data

## Home

web-your-name = Your name
web-code = Got a code?
web-join = Join
web-or-open = Or open your own table
web-which-game = What shall we play?
web-options = ⚙️ Options
web-open = Create table
web-back-to-table = ↩️ Back to { $game } ({ $code })
web-deck = Deck
web-house-deck = The built-in one

## Decks

web-decks = My decks
web-new-deck = Play your own questions
web-deck-how = Send a spreadsheet or an exam (Word, text, Moodle) of up to 5 MB, pictures and all. In a spreadsheet, two columns will do: question and answer.
web-deck-file = File
web-deck-lines = Or paste an exam, or type them one a line
web-deck-example = What is the capital of Peru? | Lima
web-deck-name = Deck's name (optional)
web-deck-replace = In place of
web-deck-replace-none = None: it's a new deck
web-deck-is-it-right = I have saved nothing yet. If I got it wrong, send it again with “Question”, “Answer” and “Wrong” in the first row.
web-deck-same-file = If I got it right, choose the same file once more
web-deck-as-read = That's right, save it
web-deck-send = Save deck

## The lobby

web-table = Table { $code }
web-invited = { $host } invites you to play { $game }
web-watching = You can watch from here.
web-call-people = Call everyone in!
web-seated = You're in!
web-host-starts = { $host } will start the match.
web-at-table = At the table: { $count }
web-needs-more = { $count ->
    [one] 1 more player needed. A robot will do.
   *[other] { $count } more players needed. Robots will do.
}
web-start = Start
web-share = Up for a game of { $game }? Jump in:
web-share-whatsapp = Invite on WhatsApp
web-play-in = Rather play in { $platform }?
web-tv = 📺 Open on a TV
web-scan = Point your camera, or open <b>{ $address }</b> and type
web-locked = 🔒 The table is locked: nobody else can join.
web-how = 🦉 How to play
web-how-enciclopedia =
    1. For each question, write the truth or a convincing bluff.
    2. Then everyone votes for the answer that looks true.
    3. Finding the truth earns 2 points, each person fooled 1, and writing the truth 3.

## Any match

web-round = Round { $round }
web-time-left = Time left
web-your-answer = Your answer
web-send = Send
web-wait = It's up to the others now.
web-answered = { $count } of { $total } have answered
web-standing = you: { $points } · no. { $place }
web-and-more = And { $count } more in the running.
web-ring = The board, with its tracks, ring and tokens
web-absent = 💤 Your time ran out twice, so the table no longer waits for you.
web-paused = Match paused
web-paused-waits = It will wait for you for up to a week.
web-paused-idle = Nobody played for two rounds. It will wait for you for up to a week.
web-other-game = Another game
web-verb-pass = Pass
web-verb-ready = Next
web-verb-confirm = Confirm
web-verb-talk = Note to your team

## The table's controls

web-majority = Pausing, voiding and ending take a majority, or the host.
web-motion = 🗳 { $people } { $count ->
    [one] wants
   *[other] want
} to { $what }.
web-ask-start = ▶️ Ask to begin
web-lock = 🔒 Lock the table
web-unlock = 🔓 Unlock the table
web-remove = Remove { $name }
web-move-seat = 📲 Play on another device
web-really-leave = Yes, I want to leave
web-really-end = Yes, end it for everyone

## Enciclopédia

web-leads = { $name } leads
web-you-lead = You lead
web-pick = Pick the question
web-pick-how = Which will bring the best bluffs? Only you see the answers.
web-picking = { $name } is picking the question
web-write = Truth or bluff?
web-writing = Time to write
web-write-on-phone = On your phone: write the truth, or a bluff that fools everyone.
web-decoy = At a small table the leader bluffs too: write a <b>false</b> answer.
web-written = ✅ Got it: “{ $text }”
web-rewrite = Changed your mind? You can rewrite it while others are still at it.
web-truth-is = The truth: <b>{ $truth }</b>
web-captain = Your team sends one answer: suggest yours, and { $name } chooses.
web-you-captain = Your team sends one answer, and you choose: write yours, or tap a suggestion.
web-talk = Note to your team
web-talk-send = 💬 Tell the team
web-mark = Did anyone get it?
web-mark-how = Mark with 🎯 only what says the same as the truth. 🚫 strikes an offensive answer.
web-unsure = 🤔 I'm not sure: it counts only if you mark it.
web-strike = Strike answer { $number }
web-reword = Want the truth in other words?
web-reword-send = Use these words
web-marking = { $name } is checking the answers
web-vote = Which one is true?
web-voting = The table is voting
web-reveal = The moment of truth!
web-reveal-of = 🥁 The truth of round { $round }
web-bluff-by = Bluff by
web-decoy-by = Decoy by
web-too-easy = 🤓 Too easy: there was no vote.
web-may-claim = Wrote the truth and I missed it? Speak up!
web-claim = { $name } claims to have got it!
web-jury = Does it count? The majority decides
web-wrote = They wrote: <b>{ $text }</b>

## Master and Relâmpago

web-your-turn = Your turn!
web-turn-of = { $name }'s turn
web-order = Tap your tokens in the order you want to play them
web-rotation = Your order: { $tokens }
web-choose = Which subject?
web-choosing = { $name } is choosing a subject
web-have = you have { $count }
web-from-card = card { $number }
web-hand = Your cards
web-passed-on = ↪️ passed on
web-moved = moved one space
web-moved-to = moved to { $space }
web-contest = Think you were right?
web-may-contest = { $name } may contest
web-you-said = You said: <b>{ $text }</b>
web-said = { $name } said: <b>{ $text }</b>
web-key = The answer: <b>{ $answer }</b>
web-rule = Does it count?
web-ruling = ⚖️ { $asker } is ruling on { $name }'s answer
web-which-count = Tap those that count
web-host-rules = ⚖️ { $host } is ruling on the doubtful answers
web-people = { $count ->
    [one] 1 person
   *[other] { $count } people
}

## What the rules say back, where a chat's words would name a command or a group

web-say-match-over = That match is over.
web-say-no-match = That match is over.
web-say-paused = The match is paused.
web-say-not-seated = You are not in this match.
web-say-too-many-tables = You are in { $most } matches already. Leave one first.
web-say-host-sets-options = Only the host changes the options.
web-say-not-in-control = That is up to those who are playing.
web-say-only-when-opening = That option is chosen when the table is created.
web-say-rematch-gone = That rematch is gone. Create another table.
web-say-deck-unknown = That deck is not among yours.
web-say-deck-none = That deck is not among yours.
web-say-deck-gone = That deck is no longer available.
web-say-deck-too-many = You have { $most } decks, which is the limit. Delete or replace one.
web-say-match-running = A match is already on at this table.
web-say-too-few-seats = This game needs { $least } at the table. Invite { $missing } more, or add robots.
