"""Internal. Which question each of an exam's pictures belongs to."""

import re
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field

from sabichao_adapters.decks.files.entries import Findings
from sabichao_adapters.decks.files.exams.blocks import Block
from sabichao_adapters.decks.files.exams.lines import Line
from sabichao_adapters.decks.files.pictures import PICTURE, needs_picture, split_ends
from sabichao_adapters.decks.files.problems import Place
from sabichao_adapters.decks.files.text import search_key

_POINTS = re.compile(r"\b(?:[nd]?es[st][ea]s?|this|these|acima|abaixo|above|below)\b")
_AT_OPTIONS = re.compile(
    r"\b(?:qua(?:l|is) des[st][ea]s|which of these"
    r"|(?:alternativa|opc|afirma|frase|palavra|ite[mn]|option)\w* (?:abaixo|below))\b"
)
_PICTURED_OPTIONS = re.compile(rf"{PICTURE}.?\s*+\(?[b-hB-H][).]\s*+{PICTURE}")  # On one line.


def lift_pictures(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines without the pictures at their ends, so that labels are found; and those pictures, with their rows."""
    texts, pictures = [], []
    for line in lines:
        marks, start, end = split_ends(line.text) if PICTURE in line.text else ("", 0, 0)
        if not marks or _PICTURED_OPTIONS.search(line.text):
            texts.append(line)
            continue
        pictures.append(Line(line.number, marks))
        if start < end:
            texts.append(Line(line.number, line.text[start:end].rstrip(), line.styles[start:end], line.after_gap))
    return texts, pictures


@dataclass
class Figures:
    """The marks of one question's pictures."""

    own: str = ""
    passage: str = ""  # Those that go with the text above it, to every question about that text.
    in_options: bool = False
    above: list[Line] = field(default_factory=list)  # Between it and the question before.


def place_pictures(
    blocks: list[Block], introductions: list[int], pictures: list[Line], rest: list[Line], findings: Findings
) -> list[Figures]:
    """`introductions` has the first row of the passage above each question, or 0."""
    found = [Figures() for _ in range(len(blocks) + 1)]  # The last is for what follows the last question.
    rows, among_options = [block.row for block in blocks], defaultdict[int, list[Line]](list)
    for picture in pictures:
        at = bisect_right(rows, picture.number) - 1
        if at >= 0 and picture.number <= _last_row(block := blocks[at]):
            if block.options and picture.number >= block.option_lines[0].number:
                among_options[at] += [picture] * (not _is_in_the_answer(block, picture))
            elif not _is_in_the_answer(block, picture):
                found[at].own += picture.text
        elif at + 1 < len(blocks) and 0 < introductions[at + 1] <= picture.number:
            found[at + 1].passage += picture.text
        elif at >= 0 and not blocks[at].options and not blocks[at].answer_row:
            found[at].own += picture.text
        else:
            found[at + 1].above.append(picture)
    for at, among in among_options.items():
        options = blocks[at].options.values()
        is_wordless = not all(any(line.text for line in option.lines) for option in options)
        found[at].in_options = bool(among) and (is_wordless or len(among) > 1)
        found[at].own += "".join(picture.text for picture in among)
        if found[at].in_options and len(among) < len(options):
            del found[at + 1].above[:1]  # The last option's.
    _share_out(blocks, introductions, found, rest, findings)
    return found[:-1]


def _last_row(block: Block) -> int:
    lines = block.statement[-1:] + block.option_lines[-1:]
    return max(block.row, block.answer_row, block.last_row, *(line.number for line in lines))


def _is_in_the_answer(block: Block, picture: Line) -> bool:
    """It may give the answer away."""
    return block.row < block.answer_row <= picture.number or picture.number == block.last_row


def _share_out(
    blocks: list[Block], introductions: list[int], found: list[Figures], rest: list[Line], findings: Findings
) -> None:
    """A picture between two questions goes to the one that speaks of it, or else follows the exam's habit."""

    def lacks(at: int) -> bool:
        if not 0 <= at < len(blocks) or found[at].own or found[at].passage:
            return False
        return not any(PICTURE in line.text for line in blocks[at].statement)

    def wants(at: int) -> int:
        text = "\n".join(line.text for line in blocks[at].statement) if lacks(at) else ""
        return 2 if needs_picture(text) else int(bool(_POINTS.search(_AT_OPTIONS.sub("", search_key(text)))))

    # Above the first question it may be the school's crest, and under the last a farewell.
    heading = [line.number for line in blocks[0].before if not 0 < introductions[0] <= line.number]
    found[0].above = [picture for picture in found[0].above if picture.number > max(heading, default=0)][-1:]
    found[-1].above = [picture for picture in found[-1].above if not rest or picture.number < rest[0].number]
    between = any(each.above for each in found[1:-1])
    go_under = bool(found[-1].above) and not found[0].above
    for at, figures in enumerate(found):
        if not (marks := "".join(picture.text for picture in figures.above)):
            continue
        if at < len(blocks) and introductions[at] and not figures.passage and _mentioned(blocks[at].before):
            figures.passage = marks
            continue
        before, after = wants(at - 1), wants(at)
        if go_under and lacks(at - 1) and at < len(blocks) and found[at + 1].above:
            to, after = at - 1, 0
        elif at and blocks[at - 1].explanation and not after and not found[0].above:
            continue  # It is the explanation's.
        elif before != after:
            to = at - 1 if before > after else at
        elif at in (0, len(blocks)) and not between:
            continue
        else:
            to = at - 1 if lacks(at - 1) and (go_under or not lacks(at)) else at
        if to == len(blocks) or (to == 0 == at and not lacks(0)) or (to < at and blocks[to].explanation):
            continue
        found[to].own = found[to].own + marks if to < at else marks + found[to].own
        if max(before, after) < 2:
            findings.notes.append(
                Place(blocks[to].row).problem("picture-guessed", side="above" if to == at else "under")
            )


def _mentioned(lines: list[Line]) -> bool:
    return any(needs_picture(line.text) for line in lines)
