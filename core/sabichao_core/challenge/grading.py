"""Internal. Which answers count. Marks are worked out from the owner's rulings, so a ruling can be taken back."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from sabichao_core.cards import Verdict
from sabichao_core.challenge.state import (
    NO_SIGN,
    OTHER_SIGN,
    RIGHT_SIGN,
    Challenge,
    Given,
    Participant,
    Score,
    Summary,
    Try,
)
from sabichao_core.games.quiz import questions
from sabichao_core.games.quiz.equal import answer_key
from sabichao_core.table.match import Person


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    DOUBT = "doubt"  # It waits for the owner, and earns nothing meanwhile.


def ruling_key(challenge: Challenge, question: int, text: str) -> str:
    """Two options may differ only in an accent."""
    return text if questions.has_buttons(challenge.questions[question], challenge.rules.buttons) else answer_key(text)


def _ruling(challenge: Challenge, given: Given) -> bool | None:
    rulings = challenge.rulings.get(given.question)
    return rulings.get(ruling_key(challenge, given.question, given.text)) if rulings else None


def mark(challenge: Challenge, given: Given) -> Mark:
    if given.late or not given.text:
        return Mark.WRONG
    if given.verdict is Verdict.RIGHT or (ruling := _ruling(challenge, given)):
        return Mark.RIGHT
    return Mark.DOUBT if given.verdict is Verdict.UNSURE and ruling is None else Mark.WRONG


def marks(challenge: Challenge, played: Try) -> dict[int, Mark]:
    """By question, in the order asked. A voided question has none."""
    return {g.question: mark(challenge, g) for g in played.answers if g.question not in challenge.voided}


def points(challenge: Challenge, played: Try) -> int:
    return sum(each is Mark.RIGHT for each in marks(challenge, played).values())


def seconds(challenge: Challenge, played: Try) -> float:
    return round(sum(given.seconds for given in played.answers if given.question not in challenge.voided), 3)


def counted_try(challenge: Challenge, participant: Participant) -> Try | None:
    """Their best finished try, or else the one that they have not finished."""
    finished = [played for played in participant.tries if played.finished_at is not None]
    if len(participant.tries) == 1:
        return participant.tries[0]
    return min(
        finished or participant.tries,
        key=lambda played: (-points(challenge, played), seconds(challenge, played)),
        default=None,
    )


def graded(challenge: Challenge, participant: Participant) -> Participant:
    best = counted_try(challenge, participant)
    if best is None or best.finished_at is None:
        return participant
    right = tuple(sorted(question for question, each in marks(challenge, best).items() if each is Mark.RIGHT))
    return replace(participant, score=Score(len(right), seconds(challenge, best), right, best.finished_at))


def summarised(challenge: Challenge, participant: Participant) -> Participant:
    if challenge.owner is None or participant.trial or (best := counted_try(challenge, participant)) is None:
        return participant
    signs = [NO_SIGN] * len(challenge.questions)
    for given in best.answers:
        signs[given.question] = RIGHT_SIGN if mark(challenge, given) is Mark.RIGHT else OTHER_SIGN
    return replace(participant, summary=Summary(participant.tries.index(best), "".join(signs)))


def with_ruling(challenge: Challenge, question: int, text: str, right: bool | None) -> Challenge:
    """For all equal answers, given and to come. None takes a ruling back."""
    key = ruling_key(challenge, question, text)
    rulings = {other: ruling for other, ruling in challenge.rulings.get(question, {}).items() if other != key}
    if right is not None:
        rulings[key] = right
    return replace(challenge, rulings=challenge.rulings | {question: rulings})


@dataclass(frozen=True, slots=True)
class AnswerGroup:
    """Equal answers to one question."""

    question: int
    text: str  # As the first of them wrote it.
    who: tuple[Person, ...]

    @property
    def people(self) -> int:
        return len(self.who)


def doubts(challenge: Challenge, unsure: Iterable[tuple[int, str, Person]]) -> list[AnswerGroup]:
    """Those with no ruling, by question and then the commonest first. Voided questions are out."""
    spellings = defaultdict[tuple[int, str], list[Person]](list)
    for question, text, person in unsure:
        spellings[question, text].append(person)
    groups: dict[tuple[int, str], tuple[str, list[Person]]] = {}
    for (question, text), people in spellings.items():
        key = ruling_key(challenge, question, text)
        if question not in challenge.voided and key not in challenge.rulings.get(question, ()):
            groups.setdefault((question, key), (text, []))[1].extend(people)
    found = [AnswerGroup(at, text, tuple(dict.fromkeys(people))) for (at, _), (text, people) in groups.items()]
    return sorted(found, key=lambda group: (group.question, -len(group.who), group.text))
