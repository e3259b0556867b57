### Master, in its four ways

family-master = Master
family-master-pitch = Conhecimentos gerais, cada um na sua vez. Tem quatro jeitos de jogar.
game-master1 = Master 1 · Tabuleiro
game-master1-short = Tabuleiro
game-master1-pitch = Acerte, ande e pegue carona nos rivais até o centro do tabuleiro.
game-master1-goal = Cada acerto anda uma casa. Vence quem levar uma ficha até o centro.
game-master1-tutorial =
    1. Na sua vez, eu faço uma pergunta do assunto da casa em que a sua ficha está.
    2. Cada acerto anda uma casa: são 4 na sua trilha e mais uma volta no anel.
    3. Parou em cima de outra ficha? Vai de carona. Vence quem chegar primeiro ao centro.
game-master1-rules =
    1. Cada ficha tem um assunto. Com 4 acertos nele, ela entra no anel.
    2. No anel, a pergunta é do assunto da casa, e cada acerto anda uma.
    3. Acertou na casa do assunto da própria ficha? Ela vai ao centro, e você vence. Sem ajuda, são 13 acertos.

    <b>Carona</b>
    Fichas na mesma casa se empilham, e a que anda leva as de cima. Cuidado: quem passa de carona pela própria entrada dá mais uma volta.

    { -master-answering }

game-master2 = Master 2 · Especialista
game-master2-short = Especialista
game-master2-pitch = Vire uma carta de assunto e junte acertos em um só.
game-master2-goal = Vence quem chegar primeiro a { $meta } acertos no mesmo assunto.
game-master2-tutorial =
    1. Na sua vez, eu viro uma carta de assunto e faço uma pergunta.
    2. Se a carta tiver mais de um assunto, você escolhe.
    3. Vence quem bater a meta de acertos em um mesmo assunto.
game-master2-rules =
    1. Na sua vez, eu viro uma carta de assunto e faço a pergunta.
    2. A carta pode ter um assunto, dois ou qualquer um. Se tiver mais de um, você escolhe.
    3. Vence quem juntar primeiro 3 acertos (ou a meta da mesa) no mesmo assunto.

    { -master-answering }

game-master3 = Master 3 · Mão de cartas
game-master3-short = Mão de cartas
game-master3-pitch = Escolha bem as suas cartas e acerte em assuntos diferentes.
game-master3-goal = Vence quem acertar primeiro em { $meta } assuntos diferentes.
game-master3-tutorial =
    1. Você tem 4 cartas de assunto, que só você vê.
    2. Na sua vez, escolha um assunto de uma delas e responda à pergunta.
    3. Vence quem bater a meta de assuntos diferentes. Repetido não conta.
game-master3-rules =
    1. Cada um tem 4 cartas de assunto, em segredo.
    2. Na sua vez, descarte uma no meu privado, responda sobre ela e compre outra.
    3. A carta “qualquer assunto” só vale para os que não estão nas suas outras cartas.
    4. Vence quem acertar primeiro em 5 assuntos diferentes (ou a meta da mesa). Repetido não conta.

    { -master-answering }

game-master4 = Master 4 · Pontos
game-master4-short = Pontos
game-master4-pitch = Um assunto por rodada. Errou? A pergunta sobra para o próximo.
game-master4-goal = Pergunta nova vale 2, e pergunta repassada vale 1. Vence quem somar mais pontos.
game-master4-tutorial =
    1. A cada rodada, todo mundo responde uma vez sobre o mesmo assunto.
    2. Pergunta nova vale 2 pontos. Quem erra repassa a pergunta, que passa a valer 1.
    3. Vence quem tiver mais pontos depois da última rodada.
game-master4-rules =
    1. Cada rodada tem um assunto, e todo mundo responde uma vez.
    2. Pergunta nova vale 2 pontos.
    3. Errou? A mesma pergunta vai para o próximo, valendo 1, até alguém acertar ou a rodada acabar.
    4. Vence quem somar mais pontos. Empate no topo leva a até 3 rodadas de morte súbita.

    { -master-answering }

