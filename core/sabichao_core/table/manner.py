"""Internal. How a match was won."""

from typing import Any

from sabichao_core.table.board import Board
from sabichao_core.table.events import Manner
from sabichao_core.table.match import Match, Seat

MOST_FOLLOWED = 30  # Seats. A crowd's history would make the state large.
LEAST_COMEBACK, LEAST_ROUT = 3, 4  # Points.
LEAST_ROUNDS_AHEAD = 4


def note_round(match: Match[Any], board: Board[Any]) -> None:
    """As a round opens. A match that was not followed from its first round never is."""
    if len(board.standings) > MOST_FOLLOWED:
        match.deficits = {}
    elif match.round == 1 or match.deficits:
        best, before = max((standing.points for standing in board.standings), default=0), match.deficits
        match.deficits = {s.seat.id: max(best - s.points, before.get(s.seat.id, 0)) for s in board.standings}


def manner(match: Match[Any], board: Board[Any], winners: tuple[Seat, ...]) -> Manner:
    if len(winners) != 1:
        return Manner.TIE if winners else Manner.PLAIN
    winner = winners[0]
    others = [standing.points for standing in board.standings if standing.seat.id != winner.id]
    if not others:
        return Manner.ALONE
    if winner.robot and any(seat.members for seat in match.seats):
        return Manner.ROBOT
    points = next((standing.points for standing in board.standings if standing.seat.id == winner.id), 0)
    margin, deficit = points - max(others), match.deficits.get(winner.id)
    if deficit and deficit >= max(LEAST_COMEBACK, points / 4):
        return Manner.COMEBACK
    if margin >= max(LEAST_ROUT, points / 2):
        return Manner.ROUT
    if 0 <= margin <= max(1, points / 15) and max(others):
        return Manner.CLOSE
    return Manner.WIRE_TO_WIRE if deficit == 0 and match.round >= LEAST_ROUNDS_AHEAD else Manner.PLAIN
