"""Internal. What Master tells its players."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from sabichao_core.games.master.subjects import Card
from sabichao_core.table.board import Standing
from sabichao_core.table.events import Event
from sabichao_core.table.match import Person, Seat


@dataclass(frozen=True)
class Pick:
    """A subject that the seat on turn may answer on."""

    subject: str
    card: int = 0  # Its place in the hand.


@dataclass(frozen=True)
class Stake:
    """What a turn is played for. Each way fills in its own part."""

    subject: str = ""  # Empty for a question from the whole deck.
    token: str = ""
    discard: Card | None = None
    worth: int = 0


@dataclass(frozen=True)
class Moved:
    token: str
    steps: int
    space: str = ""  # On the ring.
    carried: tuple[str, ...] = ()
    overshot: tuple[str, ...] = ()  # Carried past their entrance.
    way: Literal["moved"] = "moved"
    riders: tuple[Seat, ...] = ()  # The owners of those carried. Empty in what the first release stored.
    lapped: tuple[Seat, ...] = ()  # The owners of those that overshot.


@dataclass(frozen=True)
class Repeated:
    subject: str
    count: int
    goal: int
    way: Literal["repeated"] = "repeated"


@dataclass(frozen=True)
class Collected:
    new: bool
    count: int
    goal: int
    way: Literal["collected"] = "collected"


@dataclass(frozen=True)
class Scored:
    points: int
    total: int
    way: Literal["scored"] = "scored"


Gain = Moved | Repeated | Collected | Scored


class Outcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    PASSED = "passed"
    LATE = "late"
    UNSURE = "unsure"  # With no ruling, so another question follows.


@dataclass(frozen=True)
class Holding:
    seat: Seat
    tokens: tuple[str, ...]


@dataclass(frozen=True)
class Ordering(Event, kind="master.ordering"):
    holdings: tuple[Holding, ...]
    ring: tuple[str, ...]  # A move names a token by its place here.


@dataclass(frozen=True)
class TokensDealt(Event, kind="master.tokens"):
    holdings: tuple[Holding, ...]


@dataclass(frozen=True)
class RoundOpened(Event, kind="master.round"):
    round: int
    rounds: int  # 0 when they last as long as the deck.
    subject: str
    ranked: tuple[Standing, ...]
    level: tuple[Seat, ...] = ()  # In sudden death.


@dataclass(frozen=True)
class ChoosingSubject(Event, kind="master.choosing-subject"):
    seat: Seat
    subjects: tuple[str, ...]
    counts: tuple[int, ...]
    goal: int
    wild: bool


@dataclass(frozen=True)
class ChoosingCard(Event, kind="master.choosing-card"):
    seat: Seat


@dataclass(frozen=True)
class Hand(Event, kind="master.hand"):
    cards: tuple[Card, ...]
    picks: tuple[Pick, ...]
    collected: tuple[str, ...]
    goal: int


@dataclass(frozen=True)
class Asked(Event, kind="master.asked"):
    seat: Seat
    stake: Stake
    question: str
    options: tuple[str, ...]
    passed_on: bool
    picture: str = ""


@dataclass(frozen=True)
class Judged(Event, kind="master.judged"):
    seat: Seat
    outcome: Outcome
    stake: Stake
    question: str  # Empty if the table has read it already.
    guess: str  # Empty if it could give the answer away.
    answer: str  # Empty while the question passes on.
    gain: Gain | None = None
    explanation: str = ""  # Only with the answer.
    picture: str = ""  # Only with the question.


@dataclass(frozen=True)
class Dropped(Event, kind="master.dropped"):
    """A question whose answer was still hidden goes no further."""

    question: str
    answer: str
    explanation: str = ""


@dataclass(frozen=True)
class Skipped(Event, kind="master.skipped"):
    seat: Seat


@dataclass(frozen=True)
class MayContest(Event, kind="master.may-contest"):
    seat: Seat


@dataclass(frozen=True)
class AwaitingRuling(Event, kind="master.awaiting-ruling"):
    seat: Seat
    asker: Person
    contested: bool


@dataclass(frozen=True)
class RuleNow(Event, kind="master.rule-now"):
    seat: Seat
    question: str
    guess: str
    answer: str


@dataclass(frozen=True)
class Ruled(Event, kind="master.ruled"):
    seat: Seat
    asker: Person
    upheld: bool
    guess: str = ""  # Both answers are left out while the question passes on, and told when it closes.
    answer: str = ""


@dataclass(frozen=True)
class Unruled(Event, kind="master.unruled"):
    seat: Seat


@dataclass(frozen=True)
class ContestsSpent(Event, kind="master.contests-spent"):
    seat: Seat