-master-answering =
    <b>Para responder</b>
    Responda à mensagem da pergunta, use /r ou me escreva no privado. Com alternativas, toque em uma. Só vale a primeira, e passar conta como erro.
    Digitou certo e eu não aceitei? Conteste: quem joga antes de você decide. Duas contestações perdidas, e acabou o choro.

option-fichas = Fichas
option-meta = Meta
option-rodadas = Rodadas
option-assuntos = Assuntos
option-respostas = Respostas
value-texto = digitadas
value-opcoes = alternativas
value-todas = até acabar

## Choices

master-tokens = 🎯 <b>As fichas de cada um</b>
master-holding = { $name }: { $tokens }
master-order-tokens = 🎯 <b>Toque nas suas fichas, na ordem em que quer jogá-las.</b> É uma por rodada.
master-others-order = 🎯 A mesa está escolhendo a ordem das fichas.
master-any-subject = Qualquer assunto
master-choose-subject = 🃏 { $name }, saiu a carta <b>{ $card }</b>. Vai de quê?
master-other-chooses = 🃏 { $name } tirou a carta <b>{ $card }</b> e está escolhendo.
master-you-have = Você já tem: { $subjects }
master-choosing-card = 🃏 { $name }, escolha a sua carta no meu privado.
master-other-chooses-card = 🃏 { $name } está escolhendo a carta.
master-button-hand = 🃏 Sou eu: ver as cartas
master-hand = 🃏 <b>Sua vez!</b> Toque num assunto, e a carta dele vai para o descarte.
master-card = Carta { $number }: { $card }
master-on-card = { $subject } (carta { $card })
master-any-limit = “Qualquer assunto” só vale para os que não estão nas suas outras cartas.
master-have-so-far = ✓ Você já tem { $count } de { $goal }: { $subjects }

## The question

master-round = 📣 <b>Rodada { $round }{ $rounds ->
    [0] {""}
   *[other] {" "}de { $rounds }
}</b>
master-sudden-death = 🔥 <b>Morte súbita</b> entre { $names }
master-asked =
    <r>❓</r> { $heading }
    <b>{ $question }</b>
master-robot-asked = { $heading }: <i>{ $question }</i>
master-token = rumo à entrada de { $token }
master-discard = descartou { $card }
master-worth = vale { $points }
master-passed-on = ↪️ Sobrou para você!
master-reply = Responda a esta mensagem.
master-type = Escreva a sua resposta, ou /passo.
master-option = { $number }. { $text }
master-button-option = Opção { $number }
master-button-pass = Passo
# Words that mark other buttons of ours. An option that has one is listed in the text.
master-reserved-labels = Entrar Começar Confirmar

## The verdict

master-right = ✅ { $name } acertou: <b>{ $answer }</b>
master-wrong = ❌ { $name } errou.
master-wrong-guess = ❌ { $name } foi de “{ $guess }” e errou.
master-passed = 🤷 { $name } passou.
master-late = ⌛ Acabou o tempo de { $name }.
master-unsure = 🤔 { $name } disse “{ $guess }”, e ninguém tirou a minha dúvida.
master-answer = Resposta: <b>{ $answer }</b>.
master-another = Vai outra pergunta!
master-dropped = 💡 Essa pergunta para por aqui. Resposta: <b>{ $answer }</b>.
master-skipped = 💤 Pulei { $name }, que está ausente. Para voltar: /entrar
master-deck-ran-out = 🗂 As perguntas acabaram.
master-subject-ran-out = 🗂 As perguntas de { $subject } acabaram.
master-on-track = { $steps } de { $track } na trilha
master-onto-ring = entrou no anel, em { $space }!
master-on-ring = foi para { $space }, a { $left } casas do centro
master-at-entrance = foi para { $space }: falta só um acerto!
master-centre = chegou ao centro!
master-carried = 🚌 { $count ->
    [one] A ficha de { $tokens } foi
   *[other] As fichas de { $tokens } foram
} de carona.
master-overshot = 😱 A de { $token } perdeu a entrada e vai dar mais uma volta!
master-repeated = { $count } de { $goal } em { $subject }
master-collected = { $count } de { $goal } assuntos
master-had-it = assunto repetido, segue com { $count } de { $goal }
master-scored = +{ $points } (total: { $total })

