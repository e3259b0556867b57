"""Word, OpenDocument and Excel 97."""

import docx
import pytest
import xlwt
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.adapters.decks.documents import ods, ods_row, picture, word_exam, xls
from tests.adapters.decks.files import choices, pairs, read, refused, saved

ASKED = [("Que bicho mia?", ["Cão", "Gato", "Boi"], 1), ("Que bicho muge?", ["Pato", "Sapo", "Vaca"], 2)]
CHOICES = [("Gato", "Cão", "Boi"), ("Vaca", "Pato", "Sapo")]


def with_table(document, rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return saved(document)


@pytest.mark.parametrize(
    "mark",
    [
        lambda run: setattr(run, "bold", True),
        lambda run: setattr(run, "style", "Strong"),
        lambda run: setattr(run.font, "highlight_color", WD_COLOR_INDEX.YELLOW),
        lambda run: run.add_text(" (X)"),
    ],
)
def test_words_own_numbering_and_each_way_to_mark_the_right_option(mark):
    reading = read(saved(word_exam(ASKED, mark)), "prova.docx")
    assert (choices(reading), pairs(reading)[0][0], reading.skipped) == (CHOICES, "Que bicho mia?", ())


@pytest.mark.parametrize("rows", [[["1", "2"], ["B", "C"]], [["Questão", "Resposta"], ["1", "B"], ["2", "C"]]])
def test_a_key_in_a_table(rows):
    document = word_exam(ASKED, lambda run: None)
    assert refused(saved(document), "prova.docx").code == "no-key"
    document.add_paragraph("Gabarito")
    assert choices(read(with_table(document, rows), "prova.docx")) == CHOICES


def test_a_document_may_hold_a_table_of_questions_or_typed_lines():
    data = with_table(docx.Document(), [["Pergunta", "Resposta"], ["Que bicho mia?", "Gato"]])
    (typed := docx.Document()).add_paragraph("Que bicho mia? | Gato")
    assert pairs(read(data, "a.docx")) == pairs(read(saved(typed), "a.docx")) == [("Que bicho mia?", "Gato")]


def test_a_question_has_its_picture_and_none_has_the_schools_crest():
    document = word_exam(ASKED)
    next(each for each in document.paragraphs if "muge" in each.text).add_run().add_picture(picture())
    reading = read(saved(document), "prova.docx")
    assert choices(reading) == CHOICES and [bool(question.picture) for question in reading.questions] == [False, True]


def test_powers_formulas_and_tracked_changes_read_as_shown():
    document = docx.Document()
    paragraph = document.add_paragraph("1) Quanto é 10")
    paragraph.add_run("2").font.superscript = True
    half = "<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    for xml in (
        f"<w:del {nsdecls('w')}><w:r><w:delText> menos </w:delText></w:r></w:del>",
        f"<w:ins {nsdecls('w')}><w:r><w:t> vezes </w:t></w:r></w:ins>",
        f"<m:oMath {nsdecls('m')}>{half}</m:oMath>",
    ):
        paragraph._p.append(parse_xml(xml))
    paragraph.add_run("?\nResposta: 50")
    assert pairs(read(saved(document), "a.docx")) == [("Quanto é 10² vezes 1/2?", "50")]


def test_ods_and_xls_cells_read_as_they_are_shown():
    half = '<table:table-cell office:value-type="percentage" office:value="0.5"><text:p>50%</text:p></table:table-cell>'
    rows = (
        ods_row("Pergunta", "Resposta") + ods_row("Quanto é<text:s/>a metade?", half) + ods_row("Em que ano?", "1822")
    )
    percent = (0.5, xlwt.easyxf(num_format_str="0%"))
    old = xls([["Pergunta", "Resposta"], ["Quanto é a metade?", percent], ["Em que ano?", 1822]])
    for data in (ods(rows + ods_row(repeated=1_048_000)), old):
        assert pairs(read(data, "a")) == [("Quanto é a metade?", "50%"), ("Em que ano?", "1822")]


def test_bold_marks_the_right_option_in_an_xls():
    bold = xlwt.easyxf("font: bold on")
    rows = [
        [text, *((o, bold) if at == right else o for at, o in enumerate(options))] for text, options, right in ASKED
    ]
    assert choices(read(xls([["Pergunta", "A", "B", "C"], *rows]), "a.xls")) == CHOICES
