## Places

row = row { $row }
entry = entry { $row }

## Parts of other messages

field =
    { $field ->
        [question] the question
        [answer] the answer
        [accept] an accepted wording
        [wrong] a wrong option
        [key] the key passage
        [bluffs] a bluff
        [subject] the subject
        [explanation] the explanation
        [seconds] the time
        [difficulty] the difficulty
       *[card] the card number
    }
list =
    { $field ->
        [accept] accepted wordings
        [wrong] wrong options
       *[bluffs] bluffs
    }
way =
    { $way ->
        [longest] that is longest
        [shortest] that is shortest
       *[technical] with the longest word
    }

## Files that cannot be read

file-too-big = the file is larger than { $limit } MB. Remove its pictures or split it.
unpacked-too-big = the file unpacks to more than { $limit } MB. Copy just the questions into a new one.
too-many-questions = a deck holds { $limit } questions at most. Split the file.
too-many-values = the file has more than { $limit } cells or values. Keep just the questions.
too-many-columns = there are more than { $limit } columns. Keep just those of the questions.
too-many-sheets = the workbook has more than { $limit } sheets.
too-deep = lists or elements are nested more than { $limit } deep.
too-many-aliases = the file has more than { $limit } YAML aliases.
bad-alias = the alias *{ $text } must name an earlier text or list of texts. If it is an answer, put it in quotes.
empty-file = the file is empty.
unsupported = this file is { $kind }, which I cannot read. Save the questions as XLSX, DOCX or TXT.
old-office = this Office file has a password, is damaged or is an old .doc. Save it as DOCX or XLSX, with no password.
not-a-deck = this is neither a spreadsheet nor text. Send XLSX, CSV, DOCX or TXT.
damaged = the file is damaged. Open it, save it as XLSX or DOCX and send it again.
syntax = this is not valid { $kind } ({ $cause }).
opentdb-failed = this Open Trivia DB reply has no questions (response code { $text }).
no-questions = I found no questions. Use two columns, “Question” and “Answer”, or lines like: question | answer
no-answer-column = no column says which answer is right. Name one “Answer”.
no-question-column = no column says which is the question. Name one “Question”.
unclear-order = the options come before the question, so I cannot tell which is A. Add a header: A, B, C…
two-columns = columns { $first } and { $second } are both named “{ $text }” and differ. Rename or remove one.
unclear-base = I cannot tell whether the options are counted from 0 or from 1. Give the right one's letter or text.
outside-path = the archive names a path outside itself (“{ $text }”). Open it, save it anew and send it again.
xml-entities = this XML declares entities, which I do not read. Export it again, and send it unedited.
prose = this looks like prose or a list, not questions with answers. This works, one a line: What is the capital of Peru? | Lima
chat = this looks like an exported chat, not questions with answers. This works, one a line: What is the capital of Peru? | Lima
register = this looks like a list of pupils, marks, times or sums, not questions with answers. If they are questions, name one column “Question” and another “Answer”.
only-key = this looks like an answer key without its questions. Put each question and its options in its answer’s row.
no-key = this looks like an exam with no answer key (questions: { $count }). Put “Answer: B” under each question, a * on the right option or, at the end, “Answers: 1-B 2-A”.
every-row = All { $count } questions have the same problem. In the first, { $cause }

## Rows that are skipped

