"""Internal. Setting homework, and what its owner may do with it."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace

from sabichao_core.app import access, joining
from sabichao_core.app.caller import Caller
from sabichao_core.app.service import App
from sabichao_core.cards import MAX_ANSWER_LENGTH
from sabichao_core.challenge import grading, options
from sabichao_core.challenge.grading import AnswerGroup
from sabichao_core.challenge.state import HOMEWORK, Challenge
from sabichao_core.ports.challenges import picture_holder
from sabichao_core.ports.decks import RESULTS_KEPT_DAYS, OwnDeck
from sabichao_core.ports.unit_of_work import UnitOfWork
from sabichao_core.remarks import Refused
from sabichao_core.table.timing import DAY
from sabichao_core.words import typed_answer

LONGEST_TITLE = 60
REGRADED_AT_ONCE = 4000  # Answers in one transaction, so that matches never wait long.


def _kept_until(closes_at: float) -> float:
    return closes_at + RESULTS_KEPT_DAYS * DAY


def _check_room(app: App, caller: Caller) -> None:
    access.check(app, caller, "not-allowed-to-set")
    if app.uow.challenges.count_open(caller.person.id) >= options.MOST_OPEN:
        raise Refused("challenge-too-many", most=options.MOST_OPEN)


def set_homework(app: App, caller: Caller, deck: OwnDeck, typed: Mapping[str, str], language: str) -> Challenge:
    """For the deck's owner alone, since whoever sets it is shown its answers."""
    uow, chosen, seed = app.uow, options.read(typed), secrets.randbits(62)
    _check_room(app, caller)
    if deck.owner != caller.person.id:
        raise Refused("challenge-deck-not-yours")
    closes_at = options.closing_time(chosen["prazo"], uow.now, uow.zone)
    challenge = Challenge(
        uow.new_id(), HOMEWORK, joining.new_code(), (chosen["titulo"] or deck.name)[:LONGEST_TITLE], language,
        options.questions_of(chosen, uow.decks.get(deck.info.id).questions, seed), options.rules_of(chosen), seed,
        uow.now, closes_at, _kept_until(closes_at), caller.person.id, deck.id, deck_language=deck.info.language,
    )  # fmt: skip
    while not uow.challenges.add(challenge):
        challenge = replace(challenge, key=joining.new_code())
    uow.pictures.keep(picture_holder(challenge.id), [question.picture for question in challenge.questions])
    uow.decks.keep_secret(deck.id)
    return challenge


def with_code(app: App, typed: str) -> Challenge | None:
    """Open or closed. Whoever calls this must limit wrong tries."""
    code = joining.read_code(typed)
    return app.uow.challenges.by_key(code) if joining.looks_like_code(code) else None


def by_code(app: App, caller: Caller, typed: str) -> Challenge | None:
    """It is not even looked for once the caller has tried too many wrong codes."""
    joining.check_tries(app, caller)
    return with_code(app, typed)


def find_by_code(app: App, caller: Caller, typed: str) -> Challenge:
    if (challenge := by_code(app, caller, typed)) is None:
        joining.count_wrong_code(app, caller)
        raise Refused("challenge-unknown")
    return challenge


def own(app: App, caller: Caller, challenge_id: int, lock: bool = False) -> Challenge:
    """For its owner, where nobody else can read. Someone else's and one that is gone look the same."""
    if not (caller.place.private or caller.on_page):
        raise Refused("challenge-in-private")
    challenge = (app.uow.challenges.lock if lock else app.uow.challenges.get)(challenge_id)
    if challenge is None or challenge.owner != caller.person.id:
        raise Refused("challenge-not-yours")
    return challenge


def doubts(app: App, challenge: Challenge) -> list[AnswerGroup]:
    return grading.doubts(challenge, app.uow.challenges.unsure(challenge.id))


def extend(app: App, caller: Caller, challenge_id: int, typed: str) -> Challenge:
    """By a span, or to a date. One that has closed opens again."""
    challenge, now = own(app, caller, challenge_id, lock=True), app.uow.now
    if challenge.is_closed(now):
        _check_room(app, caller)
    return _closing_at(app, challenge, options.closing_time(typed, now, app.uow.zone, max(now, challenge.closes_at)))


def close(app: App, caller: Caller, challenge_id: int) -> Challenge:
    challenge = own(app, caller, challenge_id, lock=True)
    return _closing_at(app, challenge, min(challenge.closes_at, app.uow.now))


def _closing_at(app: App, challenge: Challenge, closes_at: float) -> Challenge:
    challenge = replace(challenge, closes_at=closes_at, kept_until=_kept_until(closes_at))
    app.uow.challenges.save(challenge)
    return challenge


def delete(app: App, caller: Caller, challenge_id: int) -> None:
    app.uow.challenges.delete(own(app, caller, challenge_id, lock=True).id)


def rule(app: App, caller: Caller, challenge_id: int, question: int, text: str, right: bool | None) -> Challenge:
    """On a doubtful answer, or to accept another one, with all that are equal to it. None takes the ruling back."""
    return rule_together(app, caller, challenge_id, question, [text], right)


def rule_together(
    app: App, caller: Caller, challenge_id: int, question: int, texts: Iterable[str], right: bool | None
) -> Challenge:
    challenge = _with_question(app, caller, challenge_id, question)
    asked = challenge.questions[question]
    for text in texts:
        read = text if text in map(asked.lettered, asked.wrong) else typed_answer(text, MAX_ANSWER_LENGTH)
        challenge = grading.with_ruling(challenge, question, read, right)
    return _regrade(app, challenge)


def void(app: App, caller: Caller, challenge_id: int, question: int, voided: bool = True) -> Challenge:
    """It then counts for nobody, and is no longer asked."""
    challenge = _with_question(app, caller, challenge_id, question)
    out = {*challenge.voided, question} if voided else set(challenge.voided) - {question}
    if len(out) == len(challenge.questions):
        raise Refused("challenge-last-question")
    return _regrade(app, replace(challenge, voided=tuple(sorted(out))))


def _with_question(app: App, caller: Caller, challenge_id: int, question: int) -> Challenge:
    challenge = own(app, caller, challenge_id, lock=True)
    if not 0 <= question < len(challenge.questions):
        raise Refused("no-such-choice")
    return challenge


def _regrade(app: App, challenge: Challenge) -> Challenge:
    """A class is regraded here and now. The rest of a bigger crowd is left to `regrade_some`."""
    app.uow.challenges.save(challenge)
    app.uow.challenges.start_regrading(challenge.id)
    regrade_some(app.uow, challenge.id)
    return challenge


def regrade_some(uow: UnitOfWork, challenge_id: int | None = None) -> bool:
    """In that homework, or else in any. Says whether there may be more to do."""
    store = uow.challenges
    if (due := store.regrading(challenge_id)) is None or (sized := store.get(due)) is None:
        return False
    some = store.to_regrade(due, max(REGRADED_AT_ONCE // (len(sized.questions) * sized.rules.tries), 1))
    if challenge := store.get(due):  # Another worker may have ruled while this one waited for the locks.
        regraded = ((before, grading.summarised(challenge, grading.graded(challenge, before))) for before in some)
        store.update([(before, after) for before, after in regraded if after != before])
    return True
