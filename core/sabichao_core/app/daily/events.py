"""Internal. What the daily tells a person, and a group."""

from dataclasses import dataclass

from sabichao_core.challenge.view import Review
from sabichao_core.daily.days import Day
from sabichao_core.ports.dailies import GroupScore
from sabichao_core.table.events import Event


@dataclass(frozen=True)
class Summary:
    """How a person's day went."""

    day: Day
    marks: tuple[bool, ...]
    seconds: float
    streak: int
    best_streak: int
    forgiven: bool  # They had missed the day before.
    spread: tuple[int, ...]  # How many people have got none right, one right, and so on.
    next_at: float

    @property
    def right(self) -> int:
        return sum(self.marks)

    @property
    def players(self) -> int:
        return sum(self.spread)

    @property
    def beaten(self) -> int:
        return sum(self.spread[: self.right])


@dataclass(frozen=True)
class Finished(Event, kind="daily.finished"):
    challenge: int
    language: str
    summary: Summary
    reviews: tuple[Review, ...]


@dataclass(frozen=True)
class Grid(Event, kind="daily.grid"):
    """To be passed on, so it tells no question and no answer."""

    language: str
    summary: Summary


@dataclass(frozen=True)
class Standings(Event, kind="daily.standings"):
    """A group's day, as someone there asked for it."""

    day: Day
    language: str
    topic: int
    until: float  # It is not worth sending later than this.
    today: tuple[GroupScore, ...]  # Each of these two has one more than is shown, if there are more.
    yesterday: tuple[GroupScore, ...]
    streak: int
    champion: GroupScore | None  # Of the week that has just ended.
    hour: int | None  # Of the one message a day.
    is_last: bool  # That message stops, unless someone plays today.


@dataclass(frozen=True)
class Digest(Standings, kind="daily.digest"):
    """The same unasked: at the group's hour, or brought up to date."""
