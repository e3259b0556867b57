"""What one person may send at once."""

import pytest

from sabichao_adapters.chat.inbound import Account, Inbound, Tap, Text
from sabichao_adapters.platforms.dispatcher import BURST


def test_taps_that_piled_up_in_an_outage_do_not_cost_the_answer_typed_after_them(harness):
    ana = harness.person("Ana", started=False)

    def admits(body):
        inbound = Inbound(harness.new_id(), ana.chat.place, Account(ana.address, "Ana"), body)
        return harness.runtime.dispatcher.admits(inbound)

    assert sum(admits(Tap("/ajuda", "1")) for _ in range(3 * BURST)) == pytest.approx(BURST, abs=1)
    assert sum(admits(Text("Avião", "2")) for _ in range(3 * BURST)) == pytest.approx(BURST, abs=1)
