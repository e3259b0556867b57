from dataclasses import replace

import pytest

from sabichao_core.app import compatibility
from sabichao_core.games.registry import GAMES
from sabichao_core.table.match import Stage
from tests.core.app.world import QUESTIONS, info
from tests.fakes.table import quiz_deck

WHOLE = quiz_deck(10).questions
FOUR_SUBJECTS = WHOLE[:40]


def test_a_whole_deck_serves_every_game_as_it_is_and_an_empty_one_none():
    games = GAMES.keys() - {"nos"}
    assert {game: compatibility.options_for(game, info(WHOLE)) for game in games} == {game: {} for game in games}
    assert compatibility.options_for("nos", info(WHOLE)).reason == "no-own-decks"
    assert compatibility.suited(info(())) == []


def test_the_game_suggested_for_a_deck_does_not_depend_on_the_menus_order(monkeypatch):
    monkeypatch.setattr(compatibility, "GAMES", dict(reversed(GAMES.items())))
    assert compatibility.suggested(info(WHOLE)) == "relampago"
    assert compatibility.suggested(info(())) is None


def test_a_deck_that_cannot_serve_gets_the_games_own_reason():
    deck = info([replace(question, needs_options=True) for question in QUESTIONS])
    assert compatibility.options_for("enciclopedia", deck).reason == "too-few-for-bluffing"
    assert "relampago" in compatibility.suited(deck) and "enciclopedia" not in compatibility.suited(deck)


def test_a_goal_is_lowered_to_the_subjects_that_the_deck_has():
    assert {"meta": "4"} in [compatibility.options_for(game, info(FOUR_SUBJECTS)) for game in GAMES]


@pytest.mark.parametrize("game", compatibility.suited(info(FOUR_SUBJECTS)))
def test_a_game_that_is_said_to_suit_opens(world, game):
    deck = world.deck(ana := world.caller("Ana"), questions=FOUR_SUBJECTS)
    assert world.open(ana, game=game, deck=deck, **compatibility.options_for(game, deck.info)).stage is Stage.LOBBY


def test_for_a_class_the_teacher_presents_the_questions_in_order(world):
    (game, options), ana = compatibility.FOR_A_CLASS, world.caller("Ana")
    match = world.start(ana, game=game, deck=world.deck(ana), **options)
    assert (match.players, match.asked) == ({}, [QUESTIONS[0].id])
