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
    picture: str = ""


@dataclass(frozen=True, slots=True)
class Given:
    person: Person
    question: str
    text: str  # Empty for a pass.
    right: bool | None  # None while it waits for the teacher.
    fixed: bool = False  # Right by the deck's own key, so it cannot be refused: voiding is for that.
    exact: bool = False  # An option, which may differ from another only in an accent.
    counts: bool = True  # Of several tries, only one does. A ruling on another may make that one the best.


@dataclass(frozen=True)
class Pupil:
    name: str
    address: str
    finished: bool = True


@dataclass(frozen=True)
class EqualAnswers:
    """Answers to one question that read the same and have the same mark."""

    key: str  # Short enough for a button.
    text: str  # Its commonest spelling.
    right: bool | None
    people: tuple[Person, ...]
    fixed: bool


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
    regrading: bool = False  # A change has not reached every score yet.

    @property
    def counted(self) -> list[QuestionResult]:
        return [question for question in self.questions if not question.asked.voided]


def percentage(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 1) if whole else None


def results(
    activity: Activity, pupils: Mapping[Person, Pupil], asked: Sequence[Asked], given: Iterable[Given]
) -> Results:
    """Where every question is put to everyone, one that was not answered counts as wrong. Answers are not listed."""
    by_question = defaultdict[str, list[Given]](list)
    for answer in given:
        if answer.person in pupils:
            by_question[answer.question].append(answer)
    counted = [question.id for question in asked if not question.voided]
    answers = [answer for question in counted for answer in by_question[question] if answer.counts]
    right, put = Counter(each.person for each in answers if each.right), Counter(each.person for each in answers)
    everyone = activity.game in _ALL_ANSWER_ALL
    scores = {person: Score(right[person], len(counted) if everyone else put[person]) for person in pupils}
    marks = [[answer.right for answer in by_question[each.id] if answer.counts] for each in asked]
    questions = (
        QuestionResult(at + 1, each, (), len(marks[at]), marks[at].count(True), marks[at].count(None))
        for at, each in enumerate(asked)
    )
    return Results(activity, pupils, tuple(questions), scores)


def key_of(text: str, exact: bool) -> str:
    return sha256((text if exact else answer_key(text)).encode()).hexdigest()[:10]


def question_result(number: int, asked: Asked, given: list[Given]) -> QuestionResult:
    keys = {spelling: key_of(*spelling) for spelling in {(answer.text, answer.exact) for answer in given}}
    alike = defaultdict[tuple[str, bool | None, bool], list[Given]](list)
    for answer in given:
        if answer.text:
            alike[keys[answer.text, answer.exact], answer.right, answer.fixed].append(answer)
    groups = []
    for (key, right, fixed), equal in alike.items():
        text = Counter(answer.text for answer in equal).most_common(1)[0][0]
        groups.append(EqualAnswers(key, text, right, tuple(dict.fromkeys(each.person for each in equal)), fixed))
    groups.sort(key=lambda group: ((None, False, True).index(group.right), -len(group.people), group.text))
    marks = [answer.right for answer in given if answer.counts]
    waiting = sum(len(group.people) for group in groups if group.right is None)
    return QuestionResult(number, asked, tuple(groups), len(marks), marks.count(True), waiting)
