"""Internal. A challenge, and one person's part in it. Both are stored: a new field needs a default."""

from dataclasses import dataclass, field
from enum import StrEnum

from sabichao_core.cards import Question, Verdict
from sabichao_core.table.match import Person

DAILY, HOMEWORK = "daily", "homework"  # The kinds.


class Reveal(StrEnum):
    """When a player is shown the answers, and which of their own were right."""

    AT_ONCE = "at-once"
    AT_END = "at-end"  # Of their own try.
    AT_CLOSE = "at-close"
    NEVER = "never"


@dataclass(frozen=True)
class Rules:
    tries: int = 1
    shuffled: bool = False  # Each try has its own order.
    timed: bool = False
    seconds: int = 0  # For each question. With 0 it has its own time, or the quiz's usual one.
    buttons: bool = True  # Wherever a question has options. Otherwise only where it needs them.
    reveal: Reveal = Reveal.AT_ONCE
    named: bool = False  # A player gives the name by which the owner knows them.
    grace: float = 0.0  # Seconds after the close in which a try that has begun may be finished.
    most_players: int = 0  # With 0 there is no limit.


@dataclass(frozen=True)
class Challenge:
    """It holds its own copy of the questions, and names each by its index among them."""

    id: int
    kind: str
    key: str  # Unique. Homework's is its code.
    title: str
    language: str
    questions: tuple[Question, ...]
    rules: Rules
    seed: int  # Secret.
    opens_at: float
    closes_at: float
    kept_until: float
    owner: Person | None = None
    deck: int | None = None  # The owner's, which may be gone.
    voided: tuple[int, ...] = ()
    rulings: dict[int, dict[str, bool]] = field(default_factory=dict)  # The owner's, by question and answer's key.
    deck_language: str = ""  # For the judge, where it is not the players'.

    @property
    def counted(self) -> list[int]:
        return [index for index in range(len(self.questions)) if index not in self.voided]

    def is_closed(self, now: float) -> bool:
        return now >= self.closes_at


@dataclass(frozen=True)
class Given:
    question: int
    text: str  # Empty for a pass.
    verdict: Verdict  # The judge's. `grading.mark` adds the owner's ruling.
    seconds: float = 0.0  # From its delivery. 0 where there is no clock.
    late: bool = False
    typed: bool = False


@dataclass(frozen=True)
class OpenQuestion:
    question: int
    options: tuple[str, ...]
    seconds: float  # 0 where there is no clock.
    delivered_at: float | None = None  # Of its first copy.
    then_stop: bool = False  # The player asked to stop while its clock was running.
    asked_at: float = 0.0


@dataclass(frozen=True)
class Try:
    began_at: float
    order: tuple[int, ...]
    answers: tuple[Given, ...] = ()
    open: OpenQuestion | None = None  # None once it is finished, and while the player has stopped.
    finished_at: float | None = None


@dataclass(frozen=True)
class Score:
    """Of a person's best finished try."""

    points: int
    seconds: float
    right: tuple[int, ...]
    at: float


@dataclass(frozen=True)
class Summary:
    """Of the try that counts, so that an owner's lists need not read any try."""

    attempt: int  # Its index.
    marks: str  # A sign for each question, voided or not.


RIGHT_SIGN, OTHER_SIGN, NO_SIGN = "+", "-", "."  # The last is for a question with no answer.


@dataclass(frozen=True)
class Participant:
    challenge: int
    person: Person
    name: str
    tries: tuple[Try, ...] = ()
    score: Score | None = None
    on_page: bool = False  # Where they last played.
    trial: bool = False  # The owner, trying it out. They count in nothing.
    summary: Summary | None = None  # Only an owner's pupils have one.

    @property
    def under_way(self) -> Try | None:
        return self.tries[-1] if self.tries and self.tries[-1].finished_at is None else None

    @property
    def open(self) -> OpenQuestion | None:
        return self.tries[-1].open if self.tries else None

    @property
    def token(self) -> int:
        """Names the question that is open, so that a move made for another one is refused."""
        return 1000 * len(self.tries) + self.open.question if self.open else 0


@dataclass(frozen=True)
class Totals:
    began: int
    by_points: dict[int, int]  # How many people finished with each score.
    right: dict[int, int]  # How many of them got each question right.

    @property
    def finished(self) -> int:
        return sum(self.by_points.values())
