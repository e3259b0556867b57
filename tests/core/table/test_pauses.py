"""Which matches stop for people to read a result."""

import pytest

from sabichao_core.table import pauses
from tests.fakes.table import FakeTable


@pytest.mark.parametrize(
    ("opened_with", "interval", "wanted"),
    [(False, None, False), (True, None, True), (False, "5", True), (False, "manual", True), (True, "0", False)],
)
def test_the_option_decides_and_without_it_the_way_that_the_match_was_opened(opened_with, interval, wanted):
    match = FakeTable("relampago", "ana", start=False, pauses=opened_with).match
    match.options |= {"intervalo": interval} if interval else {}
    assert pauses.wanted(match) is wanted
