"""Photographs every phase of every game, on a phone and on the TV, as one contact sheet for each setup.

python -m tests.browser.screenshots FOLDER [SETUP…]    # Such as master1-9. With none, all of them.
python -m tests.browser.screenshots --pictures         # Redraws the README's picture and the link's preview.
"""

import io
import sys
from pathlib import Path

from PIL import Image, ImageDraw

from sabichao_adapters.platforms.browser import model, pages
from sabichao_adapters.platforms.browser.assets import FOLDER as STATIC
from sabichao_adapters.platforms.browser.pages import questions
from tests.browser.chromium import PHONE, TV, chromium
from tests.fakes.scenes import SETUPS, SITE, other_pages, scenes

RENDERERS = {
    model.TablePage: pages.table,
    model.Home: pages.home,
    model.Decks: pages.decks,
    model.Message: pages.message,
    questions.DeckPage: questions.deck,
    questions.QuestionPage: questions.question,
}
REVEAL_ANEW = """async () => {
    document.querySelector(".show").id = "anew";
    (await import("/static/stage.js")).stage(false);
}"""
PREVIEW = """<link rel="stylesheet" href="/static/base.css">
<body class="hero stack centred" style="height:100vh;justify-content:center;font-size:44px">
<img class="owl" style="width:7em;height:7em" src="/static/owl.svg"><h1>Sabichão</h1>"""
WIDTH, GAP, LABEL = 2000, 14, 18


class Viewer:
    """A browser that is shown pages with no server: Playwright answers all that it asks."""

    def __init__(self, browser, device, **more):
        self.page, self._html = browser.new_page(**device, reduced_motion="reduce", **more), ""
        self.page.route("**/*", self._answer)
        self.page.route_web_socket("**/*", lambda socket: socket.send("{}"))

    def _answer(self, route):
        path = route.request.url.removeprefix(SITE.url).partition("?")[0]
        if path.startswith("/static/"):
            route.fulfill(path=STATIC / path.removeprefix("/static/"))
        elif path.endswith("/estado"):
            route.fulfill(json={})
        else:
            route.fulfill(body=self._html, content_type="text/html; charset=utf-8")

    def show(self, shown):
        self._html = shown if isinstance(shown, str) else RENDERERS[type(shown)](shown)
        self.page.goto(SITE.url)
        return self

    def unfold(self, which="details"):
        self.page.evaluate("which => document.querySelectorAll(which).forEach(fold => fold.open = true)", which)
        return self

    def photograph(self, whole=True):
        return Image.open(io.BytesIO(self.page.screenshot(full_page=whole))).convert("RGB")


def sheet(pictures):
    x = y = tallest = 0
    places = []
    for picture in pictures.values():
        if x + picture.width > WIDTH:
            x, y, tallest = 0, y + tallest + LABEL + GAP, 0
        places.append((x, y))
        x, tallest = x + picture.width + GAP, max(tallest, picture.height)
    whole = Image.new("RGB", (WIDTH, y + tallest + LABEL), "#888")
    for (name, picture), (x, y) in zip(pictures.items(), places, strict=True):
        whole.paste(picture, (x, y + LABEL))
        ImageDraw.Draw(whole).text((x, y), name, font_size=14)
    return whole


def _small(picture, scale, most=1100):
    cut = picture.crop((0, 0, picture.width, min(picture.height, most)))
    return cut.resize((round(cut.width * scale), round(cut.height * scale)), Image.Resampling.LANCZOS)


def sheets(browser, folder, wanted):
    tv, light, dark = Viewer(browser, TV), Viewer(browser, PHONE), Viewer(browser, PHONE, color_scheme="dark")
    if not wanted or "other" in wanted:
        shots = {name: light.show(page).photograph() for name, page in other_pages().items()}
        shots["menu"] = light.show(scenes(SETUPS[1])["lobby"]["mover"]).unfold().photograph()
        sheet({name: _small(shot, 0.75, 2600) for name, shot in shots.items()}).save(folder / "other.png")
    for setup in (setup for setup in SETUPS if not wanted or str(setup) in wanted):
        screens, phones = {}, {}
        for phase, viewers in scenes(setup).items():
            screens[phase] = _small(tv.show(viewers.pop("tv")).photograph(whole=False), 0.51)
            if phase in ("pick", "read") and tv.page.locator(".show").count():
                tv.page.evaluate(REVEAL_ANEW)
                screens["reveal"] = _small(tv.photograph(whole=False), 0.51)
            for who, page in viewers.items():
                phone = dark.show(page).unfold("#board") if who == "other" else light.show(page)
                phones[f"{phase}: {who}"] = _small(phone.photograph(), 0.65)
        sheet(screens | phones).save(folder / f"{setup}.png")


def pictures(browser):
    preview = Viewer(browser, {"viewport": {"width": 1200, "height": 630}}).show(PREVIEW).photograph(whole=False)
    preview.quantize(64).save(STATIC / "preview.png", optimize=True)
    played, phone = scenes(SETUPS[1]), Viewer(browser, {"viewport": {"width": 360, "height": 720}})
    shots = [
        Viewer(browser, TV).show(played["pick"]["tv"]).photograph(whole=False),
        phone.show(played["vote"]["mover"]).photograph(whole=False),
    ]
    whole = Image.new("RGBA", (1280 + 30 + 360, 720))
    for shot, x in zip(shots, (0, 1310), strict=True):
        corners = Image.new("L", shot.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *shot.size), 22, fill=255)
        whole.paste(shot, (x, 0), corners)
    whole.save(Path(__file__).parents[2] / "docs/images/browser.png", optimize=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with chromium() as browser:
        if sys.argv[1] == "--pictures":
            pictures(browser)
        else:
            Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
            sheets(browser, Path(sys.argv[1]), sys.argv[2:])
