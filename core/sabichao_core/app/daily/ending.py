"""Internal. What follows from finishing a daily: a streak, groups' standings, and how one did beside everyone."""

from sabichao_core.app.daily import groups
from sabichao_core.app.daily.events import Finished, Grid, Summary
from sabichao_core.app.daily.today import day_of
from sabichao_core.app.service import App
from sabichao_core.challenge.state import Challenge, Participant
from sabichao_core.challenge.view import Result
from sabichao_core.daily.days import day_at
from sabichao_core.table.events import Event
from sabichao_core.table.match import Person


def on_finish(app: App, challenge: Challenge, participant: Participant) -> None:
    """It counts for the challenge's own day, even after midnight."""
    dailies, person, day = app.uow.dailies, participant.person, day_of(challenge)
    dailies.save_streak(person, dailies.streak(person, lock=True).after(day))
    if score := participant.score:
        groups.add_score(app, person, day, score.points, score.seconds)


def events(app: App, challenge: Challenge, participant: Participant, result: Result) -> list[Event]:
    found, language = _summary(app, challenge, participant), challenge.language
    return [Finished(challenge.id, language, found, result.reviews), Grid(language, found)] if found else []


def summary(app: App, challenge: Challenge, person: Person) -> Summary | None:
    """None until they have finished."""
    participant = app.uow.challenges.participant(challenge.id, person)
    return _summary(app, challenge, participant) if participant else None


def _summary(app: App, challenge: Challenge, participant: Participant) -> Summary | None:
    if (score := participant.score) is None:
        return None
    day, size = day_of(challenge), len(challenge.questions)
    streak, by_points = app.uow.dailies.streak(participant.person), app.uow.challenges.totals(challenge.id).by_points
    return Summary(
        day, tuple(index in score.right for index in range(size)), score.seconds,
        streak=streak.length,
        best_streak=streak.best,
        forgiven=streak.forgiven == day - 1,
        spread=tuple(by_points.get(points, 0) for points in range(size + 1)),
        next_at=challenge.closes_at,
    )  # fmt: skip


def streak_of(app: App, person: Person) -> int:
    return app.uow.dailies.streak(person).length_on(day_at(app.uow.now, app.uow.zone))
