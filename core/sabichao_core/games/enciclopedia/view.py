"""Internal. What each viewer sees of a round of Enciclopédia, and may do in it."""

from typing import Any

from sabichao_core.cards import MAX_ANSWER_LENGTH
from sabichao_core.games.enciclopedia import claims, likes, marking, suspense, voting, writing
from sabichao_core.games.enciclopedia.state import (
    CLAIM,
    MARK,
    PICK,
    READ,
    UNMASK,
    VOTE,
    WRITE,
    State,
    captain,
    current,
    letter,
)
from sabichao_core.table.game import ANSWER, TALK, Move
from sabichao_core.table.match import Person, Seat
from sabichao_core.table.step import Step


def facts(step: Step[State]) -> dict[str, Any]:
    played, phase = current(step), step.phase.name
    shown: dict[str, Any] = {"leader": played.leader, "question": None if phase == PICK else played.question.text}
    shown |= {"about": played.about, "likes": likes.facts(step)}
    if phase in (WRITE, MARK, VOTE) and played.question.picture:
        shown["picture"] = played.question.picture
    if phase == WRITE:
        shown |= {"writers": [seat.id for seat in writing.writers(step)], "limit": MAX_ANSWER_LENGTH}
    elif phase == VOTE:
        ballot = voting.ballot(step)
        shown |= {
            "choices": [{"key": letter(at), "text": text} for at, text in enumerate(ballot.choices)],
            "voters": ballot.voters,
            "close": [seat.id for seat in ballot.close],
            "struck": ballot.struck,
            "open": ballot.open,
            "cast": [{"seat": seat.id, "key": letter(at)} for seat, at in ballot.cast],
        }
    elif phase == UNMASK:
        shown["unmasking"] = suspense.unmasking(step)
    elif phase == CLAIM:
        claimant = played.claims[0]
        shown["claim"] = {"seat": claimant, "text": played.answers.get(claimant, ""), "truth": played.question.truth}
    return shown


def own_facts(step: Step[State], seat: Seat, person: Person) -> dict[str, Any]:
    played, phase = current(step), step.phase.name
    shown: dict[str, Any] = {"written": played.answers.get(seat.id, "")}
    if len(seat.members) > 1:
        shown["captain"] = captain(step.match, seat)
    if seat.id == played.leader and phase == PICK:
        shown["card"] = [{"question": question.text, "answer": question.answer} for question in played.card]
    elif seat.id == played.leader:
        shown["truth"] = played.key or played.question.truth
        if phase == MARK:
            shown["entries"] = marking.entries(step)
    if phase == WRITE:
        shown |= {"lies": writing.lies_left(step, seat), "borrowed": played.borrowed(seat.id)}
    if phase == WRITE and seat.team:
        shown |= {"suggestions": played.suggestions.get(seat.id, []), "talk": played.talk.get(seat.id, ())}
    elif phase == VOTE:
        shown["vote"] = letter(played.member_votes[person]) if person in played.member_votes else None
    elif phase == READ:
        shown["claimed"] = seat.id in played.claims
    elif phase == CLAIM:
        shown["upholds"] = played.rulings.get(person)
    return shown


def moves(step: Step[State], seat: Seat, person: Person) -> list[Move]:
    played, phase = current(step), step.phase.name
    leads = seat.id == played.leader
    if phase == PICK and leads:
        return [Move("pick", str(at), question.text, str(at + 1)) for at, question in enumerate(played.card)]
    if phase == WRITE:
        return _writing(step, seat, person)
    if phase == MARK and leads:
        return _marking(step)
    if phase == VOTE and voting.why_not(step, seat, person) is None:
        voted = person in played.member_votes
        return [Move("vote", str(at), choice.text, letter(at), voted) for at, choice in enumerate(played.ballot)]
    if phase == READ:
        ready = Move("ready", replaces=person not in step.phase.waiting)
        return [ready, Move("claim", replaces=seat.id in played.claims)] if claims.may_claim(step, seat) else [ready]
    if phase == CLAIM and seat.id != played.claims[0]:
        return [Move("rule", value, replaces=person in played.rulings) for value in "10"]
    return []


def _writing(step: Step[State], seat: Seat, person: Person) -> list[Move]:
    played, moves = current(step), []
    suggestions = played.suggestions.get(seat.id, [])
    if person in writing.writing_members(step, seat):
        moves.append(Move(ANSWER, None, replaces=writing.has_written(step, seat, person)))
        moves += [Move("pass")] if writing.may_borrow(step, seat, person) else []
    if writing.chooses(step, seat, person):
        chosen = seat.id in played.picked
        moves += [Move("choose", str(s.person), s.text, str(at), chosen) for at, s in enumerate(suggestions, 1)]
    if len(seat.members) > 1 and played.talked.get(person, 0) < writing.MOST_TALK:
        moves.append(Move(TALK, None))
    return moves


def _marking(step: Step[State]) -> list[Move]:
    marks = [
        Move(verb, str(at), entry.text, str(at + 1))
        for verb in ("close", "strike")
        for at, entry in enumerate(marking.entries(step))
        if entry.text
    ]
    reword = [Move(ANSWER, None, replaces=True)] if current(step).may_reword else []
    return [Move("confirm"), *marks, *reword]
