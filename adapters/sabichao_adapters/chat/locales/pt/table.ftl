### Any table: the lobby, control, the end, and what the rules say back ("say-").

explanation = 📖 <i>{ $text }</i>
and = e
someone = Alguém
more-people = mais { $count }
span-seconds = { $seconds } s
span-minutes = { $minutes } min{ $seconds ->
    [0] {""}
   *[other] {" "}{ $seconds } s
}
span-hours = { $hours } h{ $minutes ->
    [0] {""}
   *[other] {" "}{ $minutes } min
}
in-span = em { $span }
by-when = ⏳ Prazo de { $span }
by-when-live = ⏳ Prazo de { $span } · fim: { $end }
missing = Esperando: { $people }

robot = 🤖 Robô { $number }
robot-1 = 🤖 Parafuso
robot-2 = 🤖 Gambiarra
robot-3 = 🤖 Faísca
robot-4 = 🤖 Rebimboca
robot-5 = 🤖 Chipinho
robot-6 = 🤖 Arruela
robot-7 = 🤖 Disquete
robot-8 = 🤖 Manivela
team-1 = Time Arara
team-2 = Time Capivara
team-3 = Time Jacaré
team-4 = Time Onça
team-5 = Time Tatu
team-6 = Time Tucano
team-with = { $team } ({ $people })
team-line = 👥 <b>{ $team }</b>: { $people }

subject-AR = Artes
subject-CI = Ciências
subject-CO = Cotidiano
subject-EN = Entretenimento
subject-ES = Esporte
subject-GE = Geografia
subject-H = História
subject-HN = História natural
subject-V = Variedades

## Options

option-label = { $name }: { $value }
option-ritmo = Ritmo
option-tempo = Segundos por fase
option-robos = Robôs
option-apresentador = Apresentador
option-ordem = Ordem
value-none = padrão
value-sim = sim
value-nao = não
value-normal = normal
value-rapido = rápido
value-calmo = calmo
value-lento = lento
value-sorteio = sorteio
value-arquivo = a do arquivo

## The lobby

lobby-title = 🎲 <b>{ $game }</b>
lobby-seated = { $count ->
    [0] 👥 Ninguém na mesa ainda
   *[other] 👥 Na mesa ({ $count }): { $people }
}
lobby-robots = { $count ->
    [one] 1 robô
   *[other] { $count } robôs
}
lobby-called = 📣 Revanche! Bora de novo, { $people }?
lobby-called-in-private = 📣 { $host } pediu revanche de <b>{ $game }</b>. Vai encarar?
lobby-arriving = 🚶 A caminho: { $people }. Falta abrir o meu privado e tocar em <b>Iniciar</b>.
lobby-still-arriving =
    🚶 { $people }, falta um passo: { $count ->
        [one] abra o meu privado e toque
       *[other] abram o meu privado e toquem
    } em <b>Iniciar</b>.
    { $host }, dá para esperar um pouquinho, ou ir assim mesmo.
