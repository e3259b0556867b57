"""Internal. An owner looks over a class's results afterwards, accepts other answers and voids questions."""

from datetime import datetime

from sabichao_core import results
from sabichao_core.app.caller import Caller
from sabichao_core.app.service import App
from sabichao_core.ports.decks import RESULTS_KEPT_DAYS, OwnDeck, Played
from sabichao_core.ports.unit_of_work import UnitOfWork
from sabichao_core.remarks import Refused
from sabichao_core.results import Activity, EqualAnswers, Pupil, QuestionResult, Results
from sabichao_core.table.match import Person


def of_match(uow: UnitOfWork, deck: OwnDeck, played: Played) -> Activity:
    at = datetime.fromtimestamp(played.at, uow.zone)
    return Activity(played.match, deck.id, deck.name, played.game, at, played.title)


def activities(uow: UnitOfWork, owner: Person, deck: int = 0) -> list[Activity]:
    """On one deck, or on all of them. The oldest first."""
    owned = [each for each in uow.decks.owned(owner) if deck in (0, each.id)]
    found = [of_match(uow, each, played) for each in owned for played in uow.marks.played_on(each.id)]
    return sorted(found, key=lambda activity: (activity.at, activity.id))


def for_gradebook(app: App, caller: Caller, deck: int = 0) -> list[Activity]:
    if not caller.place.private:
        raise Refused("grades-in-private")
    if not (found := activities(app.uow, caller.person.id, deck)):
        raise Refused("grades-none", days=RESULTS_KEPT_DAYS)
    return found


def read(uow: UnitOfWork, activity: Activity) -> Results:
    """It checks nobody's right to see them."""
    asked, given = uow.marks.sheet(activity.id)
    people = uow.people.by_ids({answer.person for answer in given})
    pupils = {person: Pupil(profile.name, profile.address) for person, profile in people.items()}
    answered = {answer.question for answer in given}
    # One that was voided during the match lost its answers, and cannot come back.
    return results.results(activity, pupils, [q for q in asked if not q.voided or q.id in answered], given)


def own(app: App, caller: Caller, activity: int) -> Activity:
    """For its owner alone, in private. Someone else's and one that is gone look the same."""
    if not caller.place.private:
        raise Refused("grades-in-private")
    uow, owner = app.uow, caller.person.id
    if (played := uow.marks.played(activity)) and (deck := uow.decks.find(played.deck)) and deck.owner == owner:
        return of_match(uow, deck, played)
    raise Refused("grades-not-yours")


def review(app: App, caller: Caller, activity: int) -> Results:
    return read(app.uow, own(app, caller, activity))


def question(found: Results, number: int) -> QuestionResult:
    if not 1 <= number <= len(found.questions):
        raise Refused("button-unknown")
    return found.questions[number - 1]


def rule(app: App, caller: Caller, activity: int, number: int, key: str, right: bool) -> list[EqualAnswers]:
    """Marks everyone who gave that answer. Returns what changed, which is nothing the second time."""
    asked = question(review(app, caller, activity), number)
    equal = [group for group in asked.answers if group.key == key]
    if not equal:
        raise Refused("grades-answer-gone")
    if not right and any(group.is_the_answer for group in equal):
        raise Refused("grades-is-the-answer")
    changed = [group for group in equal if group.right is not right]
    app.uow.marks.regrade(activity, asked.asked.id, [person for group in changed for person in group.people], right)
    return changed


def void(app: App, caller: Caller, activity: int, number: int, voided: bool = True) -> None:
    """Its answers are kept, so that it can count again."""
    app.uow.marks.void(activity, question(review(app, caller, activity), number).asked.id, voided)
