"""Homework in a browser, for its pupils and its owner, on a fake clock."""

import re
import time
from types import SimpleNamespace

import pytest

from sabichao_adapters.platforms.browser import limits
from sabichao_adapters.platforms.browser.routes import decks
from tests.adapters.platforms.browser.test_running import launch_data
from tests.fakes import pupils, teacher
from tests.fakes.harness import AppHarness
from tests.fakes.pictures import colour_of, flat
from tests.fakes.teacher import csv, sheets
from tests.fakes.visitor import Pages

pytestmark = pytest.mark.slow
DAY = 86_400
PEOPLE = b"Pergunta;Resposta\nQuem voou no 14-Bis?;Santos Dumont\nCapital do Acre?;Rio Branco"
TOKEN = "123456:" + "t" * 35
DOUBTFUL = "Santos Dumon Jr"


@pytest.fixture
def harness():
    harness = AppHarness(names=["telegram"])  # Whose accounts the Mini App has.
    yield harness
    harness.close()


@pytest.fixture
def pages(harness, monkeypatch):
    async def here(function, *arguments):
        return function(*arguments)

    teacher.without_processes(monkeypatch)
    monkeypatch.setattr(decks, "run_in_subprocess", here)
    return Pages(harness, telegram_token=TOKEN)


def launch(pages, harness, person, payload=""):
    """The Mini App, as that person of the chats."""
    account = SimpleNamespace(id=int(person.address.partition(":")[2]), name=person.name)
    signed, visitor = launch_data(TOKEN, account, payload, age=time.time() - harness.now), pages.visitor()
    visitor.go("/app")
    visitor.press("Abrir", launch=signed)
    return visitor


class Homework:
    def __init__(self, pages, content=None, **options):
        self.pages, self.owner = pages, pages.visitor()
        self.owner.upload("Cores.csv", content or csv(3))
        self.form = self.owner.follow("Passar um desafio")
        self.panel = self.owner.press("Criar desafio", **{"ordem": "arquivo"} | options)
        self.path = next((address for address, _ in self.panel.links if address.startswith("/d/")), "")

    def pupil(self, name, *answers):
        pupil = self.pages.visitor()
        pupil.go(self.path)
        pupil.press("Começar", name=name)
        for answer in answers:
            pupil.choose(answer) if pupil.page.options else pupil.press("Enviar", value=answer)
        return pupil

    def look(self):
        return self.owner.go(self.panel.url)

    def grades(self):
        return {row[0]: row[4] for row in sheets(self.owner.http.get("/turma/notas").content)["Notas"][1:]}


def test_the_owner_gets_a_link_a_code_and_a_qr_and_sees_who_played(pages):
    homework = Homework(pages, titulo="Lição <1>")
    assert f"http://pages.test{homework.path}" in homework.panel and "data:image/png" in homework.panel.html
    ana = pages.visitor()
    ana.go("/")
    assert "Lição <1>" in ana.press("Entrar", codigo=homework.path[3:].lower())
    homework.pupil("<b>Bia</b> Souza", "certa1", "x2", "certa3")
    homework.pupil("Caio", "certa1")

    assert "<b>Bia</b> Souza Navegador 2/3 Caio Navegador · não terminou 1/3" in homework.look()
    assert homework.grades() == {"<b>Bia</b> Souza": 66.7, "Caio": 33.3}


def test_a_form_sent_twice_sets_one_challenge(harness, pages):
    homework = Homework(pages)
    assert homework.owner.press("Criar desafio", on=homework.form, ordem="arquivo").url == homework.panel.url
    assert len(harness.rows("SELECT id FROM challenge")) == 1


@pytest.mark.parametrize(
    ("option", "value"), [("prazo", "2020-01-01T10:00"), ("prazo", "2099-01-01T10:00"), ("tentativas", "0")]
)
def test_a_bad_option_is_explained_and_the_form_keeps_the_rest(pages, option, value):
    page = Homework(pages, titulo="Lição", **{option: value}).panel
    assert page.status == 400 and 'role="alert"' in page.html
    assert page.button("Criar desafio").form["fields"]["titulo"] == "Lição"


def test_a_pupil_needs_a_name_and_can_go_on_days_later(harness, pages):
    homework = Homework(pages)
    nameless = homework.pupil("  ")
    assert nameless.page.status == 400 and "ano letivo" in nameless.page
    ana = homework.pupil("Ana", "certa1")
    harness.wait(3 * DAY)
    assert "Pergunta 2 de 3" in ana.reload()


def test_a_timed_pupil_stops_between_questions_without_seeing_the_next(harness, pages):
    ana = Homework(pages, tempo="15").pupil("Ana")
    assert "Combinado" in ana.press("Parar depois desta")
    assert "número 2" not in ana.choose("certa1").html
    harness.wait(DAY)
    assert 'data-left="15' in ana.press("Continuar").html


