"""Internal. Playing a challenge of any kind. A chat is sent what follows from each move, and a page reads the view."""

from collections.abc import Sequence
from dataclasses import replace

from sabichao_core.app.caller import Caller
from sabichao_core.app.challenges.endings import ending_of
from sabichao_core.app.service import App
from sabichao_core.challenge import grading, rules
from sabichao_core.challenge import view as views
from sabichao_core.challenge.events import Stopped
from sabichao_core.challenge.state import Challenge, Participant
from sabichao_core.challenge.view import View
from sabichao_core.games.quiz import questions
from sabichao_core.ports.outbox import AddressedNotice
from sabichao_core.remarks import Refused
from sabichao_core.table.events import Event, Importance, Notice
from sabichao_core.table.match import Action, Person
from sabichao_core.words import visible

LONGEST_NAME = 60
_SHORT = 3000  # Characters of two questions that surely fit one message.


def find(app: App, challenge_id: int) -> Challenge:
    challenge = app.uow.challenges.get(challenge_id)
    if challenge is None or app.uow.now < challenge.opens_at:
        raise Refused("challenge-unknown")
    return challenge


def _locked(app: App, caller: Caller, challenge_id: int) -> tuple[Challenge, Participant | None]:
    """Their row is locked before the challenge is read, so that a ruling made during the wait is seen."""
    if not (caller.place.private or caller.on_page):
        raise Refused("challenge-in-private")
    participant = app.uow.challenges.participant(challenge_id, caller.person.id, lock=True)
    return find(app, challenge_id), participant


def read_name(typed: str) -> str:
    name = visible(typed)
    if not any(map(str.isalpha, name)) or len(name) > LONGEST_NAME:
        raise Refused("challenge-name-form", limit=LONGEST_NAME)
    return name


def check_room(app: App, challenge: Challenge) -> None:
    """For a newcomer."""
    rules.check_open(challenge, None, app.uow.now)
    if (most := challenge.rules.most_players) and app.uow.challenges.totals(challenge.id).began >= most:
        raise Refused("challenge-full", most=most)


def begin(app: App, caller: Caller, challenge_id: int, name: str = "", again: bool = False) -> View:
    """Starts, or goes on. `name` counts the first time only, and `again` takes another try."""
    challenge, before = _locked(app, caller, challenge_id)
    person, store = caller.person, app.uow.challenges
    if before is None:
        check_room(app, challenge)
        if challenge.rules.named and not name:
            raise Refused("challenge-needs-name")
        name = read_name(name) if challenge.rules.named else person.name
        before = Participant(challenge.id, person.id, name, trial=person.id == challenge.owner)
        if not store.join(before):  # Another worker was quicker.
            before = store.participant(challenge.id, person.id, lock=True) or before
    after = rules.begin(challenge, before, app.uow.now, again, _outages(app, caller, before))
    return _keep(app, caller, challenge, before, after, in_place=False)


def rename(app: App, caller: Caller, challenge_id: int, typed: str) -> str:
    """Until it closes: after that the owner must be able to rely on the names."""
    challenge, before = _locked(app, caller, challenge_id)
    if before is None or not challenge.rules.named:
        raise Refused("challenge-not-asked")
    rules.check_open(challenge, None, app.uow.now)
    app.uow.challenges.update([(before, after := replace(before, name=read_name(typed)))])
    return after.name


def answer(app: App, caller: Caller, challenge_id: int, move: Action) -> View:
    challenge, before = _locked(app, caller, challenge_id)
    if before is None:
        raise Refused("challenge-not-asked")
    after = rules.answer(challenge, before, move, app.uow.now, app.judge, _outages(app, caller, before))
    tapped = move.written is None and move.verb in (questions.OPTION, questions.PASS)
    return _keep(app, caller, challenge, before, after, in_place=tapped)


def stop(app: App, caller: Caller, challenge_id: int, in_place: bool = False) -> View:
    """If the view still has a question, its clock is running, and they stop after it. `in_place` is for a tap."""
    challenge, before = _locked(app, caller, challenge_id)
    if before is None:
        raise Refused("challenge-not-asked")
    rules.check_open(challenge, before, app.uow.now)
    after = rules.stop(before)
    if after.open is None:
        return _keep(app, caller, challenge, before, after, in_place)
    app.uow.challenges.update([(before, after)])
    return _view(app, challenge, after)


