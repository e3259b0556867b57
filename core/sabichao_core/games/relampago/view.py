"""Internal. What each viewer sees of a question of Relâmpago, and may do about it."""

from typing import Any

from sabichao_core.games.quiz import questions
from sabichao_core.games.relampago import interval, ruling
from sabichao_core.games.relampago.state import ASK, INTERVAL, RULE, Answer, State, current
from sabichao_core.table import hurrying
from sabichao_core.table.game import Move
from sabichao_core.table.lobby import has_presenter
from sabichao_core.table.match import Person, Seat
from sabichao_core.table.step import Step


def facts(step: Step[State]) -> dict[str, Any]:
    if step.phase.name == INTERVAL:  # The result is in the view's `reveal`.
        return {"rounds": step.options.number("rodadas"), "manual": interval.is_manual(step)}
    played = current(step)
    return {
        "rounds": step.options.number("rodadas"),
        "subject": played.question.subject,
        "question": played.question.text,
        "options": played.options,
        "answered": len(played.answers),
        **({"picture": played.question.picture} if played.question.picture else {}),
    }


def rulers(step: Step[State]) -> list[Person]:
    """The host, while there are unsure answers to rule on."""
    return [step.match.host] if step.phase.name == RULE else []


def _answer(step: Step[State], seat: Seat | None, person: Person) -> Answer | None:
    played = step.play.round
    return (
        next((answer for answer in played.answers if answer.is_from(seat, person)), None) if seat and played else None
    )


def own_facts(step: Step[State], seat: Seat | None, person: Person) -> dict[str, Any]:
    shown: dict[str, Any] = {}
    if seat:
        given, last = _answer(step, seat, person), step.play.last
        shown = {"guess": given.text if given else None, "last_points": last.points.get(seat.id, 0) if last else None}
        shown["streak"] = step.play.streaks.get(seat.id, 0)
    if person in rulers(step):
        page = ruling.page(step)
        shown |= {"answer": page.answer, "doubts": page.doubts, "more": page.more}
    return shown


def moves(step: Step[State], seat: Seat | None, person: Person) -> list[Move]:
    if step.phase.name == INTERVAL:
        return [hurrying.move(step.phase)] if person in step.phase.waiting else []
    played, match = current(step), step.match
    if person in rulers(step):
        toggles = [Move("toggle", str(at), text, str(at + 1)) for at, text in enumerate(played.doubts[: ruling.PAGE])]
        return [Move("ruled"), Move("all-count"), *toggles]
    presents = person == match.host and has_presenter(step)
    if step.phase.name != ASK or presents or _answer(step, seat or match.former.get(person), person):
        return []
    return questions.moves(played.options)
