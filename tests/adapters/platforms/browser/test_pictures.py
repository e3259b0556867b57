"""Who may fetch a question's picture, and when."""

import re

import pytest

from sabichao_adapters.decks.files import read_deck
from tests.fakes.pictures import colour_of, exam_with_pictures

pytestmark = pytest.mark.slow


def address(phone):
    return re.search(r'<img src="(/m/[^"]+)"', phone.main)[1]


def test_a_picture_is_served_only_by_its_table_while_its_question_is_on(site):
    ana, exam = site.phone("Ana"), exam_with_pictures()
    page = ana.http.post(f"{ana.url}/baralhos", files={"file": ("Artes.docx", exam)}).text
    red, _, blue = (question.picture for question in read_deck(exam, "a.docx").questions)
    ana.open("relampago", baralho=re.search(r"baralho=(\d+)", page)[1], ordem="arquivo", respostas="opcoes")
    (other,) = site.table("Bia", "relampago")

    def status(picture, code=ana.code):
        return ana.get(f"/m/{code}/imagem/{picture}").status_code

    assert status(red) == 404
    tv = site.phone().connect(ana.code, screen=True)
    ana.act("start").until_phase("ask")
    got = tv.until_phase("ask").get(address(tv))
    assert (colour_of(got.content), got.headers["content-type"], address(ana)) == ("red", "image/png", address(tv))
    assert got.headers["cache-control"].startswith("private") and blue not in ana.received + tv.received
    assert [status(blue), status(red, other.code), status(red, "AAAAAA"), status("0" * 32)] == [404] * 4
    ana.act("tap", "0").until("Abaporu")
    assert status(red) == 404 and "/imagem/" not in ana.main
