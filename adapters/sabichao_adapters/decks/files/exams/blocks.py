"""Internal. Groups an exam's lines into questions: statement, options and answer line."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from sabichao_adapters.decks.files.exams.keys import Key, in_order, read_key
from sabichao_adapters.decks.files.exams.lines import (
    ANSWER,
    ANSWER_WITHIN,
    ASKING,
    BOXED,
    EXPLANATION,
    NUMBER,
    OPTION,
    OPTION_WITHIN,
    Line,
    sets_a_task,
    with_bare_letters_closed,
)
from sabichao_adapters.decks.files.limits import MAX_CELL_LENGTH, MAX_QUESTIONS, MAX_ROWS
from sabichao_adapters.decks.files.problems import refusal

_MOST_BOXES = 26
_FAREWELL = re.compile(r"bo(?:a|m|ns) (?:prova|sorte|avalia|atividade|trabalho|estudos?)|good luck", re.IGNORECASE)
# These also begin a street's address, and a decision in a meeting's minutes.
_WEAK_ANSWER = re.compile(r"R\. .{3,60}, ?(?:n[º°o.]* ?)?(?:\d|s/n)|(?i:\W*solu)")


@dataclass(slots=True)
class Option:
    lines: list[Line]
    is_ticked: bool = False


@dataclass(slots=True)
class Block:
    row: int
    number: int | None = None
    before: list[Line] = field(default_factory=list)  # What stands between it and the question above.
    statement: list[Line] = field(default_factory=list)
    options: dict[int, Option] = field(default_factory=dict)  # By their letter's place in the alphabet, from 0.
    option_lines: list[Line] = field(default_factory=list)  # As typed, in case they prove to be no options.
    has_letters: bool = True
    is_quoted: bool = False  # Within a Markdown block of code.
    answer: str | None = None
    keyed: str = ""
    explanation: list[str] = field(default_factory=list)
    answer_row: int = 0
    last_row: int = 0  # Of its explanation, if it has one.
    items: list[Line] = field(default_factory=list)  # A numbered list within the statement.

    @property
    def is_closed(self) -> bool:
        return len(self.options) > 1 or self.answer is not None

    def fold_options(self) -> None:
        self.statement += self.option_lines
        self.options, self.option_lines, self.has_letters = {}, [], True


def find_blocks(lines: list[Line]) -> tuple[list[Block], list[Line]]:
    """The questions, and the lines after the last."""
    grouper = _Grouper([part for line in with_bare_letters_closed(lines) for part in _parted(line)])
    grouper.run()
    return grouper.blocks, grouper.loose


def _parted(line: Line) -> list[Line]:
    within = ANSWER_WITHIN.search(line.text) if ":" in line.text else None
    if not within or ANSWER.match(line.text) or NUMBER.fullmatch(line.text[: within.start()]):
        return [line]
    return [line.part(0, within.start()), line.part(within.start())]


def _place(label: re.Match[str]) -> int:
    return ord(label["letter"].lower()) - ord("a")


def _kind(label: re.Match[str]) -> tuple[bool, str]:
    return label["letter"].isupper(), label["sign"].strip()


class _Grouper:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.index = 0
        self.blocks: list[Block] = []
        self.loose: list[Line] = []
        self.unkeyed: list[Block] = []
        self.numbers: list[int | None] = []  # Of those.
        self.known: set[int] = set()
        self.are_worded = False  # Under “Questão 1”, a bare “1.” is an item of the statement.
        self.has_asked = False
        self.fence = 0  # The row in which a block of quoted text opened, while it is open.

    @property
    def block(self) -> Block | None:
        return self.unkeyed[-1] if self.unkeyed else None

    def run(self) -> None:
        while self.index < len(self.lines):
            if self.unkeyed and (found := read_key(self.lines, self.index, self.numbers, self.known)):
                key, self.index = found
                self._apply(key)
                continue
            line = self.lines[self.index]
            self.index += 1
            if line.text.startswith("```") and line.text.count("```") == 1:
                self.fence = 0 if self.fence else line.number
            if not (self._answer(line) or self._start(line) or self._options(line)):
                self._text(line)
            self.has_asked = self.has_asked or bool(self.block and (self.block.is_closed or "?" in line.text))

    def _following(self) -> str:
        return self.lines[self.index].text if self.index < len(self.lines) else ""

    def _apply(self, key: Key) -> None:
        """A number that two questions have, or that has two answers, decides nothing."""
        numbers = in_order(self.numbers)
        if [number for number, _ in key] == numbers:
            answers = [answer for _, answer in key]
        else:
            asked, given, by_number = Counter(numbers), Counter(number for number, _ in set(key)), dict(key)
            answers = [by_number[n] if asked[n] == given[n] == 1 else "" for n in numbers]
        for block, answer in zip(self.unkeyed, answers, strict=True):
            block.keyed = answer
        self.unkeyed, self.numbers, self.known, self.loose = [], [], set(), []

    def _open(self, row: int, number: int | None) -> Block:
        if len(self.blocks) >= MAX_ROWS:
            raise refusal("too-many-questions", limit=MAX_QUESTIONS)
        block = Block(row, number, self.loose, is_quoted=bool(self.fence))
        self.blocks.append(block)
        self.unkeyed.append(block)
        self.numbers.append(number)
        self.known.add(len(self.numbers) if number is None else number)
        self.loose = []
        return block

    def _open_unnumbered(self) -> Block:
        """Its statement is the loose lines; of the first question's, those under the heading."""
        gaps = [index for index, line in enumerate(self.loose) if line.after_gap]
        start = gaps[-1] if gaps and not self.blocks else 0
        if self.loose[-1].number > self.fence > 0:
            start = max(start, next(index for index, line in enumerate(self.loose) if line.number > self.fence))
        statement, self.loose = self.loose[start:], self.loose[:start]
        block = self._open(statement[0].number, None)
        block.statement = statement
        return block

    def _answer(self, line: Line) -> bool:
        block = self.block
        if block and block.is_closed and (label := EXPLANATION.match(line.text)):
            block.explanation.append(line.text[label.end() :])
            block.last_row = line.number
            return True
        if not (label := ANSWER.match(line.text)):
            return False
        is_open = block is not None and block.answer is None
        above = block.statement[:5] + block.statement[-5:] if block and is_open else self.loose[-1:]
        if _WEAK_ANSWER.match(line.text) and not (block and is_open and block.options) and not sets_a_task(above):
            return False
        if self.loose and not is_open:
            block = self._open_unnumbered()
        if block is None or block.answer is not None:
            return False
        block.answer, block.answer_row, self.loose = line.text[label.end() :], line.number, []
        following = self._following()
        is_next = NUMBER.match(following) or ASKING.match(following) or following.endswith("?")
        is_next = is_next or bool(_FAREWELL.match(following))
        if not block.answer and following and not is_next and not self.lines[self.index].after_gap:
            block.answer = following
            self.index += 1
        elif line.text[0] in "([":
            block.answer = block.answer.rstrip(".").removesuffix(")" if line.text[0] == "(" else "]")
        if block.answer.lower().startswith("a)") and self._following().lower().startswith("b)"):  # One for each item.
            block.answer += f" {self._following()}"
            self.index += 1
        return True

    def _start(self, line: Line) -> bool:
        number = None
        if label := NUMBER.match(line.text):
            number = int(label["a"] or label["b"] or label["c"])
            if label["c"] and not self._is_a_question(line, label):
                return False
            if not self.has_asked and number == 1 and self.blocks:  # Those above were instructions.
                self.blocks, self.unkeyed, self.numbers, self.known = [], [], [], set()
            self.are_worded = not label["c"]
        elif not (label := ASKING.match(line.text)):
            return False
        block, rest = self._open(line.number, number), line.part(label.end())
        if again := ASKING.match(rest.text):
            rest = rest.part(again.end())
        if rest.text and not (OPTION.match(rest.text) and self._options(rest)):
            self._statement(block, rest)
        return True

    def _is_a_question(self, line: Line, label: re.Match[str]) -> bool:
        """Or else a numbered item of the statement above."""
        block, number = self.block, int(label["c"])
        if block is None or block.is_closed or block.options:
            return True
        if number == 1 and not self.has_asked and (block.number or 0) > 1 and not self.are_worded:
            return True
        is_next = number == (block.number or 0) + 1 and not self.are_worded
        if number == len(block.items) + 1:
            first = NUMBER.match(block.items[0].text) if block.items else None
            is_unlike = first and (first["sign"] != label["sign"] or line.after_gap > block.items[-1].after_gap)
            if not (is_next and (is_unlike or not block.items)):
                block.items.append(line)
                return False
        return is_next or (not self.are_worded and 0 < number - (block.number or 0) < 10) or line.text.endswith("?")

    def _statement(self, block: Block, line: Line) -> None:
        """The options may begin on its line."""
        first = next((label for label in OPTION_WITHIN.finditer(line.text) if _place(label) == 0), None)
        if first and line.text[: first.start()].rstrip()[-1:] in "?:.…_" + ")" * (")" in first["sign"]):
            rest = line.part(first.start() + len(first[0]) - len(first[0].lstrip()))
            if (label := OPTION.match(rest.text)) and len(self._labels(rest, label, block)) > 1:
                block.statement.append(line.part(0, first.start()))
                self._options(rest)
                return
        boxes = list(BOXED.finditer(line.text))
        if len(boxes) > 1 and boxes[0].start() and boxes[-1].end() < len(line.text):
            block.statement.append(line.part(0, boxes[0].start()))
            self._options(line.part(boxes[0].start()))
        else:
            block.statement.append(line)

    def _labels(self, line: Line, first: re.Match[str], block: Block) -> list[re.Match[str]]:
        """Those on one line. The B of “A. Susan B. Anthony” is none, if the next line has its own."""
        labels, below = [first], OPTION.match(self._following())
        is_plain = ")" in first["sign"] or _place(first) == 0 or len(block.options) > len(block.option_lines)
        for label in OPTION_WITHIN.finditer(line.text, first.end()):
            step = _place(label) - _place(labels[-1])
            is_apart = line.text[label.start() - 1] == "\t" or "  " in line.text[label.start() - 2 : label.start() + 1]
            is_free = _place(label) not in block.options and not (below and _place(below) == _place(label))
            fits = (step == 1 and is_plain) or (step > 0 and is_apart)
            if fits and is_free and _kind(label) == _kind(first) and label.end() < len(line.text):
                labels.append(label)
        return labels

    def _options(self, line: Line) -> bool:
        label, block = OPTION.match(line.text), self.block
        if not label and not BOXED.match(line.text):
            return False
        is_first = not label or _place(label) == 0
        is_another = block is None or block.answer is not None or (block.is_closed and (block.has_letters or not label))
        if is_first and block and not block.options and block.row < self.fence and not self.loose:
            self.loose = [each for each in block.statement if each.number > self.fence]
            if is_another := is_another or sets_a_task(self.loose[-1:]):  # An example, under a numbered step.
                del block.statement[len(block.statement) - len(self.loose) :]
            else:
                self.loose = []
        if not label and self.loose and BOXED.match(self.loose[0].text):  # The second column of a matching question.
            return False
        if is_first and is_another and self.loose:
            block = self._open_unnumbered()
        if block is None or block.answer is not None:
            return False
        if label:
            if is_first and block.options and not (block.has_letters and block.is_closed):
                block.fold_options()  # “A. Einstein said…”, or statements to be judged true or false.
                block.statement += self.loose
                self.loose = []
            if not (is_first or (block.options and block.has_letters)):
                return False
            labels = self._labels(line, label, block)
            places = [_place(each) for each in labels]
        elif block.options and block.has_letters:
            return False
        else:
            labels, block.has_letters = list(BOXED.finditer(line.text))[:_MOST_BOXES], False
            places = list(range(len(block.options), len(block.options) + len(labels)))
        if block.options:
            next(reversed(block.options.values())).lines += self.loose
        block.option_lines += [*self.loose, line]
        self.loose = []
        ends = [after.start() for _, after in pairwise(labels)]
        for place, each, end in zip(places, labels, [*ends, None], strict=True):
            # A letter given twice leaves a gap, so that the question is skipped.
            place = -len(block.options) if place in block.options else place
            block.options[place] = Option([line.part(each.end(), end)], bool(each["tick"]))
        return True

    def _text(self, line: Line) -> None:
        block = self.block
        if block is None or self.loose:
            self._loose(line)
        elif not block.options and block.answer is None:
            self._statement(block, line)
        elif block.explanation and not line.after_gap and not line.text.endswith("?"):
            block.explanation.append(line.text)
            block.last_row = line.number
        elif not line.text[0].islower() or line.after_gap or line.text.endswith("?"):
            self._loose(line)
        elif block.answer is None:
            next(reversed(block.options.values())).lines.append(line)
            block.option_lines.append(line)
        elif block.answer and not block.options:
            block.answer = f"{block.answer[:MAX_CELL_LENGTH]} {line.text}"
        else:
            self._loose(line)

    def _loose(self, line: Line) -> None:
        """An unnumbered question may have its options on its own line."""
        probe = Block(line.number)
        first = next((label for label in OPTION_WITHIN.finditer(line.text) if _place(label) == 0), None)
        if first and line.text[: first.start()].rstrip().endswith("?") and len(self._labels(line, first, probe)) > 1:
            self.loose.append(line.part(0, first.start()))
            self._options(line.part(first.start() + len(first[0]) - len(first[0].lstrip())))
        else:
            self.loose.append(line)
