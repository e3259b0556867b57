"""Internal. Questions and decks, as the games and the judge see them."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

SUBJECTS = ("AR", "CI", "CO", "EN", "ES", "GE", "H", "HN", "V")
MAX_ANSWER_LENGTH = 140
NAME_SLOT = "{nome}"  # In a question about a player. Their name goes there when it is shown.


@dataclass(frozen=True, slots=True)
class Question:
    """One question of either game. A field that its deck does not have is empty."""

    id: str  # Stable within its deck, so that editing the deck does not disturb "no repeats".
    text: str
    answer: str  # Master: the short answer. Enciclopédia: the full one.
    accept: tuple[str, ...] = ()  # Other right wordings: of the key passage where there is one, else of the answer.
    subject: str = ""  # One of SUBJECTS, or a name of the deck's own. Enciclopédia: the topic.
    wrong: tuple[str, ...] = ()
    difficulty: int = 0  # 1 easy, 2 middling, 3 hard.
    needs_options: bool = False  # True or false, "which of these": always asked with buttons.
    card: int = 0
    key: str = ""
    bluffs: tuple[str, ...] = ()
    explanation: str = ""  # Shown with the answer.
    seconds: int = 0  # Its own time in a quiz, at the normal pace.
    also_right: tuple[str, ...] = ()  # Further right options. They are among the accepted wordings too.
    order: tuple[str, ...] = ()  # All its options, where one points at others: they are shown so, with letters.
    picture: str = ""  # The id of its picture, which tells nothing of what it shows.

    @property
    def right_options(self) -> tuple[str, ...]:
        """As players see them."""
        return tuple(map(self.lettered, (self.answer, *self.also_right)))

    @property
    def revealed(self) -> str:
        return " · ".join(self.right_options if self.needs_options else (self.answer, *self.also_right))

    def lettered(self, option: str) -> str:
        return f"{chr(ord('A') + self.order.index(option))}) {option}" if option in self.order else option

    @property
    def truth(self) -> str:
        """What goes on an Enciclopédia ballot: the key passage, or else the answer."""
        return self.key or self.answer

    @property
    def suits_bluffing(self) -> bool:
        """It stands without options, and its truth is no longer than a player may write."""
        return not self.needs_options and len(self.truth) <= MAX_ANSWER_LENGTH


@dataclass(frozen=True, slots=True)
class Deck:
    """Questions in their file's order. The id changes whenever a player's own deck is replaced."""

    id: str
    name: str
    language: str
    questions: tuple[Question, ...]
    own: bool = False  # A player's own deck: its matches are not ranked.


@dataclass(frozen=True)
class DeckInfo:
    """What the rules may know of a deck without drawing from it."""

    id: str
    name: str
    language: str
    own: bool
    size: int
    subjects: dict[str, int]  # How many questions each of its nine largest has, in the deck's order.
    with_options: int
    with_bluffs: int
    for_bluffing: int
    difficulties: tuple[int, ...] = ()  # How many are easy, middling and hard. Empty where it was stored without.

    @classmethod
    def of(cls, deck: Deck) -> "DeckInfo":
        subjects = Counter(question.subject for question in deck.questions if question.subject)
        largest = {subject for subject, count in subjects.most_common(len(SUBJECTS)) if count > 1}  # One is a typo.
        levels = Counter(question.difficulty for question in deck.questions)
        bluffable = [question for question in deck.questions if question.suits_bluffing]
        return cls(
            deck.id, deck.name, deck.language, deck.own, len(deck.questions),
            subjects={subject: count for subject, count in subjects.items() if subject in largest},
            with_options=sum(bool(question.wrong) for question in deck.questions),
            with_bluffs=sum(bool(question.bluffs or question.wrong) for question in bluffable),
            for_bluffing=len(bluffable),
            difficulties=tuple(levels[level] for level in (1, 2, 3)),
        )  # fmt: skip


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNSURE = "unsure"
