### Playing a challenge, and setting one as homework.

date-format = %d/%m às %H:%M
span-days = { $days } dias
command-desafio = Passa lição de casa, ou abre uma pelo código

challenge-title = 📝 <b>{ $title }</b>
challenge-size = { $count ->
    [1] 1 pergunta
   *[other] { $count } perguntas
} · { $tries ->
    [1] 1 tentativa
   *[other] { $tries } tentativas, vale a melhor
} · { $clock }
challenge-seconds = { $span } por pergunta
challenge-timed = com tempo para cada pergunta
challenge-untimed = sem cronômetro
challenge-closes-at = 📅 Vai até { $at }. Dá para parar e continuar depois.
challenge-closed-at = 🔒 Fechou em { $at }.
challenge-reveal-at-once = O gabarito sai a cada resposta.
challenge-reveal-at-end = O gabarito sai quando você terminar.
challenge-reveal-at-close = O gabarito sai quando o prazo acabar.
challenge-reveal-never = O gabarito não será mostrado.
challenge-ask-name = <b>Qual é o seu nome?</b> Escreva como está na chamada, com sobrenome. Quem passou o desafio vê suas respostas, e eu as guardo por um ano letivo.
challenge-ask-owners-name = O desafio é seu, então é só um teste, que não entra nas notas. <b>Qual é o seu nome?</b> Para ver quem fez: /desafio
# What may come before a name, the longer first.
challenge-name-lead-ins = meu nome é, o meu nome é, me chamo, eu me chamo, eu sou a, eu sou o, eu sou, sou a, sou o, sou, aqui é a, aqui é o, nome
challenge-renamed = Pronto: agora você aparece como <b>{ $name }</b>.
challenge-number = { $number } de { $total }
challenge-type = Escreva a sua resposta.
challenge-right = ✅ Acertou!
challenge-wrong = ❌ Não foi dessa vez.
challenge-doubt = 🤔 Fiquei na dúvida: quem passou o desafio decide.
challenge-late = ⏰ O tempo acabou.
challenge-passed = ⏭ Passou.
challenge-noted = 📌 Anotado: “{ $text }”
challenge-answer = Resposta: <b>{ $answer }</b>
challenge-stopped = ⏸ <b>{ $title }</b>: guardei tudo, { $answered } de { $total }. Você ainda tem { $left } para terminar.
challenge-stops-after-this = O relógio desta já está correndo. Responda, que eu paro em seguida.
challenge-score = { $name }: <b>{ $points } de { $total }</b>
challenge-unfinished = O prazo acabou antes de você terminar. Vale o que você respondeu.
challenge-best-counts = Vale a sua melhor tentativa. Na última você fez { $points }.
challenge-doubts = 🤔 { $count ->
    [1] 1 resposta espera correção
   *[other] { $count } respostas esperam correção
}, e a nota ainda pode subir.
challenge-standing = { $place }º { $name }: { $points }
challenge-place = { $players ->
    [1] Por enquanto, só você terminou.
   *[other] Você está em { $place }º lugar, entre { $players }.
}
challenge-trial = O desafio é seu, então foi só um teste: não entra nas notas.
challenge-hidden-at-close = 🔒 O gabarito sai quando o prazo acabar, em { $left }. É só voltar aqui.
challenge-hidden-at-end = 🔒 O gabarito sai quando você terminar.
challenge-hidden-never = 🔒 Este desafio não mostra o gabarito.
challenge-answers = 🔑 <b>Gabarito</b>
challenge-review-right = ✅ { $number }. { $text }
challenge-review-wrong = ❌ { $number }. { $text }
challenge-review-doubt = 🤔 { $number }. { $text }
challenge-you-said = (você: “{ $text }”)
challenge-was-late = ⏰ fora do tempo
challenge-ask-where = Para onde vai “{ $text }”?
challenge-how-not-to-be-asked = Para eu não perguntar, use os botões ou responda à mensagem da pergunta. /pausar guarda o desafio para depois.
challenge-which = Em qual?
challenge-typed-stop = parar
challenge-button-name = Sou { $name }
challenge-button-stop = ⏸ Parar
challenge-button-play = ▶️ Continuar
challenge-button-again = 🔁 Tentar de novo ({ $count })
challenge-button-result = 📊 Ver de novo
challenge-button-rename = ✏️ Corrigir nome
challenge-button-this = 📝 { $title }
challenge-button-elsewhere = 🎲 Para outra coisa
challenge-links = 📨 Para fazer, é só abrir:
challenge-code = Ou mande no privado do Sabichão: /desafio { $code }

