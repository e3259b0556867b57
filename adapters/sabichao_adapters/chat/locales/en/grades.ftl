### Regrading a live class or homework, and the gradebook: in chats and on pages.

typed-command-notas = grades
command-notas = Sends your class's gradebook
grades-homework = Challenge
grades-people = { $count ->
    [one] 1 person
   *[other] { $count } people
}

## Regrading

grades-review = ✏️ <b>Regrade { $name }</b> · { $which }
grades-pick = Pick a question to accept another answer or to void it. I regrade everyone.
grades-line = <b>{ $number }.</b> { $text } · <i>{ $standing }</i>
grades-tally = { $right } of { $answered } right
grades-tally-waiting = { $tally }, and { $count } in doubt
grades-unanswered = nobody answered
grades-is-voided = 🚫 voided
grades-question = <b>{ $number }. { $text }</b>
grades-key = In the key: <b>{ $answer }</b>
grades-answer-line = { $sign } { $text } · { grades-people }
grades-accepted = ✅ “{ $text }” now counts. I regraded { grades-people }.
grades-refused = ❌ “{ $text }” does not count. I regraded { grades-people }.
grades-regrading = ⏳ It's a big class, and I'm still redoing the marks. Look again in a moment.
grades-unchanged = It was so already: no grade changed.
grades-voided = 🚫 Question { $number } no longer counts for anyone.
grades-restored = ✅ Question { $number } counts again.

grades-button-review = ✏️ Regrade
grades-button-gradebook = 📒 Gradebook
grades-button-questions = ↩️ Questions
grades-button-accept = Accept “{ $text }”
grades-button-refuse = Refuse “{ $text }”
grades-button-void = 🚫 Void question
grades-button-restore = ✅ Count it again

## The gradebook

grades-book = 📒 The class's grades in { $count ->
    [one] 1 activity
   *[other] { $count } activities
}, and the questions that tripped up the most people.
grades-file = grades
grades-on-telegram = Telegram
grades-on-whatsapp = WhatsApp
grades-on-web = Browser
grades-sheet-grades = Grades
grades-sheet-hardest = Hardest
grades-sheet-activities = Activities
grades-sheet-name = Name
grades-sheet-where = Plays on
grades-sheet-taken = Taken
grades-sheet-mean = Mean (%)
grades-sheet-question = Question
grades-sheet-answer = Right answer
grades-sheet-share = % right
grades-sheet-right = Right
grades-sheet-answered = Answers
grades-sheet-commonest = Commonest mistake
grades-sheet-deck = Deck
grades-sheet-number = No.
grades-sheet-activity = Activity
grades-sheet-pupils = People
grades-sheet-questions = Questions
grades-sheet-voided = Voided
grades-sheet-waiting = Answers in doubt

## Refusals

say-grades-in-private = Grades are not for the group: send me /grades in private.
say-grades-none = No grades yet: nobody has answered a class or a challenge of yours in the last { $days } days.
say-grades-answer-gone = That answer is no longer here. Open the question again.
say-grades-is-the-answer = That one is right by the key. If the key is wrong, void the question.
say-grades-no-such-question = I found no such question.
say-grades-last-question = That is the only question left: without it there is no grade.
say-grades-not-yours = Those results are not among yours. Only whoever set the activity may see them, and they are kept for a school year.

## The pages

web-classroom = My class
web-classroom-empty = Nothing here yet. Send a deck and set a challenge, or hold a class with it: the grades show up on this page.
web-classroom-kept = I keep results for a school year. Whoever erases their data leaves them.
web-classroom-move = 📲 Open on another device
web-grades-who = Who played: { $count }
web-grades-question = Question { $number }
web-grades-accept = Accept
web-grades-refuse = Refuse
