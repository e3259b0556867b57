"""From the home page to the rematch."""

import re
from urllib.parse import unquote

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.players import play_out

MOST_BYTES_TO_JOIN = 60_000


def test_the_host_picks_a_game_and_its_options_and_a_guest_joins_by_code(server, person, screen):
    ana, bia = person("Ana"), person("Bia")
    ana.page.goto(server.url)
    ana.box("Seu nome").fill("Ana")
    ana.page.get_by_text("Tem quatro jeitos").click()
    ana.page.get_by_role("radio", name="Especialista").check()
    ana.unfold("Opções")
    ana.page.get_by_role("spinbutton", name="Meta").fill("4")
    ana.button("Criar mesa").click()
    ana.button("Começar").click()
    ana.sees("precisa de 2 na mesa")
    link = ana.page.url
    assert unquote(ana.page.get_by_role("link", name="Chamar pelo WhatsApp").get_attribute("href")).endswith(link)

    bia.page.goto(server.url)
    bia.box("Tem um código?").fill(link.rpartition("/")[2].lower())
    bia.button("Entrar").click()
    bia.box("Seu nome").fill("<b>Bia</b>")
    ana.unfold("Opções")
    expect(ana.page.get_by_label("Meta")).to_have_value("meta=4")
    ana.page.get_by_label("Robôs").select_option("1")
    bia.sees("Parafuso")
    bia.button("Entrar").click()
    screen(link).sees("<b>Bia</b>")
    ana.sees("Na mesa: 3")


def test_joining_takes_little_and_nothing_from_another_host(table, person):
    (ana,) = table("enciclopedia", "Ana", start=False)
    bia, requests = person("Bia"), []
    bia.page.on("requestfinished", lambda request: requests.append(request))
    bia.join(ana.page.url).sees("Seu lugar está garantido")
    assert {request.url.partition("/m/")[0].partition("/static/")[0] for request in requests} == {
        ana.page.url.partition("/m/")[0]
    }
    sent = bia.page.evaluate("performance.getEntries().reduce((sum, each) => sum + (each.encodedBodySize ?? 0), 0)")
    assert 5000 < sent < MOST_BYTES_TO_JOIN / 2  # The page is loaded twice, before and after the name.
    picture = bia.page.locator("meta[property='og:image']").get_attribute("content")
    assert bia.context.request.get(picture).headers["content-type"] == "image/png"


def test_the_host_removes_a_player_and_locks_the_table(table, person):
    ana, bia = table("enciclopedia", start=False)
    ana.unfold("Mesa", "Tirar alguém")
    ana.button("Tirar Bia").click()
    bia.sees("Tiraram você")
    ana.button("Trancar a mesa").click()
    ana.sees("ninguém mais entra")
    caio = person("Caio")
    caio.page.goto(ana.page.url)
    caio.sees("está trancada")
    ana.button("Destrancar").click()
    expect(caio.button("Entrar")).to_be_visible()


def test_a_match_is_voided_ended_and_played_again_and_a_player_is_erased(table):
    ana, bia = table("relampago")
    question = bia.page.locator("h1").inner_text()
    ana.unfold("Mesa")
    ana.button("Anular pergunta").click()
    expect(bia.page.locator("h1")).not_to_have_text(question)
    ana.unfold("Encerrar")
    ana.button("Sim, encerrar").click()
    bia.sees("Partida encerrada")
    ana.button("Revanche").click()
    bia.button("Entrar").click()
    ana.sees("Na mesa: 2")
    bia.unfold("Mesa")
    bia.page.get_by_role("link", name="Apagar meus dados").click()
    bia.button("Sim, apagar").click()
    bia.sees("apaguei tudo")
    ana.sees("Na mesa: 1")


def test_a_teacher_uploads_a_deck_presents_it_and_fetches_the_results(server, person):
    eva = person("Eva")
    eva.page.goto(f"{server.url}/baralhos")
    sheet = {
        "name": "Capitais.csv",
        "mimeType": "text/csv",
        "buffer": "pergunta,resposta\nQual é a capital do Acre?,Rio Branco".encode(),
    }
    eva.page.get_by_label("Arquivo").set_input_files(sheet)
    eva.button("Guardar baralho").click()
    eva.page.get_by_role("link", name="Aula").click()
    eva.box("Seu nome").fill("Eva")
    eva.button("Criar mesa").click()
    eva.sees("Quem apresenta: Eva")
    bia = person("Bia").join(eva.page.url)
    eva.button("Começar").click()
    bia.answer("rio branco")
    eva.sees("Bia venceu")
    eva.page.get_by_role("link", name="Meus baralhos").click()
    with eva.page.expect_download() as download:
        eva.page.get_by_role("link", name="Resultados").click()
    with download.value.path().open("rb") as file:
        assert "Bia" in [cell for page in load_workbook(file) for row in page.values for cell in row]


