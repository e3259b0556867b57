"""Internal. The same id, or the same fact, twice in a deck."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log

from sabichao_adapters.decks.files.problems import Place, Problem
from sabichao_adapters.decks.files.text import COMMON_WORDS, search_key, split_words
from sabichao_core.cards import Question

_STEM_LENGTH = 5
# How much of two questions' wording must be shared, rare words weighing more.
_WITH_THE_SAME_ANSWER = 0.55
_REVERSED = 0.6
_WHY_QUESTIONS = 0.75
# Two questions that share no word rarer than this are not compared, which keeps the work near linear.
_COMMON_STEM = 60


@dataclass(frozen=True, slots=True)
class _Fact:
    wording: str
    asked: frozenset[str]
    answer: frozenset[str]
    answers: frozenset[frozenset[str]]
    numbers: frozenset[str]
    is_long: bool


def repeated_ids(placed: Sequence[tuple[Place, Question]]) -> Iterator[Problem]:
    first: dict[str, Place] = {}
    for place, question in placed:
        if first.setdefault(question.id, place) != place:
            yield place.problem("id-taken", text=question.id, other=first[question.id])


def near_duplicates(placed: Sequence[tuple[Place, Question]], language: str) -> Iterator[Problem]:
    common = {search_key(word) for word in COMMON_WORDS.get(language, ())} | {"a", "as", "do", "no"}
    facts = [_fact(question, common) for _, question in placed]
    counts = Counter(stem for fact in facts for stem in fact.asked | fact.answer)
    weights = {stem: log(1 + len(facts) / count) for stem, count in counts.items()}
    earlier: defaultdict[object, list[int]] = defaultdict(list)
    for index, fact in enumerate(facts):
        keys = [fact.wording, *fact.answers, *(s for s in fact.asked | fact.answer if counts[s] <= _COMMON_STEM)]
        shared = Counter(other for key in keys for other in earlier[key])
        for other in sorted(other for other, count in shared.items() if count > 1 or len(keys) <= 2):
            if _same(fact, facts[other], weights):
                place, question = placed[other]
                yield placed[index][0].problem("near-duplicate", other=place, text=question.text)
                break
        for key in keys:
            earlier[key].append(index)


def _fact(question: Question, common: set[str]) -> _Fact:
    def stems(text: str) -> frozenset[str]:
        return frozenset(
            word.removesuffix("s")[:_STEM_LENGTH] for word in split_words(search_key(text)) if word not in common
        )

    asked = stems(question.text)
    answers = frozenset() if question.key else frozenset(filter(None, map(stems, (question.answer, *question.accept))))
    answer = frozenset() if question.key else stems(question.answer)
    numbers = frozenset(filter(str.isdigit, asked))
    return _Fact(search_key(question.text), asked, answer, answers, numbers, bool(question.key) or not question.answer)


def _same(one: _Fact, other: _Fact, weights: dict[str, float]) -> bool:
    def overlap(left: frozenset[str], right: frozenset[str]) -> float:
        total = sum(weights[stem] for stem in left) + sum(weights[stem] for stem in right)
        return 2 * sum(weights[stem] for stem in left & right) / total if total else 0

    if one.wording == other.wording:
        return True
    if one.numbers and other.numbers and not one.numbers & other.numbers:  # Two World Cups are two facts.
        return False
    if one.is_long:
        return overlap(one.asked, other.asked) >= _WHY_QUESTIONS
    if one.answers & other.answers:
        return overlap(one.asked, other.asked) >= _WITH_THE_SAME_ANSWER
    is_reversed = one.answer and other.answer and one.answer <= other.asked and other.answer <= one.asked
    return bool(is_reversed) and overlap(one.asked | one.answer, other.asked | other.answer) >= _REVERSED
