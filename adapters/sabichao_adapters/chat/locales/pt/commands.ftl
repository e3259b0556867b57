### Commands and their replies. "command-" lines are the menu.

language = Português
to-person = { $name }: { $text }
table-by-code = Mesa por código · { $game }

command-novo = Abre uma partida
command-entrar = Entra na partida
command-comecar = Dá a largada
command-r = Responde à pergunta: /r sua resposta
command-passo = Passa a vez, ou pede uma mentira emprestada
command-placar = Mostra o placar
command-regras = Explica o jogo
command-pausar = Pausa a partida
command-continuar = Retoma a partida, ou repete a pergunta
command-anular = Anula a pergunta, ou a que já passou: /anular anterior
command-sair = Sai da partida
command-remover = Tira alguém da partida
command-encerrar = Encerra a partida para todos
command-convidar = Dá o link para chamar gente de fora
command-ranking = Quem mais vence, e a sua ficha
command-avisa = Avisa no privado quando abrir partida
command-baralhos = Joga com as suas próprias perguntas
command-config = Idioma e preferências · Language
command-apagar = Apaga os seus dados
command-ajuda = Lista os comandos

welcome =
    Oi! Eu sou o <b>Sabichão</b> 🦉 Comando jogos de blefe e de conhecimentos gerais.
    Me ponha num grupo, que o jogo é por lá. Ou abra uma mesa aqui mesmo, para jogar com robôs ou chamar a turma por link.
welcome-by-code =
    Oi! Eu sou o <b>Sabichão</b> 🦉 Comando jogos de blefe e de conhecimentos gerais.
    Abra uma mesa e eu dou um link para você colar no grupo da família. Já tem um código? Mande /entrar e o código.
welcome-group =
    Oi, pessoal! Eu sou o <b>Sabichão</b> 🦉 Comando jogos de blefe e de conhecimentos gerais. Ninguém precisa ler regra: é só tocar em <b>Nova partida</b>.
    Outro dia, me chamem com { $command }
profile =
    🦉 Eu comando jogos de mesa no seu grupo.
    🎭 Enciclopédia: invente um blefe e descubra a verdade.
    🧠 Master e Relâmpago: conhecimentos gerais.
    📅 Diário: 7 perguntas novas todo dia.
    Ninguém precisa ler regra. Toque em Iniciar!
profile-short = Jogos de blefe e de conhecimentos gerais para o grupo da família. Ninguém precisa ler regra.
help = 🦉 <b>O que eu sei fazer</b>
help-options = O /novo também aceita o jogo e as opções: /novo enciclopedia casas=10 ritmo=rapido
help-contact = Para falar com quem cuida de mim: { $contact }
choose-game = 🎲 <b>O que vamos jogar?</b>
game-line = <b>{ $game }</b>: { $pitch }
game-size = 👥 { $least } a { $most } · ⏱ { $shortest ->
    [0] uns { $longest } min
   *[other] { $shortest } a { $longest } min
}
game-recommended = Primeira vez? Comece por este.
menu-alone = Só você por aqui? Experimente com robôs, ou escolha um jogo e chame a turma por link.
menu-which-way = 🧠 <b>{ $family }: de que jeito?</b>
menu-button-robots = 🤖 Jogar com robôs
menu-button-back = ↩️ Outros jogos
rules = 📜 <b>{ $game }</b>
rules-of-which = 📜 As regras de qual jogo?
tutorial = 🦉 <b>{ $game }</b> em três linhas:
seated-go-back = ✅ Você está na mesa! Volte para o grupo <b>{ $title }</b>: eu chamo aqui quando precisar de você.
offer-seat = Quer jogar <b>{ $game }</b>? Dá tempo: você entra na próxima rodada.
invitation = 📨 Para chamar mais gente, compartilhe:
invitation-link = { $platform }: { $link }
invitation-code = Ou mande no privado do Sabichão: /entrar { $code }
lobby-opened = 🔔 Abriu partida de <b>{ $game }</b> em <b>{ $title }</b>!
which-match = Em qual partida?
ask-which-match = Mais de uma partida espera resposta sua. Para qual vai “{ $text }”?
ask-small-talk = “{ $text }” é a sua resposta? Se era só conversa, tudo bem: mande o blefe quando estiver pronto.
ask-talked = 💬 Repassei ao time: “{ $text }”
ask-replace = Sua resposta já está anotada. Quer trocar por “{ $text }”? Se não, é só ignorar.
menu = ⚙️ O que a mesa precisa?
remove-whom = Quem sai da partida?
button-new = 🎲 Nova partida
button-rules = 📜 Regras
button-play = 🙋 Quero jogar
button-open-private = 💬 Abrir o privado
button-use-replace = 🔄 Trocar
button-use-small-talk = 🎭 É meu blefe
button-use-talked = 🎭 Usar como resposta
button-add-to-group = ➕ Me ponha num grupo
button-back-to-group = ↩️ Voltar ao grupo
button-board = 📊 Placar
button-pause = ⏸ Pausar
button-void = 🗑 Anular pergunta
button-void-previous = 🗑 Anular a anterior
button-show = 🔁 Repetir a mensagem
button-end = 🏁 Encerrar
button-remove = 👋 Tirar alguém

