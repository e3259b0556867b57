"""What a deck is called, and which one a name means."""

import re

from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.markup import without_signs
from sabichao_core.app import decks
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.words import number, visible

BY_ID = "#"  # A button names a deck by its id, since a name may not fit.
_NOT_IN_A_NAME = re.compile(r'[="“”#]')  # /novo would read them as its own.
_EXTENSION = re.compile(r"\.(xls[xm]?|ods|csv|docx?|gift|xml|tsv|txt|ya?ml|jsonl?|ndjson|toml|zip)$", re.IGNORECASE)


def tidy_name(text: str) -> str:
    """Empty if nothing would be left to type."""
    return visible(
        visible(_NOT_IN_A_NAME.sub(" ", without_signs(_EXTENSION.sub("", visible(text)))))[: decks.LONGEST_NAME]
    )


def meant(ctx: UpdateContext, name: str) -> OwnDeck:
    """By `baralho=name`."""
    if ctx.tapped:
        return decks.usable(ctx.app, ctx.caller, number(name.removeprefix(BY_ID)))
    return decks.by_name(ctx.app, ctx.caller, name, tidy_name(name))
