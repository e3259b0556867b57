"""The pages of one deck, for its owner."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sabichao_adapters.platforms.browser.model import Site
from sabichao_adapters.platforms.browser.pages.rendering import render
from sabichao_core.app.mending import FIELDS, LISTS, MOST_FOUND, Found, Numbered, Page
from sabichao_core.ports.decks import OwnDeck

PAGE = 20


@dataclass(frozen=True)
class DeckPage:
    site: Site
    language: str
    listed: Page
    found: Found | None = None
    links: Sequence[tuple[str, str]] = ()  # To a copy: each platform's name and address.
    notice: str = ""


@dataclass(frozen=True)
class QuestionPage:
    site: Site
    language: str
    deck: OwnDeck
    shown: Numbered
    values: Mapping[str, str]  # By field: what the form holds.
    notice: str = ""
    error: str = ""
    notes: Sequence[str] = ()
    unsaved: Mapping[str, str] = field(default_factory=dict)  # What was typed over a question that has changed since.


def deck(page: DeckPage) -> str:
    return render("deck.html", page.site, page.language, page=page, MOST_FOUND=MOST_FOUND)


def question(page: QuestionPage) -> str:
    list_page = (page.shown.number - 1) // PAGE + 1
    return render("question.html", page.site, page.language, page=page, FIELDS=FIELDS, LISTS=LISTS, list_page=list_page)