lobby-presenter = 🎤 Quem apresenta: { $name }
lobby-options = ⚙️ { $options }
lobby-deck = 🗂 Baralho: { $name } ({ $count ->
    [one] 1 pergunta
   *[other] { $count } perguntas
})
lobby-deck-results = 👀 Quem fez o baralho poderá ver o que cada um respondeu, por um ano letivo.
lobby-no-bluffs = Este baralho não tem blefes da casa: só entram os de vocês, e os robôs não blefam.
lobby-left-out = { $count ->
    [one] 1 pergunta fica
   *[other] { $count } perguntas ficam
} de fora: só funciona com alternativas, ou a resposta é comprida demais.
lobby-no-options = { $count ->
    [one] 1 pergunta não tem alternativas: nela, a resposta é digitada.
   *[other] { $count } perguntas não têm alternativas: nelas, a resposta é digitada.
}
lobby-other-subjects = { $count ->
    [one] 1 pergunta pode
   *[other] { $count } perguntas podem
} ficar de fora: só entram os maiores assuntos do baralho ({ $subjects }).
lobby-teams = 👥 Vai ser em times: uma resposta e um voto por time.
lobby-no-teams-yet = 👥 Times, só a partir de 7 pessoas.
lobby-length = 🕒 Dura mais ou menos { $span }
lobby-needs-more = { $count ->
    [one] Falta 1 pessoa!
   *[other] Faltam { $count } pessoas!
} Quem vai jogar toca em <b>Entrar</b>.
lobby-alone = Só você por enquanto. Toque em <b>Chamar robôs</b> para jogar agora, ou convide a turma.
lobby-join = Quem vai jogar toca em <b>Entrar</b>. { $host } dá a largada.
lobby-no-seat-needed = Todo mundo pode jogar: é só responder. { $host } dá a largada.
lobby-you-start = Com todo mundo na mesa, toque em <b>Começar</b>.
lobby-wait = Seu lugar está garantido. { $host } dá a largada.
lobby-then-starts = No fim do prazo, o jogo começa sozinho.
lobby-then-closes = Se ninguém mais chegar, a mesa fecha no fim do prazo.
lobby-started = 🎲 <b>{ $game }</b>: a partida começou.
lobby-closed = 🎲 A mesa de <b>{ $game }</b> fechou sem jogo.
started = 🎬 Valendo! <b>{ $game }</b>
button-join = 🙋 Entrar
button-start = ▶️ Começar
button-start-anyway = ▶️ Ir assim mesmo
button-more-time = ⏳ Mais tempo
button-robots = 🤖 Chamar robôs
button-no-robots = 🤖 Tirar os robôs
button-starter = Quem abre: { $name }
button-invite = 📨 Convidar
button-leave = 🚪 Sair

## During a match

button-menu = ⚙️ Mesa
button-back = 🙋 Voltei
button-agree = 👍 Concordo
button-resume = ▶️ Continuar
button-counts = 👍 Vale
button-does-not-count = 👎 Não vale
seated = 👋 { $people } { $count ->
    [one] entra
   *[other] entram
} no jogo agora.
seated-in-team = 👋 { $name } entra no { $team }.
left = 🚪 { $name } saiu da partida.
removed = 🚪 Tiraram { $name } da partida.
new-host = Agora quem comanda a mesa é { $name }.
absent = 💤 Seu tempo acabou duas vezes seguidas, então a mesa segue sem esperar por você. Qualquer resposta ou toque traz você de volta.
reminder = ⏰ { $people }, a mesa está esperando!
reminder-you = ⏰ A mesa está esperando você!
motion = 🗳 { $people } { $count ->
    [one] quer
   *[other] querem
} { $what }. Precisa de { $needed } votos, ou de quem comanda a mesa.
motion-start = começar a partida
motion-pause = pausar a partida
motion-resume = continuar a partida
motion-end = encerrar a partida
motion-void = anular a pergunta{ $previous ->
    [1] {" "}anterior
   *[0] {""}
}
motion-remove = tirar { $name } da partida
paused-asked = ⏸ Partida pausada. Ela espera por vocês até uma semana.
paused-idle = ⏸ Duas rodadas sem ninguém jogar: pausei a partida. Ela espera por vocês até uma semana.
paused-cut-off = ⏸ Minhas mensagens não estão chegando à mesa, então pausei a partida. Quando eu puder escrever lá de novo, é só mandar /continuar.
resumed = ▶️ De volta ao jogo!
set-aside = 😵 Não consigo abrir a partida que estava em andamento, então deixei ela de lado. Foi mal! Já dá para abrir outra, ou tentar retomar essa mais tarde.
button-try-again = ▶️ Tentar retomar
voided = 🗑 Pergunta anulada, sem pontos para ninguém: <i>{ $question }</i>
board-title = 📊 <b>Placar</b> · rodada { $round }
picture-title = { $game } · rodada { $round }
board-goal = Meta: { $goal }
board-total = Total

## The end

won = 🏆 { $count ->
    [one] <b>{ $names }</b> venceu!
   *[other] Empate no topo: <b>{ $names }</b> dividem a vitória!
}
won-by-many = 🏆 Empate geral: { $count } dividem a vitória!
ended-won = 🏁 Fim de jogo, e desta vez ninguém pontuou.
ended-stopped = 🏁 Partida encerrada.
ended-too-few = 🏁 Não sobrou gente para continuar. Fim de jogo.
ended-abandoned = 🏁 A partida passou uma semana pausada e foi encerrada.
best-bluff = 🎭 Melhor blefe: “{ $text }” ({ $name } enganou { $count })
button-rematch = 🔁 Revanche
button-notify = 🔔 Me avisa

