### /baralhos: players' own decks.

decks-count = { $count ->
    [0] 0 perguntas
    [one] 1 pergunta
   *[other] { $count } perguntas
}
decks-title = 🗂 <b>{ $name }</b> · { decks-count }
decks-line = • { $name } · { decks-count }
decks-line-by = • { $name }, de { $owner } · { decks-count }
decks-default-name = Minhas perguntas

## The menus

decks-intro = 🗂 <b>Jogue com as suas perguntas</b>
decks-yours = 🗂 <b>Seus baralhos</b>
decks-how =
    Para criar um baralho, me mande aqui uma planilha ou uma prova com gabarito (Word, texto ou colada), de até 5 MB. Na planilha, duas colunas bastam: pergunta e resposta. Para uma pergunta com imagem, mande a foto com a pergunta na legenda. Também leio arquivos do Moodle, do Kahoot, do Quizizz, do Red e do Open Trivia DB.
    Sem planilha? Escreva o nome do baralho e, embaixo, uma pergunta por linha:
    <i>Capitais</i>
    <i>Qual é a capital do Acre? | Rio Branco</i>
decks-here = 🗂 <b>Baralhos deste grupo</b>, além dos da casa:
decks-none-here = 🗂 Por enquanto, aqui só tem os baralhos da casa: /novo. Quer jogar com as suas perguntas? Me mande uma planilha no privado, para ninguém ver as respostas, e depois ofereça o baralho aqui.
decks-template = 📄 Preencha e me mande de volta. O nome do arquivo vira o nome do baralho.
decks-nothing-to-offer = Você não tem outro baralho para oferecer. Me mande um no privado!
decks-offer-which = 🗂 { $name }, qual dos seus baralhos? Todos aqui poderão abrir partidas com ele, mas só você baixa o arquivo e os resultados.
decks-withdrawn = 🚫 <b>{ $name }</b> saiu deste grupo.
decks-withdraw-where = 🚫 Retirar <b>{ $name }</b> de qual grupo?
decks-offered-in = 👥 Oferecido em { $groups }.
decks-secret = 🔒 Já foi usado como aula ou desafio: só você o abre, a não ser que o ofereça num grupo.
decks-secret-offered = ⚠️ Agora qualquer um deste grupo pode abrir este baralho e ver as respostas. Com Aula, ele volta a ser só seu.
decks-which-game = Qual jogo?
decks-which-game-by-code = Qual jogo? Abro a mesa aqui, com um link para você chamar a turma.
decks-class = <i>Aula é um Relâmpago com todas as perguntas, na ordem do arquivo. Quem abre apresenta, sem jogar. Se o baralho é seu, depois só você pode abri-lo.</i>
decks-suits = 🎲 Serve para { $games }.
decks-unsuited = Para { $games }, { $lack }
decks-lack-deck-too-small = precisa de pelo menos { $least } perguntas.
decks-lack-too-few-for-bluffing = precisa de { $least } perguntas de resposta curta que funcionem sem alternativas.
decks-lack-too-few-subjects = precisa de { $least } assuntos.
decks-lack-subject-too-small = precisa de { $least } perguntas por assunto, e { $subject } tem { $size }.
decks-play-in-group =
    Para jogar num grupo, mande lá /baralhos, ou direto:
    /novo { $game } baralho={ $name }
decks-play-by-code =
    Para abrir uma mesa e chamar a turma por link, toque em Jogar ou mande:
    /novo { $game } baralho={ $name }
decks-send-add = ➕ Mande um arquivo, ou linhas de <i>pergunta | resposta</i>, e eu acrescento a <b>{ $name }</b>.
decks-send-replace = 🔄 Mande o arquivo novo, ou linhas de <i>pergunta | resposta</i>, e eu troco todas as perguntas de <b>{ $name }</b>. As partidas em andamento seguem com as antigas.
decks-delete = 🗑 Apagar <b>{ $name }</b>, com os resultados das partidas dele? Não tem volta. As partidas em andamento vão até o fim.
decks-deleted = 🗑 Apaguei <b>{ $name }</b>.

decks-button-list = ↩️ Baralhos
decks-button-deck = ↩️ Voltar
decks-button-manage = ⚙️ Gerenciar
decks-button-more = ➡️ Mais
decks-button-template = 📄 Planilha modelo
decks-button-mine = 🎁 Oferecer um meu
decks-button-send = 📤 Mandar um baralho
decks-button-games = 🎲 Jogar
decks-button-class = 🎓 Aula
decks-button-withdraw = 🚫 Retirar daqui
decks-button-groups = 🚫 Retirar de grupo
decks-button-results = 📊 Resultados
decks-button-sheet = 📊 Baixar resultados
decks-button-export = 📥 Exportar
decks-button-add = ➕ Acrescentar
decks-button-replace = 🔄 Substituir
decks-button-delete = 🗑 Apagar
decks-button-really-delete = 🗑 Sim, apagar
decks-button-cancel = Cancelar
decks-button-again = 🔄 Mandar de novo
decks-button-held-replace = 🔄 Substituir
decks-button-held-both = ➕ Ficar com os dois
decks-button-as-read = ✅ Isso mesmo
decks-button-held-drop = Cancelar

## Uploads

