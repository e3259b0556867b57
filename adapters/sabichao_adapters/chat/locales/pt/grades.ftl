### Regrading a live class or homework, and the gradebook: in chats and on pages.

command-notas = Manda a planilha de notas da sua turma
grades-homework = Desafio
grades-people = { $count ->
    [one] 1 pessoa
   *[other] { $count } pessoas
}

## Regrading

grades-review = ✏️ <b>Corrigir { $name }</b> · { $which }
grades-pick = Escolha uma pergunta para aceitar outra resposta ou anular. Eu refaço as notas de todo mundo.
grades-line = <b>{ $number }.</b> { $text } · <i>{ $standing }</i>
grades-tally = acertos: { $right } de { $answered }
grades-tally-waiting = { $tally }, e { $count } em dúvida
grades-unanswered = ninguém respondeu
grades-is-voided = 🚫 anulada
grades-question = <b>{ $number }. { $text }</b>
grades-key = No gabarito: <b>{ $answer }</b>
grades-answer-line = { $sign } { $text } · { grades-people }
grades-accepted = ✅ Agora “{ $text }” vale. Refiz a nota de { grades-people }.
grades-refused = ❌ “{ $text }” não vale. Refiz a nota de { grades-people }.
grades-regrading = ⏳ É muita gente: ainda estou refazendo as notas. Abra de novo daqui a pouco.
grades-unchanged = Já estava assim: nenhuma nota mudou.
grades-voided = 🚫 A pergunta { $number } não conta mais para ninguém.
grades-restored = ✅ A pergunta { $number } voltou a contar.

grades-button-review = ✏️ Corrigir
grades-button-gradebook = 📒 Notas da turma
grades-button-questions = ↩️ Perguntas
grades-button-accept = Aceitar “{ $text }”
grades-button-refuse = Recusar “{ $text }”
grades-button-void = 🚫 Anular pergunta
grades-button-restore = ✅ Voltar a contar

## The gradebook

grades-book = 📒 As notas da turma em { $count ->
    [one] 1 atividade
   *[other] { $count } atividades
}, e as perguntas que mais derrubaram gente.
grades-file = notas
grades-on-telegram = Telegram
grades-on-whatsapp = WhatsApp
grades-on-web = Navegador
grades-sheet-grades = Notas
grades-sheet-hardest = Mais difíceis
grades-sheet-activities = Atividades
grades-sheet-name = Nome
grades-sheet-where = Joga pelo
grades-sheet-taken = Fez
grades-sheet-mean = Média (%)
grades-sheet-question = Pergunta
grades-sheet-answer = Resposta certa
grades-sheet-share = % de acerto
grades-sheet-right = Acertos
grades-sheet-answered = Respostas
grades-sheet-commonest = Erro mais comum
grades-sheet-deck = Baralho
grades-sheet-number = Nº
grades-sheet-activity = Atividade
grades-sheet-pupils = Pessoas
grades-sheet-questions = Perguntas
grades-sheet-voided = Anuladas
grades-sheet-waiting = Respostas em dúvida

## Refusals

say-grades-in-private = Nota não é assunto de grupo: me mande /notas no privado.
say-grades-none = Ainda não tenho notas: ninguém respondeu a uma aula ou a um desafio seu nos últimos { $days } dias.
say-grades-answer-gone = Essa resposta não está mais aqui. Abra a pergunta de novo.
say-grades-is-the-answer = Essa vale pelo gabarito. Se ele está errado, anule a pergunta.
say-grades-no-such-question = Não achei essa pergunta.
say-grades-last-question = Essa é a única pergunta que sobrou: sem ela não tem nota.
say-grades-not-yours = Não achei esses resultados entre os seus. Só quem passou a atividade pode vê-los, e eles ficam guardados por um ano letivo.

## The pages

web-classroom = Minha turma
web-classroom-empty = Ainda não tem nada aqui. Mande um baralho e passe um desafio, ou dê uma aula com ele: as notas aparecem nesta página.
web-classroom-kept = Guardo os resultados por um ano letivo. Quem apaga os próprios dados sai deles.
web-classroom-move = 📲 Abrir em outro aparelho
web-grades-who = Quem jogou: { $count }
web-grades-question = Pergunta { $number }
web-grades-accept = Aceitar
web-grades-refuse = Recusar
