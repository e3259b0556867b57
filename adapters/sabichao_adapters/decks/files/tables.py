"""Internal. From a table's rows to entries."""

import re

from sabichao_adapters.decks.files.entries import Entry, Findings, verbatim
from sabichao_adapters.decks.files.grid import Layout, Row, Table, column_name, is_asking, marked_options
from sabichao_adapters.decks.files.limits import MAX_CELL_LENGTH
from sabichao_adapters.decks.files.marks import without_mark
from sabichao_adapters.decks.files.markup import strip_markup
from sabichao_adapters.decks.files.pointers import drop_labels, read_pointer, resolve_options
from sabichao_adapters.decks.files.problems import Problem
from sabichao_adapters.decks.files.text import search_key, split_words

BROKEN_CELL = "\x00"  # Stands for a workbook's error, or its formula with no saved result.
_UNPLAYABLE = {"poll": "poll", "openended": "essay", "draw": "drawing"}
_QUIZIZZ_HINT = re.compile(r"Text of the question\s*\(required\)")  # Its row of instructions, with or without kinds.
_QUOTED_ITEM = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)')\s*(?:,|\]$)""")


def read_table(table: Table, layout: Layout, findings: Findings, subject: str = "") -> None:
    _note_titles(table, layout, findings)
    findings.notes += layout.notes
    findings.is_in_doubt |= layout.is_in_doubt
    rows = [row for row in table.rows[layout.start :] if row[1] != layout.header]
    is_ours = "id" in layout.singles and "accept" in layout.lists
    lists = [
        (role, column, _separator(rows, column, is_ours) if is_list else "")
        for role, columns in layout.lists.items()
        for column, is_list in columns
    ]
    used = layout.used
    last = max(used)
    width = _width(table, layout, rows)
    option_columns = [column for column, _ in layout.lists.get("options", [])]
    cut_numbers = _cut_numbers(layout, rows)
    entries = []
    for number, cells in rows:
        place = table.place(number)
        if width and (any(cells[width:]) or _may_be_a_decimal(table, layout, cells)):
            needed = width if any(cells[width:]) else len(layout.header)
            findings.skipped.append(place.problem("extra-cells", count=len(cells), needed=needed))
            continue
        if (table.separator or _ends_in_the_answer(layout)) and _is_cut(cells, layout):
            findings.skipped.append(place.problem("cut-question"))
            continue
        if number in cut_numbers:
            findings.skipped.append(place.problem("cut-number", text=cut_numbers[number]))
            continue
        cells = cells + [""] * (last + 1 - len(cells))
        if BROKEN_CELL in cells and (broken := [column for column in used if cells[column] == BROKEN_CELL]):
            findings.skipped.append(place.problem("broken-cell", column=column_name(min(broken))))
            continue
        entry = Entry(place, subject=subject)
        for role, column in layout.singles.items():
            setattr(entry, role, cells[column])
        for role, column, separator in lists:
            getattr(entry, role).extend(_split(cells[column], separator))
        if pictured := sorted(table.pictured.get(number, ()), key=lambda picture: picture[0]):
            if _are_answers([column for column, _ in pictured], cells, layout):
                findings.skipped.append(place.problem("picture-options", text=entry.question))
                continue
            entry.picture = "".join(mark for column, mark in pictured if column != layout.singles.get("explanation"))
        marked = [] if "answer" in layout.singles else marked_options(table, (number, cells), option_columns)
        for index in marked:
            entry.options[index] = without_mark(entry.options[index])[0]
        entry.clean(verbatim if is_ours else strip_markup)
        if marked:
            drop_labels(entry)
            entry.choose(marked)
        if _QUIZIZZ_HINT.fullmatch(entry.question):
            continue
        if entry.kind and not _take_kind(entry, findings):
            continue
        # A template's unused rows still have their number and time limit.
        if entry.question or entry.answer or any(entry.options) or any(" " in cell for cell in cells):
            entries.append(entry)
    if len(entries) > 2 and not is_ours and all(map(_is_a_keys_row, entries)):
        findings.skipped.append(table.place().problem("only-key"))
        return
    resolve_options(entries, findings)
    are_verdicts = {entry.answer.lower() for entry in entries} == {"c", "e"}
    if len(entries) > 2 and not is_ours and not are_verdicts and all(_is_bare_letter(entry) for entry in entries):
        findings.notes.append(table.place().problem("only-letters"))


def _are_answers(columns: list[int], cells: list[str], layout: Layout) -> bool:
    """Whether a row's pictures stand for its answer or its options. One alone may just lie over them."""
    answer = layout.singles.get("answer")
    options = {column for role in ("options", "wrong") for column, _ in layout.lists.get(role, ())}
    return (answer is not None and answer in columns and not cells[answer]) or len(options.intersection(columns)) > 1


