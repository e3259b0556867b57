"""Internal. People, and small things to remember about them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from sabichao_core.table.match import Person

AWAITED = "awaited"  # A memo that is read for every private text, so its absence must cost no statement.


@dataclass
class Profile:
    id: Person
    address: str  # Also that of their private chat. It means nothing to the core.
    name: str
    reachable: bool  # The bot may write to them in private.


class People(Protocol):
    def register(self, names: Mapping[str, str]) -> dict[str, Profile]:
        """By address. Adds strangers, and follows new names."""

    def at(self, address: str) -> Profile | None: ...

    def by_ids(self, ids: Collection[Person]) -> dict[Person, Profile]:
        """Leaves out those who were erased."""

    def set_reachable(self, address: str, reachable: bool) -> None: ...

    def memo(self, person: Person, name: str) -> Any:
        """None if there is none. A memo lasts a day at most."""

    def set_memo(self, person: Person, name: str, value: Any) -> None:
        """`value` must be fit for JSON. None drops the memo."""

    def wrong_codes(self, address: str) -> list[float]:
        """When each of their wrong codes that still count stops counting, soonest first. Erasing them keeps these."""

    def add_wrong_code(self, address: str, until: float) -> None: ...
