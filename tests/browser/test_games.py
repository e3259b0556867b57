"""Whole matches, in Chromium against the real process."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from sabichao_core.games.registry import GAMES
from tests.browser.players import play_out, until
from tests.fakes import account
from tests.fakes.site import Server
from tests.fakes.telegram import FakeTelegram
from tests.fakes.whatsapp import FakeWhatsApp
from tests.fakes.whatsapp_party import FAST, Table, shown

# With what the winner must have. These players know every answer.
MATCHES = {
    "enciclopedia": ("Ana Bia Caio", {"casas": 5}, range(5, 10)),
    "nos": ("Ana Bia Caio", {"casas": 5}, range(5, 10)),
    "master1": ("Ana", {"respostas": "opcoes", "robos": 1}, [13]),
    "master2": ("Ana Bia", {"meta": 3}, [3]),
    "master3": ("Ana Bia", {"meta": 2}, [2]),
    "master4": ("Ana Bia Caio", {"rodadas": 1, "respostas": "opcoes"}, [8]),  # With three of sudden death.
    "relampago": ("Ana Bia", {"rodadas": 3}, [8, 9]),
}


def test_every_game_is_listed_here():
    assert MATCHES.keys() == GAMES.keys()


@pytest.mark.parametrize("game", MATCHES)
def test_a_game_is_played_to_its_end_and_every_page_agrees(table, screen, game):
    names, options, winning = MATCHES[game]
    players = table(game, names, **options)
    tv = screen(players[0].page.url)
    play_out(players, game)
    for each in (*players, tv):
        each.sees("🏆")
        assert each.standings() == players[0].standings()
    assert set(names.split()) <= tv.standings().keys() and max(tv.standings().values()) in winning


def test_the_screen_reveals_one_bluff_at_a_time_with_the_truth_last_and_then_moves_the_pawns(table, screen):
    ana, bia = table("enciclopedia")
    tv = screen(ana.page.url)
    truth = account.find_question(account.questions_of("enciclopedia"), ana.look()["text"]).truth
    ana.answer("zubim traflo")
    expect(tv.page.locator("#progress")).to_contain_text("✓ Ana")
    assert "zubim" not in tv.page.content() + bia.page.content() and truth not in tv.page.content()
    bia.answer("golfux bimtra")
    tv.page.evaluate("""() => {
        window.slides = new Map();
        const pawn = () => Number(document.querySelector(".road").style.getPropertyValue("--at"));
        new MutationObserver(() => {
            const now = document.querySelectorAll(".running .now");
            const place = [...document.querySelectorAll(".slide")].indexOf(now[0]);
            if (now.length) slides.set(now[0].textContent.trim()[0] + place, [now.length, pawn()]);
        }).observe(document.body, {subtree: true, attributes: true});
    }""")
    ana.button(re.compile(r"^[A-Z]\) golfux", re.IGNORECASE)).click()
    bia.button(re.compile(r"^[A-Z]\) zubim", re.IGNORECASE)).click()
    expect(tv.page.locator(".running .now")).to_contain_text(truth)
    assert tv.page.evaluate("[...slides]") == [["❌0", [1, 0]], ["❌1", [1, 0]], ["✅2", [1, 0]]]
    expect(tv.page.locator(".road").first).to_have_css("--at", "0.05")

    ana.button("Eu acertei").click()
    expect(ana.button("Eu acertei")).to_have_attribute("aria-pressed", "true")

    def go_on():
        seen = bia.look()  # Once, or the claim could open between a look and her move.
        return seen["phase"] == "read" and bia.step("enciclopedia", seen=seen)

    until(lambda: bia.look()["phase"] == "claim", go_on, bia.look)
    bia.button("👍 Vale").click()
    ana.sees("você: 3")


@pytest.fixture
def platforms():
    """They start and stop on another thread, since Playwright's event loop occupies this one."""
    with ThreadPoolExecutor(1) as thread:
        stack = ExitStack()
        yield [thread.submit(stack.enter_context, fake).result() for fake in (FakeTelegram(), FakeWhatsApp())]
        thread.submit(stack.close).result()


def test_browser_telegram_and_whatsapp_sit_at_one_table(platforms, person):
    telegram, whatsapp = platforms
    with Server(**whatsapp.settings, **telegram.fast_settings, **FAST) as server:
        ana = telegram.person("Ana")
        chats = Table([ana, whatsapp.person("Beto")], options="casas=5", group=telegram.group("Família", ana)).gather()
        cida = person("Cida").join(re.search(rf"{server.url}/m/\w+", chats.group.find("wa.me").text)[0])
        cida.sees("Na mesa: 3")
        chats.start()
        until(lambda: chats.end, lambda: chats.step() + cida.step("enciclopedia"), chats.transcript)
        cida.sees("🏆")
        for end in chats.ends.values():
            told = account.standings(shown(end), [*chats.people, cida])
            assert {who.name: points for who, points in told.items()} == cida.standings()
        assert max(cida.standings().values()) >= 5
        assert whatsapp.mistakes == telegram.mistakes == [] and "ERROR" not in server.output


def test_a_table_is_held_across_two_workers(postgres_url, person):
    with Server(database_url=postgres_url) as first, Server(database_url=postgres_url) as second:
        ana = person("Ana")
        link = ana.open_table(first, "relampago", rodadas=3)
        bia = person("Bia").join(link.replace(first.url, second.url))
        ana.sees("Na mesa: 2")
        ana.button("Começar").click()
        bia.reaches("ask")
        play_out([ana, bia], "relampago")
        assert ana.standings() == bia.standings() and sum(ana.standings().values()) == 3 * (2 + 2 + 1)
