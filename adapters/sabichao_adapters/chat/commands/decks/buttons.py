"""The buttons of /baralhos. Each stands for `/baralhos VERB [ID] [MORE]`, which can be forged."""

import re
from collections.abc import Callable

from sabichao_adapters.chat import payloads
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.markup import without_signs
from sabichao_adapters.chat.messages import Button
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.words import number

Tapped = Callable[[UpdateContext, int, str], None]  # Given the id and what follows it.
VERBS: dict[str, Tapped] = {}
PAGE = 7  # With "more" and two others, that is the ten rows of a WhatsApp list.
# Players find the lobby and the marking by these words, so no name on a button may spell them.
_RESERVED = re.compile(r"(?<=e)(?=ntrar)|(?<=c)(?=ome[çc]ar|onfirmar)", re.IGNORECASE)


def on_tap(verb: str) -> Callable[[Tapped], Tapped]:
    def register(handler: Tapped) -> Tapped:
        if VERBS.setdefault(verb, handler) is not handler:
            raise ValueError(f"two buttons share the verb {verb}")
        return handler

    return register


def labelled(label: str, verb: str, key: int = 0, more: str | int = "") -> Button:
    return Button(_RESERVED.sub("\u2060", without_signs(label)), payloads.command("baralhos", verb, key, more).strip())


def button(say: Words, verb: str, key: int = 0, more: str | int = "", label: str = "") -> Button:
    return labelled(say.plain(f"decks-button-{label or verb}"), verb, key, more)


def for_deck(deck: OwnDeck, verb: str) -> Button:
    return labelled(f"🗂 {deck.name}", verb, deck.id)


def page_of(count: int, page: str) -> slice:
    start = PAGE * (number(page) or 0)
    start = start if start < count else 0
    return slice(start, start + PAGE)


def more(say: Words, count: int, shown: slice, verb: str, key: int = 0) -> list[Button]:
    """Goes round to the first page after the last."""
    return [button(say, verb, key, shown.stop // PAGE, label="more")] if count > PAGE else []
