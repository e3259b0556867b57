"""/seguir: the host closes the open phase."""

import pytest

from sabichao_core import Refused, Table
from sabichao_core.games.registry import GAMES
from sabichao_core.table.events import Absent, Hurried
from tests.fakes.table import FakeTable, LiteralJudge, deck_for, quiz_deck


@pytest.mark.parametrize("presenter", ["nao", "sim"])
@pytest.mark.parametrize("game", GAMES)
def test_the_host_closes_any_phase_of_any_game_and_nobody_is_absent_for_it(game, presenter):
    table = FakeTable(game, "ana bia caio davi", pauses=True, apresentador=presenter)
    for _ in range(9):
        number = table.match.phase.number
        assert table.refusal("bia", "next") == "host-moves-on"
        assert table.refusal("stranger", "next") == "host-moves-on"
        table.act("ana", "next")
        assert table.match.phase.number != number and not table.match.pause
    assert not any(player.misses for player in table.match.players.values()) and not table.events(Absent)


def test_answers_that_are_in_count_and_the_table_is_told_who_closed_it():
    table = FakeTable("relampago", "ana bia caio", respostas="texto")
    table.act("bia", "answer", table.match.play.round.question.answer)
    table.act("ana", "next")
    assert table.points == {"ana": 0, "bia": 3, "caio": 0}
    assert table.events(Hurried, to=None) == [Hurried(table.id("ana"))]


def test_it_is_no_way_to_start_or_resume():
    assert FakeTable("relampago", "ana", start=False).refusal("ana", "next") == "not-started"
    table = FakeTable("relampago", "ana")
    table.wait(600)
    assert table.match.pause.cause == "idle"
    assert table.refusal("ana", "next") == "paused" and table.match.pause
    assert "next" not in [control["verb"] for control in table.view("ana")["controls"]]


def test_a_second_or_late_tap_closes_nothing():
    table = FakeTable("relampago", "ana bia")
    token = table.view()["token"]
    table.act("ana", "next", token=token)
    table.wait(10)
    assert table.refusal("ana", "next", token=token) == "moved-on" and table.match.round == 2


def test_a_command_sent_twice_closes_one_phase():
    table = FakeTable("relampago", "ana bia")
    table.act("ana", "next", written=table.now)
    table.wait(0.4)
    assert table.refusal("ana", "next", written=table.now) == "just-moved-on"
    table.wait(2)
    table.act("ana", "next", written=table.now)
    assert table.match.round == 3


@pytest.mark.parametrize("typed", [-5, 1])
def test_a_command_typed_as_time_ran_out_leaves_the_next_question_open(typed):
    table = FakeTable("relampago", "ana bia")
    table.time_out()
    opened = table.now
    table.wait(8)
    assert table.refusal("ana", "next", written=opened + typed) == "just-moved-on" and table.match.round == 2


def test_a_command_cannot_be_meant_for_a_question_that_has_not_gone_out():
    table = FakeTable("relampago", "ana bia")
    table.delivering = False
    table.time_out()
    table.wait(8)
    assert table.refusal("ana", "next", written=table.now) == "just-moved-on"


def open_vote():
    deck = deck_for(GAMES["enciclopedia"]).questions
    table = Table("enciclopedia", deck, LiteralJudge(), host=1, now=0, options={"voto": "aberto", "lider": "bot"})
    for person in (2, 3, 4):
        table.act(person, "join", now=0)
    table.act(1, "start", now=0)
    for person in (1, 2, 3, 4):
        table.act(person, "answer", f"mentira {person}", now=0)
    assert table.view()["phase"] == "vote"
    return table


@pytest.mark.parametrize("with_value", [False, True])
def test_a_double_tap_skips_one_voter_though_an_open_vote_has_one_token(with_value):
    table = open_vote()
    view = table.view(1)
    value = next(control["value"] for control in view["controls"] if control["verb"] == "next") if with_value else ""
    table.act(1, "next", value, now=5, token=view["token"])
    voter = table.view()["awaited"]
    with pytest.raises(Refused, match="moved-on"):
        table.act(1, "next", value, now=5.3, token=view["token"])
    assert table.view()["awaited"] == voter != view["awaited"]


def test_a_program_closes_phases_as_fast_as_it_likes():
    table = Table("relampago", quiz_deck().questions, LiteralJudge(), host=1, now=0, options={"rodadas": "3"})
    table.act(1, "start", now=0)
    table.act(1, "next", now=0)
    table.act(1, "next", now=0, token=table.view()["token"])
    table.act(1, "next", now=0)
    assert table.over
