### The pages: home, decks, and a table on a phone or a shared screen.

web-language-tag = pt-BR
web-tagline = Jogos de blefe e de conhecimentos gerais para a turma toda.
web-no-install = É só abrir e dizer o nome: sem cadastro, sem instalar nada.
web-preview = Bora jogar { $game }?
web-no-script = Sem JavaScript, toque aqui para atualizar a mesa.
web-offline = Sem conexão. Seu lugar está guardado: tentando voltar…
web-elsewhere = A mesa está aberta em outras abas. Toque aqui para voltar.
web-back = Voltar
web-home = Página inicial
web-qr = QR code do link
web-erase = Apagar meus dados

## Home

web-your-name = Seu nome
web-code = Tem um código?
web-join = Entrar
web-or-open = Ou abra a sua mesa
web-which-game = O que vamos jogar?
web-options = ⚙️ Opções
web-open = Criar mesa
web-back-to-table = ↩️ Voltar para { $game } ({ $code })
web-deck = Baralho
web-house-deck = O da casa

## Decks

web-decks = Meus baralhos
web-new-deck = Jogue com as suas perguntas
web-deck-how = Mande uma planilha ou uma prova (Word, texto, Moodle) de até 5 MB, com ou sem imagens. Na planilha, duas colunas bastam: pergunta e resposta.
web-deck-file = Arquivo
web-deck-lines = Ou cole uma prova, ou escreva uma por linha
web-deck-example = Qual é a capital do Acre? | Rio Branco
web-deck-name = Nome do baralho (opcional)
web-deck-replace = No lugar de
web-deck-replace-none = Nenhum: é um baralho novo
web-deck-is-it-right = Ainda não guardei nada. Se errei, mande de novo com “Pergunta”, “Resposta” e “Errada” na primeira linha.
web-deck-same-file = Se acertei, escolha o mesmo arquivo outra vez
web-deck-as-read = Está certo, pode guardar
web-deck-send = Guardar baralho

## The lobby

web-table = Mesa { $code }
web-invited = { $host } chamou você para jogar { $game }
web-watching = Dá para assistir por aqui.
web-call-people = Chame a turma!
web-seated = Seu lugar está garantido!
web-host-starts = { $host } dá a largada.
web-at-table = Na mesa: { $count }
web-needs-more = { $count ->
    [one] Falta 1 pessoa. Um robô também serve.
   *[other] Faltam { $count } pessoas. Robôs também servem.
}
web-start = Começar
web-share = Bora jogar { $game }? É só entrar:
web-share-whatsapp = Chamar pelo WhatsApp
web-play-in = Prefere jogar pelo { $platform }?
web-tv = 📺 Abrir na TV
web-scan = Aponte a câmera, ou abra <b>{ $address }</b> e digite
web-locked = 🔒 Mesa trancada: ninguém mais entra.
web-how = 🦉 Como se joga
web-how-enciclopedia =
    1. A cada pergunta, escreva a verdade ou um blefe convincente.
    2. Depois, todo mundo vota na resposta que parece a verdadeira.
    3. Achar a verdade vale 2 pontos, cada pessoa enganada vale 1, e escrever a verdade vale 3.

## Any match

web-round = Rodada { $round }
web-time-left = Tempo restante
web-your-answer = Sua resposta
web-send = Enviar
web-wait = Agora é com os outros. Já já é você.
web-answered = { $count } de { $total } já responderam
web-standing = você: { $points } · { $place }º lugar
web-and-more = E mais { $count } na disputa.
web-ring = O tabuleiro, com as trilhas, o anel e as fichas
web-absent = 💤 Seu tempo acabou duas vezes, e a mesa seguiu sem esperar por você.
web-paused = Partida pausada
web-paused-waits = Ela espera por vocês até uma semana.
web-paused-idle = Foram duas rodadas sem ninguém jogar. Ela espera por vocês até uma semana.
web-other-game = Outro jogo
web-verb-pass = Passo
web-verb-ready = Próxima
web-verb-confirm = Confirmar
web-verb-talk = Recado para o time

## The table's controls

web-majority = Pausar, anular e encerrar dependem da maioria, ou de quem abriu a mesa.
web-motion = 🗳 { $people } { $count ->
    [one] quer
   *[other] querem
} { $what }.
web-ask-start = ▶️ Pedir a largada
web-lock = 🔒 Trancar a mesa
web-unlock = 🔓 Destrancar a mesa
web-remove = Tirar { $name }
web-move-seat = 📲 Jogar em outro aparelho
web-really-leave = Sim, quero sair
web-really-end = Sim, encerrar para todos