def test_a_team_talks_and_its_captain_chooses(table, person):
    (ana,) = table("enciclopedia", "Ana", start=False, equipes="sim", lider="bot")
    link = ana.page.url
    players = [ana, *(person(name).sit_down(link) for name in ("Bia", "Caio", "Davi", "Eva", "Fabi", "Gil"))]
    ana.button("Começar").click()
    ana.reaches("write")
    html = {player: player.context.request.get(link).text() for player in players}
    teams = {player: re.search(r"👥 (Time \w+)", html[player])[1] for player in players}
    captain = next(player for player in players if "quem escolhe é você" in html[player])
    mate = next(player for player in players if player is not captain and teams[player] == teams[captain])
    rival = next(player for player in players if teams[player] != teams[captain])
    captain.page.goto(link), mate.page.goto(link)
    mate.box("Recado para o time").fill("bora de pirata")
    mate.button("Mandar recado").click()
    mate.answer("zubim traflo")
    captain.sees("bora de pirata")
    captain.button("zubim traflo").click()
    mate.sees("Anotado: “zubim traflo”")
    assert not re.search("pirata|zubim", rival.context.request.get(link).text())


def test_a_table_in_english(server, person):
    ann = person("Ann")
    ann.page.goto(f"{server.url}/?jogo=relampago&rodadas=1&idioma=en")
    ann.box("Your name").fill("Ann")
    ann.button("Create table").click()
    ann.button("Start").click()
    expect(ann.page.locator("html")).to_have_attribute("lang", "en")
    play_out([ann], "relampago")
    ann.sees("Rematch")


def test_a_wrong_code_gets_a_page_that_says_so(server, person):
    ana = person("Ana")
    assert ana.page.goto(f"{server.url}/m/ZZZZZZ").status == 404
    ana.sees("Não achei mesa com esse código")


def test_a_match_is_played_by_keyboard_and_its_phases_are_announced(server, person):
    ana = person("Ana")
    keys, announced = ana.page.keyboard, ana.page.locator("#announce[role=status]")

    def reach(control):
        control.wait_for()
        for _ in range(25):
            if control.evaluate("control => control === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reached {control}")

    def press(control):
        reach(control)
        keys.press("Enter")

    ana.page.goto(f"{server.url}/?jogo=enciclopedia&casas=5&robos=2&ritmo=lento")
    reach(ana.box("Seu nome"))
    keys.type("Ana\n")
    press(ana.button("Começar"))
    while (seen := ana.look())["phase"] != "over":
        if seen["phase"] == "write":
            expect(announced).to_contain_text(re.compile("Verdade ou blefe", re.IGNORECASE))
            expect(ana.page.locator("h1")).to_be_focused()
            keys.press("Tab")
            keys.type("zubim traflo\n")
        elif seen["phase"] == "vote":
            expect(announced).to_contain_text(re.compile("Qual é a verdadeira", re.IGNORECASE))
            press(ana.button(re.compile(r"^B\)")))
        elif seen["phase"] == "read":
            expect(announced).to_contain_text("Hora da verdade")
            press(ana.button("Próxima"))
        expect(ana.page.locator(f"[id='{seen['id']}']")).to_have_count(0)
    expect(announced).to_contain_text("🏆")


def test_a_double_tap_on_seguir_closes_one_phase(table):
    ana, bia = table("relampago", intervalo="manual")
    ana.unfold("Mesa")
    ana.button("Seguir").click()
    bia.sees("Ana solta a próxima")
    ana.button("Seguir").click(trial=True)  # Waits until it takes taps.
    ana.page.locator("[data-phase] .move-on").dblclick(delay=80)
    bia.reaches("ask")
    bia.page.locator("button.choice").first.click()
    expect(ana.page.locator("#progress")).to_contain_text("Esperando: Ana")
    assert ana.look()["phase"] == "ask" and not bia.button("Seguir").count()
