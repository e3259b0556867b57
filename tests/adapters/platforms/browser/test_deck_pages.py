"""Looking after a deck on the pages of the real `serve`."""

import html
import re

import pytest

from tests.fakes.pictures import colour_of, exam_with_pictures
from tests.fakes.teacher import csv

pytestmark = pytest.mark.slow


def new_deck(phone, content):
    page = phone.http.post(f"{phone.url}/baralhos", files={"file": ("Cores.csv", content)})
    return re.search(r"(/baralhos/\d+)/planilha", page.text)[1]


def listed(phone, path, **query):
    return re.findall(r'href="(/baralhos/\d+/perguntas/\w+)', phone.get(path, params=query).text)


def form_in(page):
    """As a browser would send it."""
    boxes = re.findall(r'<textarea name="(\w+)"[^>]*>([^<]*)<', page) + re.findall(
        r'<input name="(\w+)" value="(.*?)"', page
    )
    return {name: html.unescape(value).replace("\n", "\r\n") for name, value in boxes}


def test_a_question_is_found_mended_and_deleted_and_an_old_form_changes_nothing(site):
    ana = site.phone()
    deck = new_deck(ana, csv(45))
    assert [len(listed(ana, deck, pagina=n)) for n in (1, 3, "x")] == [20, 5, 20]
    [question] = listed(ana, deck, busca="NUMERO 33")
    form = form_in(ana.get(question).text)
    refused = ana.post(question, **form | {"question": "ã" * 2001, "explanation": "ç" * 600})
    assert refused.status_code == 400 and form_in(refused.text)["explanation"] == "ç" * 600
    done = ana.post(question, **form | {"answer": "x33"})
    assert "Corrigida" in done.text and form_in(done.text) == form | {"answer": "x33", "wrong": "certa33\r\ny33"}
    old = ana.post(question, **form | {"explanation": "<b>Porque sim"})
    assert old.status_code == 400 and "&lt;b&gt;Porque sim" in old.text and form_in(old.text) == form_in(done.text)
    assert ana.post(f"{question}/apagar").status_code == 400
    gone = ana.post(f"{listed(ana, deck, busca='33')[0]}/apagar")
    assert "44 perguntas" in ana.get(gone.headers["location"]).text and "foi apagada" in ana.get(question).text


def test_a_form_sent_back_as_it_came_changes_nothing(site):
    ana = site.phone()
    deck = new_deck(ana, 'Pergunta;Resposta;Assunto\n"Que é 🏆?\nDiga <já> & ""bem""";Taça ❓;História'.encode())
    [question] = listed(ana, deck)
    form = form_in(ana.get(question).text)
    assert (form["question"], form["subject"]) == ('Que é 🏆?\r\nDiga <já> & "bem"', "História")
    assert "Já estava assim" in ana.post(question, **form).text
    assert "única pergunta" in ana.post(f"{question}/apagar").text


def test_only_its_owner_sees_or_changes_a_deck_and_a_link_gives_a_copy(site):
    ana, bia, caio = site.phone(), site.phone(), site.phone()
    deck, _ = new_deck(ana, csv()), new_deck(bia, csv(2))
    question = listed(ana, deck)[0]
    for other in (bia, caio):
        pages = [other.get(path) for path in (deck, f"{deck}?busca=cor", question)]
        pages += [
            other.post(p, answer="x") for p in (question, f"{question}/apagar", f"{deck}/link", f"{deck}/link/apagar")
        ]
        assert all(page.status_code == 400 and "não é seu" in page.text for page in pages)
    ana.post(f"{deck}/link")
    link = re.search(r"/m/COPIA\w+", ana.get(deck).text)[0]
    assert "Cores (6 perguntas)" in caio.get(link).text and "/planilha" not in caio.get("/baralhos").text
    copies = [each.get(each.post(link).headers["location"]).text for each in (bia, caio, caio)]
    assert "Cores 2" in copies[0] and "certa6" in copies[1] and copies[1] == copies[2]
    ana.post(f"{deck}/link/apagar")
    assert "foi desativado" in caio.get(link).text and site.phone().post(link).status_code == 400


def test_a_stranger_gets_no_copy_from_a_bot_that_is_not_for_everyone(new_site):
    with new_site() as site:
        ana = site.phone()
        ana.post(f"{(deck := new_deck(ana, csv()))}/link")
        link = re.search(r"/m/COPIA\w+", ana.get(deck).text)[0]
        site.kill()
        site.start(ALLOWED="telegram:1")
        assert site.phone().post(link).status_code == 403 and len(site.rows("SELECT * FROM own_deck")) == 1


def test_a_questions_picture_is_its_owners_to_see(site):
    ana, bia = site.phone(), site.phone()
    question, _ = listed(ana, new_deck(ana, exam_with_pictures()))[2], new_deck(bia, csv())
    picture = re.search(r'<img src="(/baralhos[^"]+)', ana.post(question, question="E esta?").text)[1]
    assert colour_of(ana.get(picture).content) == "blue" and bia.get(picture).status_code == 400
