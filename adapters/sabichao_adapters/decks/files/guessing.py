"""Internal. Tells the columns by their cells, where no header names them."""

from collections import Counter
from collections.abc import Callable
from statistics import fmean

from sabichao_adapters.decks.files.grid import Layout, Row, column_name, is_asking
from sabichao_adapters.decks.files.headers import read_header
from sabichao_adapters.decks.files.pointers import read_pointer
from sabichao_adapters.decks.files.problems import Place, refusal
from sabichao_adapters.decks.files.vocabulary import difficulty_level, subject_code

SAMPLE = 200
MOST = 0.6


def first_data_row(rows: list[Row]) -> int:
    """Skips title rows: those with no question, if they are narrower than the rest or all the rest have one."""
    sample = [[cell for cell in cells if cell] for _, cells in rows[:SAMPLE]]
    usual = Counter(len(cells) for cells in sample if len(cells) > 1).most_common(1)
    narrow = max(1, usual[0][0] // 2 if usual else 1)
    asking = [any(map(is_asking, cells)) for cells in sample]
    for index, cells in enumerate(sample):
        is_label = all(cell.count(" ") < 2 for cell in cells) and len(asking) > index + 3 and all(asking[index + 1 :])
        if asking[index] or not (len(cells) <= narrow or is_label):
            return index
    return 0


def align_last_cells(rows: list[list[str]]) -> None:
    """Where each row ends in its right option's letter, however many options it has, puts those in one column."""
    ends = [(cells, max(index for index, cell in enumerate(cells) if cell)) for cells in rows]
    ends = [(cells, last) for cells, last in ends if last > 2]
    if len({last for _, last in ends}) < 2 or 2 * len(ends) < len(rows):
        return
    naming = [
        (cells, last)
        for cells, last in ends
        if ((pointer := read_pointer(cells[last])) and max(pointer.positions) < last) or cells[last] in cells[:last]
    ]
    if len(naming) > 0.8 * len(ends):
        column = max(last for _, last in naming)
        for cells, last in naming:
            cells[last:] = [*[""] * (column - last), cells[last]]


def guess_question(columns: list[list[str]], free: list[int]) -> int | None:
    wordy = [
        index
        for index in free
        if share(columns[index], lambda cell: len(cell) > 1 and not cell.isdigit()) > MOST
        and 2 * sum(map(bool, columns[index])) >= len(columns[index])
        and not (len(free) > 2 and _are(columns[index], subject_code))
    ]
    if not wordy:
        return None
    asking = max(wordy, key=lambda index: share(columns[index], lambda cell: "?" in cell))
    if share(columns[asking], lambda cell: "?" in cell) > 0.3:
        return asking
    if len(wordy) > 2:
        return max(wordy, key=lambda index: fmean(map(len, columns[index])) * (2 if index == wordy[0] else 1))
    return wordy[0]


def may_be_the_question(layout: Layout, cells: list[str], index: int) -> bool:
    """Under a header that we do not know, such as “Country”: not just any column that is left over."""
    return index < layout.singles.get("answer", 0) or share(cells, is_asking) > 0.3


def guess_answer(layout: Layout, columns: list[list[str]], free: list[int], place: Place) -> bool:
    question = layout.singles["question"]
    free = [index for index in free if not (index < question and is_serial(columns[index]))]
    if "options" in layout.lists:
        options = [index for index, _ in layout.lists["options"]]
        naming = [index for index in free if _names_an_option(columns, index, options)]
        if naming:
            layout.singles["answer"] = naming[0]
        return bool(naming)
    # Letters are surer than numbers, and the last column is the usual place.
    for index in sorted(free, key=lambda index: (not _points(columns[index], "letter"), -index)):
        if options := _option_columns(columns, [other for other in free if other != index], question, index):
            if options[0] < question and share(columns[index], read_pointer) > MOST:
                raise refusal("unclear-order", place)
            layout.singles["answer"] = index
            _take_options(layout, options, place)
            break
    else:
        if not free:
            return False
        layout.singles["answer"] = next((index for index in free if index > question), free[-1])
    for role, read in (("subject", subject_code), ("difficulty", difficulty_level)):
        for index in free:
            if index not in layout.used and role not in layout.singles and _are(columns[index], read):
                layout.singles[role] = index
    return True


def guess_extras(layout: Layout, columns: list[list[str]], free: list[int], place: Place) -> None:
    """With no header: a short column before the question is its subject; those like the answer are wrong options."""
    question, answer = layout.singles["question"], layout.singles["answer"]
    left = [index for index in free if index not in layout.used]
    for index in left:
        cells = columns[index]
        is_short = share(cells, lambda cell: cell[0].isalpha() and len(cell) <= 30) > MOST
        if index < question and is_short and len(set(cells)) < len(cells):
            layout.singles.setdefault("subject", index)
    length = fmean(map(len, columns[answer]))
    after = [index for index in left if index > answer > question]
    wrong = [
        index
        for index in after
        if 2 * sum(map(bool, columns[index])) > len(columns[index])
        and length / 3 <= fmean(len(cell) for cell in columns[index] if cell) <= 3 * length
        and abs(share(columns[index], _is_figure) - share(columns[answer], _is_figure)) < MOST
        and not _is_aside(columns, index, [answer, *after])
    ]
    if len(wrong) > 1 and "options" not in layout.lists:
        layout.lists["wrong"] = [(index, False) for index in wrong]
        layout.notes.append(place.problem("extras-are-wrong"))


def _is_figure(cell: str) -> bool:
    return not any(map(str.isalpha, cell))


def guess_unnamed_options(layout: Layout, columns: list[list[str]], free: list[int], place: Place) -> None:
    """Under headers that we do not know, when the answers are letters or numbers that fit them."""
    answer = layout.singles["answer"]
    options = _option_columns(columns, free, layout.singles["question"], answer)
    header = read_header(layout.header[answer])
    numbers_may_point = len(options) > 2 or (header is not None and header.rank == 3)  # Else they are just answers.
    if options and (_points(columns[answer], "letter") or (numbers_may_point and _points(columns[answer], "number"))):
        _take_options(layout, options, place)


def _take_options(layout: Layout, options: list[int], place: Place) -> None:
    layout.lists["options"] = [(index, False) for index in options]
    layout.notes.append(place.problem("guessed-options", text=", ".join(map(column_name, options))))


def _option_columns(columns: list[list[str]], free: list[int], question: int, answer: int) -> list[int]:
    """The columns that the answers name, if they do: those between question and answer, or else after both."""
    low, high = sorted((question, answer))
    between = [index for index in free if low < index < high]
    options = between if len(between) > 1 else [index for index in free if index > high]
    if len(options) < 2 or not _names_an_option(columns, answer, options):
        return []
    pointers = filter(None, map(read_pointer, columns[answer]))
    reach = max((last for each in pointers if (last := max(each.positions)) <= len(options)), default=1)
    for end in (-1, 0):
        while len(options) > max(reach, 1) and _is_aside(columns, options[end], options):
            options.pop(end)
    return options if len(options) > 1 and _names_an_option(columns, answer, options) else []


def _is_aside(columns: list[list[str]], index: int, options: list[int]) -> bool:
    """A subject or a time limit: unlike the options, it repeats, and has no text in common with them."""
    cells, others = columns[index], [columns[other] for other in options if other != index]
    for read in (subject_code, difficulty_level):
        if _are(cells, read):
            return not any(len(cell) > 2 and read(cell) for other in others for cell in other)
    is_apart = not any(set(cells) & set(other) - {""} for other in others)
    return _repeats(cells) and is_apart and not all(map(_repeats, others))


def _names_an_option(columns: list[list[str]], index: int, options: list[int]) -> bool:
    def names_one(row: int, cell: str) -> bool:
        pointer = read_pointer(cell)
        is_position = pointer is not None and max(pointer.positions) <= len(options)
        return is_position or any(cell.casefold() == columns[option][row].casefold() for option in options)

    filled = [(row, cell) for row, cell in enumerate(columns[index]) if cell]
    return 2 * len(filled) >= len(columns[index]) and sum(names_one(*each) for each in filled) > MOST * len(filled)


def _points(cells: list[str], kind: str) -> bool:
    return share(cells, lambda cell: (pointer := read_pointer(cell)) and pointer.kind in (kind, "named")) > MOST


def _repeats(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) > 2 and 2 * len(set(filled)) <= len(filled)


def _are(cells: list[str], read: Callable[[str], object]) -> bool:
    """Names of subjects or of difficulties. Their codes are too short to tell from answers."""
    return share(cells, lambda cell: len(cell) > 2 and read(cell)) > MOST


def is_serial(cells: list[str]) -> bool:
    numbers = [int(digits) for cell in cells if (digits := cell.rstrip(".)")).isdecimal()]
    return len(numbers) > max(1, MOST * len(cells)) and numbers == sorted(set(numbers))


def share(cells: list[str], test: Callable[[str], object]) -> float:
    filled = [cell for cell in cells if cell]
    return sum(bool(test(cell)) for cell in filled) / len(filled) if filled else 0
