"""Internal. Which of the host's lines suits a round. The words are in the catalogues; none comes twice in a match."""

from collections.abc import Iterator
from random import Random

from sabichao_core.games.enciclopedia.events import Quip
from sabichao_core.games.enciclopedia.state import Round, State, current
from sabichao_core.table.match import Seat, SeatId
from sabichao_core.table.step import Step

OPENER, PLAIN = "opener", "plain"
STOCK = {  # How many lines each situation has, in every language.
    OPENER: 24, "too-easy": 8, "swept": 8, "comeback": 8, "own-vote": 8, "borrowed": 6, "bullseye": 8, "mutual": 6,
    "stranger": 8, "open-book": 8, "all-found": 8, "nobody-found": 10, "house": 6, "match-point": 6, "new-leader": 8,
    PLAIN: 16,
}  # fmt: skip
FAR_BEHIND, NEAR_THE_END = 3, 3  # Spaces.

Situation = tuple[str, tuple[SeatId, ...]]


def _take(step: Step[State], situation: str) -> int:
    """The number of a line not yet said, from 1; 0 once all were."""
    said, stock = step.play.said.get(situation, 0), STOCK[situation]
    if said >= stock:
        return 0
    step.play.said[situation] = said + 1
    return Random(f"{step.match.seed}:{situation}").sample(range(1, stock + 1), stock)[said]


def opener(step: Step[State]) -> int:
    return _take(step, OPENER)


def comment(step: Step[State]) -> Quip | None:
    """Once the pawns have moved. Of what happened, it picks what the host has spoken of least."""
    played, said = current(step), step.play.said
    found = [*_of_the_round(played), *_of_the_race(step), *([(PLAIN, ())] if played.votes else [])]
    seats = {seat.id: seat for seat in step.match.seats}
    fresh = [(name, who) for name, who in found if said.get(name, 0) < STOCK[name] and set(who) <= seats.keys()]
    if not fresh:
        return None
    order = list(STOCK)
    name, who = min(fresh, key=lambda each: (each[0] == PLAIN, said.get(each[0], 0), order.index(each[0])))
    return Quip(name, _take(step, name), tuple(seats[seat] for seat in who))


def _of_the_round(played: Round) -> Iterator[Situation]:
    if played.cancelled:
        yield "too-easy", ()
        return
    votes = {voter: played.ballot[at] for voter, at in played.votes.items()}
    fell = {voter: choice for voter, choice in votes.items() if not choice.true and voter not in choice.authors}
    found = sum(choice.true for choice in votes.values())
    yield from (("bullseye", (seat,)) for seat in played.close)
    yield from (("own-vote", (voter,)) for voter, choice in votes.items() if voter in choice.authors)
    for voter, choice in fell.items():
        if not choice.authors:
            yield "house", (voter,)
        others = [vote for other, vote in votes.items() if other not in choice.authors]
        for author in choice.authors:
            if played.borrowed(author):
                yield "borrowed", (author,)
            elif len(others) > 1 and all(vote == choice for vote in others):
                yield "swept", (author,)
            if author in fell and voter in fell[author].authors:
                yield "mutual", (voter, author)
    subject = (played.leader,) if played.about and played.leader else ()
    if len(votes) > 1 and found == len(votes):
        yield "open-book" if subject else "all-found", subject
    elif len(votes) > 1 and not found and not played.close:
        yield "stranger" if subject else "nobody-found", subject


def _of_the_race(step: Step[State]) -> Iterator[Situation]:
    gains, goal = current(step).points, step.options.number("casas")
    now = {seat: step.play.positions.get(seat.id, 0) for seat in step.match.seats}
    before = {seat: position - gains.get(seat.id, 0) for seat, position in now.items()}
    if len(now) < 2 or (first := _alone_ahead(now)) is None:
        return
    if max(before.values()) - before[first] >= FAR_BEHIND:
        yield "comeback", (first.id,)
    elif now[first] < goal and before[first] < max(before.values()):
        yield "new-leader", (first.id,)
    if before[first] < goal - NEAR_THE_END <= now[first] < goal:
        yield "match-point", (first.id,)


def _alone_ahead(positions: dict[Seat, int]) -> Seat | None:
    ahead = [seat for seat, position in positions.items() if position == max(positions.values())]
    return ahead[0] if len(ahead) == 1 else None
