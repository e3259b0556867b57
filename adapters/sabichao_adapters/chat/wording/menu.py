"""A menu's entry in words, for chats and pages."""

from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.markup import Markup
from sabichao_core.app.menu import Entry


def _key(entry: Entry) -> str:
    return f"{'family' if entry.games else 'game'}-{entry.name}"


def title(say: Words, entry: Entry) -> Markup:
    """Within its family a game goes by what it is."""
    short = f"{_key(entry)}-short"
    return say(short if say.has(short) else _key(entry))


def pitch(say: Words, entry: Entry) -> Markup:
    return say(f"{_key(entry)}-pitch")


def size(say: Words, entry: Entry) -> Markup:
    shortest, longest = entry.minutes
    return say(
        "game-size", least=entry.least, most=entry.most, shortest=shortest if shortest < longest else 0, longest=longest
    )
