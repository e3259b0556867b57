### The host's lines at Enciclopédia's reveal. `STOCK`, in the game's quips.py, says how many each situation has.
### A name may be a person's of any gender, a team's or a computer player's, so it takes no article.

## Opens the reveal

quip-opener-1 = Doa a quem doer.
quip-opener-2 = Rufem os tambores. Ou as panelas.
quip-opener-3 = Urnas fechadas. Começa a apuração!
quip-opener-4 = Senta, que lá vem mentira.
quip-opener-5 = Está aberta a CPI do Blefe.
quip-opener-6 = Vamos ao VAR.
quip-opener-7 = Tirem as crianças da sala.
quip-opener-8 = Mentira tem perna curta. Vamos medir.
quip-opener-9 = Chegou o resultado do exame.
quip-opener-10 = Ninguém sai: vai ter acareação.
quip-opener-11 = A casa caiu!
quip-opener-12 = Último capítulo da novela.
quip-opener-13 = Tragam o óleo de peroba.
quip-opener-14 = Hora de lavar a roupa suja.
quip-opener-15 = Parem as máquinas!
quip-opener-16 = Quesito cara de pau: nota…
quip-opener-17 = Passei um café, porque a fofoca é boa.
quip-opener-18 = Quem deve, que trema.
quip-opener-19 = Liguei o detector de mentiras. Queimou.
quip-opener-20 = Olha a verdade passando na sua rua!
quip-opener-21 = Atenção, passageiros: turbulência à frente.
quip-opener-22 = Caiu na malha fina!
quip-opener-23 = Abram alas para a verdade.
quip-opener-24 = Agora é que a porca torce o rabo.

## Two or more wrote the truth

quip-too-easy-1 = Era para mentir, gente. Não sabem nem errar?
quip-too-easy-2 = Vou ter que separar essas carteiras.
quip-too-easy-3 = Vazou o gabarito. Vou abrir sindicância.
quip-too-easy-4 = Tanta honestidade assim estraga o meu negócio.
quip-too-easy-5 = Essa foi mamão com açúcar. A próxima é jiló.
quip-too-easy-6 = Eu aqui de urna montada, e vocês acertando de primeira.
quip-too-easy-7 = Mãos onde eu possa ver. Longe da outra aba.
quip-too-easy-8 = Não deu nem tempo de estourar a pipoca.

## One bluff fooled everyone else

quip-swept-1 = { $name } enganou a mesa inteira. Já pode lançar candidatura.
quip-swept-2 = { $name } vende areia em Copacabana, e ainda parcela em doze vezes.
quip-swept-3 = Caiu todo mundo. { $name }, o Pinóquio ligou pedindo aula particular.
quip-swept-4 = Se { $name } disser bom dia, confiram pela janela.
quip-swept-5 = { $name } passou a rede e não sobrou um lambari.
quip-swept-6 = Unanimidade! Nunca comprem um carro usado de { $name }.
quip-swept-7 = { $name } mentiu tão bem que eu fui conferir o gabarito.
quip-swept-8 = Seria bom repensar tudo o que { $name } já contou para vocês.

## From far behind to the front

quip-comeback-1 = { $name } veio pelo acostamento e passou todo mundo.
quip-comeback-2 = Virada de { $name }! Haja coração!
quip-comeback-3 = { $name } estava só se fingindo de poste.
quip-comeback-4 = Do rebaixamento à liderança: { $name } merece documentário.
quip-comeback-5 = { $name } comeu pelas beiradas e levou o prato junto.
quip-comeback-6 = Alguém anotou a placa de { $name }?
quip-comeback-7 = { $name } voltou do nada, feito vilão de novela.
quip-comeback-8 = Os últimos serão os primeiros, e { $name } levou ao pé da letra.

## A vote for one's own lie

quip-own-vote-1 = { $name } mentiu tão bem que acreditou.
quip-own-vote-2 = { $name } votou no próprio blefe. Autoestima é tudo.
quip-own-vote-3 = { $name } é do tipo que curte a própria foto.
quip-own-vote-4 = { $name } jogou a casca de banana, deu a volta no quarteirão e pisou.
quip-own-vote-5 = Gol contra de { $name }, com direito a comemoração.
quip-own-vote-6 = { $name } comprou a rifa que estava vendendo.
quip-own-vote-7 = { $name } vai dizer que foi estratégia. Finjam que acreditam.
quip-own-vote-8 = { $name } tirou o próprio nome no amigo secreto e ficou com ele.

