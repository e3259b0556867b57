### O Jogo da Enciclopédia

game-enciclopedia = Enciclopédia
game-enciclopedia-pitch = Invente um blefe convincente e descubra a resposta verdadeira.
game-enciclopedia-goal = Engane os outros e ache a verdade. Vence quem chegar primeiro à casa { $casas }.
game-enciclopedia-tutorial =
    1. A cada rodada eu mando uma pergunta aqui: responda com a verdade ou com um blefe convincente.
    2. Depois, todo mundo vota na resposta que parece a verdadeira.
    3. Achar a verdade vale 2 pontos, cada pessoa enganada vale 1, e escrever a verdade vale 3.
game-enciclopedia-rules =
    1. Quem lidera a rodada escolhe uma pergunta. Com menos de 3 pessoas, eu lidero.
    2. Os outros me mandam no privado a resposta certa ou um blefe.
    3. Eu misturo tudo com a verdade, e todos votam, menos quem lidera.

    <b>Pontos</b>
    +1 por voto que o seu blefe ganhar
    +2 por votar na verdade
    +3 por escrever a verdade (se dois escreverem, a rodada acaba ali)
    +3 para quem lidera, se ninguém achar a verdade

    Votar no próprio blefe pode, para despistar, mas não dá ponto. Cada ponto é uma casa, e vence quem chegar primeiro ao fim.

    Deu branco? Com /passo eu minto por você, três vezes por partida. E quem assiste também pode dar um 😂 por rodada à resposta mais engraçada: não move peão, mas vale título.

    <b>Em times</b>, um de vocês escolhe a resposta entre as sugestões, e o voto é o da maioria.

option-casas = Casas
option-voto = Voto
option-lider = Líder
option-equipes = Times
value-secreto = secreto
value-aberto = aberto
value-pessoa = pessoa
value-bot = bot

enc-picking = 🃏 <b>Rodada { $round }</b>: { $leader } lidera e está escolhendo a pergunta no privado.
enc-button-card = 🃏 Sou eu: ver a carta
enc-card = 🃏 <b>Você lidera esta rodada!</b> Escolha a pergunta que vai render os melhores blefes. Só você vê as respostas.
enc-card-question =
    <b>{ $number }. { $question }</b>
    <i>{ $answer }</i>

enc-round = <r>📖</r> Rodada { $round }
enc-round-led = <r>📖</r> Rodada { $round } · { $leader } lidera
enc-question = <b>{ $question }</b>
enc-writing = Mandem no meu privado a verdade ou um bom blefe.
enc-others-write = A mesa está escrevendo as respostas.
enc-button-answer = 💬 Responder
enc-write-now = <r>✍️</r> <b>{ $question }</b>
enc-write = Sabe? Escreva a resposta. Não sabe? Invente uma que engane todo mundo. Até { $limit } caracteres.
enc-write-decoy =
    Com a mesa pequena, quem lidera também blefa. Escreva uma resposta <b>falsa</b> para despistar.
    A verdadeira é: <i>{ $truth }</i>
enc-captain = Seu time manda uma resposta só: sugira a sua, e { $name } escolhe. Perguntas e o que mais você escrever, eu repasso ao time.
enc-you-captain = Seu time manda uma resposta só, e nesta rodada quem escolhe é você: escreva a sua, ou espere as sugestões. Perguntas, eu repasso ao time.
enc-team-talk = 💬 { $name }: { $text }
enc-written = Por enquanto vale: “{ $text }”
enc-stored =
    ✅ Anotado: “{ $text }”
    <i>{ $question }</i>
enc-button-lie = 🤥 Mente por mim
enc-lie-how = Deu branco? Com /passo eu minto por você ({ $count ->
    [one] resta uma vez
   *[other] restam { $count } vezes
}).
enc-lent = 🤥 Essa é por conta da casa. { $count ->
    [0] Foi a última!
    [one] Ainda empresto mais uma.
   *[other] Ainda empresto mais { $count }.
}
enc-rewrite-edit = Para trocar, edite sua mensagem ou responda à pergunta de novo.
enc-rewrite-reply = Para trocar, responda à pergunta de novo.
enc-back-to-group = A votação é lá no grupo.

enc-suggestions = 👥 Sugestões do time para: <i>{ $question }</i>
enc-suggestion = { $stands ->
    [1] ✅
   *[0] ▫️
} { $number }. { $name }: “{ $text }”
enc-choose-suggestion = Toque na resposta do time: a mesa espera por você. Se o tempo acabar, vale a que tem ✅.
enc-captain-chooses = { $name } escolhe a resposta do time. Por enquanto, vale a que tem ✅.
enc-button-use = Usar a { $number }
enc-you-chose = A resposta do time é a que tem ✅. Dá para trocar enquanto faltar alguém.
enc-captain-chose = { $name } escolheu a que tem ✅, e ainda pode trocar.

enc-marking =
    <r>🔎</r> <b>Alguém acertou?</b>
    <i>{ $question }</i>
    A verdade: <b>{ $truth }</b>
enc-marking-how = Deixe com 🎯 só o que diz o mesmo que a verdade: toque no número para marcar ou desmarcar. 🚫 veta uma resposta ofensiva. Depois, confirme.
enc-marking-unsure = 🤔 = fiquei na dúvida; só conta se você marcar.
enc-marking-reword = Quer a verdade com outras palavras na votação? Responda a esta mensagem com elas.
enc-button-confirm = ✅ Confirmar

enc-ballot =
    🗳 <b>Qual é a verdadeira?</b>
    <i>{ $question }</i>
