### The options of Relâmpago, and Master's difficulty.

option-dificuldade = Dificuldade
option-intervalo = Intervalo
option-pontos = Pontos
unit-intervalo = { $count ->
    [0] nenhum
   *[other] { $count } s
}
value-mista = mista
value-facil = fácil
value-media = média
value-dificil = difícil
value-manual = manual
value-acerto = por acerto
value-rapidez = por rapidez
value-todos = todos

button-more-options = ⚙️ Mais opções
button-options-back = ↩️ Voltar
more-options =
    ⚙️ <b>Mais opções</b> · toque para trocar.
    Intervalo é a pausa depois de cada resultado. No manual, quem comanda a mesa solta a próxima pergunta.
pick-subjects = ⚙️ <b>Assuntos</b> · marque os que entram. Sem nenhum marcado, entram todos.

lobby-teams-relampago = 👥 Vai ser em times sorteados: todos respondem, e vale a resposta mais votada do time.
lobby-by-speed = ⚡ Nesta partida, acertar vale de 500 a 1000, conforme a rapidez.
lobby-no-difficulties = Este baralho não diz a dificuldade das perguntas, então entram todas.
lobby-of-that-difficulty = { $count ->
    [0] Este baralho não tem pergunta dessa dificuldade: entram as mais próximas.
    [one] Este baralho só tem 1 pergunta dessa dificuldade. Se faltar, entram as mais próximas.
   *[other] Este baralho tem { $count } perguntas dessa dificuldade. Se faltar, entram as mais próximas.
}

say-option-range-or-choice = A opção { $option } aceita um número de { $low } a { $high }, ou { $choices }.
say-too-few-in-subjects = Nesses assuntos, o baralho só tem { $size } perguntas. Use rodadas={ $most } ou menos, ou escolha mais assuntos.
