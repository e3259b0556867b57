"""The pages of one deck, at their fullest."""

from sabichao_adapters.platforms.browser.pages.questions import DeckPage, QuestionPage
from sabichao_core.app.mending import FIELDS, Found, Numbered, Page, typed_form
from sabichao_core.cards import DeckInfo, Question
from sabichao_core.ports.decks import OwnDeck

DECK = OwnDeck(1, 1, DeckInfo("1@1", "Revisão de geografia do 6º ano", "pt", True, 20_000, {}, 0, 0, 0))
SHORT = Question("a", "Qual é a capital do Acre?", "Rio Branco", wrong=("Xapuri", "Cruzeiro do Sul", "Feijó"))
LONG = Question("b", "Leia o texto.\n" + "O rio corre para o mar e leva o barro. " * 12, "Assoreamento" * 9)


def deck_pages(site):
    shown = (Numbered(7, SHORT), Numbered(19_999, LONG))
    links = [("Telegram", f"https://t.me/sabichao_bot?start=COPIA{'X' * 24}"), ("Web", f"{site.url}/m/COPIA{'X' * 24}")]
    values = [{field: typed_form(each.question, field) for field in FIELDS} for each in shown]
    return {
        "deck": DeckPage(site, "pt", Page(DECK, shown, 1, 1000), notice="Pergunta apagada."),
        "deck-found": DeckPage(site, "pt", Page(DECK, shown, 2, 15), Found("rio", 412, []), links),
        "question": QuestionPage(site, "pt", DECK, shown[0], values[0], "Corrigida!", notes=["Confira a resposta."]),
        "question-changed": QuestionPage(
            site, "en", DECK, shown[1], values[1], error="No.", unsaved={"answer": "Lama"}
        ),
    }
