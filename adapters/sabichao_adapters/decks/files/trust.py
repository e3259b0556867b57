"""Internal. Whether a text with no header is a table at all, and whether its guessed columns need a second look."""

import re
from collections import Counter
from dataclasses import replace

from sabichao_adapters.decks.files.commas import tight_cells
from sabichao_adapters.decks.files.exams.lines import ANSWER, NUMBER, OPTION, OPTION_WITHIN
from sabichao_adapters.decks.files.grid import Layout, Table
from sabichao_adapters.decks.files.guessing import first_data_row

_SAMPLE = 200
_MOST = 0.6
_MESSAGE = re.compile(
    r"\W{0,2}\d{1,4}[-/.]\d\d?(?:[-/.]\d{2,4})?,? \d\d?:\d\d[\w:. \u202f]{0,12}(?:\]| -) [^:]{1,60}: "
)


def is_chat(text: str) -> bool:
    """As WhatsApp exports one: each message begins with its date, time and sender."""
    lines = [line for line in text[:20_000].split("\n") if line.strip()]
    return 2 * sum(bool(_MESSAGE.match(line)) for line in lines) > len(lines)


def is_rows_under_a_title(table: Table, text: str) -> bool:
    """A comma parts cells only where no space follows it."""
    rows = table.rows[first_data_row(table.rows) :]
    if table.separator == ",":
        asking = [line for line in text[:20_000].split("\n") if "?" in line]
        if 2 * sum(len(tight_cells(line, 1)) > 1 for line in asking) <= len(asking):
            return False
    return is_mostly_rows(replace(table, rows=rows))


def is_mostly_rows(table: Table) -> bool:
    """An exam's lines have separators too, but begin with their labels."""

    def is_row(cells: list[str]) -> bool:
        filled = [cell for cell in cells if cell]
        if len(filled) < 2 or OPTION.match(f"{filled[0]} ") or ANSWER.match(filled[0]):
            return False
        if len(filled) > 2 and all(map(OPTION.match, filled[1:])):  # Options, and no cell for the answer.
            return False
        goes_on = OPTION.match(filled[1]) and OPTION_WITHIN.search(filled[0])
        return not goes_on and not (len(filled) == 2 and NUMBER.fullmatch(f"{filled[0]}\t"))

    sample = table.rows[:_SAMPLE]
    return sum(is_row(cells) for _, cells in sample) > _MOST * len(sample)


def is_prose(table: Table, layout: Layout) -> bool:
    """Sentences or a list, which a guess has cut into questions and answers."""
    question, answer = layout.singles["question"], layout.singles.get("answer", 0)
    sample = [cells for _, cells in table.rows[layout.start :][:_SAMPLE]]
    rows = [cells for cells in sample if len(cells) > max(question, answer) and cells[question] and cells[answer]]
    if 2 * sum(cells[question].endswith("?") for cells in sample if len(cells) > question) > len(sample):
        return False
    mostly_asks = 2 * sum(_asks(cells[question]) for cells in rows) >= len(rows)
    if 2 * len(rows) < len(sample) + (0 if mostly_asks else layout.start):  # The rows above were taken for titles.
        return True
    if table.separator not in ",;" or mostly_asks:
        return False
    if table.separator == "," and 4 * sum(_are_clauses(c[question], c[answer]) for c in rows) >= 3 * len(rows):
        return True
    run_on = sum(_runs_on([cell for cell in cells if cell]) for cells in rows if sum(map(bool, cells)) > 1)
    usual = Counter(map(len, sample)).most_common(1)[0][1]
    return 2 * run_on >= len(rows) or (table.separator == "," and usual <= _MOST * len(sample))


def _asks(text: str) -> bool:
    return "?" in text or "__" in text or text.endswith((":", "…", "..."))


def _are_clauses(first: str, second: str) -> bool:
    """Of a verse or a topic, which has no full stop."""
    return " " in first and not first[0].islower() and second[0].islower() and second.count(" ") > 1


def _runs_on(cells: list[str]) -> bool:
    """As one sentence does, across its commas."""
    return cells[0][-1] not in ".!" and cells[1][0].islower() and cells[-1].endswith((".", "!", "?", ":", "…"))
