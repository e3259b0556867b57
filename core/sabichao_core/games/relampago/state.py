"""Internal. The saved state of Relâmpago."""

from dataclasses import dataclass, field, replace

from sabichao_core.cards import Question, Verdict
from sabichao_core.table.match import Mutable, Person, Seat, SeatId
from sabichao_core.table.step import Step

ASK, RULE, INTERVAL = "ask", "rule", "interval"


@dataclass(frozen=True)
class Answer:
    seat: SeatId
    text: str  # Empty for a pass.
    verdict: Verdict
    seconds: float  # Since the question was put; once it has closed, since it reached this seat.
    member: Person = 0  # Who gave it, in a team.

    def is_from(self, seat: Seat, person: Person) -> bool:
        return self.seat == seat.id and self.member in (0, person)

    def author(self, seat: Seat) -> Seat:
        """Its seat, with only the member who gave it."""
        return replace(seat, members=(self.member,)) if self.member else seat


@dataclass
class Round(Mutable):
    question: Question
    options: tuple[str, ...]
    answers: list[Answer] = field(default_factory=list)  # In order of arrival; once closed, the quickest first.
    doubts: list[str] = field(default_factory=list)  # Unsure answers yet to be ruled on, equal ones once.
    accepted: list[str] = field(default_factory=list)
    ruler: Person | None = None
    page_done: bool = False


@dataclass(frozen=True)
class Closed:
    question: Question
    points: dict[SeatId, int]
    broken: dict[SeatId, int] = field(default_factory=dict)  # The streaks that it ended.
    records: tuple[SeatId, ...] = ()  # It made their longest streak.
    fastest: SeatId | None = None


@dataclass
class State(Mutable):
    points: dict[SeatId, int] = field(default_factory=dict)
    regulars: list[SeatId] = field(default_factory=list)  # They answered the question before.
    round: Round | None = None
    last: Closed | None = None  # It may still be voided.
    streaks: dict[SeatId, int] = field(default_factory=dict)  # Right answers running, up to the last question.
    host_away: bool = False  # They let a manual pause run out.


def current(step: Step[State]) -> Round:
    assert step.play.round is not None
    return step.play.round
