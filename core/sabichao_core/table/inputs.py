"""Internal. What reaches the rules from outside. Each answer is logged with its action, so that a match replays."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Protocol

from sabichao_core.cards import Question, Verdict
from sabichao_core.judging import Judge


@dataclass(frozen=True)
class Input:
    questions: tuple[Question, ...] = ()
    texts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draw:
    subject: str  # Empty for the whole deck.
    count: int
    seed: int
    asked: list[str]  # In this match so far.
    in_order: bool
    suits: Callable[[Question], bool] | None = None  # For a game that cannot use every question.
    among: Collection[str] = ()  # Subjects, where the table chose several.
    difficulty: int = 0  # Once the match has had all of these, the nearest serve. 0 for any.


class Dealer(Protocol):
    def draw(self, draw: Draw) -> tuple[Question, ...]:
        """Up to `count` questions; none only when a deck asked in order has run out."""

    def mark_asked(self, question: Question) -> None:
        """The whole table has now seen it."""


class Inputs(Dealer, Judge, Protocol):
    pass


class Recorded:
    """Asks the real dealer and judge, and keeps what they said."""

    def __init__(self, dealer: Dealer, judge: Judge) -> None:
        self._dealer, self._judge = dealer, judge
        self.log: list[Input] = []

    def draw(self, draw: Draw) -> tuple[Question, ...]:
        self.log.append(Input(questions=self._dealer.draw(draw)))
        return self.log[-1].questions

    def mark_asked(self, question: Question) -> None:
        self._dealer.mark_asked(question)

    def short(self, question: Question, guess: str, language: str) -> Verdict:
        return Verdict(self._keep([self._judge.short(question, guess, language)])[0])

    def long(self, question: Question, guess: str, language: str) -> Verdict:
        return Verdict(self._keep([self._judge.long(question, guess, language)])[0])

    def even_out(self, question: Question, answers: list[str], language: str) -> list[str]:
        return self._keep(self._judge.even_out(question, answers, language))

    def _keep(self, texts: list[str]) -> list[str]:
        self.log.append(Input(texts=tuple(map(str, texts))))
        return texts


class Replayed:
    """Says again what was logged."""

    def __init__(self, log: Iterable[Input]) -> None:
        self._log = iter(log)

    def draw(self, draw: Draw) -> tuple[Question, ...]:
        return next(self._log).questions

    def mark_asked(self, question: Question) -> None:
        pass

    def short(self, question: Question, guess: str, language: str) -> Verdict:
        return Verdict(next(self._log).texts[0])

    long = short

    def even_out(self, question: Question, answers: list[str], language: str) -> list[str]:
        return list(next(self._log).texts)