homework-intro = 📝 <b>Desafios</b>: perguntas de um baralho seu, que cada um responde quando puder, até o prazo. Você vê quem fez e as notas.
homework-how =
    Recebeu um código? Mande /desafio e o código.
    Para passar um de uma vez: /desafio baralho=NOME prazo=7d
homework-in-group = 📝 Para passar um desafio a este grupo: /desafio baralho=NOME prazo=7d. As notas ficam no meu privado.
homework-yours = 📝 <b>Seus desafios</b>
homework-line-open = 🟢 <b>{ $title }</b> · { $code } · até { $at } · entregas: { $count }
homework-line-closed = 🔒 <b>{ $title }</b> · { $code } · fechou em { $at } · entregas: { $count }
homework-no-decks = Primeiro preciso das suas perguntas. Mande aqui uma planilha ou uma prova, ou veja /baralhos.
homework-which-deck = Com as perguntas de qual baralho?
homework-setup =
    📝 Desafio com <b>{ $name }</b> ({ $count ->
        [1] 1 pergunta
       *[other] { $count } perguntas
    })
    Toque numa opção para trocar, e depois em Criar.
homework-option-prazo = 📅 Prazo: { $value ->
    [1] 1 dia
   *[other] { $value } dias
}
homework-option-tentativas = 🔁 Tentativas: { $value }
homework-option-perguntas = 🔢 Perguntas: { $value }
homework-option-ordem = 🔀 Ordem: { $value ->
    [arquivo] a do baralho
   *[sorteio] embaralhada
}
homework-option-tempo = ⏳ Tempo: { $value ->
    [nao] livre
   *[other] { $value } s cada
}
homework-option-gabarito = 🔑 Gabarito: { $value ->
    [fim] no fim do prazo
    [nunca] nunca
   *[imediato] na hora
}
homework-option-respostas = 💬 { $value ->
    [texto] Respostas digitadas
   *[opcoes] Com alternativas
}
homework-set = ✅ Desafio criado! Encaminhe à turma a próxima mensagem.
homework-cut = O baralho tem { $size } perguntas, e um desafio leva até { $count }.
homework-code = Código: <b>{ $code }</b>
homework-played = { $finished ->
    [0] Ninguém terminou ainda.
    [1] 1 pessoa terminou, com { $average }% de acertos.
   *[other] { $finished } pessoas terminaram, com média de { $average }%.
}
homework-under-way = { $count ->
    [1] 1 começou e não terminou.
   *[other] { $count } começaram e não terminaram.
}
homework-doubts = 🤔 { $count ->
    [1] 1 resposta duvidosa espera por você.
   *[other] { $count } respostas duvidosas esperam por você.
}
homework-doubts-waiting = 🤔 Fiquei na dúvida em respostas de <b>{ $title }</b>. Quando puder, diga quais valem.
homework-pupils = 👥 <b>{ $title }</b>: { $count ->
    [0] ninguém começou ainda
    [1] 1 pessoa
   *[other] { $count } pessoas
}
homework-pupil = { $name }: <b>{ $points }/{ $total }</b>{ $doubts ->
    [0] {""}
   *[other] {" "}· 🤔 { $doubts }
}{ $tries ->
    [1] {""}
   *[other] {" "}· { $tries } tentativas
}
homework-pupil-unfinished = { $name }: <b>{ $points }/{ $total }</b> · não terminou, respondeu { $answered }
homework-extend =
    📅 Mais quanto tempo para <b>{ $title }</b>?
    Para uma data certa: /desafio { $code } prazo=DIA/MÊS 18:00
homework-answers-are-out = ⚠️ Quem já fez pôde ver o gabarito quando o prazo acabou, e ainda pode usar as tentativas que sobraram.
homework-extended = ✅ Prazo prorrogado.
homework-close = Fechar <b>{ $title }</b> agora? Quem está no meio fica com o que já respondeu.
homework-close-shows = ⚠️ Ao fechar, a turma passa a ver o gabarito.
homework-delete = Apagar <b>{ $title }</b>, com todas as respostas e notas? Não tem volta.
homework-deleted = 🗑 Apaguei <b>{ $title }</b>.
homework-no-doubts = ✅ Não há mais dúvidas.
homework-rule =
    🤔 <b>{ $question }</b>
    Gabarito: <b>{ $answer }</b>
