"""What people see: HTML from a view and its context. Nothing here reads a clock or the database."""

from markupsafe import Markup

from sabichao_adapters.chat.catalogue import languages, words
from sabichao_adapters.chat.markup import plain
from sabichao_adapters.platforms.browser.model import Decks, Home, Message, Progress, Table, TablePage, Viewer
from sabichao_adapters.platforms.browser.pages import opening
from sabichao_adapters.platforms.browser.pages.rendering import macros, render
from sabichao_adapters.platforms.browser.pages.scene import Me, Scene

_PROGRESS = '<div id="progress" data-keep>{}</div>'


def home(page: Home) -> str:
    named = [(language, words(language).plain("language")) for language in languages()]
    return render(
        "home.html",
        page.site,
        page.language,
        page=page,
        games=opening.games(page),
        menu=opening.choices(page),
        languages=named,
    )


def decks(page: Decks) -> str:
    return render("decks.html", page.site, page.language, page=page)


def message(page: Message) -> str:
    return render("message.html", page.site, page.language, page=page)


def remark(language: str, key: str, facts: dict[str, str | int]) -> str:
    """What the rules said back, as plain text. A page has its own words where a chat's name a command."""
    say = words(language)
    return say.plain(f"web-say-{key}", **facts) if say.has(f"web-say-{key}") else plain(say.remark(key, facts))


def table(page: TablePage) -> str:
    shown, viewer = page.table, page.viewer
    filled = _PROGRESS.format(progress(shown, page.progress, viewer.screen))
    inner = Markup(main(shown, viewer).replace(_PROGRESS.format(""), filled))
    return render("table.html", shown.site, shown.language, page=page, s=Scene.of(shown), main=inner)


def main(table: Table, viewer: Viewer) -> str:
    scene = Scene.of(table)
    if viewer.screen:
        return str(macros("tv.html").main(scene, scene.say))
    return str(macros("phone.html").main(scene, scene.say, Me(viewer)))


def progress(table: Table, progress: Progress, screen: bool) -> str:
    scene = Scene.of(table)
    if table.view["stage"] != "playing" or table.view["pause"]:
        return ""
    macro = macros("tv.html" if screen else "phone.html").progress
    return str(macro(scene, scene.say, progress)).strip()
