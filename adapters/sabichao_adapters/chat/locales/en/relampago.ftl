### Relâmpago. It shares its options and some wording with master.ftl.

typed-game-relampago = lightning
game-relampago = Lightning
game-relampago-pitch = Everyone answers at once. Good for a big group.
game-relampago-goal = { $rodadas ->
    [one] Just one question
   *[other] { $rodadas } questions
}. { $pontos ->
    [rapidez] A right answer earns 500 to 1000: the quicker, the more.
   *[acerto] A right answer earns 2, and the quickest 1 more.
}{ $equipes ->
    [sim] {" "}In each team, the most popular answer counts.
   *[nao] {""}
}
game-relampago-tutorial =
    1. I ask a question, and everyone answers at once, in secret.
    2. A right answer earns points, and the quickest earns most.
    3. Whoever has most points after the last question wins.
game-relampago-rules =
    1. I put a question to everyone. Answer and you're in, even halfway through.
    2. Tap an option or, if there are none, write to me in private. Only your first answer counts, and nobody sees it.
    3. A question closes when time is up, or once everyone in the game has answered.

    <b>Points</b>
    +2 for a right answer
    +1 for the quickest right one
    With points=speed, a right answer earns 500 to 1000, by how quick it was.
    With teams=yes, everyone answers, and a team's most popular answer counts.

    If I'm not sure about a typed answer, the host decides. Most points wins.

flash-number = Question { $round } of { $rounds }
flash-tap = Anyone can tap! Only your first tap counts.
flash-in-private = Anyone can play: tap Answer and write to me in private, so nobody can copy.
flash-button-answer = 💬 Answer
flash-in-doubt = ⚖️ I'm not sure about { $count ->
    [one] one answer
   *[other] { $count } answers
}. { $host } decides, in private.
flash-rule-now =
    ⚖️ <b>Which of these count?</b>
    <i>{ $question }</i>
    On the card: <b>{ $answer }</b>
flash-doubt = { $label }. { $text }{ $people ->
    [1] {""}
   *[other] {" "}({ $people } people)
}
flash-rule-how = Put a ✅ on those that count, then tap Done.
flash-more = After these there { $count ->
    [one] is one more.
   *[other] are { $count } more.
}
flash-button-all = 👍 All count
flash-button-done = Done
flash-answer = 💡 The answer: <b>{ $answer }</b>
flash-quoted = “{ $text }”
flash-accepted = ⚖️ Also accepted: { $answers }
flash-unruled = ⚖️ { $count ->
    [one] One doubtful answer got no ruling, and does not count.
   *[other] { $count } doubtful answers got no ruling, and do not count.
}
flash-no-answers = 🦗 Nobody answered.
flash-count = { $right ->
    [0] 🙈 Nobody got it.
   *[other] ✅ { $right } of { $answered } got it.
}
flash-count-teams = { $right ->
    [0] 🙈 No team got it.
    [1] ✅ 1 team of { $answered } got it.
   *[other] ✅ { $right } teams of { $answered } got it.
}
flash-first = ⚡ { $name } was quickest (+{ $points })
flash-others = { $names } (+{ $points })
flash-others-line = 👏 { $others }
flash-chosen = { $bar } { $count } · { $text }
flash-chosen-right = { $bar } <b>{ $count } · { $text }</b> ✅
flash-streak = 🔥 { $names }: { $length } in a row
flash-top = 📊 { $standings }
flash-you-scored = 🎉 You got it: +{ $points } (total: { $total })
flash-you-missed = 😬 No points for you this time (total: { $total })
flash-team-scored = 🎉 { $team } got it: +{ $points } (total: { $total })
flash-team-missed = 😬 No points for { $team } this time (total: { $total })
flash-total = { $total ->
    [0] No points yet. Come on!
    [one] 1 point
   *[other] { $total } points
}
flash-place = Place: { $place }
flash-own-streak = 🔥 { $length } in a row
flash-left = { $count ->
    [one] Just one question to go!
   *[other] { $count } questions to go.
}
flash-next-in = The next comes in { $span }…
flash-next-by-you = Tap Move on for the next question. Otherwise I'll ask it in { $span }.
flash-next-by-host = { $host } calls the next question.
flash-next = Here comes the next one!
button-own-place = 📍 And me?

say-no-place = You have no place in this match. Answer and you're in!
say-team-answer-noted = Noted: “{ $text }”. You play for { $team ->
    [1] { team-1 }
    [2] { team-2 }
    [3] { team-3 }
    [4] { team-4 }
    [5] { team-5 }
   *[6] { team-6 }
}, and its most popular answer counts.
say-answer-noted = Noted: “{ $text }”. The result comes when the question closes.
say-pass-noted = You passed on this one.
