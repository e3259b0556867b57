"""The buttons of /desafio. Each stands for `/desafio VERB ID [MORE]`, which can be forged."""

from collections.abc import Callable
from dataclasses import replace

from sabichao_adapters.chat import payloads
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.commands.decks import buttons as of_decks
from sabichao_adapters.chat.commands.decks.buttons import Tapped
from sabichao_adapters.chat.messages import Button

VERBS: dict[str, Tapped] = {}


def on_tap(verb: str) -> Callable[[Tapped], Tapped]:
    def register(handler: Tapped) -> Tapped:
        VERBS[verb] = handler
        return handler

    return register


def labelled(label: str, verb: str, key: int = 0, more: str | int = "") -> Button:
    return replace(of_decks.labelled(label, verb), data=payloads.command("desafio", verb, key, more).strip())


def button(say: Words, verb: str, key: int = 0, more: str | int = "", label: str = "") -> Button:
    return labelled(say.plain(f"homework-button-{label or verb}"), verb, key, more)