enc-one-close = 🎯 { $name } acertou em cheio e não vota nesta.
enc-struck = 🚫 Quem lidera vetou { $count ->
    [one] uma resposta
   *[other] { $count } respostas
}.
enc-vote = { $count ->
    [one] Toque numa letra:
   *[other] Toquem numa letra:
} { $people }
enc-others-vote = Desta vez você só assiste. Falta votar: { $people }
enc-vote-turn = Vez de votar: { $people }

enc-more-bluffs = 👀 E tem mais…
enc-truth-next = 🥁 E a verdade é…
enc-reveal = 🥁 <b>Hora da verdade!</b>
enc-revealed-question = <i>{ $question }</i>
enc-cancelled =
    🤓 <b>Essa estava fácil!</b> Com { $count } acertos em cheio, não tem votação.
    <i>{ $question }</i>
enc-bluff = ❌ <b>{ $letter }</b> · “{ $text }”
enc-by = Quem blefou: <b>{ $names }</b>
enc-by-leader = Isca de quem liderava: <b>{ $name }</b>
enc-by-house = Blefe da casa
enc-idea-of = { $team } (ideia de { $name })
enc-by-leaver = Blefe de quem já saiu
enc-borrowed = 🤥 eu menti por { $names }
enc-fooled = enganou { $names }
enc-fooled-nobody = ninguém caiu
enc-voted-own = { $names } { $count ->
    [one] votou
   *[other] votaram
} no próprio blefe 😏
enc-truth-lettered = ✅ <b>{ $letter } · { $text }</b>
enc-truth = ✅ <b>{ $text }</b>
enc-full-answer = 📚 { $text }
enc-found = 👏 { $names } { $count ->
    [one] achou
   *[other] acharam
} a verdade (+2)
enc-leader-scores = 😈 Ninguém achou a verdade: { $name }, que liderava, leva +3
enc-leader-scores-anyway = 😈 Mas os votos foram todos para os blefes: { $name }, que liderava, leva +3
enc-nobody-found = 🙈 Ninguém achou a verdade
enc-close = 🎯 { $name } acertou em cheio (+3): “{ $text }”
enc-quip = 🦉 <i>{ $line }</i>
enc-like-how = Riu de alguma? Dê o seu 😂.
enc-like-onlookers = A plateia também pode.
enc-funniest = 😂 A mais engraçada da rodada passada: “{ $text }”, de { $name } ({ $count ->
    [one] uma risada
   *[other] { $count } risadas
})
enc-race = 🏁 <b>Corrida até a casa { $length }</b>

enc-reading = O jogo segue quando todos tocarem em Próxima.
enc-reading-claim = Escreveu a verdade e eu não percebi? Reclame! O jogo segue quando todos tocarem em Próxima.
enc-button-next = ⏭ Próxima
enc-button-claim = 🙋 Eu acertei!
enc-claim =
    ⚖️ <b>{ $name } diz que acertou!</b>
    Escreveu: “{ $text }”
    A verdade: “{ $truth }”
enc-claim-jury = Vale? A maioria decide: { $people }
enc-claim-upheld = ⚖️ Valeu! { $name } fica com 3 pontos na rodada e vai para a casa { $position }.
enc-claim-denied = ⚖️ Não colou: { $name } segue na casa { $position }.

say-too-few-for-bluffing = Este jogo precisa de { $least } perguntas que funcionem sem alternativas e com resposta de até 140 caracteres. O baralho tem { $size }.
say-picked = Boa escolha!
say-vote-noted = Voto anotado!
say-talked-enough = Já repassei { $most } mensagens suas nesta rodada. Agora é decidir!
say-team-answer-chosen = Essa é a resposta do time.
say-marked-close = Marcada como acerto.
say-marked-struck = Resposta vetada.
say-unmarked = Marca retirada.
say-voted = Você votou na { $letter }. Dá para trocar enquanto faltar alguém.
say-voted-open = Você votou na { $letter }.
say-voted-own = Você votou na { $letter }, que é a sua. Despista, mas não dá ponto!
say-ready = Seguimos assim que todos tocarem.
say-claimed = Reclamação anotada! Já já ela é decidida.
say-leader-only = Isso é com quem lidera a rodada.
say-captain-only = Nesta rodada, quem escolhe pelo time é outra pessoa.
say-leader-does-not-write = Você lidera esta rodada: quem escreve são os outros.
say-leader-does-not-vote = Quem lidera não vota. Só torça!
say-close-does-not-vote = Você acertou em cheio e já levou 3 pontos: não vota nesta.
say-vote-is-cast = No voto aberto não dá para trocar.
say-decoy-is-true = Essa ficou parecida demais com a verdade. Mande uma falsa!
say-nothing-to-claim = Só reclama quem escreveu uma resposta nesta rodada.
say-claim-adds-nothing = Você já fez 3 pontos ou mais nesta rodada.
say-own-claim = Quem decide a sua reclamação são os outros.
say-lie-lent = Deixa comigo! Sua mentira está no privado.
web-say-lie-lent = Deixa comigo!
say-written-already = Sua resposta já está anotada. Para trocar, escreva outra.
say-no-lies-left = Já menti { $most } vezes por você nesta partida. Agora é com a sua cara de pau!
say-no-house-bluffs = Para esta pergunta eu não tenho mentira pronta. Invente a sua!
say-liked = 😂 para a { $letter }! { $count ->
    [one] Você puxou a risada.
   *[other] Já são { $count }.
}
say-liked-already = Seu 😂 desta rodada já foi para a { $letter }.
say-own-like = Rir da própria piada não vale!
say-likes-closed = Essa piada já passou. Guarde a risada para a próxima.

web-lie = { $count ->
    [0] 🤥 Usar a mentira emprestada
    [one] 🤥 Mente por mim (resta uma)
   *[other] 🤥 Mente por mim (restam { $count })
}
web-like = Rir da { $letter }
