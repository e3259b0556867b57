"""Internal. Where the game stands, for whoever draws it."""

from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeVar

from sabichao_core.table.match import Seat

L = TypeVar("L")  # A layout: `Track`, `Pad`, or a game's own dataclass with a `shape` tag like theirs.


@dataclass(frozen=True)
class Standing:
    seat: Seat
    points: int
    cells: tuple[int, ...] = ()  # Its row of a score pad.


@dataclass(frozen=True)
class Track:
    length: int
    shape: Literal["track"] = "track"


@dataclass(frozen=True)
class Pad:
    columns: tuple[str, ...] = ()  # Subjects.
    goal: int = 0
    shape: Literal["pad"] = "pad"


@dataclass(frozen=True)
class Board(Generic[L]):
    layout: L
    standings: tuple[Standing, ...]  # In seat order.
    most_listed: int | None = None  # If set, a player is shown only so many top places, and their own.

    @property
    def for_everyone(self) -> "Board[L]":
        return self if self.most_listed is None else replace(self, standings=tuple(self.ranked[: self.most_listed]))

    @property
    def ranked(self) -> list[Standing]:
        return sorted(self.standings, key=lambda standing: -standing.points)

    @property
    def leaders(self) -> list[Seat]:
        best = max((standing.points for standing in self.standings), default=0)
        return [standing.seat for standing in self.standings if standing.points == best]