## A borrowed lie fooled someone

quip-borrowed-1 = Eu minto, { $name } leva o ponto. Igualzinho a trabalho em grupo.
quip-borrowed-2 = { $name } terceirizou a mentira e ainda deu lucro.
quip-borrowed-3 = De nada, { $name }. Depois eu passo o meu Pix.
quip-borrowed-4 = { $name } levou bolo de padaria e disse que fez em casa. E elogiaram!
quip-borrowed-5 = Letra e música minhas. { $name } só dublou.
quip-borrowed-6 = { $name } pegou a mentira emprestada e devolveu com o tanque cheio.

## One wrote the truth

quip-bullseye-1 = { $name } veio para um jogo de mentira e falou a verdade. Que deselegante.
quip-bullseye-2 = { $name } sabia ou chutou? Jamais saberemos.
quip-bullseye-3 = { $name } acertou em cheio. Aproveita e me passa seis dezenas.
quip-bullseye-4 = Calma, { $name }. O Sabichão aqui sou eu.
quip-bullseye-5 = { $name } vai tocar nesse assunto até o Natal.
quip-bullseye-6 = Golaço de { $name }, lá onde a coruja dorme. Acordei com o barulho.
quip-bullseye-7 = { $name } sabe demais. Em novela, isso nunca acaba bem.
quip-bullseye-8 = Estrelinha dourada no caderno de { $name }.

## Two fell for each other's

quip-mutual-1 = { $name } caiu na de { $other }, que caiu na de { $name }. Vocês se merecem.
quip-mutual-2 = { $name } e { $other }: chumbo trocado não dói.
quip-mutual-3 = { $name } e { $other } trocaram mentiras como quem troca figurinha.
quip-mutual-4 = { $name } vendeu um terreno na Lua. { $other } pagou com nota de três.
quip-mutual-5 = { $name } e { $other } já podem lançar a dupla: Lorota & Cascata.
quip-mutual-6 = Que bonita a confiança entre { $name } e { $other }. Pena que sem motivo.

## Sobre nós: nobody found the truth

quip-stranger-1 = Gente, apresento a vocês: { $name }.
quip-stranger-2 = Ninguém acertou. { $name }, esse é mesmo o seu nome?
quip-stranger-3 = { $name } tem mais segredo que receita de vó.
quip-stranger-4 = Tanto tempo de convivência, e vocês não sabiam essa de { $name }.
quip-stranger-5 = { $name }, conta essa história direito, que agora eu quero saber.
quip-stranger-6 = Isso é o que dá ouvir os áudios de { $name } em velocidade 2.
quip-stranger-7 = { $name }: quem é, onde vive, do que se alimenta?
quip-stranger-8 = A mesa deve um café a { $name }, para pôr a conversa em dia.

## Sobre nós: everyone did

quip-open-book-1 = { $name } é um livro aberto. Com letra grande e figuras.
quip-open-book-2 = Todo mundo sabia. { $name }, quantas vezes você já contou essa?
quip-open-book-3 = { $name } pode desistir da carreira na espionagem.
quip-open-book-4 = Todos acertaram. Isso é amor, { $name }. Ou fofoca.
quip-open-book-5 = O fã-clube de { $name } está com a mensalidade em dia.
quip-open-book-6 = Até o porteiro sabia essa de { $name }.
quip-open-book-7 = Viu, { $name }? Eles prestam atenção, só não parece.
quip-open-book-8 = A biografia de { $name } vai sair sem nenhuma surpresa.

## Everyone found the truth

quip-all-found-1 = Ninguém caiu em nada. Vocês mentem mal, e digo isso com carinho.
quip-all-found-2 = Todo mundo acertou. Os blefes vão para a recuperação.
quip-all-found-3 = Nesta mesa o golpe do Pix não se cria.
quip-all-found-4 = A verdade estava de melancia no pescoço.
quip-all-found-5 = Já vi nota de três reais mais convincente.
quip-all-found-6 = Verdade eleita no primeiro turno.
quip-all-found-7 = As mães de vocês estão orgulhosas: ninguém aqui sabe mentir.
quip-all-found-8 = Que faro! Vocês acham até a tampa certa do pote.

