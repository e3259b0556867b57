"""Internal. What a challenge tells its player in a chat, beside `view.Asked`. A new field needs a default."""

from dataclasses import dataclass

from sabichao_core.challenge.view import Result, Review
from sabichao_core.table.events import Event


@dataclass(frozen=True)
class Stopped(Event, kind="challenge.stopped"):
    challenge: int
    language: str
    title: str
    answered: int
    total: int
    closes_at: float
    last: Review | None


@dataclass(frozen=True)
class Finished(Event, kind="challenge.finished"):
    challenge: int
    language: str
    title: str
    name: str
    closes_at: float
    result: Result


@dataclass(frozen=True)
class Answers(Event, kind="challenge.answers"):
    """Apart from the result, since it may be too long to take another message's place."""

    language: str
    reviews: tuple[Review, ...]


@dataclass(frozen=True)
class DoubtsWaiting(Event, kind="challenge.doubts-waiting"):
    """For the owner."""

    challenge: int
    language: str
    title: str