@pytest.mark.parametrize(("reveal", "at_the_close"), [("fim", True), ("nunca", False)])
def test_hidden_answers_are_in_no_page(harness, pages, reveal, at_the_close):
    ana = Homework(pages, PEOPLE, gabarito=reveal).pupil("Ana")
    seen = [ana.page, ana.press("Enviar", value="Cabral"), ana.press("Enviar", value="Natal")]
    assert not any(sign in page.html for page in seen for sign in ("Dumont", "Rio Branco", "🟥", "❌", "card bad"))
    harness.wait(9 * DAY)
    assert ("Santos Dumont" in ana.reload()) == at_the_close


def test_another_try_is_taken_only_by_asking_and_the_best_counts(pages):
    homework = Homework(pages, tentativas="2")
    ana = homework.pupil("Ana", "certa1", "certa2", "x3")
    first_end = ana.page
    for _ in range(2):
        assert "Pergunta 1 de 3" in ana.press("Tentar de novo", on=first_end)
    for _ in range(3):
        ana.press("Passo")
    assert "Fica valendo a melhor" in ana.press("Tentar de novo", on=first_end)
    assert homework.grades() == {"Ana": 66.7}


def test_the_owner_rules_on_equal_doubts_together_then_accepts_and_voids(pages):
    homework = Homework(pages, PEOPLE)
    ana, _ = homework.pupil("Ana", DOUBTFUL, "Xapuri"), homework.pupil("Bia", DOUBTFUL.lower(), "Rio Branco")
    assert "espera a correção" in ana.page and "Esperando você" in homework.look()

    assert "Refiz a nota de 2 pessoas" in (page := homework.owner.press("Aceitar")) and "Esperando" not in page
    assert homework.grades() == {"Ana": 50, "Bia": 100} and "1 de 2" in ana.reload()
    homework.owner.follow("Capital do Acre")
    homework.owner.press("Aceitar “Xapuri”")
    assert homework.grades() == {"Ana": 100, "Bia": 100}
    homework.owner.press("Recusar “Xapuri”")
    assert not any("Rio Branco" in button.label for button in homework.owner.page.buttons)
    assert homework.grades() == {"Ana": 50, "Bia": 100}
    homework.owner.press("Anular")
    assert homework.grades() == {"Ana": 100, "Bia": 100} and "1 de 1" in ana.reload()


def test_options_that_differ_in_an_accent_are_ruled_on_apart(pages):
    homework = Homework(pages, "Pergunta;Resposta;Errada 1;Errada 2\nMãe da mãe?;vovó;bisavó;bisavô".encode())
    homework.pupil("Ana", "bisavó"), homework.pupil("Bia", "bisavô")
    homework.owner.follow("Mãe da mãe")
    homework.owner.press("Aceitar “bisavó”")
    assert homework.grades() == {"Ana": 100, "Bia": 0}


def test_closing_says_when_and_takes_no_more_answers_until_it_is_reopened(pages):
    homework = Homework(pages)
    ana = homework.pupil("Ana", "certa1")
    asked = ana.page
    homework.owner.press("Sim, encerrar")
    for page in (pages.visitor().go(homework.path), ana.press("certa2", on=asked)):
        assert "fechou em 15/01, às 05h00" in page and "Começar" not in page
    assert homework.grades() == {"Ana": 33.3}

    assert "Vale até 22/01, às 23h59" in homework.owner.press("Reabrir")
    assert "Pergunta 2 de 3" in ana.reload()
    homework.owner.press("Sim, apagar")
    assert ana.reload().status == 404 and "Cadê o desafio" in ana.page


def test_the_owners_own_try_is_in_no_gradebook(pages):
    homework = Homework(pages)
    homework.owner.go(homework.path)
    homework.owner.press("Começar", name="Lia")
    homework.pupil("Ana", "certa1")
    assert list(homework.grades()) == ["Ana"]


def test_nobody_else_sees_or_changes_the_owners_pages(pages):
    homework = Homework(pages)
    pupil, panel = homework.pupil("Ana", "x1"), homework.look()
    question = homework.owner.follow("número 1")
    for other in (pupil, pages.visitor()):
        seen = [other.go(address) for address in (homework.form.url, panel.url, question.url, "/turma/notas")]
        seen += [other.press(name, on=panel) for name in ("Sim, encerrar", "Sim, apagar", "Mudar o prazo")]
        seen += [other.press(name, on=question) for name in ("Aceitar", "Anular")]
        seen.append(other.press("Criar desafio", on=homework.form))
        assert {page.status for page in seen} == {400} and not any("certa" in page for page in seen)
        assert "Cores" not in other.go("/turma")
    assert homework.look().text == panel.text


def test_only_those_on_the_operators_list_set_homework_and_anyone_plays(harness, pages):
    homework, strict = Homework(pages), Pages(harness, allowed="telegram:1")
    (owner := strict.visitor()).http.cookies = homework.owner.http.cookies
    owner.go(homework.form.url)
    assert owner.press("Criar desafio").status == 403
    homework.pages = strict
    assert "Pergunta 2 de 3" in homework.pupil("Ana", "certa1").page


