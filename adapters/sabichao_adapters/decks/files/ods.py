"""Internal. An OpenDocument spreadsheet's sheets. Each cell stores the text that it shows."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from sabichao_adapters.decks.files import limits
from sabichao_adapters.decks.files.containers import parse_xml, unpacked
from sabichao_adapters.decks.files.grid import Table, Tally, named_if_several
from sabichao_adapters.decks.files.marks import BOLD, HIGHLIGHT
from sabichao_adapters.decks.files.markup import scripted
from sabichao_adapters.decks.files.pictures import PICTURE
from sabichao_adapters.decks.files.problems import Place, refusal
from sabichao_adapters.decks.files.tables import BROKEN_CELL

_PROPERTIES = ("display", "background-color", "font-weight", "text-position")
_SIGNS = {"s": " ", "tab": " ", "line-break": "\n"}


def ods_tables(archive: zipfile.ZipFile) -> tuple[list[Table], list[str]]:
    """The visible sheets that have cells, and the names of the hidden ones."""
    root = parse_xml(unpacked(archive, "content.xml"))
    if (book := root.find("body/spreadsheet")) is None:
        raise refusal("unsupported", kind="OpenDocument")
    if len(sheets := book.findall("table")) > limits.MAX_SHEETS:
        raise refusal("too-many-sheets", limit=limits.MAX_SHEETS)
    styles: dict[str, dict[str, str]] = {}
    named = parse_xml(unpacked(archive, "styles.xml")) if "styles.xml" in archive.namelist() else Element("")
    for style in (*named.iterfind("styles/style"), *root.iterfind("automatic-styles/style")):
        own = {name: value for part in style for name, value in part.items() if name in _PROPERTIES}
        styles[style.get("name", "")] = styles.get(style.get("parent-style-name", ""), {}) | own
    tables, hidden, tally = [], [], Tally()
    for sheet in sheets:
        if styles.get(sheet.get("style-name", ""), {}).get("display") == "false":
            hidden.append(sheet.get("name", ""))
        else:
            tables.append(_table(sheet, styles, tally))
    return named_if_several(tables), hidden


def _table(sheet: Element, styles: dict[str, dict[str, str]], tally: Tally) -> Table:
    table, number = Table([], sheet.get("name", "")), 1
    merged: dict[int, tuple[int, str]] = {}  # By column: the last row that a cell covers, and its text.
    defaults = _default_styles(sheet)
    for row in _rows(sheet):
        cells, marks, column = list[str](), list[int](), 0
        for cell in row:
            text, times = _shown(cell, styles), _count(cell, "number-columns-repeated")
            if (span := _count(cell, "number-rows-spanned")) > 1:
                merged[column] = number + span - 1, text
            elif cell.tag == "covered-table-cell" and number <= merged.get(column, (0, ""))[0]:
                text = merged[column][1]
            if cell.find("frame") is not None:
                table.add_picture(number, column, PICTURE)
            if text:
                if column + times > limits.MAX_COLUMNS:
                    raise refusal("too-many-columns", Place(number), limit=limits.MAX_COLUMNS)
                own = cell.get("style-name") or row.get("default-cell-style-name")
                marks += [0] * (column - len(cells))
                marks += [_mark(cell, own or default, styles) for default in defaults[column : column + times]]
                cells += [""] * (column - len(cells)) + [text] * times
            column += times
        times = _count(row, "number-rows-repeated")
        for repeat in range(times if cells else 0):
            tally.count_row(cells)
            table.rows.append((number + repeat, list(cells)))
            table.styles[number + repeat] = marks
        number += times
    return table


def _default_styles(sheet: Element) -> list[str]:
    """By column. LibreOffice gives a column the style of its first cells, and names only those that differ."""
    names: list[str] = []
    for column in sheet.iter("table-column"):
        room = limits.MAX_COLUMNS - len(names)
        names += [column.get("default-cell-style-name", "")] * min(_count(column, "number-columns-repeated"), room)
    return names + [""] * (limits.MAX_COLUMNS - len(names))


def _mark(cell: Element, name: str, styles: dict[str, dict[str, str]]) -> int:
    style = styles.get(name, {})
    if (span := cell.find("p/span")) is not None and span.text == "".join(cell.itertext()):
        style = style | styles.get(span.get("style-name", ""), {})
    is_filled = style.get("background-color", "transparent") not in ("transparent", "#ffffff")
    return BOLD * (style.get("font-weight") in ("bold", "700")) + HIGHLIGHT * is_filled


def _rows(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag == "table-row":
            yield child
        elif child.tag in ("table-rows", "table-header-rows", "table-row-group"):
            yield from _rows(child)


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(name, 1)))


def _shown(cell: Element, styles: dict[str, dict[str, str]]) -> str:
    def inner(element: Element) -> str:
        text = _SIGNS.get(element.tag, element.text or "") + "".join(inner(e) + (e.tail or "") for e in element)
        position = styles.get(element.get("style-name", ""), {}).get("text-position", "0")
        return text if position.startswith("0") else scripted(text, "sub" if position[:3] in ("sub", "-33") else "sup")

    text = "\n".join(map(inner, cell.findall("p"))).strip()[: limits.MAX_CELL_LENGTH + 1]
    is_broken = cell.get("value-type") == "error" or (cell.get("formula") and cell.get("value-type") is None)
    return BROKEN_CELL if is_broken else text or cell.get("value", "")[: limits.MAX_CELL_LENGTH + 1]
