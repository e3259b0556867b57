## Places

row = linha { $row }
entry = item { $row }

## Parts of other messages

field =
    { $field ->
        [question] a pergunta
        [answer] a resposta
        [accept] uma resposta aceita
        [wrong] uma alternativa errada
        [key] o trecho-chave
        [bluffs] um blefe
        [subject] o assunto
        [explanation] a explicação
        [seconds] o tempo
        [difficulty] a dificuldade
       *[card] o número da carta
    }
list =
    { $field ->
        [accept] respostas aceitas
        [wrong] alternativas erradas
       *[bluffs] blefes
    }
way =
    { $way ->
        [longest] mais longa
        [shortest] mais curta
       *[technical] com a palavra mais comprida
    }

## Files that cannot be read

file-too-big = o arquivo tem mais de { $limit } MB. Tire as imagens ou divida-o.
unpacked-too-big = o arquivo, descompactado, passa de { $limit } MB. Copie só as perguntas para um novo.
too-many-questions = um baralho tem no máximo { $limit } perguntas. Divida o arquivo.
too-many-values = o arquivo tem mais de { $limit } células ou valores. Deixe só as perguntas.
too-many-columns = há mais de { $limit } colunas. Deixe só as das perguntas.
too-many-sheets = a planilha tem mais de { $limit } abas.
too-deep = há listas ou elementos aninhados em mais de { $limit } níveis.
too-many-aliases = o arquivo tem mais de { $limit } aliases de YAML.
bad-alias = o alias *{ $text } precisa apontar para um texto ou lista de textos anterior. Se for uma resposta, ponha entre aspas.
empty-file = o arquivo está vazio.
unsupported = este arquivo é { $kind }, que eu não leio. Salve as perguntas como XLSX, DOCX ou TXT.
old-office = este arquivo do Office tem senha, está corrompido ou é um .doc antigo. Salve como DOCX ou XLSX, sem senha.
not-a-deck = isto não é planilha nem texto. Mande XLSX, CSV, DOCX ou TXT.
damaged = o arquivo está corrompido. Abra, salve como XLSX ou DOCX e mande de novo.
syntax = isto não é { $kind } válido ({ $cause }).
opentdb-failed = esta resposta do Open Trivia DB não tem perguntas (código { $text }).
no-questions = não achei perguntas. Use duas colunas, “Pergunta” e “Resposta”, ou linhas assim: pergunta | resposta
no-answer-column = nenhuma coluna diz qual é a resposta certa. Chame uma delas de “Resposta”.
no-question-column = nenhuma coluna diz qual é a pergunta. Chame uma delas de “Pergunta”.
unclear-order = as alternativas vêm antes da pergunta, então não sei qual é a A. Ponha um cabeçalho: A, B, C…
two-columns = as colunas { $first } e { $second } se chamam “{ $text }” e são diferentes. Renomeie ou apague uma.
unclear-base = não sei se as alternativas são contadas a partir de 0 ou de 1. Indique a certa pela letra ou pelo texto.
outside-path = o arquivo compactado aponta para fora de si (“{ $text }”). Abra, salve de novo e me mande.
xml-entities = este XML declara entidades, que eu não leio. Exporte de novo, sem mexer no arquivo.
prose = isto parece um texto corrido ou uma lista, e não perguntas com respostas. Funciona assim, uma por linha: Qual é a capital do Acre? | Rio Branco
chat = isto parece uma conversa exportada, e não perguntas com respostas. Funciona assim, uma por linha: Qual é a capital do Acre? | Rio Branco
register = isto parece uma lista de alunos, notas, horários ou valores, e não perguntas com respostas. Se são perguntas, chame uma coluna de “Pergunta” e outra de “Resposta”.
only-key = isto parece só o gabarito, sem as perguntas. Ponha o enunciado e as alternativas na linha de cada resposta.
no-key = isto parece uma prova sem gabarito (questões: { $count }). Ponha “Resposta: B” embaixo de cada questão, um * na alternativa certa ou, no fim, “Gabarito: 1-B 2-A”.
every-row = Todas as { $count } perguntas têm o mesmo problema. Na primeira, { $cause }

## Rows that are skipped

