"""Internal. The queue of files and pastes that wait to be read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Protocol

from sabichao_core.table.match import Person

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 5 * MEGABYTE


class Purpose(StrEnum):
    NEW = "new"
    REPLACE = "replace"
    ADD = "add"  # Makes the deck, if it is the first paste.
    MEND = "mend"  # One question, or deletes it. `pasted` says which and how.
    SEARCH = "search"  # For the words in `pasted`.


@dataclass(frozen=True)
class Upload:
    id: int
    owner_id: Person
    language: str  # Of the replies.
    deck_id: int
    name: str
    purpose: Purpose
    file_id: str = ""  # With `pasted`, the ids of the photos whose caption that is, a line each.
    file_name: str = ""
    pasted: str = ""
    held: bool = False  # Until its owner says whether it was read rightly, or replaces the deck of that name.
    attempts: int = 0

    @property
    def is_file(self) -> bool:
        return bool(self.file_id) and not self.pasted

    @property
    def photos(self) -> list[str]:
        return self.file_id.splitlines() if self.pasted else []

    def with_photos(self, more: Sequence[str]) -> "Upload":
        return replace(self, file_id="\n".join((*self.photos, *more)))


class Uploads(Protocol):
    def add(self, upload: Upload, wait: float = 0) -> None:
        """It is not read for `wait` seconds."""

    def sent_by(self, owner: Person) -> list[Upload]:
        """The oldest first."""

    def waiting(self) -> int:
        """How many there are in all, but for the held ones."""

    def remove(self, upload: Upload) -> bool:
        """Says whether it was still there."""

    def keep_report(self, owner: Person, body: str) -> int:
        """A list of skipped rows that is too long for a message. Returns its id."""
