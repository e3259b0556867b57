### Relâmpago. It shares its options and some wording with master.ftl.

game-relampago = Relâmpago
game-relampago-pitch = Todo mundo responde ao mesmo tempo. Bom para grupo grande.
game-relampago-goal = { $rodadas ->
    [one] É uma pergunta só
   *[other] São { $rodadas } perguntas
}. { $pontos ->
    [rapidez] Acertar vale de 500 a 1000: quanto mais rápido, mais pontos.
   *[acerto] Acertar vale 2, e quem acerta mais rápido leva mais 1.
}{ $equipes ->
    [sim] {" "}Em cada time, vale a resposta mais votada.
   *[nao] {""}
}
game-relampago-tutorial =
    1. Eu faço uma pergunta, e todo mundo responde ao mesmo tempo, em segredo.
    2. Acertar dá pontos, e quem acerta mais rápido leva mais.
    3. Vence quem tiver mais pontos depois da última pergunta.
game-relampago-rules =
    1. Eu faço uma pergunta para todo mundo. Respondeu, está no jogo, mesmo no meio da partida.
    2. Toque numa alternativa ou, se não tiver, me escreva no privado. Só vale a primeira resposta, e ninguém vê a sua.
    3. A pergunta fecha quando o tempo acaba, ou quando todo mundo que está no jogo já respondeu.

    <b>Pontos</b>
    +2 por acerto
    +1 para quem acertar mais rápido
    Com pontos=rapidez, cada acerto vale de 500 a 1000, conforme a rapidez.
    Com equipes=sim, todos respondem, e vale a resposta mais votada do time.

    Se eu ficar na dúvida com uma resposta digitada, quem comanda a mesa decide. Vence quem somar mais pontos.

flash-number = Pergunta { $round } de { $rounds }
flash-tap = Todo mundo pode tocar! Só vale o primeiro toque.
flash-in-private = Todo mundo pode jogar: toque em Responder e escreva no meu privado, para ninguém colar.
flash-button-answer = 💬 Responder
flash-in-doubt = ⚖️ Fiquei na dúvida com { $count ->
    [one] uma resposta
   *[other] { $count } respostas
}. { $host } decide no meu privado.
flash-rule-now =
    ⚖️ <b>Quais destas valem?</b>
    <i>{ $question }</i>
    No gabarito: <b>{ $answer }</b>
flash-doubt = { $label }. { $text }{ $people ->
    [1] {""}
   *[other] {" "}({ $people } pessoas)
}
flash-rule-how = Deixe com ✅ as que valem e toque em Pronto.
flash-more = Depois destas, tem mais { $count }.
flash-button-all = 👍 Todas valem
flash-button-done = Pronto
flash-answer = 💡 Resposta: <b>{ $answer }</b>
flash-quoted = “{ $text }”
flash-accepted = ⚖️ Também valeu: { $answers }
flash-unruled = ⚖️ { $count ->
    [one] Uma resposta duvidosa ficou sem decisão e não conta.
   *[other] { $count } respostas duvidosas ficaram sem decisão e não contam.
}
flash-no-answers = 🦗 Ninguém respondeu.
flash-count = { $right ->
    [0] 🙈 Ninguém acertou.
    [1] ✅ 1 de { $answered } acertou.
   *[other] ✅ { $right } de { $answered } acertaram.
}
flash-count-teams = { $right ->
    [0] 🙈 Nenhum time acertou.
    [1] ✅ 1 time de { $answered } acertou.
   *[other] ✅ { $right } times de { $answered } acertaram.
}
flash-first = ⚡ { $name } acertou mais rápido (+{ $points })
flash-others = { $names } (+{ $points })
flash-others-line = 👏 { $others }
flash-chosen = { $bar } { $count } · { $text }
flash-chosen-right = { $bar } <b>{ $count } · { $text }</b> ✅
flash-streak = 🔥 { $names }: { $length } acertos seguidos
flash-top = 📊 { $standings }
flash-you-scored = 🎉 Você acertou: +{ $points } (total: { $total })
flash-you-missed = 😬 Nessa você não pontuou (total: { $total })
flash-team-scored = 🎉 O { $team } acertou: +{ $points } (total: { $total })
flash-team-missed = 😬 Nessa o { $team } não pontuou (total: { $total })
flash-total = { $total ->
    [0] Nenhum ponto ainda. Bora!
    [one] 1 ponto
   *[other] { $total } pontos
}
flash-place = { $place }º lugar
flash-own-streak = 🔥 { $length } acertos seguidos
flash-left = { $count ->
    [one] Só falta uma pergunta!
   *[other] Faltam { $count } perguntas.
}
flash-next-in = A próxima sai em { $span }…
flash-next-by-you = Toque em Seguir para soltar a próxima. Se não, eu solto em { $span }.
flash-next-by-host = { $host } solta a próxima.
flash-next = Já vem a próxima!
button-own-place = 📍 E eu?

say-no-place = Você não tem lugar nesta partida. Respondeu, está no jogo!
say-team-answer-noted = Anotado: “{ $text }”. Você joga no { $team ->
    [1] { team-1 }
    [2] { team-2 }
    [3] { team-3 }
    [4] { team-4 }
    [5] { team-5 }
   *[6] { team-6 }
}, e vale a resposta mais votada.
say-answer-noted = Anotado: “{ $text }”. O resultado sai quando a pergunta fechar.
say-pass-noted = Você passou esta.