no-question = the question is missing.
no-answer = “{ $text }” has no answer.
above-header = this question is above the header. Move it below.
no-bar = “{ $text }” has no | between question and answer.
not-a-question = this is not a question with its answers.
repeated-field = “{ $text }” is given twice, with different values.
extra-cells = there are { $count } cells instead of { $needed }. Put quotes around a text that holds the separator.
broken-cell = column { $column } has an error or a formula with no saved result. Type the value itself.
no-such-option = the answer “{ $text }” is none of the options.
unclear-option = “{ $text }” may be an option's position or another option's text. Name the right one by its letter, as in “option B”.
repeated = it repeats the question of { $other }.
repeated-differently = it repeats the question of { $other } with another answer (“{ $text }”); I kept the first.
too-long = { field } has more than { $limit } characters.
needs-picture = “{ $text }” depends on a picture, which did not come with it.
picture-not-sent = “{ $text }” depends on the picture “{ $name }”, which did not come with it. Send the sheet and its pictures in a ZIP, or put the picture in its row. I open no links.
picture-unreadable = “{ $text }” depends on a picture, formula or drawing that I cannot read. I read JPG and PNG: as a photo, or in Word (DOCX), Excel (XLSX), Moodle XML or a ZIP.
picture-too-large = the picture of “{ $text }” has more than { $limit } megapixels. Make it smaller.
pictures-many = “{ $text }” has more than { $limit } pictures. Join them into one.
picture-options = “{ $text }” has a picture in its answer or options, and I show only the question's. Join them into one, with letters.
picture-guessed = I used the picture just { $side ->
    [above] above
   *[under] under
} this question. If it is another's, put each picture between its statement and its options.
too-many-pictures = there are more than { $limit } pictures. Split the file.
too-many-pixels = the pictures come to more than { $limit } megapixels. Make them smaller or split the file.
photos-unmatched = there are { $photos } photos, and I read { $count } { $count ->
    [one] question
   *[other] questions
}. Send each photo with its own question in the caption.
zip-no-questions = this ZIP has no file of questions. Put a sheet in it, with each picture's name in a “Picture” column.
zip-several-files = this ZIP has more than one file of questions ({ $text }). Leave just one, with the pictures.
cut-question = the question seems to have been cut into two cells.
cut-number = the answer seems to be “{ $text }”, cut at its comma. Put it in one cell.
broken-options = an option's letter is repeated, missing or has no text.
two-keys = the answer “{ $text }” differs from the marked one or from the key's.
bad-braces = a brace around the answers is missing.
unplayable = “{ $text }” is { $kind ->
        [essay] an essay question
        [matching] a matching or ordering question
        [items] a question of several items, each with its own answer
        [description] only a text, with no question
        [numerical] a numerical question with a margin
        [cloze] a question with several blanks
        [poll] a poll, with no right answer
        [drawing] a drawing question
       *[other] a question of the kind “{ $kind }”
    }, which cannot be played.

## Notes on what was read

title-rows = I took “{ $text }” for a title, not a question.
guessed-columns = I took column { $question } for the question and { $answer } for the answer. If that is wrong, add the headers “Question” and “Answer”.
guessed-options = I took columns { $text } for the options.
extras-are-wrong = I took what follows each answer for wrong options.
unused-columns = columns that I did not use: { $text }. To use one, name it as in the template.
unused-sheet = I did not read this sheet: it is hidden or has no table of questions.
counted-from-zero = the options seem to be counted from 0, so I took 0 for the first.
only-letters = the answers are single letters, but I found no options; I kept them as typed.
list-cut = I kept only the first { $limit } where there were { $count } ({ list }).
left-out = I left out { field }, “{ $text }”, which has more than { $limit } characters.
not-understood = I did not understand { field }, “{ $text }”, and left it out.
option-is-right = “{ $text }” is both right and wrong; I kept it as right.
id-replaced = the id “{ $text }” is repeated or too long, so this question got another.
options-missing = the question refers to options, but has none.
long-answer = the answer has more than { $limit } characters, too many to type or to put on a ballot. Add a key passage.
formal-answer = long, formal answers like this one stand out among Enciclopédia's bluffs. In a “Key passage” column, give the gist as a player would put it: that is what goes on the ballot.
lost-characters = some characters (�) were lost before the file got here. Save it as XLSX or UTF-8.
took-emphasis = I took the bold or highlighted option for the right one.
took-marks = I took the marked option of each row for the right one.
synonyms = each of these names counts: { $text }.

## Mending one question

mend-repeated = the deck already has another question like that one.
mend-left-out = { field }, “{ $text }”, has more than { $limit } characters.
mend-not-understood = I did not understand { field }, “{ $text }”.
mend-list-cut = there are { $count } { list }, and the limit is { $limit }.
mend-still-accepted = these answers still count: { $text }. If they should not, change “Also accepted”.

## deck show and deck check

