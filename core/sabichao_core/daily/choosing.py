"""Internal. A day's questions: six from Master, easy to hard, then one "which is the truth?" from Enciclopédia."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random

from sabichao_core.cards import Deck, Question
from sabichao_core.daily.days import Day

FROM_MASTER = 6
QUESTIONS = FROM_MASTER + 1
SECONDS, TRUTH_SECONDS = 30, 45


def choose(master: Deck, enciclopedia: Deck, asked: Mapping[str, Day], seed: str) -> tuple[Question, ...]:
    """`asked` has the day on which each question last came, under the id that it was given here."""
    rng = Random(seed)
    quiz = _due((question for question in master.questions if question.wrong), asked, FROM_MASTER, rng)
    truths = (_as_quiz(q) for q in enciclopedia.questions if q.bluffs)
    first = [replace(question, seconds=SECONDS) for question in _easy_to_hard(quiz, rng)]
    return (*first, *_due(truths, asked, 1, rng)[:1])


def _as_quiz(question: Question) -> Question:
    """The truth among its bluffs. The two decks' ids may coincide, so this one's are marked."""
    story = question.answer if question.key else ""
    return Question(
        f"truth:{question.id}", question.text, question.truth,
        wrong=question.bluffs, needs_options=True, explanation=story, seconds=TRUTH_SECONDS,
    )  # fmt: skip


def _due(questions: Iterable[Question], asked: Mapping[str, Day], least: int, rng: Random) -> list[Question]:
    """Shuffled: those never asked, and only for want of them, some from the half that was asked longest ago."""
    pile = sorted(questions, key=lambda question: question.id)  # The file's order must not matter.
    rng.shuffle(pile)
    unused = [question for question in pile if question.id not in asked]
    if len(unused) >= least:
        return unused
    used = sorted((question for question in pile if question.id in asked), key=lambda question: asked[question.id])
    older = used[: max(len(used) // 2, least)]
    rng.shuffle(older)
    return unused + older[: least - len(unused)] if unused else older


def _easy_to_hard(pile: list[Question], rng: Random) -> list[Question]:
    """One from each sixth of the pile by difficulty, so that no difficulty runs out before the others."""
    ordered = sorted(pile, key=lambda question: question.difficulty)
    chosen: list[Question] = []
    for step in range(FROM_MASTER):
        band = ordered[len(ordered) * step // FROM_MASTER : len(ordered) * (step + 1) // FROM_MASTER]
        subjects = {question.subject for question in chosen}
        if choices := [question for question in band if question.subject not in subjects] or band:
            chosen.append(rng.choice(choices))
    return chosen
