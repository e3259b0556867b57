"""Internal. CSV, TSV and typed `question | answer` lines."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from sabichao_adapters.decks.files.commas import mended, tight_cells
from sabichao_adapters.decks.files.entries import Entry, Findings
from sabichao_adapters.decks.files.grid import Row, Table
from sabichao_adapters.decks.files.layout import find_header, find_layout
from sabichao_adapters.decks.files.limits import MAX_CELL_LENGTH, MAX_CELLS, MAX_COLUMNS, MAX_QUESTIONS, MAX_ROWS
from sabichao_adapters.decks.files.pointers import read_pointer, resolve_options
from sabichao_adapters.decks.files.problems import WHOLE_FILE, Place, refusal
from sabichao_adapters.decks.files.tables import read_table

_SEPARATORS = "\t;|,"  # Those rarest in ordinary text come first.
_DECLARED = re.compile(r'"?sep=([^\n"])"?[;,\t]*\n', re.IGNORECASE)
_SAMPLE_ROWS, _SAMPLE_LENGTH = 100, 100_000
_MAX_LINES = 1_100_000  # Excel may save all its 1,048,576 rows, empty.
_MAX_LINES_IN_A_ROW = 60
_HALF_QUOTED = re.compile(r'[,;\t]"|"[,;\t]')
_BULLET = re.compile(r"(?:\d{1,5}[.)]|[-•*]) +(?=\D)")
_RULER = re.compile(r"[-:| ]+")


def sample_table(text: str) -> Table:
    """Its first rows, to tell whether it is a table at all."""
    lines = text[:_SAMPLE_LENGTH].split("\n")
    separator = _find_separator(lines)
    return Table(list(islice(_rows(lines, separator), _SAMPLE_ROWS)), separator=separator)


def delimited_table(text: str) -> Table:
    declared = _DECLARED.match(text)
    lines = _lines(text[declared.end() :] if declared else text)
    separator = declared[1] if declared else _find_separator(lines)
    if separator == "," and all(line.endswith(",") for line in lines if line):  # It is no column, so it widens none.
        lines = [line[:-1] for line in lines]
    rows = list(islice(_rows(lines, separator, _usual_width(lines) if separator == "," else 0), MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise refusal("too-many-questions", limit=MAX_QUESTIONS)
    if sum(len(cells) - cells.count("") for _, cells in rows) > MAX_CELLS:
        raise refusal("too-many-values", limit=MAX_CELLS)
    for number, cells in rows:
        if any(cells[MAX_COLUMNS:]):
            raise refusal("too-many-columns", Place(number), limit=MAX_COLUMNS)
        del cells[MAX_COLUMNS:]
    return Table(rows, separator=separator)


def read_typed(text: str, findings: Findings) -> None:
    """Quotes are plain text. Cells after the answer are wrong options, unless a header or letter says otherwise."""
    rows: list[Row] = []
    for number, line in enumerate(_lines(text), 1):
        line = line.strip()
        if not line or _RULER.fullmatch(line):
            continue
        if len(rows) + len(findings.skipped) >= MAX_ROWS:
            raise refusal("too-many-questions", limit=MAX_QUESTIONS)
        if line.startswith("|") and line.endswith("|"):  # A Markdown table.
            line = line[1:-1]
        elif bullet := _BULLET.match(line):
            line = line[bullet.end() :]
        cells = [cell.strip()[: MAX_CELL_LENGTH + 1] for cell in line.split("|" if "|" in line else "\t", MAX_COLUMNS)]
        if len(cells) > MAX_COLUMNS:
            raise refusal("too-many-columns", Place(number), limit=MAX_COLUMNS)
        if len(cells) == 1:
            findings.skipped.append(Place(number).problem("no-bar", text=line))
        elif any(cells):
            rows.append((number, cells))
    table = Table(rows)
    if (find_header(rows) is not None or _end_in_pointers(rows)) and (layout := find_layout(table)):
        read_table(table, layout, findings)
        return
    entries = [Entry(Place(number), cells[0], cells[1], wrong=cells[2:]) for number, cells in rows]
    for entry in entries:
        entry.clean()
    if any(any(entry.wrong) for entry in entries):
        findings.notes.append(WHOLE_FILE.problem("extras-are-wrong"))
    resolve_options(entries, findings)


def _end_in_pointers(rows: list[Row]) -> bool:
    """As in `Verde | Azul | B`. In `2 | 3 | 4 | 1` the last is one more wrong option."""

    def points(first: str, last: str) -> bool:
        is_alike = first.isdigit() if last.isdigit() else len(first) == 1 and first.isalpha()
        return read_pointer(last) is not None and not is_alike

    return 2 * sum(len(cells) > 3 and points(cells[1], cells[-1]) for _, cells in rows) > len(rows)


def _lines(text: str) -> list[str]:
    text = text.rstrip()
    if text.count("\n") > _MAX_LINES:
        raise refusal("too-many-values", limit=MAX_CELLS)
    return text.split("\n")


def _find_separator(lines: list[str]) -> str:
    start = list(islice(filter(None, lines), 4 * _SAMPLE_ROWS))
    samples = {separator: list(islice(_rows(start, separator), _SAMPLE_ROWS)) for separator in _SEPARATORS}
    headed = {sep: rows[at][1] for sep, rows in samples.items() if (at := find_header(rows)) is not None}
    if headed:
        return max(headed, key=lambda separator: sum(map(bool, headed[separator])))

    def split_share(rows: list[Row]) -> float:
        split = [cells for _, cells in rows if len(cells) > 1]
        whole = sum(not any(_HALF_QUOTED.search(cell) and cell.count('"') % 2 for cell in cells) for cells in split)
        return whole / len(rows) if rows else 0

    shares = {separator: split_share(rows) for separator, rows in samples.items()}
    return next(separator for separator, share in shares.items() if share >= 0.75 * max(shares.values()))


def _usual_width(lines: list[str]) -> int:
    """Of a comma-separated table: its header's, or else that of most rows that ask something. 0 if neither tells."""
    start = list(islice(filter(None, lines), _SAMPLE_ROWS))
    rows = list(_rows(start, ","))
    if (at := find_header(rows)) is not None:
        return len(rows[at][1])
    widths = Counter(len(tight_cells(line, MAX_COLUMNS)) for line in start if "?," in line and '"' not in line)
    return next((width for width, count in widths.most_common(1) if 2 * count > len(rows)), 0)


