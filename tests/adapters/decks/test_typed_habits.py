"""Ways in which people, chat apps and office suites write the same questions."""

import pytest

from sabichao_adapters.decks.files import DeckFileError
from tests.adapters.decks.documents import zipped
from tests.adapters.decks.files import book, causes, pairs, read, saved

QUESTIONS = [
    ("Que bicho mia?", ("Cão", "Gato", "Boi"), 1),
    ("Quanto é 2*3?", ("6", "5", "8"), 0),
    ("Que bicho muge?", ("Pato", "Sapo", "Vaca"), 2),
]


def exam(heading="{n}. {text}", option="{l}) {text}", right="", answer="", key=("", "")):
    lines = []
    for n, (text, options, at) in enumerate(QUESTIONS, 1):
        lines.append(heading.format(n=n, text=text))
        for place, (letter, each) in enumerate(zip("abc", options, strict=True)):
            lines.append(((place == at and right) or option).format(l=letter, L=letter.upper(), text=each))
        lines.append(answer.format(n=n, L="ABC"[at]))
    return "\n".join([*lines, key[0], *(key[1].format(n=n, L="ABC"[q[2]]) for n, q in enumerate(QUESTIONS, 1))])


HABITS = {
    "whatsapp-bold-text": exam("*{n}.* {text}", right="{l}) *{text}*"),
    "whatsapp-bold-line": exam(right="*{l}) {text}*"),
    "whatsapp-bold-labels": exam("*Questão {n}*\n{text}", "*{l})* {text}", answer="*Resposta:* {L}"),
    "one-star-before": exam(right="*{l}) {text}"),
    "task-list": exam(option="- [ ] {text}", right="- [x] {text}"),
    "arrow": exam(right="{l}) {text} ← correta"),
    "bare-letters": exam("QUESTÃO 0{n}\n{text}", "{L} {text}", key=("GABARITO", "{n} {L}")),
    "answer-with-its-number": exam(answer="Resposta da questão {n}: {L}"),
    "key-in-brackets": exam(key=("", "Resposta da questão {n}:\n[{L}]\nQuem tem bicho sabe.")),
    "commented-key": exam(key=("## Gabarito comentado (1 a 3)", "{n}. **{L}** — Todo mundo sabe.")),
    "key-in-bullets": exam(key=("Gabarito comentado - 6º ano", "### Questão {n}\n- **Gabarito:** {L}")),
    "key-in-a-table": exam(key=("Gabarito\n| Questão | Resposta |\n|---|---|", "| {n} | **{L}** |")),
    "commented-table": exam(key=("Gabarito\n| Q | Resposta | Por quê |\n|---|---|---|", "| Q{n} | {L} | É assim. |")),
    "key-across-a-table": exam(key=("Gabarito\n| 1 | 2 | 3 |\n|--|--|--|\n| B | A | C |", "")),
    "key-across-dashes": exam(key=("Gabarito\n1 - 2 - 3\nB - A - C", "")),
}


def read_rightly(reading):
    found = [(q.text, q.answer, sorted((q.answer, *q.wrong))) for q in reading.questions]
    return not reading.skipped and found == [(text, options[at], sorted(options)) for text, options, at in QUESTIONS]


@pytest.mark.parametrize("habit", HABITS)
def test_an_exam_reads_the_same_however_it_is_typed(habit):
    assert read_rightly(read(HABITS[habit], "prova.txt"))


def test_lines_that_begin_with_an_article_are_no_options():
    text = "1. Leia:\nA vaca mugiu.\nE o gato miou.\nQuem miou?\nResposta: O gato"
    assert pairs(read(text, "prova.txt")) == [("Leia:\nA vaca mugiu.\nE o gato miou.\nQuem miou?", "O gato")]


def test_a_letter_that_names_a_lone_option_is_no_answer():
    reading = read("Quem late?\nA) Cão\nANSWER: A\n\nQuem mia?\nA) Cão\nB) Gato\nANSWER: B", "aiken.txt")
    assert (pairs(reading), causes(reading.skipped)) == ([("Quem mia?", "Gato")], [(1, "no-such-option")])


