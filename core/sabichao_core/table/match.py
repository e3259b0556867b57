"""Internal. The saved state of a match. Later releases must open it: a new field needs a default."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeVar

from sabichao_core.cards import DeckInfo

Person = int
SeatId = int
Tally = dict[str, Any]  # What a game counts of one person in one match, for their record. Its values are fit for JSON.
S = TypeVar("S")
T = TypeVar("T")

NOBODY: Person = 0  # Acts for an admin who hides their name.


class Mutable:
    """State that the rules change in place, always on a copy that `clone` made. All else in a state is immutable."""


_IMMUTABLE = frozenset({int, str, float, bool, type(None), tuple})  # The commonest, to save `clone` a call for each.


def clone(value: T) -> T:
    copy: Any = value
    if type(value) is dict:
        copy = {key: item if type(item) in _IMMUTABLE else clone(item) for key, item in copy.items()}
    elif type(value) is list:
        copy = [item if type(item) in _IMMUTABLE else clone(item) for item in copy]
    elif isinstance(value, Mutable):
        copy = object.__new__(type(value))
        copy.__dict__ = clone(value.__dict__)
    return copy  # type: ignore[no-any-return]


class Tone(StrEnum):
    """What typed text looks like, to whoever read it in the player's language."""

    ANSWER = "answer"
    QUESTION = "question"  # A guess, or a word to one's team.
    SHRUG = "shrug"  # "Não sei".
    SMALL_TALK = "small-talk"  # "Peraí", "kkkk".


@dataclass(frozen=True)
class Action:
    """Something that a person, or with no person the system, does at a table."""

    verb: str
    person: Person | None = None
    value: str = ""
    token: int | None = None  # Of the phase that it was made for; None means "whatever is going on now".
    admin: bool = False
    public: bool = False  # Typed where the whole group can read it.
    remote: bool = False  # Follows the table in a private chat, not in its group.
    slow: bool = False  # On a platform that calls for a calmer pace.
    written: float | None = None  # When it was typed, at the latest. It may arrive much later.
    tone: Tone = Tone.ANSWER
    on_page: bool = False  # Made on a page, which shows views.


@dataclass(frozen=True)
class Seat:
    id: SeatId  # Seats go round in the order of their ids.
    members: tuple[Person, ...] = ()
    robot: int = 0  # A computer player's number, from 1.
    team: int = 0  # A team's number, from 1.


@dataclass(frozen=True)
class Player:
    misses: int = 0
    absent: bool = False
    slow: bool = False


@dataclass
class Phase(Mutable):
    name: str
    number: int  # Never reused in a match: alarms and delivery reports name it.
    token: int  # A move that carries another is too late. Phases that offer the same moves share it.
    seconds: float
    opened: float
    waiting: list[Person] = field(default_factory=list)
    strict: bool = True  # Letting it time out counts toward absence.
    full_time: bool = False  # Only the clock ends it.
    deadline: float | None = None  # None until its prompts have gone out.
    counted_from: float = 0.0  # Downtime before this moment has been given back already.
    remind_at: float | None = None
    refresh_at: float | None = None  # When the table is next told who is still awaited.
    refreshed: float = 0.0  # When it last was.
    began: float = 0.0  # Unlike `opened`, no pause or downtime moves it.
    repeats: bool = False  # Those who are slow to act get its prompt again.
    paused_for: float = 0.0  # Seconds, in all.
    received: dict[Person, float] = field(default_factory=dict)  # `age` at a timed prompt's delivery. NOBODY: a group.
    host_untold: bool = False  # In a lobby: people have come or gone since its host was last told.
    sudden: bool = False  # It follows a phase that the host may just have asked to close.

    def age(self, now: float) -> float:
        """Seconds since it began, without its pauses."""
        return now - self.began - self.paused_for


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class PauseCause(StrEnum):
    ASKED = "asked"
    IDLE = "idle"
    CUT_OFF = "cut-off"  # The table's messages do not get through.


@dataclass(frozen=True)
class Pause:
    cause: PauseCause
    since: float


