"""The pause after a result, and what the result tells."""

import pytest

from sabichao_core import Table
from sabichao_core.games.relampago.events import Asked, OwnResult, Result
from sabichao_core.games.relampago.interval import LONGEST_WAIT
from tests.core.master.quiz_table import QuizTable
from tests.fakes.table import LiteralJudge, quiz_deck


def opened(names="Ana Bia Caio", **options):
    return QuizTable("relampago", names, pauses=True, **options)


def play(table, right="", wrong=""):
    """One question, from its start or the pause before it, to its result."""
    if table.phase == "interval":
        table.time_out()
    for name in right.split():
        table.wait(0.1)
        table.right(name)
    for name in wrong.split():
        table.miss(name)
    if table.phase == "ask":
        table.act(table.name(table.match.host), "next")
    return table.events(Result)[-1]


def test_the_next_question_waits_five_seconds_and_then_has_its_whole_time():
    table = opened()
    play(table, "Ana Bia Caio")
    table.wait(4.9)
    assert table.phase == "interval" and len(table.events(Asked)) == 1 and table.view()["reveal"]
    assert table.refusal("Bia", "tap", 0) == "too-late"
    table.wait(0.1)
    assert (table.match.round, table.match.phase.deadline - table.now) == (2, pytest.approx(30))


def test_the_pause_runs_from_when_the_result_has_gone_out():
    table = opened()
    table.delivering = False
    play(table, "Ana")
    table.wait(60)
    assert table.phase == "interval"


@pytest.mark.parametrize(
    ("options", "seconds"),
    [
        ({"ritmo": "calmo"}, 10), ({"ritmo": "rapido"}, 3), ({"ritmo": "lento"}, 5), ({"tempo": 10}, 2),
        ({"tempo": 600}, 5), ({"intervalo": 20, "ritmo": "calmo"}, 20), ({"intervalo": 20, "tempo": 50}, 10),
        ({"intervalo": "manual", "tempo": 10}, LONGEST_WAIT),
    ],
    ids=str,
)  # fmt: skip
def test_its_length(options, seconds):
    table = opened(**options)
    play(table, "Ana")
    assert (table.phase, table.view()["seconds"]) == ("interval", seconds)


def test_there_is_none_with_zero_nor_after_the_last_question():
    table = opened(intervalo=0)
    play(table, "Ana")
    assert table.phase == "ask"
    table = opened(rodadas=1)
    play(table, "Ana")
    assert table.over


@pytest.mark.parametrize(("options", "phase"), [({}, "ask"), ({"intervalo": "5"}, "interval")])
def test_a_program_meets_it_only_by_asking(options, phase):
    table = Table("relampago", quiz_deck().questions, LiteralJudge(), host=1, now=0, options=options)
    table.act(1, "start", now=0)
    table.tick(30)
    assert (table.view()["phase"], table.view()["options"]["intervalo"]) == (phase, options.get("intervalo", "0"))


def test_a_manual_pause_waits_for_the_presenter():
    table = opened(intervalo="manual", apresentador="sim")
    play(table, "Bia Caio")
    table.wait(LONGEST_WAIT - 1)
    assert table.view()["awaited"] == [table.id("Ana")] and table.view("Bia")["moves"] == []
    table.act("Ana", table.view("Ana")["moves"][0]["verb"])
    assert table.phase == "ask"


def test_a_host_who_lets_it_run_out_has_missed_nothing_and_is_not_waited_for_until_they_are_back():
    table = opened(intervalo="manual")
    play(table, "Ana Bia Caio")
    table.wait(LONGEST_WAIT)
    assert table.phase == "ask" and table.match.players[table.id("Ana")].misses == 0
    for _ in range(2):
        play(table, "Ana Bia Caio")
        assert table.view()["seconds"] == 5
    table.act("Ana", "next")
    play(table, "Ana Bia Caio")
    assert table.view()["seconds"] == LONGEST_WAIT


@pytest.mark.parametrize("presenter", ["sim", "nao"])
def test_when_the_host_leaves_a_manual_pause_ends_and_the_clock_takes_over(presenter):
    table = QuizTable("relampago", "Ana Bia Caio", intervalo="manual", apresentador=presenter)
    play(table, "Bia Caio")
    table.act("Ana", "leave")
    assert (table.phase, table.match.round) == ("ask", 2)
    play(table, "Bia Caio")
    assert (table.phase, table.view()["seconds"]) == ("interval", 5)


def test_a_match_that_nobody_plays_still_pauses_itself():
    table = opened(intervalo="manual", apresentador="sim")
    table.wait(2 * LONGEST_WAIT)
    assert table.match.pause.cause == "idle"


def test_the_result_counts_each_option_as_it_was_shown_and_computer_players_too():
    table = opened("Ana Bia Caio Davi")
    shown, question = table.asking.options, table.question
    table.act("Davi", "pass")
    chosen = play(table, "Ana", "Bia Caio").chosen
    assert tuple(each.option for each in chosen) == shown
    counted = {each.option: (each.count, each.right) for each in chosen if each.count}
    assert counted == {question.answer: (1, True), question.wrong[0]: (2, False)}
    result = play(opened("Ana", robos=8), "Ana")
    assert sum(each.count for each in result.chosen) == 9
    assert sum(each.count for each in result.chosen if each.right) == len(result.right)


def streaks(table, result):
    return [(streak.length, [table.label(seat) for seat in streak.seats]) for streak in result.streaks]


def test_a_streak_is_told_from_three_and_ends_with_a_miss_or_silence():
    table = opened()
    assert not play(table, "Ana Bia Caio").streaks and not play(table, "Ana Bia Caio").streaks
    assert streaks(table, play(table, "Ana Bia Caio")) == [(3, ["Ana", "Bia", "Caio"])]
    assert streaks(table, play(table, "Bia", "Ana")) == [(4, ["Bia"])]
    assert streaks(table, play(table, "Bia Ana Caio")) == [(5, ["Bia"])]
    tallies = [table.match.tallies[table.id(name)] for name in ("Ana", "Bia", "Caio")]
    assert [(tally["streak"], tally.get("fastest", 0)) for tally in tallies] == [(3, 3), (5, 2), (3, 0)]


def test_voiding_in_the_pause_takes_back_points_streaks_and_records():
    table = opened()
    play(table, "Ana Bia")
    play(table, "Ana Bia")
    before = table.points, dict(table.play.streaks), table.match.tallies[table.id("Bia")]["streak"]
    play(table, "Bia Caio", "Ana")
    table.act("Ana", "void")
    bia = table.match.tallies[table.id("Bia")]
    assert (table.points, table.play.streaks, bia["streak"]) == before and bia["fastest"] == 0
    assert table.phase == "interval" and table.view()["reveal"] is None


def test_everyone_who_follows_in_private_hears_their_total_and_place_whether_or_not_they_answered():
    table = opened("Ana")
    for name in ("Bia", "Caio", "Davi", "Edu"):
        table.act(name, "join", remote=True)
    play(table, "Bia Caio Davi")
    play(table, "Bia")
    own = {name: table.events(OwnResult, to=name)[-1] for name in ("Bia", "Caio", "Davi", "Edu")}
    told = {name: (event.total, event.place, event.streak) for name, event in own.items()}
    assert told == {"Bia": (6, 1, 2), "Caio": (2, 2, 0), "Davi": (2, 2, 0), "Edu": (0, 0, 0)}
    assert not table.events(OwnResult, to="Ana")
