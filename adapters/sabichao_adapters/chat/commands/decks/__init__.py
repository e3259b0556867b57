"""/baralhos: players' own decks."""

from sabichao_adapters.chat.commands.decks import awaiting, copies, menus, photos, questions, regrading, results
from sabichao_adapters.chat.commands.decks.menus import receive_start
from sabichao_adapters.chat.commands.decks.naming import meant
from sabichao_adapters.chat.commands.decks.receiving import receive_file, receive_poll, receive_text

__all__ = [
    "awaiting",
    "copies",
    "meant",
    "menus",
    "photos",
    "questions",
    "receive_file",
    "receive_poll",
    "receive_start",
    "receive_text",
    "regrading",
    "results",
]