## Contests and rulings

master-may-contest = { $name }, acha que acertou? Sem contestação, o jogo segue.
master-button-contest = 🙋 Contestar
master-button-go-on = ⏭ Segue o jogo
master-contested = ⚖️ { $name } contestou! { $asker } decide no meu privado.
master-in-doubt = ⚖️ Fiquei na dúvida com a resposta de { $name }. { $asker } decide no meu privado.
master-button-rule = ⚖️ Sou eu: decidir
master-rule-now =
    ⚖️ <b>Vale ou não vale?</b>
    <i>{ $question }</i>
    No gabarito: <b>{ $answer }</b>
    { $name } disse: <b>{ $guess }</b>
master-upheld = ⚖️ { $asker } decidiu: “{ $guess }”, de { $name }, vale por <b>{ $answer }</b>.
master-denied = ⚖️ { $asker } decidiu: “{ $guess }”, de { $name }, não vale por <b>{ $answer }</b>.
master-denied-for-now = ⚖️ { $asker } decidiu: a resposta de { $name } não vale.
master-unruled = ⚖️ Ninguém decidiu a tempo: a resposta de { $name } segue errada.
master-contests-spent = Com duas contestações perdidas, { $name } não contesta mais nesta partida.

## Feedback

say-token-next = Essa é a { $place }ª. Agora toque na próxima.
say-tokens-ordered = A ordem das suas fichas está definida.
say-question-in-group = Carta na mesa! A pergunta sai lá no grupo.
say-verdict-in-group = Recebi! O resultado sai lá no grupo.

## Refusals

say-order-tokens-first = Primeiro, toque nas suas fichas, na ordem em que quer jogá-las.
say-not-your-token = Essa ficha é de outra pessoa. Toque numa das suas.
say-token-placed = Essa ficha já está na ordem. Toque em outra das suas.
say-choose-first = Primeiro, toque no assunto que você quer.
say-not-on-your-cards = Você não tem essa carta. Toque num dos assuntos da última mensagem.
say-tap-an-option = Esta é de alternativas: toque em uma delas.
say-already-answered = Você já respondeu, e só vale a primeira resposta.
say-not-your-contest = Isso é com quem acabou de responder. O jogo já segue.
say-someone-else-rules = Quem decide essa é outra pessoa.
say-subject-unknown = Não conheço o assunto “{ $typed }”. Use estes, com vírgula e sem espaço: { $subjects }.
say-deck-has-no-subjects = Este baralho não tem assuntos. Tire a opção assuntos, e ele funciona.
say-too-few-subjects = Este jogo precisa de um baralho com { $least } assuntos, e este tem { $count }. Com ele, dá para jogar master4 ou relampago.
say-subject-too-small = Assim, cada assunto precisa de { $least } perguntas, e “{ $subject }” tem { $size }. Ponha mais, ou jogue relampago ou master4 sem escolher assuntos.
say-goal-over-subjects = Este baralho só tem { $count } assuntos. Use meta={ $count } ou menos.
say-too-many-subjects = É um assunto por rodada, e cabem até { $most } rodadas.
say-rounds-follow-subjects = É uma rodada por assunto, e a lista tem { $count }. Use assuntos ou rodadas, não os dois.
say-too-many-rounds = Tantas rodadas pedem { $least } perguntas, e o baralho tem { $size }. Use rodadas={ $most } ou menos.
