### The daily. The squares of the grid stand nowhere else.

command-diario = As 7 perguntas de hoje, em 2 minutos
button-daily = 📅 Diário de hoje
daily-date-format = %d/%m
daily-menu-line = 📅 <b>Diário</b>: 7 perguntas por dia, em 2 minutos, cada um na sua hora.
daily-rules =
    📜 <b>Diário</b>
    Todo dia tem 7 perguntas novas, as mesmas para todo mundo. Você joga uma vez, no meu privado, até a meia-noite.
    Cada acerto vale 1 ponto, e o tempo desempata.
    Jogue todo dia para crescer a sua sequência 🔥 Uma folga por semana eu perdoo.
daily-title = Diário
daily-truth = Qual é a verdade?
daily-intro = 📅 Sete perguntas, as mesmas para todo mundo, da fácil à difícil. Vale o acerto, e o tempo desempata.

## The ending

daily-answers = 📅 <b>Diário de { $date }</b> · as respostas
daily-question = { $number }. { $question }
daily-right = ✅ <b>{ $answer }</b>
daily-wrong = ❌ Era <b>{ $answer }</b> (você: { $given })
daily-late = ⏰ Era <b>{ $answer }</b> (o tempo acabou)
daily-passed = ❌ Era <b>{ $answer }</b> (ficou em branco)
daily-story = 💡 <i>{ $story }</i>
daily-score = 🎯 <b>{ $right } de { $total }</b>, em { $time }. { $right ->
    [0] Errar todas também é um talento.
    [1] Do zero você escapou!
    [2] Amanhã tem revanche.
    [3] Deu para aquecer.
    [4] Mais da metade!
    [5] Mandou bem!
    [6] Na trave!
   *[7] Gabaritou! Quer o meu emprego?
}
daily-first = 👥 Ninguém terminou antes de você.
daily-crowd = 👥 { $players } pessoas já jogaram, com média de { $average }.
daily-unbeaten = Ninguém acertou mais que você!
daily-beaten = Você foi melhor que { $percent }% das outras.
daily-streak = 🔥 { $days ->
    [one] Dia 1 da sua sequência. Volte amanhã!
   *[other] Sequência de <b>{ $days } dias</b>!
}
daily-forgiven = 🛟 Você faltou ontem, mas uma folga por semana eu perdoo.
daily-best-streak = Seu recorde é de { $days } dias.
daily-next = O próximo /diario sai em { $span }.
daily-next-is-out = O dia virou, e já tem outro: /diario
daily-share = 👇 O resultado abaixo não entrega nada: pode mandar para todo mundo.
daily-grid-title = 🦉 Sabichão diário · { $date }
daily-grid-streak = 🔥 { $days } dias
daily-grid-link = Sua vez: { $link }
daily-grid-or = No navegador: { $link }
daily-button-copy = 📋 Copiar resultado

## In a group

daily-group = 📅 <b>Diário de { $date }</b>
daily-group-pitch = 7 perguntas em 2 minutos, no meu privado. Quem entra pelo botão aparece neste placar.
daily-champion = 👑 A semana foi de <b>{ $name }</b>, com { $right ->
    [1] 1 acerto
   *[other] { $right } acertos
}!
daily-yesterday = <b>Ontem</b>
daily-yesterday-row = { $right }/{ $total }: { $names }
daily-today = <b>Hoje</b>
daily-row = { $place } { $name }: { $right }/{ $total } em { $time }
daily-more = … e mais gente
daily-nobody-yet = Hoje ninguém jogou ainda. Quem abre o placar?
daily-group-streak = 🔥 Sequência do grupo: { $days ->
    [one] 1 dia
   *[other] { $days } dias
}
daily-last-message = 😴 Faz quase uma semana que ninguém joga. Se continuar assim hoje, eu paro de chamar.
daily-button-play = ▶️ Jogar o de hoje
daily-button-schedule = ⏰ Receber todo dia
daily-button-hour = ⏰ Todo dia às { $hour }
daily-button-off = 🔕 Desligar
daily-in-private = As perguntas vão no meu privado, para ninguém colar.
daily-counted = Você já jogou hoje: { $right }/{ $total }. Está no placar do grupo!
daily-hour = { $hour }h
daily-brasilia = Brasília
daily-which-hour =
    ⏰ <b>A que horas eu trago o diário?</b> É uma mensagem por dia, com o resultado de ontem e o botão de hoje.
    Horário de { $zone }. Para outra hora, escreva assim: /diario 15h
daily-turned-on =
    ⏰ Combinado: todo dia às <b>{ $hour }</b> (horário de { $zone }), { $first }.
    Se ninguém jogar por uma semana, eu paro. Para parar antes: /diario desligar
daily-first-today = a partir de hoje
daily-first-tomorrow = a partir de amanhã
daily-turned-off = 🔕 Mensagem diária desligada. O jogo continua: é só pedir /diario

say-daily-hour = Não entendi. Diga uma hora cheia, de 0 a 23, como /diario 8h, ou então /diario desligar
say-daily-groups-only = Aqui é só mandar /diario, sem mais nada. A mensagem com hora marcada é para grupos.
say-daily-admins-only = Só admins do grupo mexem na mensagem diária. Jogar, todo mundo pode!
say-not-allowed-to-schedule = Aqui só liga a mensagem diária quem está na lista. Para entrar nela, mande isto a quem cuida do bot: { $address }
say-daily-not-here = No terminal eu não guardo nada, então o diário fica para o Telegram, o WhatsApp e o navegador.
