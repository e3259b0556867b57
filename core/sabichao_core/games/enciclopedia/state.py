"""Internal. The saved state of Enciclopédia."""

from dataclasses import dataclass, field

from sabichao_core.cards import Question, Verdict
from sabichao_core.table.events import Highlight
from sabichao_core.table.match import Match, Mutable, Person, Seat, SeatId
from sabichao_core.table.step import Step
from sabichao_core.table.timing import Timing

PICK, WRITE, MARK, VOTE, READ, CLAIM = "pick", "write", "mark", "vote", "read", "claim"
UNMASK, LAUGH = "unmask", "laugh"  # Only where the table stops to read.
PICK_TIME, WRITE_TIME, MARK_TIME, VOTE_TIME = Timing(30), Timing(90), Timing(30), Timing(45)
READING_PAUSE, CLAIM_TIME = Timing(15, is_pause=True), Timing(20, is_brief=True)


@dataclass(frozen=True)
class Choice:
    """One letter of a ballot. With no authors it is the truth or a house bluff."""

    text: str
    authors: tuple[SeatId, ...] = ()
    true: bool = False
    typed: tuple[str, ...] = ()  # Each way in which it was written, before it was evened out.


@dataclass(frozen=True)
class Suggestion:
    person: Person
    text: str


@dataclass(frozen=True)
class Withdrawn:
    """What a seat had done in the round when its player left."""

    phase: str
    answer: str
    close: bool
    vote: int | None


@dataclass
class Round(Mutable):
    leader: SeatId | None  # None is the bot.
    card: tuple[Question, ...]  # Once picked, just that question.
    decoy: bool = False  # The leader writes too. If they do not, a house bluff stands in.
    key: str = ""  # The leader's own wording, for a question with no key passage.
    answers: dict[SeatId, str] = field(default_factory=dict)
    suggestions: dict[SeatId, list[Suggestion]] = field(default_factory=dict)
    picked: list[SeatId] = field(default_factory=list)  # Teams whose captain has chosen.
    listed: list[SeatId] = field(default_factory=list)  # The order in which the leader sees the answers.
    verdicts: dict[SeatId, Verdict] = field(default_factory=dict)
    close: list[SeatId] = field(default_factory=list)
    struck: list[SeatId] = field(default_factory=list)
    judged_by_bot: bool = False
    ballot: list[Choice] = field(default_factory=list)
    votes: dict[SeatId, int] = field(default_factory=dict)
    member_votes: dict[Person, int] = field(default_factory=dict)
    called: list[SeatId] = field(default_factory=list)  # In an open vote: those whose turn has come.
    ballot_shown: bool = False
    points: dict[SeatId, int] = field(default_factory=dict)
    claims: list[SeatId] = field(default_factory=list)
    rulings: dict[Person, bool] = field(default_factory=dict)
    writers: dict[SeatId, Person] = field(default_factory=dict)  # Who in each team wrote its answer.
    talked: dict[Person, int] = field(default_factory=dict)  # Messages to their team.
    withdrawn: dict[SeatId, Withdrawn] = field(default_factory=dict)
    talk: dict[SeatId, tuple[Suggestion, ...]] = field(default_factory=dict)  # Each team's latest, while it writes.
    about: Seat | None = None  # Whom the question is about: one member of the leader's seat, or a computer player.
    lent: dict[SeatId, str] = field(default_factory=dict)  # House bluffs. A seat may still write its own.
    steps: int = 0  # Of the reveal, so far.
    opener: int = 0  # The host's line that opens the reveal.

    @property
    def question(self) -> Question:
        return self.card[0]

    @property
    def cancelled(self) -> bool:
        return len(self.close) >= 2

    @property
    def may_reword(self) -> bool:
        """With no key passage on the card the leader may word it, unless they wrote the truth."""
        return not self.question.key and self.about is None

    def borrowed(self, seat: SeatId) -> bool:
        return seat in self.lent and self.answers.get(seat) == self.lent[seat]


@dataclass(frozen=True)
class Likeable:
    key: str  # Its letter.
    text: str
    seats: tuple[SeatId, ...]


@dataclass
class Likes(Mutable):
    round: int
    answers: list[Likeable]
    given: dict[Person, str] = field(default_factory=dict)  # Letters.
    open: bool = True


@dataclass
class State(Mutable):
    turn: SeatId  # Leads next, or if it cannot, the first after it that can.
    positions: dict[SeatId, int] = field(default_factory=dict)
    cancellations: int = 0
    round: Round | None = None
    last: Round | None = None  # The question and points of the one revealed last, which may still be voided.
    likes: Likes | None = None  # For the one revealed last.
    lies: dict[SeatId, int] = field(default_factory=dict)  # How many house bluffs each seat was lent.
    skipped: Seat | None = None  # Told no truth in the round before, so it had no reveal.
    said: dict[str, int] = field(default_factory=dict)  # How many of the host's lines, by situation.
    best: Highlight | None = None  # The best bluff's question. Its text is in its author's tally, which erasure drops.


def current(step: Step[State]) -> Round:
    assert step.play.round is not None
    return step.play.round


def leader_of(step: Step[State]) -> Seat | None:
    return step.match.seat(current(step).leader)


def captain(match: Match[State], seat: Seat) -> Person:
    """It passes to the next member each round, skipping the absent."""
    at = match.round % len(seat.members)
    members = seat.members[at:] + seat.members[:at]
    return next((person for person in members if match.is_present(person)), members[0])


def acting_leader(step: Step[State]) -> list[Person]:
    """The one who acts for the leader's seat, if it has people."""
    leader, about = leader_of(step), current(step).about
    if leader is None or not leader.members:
        return []
    return list(about.members) if about and about.members[0] in leader.members else [captain(step.match, leader)]


def letter(position: int) -> str:
    return chr(ord("A") + position) if position < 26 else "A" + letter(position - 26)