homework-doubt = { $number }. “{ $text }” · { $people ->
    [1] 1 pessoa
   *[other] { $people } pessoas
}
homework-rule-how = Toque no número de cada uma que vale. As que sobrarem, recuse de uma vez.
homework-more-doubts = Depois destas, há mais { $count }.
homework-button-decks = ➕ Novo desafio
homework-button-list = 📝 Meus desafios
homework-button-more = ➡️ Mais
homework-button-back = ↩️ Voltar
homework-button-create = ✅ Criar
homework-button-play = 📝 Fazer o desafio
homework-button-rule = 🤔 Ver dúvidas
homework-button-players = 👥 Quem fez
homework-button-pages = 🖥 Ver na tela
homework-button-link = 📨 Link
homework-button-extend = 📅 Prorrogar
homework-button-days = +{ $days ->
    [1] 1 dia
   *[other] { $days } dias
}
homework-button-close = 🔒 Fechar agora
homework-button-really-close = 🔒 Sim, fechar
homework-button-delete = 🗑 Apagar
homework-button-really-delete = 🗑 Sim, apagar
homework-button-y-one = ✅ Vale
homework-button-n-one = ❌ Não vale
homework-button-y-all = ✅ Todas valem
homework-button-n-all = ❌ Nenhuma vale
decks-button-homework = 📝 Passar desafio

say-not-allowed-to-set = Aqui só passa desafio quem está na lista. Fazer, todo mundo pode! Para entrar nela, mande isto a quem cuida do bot: { $address }
say-challenge-unknown = Não achei esse desafio. Confira o código, ou peça o link de novo: ele pode ter sido apagado.
say-challenge-closed = { $daily ->
    [1] Esse diário fechou em { $at }. O de hoje está em /diario
   *[0] Esse desafio fechou em { $at }.
}
say-challenge-played = { $daily ->
    [1] Você já jogou este diário, em { $at }. É uma vez por dia!
   *[0] Você já fez este desafio, em { $at }.
}
say-challenge-full = Esse desafio lotou: cabem { $most } pessoas.
say-challenge-needs-name = Antes de começar, diga o seu nome.
say-challenge-name-form = Preciso do seu nome, como está na chamada: só ele, em até { $limit } letras.
say-challenge-answered = Essa pergunta já passou. Responda à mais nova, ou mande /continuar.
say-challenge-not-asked = Não há pergunta aberta nesse desafio. Para seguir: /continuar
say-challenge-tap-an-option = Esta é de alternativas: toque em uma delas. Para ver a pergunta de novo: /continuar
say-challenge-match-moved-on = A partida já seguiu adiante, então esse texto ficou sem uso.
say-challenge-in-private = Isso é no meu privado.
say-challenge-not-yours = Esse desafio não é seu, ou já foi apagado.
say-challenge-deck-not-yours = Só quem é dono do baralho passa desafio com ele. Para mandar o seu: /baralhos
say-challenge-needs-deck = Falta dizer o baralho: /desafio baralho=NOME prazo=7d
say-challenge-option-form = Não entendi. Para fazer um desafio, mande /desafio e o código de 8 caracteres. Para passar um: /desafio baralho=NOME prazo=7d
say-challenge-option-unknown = Desafio não tem a opção “{ $typed }”. As que tem: { $options }.
say-challenge-only-closing = Depois de criado, só o prazo muda: /desafio CÓDIGO prazo=3d
say-challenge-too-many = Você já tem { $most } desafios abertos. Feche algum em /desafio.
say-challenge-just-set = Acabei de criar esse desafio. Ele está em /desafio.
say-challenge-time-form = A opção tempo aceita sim, nao ou os segundos por pergunta, de { $low } a { $high }.
say-challenge-closing-form = Não entendi o prazo “{ $typed }”. Escreva como 7d, 12h, 30min, 15/03 ou 15/03 18:00.
say-challenge-closing-past = Esse prazo já passou. Escolha um que ainda vai chegar.
say-challenge-closing-far = O prazo vai até { $days } dias a partir de agora.
say-challenge-last-question = Essa é a última pergunta que conta, e não dá para anular todas.
