"""Which question each of a file's pictures goes to."""

import base64
import io
import json
import struct
import zipfile

import pytest
import xlwt
from docx.oxml.ns import qn
from openpyxl.drawing.image import Image
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor

from sabichao_adapters.decks.files.jsonlines import json_line
from sabichao_adapters.decks.files.xls import _pictures
from tests.adapters.decks.documents import ods, ods_row, zipped
from tests.adapters.decks.files import book, causes, choices, pairs, read, refused, saved
from tests.fakes.pictures import colour_of, colours, encoded, exam_with_pictures, flat, halves, opened, word

RED, GREEN, BLUE = map(flat, ("red", "green", "blue"))
OPTIONS = "a) Um *", "b) Dois", "c) Três"
SHEET = [["Pergunta", "Resposta", "Imagem"], ["Que cor?", "Uma"], ["Que cor?", "Outra"], ["Quem mia?", "Gato"]]


def read_word(*paragraphs):
    return read(saved(word(*paragraphs)), "a.docx")


def codes(problems):
    return [problem.code for problem in problems]


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_one_statement_with_two_pictures_makes_two_questions():
    reading = read(exam_with_pictures(), "a.docx")
    assert colours(reading) == ["red", "", "blue"] and [q.answer for q in reading.questions][::2] == [
        "Vermelho",
        "Azul",
    ]
    assert reading.questions[0].text == "Observe a imagem abaixo. Que cor é esta?" and len(reading.pictures) == 2
    assert [bool(json.loads(json_line(q)).get("picture")) for q in reading.questions] == [True, False, True]


