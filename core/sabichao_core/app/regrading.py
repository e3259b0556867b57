"""Internal. An owner looks over a live class or homework afterwards, accepts other answers and voids questions."""

from collections import Counter
from dataclasses import replace
from datetime import datetime
from functools import cache, partial

from sabichao_core import results
from sabichao_core.app.caller import Caller
from sabichao_core.app.challenges import homework
from sabichao_core.app.service import App
from sabichao_core.cards import Verdict
from sabichao_core.challenge import grading
from sabichao_core.challenge.grading import Mark
from sabichao_core.challenge.state import NO_SIGN, RIGHT_SIGN, Challenge
from sabichao_core.games.quiz.equal import answer_key
from sabichao_core.ports.challenges import Heading
from sabichao_core.ports.decks import RESULTS_KEPT_DAYS, OwnDeck, Played
from sabichao_core.ports.unit_of_work import UnitOfWork
from sabichao_core.remarks import Refused
from sabichao_core.results import HOMEWORK, Activity, Asked, EqualAnswers, Given, Pupil, QuestionResult, Results, Score
from sabichao_core.table.match import Person

_RIGHT = {Mark.RIGHT: True, Mark.WRONG: False, Mark.DOUBT: None}


def of_match(uow: UnitOfWork, deck: OwnDeck, played: Played) -> Activity:
    at = datetime.fromtimestamp(played.at, uow.zone)
    return Activity(played.match, deck.id, deck.name, played.game, at, played.title)


def _of_homework(uow: UnitOfWork, challenge: Challenge | Heading) -> Activity:
    at = datetime.fromtimestamp(challenge.opens_at, uow.zone)
    return Activity(challenge.id, challenge.deck or 0, challenge.title, HOMEWORK, at)


def activities(uow: UnitOfWork, owner: Person, deck: int = 0) -> list[Activity]:
    """On one deck, or on all of them. The oldest first."""
    owned = [each for each in uow.decks.owned(owner) if deck in (0, each.id)]
    found = [of_match(uow, each, played) for each in owned for played in uow.marks.played_on(each.id)]
    found += [_of_homework(uow, each) for each in uow.challenges.headings(owner) if deck in (0, each.deck)]
    return sorted(found, key=lambda activity: (activity.at.timestamp(), activity.id))


def for_gradebook(app: App, caller: Caller, deck: int = 0) -> list[Activity]:
    if not caller.place.private:
        raise Refused("grades-in-private")
    if not (found := activities(app.uow, caller.person.id, deck)):
        raise Refused("grades-none", days=RESULTS_KEPT_DAYS)
    return found


def read(uow: UnitOfWork, activity: Activity) -> Results:
    """It checks nobody's right to see them. One that is gone has no pupils.

    Its questions list only the answers that wait: `question` has the rest.
    """
    if activity.game != HOMEWORK:
        return _read_match(uow, activity)
    challenge = uow.challenges.get(activity.id)
    return _read_homework(uow, activity, challenge) if challenge else results.results(activity, {}, (), ())


def _read_match(uow: UnitOfWork, activity: Activity) -> Results:
    given = uow.marks.all_given(activity.id)
    people = uow.people.by_ids({answer.person for answer in given})
    pupils = {person: Pupil(profile.name, profile.address) for person, profile in people.items()}
    return results.results(activity, pupils, uow.marks.reviewable(activity.id), given)


def _read_match_question(uow: UnitOfWork, match: int, number: int, asked: Asked) -> QuestionResult:
    key, given = answer_key(asked.answer), uow.marks.given(match, asked.id)
    given = [replace(each, fixed=bool(each.right) and key in _readings(each.text)) for each in given]
    return results.question_result(number, asked, given)


def _readings(text: str) -> tuple[str, ...]:
    """An option may come with its letter."""
    return answer_key(text), answer_key(text[3:] if text[1:3] == ") " else text)


def _asked(challenge: Challenge, at: int) -> Asked:
    asked = challenge.questions[at]
    return Asked(str(at), asked.text, asked.revealed, at in challenge.voided, asked.picture)


