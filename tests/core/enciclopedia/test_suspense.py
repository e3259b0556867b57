import json

import pytest

from sabichao_core.games.enciclopedia.events import Reveal, Unmasking
from sabichao_core.table.events import Importance
from tests.core.enciclopedia.rounds import TRUTH, Rounds


def voted(**options):
    return Rounds(**({"pauses": True} | options)).to_the_vote().vote(A=TRUTH, B="A", C="A", D="B")


def importance_of_the_reveal(table):
    return next(notice.importance for notice in table.notices if isinstance(notice.event, Reveal))


def test_the_bluffs_come_in_two_steps_with_the_best_last_and_then_the_truth_and_the_points():
    table, shown = voted(), []
    began, truth = table.now, table.round.question.key
    while table.phase == "unmask":
        shown.append([bluff.text for bluff in table.events(Unmasking)[-1].bluffs])
        assert truth not in json.dumps(table.view("A")) + repr(table.events(Unmasking))
        assert not table.scored and not table.events(Reveal) and table.view()["reveal"] is None
        table.time_out()
    assert sorted(shown[0]) == ["de C", "de D"] and shown[1] == [*shown[0], "de B", "de A"] and len(shown) == 2
    assert (table.now - began, table.scored, table.phase) == (8, {"A": 4, "B": 1}, "pick")
    assert importance_of_the_reveal(table) is Importance.CHANGE


def test_bluffs_that_got_no_vote_at_all_come_in_one_step():
    table = Rounds(pauses=True).to_the_vote().vote(**dict.fromkeys("ABCD", TRUTH))
    (step,) = table.events(Unmasking)
    table.time_out()
    assert (len(step.bluffs), step.to_come, table.phase) == (4, 0, "pick")


@pytest.mark.parametrize("voto", ["secreto", "aberto"])
def test_no_step_comes_before_the_last_vote_and_no_vote_counts_after_it(voto):
    table = Rounds(pauses=True, voto=voto).to_the_vote().vote(A=TRUTH, B="A", C="A")
    assert not table.events(Unmasking) and "unmasking" not in table.view()["facts"]
    token = table.match.phase.token
    table.vote(D="B")
    assert table.refusal("D", "vote", table.letter_of(TRUTH), token=token) == "too-late"
    assert table.refusal("D", "vote", table.letter_of(TRUTH)) == "not-now"


def test_the_steps_clock_waits_for_no_message_and_the_reveal_outlives_them():
    table = Rounds(pauses=True).to_the_vote()
    table.delivering = False
    table.vote(A=TRUTH, B="A", C="A", D="B").wait(8)
    told = {type(n.event): (n.prompt, bool(n.phase)) for n in table.notices if isinstance(n.event, Unmasking | Reveal)}
    assert told == {Unmasking: (False, True), Reveal: (False, False)}


@pytest.mark.parametrize("options", [{"pauses": False}, {"intervalo": 0}, {"ritmo": "lento"}], ids=str)
def test_a_table_that_does_not_stop_to_read_gets_the_reveal_at_once(options):
    table = voted(**options)
    assert (table.phase, table.events(Unmasking)) == ("pick", [])
    assert importance_of_the_reveal(table) is Importance.NEWS


@pytest.mark.parametrize(("options", "seconds"), [({"pauses": False, "intervalo": 6}, 6), ({"tempo": 5}, 1)], ids=str)
def test_intervalo_asks_for_the_steps_and_tempo_shortens_them(options, seconds):
    table = voted(**options)
    assert (table.phase, table.match.phase.seconds) == ("unmask", seconds)


def test_there_is_nothing_to_unmask_in_a_round_with_no_votes():
    cancelled, silent = Rounds(pauses=True).to_the_vote(A=TRUTH, B=TRUTH), Rounds(pauses=True).to_the_vote()
    silent.time_out()
    assert all(table.events(Reveal) and not table.events(Unmasking) for table in (cancelled, silent))


def test_the_host_may_skip_straight_to_the_truth():
    table = voted()
    table.act("L", "next")
    assert (len(table.events(Unmasking)), table.scored, table.phase) == (1, {"A": 4, "B": 1}, "pick")


def test_after_a_long_pause_the_truth_is_news_rather_than_an_edit_far_up_the_chat():
    table = voted()
    table.act("L", "pause")
    table.wait(600)
    table.act("L", "resume")
    table.wait(8)
    assert importance_of_the_reveal(table) is Importance.NEWS


def test_voiding_during_the_steps_scores_nothing():
    table = voted()
    table.act("L", "void")
    assert (table.phase, table.scored, table.events(Reveal)) == ("pick", {}, [])


def test_the_last_reveal_gets_a_moment_for_likes_before_the_end():
    table = Rounds(pauses=True, casas=5).to_the_vote().vote(A=TRUTH, B="A", C="A", D="A")
    table.wait(8)
    assert table.phase == "laugh"
    table.act("B", "like", table.view("B")["likes"][0]["value"])
    table.wait(8)
    assert table.winners == ["A"]


def test_a_winning_round_may_still_be_voided_in_that_moment():
    table = Rounds(pauses=True, casas=5).to_the_vote().vote(A=TRUTH, B="A", C="A", D="A")
    table.wait(8)
    table.act("L", "void")
    assert (table.phase, table.scored, table.view("B")["likes"]) == ("pick", {}, [])
