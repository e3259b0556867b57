"""The buttons of /baralhos."""

from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.commands.verbs import Verbs
from sabichao_adapters.chat.messages import Button
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.words import number

VERBS = Verbs("baralhos")
on_tap, labelled = VERBS.on_tap, VERBS.labelled
PAGE = 7  # With "more" and two others, that is the ten rows of a WhatsApp list.


def button(say: Words, verb: str, key: int = 0, more: str | int = "", label: str = "") -> Button:
    return labelled(say.plain(f"decks-button-{label or verb}"), verb, key, more)


def for_deck(deck: OwnDeck, verb: str) -> Button:
    return labelled(f"🗂 {deck.name}", verb, deck.id)


def page_of(count: int, page: str, size: int = PAGE) -> slice:
    start = size * (number(page) or 0)
    start = start if start < count else 0
    return slice(start, start + size)


def more(say: Words, count: int, shown: slice, verb: str, key: int = 0) -> list[Button]:
    """Goes round to the first page after the last."""
    return [button(say, verb, key, shown.stop // PAGE, label="more")] if count > PAGE else []
