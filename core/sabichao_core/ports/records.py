"""Internal. What outlasts a match: results, reported questions, and who wants to hear of the next lobby."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from sabichao_core.table.match import Person
from sabichao_core.table.step import Step


@dataclass(frozen=True)
class Rank:
    person: Person
    name: str
    wins: int
    matches: int
    outscored: int = 0  # The sum of their results'.


@dataclass(frozen=True)
class TitleHeld:
    title: str
    person: Person
    name: str
    times: int


@dataclass(frozen=True)
class Record:
    matches: int
    wins: int
    fooled: int
    best_bluff: str
    best_bluff_votes: int
    subjects: Counter[str]
    titles: Counter[str] = field(default_factory=Counter)


class Records(Protocol):
    def keep(self, step: Step[Any], chat: int) -> None:
        """Its results and its voided questions."""

    def ranking(self, chat: int, since: float, most: int) -> list[Rank]:
        """By wins, then by how many they outscore in a match on average, then by fewer matches, then by name."""

    def title_holders(self, chat: int) -> list[TitleHeld]:
        """Of each title, those who have earned it most often there. By title, then by name."""

    def record(self, person: Person, chat: int | None) -> Record | None:
        """In one chat, or with None in all."""

    def watch(self, chat: int, person: Person) -> None: ...

    def take_watchers(self, chat: int) -> Sequence[Person]:
        """Each is given once."""
