### The options of Relâmpago, and Master's difficulty.

typed-option-dificuldade = difficulty
typed-option-intervalo = interval
typed-option-pontos = points
typed-value-mista = mixed
typed-value-facil = easy
typed-value-media = medium
typed-value-dificil = hard
typed-value-acerto = right
typed-value-rapidez = speed

option-dificuldade = Difficulty
option-intervalo = Interval
option-pontos = Points
unit-intervalo = { $count ->
    [0] none
   *[other] { $count } s
}
value-mista = mixed
value-facil = easy
value-media = medium
value-dificil = hard
value-manual = manual
value-acerto = for being right
value-rapidez = by speed
value-todos = all

button-more-options = ⚙️ More options
button-options-back = ↩️ Back
more-options =
    ⚙️ <b>More options</b> · tap to change.
    The interval is the pause after each result. On manual, the host calls each next question.
pick-subjects = ⚙️ <b>Subjects</b> · tick those you want. With none ticked, all are in.

lobby-teams-relampago = 👥 Teams will be drawn: everyone answers, and a team's most popular answer counts.
lobby-by-speed = ⚡ In this match a right answer earns 500 to 1000, by how quick it was.
lobby-no-difficulties = This deck does not say how hard its questions are, so all are in.
lobby-of-that-difficulty = { $count ->
    [0] This deck has no question of that difficulty, so I'll use the nearest.
    [one] This deck has only 1 question of that difficulty. After it I'll use the nearest.
   *[other] This deck has { $count } questions of that difficulty. If they run out, I'll use the nearest.
}

say-option-range-or-choice = The option { $option } takes a number from { $low } to { $high }, or { $choices }.
say-too-few-in-subjects = The deck has only { $size } questions in those subjects. Use rounds={ $most } or fewer, or pick more subjects.
