"""Internal. All the ports of one transaction."""

from datetime import tzinfo
from typing import Protocol

from sabichao_core.ports.challenges import Challenges
from sabichao_core.ports.dailies import Dailies
from sabichao_core.ports.decks import Decks, Marks
from sabichao_core.ports.matches import Matches
from sabichao_core.ports.outbox import Outbox
from sabichao_core.ports.people import People, Profile
from sabichao_core.ports.pictures import Pictures
from sabichao_core.ports.records import Records
from sabichao_core.ports.tables import Tables
from sabichao_core.ports.uploads import Uploads


class UnitOfWork(Protocol):
    """All that is done through it lasts, or none of it. Time stands still in it."""

    @property
    def now(self) -> float: ...

    @property
    def zone(self) -> tzinfo:
        """The operator's: where days turn, and in which dates are shown."""

    @property
    def people(self) -> People: ...

    @property
    def tables(self) -> Tables: ...

    @property
    def matches(self) -> Matches: ...

    @property
    def outbox(self) -> Outbox: ...

    @property
    def records(self) -> Records: ...

    @property
    def dailies(self) -> Dailies: ...

    @property
    def challenges(self) -> Challenges: ...

    @property
    def decks(self) -> Decks: ...

    @property
    def pictures(self) -> Pictures: ...

    @property
    def marks(self) -> Marks: ...

    @property
    def uploads(self) -> Uploads: ...

    def new_id(self) -> int:
        """Not to be guessed."""

    def erase(self, person: Profile) -> None:
        """All that any port holds about them, but for the states of matches."""
