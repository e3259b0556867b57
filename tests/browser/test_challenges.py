"""The daily and homework on a phone. Each page on the way must fit, and axe must find nothing serious in it."""

import re

from playwright.sync_api import expect

from tests.browser.test_looks import AXE, SPILLS

DECK = "\n".join(
    [
        "Quem voou no 14-Bis? | Santos Dumont",
        "Qual é a capital do Pará? | Belém | Santarém | Marabá",
        "Qual é a capital do Acre? | Rio Branco",
    ]
)


def audit(player, text):
    __tracebackhide__ = True
    player.sees(text)
    page = player.page
    page.evaluate(AXE.axe_script)
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(run => run.violations)")
    serious = [(v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")]
    assert serious == [] and not page.evaluate(SPILLS)


def set_homework(owner, server, **chosen):
    owner.page.goto(f"{server.url}/baralhos")
    owner.page.locator("textarea").fill(DECK)
    owner.button("Guardar baralho").click()
    owner.page.get_by_role("link", name="Passar um desafio").click()
    audit(owner, "Tentativas")
    for name, value in ({"ordem": "arquivo"} | chosen).items():
        owner.page.locator(f"select[name={name}]").select_option(value)
    owner.button("Criar desafio").click()
    audit(owner, "Mensagem para a turma")
    return f"{server.url}/d/{owner.page.locator('.code').inner_text()}"


def begin(pupil, link):
    pupil.page.goto(link)
    audit(pupil, "Uma tentativa")
    pupil.box("Seu nome").fill(pupil.name)
    pupil.button("Começar").click()


def test_the_daily_survives_a_double_tap_and_the_back_button_and_its_grid_is_copied(server, person):
    ana = person("Ana", permissions=["clipboard-read", "clipboard-write"])
    ana.page.goto(f"{server.url}/diario")
    audit(ana, "Sete perguntas")
    ana.button("Começar").click()
    expect(ana.page.get_by_role("timer")).to_have_text(re.compile(r"\d+"))
    ana.button(re.compile(r"^A\)")).dblclick()
    ana.sees("PERGUNTA 2 DE 7")
    ana.page.go_back()
    audit(ana, "PERGUNTA 2 DE 7")
    for number in range(2, 8):
        ana.sees(f"PERGUNTA {number} DE 7")
        ana.button(re.compile(r"^B\)")).click()
    audit(ana, "1 dia de sequência")

    ana.button("Compartilhar").click()
    ana.sees("Copiado")
    copied = ana.page.evaluate("navigator.clipboard.readText()")
    assert re.search("^[🟩🟥]{7}$", copied, re.MULTILINE) and copied.endswith(f"{server.url}/diario")


def test_a_teacher_sets_homework_rules_on_a_doubt_and_downloads_the_grades(server, person):
    lia, bia = person("Lia"), person("Maria Aparecida de Albuquerque Cavalcanti", color_scheme="dark")
    begin(bia, set_homework(lia, server))
    audit(bia, "14-Bis")
    bia.box().fill("Santos Dumon Jr")
    bia.box().press("Enter")
    audit(bia, "capital do Pará")
    bia.button("Belém").click()
    bia.sees("capital do Acre")
    bia.answer("Xapuri")
    audit(bia, "1 de 3")

    lia.page.reload()
    audit(lia, "Esperando você")
    lia.button("Aceitar").click()
    lia.sees("2/3")
    lia.page.get_by_role("link", name="capital do Acre").click()
    audit(lia, "Xapuri")
    lia.page.goto(f"{server.url}/turma")
    audit(lia, "Minhas perguntas")
    with lia.page.expect_download() as download:
        lia.page.get_by_role("link", name="Notas da turma").click()
    assert download.value.suggested_filename == "notas.xlsx"


def test_when_time_is_up_what_was_typed_is_sent_and_nothing_else_is(server, person):
    bia = person("Bia")
    bia.page.clock.install()
    begin(bia, set_homework(person("Lia"), server, tempo="300"))
    bia.box().fill("Santos Dumont")
    bia.page.clock.fast_forward(301_000)
    bia.sees("acertou")

    with bia.page.expect_navigation():  # Only the phone's clock has run out, and the server's decides.
        bia.page.clock.fast_forward(301_000)
    bia.sees("PERGUNTA 2 DE 3")
    expect(bia.button("Belém")).to_be_visible()
