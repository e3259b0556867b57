"""Points by speed, teams and subjects."""

import pytest

from sabichao_core.games.relampago.events import Asked, Result
from tests.core.master.quiz_table import QuizTable, own_deck, refusal_to_open

SIX = "Ana Bia Caio Davi Edu Fê"


def test_by_speed_every_right_answer_earns_from_1000_down_to_500():
    table = QuizTable("relampago", "Ana Bia Caio Davi", pontos="rapidez", tempo=20)
    table.right("Ana"), table.miss("Davi"), table.wait(10), table.right("Bia"), table.wait(9.96), table.right("Caio")
    table.time_out()
    assert table.points == {"Ana": 1000, "Bia": 750, "Caio": 501, "Davi": 0}


def test_neither_a_pause_nor_the_hosts_ruling_changes_what_speed_earns():
    table = QuizTable("relampago", "Ana Bia", pontos="rapidez", respostas="texto")
    table.wait(15), table.act("Ana", "pause"), table.wait(500), table.act("Ana", "resume")
    table.say("talvez", "Bia"), table.time_out(), table.wait(10), table.act("Ana", "all-count")
    assert table.points == {"Ana": 0, "Bia": 750}


def members(table):
    return [[table.name(person) for person in seat.members] for seat in table.match.seats]


@pytest.mark.parametrize(("people", "sizes"), [(1, [1]), (2, [1, 1]), (7, [4, 3]), (9, [3] * 3), (30, [5] * 6)])
def test_teams_are_drawn_even(people, sizes):
    table = QuizTable("relampago", " ".join(f"p{n}" for n in range(people)), equipes="sim")
    assert list(map(len, members(table))) == sizes


def test_every_member_answers_once_and_the_teams_answer_is_the_commonest():
    table = QuizTable("relampago", SIX, equipes="sim")
    (a, b, c), (d, e, f) = members(table)
    table.right(d), table.wait(1), table.miss(a), table.right(b)
    assert table.refusal(a, "tap", 0) == "already-answered" and table.view(c)["moves"]
    assert table.view(c)["own"]["guess"] is None
    table.right(c), table.miss(e), table.miss(f), table.time_out()
    assert table.points == {"team1": 3, "team2": 0}
    marks = {table.name(mark.person): mark.right for step in table.steps for mark in step.marks}
    assert marks == {a: False, b: True, c: True, d: True, e: False, f: False}
    result = table.events(Result)[-1]
    assert result.in_teams and (result.answered, sum(each.count for each in result.chosen)) == (2, 6)


def test_a_tie_goes_to_the_first_answer_and_passes_outvote_nobody():
    table = QuizTable("relampago", SIX, equipes="sim")
    (a, b, _), (d, e, f) = members(table)
    table.miss(a), table.act(d, "pass"), table.act(e, "pass"), table.wait(1), table.right(b), table.right(f)
    table.time_out()
    assert table.points == {"team1": 0, "team2": 3}


def test_right_wordings_are_one_answer():
    table = QuizTable("relampago", SIX, equipes="sim", respostas="texto")
    a, b, c = members(table)[0]
    table.say("Roma", a), table.wait(1), table.say("talvez isso", b), table.right(c), table.time_out()
    table.act("Ana", "all-count")
    assert table.points["team1"] == 3


def test_those_who_join_by_answering_make_the_teams_and_later_ones_fill_the_smallest():
    table = QuizTable("relampago", "Prof", equipes="sim", apresentador="sim")
    for n in range(9):
        step = table.right(f"p{n}")
    assert list(map(len, members(table))) == [4, 4, 1] and step.remark.facts["team"] == 3
    table.time_out()
    for n in range(9, 15):
        table.right(f"p{n}")
    assert list(map(len, members(table))) == [5, 5, 5]


def test_a_leavers_answer_stands_but_not_that_of_someone_who_is_erased():
    table = QuizTable("relampago", SIX, equipes="sim")
    (_, _, c), (_, _, f) = members(table)
    table.right(c), table.right(f), table.act(c, "leave"), table.system("erase", table.id(f)), table.time_out()
    assert table.points == {"team1": 3, "team2": 0}
    assert [table.name(mark.person) for step in table.steps for mark in step.marks] == [c]


def subjects_asked(table):
    while not table.over:
        table.act("Ana", "next")
    return [event.subject for event in table.events(Asked, to=None)]


@pytest.mark.parametrize("typed", ["ES,GE", "esporte, Geografia", "sport,geography,ES"])
def test_only_the_chosen_subjects_come_up(typed):
    asked = subjects_asked(QuizTable("relampago", "Ana", assuntos=typed, rodadas=30))
    assert len(asked) == 30 and set(asked) == {"ES", "GE"}


def test_the_rounds_shrink_to_the_subjects_of_an_own_deck_and_a_lobby_offers_its_subjects():
    deck = own_deck(12, ("Frações", "Verbos, tempos", "Mapas"))
    table = QuizTable("relampago", "Ana", deck=deck, start=False)
    assert table.view()["lobby"]["offered"]["assuntos"] == ["todos", "Frações", "Verbos tempos", "Mapas"]
    table.act("Ana", "option", "assuntos"), table.act("Ana", "option", "assuntos"), table.act("Ana", "start")
    assert subjects_asked(table) == ["Verbos, tempos"] * 4 and len(set(table.match.asked)) == 4


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"assuntos": "novela"}, "subject-unknown"),
        ({"assuntos": "ES", "deck": own_deck(20)}, "deck-has-no-subjects"),
        ({"assuntos": "ES", "rodadas": 41}, "too-few-in-subjects"),
        ({"intervalo": "depois"}, "option-range-or-choice"),
        ({"intervalo": 121}, "option-range-or-choice"),
        ({"pontos": "muitos"}, "option-choice"),
    ],
)
def test_options_that_cannot_be_met_are_refused(options, reason):
    assert refusal_to_open("relampago", **options)[0] == reason