def test_after_too_many_wrong_codes_only_those_who_have_begun_get_in(harness, pages, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES_AN_HOUR", 3)
    homework = Homework(Pages(harness))
    ana, stranger = homework.pupil("Ana"), homework.pages.visitor()
    assert [stranger.go(f"/d/AAAAAAA{n}").status for n in range(2, 7)] == [404] * 4 + [429]
    assert stranger.go(homework.path).status == 429 and ana.reload().status == 200


def test_a_live_class_is_regraded_on_the_page_of_the_same_person(harness, pages):
    lia, bia = harness.person("Lia"), harness.person("Bia")
    group = harness.group()
    teacher.upload(lia, content=csv(2))
    lia.say(group, "/novo relampago apresentador=sim ordem=arquivo baralho=Cores")
    bia.say(group, "/entrar")
    lia.say(group, "/comecar")
    bia.tap(group.find("❓"), "x1")
    harness.wait(600)

    (owner := launch(pages, harness, lia)).go("/turma")
    assert re.search(r"Bia \S+ 0/2", owner.follow("Cores").text)
    owner.follow("número 1")
    owner.press("Aceitar “x1”")
    assert re.search(r"Bia \S+ 1/2", owner.follow("Voltar").text)


def test_a_telegram_account_is_one_pupil_with_one_try_in_its_chat_and_in_the_mini_app(harness, pages):
    homework, bia = Homework(pages), harness.person("Bi")
    code = homework.path.removeprefix("/d/")
    bia.whisper(f"/desafio {code}")
    bia.whisper("Beatriz Lima")
    bia.tap(bia.chat.last, "certa1")
    in_chat, app = bia.chat.last, launch(pages, harness, bia, code)

    assert "Pergunta 3 de 3" in app.choose("x2")
    bia.tap(in_chat, "certa2")
    app.choose("certa3")
    assert homework.grades() == {"Beatriz Lima": 66.7}
    assert "Sete perguntas" in launch(pages, harness, bia, "diario-pt").page


def test_a_pupil_corrects_their_name_until_the_close(pages):
    homework = Homework(pages)
    ana = homework.pupil("aninha", "certa1", "certa2", "certa3")
    end = ana.press("Trocar o nome", name="Ana Souza")
    homework.owner.press("Sim, encerrar")
    ana.press("Trocar o nome", on=end, name="Outra")
    assert homework.grades() == {"Ana Souza": 100}


def test_a_picture_is_for_the_owner_and_for_a_pupil_who_is_at_its_question(harness, pages):
    lia = harness.person("Lia")
    for colour, caption in (("red", "Cores\nQue cor é esta? | Vermelho"), ("blue", "E esta? | Azul")):
        lia.photo(flat(colour), caption)
    harness.now += 4
    teacher.read_uploads(harness)
    lia.whisper("/desafio baralho=Cores ordem=arquivo")
    path, owner = "/d/" + re.search(r"/desafio (\w{8})", lia.chat.last.text)[1], launch(pages, harness, lia)

    def picture_in(page):
        return re.search(r'<img src="(/d/[^"]*)"', page.html)[1]

    owner.go("/turma")
    owner.follow("Cores")
    second = picture_in(owner.follow("E esta?"))
    (ana := pages.visitor()).go(path)
    first = picture_in(ana.press("Começar", name="Ana"))
    assert [colour_of(who.http.get(url).content) for who, url in ((ana, first), (owner, second))] == ["red", "blue"]
    assert ana.http.get(second).status_code == pages.visitor().http.get(first).status_code == 404
    assert picture_in(ana.press("Passo")) == second and ana.http.get(second).status_code == 200


def test_the_mini_app_opens_the_class_of_whoever_launched_it(pages, harness):
    lia, ana = harness.person("Lia"), harness.person("Ana")
    pupils.give_deck(harness, lia)
    pupils.set_homework(lia, "titulo=Prova")
    own, others = (launch(pages, harness, person, "turma").page for person in (lia, ana))
    assert own.url.endswith("/turma") and "Prova" in own and "Prova" not in others


def test_only_a_finished_try_shows_the_trophy(pages, harness):
    homework = Homework(pages, PEOPLE, gabarito="nunca")
    ana, bia = homework.pupil("Ana", "Cabral", "Xapuri"), homework.pupil("Bia", "Cabral")
    harness.wait(10 * DAY)
    assert "🏆" in ana.reload() and "🏆" not in bia.reload()


def test_an_id_too_big_for_the_database_is_nobodys(pages):
    owner, too_big = Homework(pages).owner, str(2**63)
    shown = [owner.http.get(path) for path in (f"/turma/{too_big}", f"/baralhos/{too_big}/desafio")]
    shown.append(owner.http.post("/baralhos", data={"replace": too_big}, files={"file": ("Cores.csv", csv(2))}))
    assert [page.status_code for page in shown] == [400] * 3 and "não é seu" in shown[-1].text
