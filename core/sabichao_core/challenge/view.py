"""Internal. What a player may see of a challenge. Chats and pages show nothing else, so only this guards answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from sabichao_core.challenge import grading
from sabichao_core.challenge.grading import Mark
from sabichao_core.challenge.state import Challenge, Given, Participant, Reveal, Rules, Totals
from sabichao_core.table.events import Event

TOP = 5


@dataclass(frozen=True)
class Review:
    """One answered question. While the answers are hidden it has no mark, answer or explanation."""

    number: int
    question: str
    given: str
    late: bool
    mark: Mark | None = None
    answer: str = ""
    explanation: str = ""


@dataclass(frozen=True)
class Asked(Event, kind="challenge.asked"):
    challenge: int
    token: int
    challenge_kind: str
    language: str
    title: str
    number: int
    total: int
    subject: str
    text: str
    options: tuple[str, ...]
    seconds: float  # 0 where there is no clock.
    deadline: float | None  # None also until it has been delivered.
    last: Review | None
    picture: str = ""


@dataclass(frozen=True)
class Standing:
    name: str
    points: int
    place: int


@dataclass(frozen=True)
class Result:
    """Of the try that counts."""

    points: int
    total: int
    seconds: float
    finished: bool
    doubts: int  # Answers that wait for the owner.
    reviews: tuple[Review, ...]
    players: int  # Who have finished.
    place: int  # Equal points share one. 0 for someone who is not in the standings.
    beaten: int
    top: tuple[Standing, ...]
    tries_left: int
    reveal: Reveal
    revealed: bool
    latest: int | None = None  # The points of their latest try, if an earlier one counts.

    @property
    def grid(self) -> tuple[Mark, ...]:
        """Empty until it is finished, and while the answers are hidden."""
        return tuple(review.mark for review in self.reviews if review.mark) if self.finished else ()


@dataclass(frozen=True)
class View:
    challenge_id: int
    title: str
    language: str
    total: int
    closes_at: float
    closed: bool
    rules: Rules
    name: str  # Empty until they have begun.
    answered: int  # In the try under way.
    question: Asked | None
    result: Result | None
    can_begin: bool  # Or go on. Another try is `result.tries_left`.
    last: Review | None = None  # The latest answer of the try under way.


def _review(challenge: Challenge, number: int, given: Given, shown: bool) -> Review:
    question = challenge.questions[given.question]
    if not shown:
        return Review(number, question.text, given.text, given.late)
    mark = grading.mark(challenge, given)
    return Review(number, question.text, given.text, given.late, mark, question.revealed, question.explanation)


def _counted(challenge: Challenge, answers: Sequence[Given]) -> list[Given]:
    return [given for given in answers if given.question not in challenge.voided]


def answered(challenge: Challenge, participant: Participant) -> int:
    return len(_counted(challenge, played.answers)) if (played := participant.under_way) else 0


def last_answer(challenge: Challenge, participant: Participant) -> Review | None:
    played = participant.under_way
    if not (played and played.answers) or played.answers[-1].question in challenge.voided:
        return None
    shown = challenge.rules.reveal is Reveal.AT_ONCE
    return _review(challenge, answered(challenge, participant), played.answers[-1], shown)


def asked(challenge: Challenge, participant: Participant) -> Asked | None:
    if (current := participant.open) is None:
        return None
    question, number = challenge.questions[current.question], answered(challenge, participant) + 1
    started = current.delivered_at if current.seconds else None
    return Asked(
        challenge.id, participant.token, challenge.kind, challenge.language, challenge.title,
        number, max(len(challenge.counted), number), question.subject, question.text, current.options,
        current.seconds, None if started is None else started + current.seconds,
        last_answer(challenge, participant), question.picture,
    )  # fmt: skip


def result(
    challenge: Challenge, participant: Participant, now: float, totals: Totals, best: Sequence[Participant]
) -> Result | None:
    """`best` are the first `TOP` of the standings."""
    if (played := grading.counted_try(challenge, participant)) is None:
        return None
    rules, score = challenge.rules, participant.score
    over = now >= challenge.closes_at + rules.grace
    revealed = {
        Reveal.AT_ONCE: True, Reveal.AT_END: over or not participant.under_way, Reveal.AT_CLOSE: over,
        Reveal.NEVER: False,
    }[rules.reveal]  # fmt: skip
    answers = _counted(challenge, played.answers)
    ranked = score if not participant.trial else None
    latest = participant.tries[-1]
    return Result(
        grading.points(challenge, played), len(challenge.counted), grading.seconds(challenge, played),
        finished=played.finished_at is not None,
        doubts=sum(grading.mark(challenge, given) is Mark.DOUBT for given in answers),
        reviews=tuple(_review(challenge, number, given, revealed) for number, given in enumerate(answers, 1)),
        players=totals.finished,
        place=_place(totals, ranked.points) if ranked else 0,
        beaten=sum(people for points, people in totals.by_points.items() if ranked and points < ranked.points),
        top=_top(challenge, totals, best),
        tries_left=0 if challenge.is_closed(now) else rules.tries - len(participant.tries),
        reveal=rules.reveal, revealed=revealed,
        latest=grading.points(challenge, latest) if latest is not played and latest.finished_at else None,
    )  # fmt: skip


def _place(totals: Totals, points: int) -> int:
    return 1 + sum(people for other, people in totals.by_points.items() if other > points)


def _top(challenge: Challenge, totals: Totals, best: Sequence[Participant]) -> tuple[Standing, ...]:
    """The upper half at most, and nobody with the lowest score unless it is full marks."""
    lowest, full = min(totals.by_points, default=0), len(challenge.counted)
    return tuple(
        Standing(each.name, each.score.points, _place(totals, each.score.points))
        for each in best[: min(TOP, totals.finished // 2)]
        if each.score and (each.score.points > lowest or each.score.points == full)
    )