## Enciclopédia

web-leads = { $name } lidera
web-you-lead = Você lidera
web-pick = Escolha a pergunta
web-pick-how = Qual vai render os melhores blefes? Só você vê as respostas.
web-picking = { $name } está escolhendo a pergunta
web-write = Verdade ou blefe?
web-writing = Hora de escrever
web-write-on-phone = No celular: escreva a verdade, ou um blefe que engane todo mundo.
web-decoy = Com a mesa pequena, quem lidera também blefa: escreva uma resposta <b>falsa</b>.
web-written = ✅ Anotado: “{ $text }”
web-rewrite = Mudou de ideia? Dá para trocar enquanto faltar alguém.
web-truth-is = A verdade: <b>{ $truth }</b>
web-captain = O time manda uma resposta só: sugira a sua, e { $name } escolhe.
web-you-captain = O time manda uma resposta só, e quem escolhe é você: escreva a sua, ou toque numa sugestão.
web-talk = Recado para o time
web-talk-send = 💬 Mandar recado
web-mark = Alguém acertou?
web-mark-how = Marque com 🎯 só o que diz o mesmo que a verdade. 🚫 veta uma resposta ofensiva.
web-unsure = 🤔 Fiquei na dúvida: só conta se você marcar.
web-strike = Vetar a resposta { $number }
web-reword = Quer a verdade com outras palavras?
web-reword-send = Usar estas palavras
web-marking = { $name } está conferindo as respostas
web-vote = Qual é a verdadeira?
web-voting = A mesa está votando
web-reveal = Hora da verdade!
web-reveal-of = 🥁 A verdade da rodada { $round }
web-bluff-by = Blefe de
web-decoy-by = Isca de
web-too-easy = 🤓 Essa estava fácil: nem teve votação.
web-may-claim = Escreveu a verdade e eu não percebi? Reclame!
web-claim = { $name } diz que acertou!
web-jury = Vale? A maioria decide
web-wrote = Escreveu: <b>{ $text }</b>

## Master and Relâmpago

web-your-turn = Sua vez!
web-turn-of = Vez de { $name }
web-order = Toque nas suas fichas, na ordem em que quer jogá-las
web-rotation = Sua ordem: { $tokens }
web-choose = Vai de quê?
web-choosing = { $name } está escolhendo o assunto
web-have = você já tem { $count }
web-from-card = carta { $number }
web-hand = Suas cartas
web-passed-on = ↪️ repassada
web-moved = andou uma casa
web-moved-to = foi para { $space }
web-contest = Acha que acertou?
web-may-contest = { $name } pode contestar
web-you-said = Você disse: <b>{ $text }</b>
web-said = { $name } disse: <b>{ $text }</b>
web-key = No gabarito: <b>{ $answer }</b>
web-rule = Vale ou não vale?
web-ruling = ⚖️ { $asker } decide se a resposta de { $name } vale
web-which-count = Toque nas que valem
web-host-rules = ⚖️ { $host } decide as respostas duvidosas
web-people = { $count ->
    [one] 1 pessoa
   *[other] { $count } pessoas
}

## What the rules say back, where a chat's words would name a command or a group

web-say-match-over = Essa partida já acabou.
web-say-no-match = Essa partida já acabou.
web-say-paused = A partida está pausada.
web-say-not-seated = Você não está nesta partida.
web-say-too-many-tables = Você já está em { $most } partidas. Saia de alguma primeiro.
web-say-host-sets-options = Só quem abriu a mesa troca as opções.
web-say-not-in-control = Isso é com quem está jogando.
web-say-only-when-opening = Essa opção só vale na hora de criar a mesa.
web-say-rematch-gone = Essa revanche já não vale. Crie outra mesa.
web-say-deck-unknown = Não achei esse baralho entre os seus.
web-say-deck-none = Não achei esse baralho entre os seus.
web-say-deck-gone = Esse baralho não está mais disponível.
web-say-deck-too-many = Você já tem { $most } baralhos, que é o limite. Apague ou substitua um.
web-say-match-running = Já tem partida nesta mesa.
web-say-too-few-seats = Este jogo precisa de { $least } na mesa. Chame mais { $missing }, ou ponha robôs.
