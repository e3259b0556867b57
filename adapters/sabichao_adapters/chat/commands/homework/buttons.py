"""The buttons of /desafio."""

from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.commands.verbs import Verbs
from sabichao_adapters.chat.messages import Button

VERBS = Verbs("desafio")
on_tap, labelled = VERBS.on_tap, VERBS.labelled


def button(say: Words, verb: str, key: int = 0, more: str | int = "", label: str = "") -> Button:
    return labelled(say.plain(f"homework-button-{label or verb}"), verb, key, more)
