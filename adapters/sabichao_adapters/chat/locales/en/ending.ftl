## Old messages

closed = 🔒 <i>Closed</i>

## A sentence for each way of winning. Add one under the next number. None names or teases a loser: a class reads them too.

won-plain-1 = We have a know-it-all among us.
won-plain-2 = Bragging rights are valid until Sunday lunch.
won-plain-3 = Someone else does the dishes tonight.
won-plain-4 = That's going on the résumé.
won-plain-5 = We'll be hearing about this until Christmas.
won-plain-6 = When you know, you know!
won-plain-7 = Autographs after the rematch, please.
won-plain-8 = The last slice of cake is spoken for.
won-close-1 = By a whisker. Somebody check our pulse!
won-close-2 = The hard way, which tastes better.
won-close-3 = A photo finish!
won-close-4 = Right at the buzzer.
won-close-5 = It was close, but the cup is the same size.
won-close-6 = Next to nothing in it. This calls for a rematch.
won-rout-1 = By a landslide!
won-rout-2 = With one hand tied behind their back.
won-rout-3 = There was even time to put the kettle on.
won-rout-4 = Less a match than a parade.
won-rout-5 = Did anyone get the number of that truck?
won-rout-6 = Make way for the victory lap.
won-comeback-1 = What a comeback!
won-comeback-2 = The last laugh is the best one.
won-comeback-3 = The tortoise does it again.
won-comeback-4 = Down, but never out.
won-comeback-5 = A twist fit for a season finale.
won-comeback-6 = The slow start was just for suspense.
won-wire-to-wire-1 = Wire to wire, and never looked back.
won-wire-to-wire-2 = Borrowed the lead and never gave it back.
won-wire-to-wire-3 = Took the front seat and rode it to the last stop.
won-wire-to-wire-4 = On top from start to finish. The view must be lovely.
won-wire-to-wire-5 = Didn't let go for a single round.
won-tie-1 = The cup spends a week at each house.
won-tie-2 = Squeeze in, there's room on the podium.
won-tie-3 = Only a rematch can settle this.
won-tie-4 = Equal slices of glory.
won-tie-5 = No tossing coins: play another.
won-robot-1 = The machines take this one. Has anyone seen the plug?
won-robot-2 = They say it studied all night, on the charger.
won-robot-3 = Humanity demands a rematch.
won-robot-4 = It won, but it will never know the taste of warm toast.
won-robot-5 = Never mind: the humans get the victory dinner.
won-alone-1 = Good practice. Now bring your friends!
won-alone-2 = An undisputed first place. Literally.
won-alone-3 = The competition didn't dare to show up.

funniest-answer = 😂 Funniest answer, by { $name }: “{ $text }” ({ $count } laughs)

## Titles

title-liar = 🤥 Biggest liar
title-liar-for = fooled people { $count } times
title-funniest = 😂 Life of the party
title-funniest-for = got { $count } laughs
title-gullible = 🎣 Believes anything
title-gullible-for = fell for { $count } bluffs
title-nemesis = 😈 Nemesis
title-nemesis-for = caught { $rival } { $count } times
title-detective = 🔎 Truth hound
title-detective-for = found the truth { $count } times
title-fastest = ⚡ Fastest finger
title-fastest-for = right first { $count } times
title-streak = 🔥 On a roll
title-streak-for = got { $count } in a row
title-lone = 🦄 Only I knew
title-lone-for = got { $count } that nobody else did
title-sharp = 🎯 Sharpshooter
title-sharp-for = got { $count } of { $total }
title-rebound = 🏀 On the rebound
title-rebound-for = picked up { $count } missed questions
title-expert = 🎓 The authority
title-expert-for = { $count } right in { $subject }
title-each = { $reason } each
title-line = { $title }: <b>{ $names }</b> ({ $reason })

## The card

card-won = { $count ->
    [one] The winner
   *[other] A tie at the top
}
card-many = { $count } in first place
card-game = { $game } · { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
card-more = and { $count } more at the table
card-nameless = Player { $number }
card-bluff = Best bluff
card-bluff-by = { $name } fooled { $count }
card-funniest = Funniest answer
card-funniest-by = { $name } got { $count } laughs
card-invite = Think you can beat us? Come and play!
find-the-bot = 🦉 Play it too: { $link }

## In the ranking

ranking-titles = 🎖 <b>House titles</b>
ranking-title = { $title }: { $names } ({ $times }×)
record-titles = Titles: { $titles }
record-title = { $title } ({ $times }×)
