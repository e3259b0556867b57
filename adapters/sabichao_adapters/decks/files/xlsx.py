"""Internal. A workbook's sheets as tables of the text that their cells show.

This streams the XML itself. docs/deck-files.md says why no library does it.
"""

import math
import posixpath
import re
import zipfile
from bisect import bisect_left, bisect_right
from datetime import datetime
from functools import lru_cache
from xml.parsers import expat

from sabichao_adapters.decks.files import limits
from sabichao_adapters.decks.files.cellformats import builtin_format, shown
from sabichao_adapters.decks.files.drawings import anchored, in_cells
from sabichao_adapters.decks.files.gallery import Gallery
from sabichao_adapters.decks.files.grid import Row, Table, named_if_several
from sabichao_adapters.decks.files.marks import BOLD, HIGHLIGHT
from sabichao_adapters.decks.files.markup import scripted
from sabichao_adapters.decks.files.pictures import PICTURE
from sabichao_adapters.decks.files.problems import Place, refusal, words
from sabichao_adapters.decks.files.tables import BROKEN_CELL
from sabichao_adapters.decks.files.text import guess_language

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})")
_KEPT_TAGS = {"Relationship", "sheet", "workbookPr", "numFmt", "xf", "cellXfs", "cellStyleXfs", "dxfs", "mergeCell"}
_KEPT_TAGS |= {"font", "b", "fill", "fgColor"}
_MAX_ELEMENTS = 4 * limits.MAX_CELLS


