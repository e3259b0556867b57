"""Internal. From an exam's lines to entries, each with its right answer or a reason to be skipped."""

import re

from sabichao_adapters.decks.files.entries import Entry, Findings
from sabichao_adapters.decks.files.exams.blocks import Block, Option, find_blocks
from sabichao_adapters.decks.files.exams.figures import lift_pictures, place_pictures
from sabichao_adapters.decks.files.exams.lines import NUMBER, OPTION, Line
from sabichao_adapters.decks.files.exams.passages import introductions, passages
from sabichao_adapters.decks.files.limits import MAX_QUESTIONS, MAX_ROWS
from sabichao_adapters.decks.files.marks import emphasised, singled_out, without_mark
from sabichao_adapters.decks.files.pictures import PICTURE
from sabichao_adapters.decks.files.pointers import read_pointer
from sabichao_adapters.decks.files.problems import WHOLE_FILE, Place, refusal
from sabichao_adapters.decks.files.text import search_key

_LETTER_FIRST = re.compile(r"(?:(?:letra|alternativa|op[cç][aã]o) )?\(?([a-h])(?:\)|[.:,]\s| ?[-–—(]) *(.*)", re.I)
_ASKED_AND_ANSWERED = re.compile(r"(?:[-•] +)?(.+\?)[ \n](?: ?[-–—=>→:]+ )? *([^?\n\t|;,\s][^?\n\t|;]{0,139})", re.S)
# What follows a question in an exam with no key, and is no answer.
_INSTRUCTION = re.compile(
    r"\(.*\)$|\W*$|_|(?:justifique|explique|cite|de (?:um|dois|exemplos?)|comente|responda|descreva|marque|assinale"
    r"|escreva|mostre|calcule|valor|explain|justify|give|describe|show)\b"
)
_LETTERS = ("a", "b", "c", "d", "e")
_QUOTES = re.compile("[\"'“”]")
_VERDICTS = {"c": "Certo", "e": "Errado", "v": "Verdadeiro", "f": "Falso"}


class Exam:
    def __init__(self, lines: list[Line]) -> None:
        lines, self._pictures = lift_pictures(lines)
        self.blocks, self.rest = find_blocks(lines)
        for block in self.blocks:
            _settle_shape(block)
        if not self.has_structure:
            self._take_answers_after_questions(lines)

    @property
    def has_questions(self) -> bool:
        """Numbered lines alone may be any list."""
        asking = sum(map(_asks, self.blocks))
        return self.has_structure or 2 * asking > len(self.blocks)

    @property
    def has_structure(self) -> bool:
        return any(block.is_closed or block.keyed for block in self.blocks)

    def _take_answers_after_questions(self, lines: list[Line]) -> None:
        """“Question? Answer”, on one line or two. Prose has such lines too, so most must be so."""
        blocks = self.blocks or _line_blocks(lines)
        texts = ("\n".join(line.text for line in block.statement) for block in blocks)
        found = [_ASKED_AND_ANSWERED.fullmatch(text) if "?" in text else None for text in texts]
        pairs = [pair if pair and not _INSTRUCTION.match(search_key(pair[2])) else None for pair in found]
        first = next((index for index, block in enumerate(blocks[:3]) if _asks(block)), 0)
        if 3 * sum(map(bool, pairs)) < 2 * (len(blocks) - first) or not any(pairs):
            if not self.blocks and 2 * sum(line.text.endswith("?") for line in lines) > len(lines):
                self.blocks, self.rest = blocks, []
            return
        for block, pair in zip(blocks, pairs, strict=True):
            if pair:
                block.answer_row = block.statement[-1].number
                block.statement, block.answer = [Line(block.row, pair[1])], pair[2]
        if not self.blocks:
            blocks[first].before = [line for block in blocks[:first] for line in block.statement]
            self.blocks, self.rest = blocks[first:], []

    def read(self, findings: Findings) -> None:
        unanswered = [block for block in self.blocks if block.options and not _given(block) and not _ticked(block)]
        # One bold option in a whole exam is emphasis, and no key.
        by_style = 2 * sum(bool(_emphasised(block)) for block in unanswered) > len(unanswered)
        if by_style:
            findings.notes.append(WHOLE_FILE.problem("took-emphasis"))
        elif not any(_given(block) or _ticked(block) for block in self.blocks):
            raise refusal("no-key", count=len(self.blocks))
        figures = place_pictures(self.blocks, introductions(self.blocks), self._pictures, self.rest, findings)
        for block, pictures, passage in zip(
            self.blocks, figures, passages(self.blocks, figures, findings), strict=True
        ):
            question = "\n".join([passage, *(line.text for line in block.statement), pictures.own])
            entry = Entry(Place(block.row), question, explanation=" ".join(block.explanation))
            entry.options = _option_texts(block)
            entry.answer = _given(block)
            entry.clean()
            if pictures.in_options or any(PICTURE in option for option in entry.options):
                findings.skipped.append(entry.place.problem("picture-options", text=entry.question))
            elif code := _resolve(entry, block, by_style):
                findings.skipped.append(entry.place.problem(code, text=entry.answer))
            else:
                findings.entries.append(entry)
        if self.rest:
            findings.notes.append(Place(self.rest[0].number).problem("title-rows", text=self.rest[0].text))


