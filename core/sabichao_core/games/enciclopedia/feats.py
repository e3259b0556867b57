"""Internal. What a revealed round counts toward the match's titles."""

from sabichao_core.games.enciclopedia.state import State, current
from sabichao_core.table import titles
from sabichao_core.table.step import Step


def count_feats(step: Step[State]) -> None:
    played = current(step)
    for seat in step.match.seats:
        choice = played.ballot[played.votes[seat.id]] if played.ballot and seat.id in played.votes else None
        if seat.id in played.close or (choice and choice.true):
            step.count(seat, played.question, titles.FOUND)
        elif choice and seat.id not in choice.authors:
            liars = [author for author in choice.authors if not played.borrowed(author)]
            step.count(seat, played.question, titles.FELL, *map(titles.fell_for, liars))
