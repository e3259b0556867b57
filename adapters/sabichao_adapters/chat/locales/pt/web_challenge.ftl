### The pages of the daily and of homework.

web-challenge-moment = %d/%m, às %Hh%M
web-challenge-size = { $count ->
    [one] 📋 1 pergunta
   *[other] 📋 { $count } perguntas
}
web-challenge-progress = 📋 { $name }, você já fez { $answered } de { $total }.
web-challenge-closes = 📅 Vale até { $when }.
web-challenge-closed = 🔒 Este desafio fechou em { $when }.
web-challenge-timed = ⏱ Cada pergunta tem tempo, mas dá para parar entre uma e outra.
web-challenge-untimed = ☕ Sem relógio: dá para parar e continuar depois.
web-challenge-tries = { $count ->
    [one] ☝️ Uma tentativa só.
   *[other] 🔁 { $count } tentativas: fica a melhor.
}
web-challenge-name-hint = Nome e sobrenome, como está na chamada. Quem passou o desafio vê suas respostas, e eu as guardo por um ano letivo.
web-challenge-owner-tries = O desafio é seu: pode testar, que a sua nota não entra na conta.
web-challenge-go-on = Continuar
web-challenge-number = Pergunta { $number } de { $total }
web-challenge-seconds = Você tem { $count } segundos.
web-challenge-stop = Parar depois desta
web-challenge-stopping = Combinado: depois desta a gente para.
web-challenge-may-leave = Precisa sair? É só abrir o link de novo neste navegador.

web-challenge-right = ✅ <b>{ $text }</b>: acertou!
web-challenge-wrong = ❌ Você disse: { $text }
web-challenge-doubt = 🤔 “{ $text }” fica para quem passou o desafio decidir.
web-challenge-noted = 📝 Anotado: { $text }
web-challenge-passed = ⏭ Ficou sem resposta.
web-challenge-late = ⏰ O tempo acabou.
web-challenge-answer = Resposta: <b>{ $answer }</b>

web-challenge-score = { $points } de { $total }
web-challenge-grid = Acertos: { $points } de { $total }
web-challenge-place = Você está em { $place }º lugar.
web-challenge-played = Você já jogou: terminou em { $when }.
web-challenge-latest = Na última tentativa você fez { $points }. Fica valendo a melhor.
web-challenge-doubts = { $count ->
    [one] 🤔 1 resposta espera a correção, então sua nota ainda pode subir.
   *[other] 🤔 { $count } respostas esperam a correção, então sua nota ainda pode subir.
}
web-challenge-again = 🔁 Tentar de novo ({ $count ->
    [one] resta 1
   *[other] restam { $count }
})
web-challenge-rename = Trocar o nome
web-challenge-top = Na frente
web-challenge-answers = Suas respostas
web-challenge-at-close = O gabarito aparece aqui em { $when }, quando o desafio fechar.
web-challenge-never = Neste desafio o gabarito não é mostrado.
web-challenge-spoils-nothing = Para contar vantagem sem dar spoiler
web-challenge-share = Compartilhar
web-challenge-whatsapp = Mandar pelo WhatsApp
web-challenge-copied = Copiado! Agora é só colar.
web-challenge-copy-it = Não consegui copiar. Selecione o texto acima e copie.

## The daily

web-daily = Diário
web-daily-link = 📅 Diário: 7 perguntas por dia
web-daily-pitch = Sete perguntas contra o relógio, as mesmas para todo mundo. Uns dois minutos, uma vez por dia.
web-daily-streak = { $count ->
    [one] 🔥 1 dia de sequência
   *[other] 🔥 { $count } dias de sequência
}
web-daily-best = (recorde: { $count })
web-daily-forgiven = Você faltou ontem, mas uma folga por semana pode.
web-daily-tomorrow = À meia-noite tem outro.
web-daily-today = Virou o dia: jogar o de hoje
web-daily-everyone = { $count ->
    [one] Só você jogou até agora
   *[other] { $count } pessoas já jogaram
}
web-daily-you = você

## Homework's owner

web-homework-link = 📝 Passar um desafio
web-homework-set = Passar um desafio
web-homework-how = Cada um responde quando quiser, até o prazo, e você recebe as notas.
web-homework-titulo = Título (opcional)
web-homework-prazo = Prazo (até { $days } dias)
web-homework-perguntas = Quantas perguntas
web-homework-tentativas = Tentativas
web-homework-ordem = Ordem
web-homework-ordem-sorteio = Embaralhada para cada um
web-homework-ordem-arquivo = A do arquivo
web-homework-tempo = Tempo por pergunta
web-homework-tempo-nao = Sem relógio
web-homework-tempo-sim = O do arquivo, ou 30 segundos
web-homework-seconds = { $count } segundos
web-homework-respostas = Como responder
web-homework-respostas-opcoes = Com alternativas, se houver
web-homework-respostas-texto = Escrevendo
web-homework-gabarito = Mostrar o gabarito
web-homework-gabarito-auto = Automático
web-homework-gabarito-imediato = Na hora
web-homework-gabarito-hint = No automático: na hora com uma tentativa só; com mais, quando o prazo acabar.
web-homework-gabarito-fim = Quando o prazo acabar
web-homework-gabarito-nunca = Nunca
web-homework-create = Criar desafio
web-homework-try = Ver como a turma vê
web-homework-message = Mensagem para a turma
web-homework-invitation = Desafio “{ $title }”, até { $when }. É só abrir:
web-homework-doubts = 🤔 Esperando você decidir
web-homework-unfinished = não terminou
web-homework-new-closing = Novo prazo
web-homework-extend = Mudar o prazo
web-homework-reopen = Reabrir
web-homework-extended = 📅 Prazo novo anotado.
web-homework-close = 🔒 Encerrar agora
web-homework-close-sure = Ninguém mais responde, nem quem está no meio. Se o gabarito esperava o fim do prazo, ele aparece.
web-homework-close-yes = Sim, encerrar
web-homework-closed = 🔒 Desafio encerrado.
web-homework-delete = 🗑 Apagar o desafio
web-homework-delete-sure = As respostas e as notas dele vão junto. Não tem volta.
web-homework-delete-yes = Sim, apagar

browser-challenge-unknown-title = Cadê o desafio?
browser-challenge-unknown = Não achei desafio com esse código. Ou tem letra trocada, ou ele foi apagado. Confira, ou peça o link de novo.
browser-seat-take-nameless = Este navegador passa a jogar no seu lugar, com a sua sequência e os seus baralhos.
browser-erase-nameless = Atenção

## Where a chat's words would name a command

web-say-challenge-too-many = Você já tem { $most } desafios abertos. Encerre algum em Minha turma.
web-say-challenge-tap-an-option = Esta é de alternativas: toque em uma delas.
