"""Internal. What the daily keeps beside its challenges: the questions used, streaks, and each group's side."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

from sabichao_core.daily.days import Day
from sabichao_core.daily.streaks import Streak
from sabichao_core.table.match import Person

KEPT_DAYS = 16  # A day's answers and scores. Monday's message looks back over a whole week.


@dataclass(frozen=True)
class Schedule:
    """A group's one message a day."""

    hour: int
    topic: int
    since: Day  # Of its first message.
    due_at: float  # When to look at it next.


@dataclass(frozen=True)
class Group:
    chat: int
    address: str
    streak: Streak
    posted: Day = 0  # Of its latest message, even if that was turned off and on since.
    schedule: Schedule | None = None


@dataclass(frozen=True)
class GroupScore:
    person: Person
    name: str
    points: int
    seconds: float


class Dailies(Protocol):
    def lock_secret(self, fresh: str) -> str:
        """The first one ever given stays. Other workers wait here until this unit of work ends."""

    def asked(self, language: str) -> Mapping[str, Day]:
        """When each question last came, by id."""

    def note_asked(self, language: str, day: Day, questions: Iterable[str]) -> None: ...

    def streak(self, person: Person, lock: bool = False) -> Streak: ...

    def save_streak(self, person: Person, streak: Streak) -> None: ...

    def group(self, chat: int) -> Group:
        """Adds it if it is new, and locks it."""

    def find_group(self, chat: int) -> Group | None:
        """Locks it."""

    def save_group(self, group: Group) -> None: ...

    def due(self, most: int) -> list[int]:
        """The chats whose schedule is due, earliest first. Locks them, and leaves out those that another holds."""

    def expect(self, person: Person, day: Day, chat: int, topic: int) -> None:
        """They have tapped that group's button."""

    def take_expected(self, person: Person, day: Day) -> dict[int, int]:
        """Topics by chat. Each is given once."""

    def add_score(self, chat: int, day: Day, person: Person, points: int, seconds: float) -> bool:
        """To the day's and to its week's. Only a person's first of the day counts, and it says if this was it."""

    def scores(self, chat: int, first: Day, days: int, most: int) -> list[GroupScore]:
        """Of 1 day, or of the 7 from a Monday: by points, then by time."""