def _asks(block: Block) -> bool:
    return any("?" in line.text for line in block.statement)


def _line_blocks(lines: list[Line]) -> list[Block]:
    """A line each, with the next one if that may be its answer."""
    blocks: list[Block] = []
    for line in lines:
        if blocks and blocks[-1].statement[0].text.endswith("?") and "?" not in line.text:
            blocks[-1].statement.append(line)
        else:
            blocks.append(Block(line.number, statement=[line]))
        if len(blocks) > MAX_ROWS:
            raise refusal("too-many-questions", limit=MAX_QUESTIONS)
    return blocks


def _settle_shape(block: Block) -> None:
    if len(block.options) == 1:
        if block.option_lines[0].text.startswith(("A:", "a:")) and block.answer is None:  # “Q:” and “A:”
            block.answer, block.options = " ".join(line.text for line in block.options[0].lines), {}
        else:
            block.fold_options()
    count = len(block.items)
    if not block.options and count > 1 and block.statement[-count:] == block.items and _given(block).isdecimal():
        labels = [(line, NUMBER.match(line.text)) for line in block.items]
        block.options = {at: Option([line.part(label.end())]) for at, (line, label) in enumerate(labels) if label}
        block.has_letters = False
        del block.statement[-count:]


def _given(block: Block) -> str:
    return (block.answer or "").strip("_ ") if (block.answer or "").strip("_.… ") else block.keyed


def _in_order(block: Block) -> list[Option]:
    return [option for _, option in sorted(block.options.items())]


def _typed(option: Option) -> str:
    return " ".join(line.text for line in option.lines).strip()


def _ticked(block: Block) -> list[int]:
    return singled_out([option.is_ticked or without_mark(_typed(option))[1] for option in _in_order(block)])


def _emphasised(block: Block) -> list[int]:
    return emphasised([option.lines[0].style for option in _in_order(block)])


def _option_texts(block: Block) -> list[str]:
    """Without the punctuation of a list: “Belém;”, “Santarém;”, “Marabá.”"""
    texts = [_typed(option) for option in _in_order(block)]
    if _ticked(block):
        texts = [without_mark(text)[0] for text in texts]
    if len(texts) > 1 and all(text.endswith((";", ",")) for text in texts[:-1]):
        return [text[:-1].rstrip() if text.endswith((";", ",", ".")) else text for text in texts]
    return texts


def _resolve(entry: Entry, block: Block, by_style: bool) -> str:
    """Sets the entry's answer, or says why it cannot."""
    if not entry.options:
        if "?" not in entry.question and "_" not in entry.question:
            entry.answer = _VERDICTS.get(entry.answer.lower().rstrip("."), entry.answer)
        # Among options that were not recognised, or one that stands alone.
        names_an_option = (
            block.keyed or len(block.statement) > 2 or any(OPTION.match(s.text) for s in block.statement[1:])
        )
        if search_key(entry.answer) == "anulada" or (names_an_option and entry.answer.lower() in _LETTERS):
            return "no-such-option"
        return ""
    if sorted(block.options) != list(range(len(entry.options))) or not all(entry.options):
        return "broken-options"
    ticked = _ticked(block)
    if entry.answer:
        if not (right := _named(entry.answer, entry.options, block.has_letters)):
            return "no-such-option"
        keyed = _named(block.keyed, entry.options, block.has_letters) if block.keyed else right
        if set(right) != set(keyed) or (ticked and set(right) != set(ticked)):
            return "two-keys"
    else:
        right = ticked or (_emphasised(block) if by_style else [])
    if right:
        entry.choose(right)
    return ""


def _named(answer: str, options: list[str], has_letters: bool) -> list[int]:
    """By letter, by text or by both. Where the options have letters, a letter is never an option's text."""
    texts, text = [search_key(option).rstrip(".") for option in options], search_key(answer).rstrip(".")
    pointer = read_pointer(_QUOTES.sub("", answer))
    pointed = [n - 1 for n in dict.fromkeys(pointer.positions)] if pointer else []
    pointed = pointed if all(0 <= index < len(options) for index in pointed) else []
    if pointer and pointed and (pointer.kind != "number") == has_letters:
        return pointed
    if answer in options:
        return [options.index(answer)]
    if texts.count(text) == 1:
        return [texts.index(text)]
    if text in _VERDICTS and _VERDICTS[text].lower() in texts:
        return [texts.index(_VERDICTS[text].lower())]
    if both := _LETTER_FIRST.fullmatch(answer):
        index, said = ord(both[1].lower()) - ord("a"), search_key(both[2]).rstrip(".)")
        return [index] if index < len(options) and (said == texts[index] or said not in texts) else []
    return pointed if not any(option.isdecimal() and has_letters for option in options) else []
