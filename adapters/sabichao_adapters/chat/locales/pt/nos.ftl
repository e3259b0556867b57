### Sobre nós

game-nos = Sobre nós
game-nos-pitch = As perguntas são sobre vocês: uma pessoa conta a verdade, e as outras inventam.
game-nos-goal = Quem conhece melhor quem? Vence quem chegar primeiro à casa { $casas }.
game-nos-tutorial =
    1. Cada pergunta é sobre alguém da mesa. Essa pessoa me escreve a verdade; as outras, um blefe com a cara dela.
    2. Depois, vocês votam na resposta que parece a verdadeira.
    3. Achar a verdade vale 2 pontos, cada pessoa enganada vale 1, e escrever a verdade vale 3.
game-nos-rules =
    1. A pergunta é sobre quem lidera a rodada, que vê antes e pode trocar uma vez.
    2. Quem lidera me manda a verdade no privado. Os outros mandam um blefe, ou a resposta certa, se souberem.
    3. Eu misturo tudo, e todos votam, menos quem lidera.

    <b>Pontos</b>
    +1 por voto que o seu blefe ganhar
    +2 por votar na verdade
    +3 por escrever a verdade (se dois escreverem, a rodada acaba ali)
    +3 para quem lidera, se ninguém achar a verdade

    Cada ponto é uma casa, e vence quem chegar primeiro ao fim. É para 3 ou mais, e não conta para o ranking.
web-how-nos =
    1. Cada pergunta é sobre alguém da mesa. Essa pessoa escreve a verdade; as outras, um blefe com a cara dela.
    2. Depois, vocês votam na resposta que parece a verdadeira.
    3. Achar a verdade vale 2 pontos, cada pessoa enganada vale 1, e escrever a verdade vale 3.

nos-picking = 🃏 <b>Rodada { $round }</b>: agora o assunto é { $name }, que está espiando a pergunta no privado.
nos-about-you =
    🃏 <b>Esta rodada é sobre você!</b>
    <b>{ $question }</b>
nos-keep-or-swap = Pode ser essa? Toque num botão; a resposta eu peço em seguida. Dá para trocar uma vez, e ninguém fica sabendo.
nos-button-keep = 👍 Pode ser
nos-button-swap = 🔄 Trocar
nos-round = <r>📖</r> Rodada { $round } · sobre { $name }
nos-writing = { $name } me conta a verdade no privado. Os outros, mandem um bom blefe.
nos-write-truth = É sobre você: escreva a <b>verdade</b>, curtinha e sem “eu” nem “meu”, para não se entregar. Até { $limit } caracteres.
nos-write = Invente uma resposta com a cara de { $name }. Se souber a certa, escreva, que vale 3. Até { $limit } caracteres.
nos-no-truth = 🤐 { $name } preferiu manter o mistério. Sem a verdade não tem votação: vamos à próxima!

web-nos-about = sobre { $name }
web-nos-about-you = Esta rodada é sobre você
web-nos-picking = Agora o assunto é { $name }
web-nos-write-on-phone = No celular: { $name } escreve a verdade, e os outros inventam.

say-swapped = Troquei!
say-only-you-know = Essa só você sabe: escreva a verdade.
say-no-own-decks = Este jogo só funciona com as perguntas dele.
