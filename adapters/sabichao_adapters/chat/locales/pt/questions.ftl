### Looking after a deck: its questions one by one, and copies for colleagues.

decks-button-questions = 📝 Ver e corrigir
decks-button-search = 🔎 Procurar
decks-button-earlier = ⬅️ Anteriores
decks-button-later = ➡️ Próximas
decks-button-all = ↩️ Todas
decks-button-to-list = ↩️ Perguntas
decks-button-fields = ➕ Outros campos
decks-button-drop = 🗑 Apagar pergunta
decks-button-share = 🔗 Dar uma cópia
decks-button-unshare = 🚫 Desativar link
decks-button-take = 📥 Quero a cópia

questions-line = <b>{ $number }.</b> { $text } → <i>{ $answer }</i>
questions-page = Página { $page } de { $pages }.
questions-tap = Escolha uma para ver, corrigir ou apagar.
questions-search = 🔎 O que procuro em <b>{ $name }</b>? Mande uma ou mais palavras, ou o número da pergunta.
questions-found = { $count ->
    [0] 🔎 Não achei nada com “{ $typed }”.
    [one] 🔎 Achei 1 com “{ $typed }”.
   *[other] 🔎 Achei { $count } com “{ $typed }”.
}
questions-found-many = Mostro só as { $most } primeiras: tente com mais palavras.
questions-title = 🗂 <b>{ $name }</b> · pergunta { $number } de { $size }
questions-has-picture = 🖼 Com imagem
questions-field = <b>{ $field }:</b> { $text }
questions-field-question = Pergunta
questions-field-answer = Resposta
questions-field-wrong = Erradas
questions-field-accept = Também aceita
questions-field-explanation = Explicação
questions-field-subject = Assunto
questions-field-also_right = Outras certas
questions-field-key = Trecho-chave
questions-field-bluffs = Blefes
questions-field-seconds = Segundos
questions-field-difficulty = Dificuldade

questions-ask-question = ✏️ Mande o novo texto da pergunta { $number }.
questions-ask-answer = ✏️ Qual é a resposta certa da { $number }?
questions-ask-wrong = ✏️ Mande as alternativas erradas da { $number }.
questions-ask-accept = ✏️ Que outros jeitos de responder valem na { $number }?
questions-ask-explanation = ✏️ Mande a explicação da { $number }. Ela aparece junto com a resposta.
questions-ask-subject = ✏️ Qual é o assunto da { $number }?
questions-ask-also_right = ✏️ Que outras alternativas da { $number } também estão certas?
questions-ask-key = ✏️ Mande o trecho-chave da { $number }: a verdade, curtinha, que vai à votação na Enciclopédia.
questions-ask-bluffs = ✏️ Mande os blefes da { $number }: mentiras com cara de verdade, para a Enciclopédia.
questions-ask-seconds = ✏️ Quantos segundos para responder à { $number }? De 5 a 600.
questions-ask-difficulty = ✏️ A { $number } é fácil, média ou difícil?
questions-ask-list = Mande a lista inteira, uma por linha.
questions-ask-swap = Se for uma das erradas, eu troco as duas de lugar.
questions-ask-empty = Para deixar em branco, mande só um traço: -
questions-where = 🤔 “{ $text }” é para o jogo ou para o seu baralho?
questions-button-for-match = 🎲 Para o jogo
questions-button-for-deck = 🗂 Para o baralho
questions-late = ⏳ Passou um tempo, então não mexi no baralho. Ainda quer? Toque no botão e mande outra vez.
questions-changed = ⚠️ Esta pergunta mudou desde aquela mensagem, então não mexi. Agora ela está assim:
questions-mended = ✅ Corrigida! Vale a partir da próxima partida.
questions-same = Já estava assim, então não mudei nada.
questions-before = <i>Antes era:</i>
questions-not-done = ⚠️ Ficou tudo como estava.
questions-failed = Deu errado aqui do meu lado. Tente de novo, por favor.
questions-delete =
    🗑 Apagar a pergunta { $number }? Não tem volta.
    { $text }
questions-deleting = ⏳ Apagando…
questions-deleted = 🗑 Apaguei a pergunta { $number }. <b>{ $name }</b> agora tem { $size }.

copies-link = 🔗 Quem abrir o link ganha uma cópia de <b>{ $name }</b> ({ decks-count }):
copies-code = Ou me mande no privado: /entrar { $code }
copies-warning = A cópia leva as respostas: mande só para colegas, nunca para a turma. Os seus resultados não vão junto.
copies-withdrawn = 🚫 O link não vale mais. Quem já pegou a cópia fica com ela.
copies-offer = 🎁 { $owner } oferece uma cópia de <b>{ $name }</b> ({ decks-count }). Ela fica sendo sua, para jogar e mudar à vontade.
copies-taken = ✅ <b>{ $name }</b> agora é seu, com { decks-count }!
copies-taken-before = Você já pegou esta cópia: é o baralho <b>{ $name }</b>.

say-question-gone = Essa pergunta foi apagada, ou o baralho foi trocado.
say-question-changed = Essa pergunta mudou nesse meio-tempo, então não mexi. Abra-a de novo.
say-question-last = É a única pergunta do baralho. Se quiser, apague o baralho inteiro.
say-deck-changed = O baralho mudou nesse meio-tempo, então não mexi. Tente de novo.
say-search-empty = Faltou dizer o que procurar.
say-text-too-late = O jogo já seguiu em frente, então não usei esse texto. O baralho ficou como estava.
say-copy-link-gone = Esse link de cópia foi desativado, ou veio pela metade. Peça outro a quem o mandou.

## On the pages

web-questions-search = Palavras ou número
web-questions-pages = Páginas
web-questions-number = Pergunta { $number } de { $size }
web-questions-save = Salvar
web-questions-one-a-line = Uma por linha.
web-questions-seconds = De 5 a 600. Em branco, vale o tempo da partida.
web-questions-difficulty = 1 é fácil, 2 é média e 3 é difícil.
web-questions-delete = Apagar esta pergunta? Não tem volta. As partidas em andamento seguem com ela.
web-questions-deleted = Pergunta apagada.
web-questions-typed = Você tinha escrito:
web-copies-make = Criar link
web-copies-how = Quem abrir o link ganha a própria cópia deste baralho. Você pode desativar o link quando quiser.
web-questions-all = Ver todas
web-copies-offer = Você ganhou uma cópia de { $name } ({ decks-count }). Ela fica sendo sua, neste navegador, para jogar e mudar à vontade.
web-copies-taken = A cópia agora é sua! Ela fica junto com os seus baralhos.
browser-copy-title = Um baralho para você
browser-copy-button = Quero a cópia
