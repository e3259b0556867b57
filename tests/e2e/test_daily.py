"""The daily on both chat platforms, through the real `serve`."""

import re
import time
from datetime import UTC, datetime

import pytest

from tests.fakes.process import Product
from tests.fakes.telegram import FakeTelegram
from tests.fakes.whatsapp import FakeWhatsApp
from tests.fakes.whatsapp_party import FAST, PATIENCE, shown

GRID = "[🟩🟥]{7}"


def zone_at_noon():
    """So that no run crosses midnight. The signs of these names are the reverse of their offsets."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"


def wait_for(chat, pattern):
    deadline = time.monotonic() + PATIENCE
    while not (found := [message for message in chat.from_bot if re.search(pattern, shown(message))]):
        assert time.monotonic() < deadline, f"no {pattern!r} in\n{chat.transcript()}"
        time.sleep(0.01)
    return found[-1]


def play(person, between=lambda number: None):
    """Always the first option. Returns the questions and the grid."""
    asked = []
    for number in range(1, 8):
        message = wait_for(person.chat, f"❓.*{number} de 7")
        asked.append(shown(message).partition("❓")[2].splitlines()[1])
        between(number)
        person.press(message, message.buttons[0])
    return asked, wait_for(person.chat, GRID)


@pytest.mark.slow
def test_a_grid_from_either_platform_leads_a_friend_to_the_same_questions():
    with FakeTelegram() as telegram, FakeWhatsApp() as whatsapp:
        site = f"http://127.0.0.1:{whatsapp.settings['PORT']}"
        settings = telegram.fast_settings | whatsapp.settings | FAST
        with Product(**settings, TIME_ZONE=zone_at_noon(), WEB_URL=site) as product:
            ana, bia = telegram.person("Ana"), telegram.person("Bia", started=False)
            group = telegram.group("Família", ana, bia, admins=[ana])
            ana.say(group, "/diario@" + telegram.bot.username)
            bia.tap(group, "Jogar o de hoje")
            asked, grid = play(bia, lambda number: number == 4 and product.restart())
            wait_for(group, r"🥇 Bia: \d/7")
            assert f"{site}/diario" in grid.text and not any(question in grid.text for question in asked)

            ana.start(telegram.start_payload(re.search(r"https://t\.me/\S+", grid.text)[0]))
            assert play(ana)[0] == asked
            ana.tap(group, "Receber todo dia")
            ana.tap(group, "20h")
            wait_for(group, "todo dia às 20h .* a partir de hoje")

            zeca, zila = whatsapp.person("Zeca"), whatsapp.person("Zila")
            zeca.say("diário")
            zila.open_link(play(zeca)[1])
            assert len(play(zila)[0]) == 7 and len(zila.from_bot) <= 10
            assert len(wait_for(zila, GRID).text.splitlines()) == 5
        assert telegram.mistakes == whatsapp.mistakes == []
