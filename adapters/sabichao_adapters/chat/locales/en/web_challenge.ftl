### The pages of the daily and of homework.

web-challenge-moment = %Y-%m-%d at %H:%M
web-challenge-size = { $count ->
    [one] 📋 1 question
   *[other] 📋 { $count } questions
}
web-challenge-progress = 📋 { $name }, you have done { $answered } of { $total }.
web-challenge-closes = 📅 Open until { $when }.
web-challenge-closed = 🔒 This challenge closed on { $when }.
web-challenge-timed = ⏱ Each question is timed, but you can stop between them.
web-challenge-untimed = ☕ No clock: you can stop and go on later.
web-challenge-tries = { $count ->
    [one] ☝️ One try only.
   *[other] 🔁 { $count } tries: the best one counts.
}
web-challenge-name-hint = First and last name, as your teacher knows it. Whoever set the challenge sees your answers, and I keep them for a school year.
web-challenge-owner-tries = This challenge is yours: try it out, and your score counts in nothing.
web-challenge-go-on = Go on
web-challenge-number = Question { $number } of { $total }
web-challenge-seconds = You have { $count } seconds.
web-challenge-stop = Stop after this one
web-challenge-stopping = Agreed: we stop after this one.
web-challenge-may-leave = Need to go? Just open the link again in this browser.

web-challenge-right = ✅ <b>{ $text }</b>: right!
web-challenge-wrong = ❌ You said: { $text }
web-challenge-doubt = 🤔 “{ $text }” is for whoever set the challenge to decide.
web-challenge-noted = 📝 Noted: { $text }
web-challenge-passed = ⏭ Left unanswered.
web-challenge-late = ⏰ Time ran out.
web-challenge-answer = Answer: <b>{ $answer }</b>

web-challenge-score = { $points } of { $total }
web-challenge-grid = { $points } of { $total } right
web-challenge-place = Your place: { $place }.
web-challenge-played = You have played: you finished on { $when }.
web-challenge-latest = You scored { $points } on your latest try. The best one counts.
web-challenge-doubts = { $count ->
    [one] 🤔 1 answer is waiting to be marked, so your score may still go up.
   *[other] 🤔 { $count } answers are waiting to be marked, so your score may still go up.
}
web-challenge-again = 🔁 Try again ({ $count } left)
web-challenge-rename = Change the name
web-challenge-top = In the lead
web-challenge-answers = Your answers
web-challenge-at-close = The right answers show here on { $when }, when the challenge closes.
web-challenge-never = This challenge does not show the right answers.
web-challenge-spoils-nothing = To show off with no spoilers
web-challenge-share = Share
web-challenge-whatsapp = Send on WhatsApp
web-challenge-copied = Copied! Now paste it.
web-challenge-copy-it = I could not copy it. Select the text above and copy it.

## The daily

web-daily = Daily
web-daily-link = 📅 Daily: 7 questions a day
web-daily-pitch = Seven questions against the clock, the same for everyone. About two minutes, once a day.
web-daily-streak = 🔥 { $count }-day streak
web-daily-best = (best: { $count })
web-daily-forgiven = You missed yesterday, but one day off a week is fine.
web-daily-tomorrow = There is a new one at midnight.
web-daily-today = A new day: play today's
web-daily-everyone = { $count ->
    [one] Only you have played so far
   *[other] { $count } people have played
}
web-daily-you = you

## Homework's owner

web-homework-link = 📝 Set a challenge
web-homework-set = Set a challenge
web-homework-how = Everyone answers when they like before it closes, and you get the grades.
web-homework-titulo = Title (optional)
web-homework-prazo = Closes (within { $days } days)
web-homework-perguntas = How many questions
web-homework-tentativas = Tries
web-homework-ordem = Order
web-homework-ordem-sorteio = Shuffled for each person
web-homework-ordem-arquivo = The file's
web-homework-tempo = Time for each question
web-homework-tempo-nao = No clock
web-homework-tempo-sim = The file's, or 30 seconds
web-homework-seconds = { $count } seconds
web-homework-respostas = How to answer
web-homework-respostas-opcoes = With options, if any
web-homework-respostas-texto = By typing
web-homework-gabarito = Show the right answers
web-homework-gabarito-auto = Automatic
web-homework-gabarito-imediato = At once
web-homework-gabarito-hint = Automatic is at once with one try, and at the close with more.
web-homework-gabarito-fim = At the close
web-homework-gabarito-nunca = Never
web-homework-create = Create challenge
web-homework-try = See it as the class does
web-homework-message = Message for the class
web-homework-invitation = Challenge “{ $title }”, until { $when }. Just open:
web-homework-doubts = 🤔 Waiting for your ruling
web-homework-unfinished = not finished
web-homework-new-closing = New closing time
web-homework-extend = Change the closing time
web-homework-reopen = Reopen
web-homework-extended = 📅 New closing time noted.
web-homework-close = 🔒 Close now
web-homework-close-sure = Nobody answers any more, even halfway through. If the right answers were waiting for the close, they show.
web-homework-close-yes = Yes, close it
web-homework-closed = 🔒 Challenge closed.
web-homework-delete = 🗑 Delete the challenge
web-homework-delete-sure = Its answers and grades go with it. It can't be undone.
web-homework-delete-yes = Yes, delete it

browser-challenge-unknown-title = Where is the challenge?
browser-challenge-unknown = I found no challenge with that code. Either a letter is wrong, or it was deleted. Check it, or ask for the link again.
browser-seat-take-nameless = This browser will play as you, with your streak and your decks.
browser-erase-nameless = Careful

## Where a chat's words would name a command

web-say-challenge-too-many = You have { $most } open challenges already. Close one under My class.
web-say-challenge-tap-an-option = This one has options: tap one of them.
