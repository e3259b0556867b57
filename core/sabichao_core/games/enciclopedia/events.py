"""Internal. What Enciclopédia tells its players. In an event with `about`, that seat's name fills the question."""

from dataclasses import dataclass, field
from typing import Generic

from sabichao_core.games.enciclopedia.state import Suggestion
from sabichao_core.table.board import Board, L
from sabichao_core.table.events import Event, Highlight
from sabichao_core.table.match import Person, Seat


@dataclass(frozen=True)
class Picking(Event, kind="enciclopedia.picking"):
    round: int
    leader: Seat
    about: Seat | None = None


@dataclass(frozen=True)
class Card(Event, kind="enciclopedia.card"):
    questions: tuple[tuple[str, str], ...]  # Each with its full answer.


@dataclass(frozen=True)
class AboutYou(Event, kind="nos.about-you"):
    question: str
    about: Seat


@dataclass(frozen=True)
class NoTruth(Event, kind="nos.no-truth"):
    about: Seat


@dataclass(frozen=True)
class Writing(Event, kind="enciclopedia.writing"):
    round: int
    question: str
    leader: Seat | None
    writers: tuple[Person, ...]
    missing: tuple[Person, ...]
    picture: str = ""
    about: Seat | None = None


@dataclass(frozen=True)
class WriteNow(Event, kind="enciclopedia.write-now"):
    question: str
    truth: str = ""  # Only to the leader, who writes a decoy.
    captain: Person | None = None
    written: str = ""
    picture: str = ""
    lies: int = 0  # House bluffs that they may still borrow.
    about: Seat | None = None


@dataclass(frozen=True)
class Stored(Event, kind="enciclopedia.stored"):
    question: str
    text: str
    lies: int | None = None  # If it is a house bluff: how many more they may borrow.
    about: Seat | None = None


@dataclass(frozen=True)
class Suggestions(Event, kind="enciclopedia.suggestions"):
    question: str
    suggestions: tuple[Suggestion, ...]
    standing: str
    captain: Person
    chosen: bool = False
    about: Seat | None = None


@dataclass(frozen=True)
class TeamTalk(Event, kind="enciclopedia.team-talk"):
    person: Person
    text: str


@dataclass(frozen=True)
class Entry:
    text: str
    close: bool
    unsure: bool
    struck: bool


@dataclass(frozen=True)
class Marking(Event, kind="enciclopedia.marking"):
    question: str
    truth: str
    entries: tuple[Entry, ...]
    may_reword: bool
    about: Seat | None = None


@dataclass(frozen=True)
class Ballot(Event, kind="enciclopedia.ballot"):
    question: str
    choices: tuple[str, ...]
    voters: tuple[Person, ...]
    missing: tuple[Person, ...]
    close: tuple[Seat, ...]
    struck: int
    open: bool
    cast: tuple[tuple[Seat, int], ...]  # Empty in a secret vote.
    about: Seat | None = None


@dataclass(frozen=True)
class Unmasked:
    letter: str
    text: str
    authors: tuple[Seat, ...]
    voters: tuple[Seat, ...]
    true: bool
    house: bool
    borrowers: tuple[Seat, ...] = ()  # Those of its authors to whom the house lent it.


@dataclass(frozen=True)
class Unmasking(Event, kind="enciclopedia.unmasking"):
    """A step toward the reveal, which says all of it again."""

    round: int
    question: str
    leader: Seat | None
    bluffs: tuple[Unmasked, ...]
    to_come: int
    writers: dict[int, Person]
    opener: int
    about: Seat | None


@dataclass(frozen=True)
class Quip:
    """One of the host's lines."""

    situation: str
    number: int
    seats: tuple[Seat, ...] = ()  # Those that it speaks of.


@dataclass(frozen=True)
class Reveal(Event, Generic[L], kind="enciclopedia.reveal"):
    question: str
    answer: str
    truth: str
    leader: Seat | None
    choices: tuple[Unmasked, ...]
    close: tuple[tuple[Seat, str], ...]
    cancelled: bool
    leader_scored: bool
    points: dict[int, int]  # By seat id.
    board: Board[L]
    writers: dict[int, Person] = field(default_factory=dict)  # Of the teams' answers, by seat id.
    explanation: str = ""
    round: int = 0
    steps: int = 0  # How many came before it.
    opener: int = 0
    quip: Quip | None = None
    likeable: tuple[str, ...] = ()  # Letters.
    funniest: Highlight | None = None  # Of the round before, with its likes.
    about: Seat | None = None


@dataclass(frozen=True)
class Reading(Event, kind="enciclopedia.reading"):
    claimants: tuple[Person, ...]


@dataclass(frozen=True)
class Claim(Event, kind="enciclopedia.claim"):
    seat: Seat
    text: str
    truth: str
    jury: tuple[Person, ...]


@dataclass(frozen=True)
class ClaimRuled(Event, kind="enciclopedia.claim-ruled"):
    seat: Seat
    upheld: bool
    position: int