def _rows(lines: list[str], separator: str, width: int = 0) -> Iterator[Row]:
    """Numbered as a spreadsheet shows them. A quote that opens no quoted cell is kept as text, and joins no cells."""
    index = number = 0
    blank = f"{separator} \t"
    while index < len(lines):
        line, used = lines[index], 1
        number += 1
        if line.strip(blank):
            cells = None
            if '"' in line:
                cells, used = _quoted(lines[index : index + _MAX_LINES_IN_A_ROW], separator)
            cells = cells or line.split(separator, 2 * MAX_COLUMNS)
            cells = [cell.strip()[: MAX_CELL_LENGTH + 1] for cell in cells[: 2 * MAX_COLUMNS]]
            if width and '"' not in line:
                cells = [cell.strip()[: MAX_CELL_LENGTH + 1] for cell in mended(line, cells, width)]
            if any(cells):
                yield number, cells
        index += used


def _quoted(lines: list[str], separator: str) -> tuple[list[str] | None, int]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        # Cell by cell: some are quoted, with a space after; others merely begin with a quoted title.
        mark = re.escape(separator)
        cell = re.compile(rf' *"((?:[^"]|"")*+)" *(?:{mark}|$)|([^{mark}]*)(?:{mark}|$)')
        found = islice(cell.finditer(lines[0]), 2 * MAX_COLUMNS)
        return [match[2] or (match[1] or "").replace('""', '"') for match in found if match[0]], 1