@pytest.mark.parametrize(
    ("paragraphs", "wanted"),
    [
        ([(RED, "1. Qual?"), *OPTIONS, ("2. Quem?", BLUE), *OPTIONS], "red,blue"),
        (["Prova", RED, "1. Qual?", *OPTIONS, BLUE, "2. Quem?", *OPTIONS], "red,blue"),
        (["1. Qual?", *OPTIONS, RED, "2. Quem?", *OPTIONS, BLUE], "red,blue"),
        (["1. Qual?", *OPTIONS, RED, "2. Quem está na foto?", *OPTIONS, BLUE], "red,blue"),
        (["1. Qual?", "Resposta: Um", RED, "2. Quem?", "Resposta: Ana", BLUE], "red,blue"),
        (["1. Quem está na foto?", *OPTIONS, RED, "2. Quem?", *OPTIONS], "red,"),
        (["1. Qual?", *OPTIONS, RED, "2. Quem está na foto?", *OPTIONS], ",red"),
        ([GREEN, "1. Qual?", *OPTIONS, "2. Quem?", *OPTIONS, GREEN], ","),
        ([RED, "1. Observe a figura acima. Qual?", *OPTIONS, "2. Quem?", *OPTIONS], "red,"),
        (["1. Qual?", "a) Um *", RED, "b) Dois", "c) Três", "2. Quem?", *OPTIONS], "red,"),
        (["1. Qual?", RED, "2. Quem?", BLUE, "Gabarito", "1. Um", "2. Ana"], "red,blue"),
        (["Que cor é esta?", RED, "Vermelho", "Quem mia?", "Gato"], "red,"),
        (["1. Qual?", *OPTIONS, ("Explicação: veja", GREEN), "2. Quem?", ("Resposta: Ana", GREEN)], ","),
        (["1. Qual?", *OPTIONS, "Explicação: veja", GREEN, "2. Quem?", *OPTIONS], ","),
        (
            ["Observe o mapa abaixo para as questões 1 e 2.", RED, "1. Qual?", *OPTIONS, "2. Quem?", *OPTIONS,
             "3. Onde?", *OPTIONS],
            "red,red,",
        ),
        (
            ["1. Onde?", *OPTIONS, RED, "Observe o mapa acima para as questões 2 e 3.", "2. Qual?", *OPTIONS,
             "3. Quem?", *OPTIONS],
            ",red,red",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_an_exams_pictures_go_to_their_questions(paragraphs, wanted):
    reading = read_word(*paragraphs)
    assert (colours(reading), reading.skipped) == (wanted.split(","), ())
    assert "\ufffc" not in repr(reading.questions)


def test_a_guess_is_told_and_a_picture_within_a_sentence_leaves_a_sign():
    reading = read_word(("1. Quanto vale ", BLUE, " se x = 2?"), *OPTIONS, RED, "2. Quem?", *OPTIONS)
    assert reading.questions[0].text == "Quanto vale 🖼️ se x = 2?" and colours(reading) == ["blue", "red"]
    assert causes(reading.notes) == [(6, "picture-guessed")]


@pytest.mark.parametrize(
    "options",
    [
        [("a) ", RED), ("b) ", BLUE)],
        [("a) ", RED, "  b) ", BLUE)],
        ["a)", RED, "b)", BLUE],
        ["a) Este", RED, "b) Esse", GREEN, "c) Aquele", BLUE],
    ],
)
def test_options_that_are_pictures_are_named(options):
    reading = read_word("1. Qual é o vermelho?", *options, "2. Quem?", *OPTIONS, "Gabarito: 1-A 2-A")
    assert (codes(reading.skipped), colours(reading)) == (["picture-options"], [""])


def test_a_floating_picture_is_its_questions_wherever_it_is_anchored():
    document = word("1. Qual?", ("a) U", RED, "m *"), "b) Dois")
    next(document.element.iter(qn("wp:inline"))).tag = qn("wp:anchor")
    reading = read(saved(document), "a.docx")
    assert (choices(reading), colours(reading)) == ([("Um", "Dois")], ["red"])


def test_what_the_author_cropped_away_is_not_kept_and_what_they_turned_is_turned():
    document = word("1. Qual?", encoded(halves()), *OPTIONS, "2. Quem?", encoded(halves()), *OPTIONS)
    blip = next(document.element.iter(qn("a:blip")))
    blip.addnext(blip.makeelement(qn("a:srcRect"), {"r": "50000"}))
    list(document.element.iter(qn("a:xfrm")))[1].set("rot", "5400000")
    cropped, turned = read(saved(document), "a.docx").pictures.values()
    assert opened(cropped).size == (40, 40) and colour_of(cropped, 0.95) == "red"
    assert opened(turned).size == (40, 80) and colour_of(turned, y=0.1) == "red"


@pytest.mark.parametrize("half", ["0.5", "50%", "32768f"])
def test_a_picture_in_the_older_vml_is_cropped_too(half):
    document = word("1. Qual?", encoded(halves()), *OPTIONS)
    drawing = next(document.element.iter(qn("w:drawing")))
    link = next(drawing.iter(qn("a:blip"))).get(qn("r:embed"))
    older = drawing.makeelement(qn("w:pict"))
    older.append(older.makeelement("{urn:schemas-microsoft-com:vml}imagedata", {qn("r:id"): link, "cropright": half}))
    drawing.getparent().replace(drawing, older)
    (cropped,) = read(saved(document), "a.docx").pictures.values()
    assert opened(cropped).size == (40, 40) and colour_of(cropped, 0.95) == "red"


def test_a_picture_that_is_linked_or_that_we_cannot_read_is_named():
    members = unzipped(exam_with_pictures())
    members["word/media/image2.png"] = struct.pack("<II32x4s44x", 1, 88, b" EMF")
    del members["word/media/image3.png"]
    reading = read(zipped(members), "a.docx")
    assert codes(reading.skipped) == ["picture-unreadable", "needs-picture"] and colours(reading) == [""]


def test_a_word_table_has_its_pictures_in_any_column():
    document = word()
    table = document.add_table(4, 3)
    for row, texts in enumerate(SHEET):
        for column, text in enumerate(texts):
            table.cell(row, column).text = text
    table.cell(1, 2).paragraphs[0].add_run().add_picture(io.BytesIO(RED))
    table.cell(2, 0).add_paragraph().add_run().add_picture(io.BytesIO(BLUE))
    assert colours(read(saved(document), "a.docx")) == ["red", "blue", ""]


def test_a_sheets_picture_goes_to_the_row_that_most_of_it_covers():
    workbook = book(Um=SHEET)
    workbook.active.add_image(Image(io.BytesIO(RED)), "C2")
    over = TwoCellAnchor(_from=AnchorMarker(2, 0, 1, 480_000), to=AnchorMarker(3, 0, 2, 380_000))
    workbook.active.add_image(Image(io.BytesIO(BLUE)), over)
    members = unzipped(saved(workbook))
    size = b'<spPr><a:xfrm xmlns:a="a"><a:ext cx="9" cy="400000"/></a:xfrm>'
    members["xl/drawings/drawing1.xml"] = members["xl/drawings/drawing1.xml"].replace(b"<spPr>", size)
    assert colours(read(zipped(members), "a.xlsx")) == ["red", "blue", ""]


def test_a_picture_placed_in_a_cell_is_read():
    """As XlsxWriter embeds one: the cell is an error with a `vm`, which leads through four parts to the picture."""
    members = unzipped(saved(book(Um=[SHEET[0], [*SHEET[1], "#VALUE!"], SHEET[3]])))
    members["xl/worksheets/sheet1.xml"] = members["xl/worksheets/sheet1.xml"].replace(b't="e"', b't="e" vm="1"')
    assert codes(read(zipped(members), "a.xlsx").skipped) == ["picture-unreadable"]
    parts = {
        "sheetMetadata": '<m><futureMetadata><bk><rvb i="0"/></bk></futureMetadata>'
        '<valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></m>',
        "rdRichValue": '<rvData><rv s="0"><v>0</v><v>5</v></rv></rvData>',
        "rdRichValueStructure": '<ss><s><k n="_rvRel:LocalImageIdentifier"/><k n="CalcOrigin"/></s></ss>',
        "richValueRel": '<rels xmlns:r="r"><rel r:id="rId1"/></rels>',
    }
    links = "".join(f'<Relationship Id="{kind}" Type="x/{kind}" Target="{kind}.xml"/>' for kind in parts)
    rels = "xl/_rels/workbook.xml.rels"
    members[rels] = members[rels].replace(b"</Relationships>", f"{links}</Relationships>".encode())
    members |= {f"xl/{kind}.xml": xml for kind, xml in parts.items()} | {"xl/media/a.png": RED}
    members["xl/_rels/richValueRel.xml.rels"] = '<R><Relationship Id="rId1" Type="x/image" Target="media/a.png"/></R>'
    assert colours(read(zipped(members), "a.xlsx")) == ["red", ""]


def test_a_sheet_whose_options_are_pictures_names_that_row():
    workbook = book(Um=[["Pergunta", "A", "B", "Certa"], ["Qual?", "", "", "A"], ["Quem mia?", "Gato", "Cão", "A"]])
    for cell in ("B2", "C2"):
        workbook.active.add_image(Image(io.BytesIO(RED)), cell)
    assert causes(read(saved(workbook), "a.xlsx").skipped) == [(2, "picture-options")]


def test_rows_with_pictures_in_xls_and_ods_are_named():
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Um")
    for row, cells in enumerate(SHEET):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    sheet.insert_bitmap_data(flat("red", "BMP"), 2, 2)
    assert causes(read(saved(workbook), "a.xls").skipped) == [(3, "picture-unreadable")]
    frame = '<table:table-cell><d:frame xmlns:d="d"/></table:table-cell>'
    rows = ods_row(*SHEET[0]) + ods_row(*SHEET[1], frame) + ods_row(*SHEET[3])
    assert causes(read(ods(rows), "a.ods").skipped) == [(2, "picture-unreadable")]


def test_excel_97_anchors_a_picture_in_the_record_before_it_and_a_comment_is_none():
    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def shape(kind, row):
        anchor = struct.pack("<HHI9H", 0, 0xF010, 18, 2, 3, 0, row, 0, 4, 0, row + 1, 0)
        return record(0xEC, bytes(16) + anchor) + record(0x5D, struct.pack("<HHH16x", 0x15, 18, kind))

    assert list(_pictures(record(0x809) + shape(0x19, 1) + shape(8, 5) + record(0x0A) + shape(8, 7), 0)) == [(5, 3)]


def test_moodle_pictures_are_its_files_or_data_and_never_an_address():
    def question(text, file=b"", answer="x"):
        attached = f'<file name="um a.png" path="/" encoding="base64">{base64.encodebytes(file).decode()}</file>'
        return (
            f'<question type="shortanswer"><questiontext format="html"><text><![CDATA[{text}]]></text>{attached}'
            f'</questiontext><answer fraction="100"><text>{answer}</text></answer></question>'
        )

    quiz = [
        question('<p>Qual?</p><p><img alt="vermelho" src="@@PLUGINFILE@@/um%20a.png?time=1"></p>', RED),
        question(f"Qual? <img src='data:image/png;base64,{base64.b64encode(BLUE).decode()}'/>"),
        question('Quem? <img src="https://example.invalid/um a.png">', GREEN),
        question("Onde?", GREEN),
    ]
    reading = read(f"<quiz>{''.join(quiz)}</quiz>", "a.xml")
    assert colours(reading) == ["red", "blue", ""] and causes(reading.skipped) == [(3, "needs-picture")]
    assert [text for text, _ in pairs(reading)] == ["Qual?", "Qual?", "Onde?"]


@pytest.mark.parametrize("as_workbook", [False, True])
def test_a_zips_sheet_names_its_pictures_as_people_do(as_workbook):
    names = [
        "fotos/Onça.PNG",
        "ONCA.png",
        "C:\\Fotos\\azul.jpg",
        "azul",
        "x/a.png",
        "a.png",
        "sumiu.png",
        "../../p.png",
    ]
    rows = [SHEET[0], *([f"Pergunta {n}?", "r", name] for n, name in enumerate(names))]
    sheet = {"t/a.xlsx": saved(book(Um=rows))} if as_workbook else {"t/a.csv": "\n".join(map(";".join, rows))}
    pictures = {"t/fotos/Onça.PNG": RED, "t/azul.jpg": flat("blue", "JPEG"), "t/x/a.png": GREEN, "t/y/a.png": RED}
    reading = read(zipped(sheet | pictures | {"__MACOSX/t/._a.csv": "x", "leia-me.txt": "oi"}), "a.zip")
    assert colours(reading) == ["red", "red", "blue", "blue", "green"]
    assert causes(reading.skipped) == [(row, "picture-not-sent") for row in (7, 8, 9)]
    assert "sumiu.png" in reading.skipped[1].text("pt")


@pytest.mark.parametrize(
    ("members", "code"),
    [
        ({"a.png": RED}, "zip-no-questions"),
        ({"a.csv": "x", "b.xlsx": "x"}, "zip-several-files"),
        ({"a.csv": "Quem?;Ana", "../a.png": RED}, "outside-path"),
        ({"a.csv": "Quem?;Ana", "a.png": 51 * 2**20}, "unpacked-too-big"),
        ({"a.csv": 6 * 2**20}, "file-too-big"),
        ({"a.xlsx": zipped({"b.csv": "Quem?;Ana"})}, "unsupported"),
    ],
)
def test_a_bad_zip_is_refused(members, code):
    filled = {name: bytes(each) if isinstance(each, int) else each for name, each in members.items()}
    assert refused(zipped(filled), "a.zip").code == code


@pytest.mark.parametrize("text", ["Qual destes é par?", "Qual das alternativas abaixo é par?"])
def test_a_question_that_points_at_its_options_does_not_take_the_crest(text):
    assert colours(read_word("Escola Azul", GREEN, f"1. {text}", *OPTIONS)) == [""]


@pytest.mark.parametrize("side", [0, 1])
def test_a_picture_in_a_cell_beside_a_question_is_that_questions(side):
    document = word()
    table = document.add_table(0, 2)
    for number, content in enumerate([None, RED, BLUE, None], 1):
        cells = table.add_row().cells
        cells[1 - side].text = "\n".join([f"{number}. Qual é a {number}ª?", *OPTIONS])
        if content:
            cells[side].paragraphs[0].add_run().add_picture(io.BytesIO(content))
    reading = read(saved(document))
    assert (colours(reading), reading.notes) == (["", "red", "blue", ""], ())


@pytest.mark.parametrize(
    ("header", "names"), [("Imagem", ("1", "2")), ("Imagens", ("1", "2")), ("Anexo", ("1.png", "2.png"))]
)
def test_a_zips_pictures_may_be_named_by_number_or_under_any_header(header, names):
    sheet = "Pergunta;Resposta;{}\nQue cor?;Uma;{}\nQue cor?;Outra;{}".format(header, *names)
    assert colours(read(zipped({"a.csv": sheet, "1.png": RED, "2.png": BLUE}))) == ["red", "blue"]


@pytest.mark.parametrize("none", ["N/A", "sem imagem", "---", "Não tem", "0"])
def test_a_cell_that_says_there_is_no_picture_names_none(none):
    assert colours(read(zipped({"a.csv": f"Pergunta;Resposta;Imagem\nQuem mia?;Gato;{none}", "a.png": RED}))) == [""]