@dataclass(frozen=True)
class KeptEvent:
    """An event that the table was told. As text it costs almost nothing to load, copy and save with each action."""

    kind: str
    facts: str  # JSON.


@dataclass(frozen=True)
class LastReveal:
    """What the table was last told of how a question turned out."""

    question_id: str
    question: str
    round: int
    events: tuple[KeptEvent, ...]  # The latest of each kind, in order.
    earlier: tuple[KeptEvent, ...] = ()  # What the same action revealed first: computer players answer at once.


@dataclass
class Match(Mutable, Generic[S]):
    id: int
    game: str
    language: str
    deck: DeckInfo
    options: dict[str, str]
    seed: int  # Secret: every shuffle follows from it.
    host: Person
    stage: Stage = Stage.LOBBY
    moves: int = 0
    players: dict[Person, Player] = field(default_factory=dict)  # With newcomers who wait for the next round.
    seats: list[Seat] = field(default_factory=list)
    seats_made: int = 0
    remote: list[Person] = field(default_factory=list)  # They get the table's messages in private.
    banned: list[Person] = field(default_factory=list)
    starter: Person | None = None  # The host's pick, if any.
    round: int = 0
    idle_rounds: int = 0
    stirred: bool = True  # Some person has acted in this round.
    phase: Phase | None = None  # None between rounds, and at the end.
    phases: int = 0
    pause: Pause | None = None
    motions: dict[str, list[Person]] = field(default_factory=dict)
    last_backed: float = 0.0  # When a motion last gained a backer.
    asked: list[str] = field(default_factory=list)  # Ids of this match's questions.
    asked_after: list[int] = field(default_factory=list)  # The last two questions came after these phases.
    tallies: dict[Person, Tally] = field(default_factory=dict)
    deficits: dict[SeatId, int] = field(default_factory=dict)  # The furthest that each has been behind the leader.
    winners: list[SeatId] = field(default_factory=list)
    play: S | None = None  # The game's own state.
    in_group: bool = False
    arriving: list[Person] = field(default_factory=list)  # They asked for a seat, and cannot be written to yet.
    warned_of: list[Person] = field(default_factory=list)  # The host knows that these are still arriving.
    called: list[Person] = field(default_factory=list)  # From the last match at this table, and not here yet.
    former: dict[Person, Seat] = field(default_factory=dict)  # Leavers' seats, for when they come back.
    reveal: LastReveal | None = None
    erased_in: int = 0  # The last round in which a person was erased. Its reveals may quote them, so none is kept.
    ending: KeptEvent | None = None  # It has the final board, since `play` is dropped.
    on_page: list[Person] = field(default_factory=list)  # They read views, and are sent no notice. Leavers stay listed.
    locked: bool = False  # Against strangers.
    pauses: bool = False  # For reading. Rules ask `pauses.wanted`, since an option may say otherwise.

    def seat(self, seat_id: SeatId | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def seat_of(self, person: Person | None) -> Seat | None:
        return next((seat for seat in self.seats if person in seat.members), None)

    def every_seat(self) -> dict[SeatId, Seat]:
        """With those whose players have left."""
        return {seat.id: seat for seat in (*self.former.values(), *self.seats)}

    def seats_after(self, seat_id: SeatId) -> list[Seat]:
        """Once round the table, ending with that seat if it is still there."""
        return sorted(self.seats, key=lambda seat: (seat.id <= seat_id, seat.id))

    def is_present(self, person: Person) -> bool:
        return person in self.players and not self.players[person].absent

    def present(self, seat: Seat | None = None) -> list[Person]:
        """The seated people who are not absent: of one seat, or of all."""
        return [person for s in ([seat] if seat else self.seats) for person in s.members if self.is_present(person)]

    def awaited(self) -> list[Person]:
        """The absent are waited for only when nobody else is there, so that a match never races on unwatched."""
        waiting = [person for person in self.phase.waiting if person in self.players] if self.phase else []
        return [person for person in waiting if self.is_present(person)] or ([] if self.present() else waiting)
