"""Internal. Decks: the built-in ones, players' own, and the answers given on those."""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Protocol

from sabichao_core.cards import Deck, DeckInfo
from sabichao_core.dealing import SeenQuestions
from sabichao_core.results import Asked, Given
from sabichao_core.table.match import Match, Person
from sabichao_core.table.step import Step
from sabichao_core.words import fold, visible

RESULTS_KEPT_DAYS = 400  # A school year, with its resits.


@dataclass(frozen=True)
class OwnDeck:
    id: int
    owner: Person
    info: DeckInfo  # Its id is the current version's.
    secret: bool = False  # It has served as a test, so playing it in a chat does not offer it there.

    @property
    def name(self) -> str:
        return self.info.name


def name_key(name: str) -> str:
    """The same for "Revisão 1", "revisao_1" and the look-alike signs in which a platform may show either."""
    folded = fold(visible(name))
    words = "".join(c if c.isalnum() and unicodedata.category(c) != "Lm" else " " for c in folded).split()
    return " ".join(words) or folded


class Decks(Protocol):
    def builtin_ids(self) -> Collection[str]:
        """Each is `language/kind`."""

    def get(self, deck_id: str) -> Deck:
        """A built-in deck, or a version of a player's."""

    def look(self, deck_id: str) -> Deck:
        """A version of a player's, for its owner to read. It takes no room from the decks in play."""

    def packed(self, deck_id: str) -> str | None:
        """A version, as `save` took it."""

    def seen(self, chat: int, deck_id: str) -> SeenQuestions:
        """All versions of a deck share it."""

    def find(self, deck: int) -> OwnDeck | None: ...

    def lock(self, deck: int) -> OwnDeck | None:
        """As `find`. No other transaction changes the deck until this one ends."""

    def link(self, deck: int) -> str | None:
        """The code that gives a copy of it."""

    def set_link(self, deck: int, code: str | None) -> None:
        """None withdraws it."""

    def linked(self, code: str) -> OwnDeck | None: ...

    def owned(self, owner: Person) -> list[OwnDeck]:
        """The latest changed first."""

    def offered(self, chat: int) -> list[OwnDeck]:
        """The latest used first."""

    def offer(self, chat: int, deck: int) -> None: ...

    def withdraw(self, chat: int, deck: int) -> None: ...

    def keep_secret(self, deck: int) -> None:
        """The first time, this withdraws all its offers."""

    def groups_offered(self, deck: int) -> dict[int, str]:
        """Titles, by chat. Its owner's private chat is none."""

    def save(self, deck: int, owner: Person, info: DeckInfo, packed: str) -> OwnDeck:
        """Makes the deck, or gives it a new version. Matches under way keep the old one."""

    def delete(self, deck: int) -> None:
        """With its offers, its link, its waiting uploads and its results."""


@dataclass(frozen=True)
class Played:
    """A match whose answers are kept for its deck's owner."""

    match: int
    deck: int
    game: str
    at: float
    title: str  # The group's.


class Marks(Protocol):
    def keep(self, step: Step[Any], chat: int) -> None:
        """Its marks and voided questions. Nothing is kept for a deck that is not stored."""

    def close(self, match: Match[Any]) -> set[Person]:
        """Adds the questions that nobody answered and the people who answered none. Returns those who answered."""

    def played_on(self, deck: int) -> list[Played]:
        """The latest first."""

    def played(self, match: int) -> Played | None: ...

    def all_given(self, match: int) -> list[Given]:
        """An answer to no question says only that the person was there."""

    def reviewable(self, match: int) -> list[Asked]:
        """Its questions in order, but for those that were voided and have no answers: they cannot come back."""

    def given(self, match: int, question: str) -> list[Given]: ...

    def regrade(self, match: int, question: str, people: Collection[Person], right: bool) -> None: ...

    def void(self, match: int, question: str, voided: bool) -> None:
        """Afterwards, which keeps its answers."""