## Nobody did

quip-nobody-found-1 = A verdade passou, buzinou, e ninguém olhou.
quip-nobody-found-2 = Se fosse cobra, tinha picado a mesa toda.
quip-nobody-found-3 = É assim que nasce corrente em grupo de família.
quip-nobody-found-4 = A verdade teve menos votos que candidato a síndico.
quip-nobody-found-5 = Errar é humano. Em grupo, é confraternização.
quip-nobody-found-6 = A verdade sobrou no prato, que nem uva-passa.
quip-nobody-found-7 = Vocês erraram com uma confiança que dá gosto.
quip-nobody-found-8 = Tenho um terreno na Lua que é a cara de vocês.
quip-nobody-found-9 = Mais perdidos que azeitona em pastel de vento.
quip-nobody-found-10 = Se a sua mãe for lá e achar a verdade, hein?

## Someone fell for a house bluff

quip-house-1 = { $name } caiu na minha. Vou pôr no currículo.
quip-house-2 = { $name }, nunca confie numa coruja.
quip-house-3 = Eu nem estou jogando, e { $name } caiu na minha.
quip-house-4 = A casa agradece a preferência, { $name }. Volte sempre.
quip-house-5 = { $name } acreditou em mim. Quase fiquei com remorso.
quip-house-6 = { $name }, não acredite em tudo o que lê na internet. Eu moro lá.

## Close to the end

quip-match-point-1 = { $name } já está ensaiando o discurso. Alguém faça alguma coisa!
quip-match-point-2 = { $name } está na cara do gol.
quip-match-point-3 = { $name } já pôs o guaraná para gelar.
quip-match-point-4 = Falta pouco para { $name } ganhar e nunca mais falar de outra coisa.
quip-match-point-5 = { $name } está chegando. E não é o “tô chegando” de quem nem saiu do banho.
quip-match-point-6 = Se alguém tem uma mandinga contra { $name }, a hora é agora.

## Someone else is ahead

quip-new-leader-1 = { $name } passou na frente sem dar seta.
quip-new-leader-2 = { $name } mal chegou e já sentou na janelinha.
quip-new-leader-3 = Sob nova direção: { $name }.
quip-new-leader-4 = { $name } na ponta. Tirem print, que pode durar pouco.
quip-new-leader-5 = { $name } assumiu a liderança e o controle remoto.
quip-new-leader-6 = Foi à feira, perdeu a cadeira: quem manda agora é { $name }.
quip-new-leader-7 = { $name } está na frente. Sempre acreditei, desde agora há pouco.
quip-new-leader-8 = { $name } furou a fila dizendo que era só uma perguntinha.

## Any round

quip-plain-1 = Nenhuma amizade foi ferida nesta rodada. Acho.
quip-plain-2 = E pensar que vocês pareciam gente tão honesta.
quip-plain-3 = Guardem essa para puxar assunto no elevador.
quip-plain-4 = Já ouvi pescador mais comedido.
quip-plain-5 = O importante é competir, diz quem está perdendo.
quip-plain-6 = Reclamações, só com firma reconhecida e em três vias.
quip-plain-7 = Se cara de pau desse cupim, eu já tinha chamado a dedetização.
quip-plain-8 = Segue o jogo, que o juiz não viu nada.
quip-plain-9 = Estou anotando tudo. Não sei para quê, mas estou.
quip-plain-10 = Com essa criatividade, imagino as desculpas para chegar tarde.
quip-plain-11 = Quem errou lava a louça.
quip-plain-12 = Entre mortos e feridos, enganaram-se alguns.
quip-plain-13 = Eu sabia desde o começo. Tudo bem que eu tinha o gabarito.
quip-plain-14 = Vai ser animado o próximo almoço de domingo.
quip-plain-15 = Isso não cai no Enem, podem respirar.
quip-plain-16 = Mentir é feio. Continuem.