def test_a_comma_at_the_end_of_every_line_makes_no_column():
    reading = read("Pergunta,Resposta,\nNo sítio, quem muge?,Vaca,\nQuanto é meio?,0,5,\nQuem mia?,Gato,")
    assert pairs(reading) == [("No sítio, quem muge?", "Vaca"), ("Quanto é meio?", "0,5"), ("Quem mia?", "Gato")]


@pytest.mark.parametrize("rows", ["Quanto é meio?,0,5,ok\nQuem mia?,Gato,,ok", "0,5,Quanto é meio?\nQuem mia?,Gato"])
def test_a_decimal_that_cannot_be_put_together_is_named_and_not_cut(rows):
    reading = read(f"Pergunta,Resposta\n{rows}")
    assert (pairs(reading), causes(reading.skipped)) == ([("Quem mia?", "Gato")], [(2, "extra-cells")])


@pytest.mark.parametrize("kinds", [["Question Type", "Multiple Choice"], []])
def test_quizizzs_row_of_instructions_is_passed_over_whatever_its_kind(kinds):
    header = ["Question Text", *kinds[:1], "Option 1", "Option 2", "Option 3", "Correct Answer", "Image Link"]
    hints = ["Text of the question\n\n(required)", *kinds[1:], "One", "Two", "Three", "1 to 5", "An address"]
    rows = [[text, *kinds[1:], *options, at + 1] for text, options, at in QUESTIONS]
    assert read_rightly(read(saved(book(Um=[header, hints, *rows]))))


def styled_ods(column_style, plain, marked):
    """A cell with no style has its column's (OpenDocument 1.2, `table:default-cell-style-name`)."""

    def row(cells):
        return f"<table-row>{''.join(cells)}</table-row>"

    def cell(text, form="<table-cell><p>{}</p></table-cell>"):
        return form.format(text)

    bold = '<text-properties font-weight="bold"/>'
    styles = (
        f'<style name="ce1">{bold}</style><style name="T1">{bold}</style><style name="ce2" parent-style-name="Good"/>'
    )
    rows = [row(map(cell, ("Pergunta", "A", "B", "C")))]
    for text, options, at in QUESTIONS:
        rows.append(row([cell(text), *(cell(each, marked if n == at else plain) for n, each in enumerate(options))]))
    columns = f'<table-column/><table-column number-columns-repeated="16383" default-cell-style-name="{column_style}"/>'
    body = f"<body><spreadsheet><table>{columns}{''.join(rows)}</table></spreadsheet></body>"
    good = '<d><styles><style name="Good"><table-cell-properties background-color="#ccffcc"/></style></styles></d>'
    return zipped({"content.xml": f"<d><automatic-styles>{styles}</automatic-styles>{body}</d>", "styles.xml": good})


@pytest.mark.parametrize(
    ("column", "plain", "marked"),
    [
        ("ce1", '<table-cell style-name="Default"><p>{}</p></table-cell>', "<table-cell><p>{}</p></table-cell>"),
        ("", "<table-cell><p>{}</p></table-cell>", '<table-cell><p><span style-name="T1">{}</span></p></table-cell>'),
        ("", "<table-cell><p>{}</p></table-cell>", '<table-cell style-name="ce2"><p>{}</p></table-cell>'),
    ],
    ids=["column", "text", "named-style"],
)
def test_an_ods_cell_is_marked_by_its_column_its_text_or_a_named_style(column, plain, marked):
    assert read_rightly(read(styled_ods(column, plain, marked), "prova.ods"))


def test_an_answer_to_a_later_question_hides_no_question():
    reading = read(exam("P: {text}", answer="Resposta da questão {n}: {L}"), "prova.txt")
    assert pairs(reading)[0] == ("Que bicho mia?", "Gato") and len(reading.questions) + len(reading.skipped) == 3


def test_a_sheet_whose_answers_are_all_empty_is_told_so():
    with pytest.raises(DeckFileError) as error:
        read("Pergunta;Resposta\nQuem mia?;\nQuem late?;")
    assert (error.value.problem.code, error.value.problem.times) == ("no-answer", 2)
