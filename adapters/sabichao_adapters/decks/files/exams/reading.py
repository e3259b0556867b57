"""Internal. From an exam's lines to entries, each with its right answer or a reason to be skipped."""

import re

from sabichao_adapters.decks.files.entries import Entry, Findings
from sabichao_adapters.decks.files.exams.blocks import Block, Option, find_blocks
from sabichao_adapters.decks.files.exams.figures import lift_pictures, place_pictures
from sabichao_adapters.decks.files.exams.lines import NUMBER, OPTION, Line, sets_a_task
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
_OWN_OPINION = re.compile(r"\W*(?:resposta (?:pessoal|livre)\b|(?:pessoal|answers (?:will|may) vary)\W*$|pessoal[.:] )")
_ITEM_BY_ITEM = re.compile(r"\(?a\) *(?!(?:e|and|ou) \(?b\))[^\s,;].{0,300}?\s\(?b\) *[^\s.,;]", re.IGNORECASE)
_LABEL_IN_ANSWER = re.compile(r"(?:^|[,;]? (?:(?:e|and) )?)\(?([a-h])\) ?")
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

    @property
    def _is_mostly_notes(self) -> bool:
        """Minutes, a syllabus or chores, where some item looks answered; or a manual that quotes an example."""
        answered = [block for block in self.blocks if _given(block) or _ticked(block)]
        notes = sum(not (_given(b) or _ticked(b) or len(b.options) > 3 or _is_a_task(b)) for b in self.blocks)
        if 2 * notes > len(self.blocks):
            return all(block.is_quoted or not _is_a_task(block) for block in answered)
        return all(_is_a_checklist(block) for block in self.blocks)

    def _take_answers_after_questions(self, lines: list[Line]) -> None:
        """“Question? Answer”, on one line or two. Prose has such lines too, so most must be so."""
        blocks = self.blocks or _line_blocks(lines)
        texts = map(_text, blocks)
        found = [_ASKED_AND_ANSWERED.fullmatch(text) if "?" in text else None for text in texts]
        pairs = [pair if pair and _is_an_answer(pair[2], b) else None for pair, b in zip(found, blocks, strict=True)]
        asked = [pair[1] for pair in pairs if pair]
        if (
            2 * len(set(asked)) <= len(asked) > 3
            and len(set(map(_text, blocks))) > len(set(asked))
            and not self._pictures
        ):
            raise refusal("prose")  # A song's refrain.
        first = 0 if self.blocks else next((index for index, block in enumerate(blocks[:3]) if _asks(block)), 0)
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
        if len(self.blocks) > 1 and all(_is_every_letter(block.keyed, block) for block in self.blocks):
            for block in self.blocks:  # The card that pupils fill in.
                block.keyed = ""
        unanswered = [block for block in self.blocks if block.options and not _given(block) and not _ticked(block)]
        # One bold option in a whole exam is emphasis, and no key.
        by_style = 2 * sum(bool(_emphasised(block)) for block in unanswered) > len(unanswered)
        if by_style:
            findings.notes.append(WHOLE_FILE.problem("took-emphasis"))
        elif not any(_given(block) or _ticked(block) for block in self.blocks):
            raise refusal("no-key", count=len(self.blocks))
        elif self._is_mostly_notes:
            raise refusal("prose")
        have_options = 2 * sum(bool(block.options) for block in self.blocks) > len(self.blocks)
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
            elif have_options and _is_a_lone_option(block):
                findings.skipped.append(entry.place.problem("no-question"))
            elif kind := _unplayable(entry, block):
                findings.skipped.append(entry.place.problem("unplayable", kind=kind, text=entry.question))
            elif code := _resolve(entry, block, by_style):
                findings.skipped.append(entry.place.problem(code, text=entry.answer))
            else:
                findings.entries.append(entry)
        if self.rest:
            findings.notes.append(Place(self.rest[0].number).problem("title-rows", text=self.rest[0].text))


def _asks(block: Block) -> bool:
    return any("?" in line.text for line in block.statement)


def _text(block: Block) -> str:
    return "\n".join(line.text for line in block.statement)


def _is_a_task(block: Block) -> bool:
    """A colon may just end a heading, or lead to a command."""
    lines = [line for line in block.statement if line.text[-1:] != ":" or (block.options and line.text.count(" ") > 1)]
    return sets_a_task(lines)


def _is_a_checklist(block: Block) -> bool:
    are_squares = not block.has_letters and all(line.text.lstrip("-• ")[:1] in "[☐☑☒" for line in block.option_lines)
    return are_squares and not _given(block) and not _is_a_task(block) and _text(block).count(" ") < 3


def _is_an_answer(text: str, block: Block) -> bool:
    """Not an instruction, nor topic 2.1 under topic 2."""
    is_subtopic = re.match(rf"{block.number}\.\d\d?[.)]? [A-ZÀ-Ú]", text)
    return not is_subtopic and not _INSTRUCTION.match(search_key(text))


def _is_a_lone_option(block: Block) -> bool:
    is_lettered = block.number is None and not block.options and any(OPTION.match(s.text) for s in block.statement[:1])
    return is_lettered and not sets_a_task(block.statement)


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


def _is_every_letter(answer: str, block: Block) -> bool:
    pointer = read_pointer(" ".join(answer.split()))
    return pointer is not None and len(set(pointer.positions)) >= len(block.options) > 1


def _unplayable(entry: Entry, block: Block) -> str:
    """The kind of a question that has no one answer, if it is such."""
    if _OWN_OPINION.match(search_key(entry.answer)) and not entry.options:
        return "essay"
    if not entry.options or entry.answer in entry.options:
        return ""
    if _ITEM_BY_ITEM.match(entry.answer) and not _repeated(entry.answer, entry.options):
        return "items"
    return "matching" if _is_every_letter(entry.answer, block) else ""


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


def _repeated(answer: str, options: list[str]) -> list[int]:
    """Those of “a) Pato e c) Sabiá”, if each text is its option's."""
    before, *rest = _LABEL_IN_ANSWER.split(search_key(answer))
    named = [(ord(letter) - ord("a"), said.rstrip(".")) for letter, said in zip(rest[::2], rest[1::2], strict=True)]
    fits = all(at < len(options) and search_key(options[at]).rstrip(".") == said for at, said in named)
    return list(dict(named)) if fits and not before and len(named) > 1 else []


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
    if several := _repeated(answer, options):
        return several
    if both := _LETTER_FIRST.fullmatch(answer):
        index, said = ord(both[1].lower()) - ord("a"), search_key(both[2]).rstrip(".)")
        return [index] if index < len(options) and (said == texts[index] or said not in texts) else []
    return pointed if not any(option.isdecimal() and has_letters for option in options) else []
