### Playing a challenge, and setting one as homework.

typed-command-desafio = challenge
typed-option-prazo = due
typed-option-tentativas = tries
typed-option-perguntas = questions
typed-option-gabarito = reveal
typed-option-titulo = title
typed-value-imediato = now
typed-value-fim = close
typed-value-nunca = never

date-format = %b %d at %H:%M
span-days = { $days } days
command-desafio = Set homework, or open some by its code

challenge-title = 📝 <b>{ $title }</b>
challenge-size = { $count ->
    [1] 1 question
   *[other] { $count } questions
} · { $tries ->
    [1] 1 try
   *[other] { $tries } tries, the best counts
} · { $clock }
challenge-seconds = { $span } a question
challenge-timed = each question is timed
challenge-untimed = no clock
challenge-closes-at = 📅 Open until { $at }. You can stop and go on later.
challenge-closed-at = 🔒 Closed on { $at }.
challenge-reveal-at-once = You see each answer at once.
challenge-reveal-at-end = You see the answers when you finish.
challenge-reveal-at-close = You see the answers when it closes.
challenge-reveal-never = The answers will not be shown.
challenge-ask-name = <b>What's your name?</b> Write it as it is on the register, with your surname. Whoever set the challenge sees your answers, and I keep them for a school year.
challenge-ask-owners-name = It's your own challenge, so this is only a trial and is not graded. <b>What's your name?</b> To see who has played: /challenge
# What may come before a name, the longer first.
challenge-name-lead-ins = my name is, my name's, I am, I'm, I’m, this is, it's, name
challenge-renamed = Done: you now appear as <b>{ $name }</b>.
challenge-number = { $number } of { $total }
challenge-type = Type your answer.
challenge-right = ✅ Right!
challenge-wrong = ❌ Not this time.
challenge-doubt = 🤔 I'm not sure: whoever set this will decide.
challenge-late = ⏰ Time ran out.
challenge-passed = ⏭ Passed.
challenge-noted = 📌 Noted: “{ $text }”
challenge-answer = Answer: <b>{ $answer }</b>
challenge-stopped = ⏸ <b>{ $title }</b>: all saved, { $answered } of { $total }. You have { $left } left to finish.
challenge-stops-after-this = This one's clock is running. Answer it, and I'll stop there.
challenge-score = { $name }: <b>{ $points } of { $total }</b>
challenge-unfinished = It closed before you finished. What you answered counts.
challenge-best-counts = Your best try counts. Your last one got { $points }.
challenge-doubts = 🤔 { $count ->
    [1] 1 answer awaits marking
   *[other] { $count } answers await marking
}, so your score may still rise.
challenge-standing = { $place }. { $name }: { $points }
challenge-place = { $players ->
    [1] So far, only you have finished.
   *[other] You are number { $place } of { $players }.
}
challenge-trial = It's your own challenge, so this was only a trial and is not graded.
challenge-hidden-at-close = 🔒 The answers come out when it closes, in { $left }. Just come back here.
challenge-hidden-at-end = 🔒 The answers come out when you finish.
challenge-hidden-never = 🔒 This challenge does not show its answers.
challenge-answers = 🔑 <b>The answers</b>
challenge-review-right = ✅ { $number }. { $text }
challenge-review-wrong = ❌ { $number }. { $text }
challenge-review-doubt = 🤔 { $number }. { $text }
challenge-you-said = (you: “{ $text }”)
challenge-was-late = ⏰ too late
challenge-ask-where = Where does “{ $text }” go?
challenge-how-not-to-be-asked = So that I needn't ask, use the buttons or reply to the question's message. /pause puts the challenge aside.
challenge-which = In which?
challenge-typed-stop = stop
challenge-button-name = I'm { $name }
challenge-button-stop = ⏸ Stop
challenge-button-play = ▶️ Go on
challenge-button-again = 🔁 Try again ({ $count })
challenge-button-result = 📊 Look again
challenge-button-rename = ✏️ Fix my name
challenge-button-this = 📝 { $title }
challenge-button-elsewhere = 🎲 Something else
challenge-links = 📨 To take it, just open:
challenge-code = Or send Sabichão this in private: /challenge { $code }

homework-intro = 📝 <b>Challenges</b>: questions from a deck of yours, which each person answers when they can, until it closes. You see who has played, and their marks.
homework-how =
    Got a code? Send /challenge and the code.
    To set one in one go: /challenge deck=NAME due=7d
homework-in-group = 📝 To set this group a challenge: /challenge deck=NAME due=7d. The marks stay in our private chat.
homework-yours = 📝 <b>Your challenges</b>
homework-line-open = 🟢 <b>{ $title }</b> · { $code } · until { $at } · finished: { $count }
homework-line-closed = 🔒 <b>{ $title }</b> · { $code } · closed on { $at } · finished: { $count }
homework-no-decks = First I need your questions. Send me a spreadsheet or a test here, or see /decks.
homework-which-deck = With the questions of which deck?
homework-setup =
    📝 A challenge on <b>{ $name }</b> ({ $count ->
        [1] 1 question
       *[other] { $count } questions
    })
    Tap an option to change it, and then Create.
