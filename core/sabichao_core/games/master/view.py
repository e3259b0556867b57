"""Internal. What each viewer sees of a turn of Master, and may do in it."""

from typing import Any

from sabichao_core.games.master.state import ASK, CHOOSE, CONTEST, RULE, W, current, in_play, on_turn
from sabichao_core.games.quiz import questions
from sabichao_core.table.game import Move
from sabichao_core.table.match import Person, Seat
from sabichao_core.table.step import Step


def facts(step: Step[W]) -> dict[str, Any]:
    turn, asked = step.play.turn, step.play.open
    if turn is None:
        return {}
    if asked is None or step.phase.name == CHOOSE:
        return {"seat": turn.seat}
    shown = {
        "seat": turn.seat,
        "stake": turn.stake,
        "question": asked.question.text,
        "options": asked.options,
        "missed": [asked.options.index(option) for option in asked.missed_options],
        "passed_on": asked.turns > 1,
    }
    if asked.question.picture:
        shown["picture"] = asked.question.picture
    return shown | ({"asker": turn.asker, "contested": turn.contested} if step.phase.name == RULE else {})


def askers(step: Step[W]) -> list[Person]:
    """The one who is to rule now, if anyone is."""
    asker = current(step).asker if step.phase.name == RULE else None
    return [] if asker is None else [asker]


def own_facts(step: Step[W], seat: Seat | None, person: Person) -> dict[str, Any]:
    if person in askers(step):
        return {"guess": current(step).guess, "answer": in_play(step).question.answer}
    if seat and seat == on_turn(step) and step.phase.name in (CONTEST, RULE):
        return {"guess": current(step).guess}
    return {}


def moves(step: Step[W], seat: Seat | None, person: Person) -> list[Move]:
    phase = step.phase.name
    if person in askers(step):
        return [Move("rule", "1"), Move("rule", "0")]
    if seat is None or seat != on_turn(step):
        return []
    if phase == CHOOSE:
        return [Move("choose", str(at), pick.subject) for at, pick in enumerate(current(step).picks)]
    if phase == ASK:
        return questions.moves(in_play(step).options)
    return [Move("accept"), Move("contest")] if phase == CONTEST else []
