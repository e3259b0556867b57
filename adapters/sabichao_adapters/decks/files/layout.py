"""Internal. Finds a table's header and its columns, guessing only what the header leaves out."""

from collections.abc import Callable
from statistics import fmean

from sabichao_adapters.decks.files.grid import Layout, Row, Table, column_name, is_asking, marked_options
from sabichao_adapters.decks.files.guessing import (
    MOST,
    SAMPLE,
    align_last_cells,
    first_data_row,
    guess_answer,
    guess_extras,
    guess_question,
    guess_unnamed_options,
    is_serial,
    may_be_the_question,
    share,
)
from sabichao_adapters.decks.files.headers import LISTS, Header, read_header
from sabichao_adapters.decks.files.problems import Place, refusal
from sabichao_adapters.decks.files.registers import is_register
from sabichao_adapters.decks.files.text import search_key, tidy
from sabichao_core.words import clip

_HEADER_WITHIN = 40


def find_header(rows: list[Row]) -> int | None:
    best, most = None, 0
    is_first = True
    for index, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        filled = [cell for cell in cells if cell]
        if len(filled) < 2:
            continue
        headers = [header for cell in filled if (header := read_header(cell))]
        roles = {header.role for header in headers}
        is_whole = len(roles & {"question", "answer", "options"}) > 1 and ("question" in roles or len(headers) > 2)
        is_partial = is_first and any(h.role in ("question", "answer") and h.rank > 1 for h in headers)
        is_first = False
        # “Q” and “A” may also be two options of a question, which then stands before them.
        is_plain = is_whole and any(header.role == "question" and header.rank > 1 for header in headers)
        is_data = is_asking(filled[0]) or (not is_plain and filled[0].count(" ") > 2 and not read_header(filled[0]))
        if (is_whole or is_partial) and not is_data and len(headers) + 100 * is_whole > most:
            best, most = index, len(headers) + 100 * is_whole
        if best is not None and any(map(is_asking, filled)):
            break
    return best


def find_layout(table: Table, names_a_picture: Callable[[str], object] | None = None) -> Layout | None:
    """None when the table has no two columns that could be a question and its answer."""
    at = find_header(table.rows)
    is_named = at is not None and any(len(cell) > 1 and read_header(cell) for cell in table.rows[at][1])
    if not is_named and is_register(table.rows):  # The P of “presente” is no header.
        raise refusal("register", table.place())
    layout = Layout(first_data_row(table.rows)) if at is None else Layout(at + 1, table.rows[at][1])
    if at is None:
        align_last_cells([cells for _, cells in table.rows[layout.start :]])
    sample = [cells for _, cells in table.rows[layout.start :][:SAMPLE] if sum(map(bool, cells)) > 1]
    if not sample and at is not None:  # Questions whose answers were all left out are told just that.
        sample = [cells for _, cells in table.rows[layout.start :][:SAMPLE] if any(map(is_asking, cells))]
    if not sample:
        return None
    width = max(len(layout.header), *map(len, sample))
    columns = [[tidy(cells[index]) if index < len(cells) else "" for cells in sample] for index in range(width)]
    place = table.place(table.rows[at][0] if at is not None else 0)
    _name_columns(layout, columns, place)
    free = [index for index in range(width) if index not in layout.used and any(columns[index])]
    if names_a_picture and "picture" not in layout.singles and len(layout.used) + len(free) > 2:
        for index in free:
            if share(columns[index], lambda cell: "." in cell and names_a_picture(cell)) > MOST:
                layout.singles["picture"] = index
                free.remove(index)
                break
    guessed = "question" not in layout.singles
    if guessed:
        question = guess_question(columns, free)
        if at is not None and (question is None or not may_be_the_question(layout, columns[question], question)):
            raise refusal("no-question-column", place)
        if question is None:
            return None
        layout.singles["question"] = question
        free.remove(question)
    if _take_marked_options(table, layout, columns, free):
        layout.notes.append(place.problem("took-marks"))
        guessed = False
    elif "answer" not in layout.singles:
        guessed = True
        if not guess_answer(layout, columns, free, place):
            if at is None:
                return None
            raise refusal("no-answer-column", place)
    elif not layout.lists.keys() & {"options", "wrong"}:
        guess_unnamed_options(layout, columns, free, place)
    if guessed and at is None:
        guess_extras(layout, columns, free, place)
        asks = share(columns[layout.singles["question"]], lambda cell: "?" in cell or "__" in cell) > 0.3
        are_names = share(columns[layout.singles["question"]], lambda cell: cell.count(" ") < 3) > MOST
        layout.is_in_doubt = (
            are_names and not asks if "options" in layout.lists else not asks or "wrong" in layout.lists
        )
    if guessed:
        question_name, answer_name = (column_name(layout.singles[role]) for role in ("question", "answer"))
        layout.notes.insert(0, place.problem("guessed-columns", question=question_name, answer=answer_name))
    if unused := [index for index in free if index not in layout.used and not is_serial(columns[index])]:
        names = [clip("".join(layout.header[index : index + 1]), 20) or column_name(index) for index in unused]
        layout.notes.append(place.problem("unused-columns", text=", ".join(names)))
    return layout


