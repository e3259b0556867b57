"""What a board shows. Every word arrives through these, already in the players' language."""

from dataclasses import dataclass, replace

RING_SPACES = 9
TRACK_SPACES = 4
MOST_ON_A_CARD = 10  # Rows. A phone shrinks a taller picture until nothing can be read.


@dataclass(frozen=True)
class Pawn:
    name: str
    position: int  # 0 is the start; it may be past the end.


@dataclass(frozen=True)
class Track:
    """A race over 5 to 60 spaces, for up to 30 pawns. Pass them in seat order: it fixes their colours."""

    title: str
    length: int
    pawns: tuple[Pawn, ...]


@dataclass(frozen=True)
class PadRow:
    name: str
    cells: tuple[int, ...]  # One a column; columns not played yet may be left off the end.
    total: int


@dataclass(frozen=True)
class ScorePad:
    """Up to 9 rows by about 21 columns, or up to 30 rows with no columns. Rows appear in the order given."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[PadRow, ...]
    goal: str = ""
    total_label: str = ""


@dataclass(frozen=True)
class Token:
    subject: int  # An index into `Ring.subjects`.
    owner: str
    track: int  # 0 to 3, while on its own track.
    space: int | None = None  # An index into `Ring.subjects`, once on the ring.
    height: int = 0  # 0 at the bottom of a stack.
    home: bool = False


@dataclass(frozen=True)
class Ring:
    """Nine subjects in ring order, as short labels, with their full `names` for the legend."""

    title: str
    subjects: tuple[str, ...]
    tokens: tuple[Token, ...]
    names: tuple[str, ...] = ()


Board = Track | ScorePad | Ring


@dataclass(frozen=True)
class Quote:
    heading: str
    text: str
    credit: str
    question: str = ""


@dataclass(frozen=True)
class Badge:
    emblem: str
    title: str
    holder: str
    reason: str


@dataclass(frozen=True)
class Card:
    """A match's ending, with one to four `winners`."""

    game: str
    kicker: str
    winners: tuple[str, ...]
    members: str  # Of a winning team.
    sentence: str
    board: Board
    more: str  # Says how many the board leaves out.
    quotes: tuple[Quote, ...]  # The first is always drawn, and the others while there is room.
    badges: tuple[Badge, ...]
    invitation: str
    link: str


def leaders(board: Board) -> tuple[Board, bool]:
    """As much of it as a card has room for, and whether that leaves anyone out."""
    if isinstance(board, Track) and len(board.pawns) > MOST_ON_A_CARD:
        ahead = sorted(board.pawns, key=lambda pawn: -pawn.position)
        return replace(board, pawns=tuple(ahead[:MOST_ON_A_CARD])), True
    if isinstance(board, ScorePad) and len(board.rows) > MOST_ON_A_CARD:
        return replace(board, rows=board.rows[:MOST_ON_A_CARD]), True
    return board, False
