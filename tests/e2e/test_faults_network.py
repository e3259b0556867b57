"""The Bot API misbehaves for everyone."""

from contextlib import contextmanager

import pytest

from tests.fakes.party import Party, play
from tests.fakes.together import logged, outcomes, outlast_a_phase, together  # noqa: F401

pytestmark = pytest.mark.slow
SHORT_GAMES = [  # The soak plays the long ones.
    ("enciclopedia", "casas=5", 4), ("enciclopedia", "casas=5 lider=bot voto=aberto", 3),
    ("master3", "meta=2 respostas=opcoes", 2), ("master4", "rodadas=2", 3),
    ("relampago", "rodadas=3 tempo=6", 3),
]  # fmt: skip


def play_short_games(telegram, meddle=None):
    parties = [Party(telegram, game, options, people=people) for game, options, people in SHORT_GAMES]
    play(parties, meddle=meddle)
    for party in parties:
        party.check()


@contextmanager
def switched_on(telegram, fault):
    setattr(telegram.faults, fault, True)
    yield
    setattr(telegram.faults, fault, False)


@contextmanager
def polls_hang(telegram):
    telegram.faults.fail_next("getUpdates", "timeout", times=99)
    telegram.faults.unparsable()  # Ends the call that is under way.
    telegram.wait_for(lambda: telegram.faults.hanging)
    yield
    telegram.faults.clear()


@together(apart=True, seed=1)
def test_errors_timeouts_and_dropped_connections_on_a_fifth_of_calls_change_no_score(telegram, product):
    telegram.faults.flaky, telegram.faults.hang = 0.2, 0.3

    play_short_games(telegram)

    failures = {event.text.split()[1] for event in telegram.log if event.kind == "fails"}
    assert failures == {"5xx", "timeout", "drop"}
    assert logged(product, "ERROR") == []


@together(apart=True, seed=2)
def test_updates_that_come_twice_out_of_order_or_unreadable_change_no_score(telegram, product):
    telegram.faults.twice, telegram.faults.disorder = True, 0.1
    telegram.faults.unparsable()
    telegram.push("callback_query", "nothing like one")

    play_short_games(telegram)

    telegram.wait_for(lambda: not telegram.pending)
    assert {line.partition(":")[0] for line in logged(product, "ERROR")} == {"set aside an update that cannot be read"}


@together(apart=True, webhook=True, seed=3)
def test_behind_a_webhook_an_outage_costs_no_turn_and_racing_copies_no_point(telegram, product):
    outlast_a_phase(telegram, product, switched_on(telegram, "down"))

    telegram.faults.twice, telegram.faults.disorder = True, 0.1
    telegram.faults.unparsable()
    play_short_games(telegram)


@together(apart=True)
def test_nobody_loses_a_turn_while_the_api_is_down_or_a_second_instance_polls(telegram, product):
    outlast_a_phase(telegram, product, switched_on(telegram, "down"))
    outlast_a_phase(telegram, product, switched_on(telegram, "conflict"))

    assert any("another program is polling" in line for line in logged(product, "WARNING"))


@together(apart=True)
def test_nobody_loses_a_turn_while_polls_hang(telegram, product):
    outlast_a_phase(telegram, product, polls_hang(telegram))


@together(apart=True, real_limits=True)
def test_a_match_of_nine_draws_no_429_under_the_real_limits(telegram, product):
    party = Party(telegram, options="casas=5 ritmo=normal", people=9)
    party.insight = 0

    play([party], timeout=200)

    party.check()
    assert telegram.calls(status=429) == []