## Feedback

say-done = Feito!
say-joined = Você está na mesa!
say-joined-next-round = Você entra na próxima rodada.
say-already-in = Você já está na mesa.
say-caught-up = Mandei no privado o que falta você fazer.
say-welcome-back = Que bom que voltou!
say-left = Você saiu da partida.
say-started = Valendo!
say-still-arriving = Ainda tem gente a caminho. Para começar sem esperar, toque de novo.
say-waiting-for-arrivals = Ainda falta gente: quem está a caminho precisa abrir o meu privado e tocar em Iniciar.
say-option-set = Opção trocada.
say-time-added = Mais tempo para o pessoal chegar.
say-backed = Voto contado: { $count } de { $needed }.
say-ruled = Decisão anotada.

## Refusals

say-game-unknown = Não conheço o jogo “{ $typed }”. Os que tenho: { $games }.
say-option-unknown = Este jogo não tem a opção “{ $typed }”. As que tem: { $options }.
say-option-choice = A opção { $option } aceita: { $choices }.
say-option-range = A opção { $option } aceita um número de { $low } a { $high }.
say-option-text = A opção { $option } precisa de um valor de até { $limit } caracteres.
say-only-when-opening = Essa opção só vale junto com o /novo.
say-deck-too-small = Este jogo precisa de pelo menos { $least } perguntas, e o baralho tem { $size }.
say-too-many-seats = Com essas opções cabem no máximo { $most } na mesa, contando os robôs.
say-too-few-seats = Este jogo precisa de { $least } na mesa. Chame mais { $missing }, ou toque em Chamar robôs.
say-players-out-of-range = Com essas opções, este jogo é para { $least } a { $most } jogadores.
say-nobody-seated = Precisa de pelo menos uma pessoa na mesa.
say-table-full = A mesa está cheia: cabem { $most }.
say-already-started = Esta partida já começou e não recebe mais gente. Você entra na próxima!
say-already-playing = A partida já começou.
say-not-started = A partida ainda não começou.
say-match-over = Essa partida já acabou. Para abrir outra: /novo
say-not-seated = Você não está nesta partida. Para jogar: /entrar
say-wait-next-round = Você entra na próxima rodada. Falta pouco!
say-removed = Tiraram você desta partida. Fica para a próxima.
say-presenter-has-no-seat = Quem apresenta não joga.
say-presenter-decides = Nesta partida, só quem apresenta decide isso.
say-not-in-control = Isso é com quem está jogando ou com um admin do grupo.
say-host-sets-options = Só quem abriu a mesa, ou um admin, troca as opções.
say-already-backed = Seu voto já foi contado. Faltam os outros.
say-no-such-player = Essa pessoa não está na partida.
say-time-enough = Já tem tempo de sobra.
say-anonymous = Não dá para jogar como admin anônimo ou como canal: não sei quem é você nem tenho como chamar no privado. Use seu próprio perfil.
say-paused = A partida está pausada. Para voltar: /continuar
say-too-late = Tarde demais: o jogo já passou dessa parte.
say-written-before = Essa mensagem é de antes da pergunta, então não valeu como resposta. Pode responder agora!
say-late-for-the-last = Essa chegou tarde para a pergunta anterior, e não conta na nova. Pode responder!
say-no-attempt = Sem estresse: isso não contou como resposta, e a pergunta continua valendo.
say-maybe-small-talk = Isso parece conversa, e não anotei como resposta.
say-not-now = Agora não é hora disso.
say-not-your-turn = Calma, ainda não é a sua vez.
say-no-such-choice = Essa escolha não existe.
say-too-old-to-void = Essa já passou: só dá para anular a pergunta atual ou a anterior.
say-nothing-to-void = Não há pergunta para anular agora.
say-answer-empty = Não vi texto nenhum aí. Mande a resposta por escrito.
say-answer-too-long = Ficou comprido: { $length } caracteres, e o limite é { $limit }. Encurte e mande de novo.
say-answer-in-private = Psiu, a resposta é secreta! Mande no meu privado.