decks-reading = ⏳ Lendo…
decks-read-new = ✅ Li { decks-count }. O baralho <b>{ $name }</b> está pronto!
decks-read-replace = ✅ Li { decks-count } e troquei as de <b>{ $name }</b>.
decks-read-add = { $count ->
    [0] Nenhuma pergunta nova: <b>{ $name }</b> continua com { $size }.
   *[other] ✅ Li mais { decks-count }: <b>{ $name }</b> agora tem { $size }.
}
decks-sample =
    Por exemplo: { $question }
    Resposta: <b>{ $answer }</b>
decks-sample-wrong = Erradas: { $wrong }
decks-skipped = ⚠️ <b>Pulei { $count }:</b>
decks-notes = ℹ️ <b>Confira:</b>
decks-known = o baralho já tem esta pergunta.
decks-and-more = … e mais { $count }, no arquivo acima.
decks-report = ⚠️ Tudo o que pulei ou estranhei em <b>{ $name }</b>.
decks-paste-more = Tem mais perguntas? É só mandar, que eu acrescento. Para outro baralho, ponha o nome dele na primeira linha.
decks-name-taken = Você já tem um baralho <b>{ $name }</b>. Perguntas: { $old } nele, { $new } neste arquivo. O que eu faço?
decks-in-doubt = 🤔 <b>{ $file }</b> veio sem cabeçalho, então tive que adivinhar as colunas.
decks-is-it-right = Acertei? Se não, cancele e mande de novo com “Pergunta”, “Resposta” e “Errada” na primeira linha.
decks-google-spreadsheets =
    📄 Não abro links, mas leio o arquivo! Na planilha do Google:
    • no computador: Arquivo → Fazer download → Microsoft Excel (.xlsx)
    • no celular: ⋮ → Compartilhar e exportar → Enviar uma cópia → Excel
    Depois é só me mandar aqui.
decks-google-document =
    📄 Não abro links, mas leio o arquivo! No documento do Google:
    • no computador: Arquivo → Fazer download → Microsoft Word (.docx)
    • no celular: ⋮ → Compartilhar e exportar → Enviar uma cópia → Word
    Depois é só me mandar aqui.
decks-dropped = Certo, ficou tudo como estava.
decks-failed-file = ⚠️ Não consegui usar <b>{ $file }</b>.
decks-failed-paste = ⚠️ Não consegui usar essas linhas.
decks-unchanged = <b>{ $name }</b> continua como estava.
decks-no-download = O arquivo não chegou até mim. Mande de novo, por favor.
decks-unreadable = A leitura demorou demais ou deu errado. Copie só as perguntas para uma planilha nova e mande de novo.
decks-too-much-text = As perguntas somam mais de { $limit } MB de texto. Divida-as em mais de um baralho.
decks-file-template = modelo.xlsx
decks-file-report = avisos.txt

## Results

decks-results-ready = 📊 Acabou uma partida com <b>{ $name }</b>. Guardo por { $days } dias as respostas de { $count ->
    [one] 1 pessoa
   *[other] { $count } pessoas
}.
decks-results-which = 📊 De qual partida de <b>{ $name }</b>? Guardo cada uma por { $days } dias.
decks-results = 📊 <b>{ $name }</b> · { $match }
decks-time-format = %d/%m %Hh%M
decks-file-results = resultados
decks-sheet-answers = Respostas
decks-sheet-scores = Acertos
decks-sheet-questions = Perguntas
decks-sheet-name = Nome
decks-sheet-right = Acertos
decks-sheet-answered = Respostas
decks-sheet-number = Nº
decks-sheet-question = Pergunta
decks-sheet-answer = Resposta certa
decks-sheet-share = % de acerto
decks-sheet-passed = (sem resposta)

## Refusals

say-deck-unknown = Não achei o baralho “{ $typed }”. Aqui valem: { $names }. Veja também /baralhos.
say-deck-none = Não achei o baralho “{ $typed }”. Para mandar um, ou escolher entre os seus: /baralhos
say-deck-gone = Esse baralho não está mais disponível aqui. Veja /baralhos.
say-deck-kept-secret = 🔒 Esse baralho é de aula: só quem o criou pode abrir outra partida com ele.
say-deck-not-yours = Esse baralho não é seu, ou já foi apagado.
say-deck-withdraw-who = Só quem ofereceu o baralho, ou um admin, pode retirá-lo.
say-deck-file-too-big = O arquivo tem mais de { $limit } MB. Tire as imagens ou divida-o.
say-deck-too-many = Você já tem { $most } baralhos, que é o limite. Apague ou substitua um em /baralhos.
say-deck-too-many-waiting = Calma, ainda tenho { $most } envios seus para ler! Mande este de novo quando eu responder.
say-deck-queue-full = Tenho arquivos demais na fila agora. Mande este de novo em alguns minutos.
say-deck-upload-gone = Esse envio não está mais esperando. Se precisar, mande o arquivo de novo.
say-deck-poll-no-answer = Essa enquete chegou sem a resposta certa. O Telegram só me conta a de um quiz já encerrado, ou criado aqui na conversa. Você também pode escrever: pergunta | certa | errada
say-deck-no-results = Ninguém respondeu a esse baralho nos últimos { $days } dias.
say-deck-results-gone = Esses resultados se foram: ficam { $days } dias, ou até o baralho ser apagado.