no-question = falta a pergunta.
no-answer = “{ $text }” está sem resposta.
above-header = esta pergunta está acima do cabeçalho. Passe-a para baixo dele.
no-bar = falta o | entre pergunta e resposta em “{ $text }”.
not-a-question = isto não é uma pergunta com suas respostas.
repeated-field = “{ $text }” aparece duas vezes, com valores diferentes.
extra-cells = há { $count } células em vez de { $needed }. Ponha entre aspas o texto que contém o separador.
broken-cell = a coluna { $column } tem um erro ou uma fórmula sem resultado salvo. Digite o próprio valor.
no-such-option = a resposta “{ $text }” não é nenhuma das alternativas.
unclear-option = “{ $text }” pode ser a posição de uma alternativa ou o texto de outra. Indique a certa pela letra, como em “letra B”.
repeated = repete uma pergunta anterior ({ $other }).
repeated-differently = repete uma pergunta anterior ({ $other }) com outra resposta (“{ $text }”); fiquei com a primeira.
too-long = { field } tem mais de { $limit } caracteres.
needs-picture = “{ $text }” depende de uma imagem, que não veio junto.
picture-not-sent = “{ $text }” depende da imagem “{ $name }”, que não veio junto. Mande a planilha e as imagens num ZIP, ou ponha a imagem na própria linha. Não abro links.
picture-unreadable = “{ $text }” depende de uma imagem, fórmula ou desenho que não consigo ler. Leio JPG e PNG: em foto, Word (DOCX), Excel (XLSX), XML do Moodle ou ZIP.
picture-too-large = a imagem de “{ $text }” tem mais de { $limit } megapixels. Diminua-a.
pictures-many = “{ $text }” tem mais de { $limit } imagens. Junte-as numa só.
picture-options = “{ $text }” tem imagem na resposta ou nas alternativas, e eu só mostro a da pergunta. Junte-as numa só, com letras.
picture-guessed = usei a imagem que está logo { $side ->
    [above] acima
   *[under] abaixo
} desta pergunta. Se não é dela, ponha cada imagem entre o enunciado e as alternativas.
too-many-pictures = há mais de { $limit } imagens. Divida o arquivo.
too-many-pixels = as imagens somam mais de { $limit } megapixels. Diminua-as ou divida o arquivo.
photos-unmatched = são { $photos } fotos, e li { $count } { $count ->
    [one] pergunta
   *[other] perguntas
}. Mande cada foto com a sua pergunta na legenda.
zip-no-questions = este ZIP não tem um arquivo de perguntas. Ponha nele uma planilha, com o nome de cada imagem na coluna “Imagem”.
zip-several-files = este ZIP tem mais de um arquivo de perguntas ({ $text }). Deixe um só, com as imagens.
cut-question = a pergunta parece ter sido cortada em duas células.
cut-number = a resposta parece ser “{ $text }”, cortada na vírgula. Ponha-a numa célula só.
broken-options = as alternativas têm uma letra repetida, pulada ou sem texto.
two-keys = a resposta “{ $text }” não bate com a que está marcada ou com a do gabarito.
bad-braces = falta abrir ou fechar uma chave nas respostas.
unplayable = “{ $text }” é { $kind ->
        [essay] uma questão dissertativa
        [matching] uma questão de associar ou ordenar
        [items] uma questão de vários itens, cada um com sua resposta
        [description] só um texto, sem pergunta
        [numerical] uma questão numérica com margem de erro
        [cloze] uma questão de várias lacunas
        [poll] uma enquete, sem resposta certa
        [drawing] uma questão de desenhar
       *[other] uma questão do tipo “{ $kind }”
    }, que não dá para jogar.

## Notes on what was read

title-rows = tomei “{ $text }” por título, não por pergunta.
guessed-columns = tomei a coluna { $question } como pergunta e a { $answer } como resposta. Se errei, ponha os cabeçalhos “Pergunta” e “Resposta”.
guessed-options = tomei as colunas { $text } como alternativas.
extras-are-wrong = tomei o que vem depois de cada resposta como alternativas erradas.
unused-columns = colunas que não usei: { $text }. Para usar alguma, dê a ela um nome do modelo.
unused-sheet = não li esta aba: está oculta ou não tem uma tabela de perguntas.
counted-from-zero = as alternativas parecem contadas a partir de 0, então tomei 0 como a primeira.
only-letters = as respostas são só letras, mas não achei alternativas; ficaram como estão.
list-cut = fiquei só com { $limit } onde havia { $count } ({ list }).
left-out = deixei de fora { field }, “{ $text }”, que tem mais de { $limit } caracteres.
not-understood = não entendi { field }, “{ $text }”, e deixei de fora.
option-is-right = “{ $text }” aparece como certa e como errada; ficou como certa.
id-replaced = o id “{ $text }” é repetido ou longo demais, então esta pergunta ganhou outro.
options-missing = a pergunta fala de alternativas, mas não tem nenhuma.
long-answer = a resposta tem mais de { $limit } caracteres, demais para digitar ou votar. Acrescente um trecho-chave.
formal-answer = respostas longas e formais como esta se destacam entre os blefes da Enciclopédia. Numa coluna “Trecho-chave”, diga o essencial como um jogador diria: é ele que vai à votação.
lost-characters = alguns caracteres (�) se perderam antes de o arquivo chegar aqui. Salve como XLSX ou UTF-8.
took-emphasis = tomei como certa a alternativa em negrito ou realçada.
took-marks = tomei como certa a alternativa marcada em cada linha.
synonyms = vale qualquer um destes nomes: { $text }.

## Mending one question

mend-repeated = o baralho já tem outra pergunta igual a essa.
mend-left-out = { field }, “{ $text }”, tem mais de { $limit } caracteres.
mend-not-understood = não entendi { field }, “{ $text }”.
mend-list-cut = são { $count } { list }, e o limite é { $limit }.
mend-still-accepted = estas respostas continuam valendo: { $text }. Se não deviam, mude “Também aceita”.

## deck show and deck check

