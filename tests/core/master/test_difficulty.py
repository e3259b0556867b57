"""`dificuldade`, in Master and Relâmpago."""

from dataclasses import replace

import pytest

from sabichao_core.dealing import InMemorySeenQuestions
from tests.core.master.quiz_table import QuizTable, own_deck
from tests.fakes.table import quiz_deck

QUIZZES = ["master1", "master2", "master3", "master4", "relampago"]


def graded(deck, levels):
    """Its questions take the levels in turn."""
    questions = (replace(q, difficulty=levels[at % len(levels)]) for at, q in enumerate(deck.questions))
    return replace(deck, questions=tuple(questions))


def levels_asked(game, deck, most=15, **options):
    table = QuizTable(game, "Ana Bia Caio", deck=deck, **options)
    while not table.over and len(table.match.asked) < most:
        table.act("Ana", "next")
    levels = {question.id: question.difficulty for question in deck.questions}
    return [levels[asked] for asked in table.match.asked], table.match.asked


@pytest.mark.parametrize(("typed", "levels"), [("fácil", {1}), ("media", {2}), ("DIFICIL", {3}), ("mista", {1, 2, 3})])
@pytest.mark.parametrize("game", QUIZZES)
def test_only_questions_of_that_difficulty_are_asked(game, typed, levels):
    rounds = {"rodadas": 15} if game in ("master4", "relampago") else {}
    assert set(levels_asked(game, graded(quiz_deck(), (1, 2, 3)), dificuldade=typed, **rounds)[0]) == levels


def test_when_they_run_out_the_nearest_follow_and_none_is_repeated():
    levels, asked = levels_asked("relampago", graded(own_deck(8), (3, 0, 2, 1)), dificuldade="facil")
    assert levels == [1, 1, 2, 2, 0, 0, 3, 3] and len(set(asked)) == 8


def test_a_deck_asked_in_order_is_cut_to_them():
    deck = graded(own_deck(9), (3, 1, 2))
    assert levels_asked("relampago", deck, dificuldade="facil", ordem="arquivo")[1] == ["q1", "q4", "q7"]


@pytest.mark.parametrize(
    ("levels", "note"),
    [((0,), ["no-difficulties", {}]), ((1, 2, 3, 3), ["of-that-difficulty", {"count": 5}]), ((1,), None)],
)
@pytest.mark.parametrize("game", ["master4", "relampago"])
def test_the_lobby_says_what_an_own_deck_has_and_it_plays_anyway(game, levels, note):
    deck = graded(own_deck(20), levels)
    table = QuizTable(game, "Ana Bia Caio", deck=deck, dificuldade="facil", start=False)
    assert [[each["key"], each["facts"]] for each in table.view()["lobby"]["notes"]] == ([note] if note else [])
    assert len(levels_asked(game, deck, 5, dificuldade="facil")[0]) == 5


def test_a_chat_that_has_seen_every_easy_one_starts_those_again_and_no_others():
    deck, memory = graded(own_deck(12), (1, 3, 3)), InMemorySeenQuestions()

    def match(level):
        return set(levels_asked("relampago", deck, memory=memory, dificuldade=level, rodadas=4)[1])

    hard, easy = match("dificil"), match("facil")
    assert match("facil") == easy and not match("dificil") & hard
