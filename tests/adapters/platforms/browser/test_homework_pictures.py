"""Pictures on the pages of homework and of a deck, on a fake clock."""

import re

import pytest

from sabichao_adapters.decks.files import read_deck
from sabichao_adapters.platforms.browser.routes import decks
from tests.fakes import teacher
from tests.fakes.pictures import colour_of, exam_with_pictures
from tests.fakes.visitor import Pages


@pytest.fixture
def pages(harness, monkeypatch):
    async def here(function, *arguments):
        return function(*arguments)

    teacher.without_processes(monkeypatch)
    monkeypatch.setattr(decks, "run_in_subprocess", here)
    return Pages(harness)


def address(page):
    return re.search(r'<img src="([^"]*/imagem[^"]*)"', page.html)[1]


def test_a_pupil_gets_only_the_picture_of_the_question_before_them(pages):
    owner, pupil, stranger = (pages.visitor() for _ in range(3))
    owner.upload("Artes.docx", exam := exam_with_pictures())
    assert "Com imagem: 2" in owner.page
    owner.follow("Passar um desafio")
    path = next(link for link, _ in owner.press("Criar desafio", ordem="arquivo").links if link.startswith("/d/"))
    last = f"{path}/imagem/{read_deck(exam, 'a.docx').questions[2].picture}"
    pupil.go(path)
    first = address(pupil.press("Começar", name="Bia"))
    assert colour_of(pupil.http.get(first).content) == "red"
    assert stranger.http.get(first).status_code == pupil.http.get(last).status_code == 404


def test_only_its_owner_sees_a_picture_on_a_decks_page(pages):
    owner, stranger = pages.visitor(), pages.visitor()
    owner.upload("Artes.docx", exam_with_pictures())
    listing = owner.go(re.search(r"/baralhos/\d+", owner.page.html)[0])
    shown = address(owner.go([link for link, _ in listing.links if "/perguntas/" in link][-1]))
    assert colour_of(owner.http.get(shown).content) == "blue" and stranger.http.get(shown).status_code >= 400
