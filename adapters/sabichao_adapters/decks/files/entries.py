"""Internal. What every format is turned into before it is checked: a question's fields, as the file spells them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from sabichao_adapters.decks.files.gallery import Gallery
from sabichao_adapters.decks.files.limits import MAX_CELL_LENGTH
from sabichao_adapters.decks.files.markup import strip_markup
from sabichao_adapters.decks.files.problems import Place, Problem
from sabichao_adapters.decks.files.text import tidy, tidy_lines

SINGLES = ("question", "answer", "subject", "difficulty", "key", "card", "buttons", "id", "explanation")


@dataclass(slots=True)
class Entry:
    place: Place
    question: str = ""
    answer: str = ""  # Until `options` is resolved, this may be a letter or a number that names one.
    subject: str = ""
    difficulty: str = ""
    key: str = ""
    card: str = ""
    buttons: str = ""
    id: str = ""
    explanation: str = ""
    seconds: str = ""
    kind: str = ""  # Quizizz's: “Poll”, “Checkbox”…
    picture: str = ""  # A picture's name or address, or marks. Once it is settled, its id.
    is_ours: bool = False  # From a file that we wrote, so it is taken as it is.
    options: list[str] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)
    accept: list[str] = field(default_factory=list)
    bluffs: list[str] = field(default_factory=list)
    also_right: list[str] = field(default_factory=list)
    order: list[str] = field(default_factory=list)  # All the options, as the file has them.

    def choose(self, right: list[int]) -> None:
        """Settles which of its options are the right ones."""
        self.answer, *self.also_right = (self.options[index] for index in right)
        self.accept += self.also_right
        self.wrong += [option for index, option in enumerate(self.options) if index not in right]
        self.order, self.options = self.options, []

    def clean(self, decode: Callable[[str], str] = strip_markup) -> None:
        def cleaned(text: str, tidied: Callable[[str], str] = tidy) -> str:
            return tidied(decode(text)) if len(text) <= MAX_CELL_LENGTH else text[: MAX_CELL_LENGTH + 1]

        self.is_ours = decode is verbatim
        for name in SINGLES:
            if text := getattr(self, name):
                setattr(self, name, cleaned(text, tidy_lines if name == "question" else tidy))
        for texts in (self.options, self.wrong, self.accept, self.bluffs, self.also_right, self.order):
            texts[:] = map(cleaned, texts)


@dataclass(slots=True)
class Findings:
    """What a file has yielded so far."""

    entries: list[Entry] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    is_in_doubt: bool = False
    gallery: Gallery = field(default_factory=Gallery)


def verbatim(text: str) -> str:
    """For our own files, whose text is already plain: an answer there may really be `<b>x</b>`."""
    return text
