### The daily. The squares of the grid stand nowhere else.

typed-command-diario = daily
typed-daily-desligar = off
typed-daily-ligar = on

command-diario = Today's 7 questions, in 2 minutes
button-daily = 📅 Daily quiz
daily-date-format = %b %d
daily-menu-line = 📅 <b>The daily</b>: 7 questions a day, in 2 minutes, each in their own time.
daily-rules =
    📜 <b>The daily</b>
    Every day has 7 new questions, the same for everyone. You play once, in private with me, before midnight.
    Each right answer is 1 point, and time breaks ties.
    Play every day to grow your streak 🔥 I forgive one day off a week.
daily-title = Daily
daily-truth = Which is the truth?
daily-intro = 📅 Seven questions, the same for everyone, from easy to hard. Right answers count, and time breaks ties.

## The ending

daily-answers = 📅 <b>The daily, { $date }</b> · the answers
daily-question = { $number }. { $question }
daily-right = ✅ <b>{ $answer }</b>
daily-wrong = ❌ It was <b>{ $answer }</b> (you: { $given })
daily-late = ⏰ It was <b>{ $answer }</b> (time ran out)
daily-passed = ❌ It was <b>{ $answer }</b> (left blank)
daily-story = 💡 <i>{ $story }</i>
daily-score = 🎯 <b>{ $right } of { $total }</b>, in { $time }. { $right ->
    [0] Missing them all takes talent too.
    [1] Not a zero!
    [2] Rematch tomorrow.
    [3] Just warming up.
    [4] More than half!
    [5] Nicely done!
    [6] So close!
   *[7] Full marks! Do you want my job?
}
daily-first = 👥 Nobody finished before you.
daily-crowd = 👥 { $players } people have played, averaging { $average }.
daily-unbeaten = Nobody got more right than you!
daily-beaten = You beat { $percent }% of the others.
daily-streak = 🔥 { $days ->
    [one] Day 1 of your streak. Come back tomorrow!
   *[other] A streak of <b>{ $days } days</b>!
}
daily-forgiven = 🛟 You missed yesterday, but I forgive one day off a week.
daily-best-streak = Your best is { $days } days.
daily-next = The next /daily is out in { $span }.
daily-next-is-out = It is a new day, and the next one is out: /daily
daily-share = 👇 The result below gives nothing away: send it to anyone.
daily-grid-title = 🦉 Sabichão daily · { $date }
daily-grid-streak = 🔥 { $days } days
daily-grid-link = Your turn: { $link }
daily-grid-or = In a browser: { $link }
daily-button-copy = 📋 Copy result

## In a group

daily-group = 📅 <b>The daily, { $date }</b>
daily-group-pitch = 7 questions in 2 minutes, in a private chat with me. Start from this button to be on the board.
daily-champion = 👑 The week went to <b>{ $name }</b>, with { $right } right!
daily-yesterday = <b>Yesterday</b>
daily-yesterday-row = { $right }/{ $total }: { $names }
daily-today = <b>Today</b>
daily-row = { $place } { $name }: { $right }/{ $total } in { $time }
daily-more = … and more
daily-nobody-yet = Nobody has played today. Who goes first?
daily-group-streak = 🔥 The group's streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}
daily-last-message = 😴 Nobody has played for almost a week. If nobody does today, I will stop calling.
daily-button-play = ▶️ Play today's
daily-button-schedule = ⏰ Get it every day
daily-button-hour = ⏰ Every day at { $hour }
daily-button-off = 🔕 Turn off
daily-in-private = The questions come in private, so that nobody can copy.
daily-counted = You have played today: { $right }/{ $total }. It is on the group's board!
daily-hour = { $hour }:00
daily-brasilia = Brasília
daily-which-hour =
    ⏰ <b>When shall I bring the daily?</b> It is one message a day, with yesterday's results and today's button.
    In { $zone } time. For another hour, write it like this: /daily 3pm
daily-turned-on =
    ⏰ Done: every day at <b>{ $hour }</b> ({ $zone } time), { $first }.
    If nobody plays for a week, I stop. To stop sooner: /daily off
daily-first-today = starting today
daily-first-tomorrow = starting tomorrow
daily-turned-off = 🔕 The daily message is off. The game goes on: just ask for /daily

say-daily-hour = I did not get that. Give a whole hour from 0 to 23, such as /daily 8, or else /daily off
say-daily-groups-only = Here, just send /daily with nothing after it. The message at a set hour is for groups.
say-daily-admins-only = Only the group's admins can change the daily message. Anyone can play!
say-not-allowed-to-schedule = Only people on the list can turn the daily message on here. To get on it, send this to whoever runs the bot: { $address }
say-daily-not-here = The terminal keeps nothing, so the daily is for Telegram, WhatsApp and the browser.
