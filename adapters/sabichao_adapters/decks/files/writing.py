"""Internal. The workbooks that we give out: an exported deck, the template, and plain sheets."""

import io
import math
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sabichao_adapters.decks.files.problems import words
from sabichao_core.cards import SUBJECTS, Question

Cell = str | int | float

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LOOKS_ESCAPED = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_NOT_IN_A_TITLE = re.compile(r"[\\/*?:\[\]\s]+")
_LONGEST_TITLE = 31
_LIST_FIELDS = ("accept", "wrong", "bluffs", "also_right", "order")
_SHOWN_WIDTH, _SHOWN_HEIGHT = 200, 120  # Pixels of a picture in its cell.


def write_sheets(sheets: Mapping[str, Sequence[Sequence[Cell]]], pictures: Mapping[int, bytes] | None = None) -> bytes:
    """A workbook whose first rows are bold, and in which a str is always text: never a formula, even once edited.

    `pictures` go in the last column, by the index of their row.
    """
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook(write_only=True)
    for name, rows in (sheets or {"": []}).items():
        sheet = book.create_sheet(_title(name, book.sheetnames))
        for index, width in enumerate(_widths(rows), 1):
            column = sheet.column_dimensions[get_column_letter(index)]
            column.width = width
            column.number_format = "@"  # So that a 007 or a 1/2 typed there later stays as typed.
        plain, bold = WriteOnlyCell(sheet), WriteOnlyCell(sheet)
        bold.font = Font(bold=True)
        for model in (plain, bold):
            model.number_format, model.quotePrefix = "@", True
        if pictures:
            _add_pictures(sheet, get_column_letter(len(rows[0])), pictures)
        for index, row in enumerate(rows):
            sheet.append([_cell(value, plain if index else bold) for value in row])
    output = io.BytesIO()
    ExcelWriter(book, _Archive(output, "w", zipfile.ZIP_DEFLATED)).save()
    return output.getvalue()


class _Archive(zipfile.ZipFile):
    """Writes a picture once, however many questions have it."""

    def writestr(self, name: Any, *args: Any, **kwargs: Any) -> None:  # type: ignore[override]
        if name not in self.NameToInfo:
            super().writestr(name, *args, **kwargs)


def _add_pictures(sheet: Any, column: str, pictures: Mapping[int, bytes]) -> None:
    from openpyxl.drawing.image import Image

    class Shared(Image):
        path = ""

    numbers: dict[bytes, int] = {}
    sheet.column_dimensions[column].width = _SHOWN_WIDTH / 7 + 1  # In characters.
    for index, content in pictures.items():
        image = Shared(io.BytesIO(content))
        image.path = f"/xl/media/image{numbers.setdefault(content, len(numbers) + 1)}.{image.format}"
        scale = min(_SHOWN_WIDTH / image.width, _SHOWN_HEIGHT / image.height)
        image.width, image.height = round(image.width * scale), round(image.height * scale)
        sheet.row_dimensions[index + 1].height = _SHOWN_HEIGHT * 0.75 + 3  # In points.
        sheet.add_image(image, f"{column}{index + 1}")


def export_deck(questions: Iterable[Question], language: str, pictures: Mapping[str, bytes] | None = None) -> bytes:
    """Reading it back gives the same questions. Each item of a list has a column, so none needs escaping."""
    questions = list(questions)
    sizes = {field: max((len(getattr(q, field)) for q in questions), default=0) for field in _LIST_FIELDS}
    sizes["accept"] = max(sizes["accept"], 1)  # With the id, this column marks the text as already plain.
    subjects = {code: words(language, f"subject-{code}") for code in SUBJECTS}
    yes, no = words(language, "yes"), words(language, "no")

    def names(*fields: str) -> list[Cell]:
        return [words(language, f"header-{field}") for field in fields]

    def numbered(field: str) -> list[Cell]:
        return [f"{names(field)[0]} {number}" for number in range(1, sizes[field] + 1)]

    def padded(question: Question, field: str) -> list[Cell]:
        return [*getattr(question, field), *[""] * sizes[field]][: sizes[field]]

    header = [*names("question", "answer"), *numbered("accept"), *numbered("wrong")]
    header += [*names("subject", "difficulty", "buttons", "key"), *numbered("bluffs"), *names("card", "id")]
    extras = [field for field in ("explanation", "seconds") if any(getattr(q, field) for q in questions)]
    rows = [[*header, *names(*extras), *numbered("also_right"), *numbered("order")]]
    for q in questions:
        subject = q.subject if q.key else subjects.get(q.subject, q.subject)
        row = [q.text, q.answer, *padded(q, "accept"), *padded(q, "wrong"), subject, q.difficulty or ""]
        row += [yes if q.needs_options else no, q.key, *padded(q, "bluffs"), q.card or "", q.id]
        row += [getattr(q, field) or "" for field in extras]
        rows.append([*row, *padded(q, "also_right"), *padded(q, "order")])
    pictured = {at: pictures[q.picture] for at, q in enumerate(questions, 1) if pictures and q.picture}
    rows[0] += names("picture") if pictured else []
    return write_sheets({words(language, "sheet-questions"): rows}, pictured)


def template(language: str) -> bytes:
    def name(field: str) -> str:
        return words(language, f"header-{field}")

    header = [name("question"), name("answer"), name("accept"), *(f"{name('wrong')} {n}" for n in (1, 2, 3))]
    header += [name("subject"), name("key"), *(f"{name('bluffs')} {n}" for n in (1, 2, 3))]
    examples = [[cell.strip() for cell in line.split(";")] for line in words(language, "template-examples").split("\n")]
    advice = [words(language, "sheet-help"), *words(language, "template-help").split("\n")]
    return write_sheets({words(language, "sheet-questions"): [header, *examples], advice[0]: [[a] for a in advice]})


def _cell(value: Cell, model: Any) -> object:
    if not isinstance(value, str):
        return value if math.isfinite(value) else None
    if not value:
        return None
    cell = type(model)(model.parent, row=1, column=1, style_array=model._style)  # Far quicker than styling it anew.
    cell.value = _LOOKS_ESCAPED.sub("_x005F_", _NOT_IN_XML.sub("", value))
    cell.data_type = "s"
    return cell


def _title(name: str, taken: list[str]) -> str:
    base = _NOT_IN_A_TITLE.sub(" ", _NOT_IN_XML.sub("", name))[:_LONGEST_TITLE].strip("' ") or "1"
    title, number = base, 1
    while title.lower() in map(str.lower, taken):
        number += 1
        title = f"{base[: _LONGEST_TITLE - 5]} {number}"
    return title


def _widths(rows: Sequence[Sequence[Cell]]) -> list[int]:
    sample = rows[:200]
    columns = range(max(map(len, sample), default=0))
    return [min(70, 3 + max(len(str(row[index])) for row in sample if index < len(row))) for index in columns]
