"""Internal. No repeats: a chat sees no question twice until it has seen all of its pile."""

from collections.abc import Iterable
from random import Random
from typing import Protocol

from sabichao_core.cards import Deck, Question
from sabichao_core.table.inputs import Draw

MIDDLING = 2


class SeenQuestions(Protocol):
    """What one chat has seen of one deck."""

    def seen(self, subject: str) -> dict[str, bool]:
        """By question id: True if it was asked, False if only a leader saw it. An empty subject means all."""

    def note(self, questions: Iterable[Question], asked: bool) -> None: ...

    def forget(self, subject: str) -> None: ...


class DeckDealer:
    def __init__(self, deck: Deck, memory: SeenQuestions) -> None:
        self._deck, self._memory = deck, memory

    def draw(self, draw: Draw) -> tuple[Question, ...]:
        pile = [q for q in self._deck.questions if not draw.subject or q.subject == draw.subject]
        if draw.suits:
            pile = list(filter(draw.suits, pile))
        if draw.among:
            pile = [q for q in pile if q.subject in draw.among]
        in_match = set(draw.asked)
        if draw.difficulty:
            pile = _nearest(pile, draw.difficulty, in_match)
        if draw.in_order:
            return tuple(q for q in pile if q.id not in in_match)[:1]
        rng, seen = Random(draw.seed), self._memory.seen(draw.subject)
        unasked = [q for q in pile if not seen.get(q.id)]
        if not unasked:
            self._memory.forget(draw.subject)
            if draw.among or draw.difficulty:  # Only this part of the deck starts again.
                others = seen.keys() - {q.id for q in pile}
                self._memory.note([q for q in self._deck.questions if q.id in others and seen[q.id]], asked=True)
            last = draw.asked[-1:]
            seen, unasked = (
                {},
                [q for q in pile if q.id not in in_match] or [q for q in pile if q.id not in last] or pile,
            )
        # A leader has read the answers of the two that they did not pick, so those come last.
        unseen = [q for q in unasked if q.id not in seen]
        if draw.count == 1:
            return (rng.choice(unseen or unasked),)
        drawn = _card(unseen if len(unseen) >= draw.count else unasked, draw.count, rng)
        self._memory.note([q for q in drawn if q.id not in seen], asked=False)
        return drawn

    def mark_asked(self, question: Question) -> None:
        self._memory.note([question], asked=True)


def _nearest(pile: list[Question], difficulty: int, in_match: set[str]) -> list[Question]:
    """Those of the nearest difficulty that the match has not used up. One that has none is taken for middling."""

    def distance(question: Question) -> float:
        return abs(question.difficulty - difficulty) if question.difficulty else abs(MIDDLING - difficulty) + 0.5

    least = min(map(distance, [q for q in pile if q.id not in in_match] or pile), default=0)
    return [q for q in pile if distance(q) == least]


def _card(questions: list[Question], count: int, rng: Random) -> tuple[Question, ...]:
    """A whole card while there is one; after that, loose questions."""
    cards: dict[int, list[Question]] = {}
    for question in questions:
        cards.setdefault(question.card, []).append(question)
    whole = [card for number, card in cards.items() if number and len(card) == count]
    chosen = rng.choice(whole) if whole else questions
    return tuple(rng.sample(chosen, min(count, len(chosen))))


class InMemorySeenQuestions:
    """For a table that keeps nothing beyond its process."""

    def __init__(self) -> None:
        self._seen: dict[str, dict[str, bool]] = {}

    def seen(self, subject: str) -> dict[str, bool]:
        piles = [self._seen.get(subject, {})] if subject else self._seen.values()
        return {question: asked for pile in piles for question, asked in pile.items()}

    def note(self, questions: Iterable[Question], asked: bool) -> None:
        for question in questions:
            self._seen.setdefault(question.subject, {})[question.id] = asked

    def forget(self, subject: str) -> None:
        self._seen = {name: pile for name, pile in self._seen.items() if subject and name != subject}
