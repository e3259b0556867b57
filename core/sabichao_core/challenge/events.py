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