def delivered(app: App, challenge_id: int, person: Person, token: int, at: float) -> None:
    before = app.uow.challenges.participant(challenge_id, person, lock=True)
    if before and (after := rules.delivered(before, token, at)) is not before:
        app.uow.challenges.update([(before, after)])


def view(app: App, challenge: Challenge, person: Person | None) -> View:
    """It changes nothing, so it leaves out a timed question whose clock has not started."""
    participant = app.uow.challenges.participant(challenge.id, person) if person else None
    seen = _view(app, challenge, participant)
    unstarted = seen.question and seen.question.seconds and seen.question.deadline is None
    return replace(seen, question=None) if unstarted else seen


def seconds_left(app: App, caller: Caller, participant: Participant) -> float:
    """For their open question. Unlike its deadline, it includes time that an outage gave back."""
    asked = participant.open
    return rules.seconds_left(asked, app.uow.now, _outages(app, caller, participant)) if asked else 0.0


def tell_result(app: App, caller: Caller, challenge: Challenge) -> bool:
    """Sends the ending again, as things stand now. Says whether they have one."""
    participant = app.uow.challenges.participant(challenge.id, caller.person.id)
    if participant is None or (result := _view(app, challenge, participant).result) is None:
        return False
    _tell(app, participant, ending_of(challenge).events(app, challenge, participant, result), in_place=False)
    return True


def _outages(app: App, caller: Caller, participant: Participant) -> rules.Outages:
    asked = participant.open
    if asked is None or not asked.seconds or asked.delivered_at is None:
        return ()
    return app.uow.challenges.outages(caller.platform, asked.delivered_at)


def _keep(
    app: App, caller: Caller, challenge: Challenge, before: Participant, after: Participant, in_place: bool
) -> View:
    after = grading.summarised(challenge, replace(after, on_page=caller.on_page))
    if caller.on_page:
        after = rules.delivered(after, after.token, app.uow.now)
    app.uow.challenges.update([(before, after)])
    ending = ending_of(challenge)
    if after.under_way is None:
        ending.on_finish(app, challenge, after)
    seen = _view(app, challenge, after)
    if caller.on_page:
        return seen
    if seen.question:
        _tell(app, after, [seen.question], in_place and _can_replace(challenge, before, after))
    elif seen.result and after.under_way is None:
        _tell(app, after, ending.events(app, challenge, after, seen.result), in_place)
    else:
        facts = challenge.title, seen.answered, seen.total, challenge.closes_at + challenge.rules.grace, seen.last
        _tell(app, after, [Stopped(challenge.id, challenge.language, *facts)], in_place)
    return seen


def _can_replace(challenge: Challenge, before: Participant, after: Participant) -> bool:
    """A question must stand under its own picture and no other's, and a long one takes more than one message."""
    both = [challenge.questions[each.open.question] for each in (before, after) if each.open]
    length = sum(len(text) for q in both for text in (q.text, q.answer, q.explanation, *q.wrong, *q.also_right))
    return length <= _SHORT and not any(question.picture for question in both)


def _tell(app: App, participant: Participant, events: Sequence[Event], in_place: bool) -> None:
    """`in_place` lets the first take the place of the question that was just answered."""
    person = participant.person
    app.uow.outbox.add(
        AddressedNotice(
            Notice(event, person, Importance.CHANGE if in_place and not at else Importance.NEWS), person=person
        )
        for at, event in enumerate(events)
    )


def _view(app: App, challenge: Challenge, participant: Participant | None) -> View:
    now, store = app.uow.now, app.uow.challenges
    closed = challenge.is_closed(now)
    seen = View(
        challenge.id, challenge.title, challenge.language, len(challenge.counted), challenge.closes_at, closed,
        challenge.rules, "", 0, None, None, can_begin=not closed,
    )  # fmt: skip
    if participant is None:
        return seen
    seen = replace(seen, name=participant.name)
    if not rules.may_go_on(challenge, participant, now):
        result = views.result(
            challenge, participant, now, store.totals(challenge.id), store.top(challenge.id, views.TOP)
        )
        return replace(seen, result=result, can_begin=False)
    return replace(
        seen, answered=views.answered(challenge, participant), question=views.asked(challenge, participant),
        last=views.last_answer(challenge, participant), can_begin=True,
    )  # fmt: skip
