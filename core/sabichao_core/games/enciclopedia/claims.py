"""Internal. The pause after the bot's reveal, and "Eu acertei!"."""

from sabichao_core.games.enciclopedia import scoring
from sabichao_core.games.enciclopedia.events import Claim, ClaimRuled, Reading
from sabichao_core.games.enciclopedia.state import CLAIM, CLAIM_TIME, READ, READING_PAUSE, State, current
from sabichao_core.remarks import Refused
from sabichao_core.table.match import Action, Person, Seat
from sabichao_core.table.step import Step
from sabichao_core.words import index


def open_reading(step: Step[State]) -> None:
    step.open_phase(READ, READING_PAUSE, step.match.present())


def may_claim(step: Step[State], seat: Seat) -> bool:
    played = current(step)
    wrote = seat.id in played.listed and not played.borrowed(seat.id)
    return wrote and played.points.get(seat.id, 0) < scoring.FOR_A_CLOSE_ANSWER


def prompt_reading(step: Step[State]) -> None:
    step.tell(Reading(tuple(person for s in step.match.seats if may_claim(step, s) for person in s.members)))


def ready(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    step.done(person)
    step.reply("ready")


def claim(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    played = current(step)
    if seat.id not in played.listed or played.borrowed(seat.id):
        raise Refused("nothing-to-claim")
    if not may_claim(step, seat):
        raise Refused("claim-adds-nothing")
    if seat.id not in played.claims:
        played.claims.append(seat.id)
    step.done(person)
    step.reply("claimed")


def _claimant(step: Step[State]) -> Seat | None:
    return step.match.seat(current(step).claims[0])


def _jury(step: Step[State]) -> list[Person]:
    seat = _claimant(step)
    return [person for person in step.match.present() if person not in seat.members] if seat else []


def hear_next(step: Step[State]) -> None:
    played = current(step)
    if played.claims:
        played.rulings = {}
        step.open_phase(CLAIM, CLAIM_TIME, _jury(step), strict=False)
    else:
        scoring.end_round(step)


def prompt_claim(step: Step[State]) -> None:
    played = current(step)
    if seat := _claimant(step):
        jury = tuple(_jury(step))
        step.tell(Claim(seat, played.answers[seat.id], played.question.truth, jury), calls=jury)


def rule(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    played, upholds = current(step), bool(index(action.value, 2))
    if seat.id == played.claims[0]:
        raise Refused("own-claim")
    played.rulings[person] = upholds
    jury = _jury(step)
    agreeing = sum(played.rulings.get(juror) == upholds for juror in jury)
    step.done(*(jury if 2 * agreeing > len(jury) else [person]))
    step.reply("ruled")


def close_claim(step: Step[State]) -> None:
    """When time runs out, the majority is of those who ruled."""
    played, seat = current(step), _claimant(step)
    if seat:
        rulings = [played.rulings[juror] for juror in _jury(step) if juror in played.rulings]
        upheld = not _jury(step) or 2 * sum(rulings) > len(rulings)
        if upheld:
            scoring.move(step, {seat.id: scoring.FOR_A_CLOSE_ANSWER - played.points.get(seat.id, 0)})
            played.points[seat.id] = scoring.FOR_A_CLOSE_ANSWER
            step.mark(seat, played.question, played.answers[seat.id], True)
        step.reveal(played.question, ClaimRuled(seat, upheld, step.play.positions.get(seat.id, 0)))
    played.claims.pop(0)
    hear_next(step)
