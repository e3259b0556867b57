"""Internal. An Excel 97–2003 workbook's sheets, as the text that their cells show."""

import io
import math
import struct
from collections.abc import Iterator
from typing import Any

import xlrd

from sabichao_adapters.decks.files import limits
from sabichao_adapters.decks.files.cellformats import builtin_format, shown
from sabichao_adapters.decks.files.grid import Table, Tally, named_if_several
from sabichao_adapters.decks.files.marks import BOLD, HIGHLIGHT
from sabichao_adapters.decks.files.pictures import PICTURE
from sabichao_adapters.decks.files.problems import DeckFileError, Place, refusal, words
from sabichao_adapters.decks.files.tables import BROKEN_CELL
from sabichao_adapters.decks.files.text import guess_language

_FIRST_CUSTOM_FORMAT = 164
# The records BOF, EOF, OBJ and MSODRAWING. A client anchor begins with its type, 0xF010, and its length, 18, as xlrd's
# `handle_msodrawingetc` has it. An OBJ of kind 5 is a chart and one of kind 8 a picture, as in Apache POI.
_BEGIN, _END, _OBJECT, _DRAWING = 0x809, 0x0A, 0x5D, 0xEC
_ANCHOR, _PICTURE_KINDS = b"\x10\xf0\x12\x00\x00\x00", (5, 8)


def xls_tables(data: bytes) -> tuple[list[Table], list[str]]:
    """The visible sheets that have cells, and the names of the hidden ones."""
    try:
        book = xlrd.open_workbook(
            file_contents=data, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
        )
        if book.nsheets > limits.MAX_SHEETS:
            raise refusal("too-many-sheets", limit=limits.MAX_SHEETS)
        tables, hidden, tally = [], [], Tally()
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            if sheet.visibility:
                hidden.append(sheet.name)
            else:
                tables.append(_table(book, sheet, tally))
                for row, column in _pictures(book.mem, book._sh_abs_posn[index]):
                    tables[-1].add_picture(row + 1, column, PICTURE)
            book.unload_sheet(index)
    except DeckFileError:
        raise
    except Exception as error:  # xlrd meets damage with errors of every kind.
        raise refusal("old-office") from error
    return named_if_several(tables), hidden


def _pictures(stream: bytes, at: int) -> Iterator[tuple[int, int]]:
    """The row and column in which each picture of the sheet that starts there begins. xlrd passes over them."""
    depth, anchor = 0, None
    while at + 4 <= len(stream):
        kind, length = struct.unpack_from("<HH", stream, at)
        start, at = at + 4, at + 4 + length
        depth += (kind == _BEGIN) - (kind == _END)  # A chart is a sheet within the sheet.
        if not depth:
            return
        if kind == _DRAWING and (found := stream.rfind(_ANCHOR, start, at)) >= 0:
            anchor = found + len(_ANCHOR) + 2
        elif kind == _OBJECT and length >= 16 and stream[start + 4] in _PICTURE_KINDS:
            column, _, row = struct.unpack_from("<HHH", stream, anchor or start + 10)  # Before Excel 97, in the Obj.
            yield row, column


def _table(book: Any, sheet: Any, tally: Tally) -> Table:
    start = (value for row in range(min(sheet.nrows, 200)) for value in sheet.row_values(row))
    texts = [value for value in start if value and isinstance(value, str)]
    language = guess_language([text for text in texts if text.endswith("?")] or texts)
    table = Table([], sheet.name)
    merged = {(top, left): bottom for top, bottom, left, _ in sheet.merged_cells}
    above: dict[int, tuple[int, str]] = {}  # By column: the row below a merged cell, and its text.
    for row in range(sheet.nrows):
        values = sheet.row_values(row)
        if any(value != "" for value in values[limits.MAX_COLUMNS :]):
            raise refusal("too-many-columns", Place(row + 1), limit=limits.MAX_COLUMNS)
        if values.count("") == len(values):
            continue
        found = sheet.row_slice(row, 0, min(len(values), limits.MAX_COLUMNS))
        cells = [_shown(book, cell, language) for cell in found]
        for column, text in enumerate(cells):
            if (row, column) in merged:
                above[column] = merged[row, column], text
            elif row < above.get(column, (0, ""))[0]:
                cells[column] = above[column][1]
        if any(cells):
            tally.count_row(cells)
            table.rows.append((row + 1, cells))
            table.styles[row + 1] = [_style(book, book.xf_list[cell.xf_index]) for cell in found]
    return table


def _style(book: Any, style: Any) -> int:
    colour = book.colour_map.get(style.background.pattern_colour_index)
    is_filled = style.background.fill_pattern == 1 and colour not in (None, (255, 255, 255))
    return BOLD * bool(book.font_list[style.font_index].weight >= 700) + HIGHLIGHT * is_filled


def _shown(book: Any, cell: Any, language: str) -> str:
    if isinstance(cell.value, str):
        return cell.value.replace(BROKEN_CELL, "").strip()[: limits.MAX_CELL_LENGTH + 1]
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return words(language, "true" if cell.value else "false")
    if cell.ctype == xlrd.XL_CELL_ERROR or not math.isfinite(cell.value):
        return BROKEN_CELL
    key = book.xf_list[cell.xf_index].format_key
    code = book.format_map[key].format_str if key >= _FIRST_CUSTOM_FORMAT else builtin_format(key, language)
    try:
        return shown(cell.value, code, language, bool(book.datemode))
    except (ValueError, ArithmeticError):
        return BROKEN_CELL
