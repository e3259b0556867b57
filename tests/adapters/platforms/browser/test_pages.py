"""The pages as text, with no browser. tests/browser plays them."""

import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest

from sabichao_adapters.chat.catalogue import languages, words
from sabichao_adapters.platforms.browser import pages
from sabichao_core.games.registry import GAMES
from tests.core.master.quiz_table import QuizTable
from tests.fakes.random_play import RandomPlay
from tests.fakes.scenes import SETUPS, page_of, scenes
from tests.fakes.table import FakeTable, quiz_deck

HOSTILE = '<img src=x onerror="1">🏆'
STEPS = 80


def offered(html):
    buttons = re.findall(r'<button[^>]* form="move" name="move" value="([^"]*)"', html)
    boxes = re.findall(r'<form id="form-([^"]*)"', html)
    return {tuple(unescape(value).split(":", 1)) for value in buttons} | {(verb, None) for verb in boxes}


def of_this_phase(view):
    """The moves, and the one control that names its phase."""
    closing = [control for control in view["controls"] if control["verb"] == "next"]
    return {(move["verb"], move["value"]) for move in view["moves"] + closing}


def moments(game, people, options, seed):
    play = RandomPlay(game, people, options, seed)
    while len(play.moments) < STEPS and not play.stopped:
        play.move()
    names = dict.fromkeys(play.people[1:], HOSTILE)  # The first has been erased.
    for moment in play.moments:
        for person in moment.views:
            yield page_of(play.game, moment.match, names, person, screen=person is None, language=play.say.language)


@pytest.mark.parametrize(
    ("game", "people", "options", "seed"),
    [
        *((game, 3, {}, seed) for seed, game in enumerate(GAMES)),
        ("enciclopedia", 7, {"equipes": "sim", "voto": "aberto"}, 1),
        ("enciclopedia", 2, {"robos": "2"}, 3),
        ("master4", 3, {"apresentador": "sim", "robos": "2", "respostas": "opcoes"}, 3),
        ("relampago", 3, {"apresentador": "sim", "respostas": "texto"}, 2),
    ],
)
def test_whatever_people_do_a_page_offers_just_the_moves_of_its_view_and_names_stay_text(game, people, options, seed):
    count = 0
    for page in moments(game, people, options, seed):
        html = pages.main(page.table, page.viewer) + pages.progress(page.table, page.progress, page.viewer.screen)
        assert offered(html) == of_this_phase(page.viewer.view)
        assert "<img src=x" not in html and " style=" not in html
        assert ("🏆" in html) == bool((page.table.view["ending"] or {}).get("winners"))
        count += bool(offered(html))
    assert count > 3


@pytest.mark.parametrize("setup", [setup for setup in SETUPS if not setup.wordy], ids=str)
def test_a_game_that_the_pages_never_heard_of_is_playable_from_its_moves(setup):
    for viewers in scenes(setup).values():
        for page in viewers.values():
            view = page.table.view | {"game": "novo", "layout": {"shape": "espiral"}}
            html = pages.table(replace(page, table=replace(page.table, view=view, cache={})))
            assert offered(html) == of_this_phase(page.viewer.view)
            assert view["phase"] != "ask" or view["pause"] or view["facts"]["question"] in unescape(html)


def test_what_is_rendered_once_for_all_viewers_holds_nothing_of_the_first():
    for page in moments("enciclopedia", 7, {"equipes": "sim"}, 4):
        if page.viewer.screen:
            shared = page.table
        assert pages.main(shared, page.viewer) == pages.main(replace(shared, cache={}), page.viewer)


def test_an_answer_at_a_large_table_changes_no_other_phone():
    table = FakeTable("relampago", " ".join(f"p{number}" for number in range(20)))

    def seen(name):
        page = page_of(table.game, table.match, {}, table.id(name))
        return pages.main(page.table, page.viewer), pages.progress(page.table, page.progress, False)

    before = seen("p1"), seen("p2")
    table.act("p1", "pass")
    assert seen("p1") != before[0] and seen("p2") == before[1]


def test_a_person_reads_their_verdict_above_the_next_question_and_the_robots_below():
    table = FakeTable("master4", "Ana", robos=2)
    table.act("Ana", "pass")
    page = page_of(table.game, table.match, {1: "Ana"}, 1)
    above, _, below = pages.main(page.table, page.viewer).partition("<h1")
    assert "Ana passou" in above and "🤖" not in above and "🤖" in below.partition('id="board"')[0]


@pytest.mark.parametrize("language", languages())
def test_every_key_that_a_template_names_is_in_the_catalogue(language):
    source = "".join(file.read_text("utf-8") for file in Path(pages.__file__).parents[1].rglob("*.html"))
    keys = set(re.findall(r"""["']((?:web|enc|master|flash|button|decks|lobby)-[a-z-]*[a-z])["']""", source))
    assert len(keys) > 150 and {key for key in keys if not words(language).has(key)} == {"web-verb"}


@pytest.mark.parametrize("key", ["match-over", "paused", "not-seated", "deck-gone"])
def test_a_page_names_no_chat_command(key):
    assert "/" in words("pt").plain(f"say-{key}") and "/" not in pages.remark("pt", key, {})


def test_a_class_sees_the_top_places_and_each_pupil_their_own():
    deck = replace(quiz_deck(1), own=True)
    table = QuizTable("relampago", "Prof", deck=deck, pauses=True, apresentador="sim", rodadas=1)
    table.right("Caio")
    table.miss("Duda")
    table.miss("Edu")
    table.time_out()
    names = {person: name for name, person in table.ids.items()}

    def listed(person):
        html = pages.table(page_of(table.game, table.match, names, person, screen=person is None))
        board = re.search(r'<ol class="board.*?</ol>', html, re.DOTALL)[0]
        return [name for name in names.values() if name in board]

    assert table.over and listed(None) == listed(table.id("Caio")) == ["Caio"]
    assert listed(table.id("Edu")) == ["Caio", "Edu"]
