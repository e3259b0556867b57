"""Old messages are closed by the real `sabichao serve`, on the fake Bot API."""

import pytest

from tests.fakes.party import Party, play
from tests.fakes.process import Product

pytestmark = pytest.mark.slow


def alive(parties):
    chats = [chat for party in parties for chat in (party.place, *(person.chat for person in party.people))]
    return [
        message
        for chat in chats
        for message in chat.from_bot
        if any(sign in message.text for sign in "✍❓⏳")
        or any((b.data or "").startswith("m:") for b in message.buttons)
    ]


def test_nothing_looks_alive_after_matches_whose_worker_was_killed_as_they_ended(telegram):
    parties = [Party(telegram, options="casas=5", people=4), Party(telegram, "master1", "fichas=1", people=2)]
    with Product(**telegram.fast_settings) as product:
        play(parties)
        stopped = Party(telegram, "master4", people=3)
        stopped.until("answer")
        stopped.host.say(stopped.place, "/encerrar")
        stopped.place.expect("encerrada")
        product.restart()

        telegram.wait_for(lambda: not alive([*parties, stopped]), 30)

    assert telegram.calls("editMessageCaption"), "a question that went out under the board's picture"
    assert telegram.mistakes == []
