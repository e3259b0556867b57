"""Internal. Questions' pictures. Each lasts while something holds it, and every version of a deck holds its own."""

from collections.abc import Collection, Iterable, Mapping
from typing import Protocol

from sabichao_core.ports.uploads import MEGABYTE
from sabichao_core.table.match import Person

MAX_DECK_PICTURES = 300
MAX_DECK_BYTES = 4 * MEGABYTE  # So that the deck's export is small enough to be sent back.
MAX_OWNER_BYTES = 40 * MEGABYTE


class Pictures(Protocol):
    def add(self, pictures: Mapping[str, bytes]) -> None:
        """By id. Something must come to hold each in this unit of work."""

    def keep(self, holder: str, ids: Iterable[str]) -> None:
        """For questions that are stored outside their deck. An empty or unknown id is ignored."""

    def release(self, holders: Collection[str]) -> None:
        """A picture goes with its last holder."""

    def sizes(self, ids: Collection[str]) -> dict[str, int]:
        """In bytes, of those that are stored."""

    def owned(self, owner: Person, except_deck: int = 0) -> dict[str, int]:
        """The sizes of those in a person's decks as they are now."""
