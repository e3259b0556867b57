"""Internal. What a game adds to a table. The table calls these; a game never starts a clock or seats anyone."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic

from sabichao_core.cards import DeckInfo, Question
from sabichao_core.remarks import Refused, Remark
from sabichao_core.table.board import Board, Pad
from sabichao_core.table.events import Highlight
from sabichao_core.table.inputs import Replayed
from sabichao_core.table.match import Action, Match, Person, S, Seat
from sabichao_core.table.options import TABLE_OPTIONS, Option, Options
from sabichao_core.table.step import Step

ANSWER = "answer"  # The verb of typed text, in every game.
TALK = "talk"  # The same, when it is only for one's teammates.
LIKE = "like"  # Open to onlookers too, whatever the phase.


class Typing(Enum):
    """What typed text from a person would be now."""

    NOTHING = 0
    ANSWER = 1
    REWRITE = 2


@dataclass(frozen=True)
class Move:
    """Something that a person may do now."""

    verb: str
    value: str | None = ""  # None where the person types it.
    label: str = ""  # The choice in the deck's or a player's words. Empty where the verb says it all.
    key: str = ""  # What names it in the prompt, such as a ballot's letter.
    replaces: bool = False  # They have made such a move already, and this one would take its place.


class Newcomers(Enum):
    NEVER = 0
    NEXT_ROUND = 1
    AT_ONCE = 2  # Any move seats its player.


class Game(ABC, Generic[S]):
    name: str
    deck: str  # Which built-in deck it plays: "enciclopedia", "nos" or "master".
    family: str = ""  # Menus put the games of one family behind one button.
    state: type[S]
    layout: type = Pad  # Of its board.
    own_options: tuple[Option, ...] = ()
    newcomers = Newcomers.NEVER
    ranked = True  # Its results count in a chat's ranking.
    own_decks = True  # It can be played on a player's own deck.
    needs_private = False  # It cannot be played without a private chat.

    @property
    def options(self) -> tuple[Option, ...]:
        return self.own_options + TABLE_OPTIONS

    def settings(self, match: Match[S]) -> Options:
        return Options(self.options, match.options)

    @abstractmethod
    def check(self, options: Options, deck: DeckInfo) -> None:
        """Refuses options that do not go together, or a deck that cannot serve."""

    @abstractmethod
    def seat_range(self, options: Options, deck: DeckInfo) -> tuple[int, int]:
        """The least and most players, computer players included."""

    @abstractmethod
    def estimate(self, options: Options, deck: DeckInfo, seats: int) -> float:
        """A match's usual length in seconds, at the normal pace."""

    def teams(self, options: Options, people: int) -> int:
        """How many teams so many people form; 0 for none."""
        return 0

    def opens_team(self, step: Step[S]) -> bool:
        """Whether a newcomer starts a new team, rather than joining the smallest."""
        return False

    def offered(self, options: Options, people: int) -> list[Option]:
        """The options that a lobby of so many people offers to change."""
        return [option for option in options.known if option.offered]

    def lobby_notes(self, options: Options, people: int) -> list[Remark]:
        """What such a lobby should know about its options."""
        return []

    def deck_notes(self, options: Options, deck: DeckInfo) -> list[Remark]:
        """What a lobby should know about how a player's own deck suits this game."""
        return []

    @abstractmethod
    def start(self, step: Step[S], first: Seat) -> S:
        """The state before the first round."""

    @abstractmethod
    def open_round(self, step: Step[S]) -> None:
        """Opens a phase, or finishes the match."""

    @abstractmethod
    def prompt(self, step: Step[S]) -> None:
        """Tells everyone what the open phase asks of them, and changes nothing. It may be called again."""

    def tell_progress(self, step: Step[S]) -> None:
        """Tells the table, as a minor update, who is still awaited."""

    @abstractmethod
    def act(self, step: Step[S], seat: Seat, person: Person, action: Action) -> None:
        """A move. It calls `step.done` for those no longer awaited, and raises `Refused` for a mistake."""

    def like(self, step: Step[S], person: Person, value: str) -> None:
        """From anyone who sees the table. It must not change the course of the match."""
        raise Refused("not-now")

    def likes(self, step: Step[S], person: Person) -> list[Move]:
        """Those that they may give now."""
        return []

    def host_acts(self, step: Step[S], action: Action) -> bool:
        """A move that the host may make without a seat. Says whether this was one."""
        return False

    @abstractmethod
    def close_phase(self, step: Step[S]) -> None:
        """Nobody is awaited, or time is up: opens another phase, ends the round or finishes the match."""

    def may_resume(self, step: Step[S], seat: Seat) -> bool:
        """Whether someone who left that seat and is back plays on now, rather than from the next round."""
        return False

    def person_joined(self, step: Step[S], person: Person, seat: Seat) -> None:
        """In the middle of a round, on a new seat or the one that they had."""

    def forget(self, step: Step[S], seat: Seat) -> None:
        """Nobody will come back to this seat: drops what was kept for them."""

    def forget_member(self, step: Step[S], person: Person) -> None:
        """The same for one member of a team that plays on."""

    def person_left(self, step: Step[S], person: Person, seat: Seat) -> None:
        """They are already off `seat`, which is gone too unless it is a team with others left."""

    @abstractmethod
    def void(self, step: Step[S], previous: bool) -> Question:
        """Drops the question in play, and returns it. With `previous`, or with none in play, undoes the last one."""

    @abstractmethod
    def facts(self, step: Step[S]) -> Mapping[str, Any]:
        """What anyone may see of the open phase: JSON's values, or dataclasses of them. It changes nothing."""

    def own_facts(self, step: Step[S], seat: Seat | None, person: Person) -> Mapping[str, Any]:
        """What only that person may see. The presenter, onlookers and newcomers have no seat."""
        return {}

    @abstractmethod
    def moves(self, step: Step[S], seat: Seat | None, person: Person) -> list[Move]:
        """What the open phase lets them do. If all who are awaited take their first, the match goes on."""

    def insiders(self, step: Step[S]) -> Collection[Person]:
        """Who may see the truth and others' answers in the open phase: the members of one seat, or the host."""
        return ()

    def read(self, match: Match[S]) -> Step[S]:
        """A step that only looks at a match."""
        return Step(self, match, 0.0, Replayed(()))

    def typing(self, match: Match[S], person: Person) -> Typing:
        seat = match.seat_of(person)
        moves = self.moves(self.read(match), seat, person) if seat and match.phase else ()
        typed = next((move for move in moves if move.verb == ANSWER), None)
        return Typing.NOTHING if typed is None else Typing.REWRITE if typed.replaces else Typing.ANSWER

    @abstractmethod
    def board(self, match: Match[S]) -> Board[Any]: ...

    def highlight(self, match: Match[S]) -> Highlight | None:
        """Asked once, as the match ends."""
        return None

    def funniest(self, match: Match[S]) -> Highlight | None:
        """The most liked answer. Asked once, as the match ends."""
        return None
