"""Internal. Facts for people to be told, and who is told. Unsent ones are stored: a new field needs a default."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import ClassVar, Generic

from sabichao_core.cards import DeckInfo
from sabichao_core.table.board import Board, L
from sabichao_core.table.match import PauseCause, Person, Seat


class Event:
    """Subclasses are frozen dataclasses, each stored under its own `kind`."""

    kind: ClassVar[str]
    kinds: ClassVar[dict[str, type["Event"]]] = {}
    timed: ClassVar[bool] = False  # The rules want to know when this prompt reached each chat.

    def __init_subclass__(cls, kind: str) -> None:
        super().__init_subclass__()
        if Event.kinds.setdefault(kind, cls) is not cls:
            raise TypeError(f"two events are called {kind}")
        cls.kind = kind


def is_timed(kind: str) -> bool:
    return kind in Event.kinds and Event.kinds[kind].timed


class Importance(Enum):
    NEWS = "news"
    MINOR = "minor"  # An update to something told before, which may be skipped.
    CHANGE = "change"  # An update that must be told.


@dataclass(frozen=True)
class Notice:
    event: Event
    to: Person | None = None  # None is the table.
    importance: Importance = Importance.NEWS
    phase: int = 0  # If not 0, it belongs to that phase and is worthless after it.
    token: int = 0
    prompt: bool = False  # The phase's clock waits for it.
    calls: tuple[Person, ...] = ()  # Those at the table who must not miss it, in the order that it names them.
    copy: bool = False  # One person's copy of what the table was told.
    group_only: bool = False  # For the table, but not for those who follow it in private.


@dataclass(frozen=True)
class Lobby(Event, kind="table.lobby"):
    game: str
    host: Person
    people: tuple[Person, ...]
    robots: int
    options: dict[str, str]  # All of the game's, with their values.
    deck: DeckInfo
    least: int
    most: int
    minutes: int
    starter: Person | None
    teams: int
    arriving: tuple[Person, ...] = ()
    called: tuple[Person, ...] = ()
    starts_by_itself: bool = True


@dataclass(frozen=True)
class StillArriving(Event, kind="table.still-arriving"):
    host: Person
    people: tuple[Person, ...]


@dataclass(frozen=True)
class LobbyClosed(Event, kind="table.lobby-closed"):
    game: str
    started: bool


@dataclass(frozen=True)
class Started(Event, kind="table.started"):
    game: str
    seats: tuple[Seat, ...]
    options: dict[str, str]


@dataclass(frozen=True)
class Seated(Event, kind="table.seated"):
    people: tuple[Person, ...]
    teams: tuple[int, ...] = ()


@dataclass(frozen=True)
class Left(Event, kind="table.left"):
    person: Person
    removed: bool
    new_host: Person | None


@dataclass(frozen=True)
class Absent(Event, kind="table.absent"):
    pass


@dataclass(frozen=True)
class Reminder(Event, kind="table.reminder"):
    people: tuple[Person, ...]


@dataclass(frozen=True)
class Motion(Event, kind="table.motion"):
    verb: str
    value: str
    backers: tuple[Person, ...]
    needed: int


@dataclass(frozen=True)
class Paused(Event, kind="table.paused"):
    cause: PauseCause


@dataclass(frozen=True)
class Resumed(Event, kind="table.resumed"):
    pass


@dataclass(frozen=True)
class Hurried(Event, kind="table.hurried"):
    """The host closed a phase that still waited for others."""

    host: Person


@dataclass(frozen=True)
class Voided(Event, kind="table.voided"):
    question: str


@dataclass(frozen=True)
class SetAside(Event, kind="table.set-aside"):
    """The stored match cannot be read."""

    language: str
    match: int = 0


@dataclass(frozen=True)
class BoardShown(Event, Generic[L], kind="table.board"):
    game: str
    board: Board[L]
    round: int


class Ending(StrEnum):
    WON = "won"
    STOPPED = "stopped"
    TOO_FEW = "too-few"
    ABANDONED = "abandoned"


@dataclass(frozen=True)
class Highlight:
    """Something that a seat wrote and others voted for, worth showing at the end."""

    seat: Seat
    text: str
    votes: int
    question: str = ""  # What it answered, where that was kept.
    about: Seat | None = None  # Whom that question is about.


class Manner(StrEnum):
    """How it was won."""

    PLAIN = "plain"
    TIE = "tie"
    ALONE = "alone"  # With no other seat.
    ROBOT = "robot"  # By a computer player, over people.
    COMEBACK = "comeback"
    ROUT = "rout"
    CLOSE = "close"
    WIRE_TO_WIRE = "wire-to-wire"  # Never behind at the end of a round.


@dataclass(frozen=True)
class Title:
    name: str
    seats: tuple[Seat, ...]
    count: int  # How many times they did what it is for.
    rival: Seat | None = None  # Of a nemesis: who kept falling for them.
    subject: str = ""  # Of an expert.
    out_of: int = 0


@dataclass(frozen=True)
class Ended(Event, Generic[L], kind="table.ended"):
    game: str
    ending: Ending
    winners: tuple[Seat, ...]
    board: Board[L]
    rounds: int
    highlight: Highlight | None = field(default=None, metadata={"alias": "best_bluff"})  # Its stored and public name.
    titles: tuple[Title, ...] = ()
    manner: Manner = Manner.PLAIN
    line: int = 0  # A random number, so that every chat and page picks the same one of that manner's sentences.
    funniest: Highlight | None = None  # The most liked answer, with its likes.
