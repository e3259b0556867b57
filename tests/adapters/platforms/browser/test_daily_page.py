"""/diario, on a fake clock."""

import html
import re

import pytest

from sabichao_core.app import daily
from sabichao_core.app.service import App
from tests.fakes.visitor import Pages

DAY = 86_400


@pytest.fixture
def pages(harness):
    return Pages(harness)


def today(harness):
    return harness.run(lambda uow: daily.current(App(uow, harness.runtime.judge), "pt"))


def number(page):
    return int(re.search(r"Pergunta (\d) de 7", page.text)[1])


def seconds_left(page):
    return float(re.search(r'data-left="([\d.]+)"', page.html)[1])


def begin(visitor):
    visitor.go("/diario")
    visitor.press("Começar")
    return visitor


def answer(visitor, challenge, marks):
    for right in marks:
        question = challenge.questions[number(visitor.page) - 1]
        visitor.choose(next(each for each in visitor.page.options if (each == question.answer) == bool(right)))
    return visitor.page


def test_a_stranger_plays_from_the_home_page_and_gets_a_grid_that_spoils_nothing(harness, pages):
    ana = pages.visitor()
    ana.go("/")
    ana.follow("Diário")
    assert harness.rows("SELECT * FROM person") == []
    ana.press("Começar")
    end = answer(ana, challenge := today(harness), [1, 1, 0, 1, 0, 1, 1])

    shared = html.unescape(re.search(r'id="to-share"[^>]*>([^<]*)', end.html)[1])
    assert "🟩🟩🟥🟩🟥🟩🟩" in shared and shared.endswith("http://pages.test/diario")
    assert "5 de 7" in end and "1 dia de sequência" in end and "Você já jogou" in ana.reload()
    assert all(q.answer in end and q.text not in shared for q in challenge.questions)


def test_no_page_has_a_question_before_its_time_or_tells_its_right_option(harness, pages):
    ana, challenge = pages.visitor(), today(harness)
    seen = ana.go("/diario")
    for at in range(7):
        assert not any(question.text in seen for question in challenge.questions[at:])
        seen = ana.press("Começar" if at == 0 else "Passo")
        assert {tuple(b.sends.values()) for b in seen.buttons if b.text[1:3] == ") "} == {
            (f"tap:{n}",) for n in range(len(seen.options))
        }
        assert seen.text.rpartition(f"Pergunta {at + 1} de 7")[2].count("Resposta:") == 0


def test_reloading_another_tab_or_beginning_again_gives_no_more_time(harness, pages):
    ana = pages.visitor()
    cover = ana.go("/diario")
    whole = seconds_left(ana.press("Começar"))
    harness.wait(10)
    assert seconds_left(ana.reload()) == seconds_left(ana.press("Começar", on=cover)) == whole - 10

    asked = ana.page
    harness.wait(whole)
    assert "O tempo acabou" in ana.reload() and ana.page.options == []
    late = ana.press(today(harness).questions[0].answer, on=asked)
    assert number(late) == 2 and "O tempo acabou" in late and seconds_left(late) >= whole


def test_an_old_page_or_a_second_tap_answers_nothing(harness, pages):
    ana, challenge = begin(pages.visitor()), today(harness)
    first = ana.page
    answer(ana, challenge, [0])
    assert number(ana.press(challenge.questions[0].answer, on=first)) == 2
    answer(ana, challenge, [1] * 6)
    assert "6 de 7" in ana.press(challenge.questions[0].answer, on=first)
    ana.http.post("/diario", data={"move": "again"})
    assert "6 de 7" in ana.reload()


def test_someone_who_began_before_midnight_finishes_sees_their_result_and_then_todays(harness, pages):
    challenge = today(harness)
    harness.wait(challenge.closes_at - harness.now - 5)
    ana = begin(pages.visitor())
    answer(ana, challenge, [1] * 3)
    harness.wait(10)
    assert number(ana.reload()) == 4
    end = answer(ana, challenge, [1] * 4)
    assert "7 de 7" in end and "7 de 7" not in pages.visitor().go(end.url)

    ana.follow("jogar o de hoje")
    ana.press("Começar")
    assert "2 dias de sequência" in answer(ana, today(harness), [0] * 7)


def test_yesterdays_page_answers_none_of_todays_questions(harness, pages):
    ana = begin(pages.visitor())
    yesterdays = ana.page
    harness.wait(DAY)
    begin(ana).press("A) ", on=yesterdays)
    assert number(ana.page) == 1


def test_the_link_that_moves_a_seat_moves_the_streak_and_the_try(harness, pages):
    ana, laptop = begin(pages.visitor()), pages.visitor()
    answer(ana, today(harness), [1] * 7)
    link = next(address for address, _ in ana.press("outro aparelho").links if "/s/" in address)
    laptop.go(link)
    assert "7 de 7" in laptop.press("Continuar aqui")
    harness.wait(DAY)
    assert "2 dias de sequência" in answer(begin(laptop), today(harness), [1] * 7)

    ana.go("/apagar")
    ana.press("Sim")
    assert "sequência" not in laptop.go("/diario")


@pytest.mark.parametrize("page", ["//example.org", "https://example.org/diario", "/diario/../apagar"])
def test_that_link_leads_only_to_our_pages(pages, page):
    ana, laptop = begin(pages.visitor()), pages.visitor()
    link = re.search(r"/s/[\w-]{43}", ana.http.post("/levar", data={"para": page}).text)[0]
    assert laptop.http.post(link, params={"para": page}, follow_redirects=False).headers["location"] == "/"


@pytest.mark.parametrize("move", ["tap:9", "tap:x", "answer", "void", "", "tap:\x00"])
def test_a_move_that_no_button_makes_is_refused_and_costs_nothing(pages, move):
    ana = begin(pages.visitor())
    fields = ana.page.button("Passo").form["fields"]
    assert ana.http.post("/diario", data=fields | {"move": move}).status_code == 400
    assert number(ana.reload()) == 1


def test_another_site_cannot_begin_it(harness, pages):
    response = pages.visitor().http.post("/diario", data={"move": "begin"}, headers={"origin": "http://other.test"})
    assert response.status_code == 403 and harness.rows("SELECT * FROM challenge_player") == []


def test_it_is_played_in_english_too(pages):
    (ann := pages.visitor()).go("/?idioma=en")
    ann.follow("Daily")
    ann.press("Start")
    for _ in range(7):
        ann.press("A) ")
    assert "1-day streak" in ann.page and "/diario?idioma=en" in ann.page
