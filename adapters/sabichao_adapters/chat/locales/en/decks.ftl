### /decks: players' own decks.

decks-count = { $count ->
    [one] 1 question
   *[other] { $count } questions
}
decks-title = 🗂 <b>{ $name }</b> · { decks-count }
decks-line = • { $name } · { decks-count }
decks-line-by = • { $name }, by { $owner } · { decks-count }
decks-default-name = My questions

## The menus

decks-intro = 🗂 <b>Play your own questions</b>
decks-yours = 🗂 <b>Your decks</b>
decks-how =
    To make a deck, send me a spreadsheet or an exam with its key (Word, text or pasted), of up to 5 MB. In a spreadsheet, two columns are enough: question and answer. For a question with a picture, send the photo with the question in its caption. I also read files from Moodle, Kahoot, Quizizz, Red and Open Trivia DB.
    No spreadsheet? Type the deck's name and, below it, a question a line:
    <i>Capitals</i>
    <i>What is the capital of Peru? | Lima</i>
decks-here = 🗂 <b>This group's decks</b>, besides the house ones:
decks-none-here = 🗂 So far there are only the house decks here: /new. Want to play your own questions? Send me a spreadsheet in private, so that nobody sees the answers, then offer the deck here.
decks-template = 📄 Fill it in and send it back. The file's name becomes the deck's.
decks-nothing-to-offer = You have no other deck to offer. Send me one in private!
decks-offer-which = 🗂 { $name }, which of your decks? Anyone here will be able to open a match with it, but only you can download the file and the results.
decks-withdrawn = 🚫 <b>{ $name }</b> is no longer offered here.
decks-withdraw-where = 🚫 Withdraw <b>{ $name }</b> from which group?
decks-offered-in = 👥 Offered in { $groups }.
decks-secret = 🔒 It has been used for a class or a challenge: only you can open it, unless you offer it in a group.
decks-secret-offered = ⚠️ Anyone in this group can now open this deck and see its answers. Class makes it yours alone again.
decks-which-game = Which game?
decks-which-game-by-code = Which game? I'll open the table here, with a link for you to invite people.
decks-class = <i>Class is a Lightning with every question, in the file's order. Whoever opens it presents, and does not play. If the deck is yours, only you can open it afterwards.</i>
decks-suits = 🎲 Good for { $games }.
decks-unsuited = For { $games }, { $lack }
decks-lack-deck-too-small = it needs at least { $least } questions.
decks-lack-too-few-for-bluffing = it needs { $least } questions with short answers that work without options.
decks-lack-too-few-subjects = it needs { $least } subjects.
decks-lack-subject-too-small = it needs { $least } questions a subject, and { $subject } has { $size }.
decks-play-in-group =
    To play in a group, send /decks there, or just:
    /new { $game } deck={ $name }
decks-play-by-code =
    To open a table and invite people by link, tap Play or send:
    /new { $game } deck={ $name }
decks-send-add = ➕ Send a file, or <i>question | answer</i> lines, and I'll add them to <b>{ $name }</b>.
decks-send-replace = 🔄 Send the new file, or <i>question | answer</i> lines, and I'll replace all the questions of <b>{ $name }</b>. Matches under way keep the old ones.
decks-delete = 🗑 Delete <b>{ $name }</b>, with the results of its matches? There is no way back. Matches under way play to the end.
decks-deleted = 🗑 Deleted <b>{ $name }</b>.

decks-button-list = ↩️ Decks
decks-button-deck = ↩️ Back
decks-button-manage = ⚙️ Manage
decks-button-more = ➡️ More
decks-button-template = 📄 Template
decks-button-mine = 🎁 Offer one of mine
decks-button-send = 📤 Send a deck
decks-button-games = 🎲 Play
decks-button-class = 🎓 Class
decks-button-withdraw = 🚫 Withdraw
decks-button-groups = 🚫 Withdraw
decks-button-results = 📊 Results
decks-button-sheet = 📊 Get the results
decks-button-export = 📥 Export
decks-button-add = ➕ Add questions
decks-button-replace = 🔄 Replace
decks-button-delete = 🗑 Delete
decks-button-really-delete = 🗑 Yes, delete
decks-button-cancel = Cancel
decks-button-again = 🔄 Send again
decks-button-held-replace = 🔄 Replace
decks-button-held-both = ➕ Keep both
decks-button-as-read = ✅ That's right
decks-button-held-drop = Cancel

## Uploads