def _read_homework(uow: UnitOfWork, activity: Activity, challenge: Challenge) -> Results:
    store, counted = uow.challenges, len(challenge.counted)
    roll = store.roll(challenge.id)
    people = uow.people.by_ids([each.person for each in roll])
    roll = [each for each in roll if each.person in people]
    pupils = {each.person: Pupil(each.name, people[each.person].address, each.finished) for each in roll}
    scores = {
        each.person: Score(
            each.marks.count(RIGHT_SIGN) - [each.marks[at] for at in challenge.voided].count(RIGHT_SIGN), counted
        )
        for each in roll
    }
    waiting: list[list[EqualAnswers]] = [[] for _ in challenge.questions]
    for doubt in grading.doubts(challenge, store.unsure(challenge.id)):
        key = results.key_of(doubt.text, exact=False)
        waiting[doubt.question].append(EqualAnswers(key, doubt.text, None, doubt.who, fixed=False))
    every, questions = "".join(each.marks for each in roll), []
    for at, groups in enumerate(waiting):
        signs = every[at :: len(waiting)]
        tally = len(signs) - signs.count(NO_SIGN), signs.count(RIGHT_SIGN), sum(len(each.people) for each in groups)
        questions.append(QuestionResult(at + 1, _asked(challenge, at), tuple(groups), *tally))
    return Results(activity, pupils, tuple(questions), scores, store.regrading(challenge.id) is not None)


def _read_question(uow: UnitOfWork, challenge: Challenge, at: int) -> QuestionResult:
    mark = cache(partial(grading.mark, challenge))
    given = [
        Given(
            person, str(at), "" if each.late else each.text, _RIGHT[mark(each)],
            fixed=each.verdict is Verdict.RIGHT, exact=not each.typed, counts=counts,
        )
        for person, each, counts in uow.challenges.answers(challenge.id, at)
    ]  # fmt: skip
    return results.question_result(at + 1, _asked(challenge, at), given)


def mistakes(uow: UnitOfWork, activity: Activity, asked: QuestionResult) -> Counter[str]:
    """How many gave each wrong answer to a question from `read`."""
    if activity.game != HOMEWORK:
        asked = _read_match_question(uow, activity.id, asked.number, asked.asked)
    elif challenge := uow.challenges.get(activity.id):
        asked = _read_question(uow, challenge, asked.number - 1)
    wrong = Counter[str]()
    for group in asked.answers:
        if group.right is False:
            wrong[group.text] += len(group.people)
    return wrong


def own(app: App, caller: Caller, activity: int) -> Activity:
    """For its owner alone, in private. Someone else's and one that is gone look the same."""
    if not caller.place.private:
        raise Refused("grades-in-private")
    uow, owner = app.uow, caller.person.id
    if (played := uow.marks.played(activity)) and (deck := uow.decks.find(played.deck)) and deck.owner == owner:
        return of_match(uow, deck, played)
    if (challenge := uow.challenges.get(activity)) and challenge.owner == owner:
        return _of_homework(uow, challenge)
    raise Refused("grades-not-yours")


def review(app: App, caller: Caller, activity: int) -> Results:
    return read(app.uow, own(app, caller, activity))


def question(app: App, activity: Activity, number: int) -> QuestionResult:
    """With all its answers. `activity` comes from `own`."""
    if activity.game != HOMEWORK:
        asked = _numbered(app.uow.marks.reviewable(activity.id), number)
        return _read_match_question(app.uow, activity.id, number, asked)
    challenge = app.uow.challenges.get(activity.id)
    if challenge is None or not 1 <= number <= len(challenge.questions):
        raise Refused("grades-no-such-question")
    return _read_question(app.uow, challenge, number - 1)


def _numbered(asked: list[Asked], number: int) -> Asked:
    if not 1 <= number <= len(asked):
        raise Refused("grades-no-such-question")
    return asked[number - 1]


def rule(app: App, caller: Caller, activity: int, number: int, key: str, right: bool) -> list[EqualAnswers]:
    """Marks everyone who gave that answer. Returns what changed, which is nothing the second time."""
    asked = question(app, owned := own(app, caller, activity), number)
    equal = [group for group in asked.answers if group.key == key]
    if not equal:
        raise Refused("grades-answer-gone")
    if not right and all(group.fixed for group in equal):
        raise Refused("grades-is-the-answer")
    changed = [group for group in equal if group.right is not right and not group.fixed]
    if changed and owned.game == HOMEWORK:
        homework.rule(app, caller, activity, number - 1, changed[0].text, right)
    elif changed:
        app.uow.marks.regrade(activity, asked.asked.id, [person for each in changed for person in each.people], right)
    return changed


def void(app: App, caller: Caller, activity: int, number: int, voided: bool = True) -> None:
    """Its answers are kept, so that it can count again."""
    if own(app, caller, activity).game == HOMEWORK:
        homework.void(app, caller, activity, number - 1, voided)
        return
    asked = _numbered(every := app.uow.marks.reviewable(activity), number)
    if voided and [each for each in every if not each.voided] == [asked]:
        raise Refused("grades-last-question")
    app.uow.marks.void(activity, asked.id, voided)
