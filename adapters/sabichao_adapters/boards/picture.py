"""A board, or an ending's card, as a picture."""

from functools import lru_cache
from typing import assert_never

from sabichao_adapters.boards import card, pad, ring, track
from sabichao_adapters.boards.canvas import Canvas
from sabichao_adapters.boards.specs import Board, Card, Ring, ScorePad, Track


def draw(board: Board | Card) -> bytes:
    """An 8-bit RGB PNG, which both platforms take. Safe from any thread; it blocks, so keep it off the event loop."""
    return _card(board) if isinstance(board, Card) else _board(board).png()


@lru_cache(maxsize=4)
def _card(ending: Card) -> bytes:
    """Everyone who follows a table in private gets the same one."""
    return card.draw(ending, _board(ending.board)).png()


def _board(board: Board) -> Canvas:
    match board:
        case Track():
            return track.draw(board)
        case ScorePad():
            return pad.draw(board)
        case Ring():
            return ring.draw(board)
        case _:
            assert_never(board)
