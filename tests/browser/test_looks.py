"""Every kind of page, with no server: axe finds nothing serious, and nothing spills over."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, TV
from tests.browser.players import MOVES
from tests.browser.screenshots import Viewer
from tests.fakes.scenes import SETUPS, Setup, exam_pages, exam_table, other_pages, scenes

SPILLS = """() => document.documentElement.scrollWidth > innerWidth
    || [...document.querySelectorAll("[data-fit]")].some(panel => panel.scrollHeight > panel.clientHeight + 2)"""
BROKEN_WORDS = r"""() => [...document.querySelectorAll("button, .button")].flatMap(button => {
    const texts = document.createTreeWalker(button, NodeFilter.SHOW_TEXT), broken = [], range = new Range();
    while (texts.nextNode()) {
        for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            // A player's made-up word may be wider than any button.
            if (word[0].length <= 20 && range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken;
})"""
# Between them they have every phase and every board.
AUDITED = ("enciclopedia-2", "enciclopedia-30", "master1-2", "master3-2", "relampago-2")
AXE = Axe()


@pytest.fixture(scope="module")
def viewers(browser):
    made = {
        "tv": Viewer(browser, TV),
        "light": Viewer(browser, PHONE),
        "dark": Viewer(browser, PHONE, color_scheme="dark"),
    }
    for viewer in made.values():
        viewer.page.add_init_script(AXE.axe_script)
    yield made
    for viewer in made.values():
        viewer.page.close()


def faults(viewer, page, audit):
    viewer.show(page)
    found = ["spills over"] if viewer.page.evaluate(SPILLS) else []
    if audit:
        violations = viewer.unfold().page.evaluate("axe.run({resultTypes: ['violations']}).then(run => run.violations)")
        serious = (each for each in violations if each["impact"] in ("serious", "critical"))
        found += [f"{each['id']}: {each['nodes'][0]['html']} {each['nodes'][0]['failureSummary']}" for each in serious]
    return found


@pytest.mark.parametrize("setup", [setup for setup in SETUPS if setup.wordy or str(setup) in AUDITED], ids=str)
def test_each_phase_fits_and_is_accessible(viewers, setup):
    found = {}
    for at, (phase, pages) in enumerate(scenes(setup).items()):
        for who, page in pages.items():
            if who != "other":
                viewer = viewers["tv" if who == "tv" else "dark" if at % 2 else "light"]
                found[phase, who] = faults(viewer, page, audit=str(setup) in AUDITED and phase != "paused")
    assert {where: each for where, each in found.items() if each} == {}


@pytest.mark.parametrize("game", ["relampago", "master4"])
def test_the_longest_question_keeps_its_lines_and_can_be_read_beside_the_last_ones_explanation(viewers, game):
    table = exam_table(game)
    while not table.view()["reveal"] or table.phase != "ask":
        if not table.awaited:
            table.time_out()
            continue
        move = table.view(name := table.awaited[0])["moves"][0]
        table.act(name, move["verb"], move["value"])
    pages = exam_pages(table)
    for viewer, who, least in (("tv", "tv", TV["viewport"]["height"] / 54), ("light", table.awaited[0], 16)):
        assert faults(viewers[viewer], pages[who], audit=True) == []
        heading = viewers[viewer].page.locator("h1")
        assert heading.inner_text().count("\n") == table.view()["facts"]["question"].count("\n") > 4
        assert least <= heading.evaluate("h1 => parseFloat(getComputedStyle(h1).fontSize)") < 2 * least


@pytest.mark.parametrize("setup", [setup for setup in SETUPS if setup.only and "unmask" not in setup.only], ids=str)
def test_the_last_button_of_a_short_phase_is_in_sight_after_the_longest_texts(viewers, setup):
    for pages in scenes(setup).values():
        page = viewers["light"].show(pages["mover"]).page
        expect(page.locator(MOVES).last).to_be_in_viewport(ratio=1)


def test_an_ending_with_two_long_quotes_and_five_titles_fits_the_tv(viewers):
    page = scenes(Setup("enciclopedia", 10, "casas=5", wordy=True))["over"]["tv"]
    ending = page.table.view["ending"]
    seat = ending["winners"][0]
    for name, word in (("best_bluff", "muito "), ("funniest", "pouco ")):
        ending[name] = {"seat": seat, "text": word * 23, "votes": 3}
    names = ("liar", "funniest", "gullible", "nemesis", "detective")
    ending["titles"] = [
        {"name": n, "seats": [seat], "count": 3, "rival": seat, "subject": "", "out_of": 0} for n in names
    ]
    assert faults(viewers["tv"], page, audit=False) == []
    expect(viewers["tv"].page.get_by_text("pouco pouco")).to_be_in_viewport(ratio=1)


def test_the_other_pages_fit_and_are_accessible(viewers):
    pages = enumerate(other_pages().items())
    found = {name: faults(viewers["dark" if at % 2 else "light"], page, audit=True) for at, (name, page) in pages}
    assert {name: each for name, each in found.items() if each} == {}


def test_no_button_of_the_other_pages_breaks_a_word(viewers):
    found = {name: viewers["light"].show(page).page.evaluate(BROKEN_WORDS) for name, page in other_pages().items()}
    assert {name: each for name, each in found.items() if each} == {}


def test_these_checks_see_a_fault(viewers):
    page = '<html lang="pt"><title>x</title><button></button><pre>' + "x" * 200
    assert [fault.partition(":")[0] for fault in faults(viewers["light"], page, audit=True)] == [
        "spills over",
        "button-name",
    ]
