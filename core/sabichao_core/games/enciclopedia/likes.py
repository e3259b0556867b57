"""Internal. One 😂 a round from anyone who sees the table, from a reveal until the next ballot. It moves no pawn."""

from dataclasses import replace
from typing import Any

from sabichao_core.games.enciclopedia.state import Likeable, Likes, State, current, letter
from sabichao_core.remarks import Refused
from sabichao_core.table.events import Highlight
from sabichao_core.table.game import LIKE, Move
from sabichao_core.table.match import Match, Person, Seat
from sabichao_core.table.step import Step

MOST_LIKES = 200  # In one round, so that a crowd cannot make the state large.
FEWEST_FOR_THE_ENDING = 2


def value_of(round_number: int, key: str) -> str:
    """A like outlives its phase, so it names its round."""
    return f"{round_number}{key}"


def offer(step: Step[State]) -> Likes:
    """What people wrote for this round's ballot: their bluffs, and a truth about themselves."""
    played, answers = current(step), []
    people = [seat.id for seat in step.match.seats if seat.members]
    for at, choice in enumerate(played.ballot):
        authors = (played.leader,) if choice.true and played.about else choice.authors
        if seats := tuple(seat for seat in people if seat in authors):
            answers.append(Likeable(letter(at), choice.typed[0] if choice.typed else choice.text, seats))
    return Likes(step.match.round, answers)


def close(step: Step[State]) -> None:
    if step.play.likes:
        step.play.likes.open = False


def forget(step: Step[State], seat: Seat) -> None:
    if likes := step.play.likes:
        kept = (replace(each, seats=tuple(s for s in each.seats if s != seat.id)) for each in likes.answers)
        likes.answers = [answer for answer in kept if answer.seats]


def _authors(step: Step[State], answer: Likeable) -> list[Seat]:
    return [seat for seat in step.match.seats if seat.id in answer.seats]


def _answers(step: Step[State]) -> dict[str, Likeable]:
    """Those that may be liked now, by a like's value."""
    likes = step.play.likes
    if not (likes and likes.open):
        return {}
    return {value_of(likes.round, answer.key): answer for answer in likes.answers if _authors(step, answer)}


def _count(likes: Likes, answer: Likeable) -> int:
    return sum(key == answer.key for key in likes.given.values())


def _why_not(step: Step[State], likes: Likes, person: Person, answer: Likeable) -> Refused | None:
    seat = step.match.seat_of(person) or step.match.former.get(person)
    if person in likes.given:
        return Refused("liked-already", letter=likes.given[person])
    if seat and seat.id in answer.seats:
        return Refused("own-like")
    return Refused("likes-closed") if len(likes.given) >= MOST_LIKES else None


def like(step: Step[State], person: Person, value: str) -> None:
    likes, answer = step.play.likes, _answers(step).get(value)
    if likes is None or answer is None:
        raise Refused("likes-closed")
    if refusal := _why_not(step, likes, person, answer):
        raise refusal
    likes.given[person] = answer.key
    count = _count(likes, answer)
    for tally in (tally for seat in _authors(step, answer) for tally in step.tallies(seat)):
        tally["laughs"] = tally.get("laughs", 0) + 1
        if count > tally.get("funniest_laughs", 0):
            tally.update(funniest=answer.text, funniest_laughs=count)
    step.reply("liked", letter=answer.key, count=count)


def funniest(step: Step[State]) -> Highlight | None:
    """Of the last reveal, unless there is a tie."""
    if (likes := step.play.likes) is None:
        return None
    counts = [_count(likes, answer) for answer in likes.answers]
    most = max(counts, default=0)
    if not most or counts.count(most) > 1:
        return None
    answer = likes.answers[counts.index(most)]
    return next((Highlight(seat, answer.text, most) for seat in _authors(step, answer)), None)


def most_liked(match: Match[State]) -> Highlight | None:
    """Of the whole match. Of two that are level, that of whoever got more laughs in all."""
    found = [
        Highlight(seat, tally["funniest"], tally["funniest_laughs"])
        for person, tally in sorted(match.tallies.items(), key=lambda each: -each[1].get("laughs", 0))
        if tally.get("funniest_laughs", 0) >= FEWEST_FOR_THE_ENDING and (seat := match.seat_of(person))
    ]
    return max(found, key=lambda answer: answer.votes, default=None)


def facts(step: Step[State]) -> list[dict[str, Any]]:
    likes = step.play.likes
    return [
        {"value": value, "key": answer.key, "count": _count(likes, answer)}
        for value, answer in _answers(step).items()
        if likes
    ]


def moves(step: Step[State], person: Person) -> list[Move]:
    likes = step.play.likes
    return [
        Move(LIKE, value, answer.text, answer.key)
        for value, answer in _answers(step).items()
        if likes and _why_not(step, likes, person, answer) is None
    ]