config = ⚙️ <b>Preferências</b> · toque para trocar. Valem a partir da próxima partida.
config-game = Jogo do /novo: { $game }
config-ask = perguntar
config-option = ↳ { $label }
config-anyone = Quem abre partida: todos
config-admins = Quem abre partida: admins

ranking-month = 📅 <b>Este mês</b>
ranking-ever = 🏛 <b>Desde sempre</b>
ranking-row = { $place }. { $name }: { $wins ->
    [1] 1 vitória
   *[other] { $wins } vitórias
} em { $matches ->
    [one] 1 partida
   *[other] { $matches } partidas
}
ranking-empty = Ainda não há ranking por aqui. Valem as partidas que vão até o fim, com duas pessoas ou mais e o baralho da casa. /novo
record = 🪪 <b>{ $name }</b>: { $wins ->
    [0] nenhuma vitória
    [one] 1 vitória
   *[other] { $wins } vitórias
} em { $matches ->
    [one] 1 partida
   *[other] { $matches } partidas
}
record-fooled = Enganou a mesa { $count ->
    [one] 1 vez
   *[other] { $count } vezes
}
record-bluff = Melhor blefe: “{ $text }” (enganou { $count })
record-subject = Assunto forte: { $subject } ({ $count ->
    [one] 1 acerto
   *[other] { $count } acertos
})

erase = { $name }, isso apaga seu nome, suas respostas, seus baralhos e sua ficha no ranking, e tira você das partidas em andamento. Não tem volta.
button-erase = 🗑 Sim, apagar meus dados
erased = Pronto, apaguei tudo. As mensagens que já estão nas conversas continuam lá.

say-failed = Ih, algo deu errado aqui do meu lado. Tente de novo.
say-slow-down = Calma! Espere um pouco antes de pedir de novo.
say-no-match = Não tem partida aberta por aqui. Para abrir uma: /novo
say-lobby-open = Já tem uma mesa aberta aqui. É só entrar nela!
say-match-running = Já tem partida aqui. Para ver onde ela está: /continuar. Para acabar com ela: /encerrar
say-bot-full = Casa cheia! Para não atrasar quem já está jogando, não abro outra partida agora. Tente de novo em alguns minutos.
say-day-spent = Minhas mensagens de hoje acabaram. Quem já está jogando termina a partida; as novas ficam para amanhã.
offer-browser = No navegador dá para jogar agora mesmo: { $link }
say-too-many-tables = Você já está em { $most } partidas. Saia de alguma com /sair.
say-admins-open = Neste grupo, só admins abrem partida.
say-not-allowed-to-open = Aqui só abre partida quem está na lista. Jogar, todo mundo pode! Para entrar nela, mande isto a quem cuida do bot: { $address }
say-not-allowed-to-upload = Aqui só envia baralho quem está na lista. Para entrar nela, mande isto a quem cuida do bot: { $address }
say-admins-configure = Só admins do grupo mexem nas preferências.
say-option-form = Não entendi “{ $typed }”. Escreva as opções como nome=valor, por exemplo ritmo=rapido.
say-meet-in-private = Falta um passo: abra o meu privado e toque em Iniciar, para eu poder falar com você.
say-will-notify = Combinado! Aviso no privado quando abrir a próxima partida.
say-group-only = Esse comando é para usar no grupo.
say-rematch-gone = Essa revanche já não vale. Para abrir outra partida: /novo
say-needs-code = Para entrar nessa mesa, peça o link ou o código a quem está nela.
say-code-missing = Mande /entrar e o código da mesa, ou abra a sua com /novo.
say-code-in-private = Código de mesa é no meu privado. Aqui no grupo basta /entrar.
say-code-unknown = Não achei mesa com esse código. Confira as letras, ou peça um link novo.
say-code-between-matches = A partida dessa mesa acabou. Quando alguém pedir revanche, o código volta a valer.
say-too-many-codes = Muitos códigos errados. Tente de novo em { $minutes } min.
say-answer-missing = Escreva a resposta depois do comando, assim: /r Nilo
say-choice-unknown = Não entendi. Toque numa opção, ou mande só a letra ou o número dela.
say-nothing-to-write = Agora não estou esperando nenhum texto seu. Eu chamo quando for a hora!
say-tap-instead = Agora não é de escrever: toque num dos botões da última mensagem do jogo. Na votação, vale mandar só a letra.
say-draft-gone = Esse texto já foi usado, ou chegou outro depois. Mande de novo.
say-text-only = Só entendo texto: nada de figurinha, foto ou áudio. Escreva para mim!
say-voice-note = 🎤 Não consigo ouvir áudio. Prefere falar? Toque no microfone do <b>teclado</b> do celular: ele escreve o que você diz, e é só enviar.
say-command-unknown = Não conheço esse comando. Veja a lista em /ajuda.
say-button-unknown = Esse botão não vale mais.
say-erase-not-yours = Esse botão é de outra pessoa. Para apagar os seus dados: /apagar
say-erase-expired = Esse pedido expirou. Mande /apagar de novo.

## The terminal

terminal-no-token =
    Sem token, o jogo é aqui mesmo, contra robôs.
    Para jogar no Telegram: mande /newbot ao @BotFather e ponha SABICHAO_TELEGRAM_TOKEN=… num arquivo .env.
terminal-you = Humano
terminal-hint = Digite a resposta, ou o número ou a letra de uma opção. Comandos: /placar, /regras, /seguir, /pausar, /sair
