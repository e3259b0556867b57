import json
from dataclasses import replace

import pytest

from sabichao_adapters.storage import codec
from sabichao_core.games.enciclopedia.events import AboutYou, Ballot, NoTruth, Reveal, WriteNow
from sabichao_core.games.registry import GAMES
from sabichao_core.simulation import simulate
from sabichao_core.table.events import Voided
from tests.core.enciclopedia.rounds import Rounds
from tests.fakes.table import LiteralJudge, about_us_deck


def about_us(names="L A B C", **options):
    return Rounds(names, "nos", **options)


def play_round(table):
    """Everyone finds the truth."""
    leader = table.name(table.round.about.members[0])
    return table.to_the_vote().vote(**dict.fromkeys(table.awaited, leader))


def test_the_leader_writes_the_truth_while_the_others_bluff_and_the_points_are_the_printed_games():
    table = about_us().pick()
    assert table.awaited == ["L", "A", "B", "C"] and table.events(WriteNow, "A")[-1].about.members == (table.id("L"),)
    table.act("L", "answer", "de L")
    assert "de L" not in json.dumps([table.view(), table.view("A")])
    table.to_the_vote()
    assert sorted(table.ballot) == ["de a", "de b", "de c", "de l"] and table.awaited == ["A", "B", "C"]
    table.vote(A="L", B="A", C="A")
    assert (table.scored, table.events(Reveal)[-1].truth, table.leader) == ({"A": 4}, "de L", "A")


def test_writing_what_the_leader_wrote_is_writing_the_truth():
    table = about_us().to_the_vote(A="de L").vote(B="L", C="B")
    assert table.scored == {"A": 3, "B": 3}


def test_it_takes_three():
    table = about_us("L A", start=False)
    assert table.refusal("L", "start") == "too-few-seats"


def test_with_three_a_house_answer_joins_the_ballot_but_never_one_that_is_true():
    for seed in range(6):
        table = about_us("L A B", seed=seed).pick()
        truth = table.round.question.bluffs[0]
        table.to_the_vote(L=truth)
        assert len(table.ballot) == 4 and table.ballot.count(truth) == 1


def test_the_leader_alone_sees_the_question_first_and_may_swap_it_once():
    table = about_us()
    (first,) = table.events(AboutYou)
    assert table.refusal("A", "swap") == "leader-only"
    table.act("L", "swap")
    assert table.phase == "write" and table.round.question.text != first.question
    assert table.refusal("L", "swap") == "not-now"
    assert [notice.to for notice in table.notices if first.question in repr(notice.event)] == [table.id("L")]


def test_the_truth_cannot_be_borrowed_nor_changed_once_the_leader_has_read_the_bluffs():
    table = about_us().pick()
    assert table.refusal("L", "pass") == "only-you-know"
    assert table.write().refusal("L", "answer", "outra") == "not-now"


@pytest.mark.parametrize("how", ["silent", "leaves"])
def test_with_no_truth_the_next_seat_leads_and_borrowed_lies_are_given_back(how):
    table = about_us().pick()
    table.act("A", "pass")
    table.time_out() if how == "silent" else table.act("L", "leave")
    assert table.events(NoTruth) and not table.events(Ballot) and (table.leader, table.scored) == ("A", {})
    assert table.view()["facts"]["skipped"]["members"] == [table.id("L")]
    assert table.pick().write().view()["facts"]["skipped"] is None and not any(table.match.play.lies.values())


@pytest.mark.parametrize("ordem", ["sorteio", "arquivo"])
def test_it_never_runs_out(ordem):
    deck = about_us_deck()
    table = about_us(deck=replace(deck, questions=deck.questions[:3]), casas=60, ordem=ordem)
    for _ in range(8):
        play_round(table)
    assert table.phase == "pick" and len(set(table.match.asked[:3])) == 3


def test_it_is_not_ranked():
    table = about_us(casas=5)
    while not table.over:
        play_round(table)
    assert table.winners and not any(step.results for step in table.steps)


def test_the_truth_may_be_liked_and_goes_when_its_writer_is_erased():
    table = play_round(about_us())
    assert "de L" in {like["label"] for like in table.view("A")["likes"]} - {
        m["label"] for m in table.view("L")["likes"]
    }
    table.system("erase", table.id("L"))
    assert "de L" not in codec.dump_match(table.match)


def test_in_teams_it_is_about_one_member_who_alone_writes_for_that_team():
    table = about_us("A B C D E F G", equipes="sim")
    (person,), team = table.round.about.members, table.match.seat(table.round.leader)
    mate = table.name(next(member for member in team.members if member != person))
    assert table.refusal(mate, "swap") == "leader-only"
    table.pick()
    assert table.refusal(mate, "answer", "eu sei") == "leader-does-not-write" and not table.events(WriteNow, mate)
    assert play_round(table).events(Reveal)[-1].truth == f"de {table.name(person)}"


def test_computer_players_lead_only_beside_a_lone_person():
    def leaders(table):
        seen = {}
        while len(seen) < 3:
            seen[table.match.round] = table.leader
            move = table.view(name := table.awaited[0])["moves"][0]
            table.act(name, move["verb"], f"de {name}" if move["value"] is None else move["value"])
        return list(seen.values())

    assert leaders(about_us("A B", robos=1)) == ["A", "B", "A"]
    assert leaders(about_us("A", robos=2)) == ["A", "robot1", "robot2"]


def test_computer_players_alone_reach_a_winner():
    (end,) = simulate(GAMES["nos"], {}, about_us_deck(), LiteralJudge(), players=8, matches=1, seed=1)
    assert end.winners


def test_a_voided_question_names_nobody():
    table = about_us().pick()
    table.act("L", "void")
    assert table.events(Voided)[0].question.endswith("de …?")


def test_the_best_bluff_keeps_its_own_question_through_later_rounds():
    table = about_us().pick()
    question = table.round.question.text
    table.act("L", "answer", "de L")
    table.to_the_vote().vote(A="L", B="A", C="A")
    play_round(table)
    table.act("L", "end")
    best = table.view()["ending"]["best_bluff"]
    assert (best["text"], best["question"], best["about"]["members"]) == ("de A", question, [table.id("L")])