homework-option-prazo = 📅 Due in: { $value ->
    [1] 1 day
   *[other] { $value } days
}
homework-option-tentativas = 🔁 Tries: { $value }
homework-option-perguntas = 🔢 Questions: { $value ->
    [todas] all
   *[other] { $value }
}
homework-option-ordem = 🔀 Order: { $value ->
    [arquivo] the deck's
   *[sorteio] shuffled
}
homework-option-tempo = ⏳ Clock: { $value ->
    [nao] none
   *[other] { $value } s each
}
homework-option-gabarito = 🔑 Answers shown: { $value ->
    [fim] at the close
    [nunca] never
   *[imediato] at once
}
homework-option-respostas = 💬 { $value ->
    [texto] Typed answers
   *[opcoes] Multiple choice
}
homework-set = ✅ It's set! Forward the next message to your class.
homework-cut = The deck has { $size } questions, and a challenge takes up to { $count }.
homework-code = Code: <b>{ $code }</b>
homework-played = { $finished ->
    [0] Nobody has finished yet.
    [1] 1 person has finished, with { $average }% right.
   *[other] { $finished } people have finished, averaging { $average }%.
}
homework-under-way = { $count } began and did not finish.
homework-doubts = 🤔 { $count ->
    [1] 1 doubtful answer waits for you.
   *[other] { $count } doubtful answers wait for you.
}
homework-doubts-waiting = 🤔 I'm unsure of some answers to <b>{ $title }</b>. When you can, tell me which count.
homework-pupils = 👥 <b>{ $title }</b>: { $count ->
    [0] nobody has begun yet
    [1] 1 person
   *[other] { $count } people
}
homework-pupil = { $name }: <b>{ $points }/{ $total }</b>{ $doubts ->
    [0] {""}
   *[other] {" "}· 🤔 { $doubts }
}{ $tries ->
    [1] {""}
   *[other] {" "}· { $tries } tries
}
homework-pupil-unfinished = { $name }: <b>{ $points }/{ $total }</b> · not finished, answered { $answered }
homework-extend =
    📅 How much longer for <b>{ $title }</b>?
    For a set date: /challenge { $code } due=DAY/MONTH 18:00
homework-answers-are-out = ⚠️ Those who played could see the answers when it closed, and can still use any tries they have left.
homework-extended = ✅ Extended.
homework-close = Close <b>{ $title }</b> now? Anyone in the middle of it keeps what they have answered.
homework-close-shows = ⚠️ Once it is closed, the class can see the answers.
homework-delete = Delete <b>{ $title }</b>, with all its answers and marks? There's no way back.
homework-deleted = 🗑 I deleted <b>{ $title }</b>.
homework-no-doubts = ✅ No doubts are left.
homework-rule =
    🤔 <b>{ $question }</b>
    The answer: <b>{ $answer }</b>
homework-doubt = { $number }. “{ $text }” · { $people ->
    [1] 1 person
   *[other] { $people } people
}
homework-rule-how = Tap the number of each one that counts. Then refuse the rest together.
homework-more-doubts = After these there are { $count } more.
homework-button-decks = ➕ New challenge
homework-button-list = 📝 My challenges
homework-button-more = ➡️ More
homework-button-back = ↩️ Back
homework-button-create = ✅ Create
homework-button-play = 📝 Take the challenge
homework-button-rule = 🤔 See the doubts
homework-button-players = 👥 Who has played
homework-button-pages = 🖥 Open on screen
homework-button-link = 📨 Link
homework-button-extend = 📅 Extend
homework-button-days = +{ $days ->
    [1] 1 day
   *[other] { $days } days
}
homework-button-close = 🔒 Close now
homework-button-really-close = 🔒 Yes, close it
homework-button-delete = 🗑 Delete
homework-button-really-delete = 🗑 Yes, delete it
homework-button-y-one = ✅ It counts
homework-button-n-one = ❌ It doesn't
homework-button-y-all = ✅ All count
homework-button-n-all = ❌ None count
decks-button-homework = 📝 Set homework

say-not-allowed-to-set = Only those on the list may set a challenge here. Anyone may take one! To get on it, send this to whoever runs the bot: { $address }
say-challenge-unknown = I can't find that challenge. Check the code, or ask for the link again: it may have been deleted.
say-challenge-closed = { $daily ->
    [1] That daily closed on { $at }. Today's is at /daily
   *[0] That challenge closed on { $at }.
}
say-challenge-played = { $daily ->
    [1] You have already played this daily, on { $at }. It is once a day!
   *[0] You have already played this challenge, on { $at }.
}
say-challenge-full = That challenge is full: it takes { $most } people.
say-challenge-needs-name = Before you begin, tell me your name.
say-challenge-name-form = I need your name as it is on the register: only that, in up to { $limit } letters.
say-challenge-answered = That question is over. Answer the newest one, or send /resume.
say-challenge-not-asked = No question is open in that challenge. To go on: /resume
say-challenge-tap-an-option = This one is multiple choice: tap an option. To see the question again: /resume
say-challenge-match-moved-on = The match has moved on, so that text was not used.
say-challenge-in-private = That is for our private chat.
say-challenge-not-yours = That challenge isn't yours, or it has been deleted.
say-challenge-deck-not-yours = Only a deck's owner may set a challenge on it. To send your own: /decks
say-challenge-needs-deck = Say which deck: /challenge deck=NAME due=7d
say-challenge-option-form = I didn't get that. To take a challenge, send /challenge and its 8-character code. To set one: /challenge deck=NAME due=7d
say-challenge-option-unknown = A challenge has no option “{ $typed }”. It has: { $options }.
say-challenge-only-closing = Once it is set, only its closing time can change: /challenge CODE due=3d
say-challenge-too-many = You already have { $most } open challenges. Close one in /challenge.
say-challenge-just-set = I have just set that challenge. It is in /challenge.
say-challenge-time-form = The option time takes yes, no or the seconds for a question, from { $low } to { $high }.
say-challenge-closing-form = I didn't get the closing time “{ $typed }”. Write it like 7d, 12h, 30min, 2027-03-15 or 15/03 18:00.
say-challenge-closing-past = That time has passed. Choose one that is still to come.
say-challenge-closing-far = It can close up to { $days } days from now.
say-challenge-last-question = That is the last question that counts, and they can't all be voided.
