"""Internal. A class's results, from a live match or from homework alike, and the marks that follow from them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

from sabichao_core.games.quiz.equal import answer_key
from sabichao_core.table.match import Person

HOMEWORK = "desafio"  # In place of a game's name.
_ALL_ANSWER_ALL = (HOMEWORK, "relampago")  # In the other games, a question is not put to everyone.


@dataclass(frozen=True)
class Activity:
    """A live match on someone's deck, or their homework. Ids are random, so one names either."""

    id: int
    deck: int
    name: str  # The deck's.
    game: str
    at: datetime  # In the operator's zone.
    group: str = ""  # The title of the chat where it was played.


@dataclass(frozen=True)
class Asked:
    id: str
    text: str
    answer: str
    voided: bool = False


@dataclass(frozen=True, slots=True)
class Given:
    person: Person
    question: str
    text: str  # Empty for a pass.
    right: bool | None  # None while it waits for the teacher.


@dataclass(frozen=True)
class Pupil:
    name: str
    address: str


@dataclass(frozen=True)
class EqualAnswers:
    """Answers to one question that read the same and have the same mark."""

    key: str  # Short enough for a button.
    text: str  # Its commonest spelling.
    right: bool | None
    people: tuple[Person, ...]
    is_the_answer: bool  # The deck's own, which cannot be refused: voiding is for that.


@dataclass(frozen=True)
class QuestionResult:
    number: int  # From 1. Voided questions keep theirs.
    asked: Asked
    answers: tuple[EqualAnswers, ...]  # Waiting, then wrong, then right; the commonest first. A pass is none of them.
    answered: int
    right: int
    waiting: int

    @property
    def share(self) -> float | None:
        return percentage(self.right, self.answered)


@dataclass(frozen=True)
class Score:
    right: int
    of: int

    @property
    def share(self) -> float | None:
        return percentage(self.right, self.of)


@dataclass(frozen=True)
class Results:
    activity: Activity
    pupils: Mapping[Person, Pupil]
    questions: tuple[QuestionResult, ...]
    scores: Mapping[Person, Score]

    @property
    def counted(self) -> list[QuestionResult]:
        return [question for question in self.questions if not question.asked.voided]


def percentage(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 1) if whole else None


def short_key(text: str) -> str:
    return sha256(answer_key(text).encode()).hexdigest()[:10]


def results(
    activity: Activity, pupils: Mapping[Person, Pupil], asked: Sequence[Asked], given: Iterable[Given]
) -> Results:
    """Where every question is put to everyone, one that was not answered counts as wrong."""
    by_question = defaultdict[str, list[Given]](list)
    for answer in given:
        if answer.person in pupils:
            by_question[answer.question].append(answer)
    counted = [question.id for question in asked if not question.voided]
    right = Counter(answer.person for question in counted for answer in by_question[question] if answer.right)
    put = Counter(answer.person for question in counted for answer in by_question[question])
    everyone = activity.game in _ALL_ANSWER_ALL
    scores = {person: Score(right[person], len(counted) if everyone else put[person]) for person in pupils}
    questions = (_question(number, each, by_question[each.id]) for number, each in enumerate(asked, 1))
    return Results(activity, pupils, tuple(questions), scores)


def _question(number: int, asked: Asked, given: list[Given]) -> QuestionResult:
    keys = {text: short_key(text) for text in {answer.text for answer in given} if text}
    alike = defaultdict[tuple[str, bool | None], list[Given]](list)
    for answer in given:
        if answer.text:
            alike[keys[answer.text], answer.right].append(answer)
    groups = []
    for (key, right), equal in alike.items():
        text = Counter(answer.text for answer in equal).most_common(1)[0][0]
        is_the_answer = bool(right) and _is_the_answer(text, asked.answer)
        groups.append(EqualAnswers(key, text, right, tuple(answer.person for answer in equal), is_the_answer))
    groups.sort(key=lambda group: ((None, False, True).index(group.right), -len(group.people), group.text))
    marks = Counter(answer.right for answer in given)
    return QuestionResult(number, asked, tuple(groups), len(given), marks[True], marks[None])


def _is_the_answer(text: str, answer: str) -> bool:
    without_letter = text[3:] if text[1:3] == ") " else text
    return answer_key(answer) in (answer_key(text), answer_key(without_letter))
