"""A board as a few lines of plain text. Bars come first in a line, since nothing else aligns in a chat's font."""

import unicodedata
from collections.abc import Sequence
from typing import assert_never

from sabichao_adapters.boards.names import ambiguous, tidy
from sabichao_adapters.boards.specs import RING_SPACES, TRACK_SPACES, Board, Ring, ScorePad, Token, Track
from sabichao_core.words import clip

BAR = 10
NAME_LENGTH = 20
LAP = TRACK_SPACES + RING_SPACES
# These mark the end of a match, a question and a prompt, so no name may bring them in.
RESERVED_SIGNS = str.maketrans("", "", "🏆❓✍")


def lines(board: Board) -> list[str]:
    """The title, then the board. Not escaped: the caller makes it safe for its platform."""
    match board:
        case Track():
            body = _track(board)
        case ScorePad():
            body = _pad(board)
        case Ring():
            body = _ring(board)
        case _:
            assert_never(board)
    return [line for line in (_clean(board.title), *body) if line]


def _clean(text: str) -> str:
    return tidy(text.translate(RESERVED_SIGNS))


def _short(text: str) -> str:
    text = clip(_clean(text), NAME_LENGTH)
    # Unless it is isolated, a right-to-left name drags the numbers beside it out of order.
    return f"\u2068{text}\u2069" if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text) else text


def _names(names: Sequence[str]) -> list[str]:
    shown = [_short(name) for name in names]
    numbered = zip(shown, ambiguous(shown), strict=True)
    return [f"{name} #{seat}".strip() if unclear else name for seat, (name, unclear) in enumerate(numbered, 1)]


def _bar(done: int, length: int) -> str:
    return "▰" * done + "▱" * (length - done)


def _track(track: Track) -> list[str]:
    named = zip(_names([pawn.name for pawn in track.pawns]), track.pawns, strict=True)
    length = min(BAR, track.length)
    body = []
    for name, pawn in sorted(named, key=lambda item: -item[1].position):
        # Empty only at the start, and full only at the end.
        done = min(max(pawn.position * length // track.length, 1), length) if pawn.position > 0 else 0
        body.append(f"{_bar(done, length)} {name} {pawn.position}/{track.length}")
    return body


def _pad(pad: ScorePad) -> list[str]:
    body = [_clean(pad.goal)]
    columns = [_short(column) for column in pad.columns]
    for name, row in zip(_names([row.name for row in pad.rows]), pad.rows, strict=True):
        points = dict.fromkeys(columns, 0)  # Rounds on one subject are added up, to keep the line short.
        for column, cell in zip(columns, row.cells, strict=False):
            points[column] += cell
        scored = " · ".join(f"{column} {cell}" for column, cell in points.items() if cell)
        body.append(f"▸ {name}: {row.total}" + (f" ({scored})" if scored else ""))
    return body


def _steps(token: Token) -> int:
    if token.home:
        return LAP
    return token.track if token.space is None else TRACK_SPACES + (token.space - token.subject - 1) % RING_SPACES


def _ring(ring: Ring) -> list[str]:
    subjects = [_short(subject) for subject in ring.subjects]
    people = list(dict.fromkeys(token.owner for token in ring.tokens))
    owners = dict(zip(people, _names(people), strict=True))
    body = []
    for token in sorted(ring.tokens, key=_steps, reverse=True):
        bar = _bar(_steps(token), LAP)
        place = " ★" if token.home else "" if token.space is None else f" ◎{subjects[token.space]}"
        body.append(
            f"{bar[:TRACK_SPACES]} {bar[TRACK_SPACES:]} {owners[token.owner]} ({subjects[token.subject]}){place}"
        )
    for space, subject in enumerate(subjects):
        pile = sorted((t for t in ring.tokens if t.space == space and not t.home), key=lambda token: -token.height)
        if len(pile) > 1:
            body.append(f"◎{subject}: ↑ {' / '.join(owners[token.owner] for token in pile)} ↓")
    return body
