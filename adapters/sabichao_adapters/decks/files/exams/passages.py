"""Internal. What stands between questions: a text that some of them are about, or a mere heading."""

import re

from sabichao_adapters.decks.files.entries import Findings
from sabichao_adapters.decks.files.exams.blocks import Block
from sabichao_adapters.decks.files.exams.figures import Figures
from sabichao_adapters.decks.files.exams.lines import Line
from sabichao_adapters.decks.files.limits import MAX_CELL_LENGTH
from sabichao_adapters.decks.files.pictures import needs_picture, without_marks
from sabichao_adapters.decks.files.problems import Place
from sabichao_adapters.decks.files.text import search_key

_TEXT = r"(?:textos?|trechos?|poemas?|fragmento|noticia|fabula|versos|text|passage|poem)"
_INTRODUCES = re.compile(rf"(?:leia|considere|analise|com base|read)\b.{{0,30}}\b{_TEXT}\b|(?:o )?{_TEXT}\b")
_REFERS = re.compile(rf"\b(?:{_TEXT}|autora?|author)\b")
_RANGE = re.compile(
    r"\b(?:questoes|perguntas|questions|itens)(?: de)? (\d{1,5})(?:(?:,| a| e| ate| to| and) (\d{1,5}))+"
)


def introductions(blocks: list[Block]) -> list[int]:
    """For each question, the row in which a passage above it begins, or 0."""
    return [next((line.number for line in block.before if _introduces(line)), 0) for block in blocks]


def passages(blocks: list[Block], figures: list[Figures], findings: Findings) -> list[str]:
    """For each question, the text that goes above it. Other lines between questions are named in a note."""
    found = []
    passage, numbers = "", range(0)
    for block, pictures in zip(blocks, figures, strict=True):
        start = next((at for at, line in enumerate(block.before) if _introduces(line)), len(block.before))
        if unused := [line for line in block.before[:start] if without_marks(line.text)]:
            findings.notes.append(Place(unused[0].number).problem("title-rows", text=unused[0].text))
        if lines := block.before[start:]:
            passage = "\n".join(line.text for line in lines)[: MAX_CELL_LENGTH + 1]
            passage = f"{pictures.passage}\n{passage}".lstrip("\n")
            named = _RANGE.search(search_key(passage))
            numbers = range(int(named[1]), int(named[2]) + 1) if named else range(0)
        is_about = bool(passage) and (
            bool(lines)
            or (block.number or 0) in numbers
            or (not numbers and any(_REFERS.search(search_key(line.text)) for line in block.statement[:1]))
        )
        found.append(passage if is_about else "")
    return found


def _introduces(line: Line) -> bool:
    return bool(_INTRODUCES.match(search_key(line.text))) or needs_picture(without_marks(line.text))
