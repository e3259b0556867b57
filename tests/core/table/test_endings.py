"""Titles, and how a match was won."""

import pytest

from sabichao_core.table.events import Ended, Manner
from tests.core.enciclopedia.rounds import TRUTH, Rounds
from tests.core.master.quiz_table import QuizTable, own_deck


def titles(table):
    found = table.events(Ended)[0].titles
    return {t.name: (*map(table.label, t.seats), t.count, *([table.label(t.rival)] if t.rival else [])) for t in found}


def bluffing(names="A B C D", **options):
    return Rounds(names, lider="bot", casas=5, **options)


def a_round(table, **votes):
    """Each votes for the bluff of the one named, or for the truth."""
    table.to_the_vote().vote(**votes)
    while not table.over and table.phase != "write":
        table.time_out()


def all_fall_for_a(table):
    a_round(table, A="B", B="A", C="A", D="A")


def race(table, *rounds):
    """In each, those named are right in that order, and the others wrong."""
    for right in rounds:
        for name in [*right, *(name for name in table.awaited if name not in right)]:
            table.now += 0.1
            table.right(name) if name in right else table.miss(name)
        if table.phase and table.match.phase.full_time:
            table.time_out()
    return table.events(Ended)[0] if table.over else None


def test_the_biggest_liar_the_easiest_to_fool_a_nemesis_and_who_found_the_truth():
    table = bluffing()
    a_round(table, A=TRUTH, B="A", C="A", D=TRUTH)
    a_round(table, A=TRUTH, B="A", C=TRUTH, D="C")

    assert titles(table) == {"liar": ("A", 3), "gullible": ("B", 2), "nemesis": ("A", 2, "B"), "detective": ("A", 2)}


def test_a_title_that_most_of_the_table_would_share_goes_to_nobody():
    table = bluffing()
    all_fall_for_a(table), all_fall_for_a(table)

    assert titles(table) == {"liar": ("A", 6)}


def test_once_is_no_title_and_neither_is_a_vote_for_ones_own_bluff():
    table = bluffing("A B C")
    for _ in range(2):
        a_round(table, A=TRUTH, B="B", C="C")
    a_round(table, A=TRUTH, B="C", C="C")

    assert titles(table) == {"detective": ("A", 3)}


def test_the_funniest_got_the_most_laughs():
    table = bluffing()
    table.match.tallies = {table.id("C"): {"laughs": 4}, table.id("D"): {"laughs": 3}}
    all_fall_for_a(table), all_fall_for_a(table)

    assert titles(table)["funniest"] == ("C", 4)


def test_a_voided_round_counts_for_no_title():
    table = bluffing()
    a_round(table, A="B", B="C", C="B", D="B")
    table.act("A", "void", "anterior")
    all_fall_for_a(table), all_fall_for_a(table)

    assert titles(table) == {"liar": ("A", 6)}


@pytest.mark.parametrize("is_class", [{"apresentador": "sim"}, {"deck": "own"}])
def test_a_class_gives_no_title_at_a_pupils_expense(is_class):
    table = bluffing()
    a_round(table, A=TRUTH, B="A", C="A", D=TRUTH)
    if "deck" in is_class:
        table.match.deck = QuizTable("relampago", "A", deck=own_deck(20)).match.deck
    table.to_the_vote()
    table.match.options |= {name: value for name, value in is_class.items() if name != "deck"}
    table.vote(A=TRUTH, B="A", C=TRUTH, D="C")
    while not table.over:
        table.time_out()

    assert titles(table).keys() == {"liar", "detective"}


def test_a_match_that_is_stopped_gives_no_titles():
    table = bluffing()
    all_fall_for_a(table)
    table.act("A", "end")

    assert titles(table) == {}


def test_the_fastest_the_longest_streak_and_the_only_one_who_knew():
    table = QuizTable("relampago", "A B C", rodadas=6, deck=own_deck(9))
    race(table, "BA", "BAC", "BC", "", "C", "C")

    assert titles(table) == {"fastest": ("B", 3), "streak": ("B", 3), "lone": ("C", 2)}


def test_the_expert_has_the_most_right_in_one_subject():
    table = QuizTable("relampago", "A B", rodadas=5, deck=own_deck(9, ("Futebol",)))
    race(table, "A", "BA", "A", "", "")

    (expert,) = (title for title in table.events(Ended)[0].titles if title.name == "expert")
    assert (table.label(expert.seats[0]), expert.count, expert.subject) == ("A", 3, "Futebol")


def test_in_master_the_best_aim_and_who_took_what_others_missed():
    table = QuizTable("master4", "A B C", rodadas=4)
    while not table.over:
        table.right() if table.turn == "B" else table.wrong()

    sharp = next(title for title in table.events(Ended)[0].titles if title.name == "sharp")
    assert table.label(sharp.seats[0]) == "B" and sharp.count == sharp.out_of >= 4
    assert titles(table)["rebound"][0] == "B"


def test_nobody_gets_a_title_that_a_computer_player_earned():
    table = QuizTable("relampago", "A", robos=1, rodadas=20, deck=own_deck(30, ("Futebol",)))
    ended = race(table, "A", "A", "A", *[""] * 17)

    assert titles(table)["expert"][0] == "robot1" and ended.manner is Manner.ROBOT


@pytest.mark.parametrize(
    ("rounds", "manner"),
    [
        (["AB", "BA", "", "", ""], Manner.TIE),
        (["A", "A", "A", "A", "B"], Manner.ROUT),
        (["B", "B", "A", "A", "A"], Manner.COMEBACK),
        (["AB", "BA", "AB", "BA", "AB"], Manner.CLOSE),
        (["AB", "AB", "AB", "AB", "BA"], Manner.WIRE_TO_WIRE),
        (["BA", "AB", "AB", "AB", "AB"], Manner.PLAIN),
    ],
)
def test_how_it_was_won(rounds, manner):
    assert race(QuizTable("relampago", "A B", rodadas=5), *rounds).manner is manner


def test_a_match_from_before_leads_were_followed_is_not_said_to_be_led_throughout():
    table = QuizTable("relampago", "A B", rodadas=5)
    race(table, "BA")
    table.match.deficits = {}

    assert race(table, "AB", "AB", "AB", "AB").manner is Manner.PLAIN


def test_alone_there_are_no_titles():
    ended = race(QuizTable("relampago", "A", rodadas=5), *"AAAAA")

    assert (ended.manner, ended.titles) == (Manner.ALONE, ())


def test_a_result_has_its_titles_and_the_share_of_the_others_that_it_outscored():
    table = QuizTable("relampago", "A B C", rodadas=5)
    race(table, "AC", "AC", "", "", "")

    results = {table.name(r.person): (r.outscored, r.titles) for r in table.steps[-1].results}
    assert results == {"A": (1000, ("fastest",)), "B": (0, ()), "C": (500, ())}