def _may_be_a_decimal(table: Table, layout: Layout, cells: list[str]) -> bool:
    """“Meio de 5?,2,5”: the answer is the header's last column, and digits follow its digits."""
    at = len(layout.header) - 1
    if table.separator != "," or layout.singles.get("answer") != at or at + 1 in layout.used:
        return False
    return len(cells) > at + 1 and cells[at].isdecimal() and cells[at + 1].isdecimal()


def _ends_in_the_answer(layout: Layout) -> bool:
    at = layout.singles.get("answer")
    return at is not None and any(layout.header) and not any(layout.header[at + 1 :]) and at + 1 not in layout.used


def _cut_numbers(layout: Layout, rows: list[Row]) -> dict[int, str]:
    """By row, each “2,5” that a spreadsheet has parted into 2 and 5. A column of points would follow other answers."""
    if not _ends_in_the_answer(layout):
        return {}
    at = layout.singles["answer"]
    parted = {number: cells[at : at + 2] for number, cells in rows if "".join(cells[at + 1 : at + 2]).isdecimal()}
    if len(parted) == len(rows) or not all(whole.lstrip("-R$ ").isdecimal() for whole, _ in parted.values()):
        return {}
    return {number: ",".join(cells) for number, cells in parted.items()}


def _is_cut(cells: list[str], layout: Layout) -> bool:
    """“No Japão”, “que moeda se usa?”, “Iene”: the question's end stands where its answer should."""
    at = layout.singles["question"]
    if layout.singles.get("answer") != at + 1 or len(cells) < at + 3 or not cells[at + 1].endswith("?"):
        return False
    return "?" not in cells[at] and cells[at + 1][0].islower() and bool(cells[at + 2]) and at + 2 not in layout.used


def _take_kind(entry: Entry, findings: Findings) -> bool:
    """Quizizz's kinds of question. Says whether the row is still to be read."""
    kind = "".join(split_words(search_key(entry.kind)))
    if kind.startswith("questiontype"):  # The template's row of instructions.
        return False
    if kind in _UNPLAYABLE and not entry.answer:
        findings.skipped.append(entry.place.problem("unplayable", kind=_UNPLAYABLE[kind], text=entry.question))
        return False
    if kind == "fillintheblank" and not entry.answer and any(entry.options):
        entry.answer, *others = filter(None, entry.options)
        entry.accept, entry.options = entry.accept + others, []
    return True


def _note_titles(table: Table, layout: Layout, findings: Findings) -> None:
    titles: list[Problem] = []
    for number, cells in table.rows[: layout.start - bool(layout.header)]:
        filled = [cell for cell in cells if cell]
        if len(filled) > 1 and any(map(is_asking, filled)):
            findings.skipped.append(table.place(number).problem("above-header"))
        else:
            titles.append(table.place(number).problem("title-rows", text=filled[0]))
    findings.notes += titles


def _width(table: Table, layout: Layout, rows: list[Row]) -> int:
    """How many cells a row may fill before it is taken to have an unquoted separator; 0 for any number."""
    if not table.separator:
        return 0
    widths = sorted(len(cells) for _, cells in rows)
    usual = widths[(len(widths) - 1) // 2] if widths else 0
    if layout.header and widths and widths[0] <= len(layout.header):  # Else the header just left columns unnamed.
        usual = usual if table.separator != "," else 0
    return max(len(layout.header), usual, max(layout.used) + 1)


def _separator(rows: list[Row], column: int, is_ours: bool) -> str:
    cells = [cells[column] for _, cells in rows if column < len(cells) and cells[column]]
    if is_ours:
        return "|"
    if cells and all(cell.startswith(("['", '["', "[]")) and cell.endswith("]") for cell in cells):
        return "[]"
    for separator in "|\n;":
        if any(separator in cell for cell in cells):
            return separator
    # One comma is too often part of a text: “Salvador, Bahia”, “1,5”.
    return ", " if 2 * sum(cell.count(", ") > 1 for cell in cells) > len(cells) else "|"


def _split(cell: str, separator: str) -> list[str]:
    if not separator or len(cell) > MAX_CELL_LENGTH:
        return [cell]
    if separator == "[]":
        return [double or single for double, single in _QUOTED_ITEM.findall(cell[1:])]
    return cell.split(separator)


def _is_a_keys_row(entry: Entry) -> bool:
    is_bare = entry.question.isdecimal() and not (entry.picture or any(entry.options) or any(entry.wrong))
    return is_bare and entry.answer.upper() in tuple("ABCDE")


def _is_bare_letter(entry: Entry) -> bool:
    pointer = read_pointer(entry.answer)
    return pointer is not None and pointer.kind != "number" and not entry.wrong