skipped = Skipped.
note = Note.
checked = Questions: { $count }. Problems: { $problems }.
malformed = { $cause }.
empty-field = { field } is empty.
untidy = { field }, “{ $text }”, has stray spaces, a bar or invisible characters.
bad-id = the id “{ $text }” must be 1 to 40 letters, digits, hyphens or underscores.
id-taken = the id “{ $text }” is already used at { $other }.
unknown-subject = “{ $text }” is not the code of one of the nine subjects.
wrong-count = it needs { $needed } wrong options and has { $count }.
too-few = it has { $count } of the { $needed } needed ({ list }).
said-twice = “{ $text }” appears twice.
answer-much-longer = the answer is much longer than every wrong option.
leans-on-options = the question makes sense only with its options.
too-many-sentences = the full answer has more than { $limit } sentences.
bad-name-slot = the question must hold { $slot } once, and no other braces.
bad-blank = a question may have one blank, written { $blank }.
other-kind = “{ $text }” stands out from the wrong options as a number, as words or by its unit.
stale = “{ $text }” will go stale. Give the year instead.
answer-in-question = the question holds its answer, “{ $text }”.
judge-refuses = the judge would not accept the right answer “{ $text }”.
judge-accepts = the judge would accept the wrong answer “{ $text }”.
near-duplicate = it asks much the same as { $other }, “{ $text }”.
subject-short = the subject has { $count } questions, and the cards need { $needed }.
card-size = card { $card } needs { $needed } questions and has { $count }.
card-topics = card { $card } has two questions on one topic.
opening = “{ $text }” opens { $count } of { $total } questions; the limit is { $limit }%.
difficulty-split = difficulty { $level } has { $percent }% of the questions instead of about { $target }%.
stands-out = picking the option { way } finds the truth { $percent }% of the time; chance is { $chance }%, and the limit is { $limit } points more.
why-or-how = { $count } of { $total } questions open with why or how; the limit is { $limit }%.
wording-tells = a count of words that never sees the question finds the key more than { $limit }% of the time.
few-recent = only { $count } of { $total } questions name a year from { $year } on; the deck needs { $limit }%.
classified = Keys found by their wording alone: { $percent }%. The limit is { $limit }%.

## Spreadsheets that we write. The reader must know each header.

sheet-questions = Questions
sheet-help = How to fill in
header-question = Question
header-answer = Answer
header-accept = Also accept
header-wrong = Wrong
header-subject = Subject
header-difficulty = Difficulty
header-buttons = Buttons only
header-card = Card
header-key = Key passage
header-bluffs = Bluff
header-explanation = Explanation
header-seconds = Seconds
header-also_right = Also right
header-order = In order
header-picture = Picture
header-id = Id
yes = yes
no = no
true = True
false = False
subject-AR = Arts
subject-CI = Science
subject-CO = Everyday life
subject-EN = Entertainment
subject-ES = Sport
subject-GE = Geography
subject-H = History
subject-HN = Natural history
subject-V = Miscellany

## The template. Each example line is: question; answer; also accept; three wrong; subject; key passage; three bluffs.

template-help =
    Write one question a row on the first sheet, in place of the examples, and send me the file in private.
    Only Question and Answer are needed. Leave the rest empty if you like.
    Also accept: other right wordings, with | between them.
    Wrong: up to five options, a column each, for playing with buttons.
    Subject: one of ours, or up to nine of your own.
    Key passage and Bluff are for Enciclopédia: the truth in 140 characters, and false answers that sound true.
template-examples =
    Which planet is famous for its broad, bright rings?; Saturn; ; Mars; Venus; Mercury; Science
    How many sides does a honeycomb cell have?; 6; six | half a dozen; 4; 5; 8; Natural history
    True or false: a bat is a bird.; False; ; True; ; ; Natural history
    Why does popcorn pop?; Water inside the kernel turns to steam, and the pressure bursts the hull.; ; ; ; ; Everyday life; The water inside turns to steam and bursts the hull; The oil soaks in and makes the kernel swell up; Its sugar ferments all at once in the hot pan; The hull shrinks in the heat and squeezes the middle out

## How a spreadsheet shows numbers and dates

decimal-mark = .
group-mark = ,
currency = $
short-date = m/d/yyyy
months = January February March April May June July August September October November December
weekdays = Monday Tuesday Wednesday Thursday Friday Saturday Sunday
