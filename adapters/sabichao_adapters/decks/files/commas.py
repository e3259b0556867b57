"""Internal. Commas that nobody quoted, in a comma-separated row: “No Japão, que moeda?,Iene” and “Meio?,0,5”."""

import re

_SEPARATING = re.compile(r"(?<=\?),|,(?! )")  # In a sentence, a space follows the comma.
_DECIMAL = re.compile(r"(?<=\d),(?=\d)")


def tight_cells(line: str, most: int) -> list[str]:
    return _SEPARATING.split(line, most)


def mended(line: str, cells: list[str], width: int) -> list[str]:
    """The row's cells, joined where only one way of joining gives the table's width."""
    is_cut_question = len(cells) == width and cells[-1].endswith("?") and not any("?" in c for c in cells[:-1])
    if not (any(cells[width:]) or is_cut_question):
        return cells
    tight = tight_cells(line.rstrip(", "), len(cells))
    if is_cut_question or len(tight) == width:
        return tight
    joints = [at for at in range(1, len(tight)) if _DECIMAL.search(f"{tight[at - 1][-1:]},{tight[at][:1]}")]
    if len(joints) != len(tight) - width or any(at + 1 in joints for at in joints):
        return cells
    for at in reversed(joints):
        tight[at - 1 : at + 1] = [f"{tight[at - 1]},{tight[at]}"]
    return cells if tight[-1].endswith("?") and not any(map(str.isalpha, tight[0])) else tight  # “5,2” asks nothing.