decks-reading = ⏳ Reading…
decks-read-new = ✅ I read { decks-count }. The deck <b>{ $name }</b> is ready!
decks-read-replace = ✅ I read { decks-count }, and replaced those of <b>{ $name }</b>.
decks-read-add = { $count ->
    [0] No new questions: <b>{ $name }</b> still has { $size }.
   *[other] ✅ I added { decks-count }: <b>{ $name }</b> now has { $size }.
}
decks-sample =
    For example: { $question }
    Answer: <b>{ $answer }</b>
decks-sample-wrong = Wrong: { $wrong }
decks-skipped = ⚠️ <b>I skipped { $count }:</b>
decks-notes = ℹ️ <b>Please check:</b>
decks-known = the deck already has this question.
decks-and-more = … and { $count } more, in the file above.
decks-report = ⚠️ All that I skipped or found odd in <b>{ $name }</b>.
decks-paste-more = More questions? Just send them, and I'll add them. For another deck, put its name on the first line.
decks-name-taken = You already have a deck called <b>{ $name }</b>. Questions: { $old } in it, { $new } in this file. What shall I do?
decks-in-doubt = 🤔 <b>{ $file }</b> has no header, so I had to guess its columns.
decks-is-it-right = Is that right? If not, cancel and send it again with “Question”, “Answer” and “Wrong” in the first row.
decks-google-spreadsheets =
    📄 I open no links, but I can read the file! In Google Sheets:
    • on a computer: File → Download → Microsoft Excel (.xlsx)
    • on a phone: ⋮ → Share & export → Send a copy → Excel
    Then send it to me here.
decks-google-document =
    📄 I open no links, but I can read the file! In Google Docs:
    • on a computer: File → Download → Microsoft Word (.docx)
    • on a phone: ⋮ → Share & export → Send a copy → Word
    Then send it to me here.
decks-dropped = Fine, all is as it was.
decks-failed-file = ⚠️ I could not use <b>{ $file }</b>.
decks-failed-paste = ⚠️ I could not use those lines.
decks-unchanged = <b>{ $name }</b> is as it was.
decks-no-download = The file did not reach me. Please send it again.
decks-unreadable = Reading it took too long, or went wrong. Copy just the questions to a new spreadsheet and send that.
decks-too-much-text = The questions come to over { $limit } MB of text. Split them into more than one deck.
decks-file-template = template.xlsx
decks-file-report = warnings.txt

## Results

decks-results-ready = 📊 A match with <b>{ $name }</b> has ended. For { $days } days I keep the answers of { $count ->
    [one] 1 person
   *[other] { $count } people
}.
decks-results-which = 📊 Which match of <b>{ $name }</b>? I keep each for { $days } days.
decks-results = 📊 <b>{ $name }</b> · { $match }
decks-time-format = %m-%d %H:%M
decks-file-results = results
decks-sheet-answers = Answers
decks-sheet-scores = Scores
decks-sheet-questions = Questions
decks-sheet-name = Name
decks-sheet-right = Right
decks-sheet-answered = Answers
decks-sheet-number = No.
decks-sheet-question = Question
decks-sheet-answer = Right answer
decks-sheet-share = % right
decks-sheet-passed = (no answer)

## Refusals

say-deck-unknown = I found no deck “{ $typed }”. These work here: { $names }. See also /decks.
say-deck-none = I found no deck “{ $typed }”. To send one, or pick one of yours: /decks
say-deck-gone = That deck is no longer available here. See /decks.
say-deck-kept-secret = 🔒 That deck is for a class: only its owner can open another match with it.
say-deck-not-yours = That deck is not yours, or has been deleted.
say-deck-withdraw-who = Only whoever offered the deck, or an admin, can withdraw it.
say-deck-file-too-big = The file is over { $limit } MB. Take out the pictures, or split it.
say-deck-too-many = You already have { $most } decks, which is the limit. Delete or replace one in /decks.
say-deck-too-many-waiting = Easy, I still have { $most } of your uploads to read! Send this one again once I reply.
say-deck-queue-full = I have too many files waiting just now. Send this one again in a few minutes.
say-deck-upload-gone = That upload is no longer waiting. Send the file again if you need to.
say-deck-poll-no-answer = That poll came without its right answer. Telegram tells me only that of a closed quiz, or of one made in this chat. You can also type: question | right | wrong
say-deck-no-results = Nobody has answered from that deck in the last { $days } days.
say-deck-results-gone = Those results are gone: they stay for { $days } days, or until the deck is deleted.
