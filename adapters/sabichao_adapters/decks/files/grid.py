"""Internal. A table of cells, and which of its columns holds what."""

from dataclasses import dataclass, field, replace

from sabichao_adapters.decks.files import limits
from sabichao_adapters.decks.files.headers import read_header
from sabichao_adapters.decks.files.marks import emphasised, singled_out, without_mark
from sabichao_adapters.decks.files.problems import Place, Problem, refusal

Row = tuple[int, list[str]]  # Its number, and its cells, of which at least one is filled.


@dataclass(slots=True)
class Table:
    rows: list[Row]
    part: str = ""
    separator: str = ""  # Of a text file. A stray one shifts its cells; a workbook's never shift.
    styles: dict[int, list[int]] = field(default_factory=dict)  # By row, each cell's bold and highlight.
    pictured: dict[int, list[tuple[int, str]]] = field(default_factory=dict)  # By row: each picture's column and mark.

    def add_picture(self, row: int, column: int, mark: str) -> None:
        self.pictured.setdefault(row, []).append((column, mark))

    def place(self, row: int = 0) -> Place:
        return Place(row, self.part)


@dataclass(slots=True)
class Layout:
    start: int  # The index of the first row of data.
    header: list[str] = field(default_factory=list)
    singles: dict[str, int] = field(default_factory=dict)
    lists: dict[str, list[tuple[int, bool]]] = field(default_factory=dict)  # Columns, and if each holds a whole list.
    notes: list[Problem] = field(default_factory=list)
    is_in_doubt: bool = False

    @property
    def used(self) -> set[int]:
        return {*self.singles.values(), *(column for columns in self.lists.values() for column, _ in columns)}


@dataclass(slots=True)
class Tally:
    """Stops a workbook's reader at the limits."""

    rows: int = 0
    cells: int = 0
    characters: int = 0

    def count_row(self, cells: list[str]) -> None:
        self.rows += 1
        self.cells += len(cells) - cells.count("")
        self.characters += sum(map(len, cells))
        if self.rows > limits.MAX_ROWS:
            raise refusal("too-many-questions", limit=limits.MAX_QUESTIONS)
        if self.cells > limits.MAX_CELLS:
            raise refusal("too-many-values", limit=limits.MAX_CELLS)
        if self.characters > limits.MAX_UNPACKED_BYTES // 2:
            raise refusal("unpacked-too-big", limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE)


def named_if_several(tables: list[Table]) -> list[Table]:
    """Those that have cells."""
    filled = [table for table in tables if table.rows]
    return filled if len(filled) > 1 else [replace(table, part="") for table in filled]


def marked_options(table: Table, row: Row, columns: list[int]) -> list[int]:
    """The places, among these columns, of the cells that are marked as right."""
    number, cells = row
    filled = [(place, column) for place, column in enumerate(columns) if column < len(cells) and cells[column]]
    styles = table.styles.get(number, [])
    marked = singled_out([without_mark(cells[column])[1] for _, column in filled]) or emphasised(
        [styles[column] if column < len(styles) else 0 for _, column in filled]
    )
    return [filled[index][0] for index in marked]


def column_name(index: int) -> str:
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def is_asking(text: str) -> bool:
    return text.endswith("?") and not read_header(text)
