"""Internal. What Relâmpago tells its players."""

from dataclasses import dataclass

from sabichao_core.table.board import Standing
from sabichao_core.table.events import Event
from sabichao_core.table.match import Person, Seat


@dataclass(frozen=True)
class Asked(Event, kind="relampago.asked"):
    timed = True

    round: int
    rounds: int
    subject: str
    question: str
    options: tuple[str, ...]
    onlookers: tuple[Person, ...]  # Remote people with nothing to press: the presenter, and those who have answered.
    picture: str = ""
    presenter: Person | None = None


@dataclass(frozen=True)
class AwaitingRuling(Event, kind="relampago.awaiting-ruling"):
    host: Person
    count: int


@dataclass(frozen=True)
class Doubt:
    text: str
    people: int
    accepted: bool


@dataclass(frozen=True)
class RuleNow(Event, kind="relampago.rule-now"):
    question: str
    answer: str
    doubts: tuple[Doubt, ...]
    more: int  # On later pages.


@dataclass(frozen=True)
class Chosen:
    option: str
    count: int
    right: bool


@dataclass(frozen=True)
class Streak:
    length: int
    seats: tuple[Seat, ...]
    more: int  # Others on as long a run.


@dataclass(frozen=True)
class Result(Event, kind="relampago.result"):
    answer: str
    answered: int
    right: tuple[Seat, ...]  # The quickest first.
    accepted: tuple[str, ...]  # By the host.
    unruled: int
    top: tuple[Standing, ...]
    points: tuple[int, ...] = ()  # Of each in `right`. Empty in those that the first release stored.
    explanation: str = ""
    chosen: tuple[Chosen, ...] = ()  # Each option, as they were shown. In teams it counts members.
    streaks: tuple[Streak, ...] = ()  # The longest first.
    in_teams: bool = False  # Then `answered` and `right` are of teams.


@dataclass(frozen=True)
class OwnResult(Event, kind="relampago.own-result"):
    answer: str  # Empty for those who get the table's `Result` in the same chat.
    points: int
    total: int
    place: int = 0  # Shared by equal totals. 0 for a seat with no points.
    streak: int = 0
    team: int = 0


@dataclass(frozen=True)
class Interval(Event, kind="relampago.interval"):
    host: Person
    manual: bool  # It waits for the host.
    left: int  # Questions.
