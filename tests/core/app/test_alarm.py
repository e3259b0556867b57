"""Times are in seconds since a question of 100 seconds went out."""

import pytest

from sabichao_core.table.match import PauseCause
from sabichao_core.table.timing import BACKSTOP, WEEK


def ring(world, match, at, *outages):
    began = match.phase.opened
    return world.ring(match, began + at, [(began + since, began + until) for since, until in outages])


@pytest.fixture
def match(world):
    return world.start(world.caller("Ana"), tempo="100", intervalo="0")


def test_the_alarm_ends_a_phase_at_its_deadline_and_not_before(world, match):
    assert [ring(world, match, at).round for at in (99, 100)] == [1, 2]


@pytest.mark.parametrize(
    ("at", "outages", "deadline"),
    [
        pytest.param(100, [(20, 50)], 130, id="within the phase"),
        pytest.param(100, [(-500, -400), (-60, 10)], 110, id="only since it began"),
        pytest.param(100, [(30, 60), (20, 50), (25, 40)], 140, id="overlaps count once"),
        pytest.param(1000, [(70, 1000)], 1030, id="over the deadline"),
        pytest.param(140, [(20, 50), (120, 140)], 150, id="within time that was given back"),
        pytest.param(1000, [(99, 1000)], 1005, id="at least five seconds are left"),
    ],
)
def test_time_in_which_players_could_not_be_heard_is_given_back(world, match, at, outages, deadline):
    after = ring(world, match, at, *outages)
    assert (after.round, after.phase.deadline - match.phase.opened) == (1, deadline)


def test_an_outage_is_given_back_once(world, match):
    assert [ring(world, match, at, (20, 50)).round for at in (100, 129, 130)] == [1, 1, 2]


@pytest.mark.parametrize("outage", [(110, 200), (50, 2 * WEEK)], ids=["after the deadline", "over a week"])
def test_nothing_is_given_back_when_it_is_too_late(world, match, outage):
    assert ring(world, match, outage[1], outage).round == 2


def test_prompts_that_could_not_go_out_get_their_time_again_before_the_match_pauses(world):
    match = world.act(ana := world.caller("Ana"), world.open(ana), "start")
    assert ring(world, match, BACKSTOP, (10, 800)).pause is None
    assert ring(world, match, 2 * BACKSTOP, (10, 800)).pause.cause is PauseCause.CUT_OFF


def test_a_paused_match_has_no_time_to_lose(world, match):
    paused = world.act(world.caller("Ana"), match, "pause")
    assert ring(world, match, 500, (20, 400)).phase == paused.phase