def _take_marked_options(table: Table, layout: Layout, columns: list[list[str]], free: list[int]) -> bool:
    """Where no column has the answers, and most rows mark an option."""
    if "answer" in layout.singles and any(columns[layout.singles["answer"]]):
        return False
    named = [index for index, _ in layout.lists.get("options", [])]
    options = named or [index for index in free if index > layout.singles["question"]]
    rows = [row for row in table.rows[layout.start :][:SAMPLE] if sum(map(bool, row[1])) > 1]
    marks = [tuple(marked) for row in rows if (marked := marked_options(table, row, options))]
    if 2 * len(marks) <= len(rows) or (not named and len(set(marks)) < 2):  # A whole column may just be bold.
        return False
    layout.singles.pop("answer", None)
    layout.lists["options"] = [(index, False) for index in options]
    return True


def _name_columns(layout: Layout, columns: list[list[str]], place: Place) -> None:
    named: dict[str, list[tuple[int, Header]]] = {}
    for index, cell in enumerate(layout.header):
        if header := read_header(cell):
            named.setdefault(header.role, []).append((index, header))
    options, answers = named.get("options", []), named.get("answer", [])
    if len(options) == 1 and options[0][1].position is not None:  # The A of “Q, A”, or a lone “Answer 1”.
        named.setdefault("answer", []).append((named.pop("options")[0][0], Header("answer", 1)))
    elif not options and len(answers) == 2 and answers[0][1].rank != answers[1][1].rank:
        listed, right = sorted(answers, key=lambda column: column[1].rank)  # “Answers” beside “Correct”.
        if share(columns[listed[0]], lambda cell: any(mark in cell for mark in "|;,")) > MOST:
            named["options"], named["answer"] = [(listed[0], Header("options"))], [right]
    for role, found in named.items():
        if role in LISTS:
            found.sort(key=lambda column: column[1].position or 0)
            is_alone = sum(header.position is None for _, header in found) == 1
            layout.lists[role] = [(index, is_alone and header.position is None) for index, header in found]
        else:
            layout.singles[role] = _choose(role, found, layout, columns, place)


def _choose(role: str, found: list[tuple[int, Header]], layout: Layout, columns: list[list[str]], place: Place) -> int:
    def merit(column: tuple[int, Header]) -> tuple[bool, bool, int, float]:
        cells = columns[column[0]]
        is_wordy = role != "question" or share(cells, _has_letters) > MOST  # “Question” may be just its number.
        return any(cells), is_wordy, column[1].rank, fmean(map(len, cells)) if role == "question" else 0

    best = max(found, key=merit)[0]
    for index, _ in found:
        is_twin = search_key(layout.header[index]) == search_key(layout.header[best]) and any(columns[index])
        if role in ("question", "answer") and is_twin and columns[index] != columns[best]:
            first, second = map(column_name, sorted((index, best)))
            raise refusal("two-columns", place, first=first, second=second, text=layout.header[best])
    return best


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))