def workbook_tables(archive: zipfile.ZipFile, path: str, gallery: Gallery) -> tuple[list[Table], list[str]]:
    """The visible sheets that have cells, and the names of the hidden ones."""
    return _Workbook(archive, gallery).tables(path)


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile, gallery: Gallery) -> None:
        self.archive, self.gallery = archive, gallery
        self.in_cells: list[str] = []
        self.members = {info.filename.replace("\\", "/").lower(): info for info in archive.infolist()}
        self.unpacked = self.elements = self.filled_rows = self.values = self.characters = 0
        self.strings: list[str] = []
        self.numbers: list[tuple[list[str], int, str, str, int]] = []  # Cells to be shown once the language is known.

    def tables(self, path: str) -> tuple[list[Table], list[str]]:
        book, links = self._parse(path), self._links(path)
        sheets = book.all("sheet")
        if len(sheets) > limits.MAX_SHEETS:
            raise refusal("too-many-sheets", limit=limits.MAX_SHEETS)
        by_kind = dict(links.values())
        if "sharedStrings" in by_kind:
            self._parse(by_kind["sharedStrings"])
        self.in_cells = in_cells(self.archive, path, self.gallery)
        tables, hidden = [], []
        for sheet in sheets:
            kind, target = links[next((value for name, value in sheet.items() if name.endswith(":id")), "")]
            if sheet.get("state", "visible") != "visible":
                hidden.append(sheet["name"])
            elif kind == "worksheet":
                tables.append((self._parse(target), Table([], sheet["name"])))
                self._add_pictures(target, *tables[-1])
        from_1904 = any(each.get("date1904") in ("1", "true") for each in book.all("workbookPr"))
        styles = self._parse(by_kind["styles"]) if by_kind.get("styles", "").lower() in self.members else None
        self._show_numbers([part.rows for part, _ in tables], styles, from_1904)
        for part, _ in tables:
            self._fill_merged(part)
        marks = self._marks(styles) if styles else {}
        for part, table in tables:
            table.rows = [row for row in part.rows if any(row[1])]
            for number, column, style in part.styled if any(marks.values()) else ():
                row = table.styles.setdefault(number, [])
                row += [0] * (column - len(row)) + [marks.get(style, 0)]
        return named_if_several([table for _, table in tables]), hidden

    def _marks(self, styles: "_Part") -> dict[str, int]:
        """By a cell's style, whether it is bold or highlighted."""
        fonts, fills, marks, section = list[int](), list[int](), dict[str, int](), ""
        for tag, attributes in styles.kept:
            if tag in ("cellXfs", "cellStyleXfs", "dxfs"):
                section = tag
            elif tag == "xf" and section == "cellXfs":
                font, fill = (int(attributes.get(name, 0)) for name in ("fontId", "fillId"))
                marks[str(len(marks))] = sum(fonts[font : font + 1] + fills[fill : fill + 1])
            elif section:
                continue
            elif tag in ("font", "fill"):
                (fonts if tag == "font" else fills).append(0)
            elif tag == "b" and fonts:
                fonts[-1] = BOLD * (attributes.get("val") not in ("0", "false"))
            elif tag == "fgColor" and fills:
                is_white = attributes.get("rgb", "").upper().endswith("FFFFFF") or attributes == {"theme": "0"}
                fills[-1] = HIGHLIGHT * (not is_white)
        return marks

    def _add_pictures(self, sheet: str, part: "_Part", table: Table) -> None:
        for row, column, mark in part.pictured:
            table.add_picture(row, column, mark)
        folder, name = posixpath.split(sheet)
        if posixpath.join(folder, "_rels", f"{name}.rels").lower() not in self.members:
            return
        drawing = dict(self._links(sheet).values()).get("drawing", "")
        if drawing.lower() in self.members:
            for row, column, mark in anchored(self.archive, self._member(drawing).filename, self.gallery):
                table.add_picture(row, column, mark)

    def _links(self, path: str) -> dict[str, tuple[str, str]]:
        """By id, the kind and path of each part that this one refers to."""
        folder, name = posixpath.split(path)
        return {
            link["Id"]: (
                link["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
            )
            for link in self._parse(posixpath.join(folder, "_rels", f"{name}.rels")).all("Relationship")
        }

    def _member(self, path: str) -> zipfile.ZipInfo:
        info = self.members[path.lower()]
        self.unpacked += info.file_size  # Again, since many sheets may name one part.
        if self.unpacked > limits.MAX_UNPACKED_BYTES:
            raise refusal("unpacked-too-big", limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE)
        return info

    def _parse(self, path: str) -> "_Part":
        part = _Part(self)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = part.start, part.end
        parser.CharacterDataHandler = part.characters
        parser.StartDoctypeDeclHandler = _refuse_entities
        with self.archive.open(self._member(path)) as stream:
            while chunk := stream.read(limits.MEGABYTE):
                self.elements += chunk.count(b"<") - chunk.count(b"</")
                if self.elements > _MAX_ELEMENTS:
                    raise refusal("too-many-values", limit=limits.MAX_CELLS)
                parser.Parse(chunk, False)
        parser.Parse(b"", True)
        return part

    def count(self, text: str) -> None:
        self.values += 1
        self.characters += len(text)  # One long shared string may fill every cell.
        if self.values > limits.MAX_CELLS:
            raise refusal("too-many-values", limit=limits.MAX_CELLS)
        if self.characters > limits.MAX_UNPACKED_BYTES // 2:
            raise refusal("unpacked-too-big", limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE)

    def _show_numbers(self, sheets: list[list[Row]], styles: "_Part | None", from_1904: bool) -> None:
        """A workbook does not say how its owner's computer writes 1.5 or a date, so the questions' language does."""
        if not self.numbers:
            return
        texts = [cell for rows in sheets for _, cells in rows[:200] for cell in cells if cell]
        language = guess_language([text for text in texts if text.endswith("?")] or texts)
        codes = self._formats(styles, language) if styles else []

        @lru_cache(maxsize=1024)
        def show(kind: str, raw: str, style: int) -> str:
            if kind == "b":
                return words(language, "true" if raw in ("1", "true") else "false")
            code = codes[style] if 0 <= style < len(codes) else "General"
            try:
                if kind == "d":
                    days = (datetime.fromisoformat(raw).replace(tzinfo=None) - datetime(1899, 12, 30)).total_seconds()
                    return shown(days / 86400, builtin_format(14, language) if code == "General" else code, language)
                return shown(float(raw), code, language, from_1904) if math.isfinite(float(raw)) else BROKEN_CELL
            except (ValueError, ArithmeticError):
                return BROKEN_CELL

        for cells, column, kind, raw, style in self.numbers:
            cells[column] = show(kind, raw, style)

    def _formats(self, styles: "_Part", language: str) -> list[str]:
        custom, numbers, section = {}, [], ""
        for tag, attributes in styles.kept:
            if tag == "numFmt" and not section:
                custom[int(attributes["numFmtId"])] = attributes["formatCode"]
            elif tag == "xf" and section == "cellXfs":
                numbers.append(int(attributes.get("numFmtId", 0)))
            elif tag in ("cellXfs", "cellStyleXfs", "dxfs"):
                section = tag
        codes = {number: custom.get(number) or builtin_format(number, language) for number in set(numbers)}
        return [codes[number] for number in numbers]

    def _fill_merged(self, part: "_Part") -> None:
        """A subject merged down many rows belongs to each of them."""
        numbers = [number for number, _ in part.rows]
        for merged in part.all("mergeCell"):
            if not (match := _REFERENCE.fullmatch(merged.get("ref", ""))):
                continue
            column, top = _column(match[1]), int(match[2])
            rows = part.rows[bisect_left(numbers, top) : bisect_right(numbers, int(match[3]))]
            if rows and rows[0][0] == top and column < len(rows[0][1]):
                for _, cells in rows[1:]:
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = rows[0][1][column]
                    self.count(cells[column])


class _Part:
    """The handlers for one XML part: a sheet's rows, the shared strings, or the few other tags that matter."""

    def __init__(self, book: _Workbook) -> None:
        self.book = book
        self.kept: list[tuple[str, dict[str, str]]] = []
        self.rows: list[Row] = []
        self.styled: list[tuple[int, int, str]] = []  # Row, column and style.
        self.pictured: list[tuple[int, int, str]] = []  # Row, column and mark.
        self.cells: list[str] = []
        self.cell: dict[str, str] = {}
        self.text: list[str] = []
        self.depth = self.row = self.column = 0
        self.script = ""
        self.in_text = self.in_phonetics = self.is_formula = False

    def all(self, tag: str) -> list[dict[str, str]]:
        return [attributes for name, attributes in self.kept if name == tag]

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > 2 * limits.MAX_DEPTH:
            raise refusal("damaged")
        if ":" in tag:
            tag = tag.rpartition(":")[2]
        if tag == "c":
            self.cell, self.text, self.is_formula = attributes, [], False
            reference = attributes.get("r")
            self.column = _column(reference.rstrip("0123456789")) if reference else self.column + 1
        elif tag in ("v", "t"):
            self.in_text = not self.in_phonetics
        elif tag == "si":
            self.text = []
        elif tag == "row":
            self.row, self.column, self.cells = int(attributes.get("r", self.row + 1)), -1, []
        elif tag == "f":
            self.is_formula = True
        elif tag == "rPh":
            self.in_phonetics = True
        elif tag == "vertAlign":
            self.script = {"superscript": "sup", "subscript": "sub"}.get(attributes.get("val", ""), "")
        elif tag in _KEPT_TAGS and not (tag == "b" and self.depth > 4):  # Deeper, it is a bold word in a cell.
            self.kept.append((tag, attributes))
            if len(self.kept) > 4 * limits.MAX_ROWS:
                raise refusal("too-many-values", limit=limits.MAX_CELLS)

    def characters(self, text: str) -> None:
        if self.in_text:
            self.text.append(scripted(text, self.script) if self.script else text)

    def end(self, tag: str) -> None:
        self.depth -= 1
        self.in_text = False
        if ":" in tag:
            tag = tag.rpartition(":")[2]
        if tag == "c":
            self._end_cell()
        elif tag == "si":
            self.book.strings.append(self._text())
            if len(self.book.strings) > limits.MAX_CELLS:
                raise refusal("too-many-values", limit=limits.MAX_CELLS)
        elif tag == "r":
            self.script = ""
        elif tag == "rPh":
            self.in_phonetics = False
        elif tag == "row" and self.cells:
            self.rows.append((self.row, self.cells))
            self.book.filled_rows += 1
            if self.book.filled_rows > limits.MAX_ROWS:
                raise refusal("too-many-questions", limit=limits.MAX_QUESTIONS)

    def _text(self) -> str:
        text = "".join(self.text)
        if "_x" in text:
            text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text).replace("\x00", "")
        return text.strip()[: limits.MAX_CELL_LENGTH + 1]

    def _end_cell(self) -> None:
        text, kind = self._text(), self.cell.get("t", "n")
        if kind == "e" and (value := self.cell.get("vm")):  # A picture in the cell, which an older Excel cannot show.
            self.pictured.append((self.row, self.column, "".join(self.book.in_cells[int(value) - 1 :][:1]) or PICTURE))
            return
        if kind == "e" or (self.is_formula and not text and kind != "str"):
            text, kind = BROKEN_CELL, "str"
        elif kind == "s" and text:
            text = self.book.strings[int(text)]
        if not text:
            return
        if not 0 <= self.column < limits.MAX_COLUMNS:
            raise refusal("too-many-columns", Place(self.row), limit=limits.MAX_COLUMNS)
        self.book.count(text)
        self.cells += [""] * (self.column + 1 - len(self.cells))
        self.cells[self.column] = text
        if style := self.cell.get("s"):
            self.styled.append((self.row, self.column, style))
        if kind in ("n", "b", "d"):
            self.book.numbers.append((self.cells, self.column, kind, text, int(self.cell.get("s", 0))))


@lru_cache(maxsize=256)
def _column(letters: str) -> int:
    if len(letters) > 3:
        raise ValueError("not a cell's reference")
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters.upper()))) - 1


def _refuse_entities(*_: object) -> None:
    raise refusal("damaged")
