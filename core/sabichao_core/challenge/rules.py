"""Internal. One person's way through a challenge. Each function returns their new state, or raises `Refused`.

Nothing here needs an alarm: a question whose time has run out is closed by whatever its player does next.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from sabichao_core.cards import MAX_ANSWER_LENGTH, Verdict
from sabichao_core.challenge.grading import graded
from sabichao_core.challenge.state import DAILY, Challenge, Given, OpenQuestion, Participant, Reveal, Try
from sabichao_core.games.quiz import questions
from sabichao_core.games.quiz.equal import answer_key
from sabichao_core.judging import Judge
from sabichao_core.remarks import Refused
from sabichao_core.table.game import ANSWER
from sabichao_core.table.match import Action, Tone
from sabichao_core.words import typed_answer

LEEWAY = 2.0  # Seconds for an answer to travel.
TO_READ_AN_EXPLANATION = 10  # Seconds more, for a question that comes under the last one's explanation.
Outages = Sequence[tuple[float, float]]  # When the player could not be heard.


def may_go_on(challenge: Challenge, participant: Participant, now: float) -> bool:
    return participant.under_way is not None and now < challenge.closes_at + challenge.rules.grace


def _is_daily(challenge: Challenge) -> int:
    return int(challenge.kind == DAILY)


def _played(challenge: Challenge, participant: Participant, now: float) -> Refused:
    return Refused("challenge-played", at=int(participant.tries[-1].finished_at or now), daily=_is_daily(challenge))


def check_open(challenge: Challenge, participant: Participant | None, now: float) -> None:
    if now < challenge.opens_at:
        raise Refused("challenge-unknown")
    if challenge.is_closed(now) and not (participant and may_go_on(challenge, participant, now)):
        raise Refused("challenge-closed", at=int(challenge.closes_at), daily=_is_daily(challenge))


def begin(
    challenge: Challenge, participant: Participant, now: float, again: bool = False, outages: Outages = ()
) -> Participant:
    """Starts a try, or goes on with the one under way. A question that is open keeps its clock."""
    check_open(challenge, participant, now)
    if participant.under_way is None:
        if participant.tries and not (again and len(participant.tries) < challenge.rules.tries):
            raise _played(challenge, participant, now)
        order = list(range(len(challenge.questions)))
        if challenge.rules.shuffled:
            _random(challenge, participant, "order").shuffle(order)
        participant = replace(participant, tries=(*participant.tries, Try(now, tuple(order))))
    if (asked := participant.open) is None:
        return _ask_next(challenge, participant, now)
    if _is_late(asked, now, outages):
        missed = Given(asked.question, "", Verdict.WRONG, asked.seconds, late=True)
        return _ask_next(challenge, _with_answer(participant, missed), now)
    return _with_open(participant, replace(asked, then_stop=False))


def delivered(participant: Participant, token: int, at: float) -> Participant:
    """Only the first copy of a question starts its clock."""
    asked = participant.open
    if asked is None or token != participant.token or asked.delivered_at is not None:
        return participant
    return _with_open(participant, replace(asked, delivered_at=at))


def stop(participant: Participant) -> Participant:
    """A clock cannot be stopped, since the player has read the question: they stop after answering it."""
    if (asked := participant.open) is None:
        raise Refused("challenge-not-asked")
    return _with_open(participant, replace(asked, then_stop=True) if asked.seconds else None)


def answer(
    challenge: Challenge, participant: Participant, move: Action, now: float, judge: Judge, outages: Outages = ()
) -> Participant:
    made = min(move.written or now, now)
    if participant.under_way is None and participant.tries:
        raise _played(challenge, participant, now)
    check_open(challenge, participant, now)
    if participant.open is None and move.token is not None and not challenge.rules.timed:
        participant = _ask_next(challenge, participant, now)  # They stopped, and then answered it after all.
    if move.token not in (None, participant.token):
        raise Refused("challenge-answered")
    if (asked := participant.open) is None:
        raise Refused("challenge-not-asked")
    text, verdict = _judged(challenge, participant, asked, move, judge)
    seconds, late = min(_elapsed(asked, made, outages), asked.seconds), _is_late(asked, made, outages)
    participant = _with_answer(participant, Given(asked.question, text, verdict, seconds, late, not asked.options))
    if asked.then_stop and _still_to_ask(challenge, participant):
        return participant
    return _ask_next(challenge, participant, now)


def _judged(
    challenge: Challenge, participant: Participant, asked: OpenQuestion, move: Action, judge: Judge
) -> tuple[str, Verdict]:
    question = challenge.questions[asked.question]
    if move.verb not in (ANSWER, questions.OPTION, questions.PASS):
        raise Refused("no-such-choice")
    if move.token is None and move.written is not None and move.written <= asked.asked_at:
        raise Refused("challenge-answered")  # It was typed before this question was sent.
    if move.verb == questions.PASS:
        return "", Verdict.WRONG
    if asked.options or move.verb == questions.OPTION:
        text = questions.chosen_option(asked.options, move)
        return text, Verdict.RIGHT if text in question.right_options else Verdict.WRONG
    text = typed_answer(move.value, MAX_ANSWER_LENGTH)
    verdict = judge.short(question, text, challenge.deck_language or challenge.language)
    if verdict is Verdict.RIGHT:
        return text, verdict
    if move.tone is Tone.SMALL_TALK:
        raise Refused("no-attempt")
    if _is_for_the_last(challenge, participant, asked, move, text, judge):
        raise Refused("late-for-the-last")
    return ("", Verdict.WRONG) if move.tone is Tone.SHRUG else (text, verdict)


def _is_for_the_last(
    challenge: Challenge, participant: Participant, asked: OpenQuestion, move: Action, text: str, judge: Judge
) -> bool:
    """Sent again or corrected, by someone who saw no reply yet. To notice a correction gives that answer away."""
    earlier = participant.tries[-1].answers
    if move.token is not None or move.written is None or not earlier:
        return False
    if asked.delivered_at is not None and move.written >= asked.delivered_at + questions.TOO_SOON:
        return False
    if answer_key(text) == answer_key(earlier[-1].text):
        return True
    last, language = challenge.questions[earlier[-1].question], challenge.deck_language or challenge.language
    return challenge.rules.reveal is Reveal.AT_ONCE and judge.short(last, text, language) is Verdict.RIGHT


def _elapsed(asked: OpenQuestion, until: float, outages: Outages) -> float:
    """With no report of its delivery, no time at all."""
    if asked.delivered_at is None:
        return 0.0
    lost = sum(max(min(end, until) - max(start, asked.delivered_at), 0.0) for start, end in outages)
    return round(max(until - asked.delivered_at - lost, 0.0), 3)


def seconds_left(asked: OpenQuestion, now: float, outages: Outages) -> float:
    return max(asked.seconds - _elapsed(asked, now, outages), 0.0)


def _is_late(asked: OpenQuestion, at: float, outages: Outages) -> bool:
    return bool(asked.seconds) and _elapsed(asked, at, outages) > asked.seconds + LEEWAY


def _still_to_ask(challenge: Challenge, participant: Participant) -> list[int]:
    played = participant.tries[-1]
    done = {*challenge.voided, *(given.question for given in played.answers)}
    return [question for question in played.order if question not in done]


def _ask_next(challenge: Challenge, participant: Participant, now: float) -> Participant:
    if not (left := _still_to_ask(challenge, participant)):
        return graded(challenge, _with_try(participant, replace(participant.tries[-1], finished_at=now)))
    question, rules, earlier = challenge.questions[left[0]], challenge.rules, participant.tries[-1].answers
    options = questions.options_of(question, rules.buttons, _random(challenge, participant, left[0]))
    seconds = (rules.seconds or questions.answer_time(question).seconds) if rules.timed else 0.0
    if seconds and earlier and rules.reveal is Reveal.AT_ONCE and challenge.questions[earlier[-1].question].explanation:
        seconds += TO_READ_AN_EXPLANATION
    return _with_open(participant, OpenQuestion(left[0], options, seconds, asked_at=now))


def _random(challenge: Challenge, participant: Participant, purpose: str | int) -> Random:
    return Random(f"{challenge.seed} {participant.person} {len(participant.tries)} {purpose}")


def _with_try(participant: Participant, played: Try) -> Participant:
    return replace(participant, tries=(*participant.tries[:-1], played))


def _with_open(participant: Participant, asked: OpenQuestion | None) -> Participant:
    return _with_try(participant, replace(participant.tries[-1], open=asked))


def _with_answer(participant: Participant, given: Given) -> Participant:
    played = participant.tries[-1]
    return _with_try(participant, replace(played, answers=(*played.answers, given), open=None))
