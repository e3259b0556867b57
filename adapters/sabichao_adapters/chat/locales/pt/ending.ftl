## Old messages

closed = 🔒 <i>Encerrado</i>

## A sentence for each way of winning. Add one under the next number. None names or teases a loser: a class reads them too.

won-plain-1 = Temos um sabichão entre nós.
won-plain-2 = Pode pedir música no almoço de domingo.
won-plain-3 = Hoje a louça fica com os outros.
won-plain-4 = Já pode pôr no currículo.
won-plain-5 = Essa história vai render até o Natal.
won-plain-6 = Quem sabe, sabe!
won-plain-7 = Autógrafos só depois da revanche.
won-plain-8 = O último pedaço de bolo já tem destino.
won-close-1 = Foi por um triz. Haja coração!
won-close-2 = No sufoco, que é mais gostoso.
won-close-3 = Por um fio de cabelo. Chamem o VAR!
won-close-4 = Aos 45 do segundo tempo.
won-close-5 = Passou raspando, mas vale a mesma taça.
won-close-6 = Decidido no detalhe. Isso pede revanche.
won-rout-1 = Foi de lavada!
won-rout-2 = Ganhou com um pé nas costas.
won-rout-3 = Deu tempo até de passar um cafezinho.
won-rout-4 = Isso não foi partida, foi desfile.
won-rout-5 = Alguém anotou a placa?
won-rout-6 = Goleada com direito a volta olímpica.
won-comeback-1 = E foi de virada, que vale em dobro!
won-comeback-2 = Quem ri por último ri melhor.
won-comeback-3 = Comeu pelas beiradas e levou o prato todo.
won-comeback-4 = Levantou, sacudiu a poeira e virou o jogo.
won-comeback-5 = Reviravolta de último capítulo de novela.
won-comeback-6 = Estava só fazendo suspense.
won-wire-to-wire-1 = De ponta a ponta, sem olhar o retrovisor.
won-wire-to-wire-2 = Pegou a liderança e não devolveu mais.
won-wire-to-wire-3 = Sentou na janelinha e foi até o ponto final.
won-wire-to-wire-4 = No topo do começo ao fim. Deve ser bonita a vista.
won-wire-to-wire-5 = Não largou o osso nem por uma rodada.
won-tie-1 = A taça fica uma semana em cada casa.
won-tie-2 = Aperta que cabe todo mundo no pódio.
won-tie-3 = Nem o VAR separa. Só a revanche.
won-tie-4 = Acabou em pizza, e em fatias iguais.
won-tie-5 = Par ou ímpar não vale: joguem outra.
won-robot-1 = As máquinas levaram essa. Alguém viu a tomada?
won-robot-2 = Dizem que estudou a noite toda, na tomada.
won-robot-3 = A humanidade exige revanche.
won-robot-4 = Ganhou, mas nunca vai saber o gosto de um pão de queijo.
won-robot-5 = Tudo bem: o churrasco da vitória fica para os humanos.
won-alone-1 = Treino é treino. Agora chame a turma!
won-alone-2 = Primeiro lugar sem discussão. Literalmente.
won-alone-3 = A concorrência nem apareceu. Deve ter sido medo.

funniest-answer = 😂 A mais engraçada: “{ $text }” ({ $name } arrancou { $count } risadas)

## Titles

title-liar = 🤥 Cara de pau
title-liar-for = enganou { $count } vezes
title-funniest = 😂 Alma da festa
title-funniest-for = arrancou { $count } risadas
title-gullible = 🎣 Acredita em tudo
title-gullible-for = caiu em { $count } blefes
title-nemesis = 😈 Pedra no sapato
title-nemesis-for = enganou { $rival } { $count } vezes
title-detective = 🔎 Faro fino
title-detective-for = achou a verdade { $count } vezes
title-fastest = ⚡ Dedo ligeiro
title-fastest-for = acertou primeiro { $count } vezes
title-streak = 🔥 No embalo
title-streak-for = acertou { $count } seguidas
title-lone = 🦄 Só eu sabia
title-lone-for = acertou { $count } que ninguém mais acertou
title-sharp = 🎯 Mira certeira
title-sharp-for = acertou { $count } de { $total }
title-rebound = 🏀 Pega o rebote
title-rebound-for = aproveitou { $count } perguntas que sobraram
title-expert = 🎓 Autoridade no assunto
title-expert-for = { $count } acertos em { $subject }
title-each = cada qual { $reason }
title-line = { $title }: <b>{ $names }</b> ({ $reason })

## The card

card-won = { $count ->
    [one] Quem levou
   *[other] Empate no topo
}
card-many = { $count } no primeiro lugar
card-game = { $game } · { $rounds ->
    [one] 1 rodada
   *[other] { $rounds } rodadas
}
card-more = e mais { $count } na mesa
card-nameless = Craque { $number }
card-bluff = Melhor blefe
card-bluff-by = { $name } enganou { $count }
card-funniest = A mais engraçada
card-funniest-by = { $name } arrancou { $count } risadas
card-invite = Duvido você ganhar da gente. Vem jogar!
find-the-bot = 🦉 Jogue também: { $link }

## In the ranking

ranking-titles = 🎖 <b>Títulos da casa</b>
ranking-title = { $title }: { $names } ({ $times }×)
record-titles = Títulos: { $titles }
record-title = { $title } ({ $times }×)