skipped = Pulei.
note = Aviso.
checked = Perguntas: { $count }. Problemas: { $problems }.
malformed = entrada malformada ({ $cause }).
empty-field = falta { field }.
untidy = { field }, “{ $text }”, tem espaços sobrando, uma barra ou caracteres invisíveis.
bad-id = o id “{ $text }” deve ter de 1 a 40 letras, dígitos, hifens ou sublinhados.
id-taken = o id “{ $text }” já é usado em { $other }.
unknown-subject = “{ $text }” não é o código de um dos nove assuntos.
wrong-count = precisa de { $needed } alternativas erradas e tem { $count }.
too-few = tem { $count } e precisa de { $needed } ({ list }).
said-twice = “{ $text }” aparece duas vezes.
answer-much-longer = a resposta é muito mais longa que todas as alternativas erradas.
leans-on-options = a pergunta só faz sentido com as alternativas.
too-many-sentences = a resposta completa tem mais de { $limit } frases.
bad-name-slot = a pergunta deve ter { $slot } uma vez, e nenhuma outra chave.
bad-blank = a pergunta pode ter uma só lacuna, escrita { $blank }.
other-kind = “{ $text }” destoa das alternativas erradas por ser número, por ser palavra ou pela unidade.
stale = “{ $text }” vai ficar desatualizado. Diga o ano.
answer-in-question = a pergunta contém a resposta, “{ $text }”.
judge-refuses = o juiz não aceitaria a resposta certa “{ $text }”.
judge-accepts = o juiz aceitaria a resposta errada “{ $text }”.
near-duplicate = pergunta quase o mesmo que { $other }, “{ $text }”.
subject-short = o assunto tem { $count } perguntas, e as cartas precisam de { $needed }.
card-size = a carta { $card } precisa de { $needed } perguntas e tem { $count }.
card-topics = a carta { $card } tem duas perguntas do mesmo tema.
opening = “{ $text }” abre { $count } de { $total } perguntas; o limite é { $limit }%.
difficulty-split = a dificuldade { $level } tem { $percent }% das perguntas, em vez de cerca de { $target }%.
stands-out = escolher a opção { way } acerta { $percent }% das vezes; o acaso dá { $chance }%, e o limite é de { $limit } pontos a mais.
why-or-how = { $count } de { $total } perguntas começam com “por que”, “para que” ou “como”; o limite é { $limit }%.
wording-tells = uma contagem de palavras que nem vê a pergunta acha o trecho-chave em mais de { $limit }% das vezes.
few-recent = só { $count } de { $total } perguntas citam um ano de { $year } em diante; o baralho precisa de { $limit }%.
classified = Trechos-chave achados só pelas palavras: { $percent }%. O limite é { $limit }%.

## Spreadsheets that we write. The reader must know each header.

sheet-questions = Perguntas
sheet-help = Como preencher
header-question = Pergunta
header-answer = Resposta
header-accept = Também aceita
header-wrong = Errada
header-subject = Assunto
header-difficulty = Dificuldade
header-buttons = Só com botões
header-card = Carta
header-key = Trecho-chave
header-bluffs = Blefe
header-explanation = Explicação
header-seconds = Tempo
header-also_right = Também certa
header-order = Na ordem
header-picture = Imagem
header-id = Id
yes = sim
no = não
true = Verdadeiro
false = Falso
subject-AR = Artes
subject-CI = Ciências
subject-CO = Cotidiano
subject-EN = Entretenimento
subject-ES = Esporte
subject-GE = Geografia
subject-H = História
subject-HN = História natural
subject-V = Variedades

## The template. Each example line is: question; answer; also accept; three wrong; subject; key passage; three bluffs.

template-help =
    Escreva uma pergunta por linha na primeira aba, no lugar dos exemplos, e me mande o arquivo no privado.
    Só Pergunta e Resposta são obrigatórias. O resto pode ficar em branco.
    Também aceita: outros jeitos certos de responder, com | entre eles.
    Errada: até cinco alternativas, uma por coluna, para jogar com botões.
    Assunto: um dos nossos, ou até nove seus.
    Trecho-chave e Blefe são da Enciclopédia: a verdade em 140 caracteres, e mentiras com cara de verdade.
template-examples =
    Que planeta é famoso por seus anéis largos e brilhantes?; Saturno; ; Marte; Vênus; Mercúrio; Ciências
    Quantos lados tem cada casinha de um favo de mel?; 6; seis | meia dúzia; 4; 5; 8; História natural
    Verdadeiro ou falso: o morcego é uma ave.; Falso; ; Verdadeiro; ; ; História natural
    Por que o milho de pipoca estoura?; A água de dentro do grão vira vapor, e a pressão rompe a casca.; ; ; ; ; Cotidiano; A água de dentro vira vapor e rompe a casca; O óleo entra no grão e faz o miolo inchar; O açúcar dele fermenta de uma vez na panela quente; A casca encolhe no calor e espreme o miolo para fora

## How a spreadsheet shows numbers and dates

decimal-mark = ,
group-mark = .
currency = R$
short-date = dd/mm/yyyy
months = janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
weekdays = segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo
