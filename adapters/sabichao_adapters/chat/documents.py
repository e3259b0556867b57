"""The workbooks that a chat or a page offers. `decks/documents.py` makes each from the source that is named here."""

import re
from datetime import datetime, tzinfo

from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.messages import Document
from sabichao_core.ports.decks import OwnDeck, Played
from sabichao_core.table.match import Person


def file_name(name: str, extension: str = "xlsx") -> str:
    return f"{re.sub(r'[^0-9A-Za-zÀ-ɏ]+', '-', name).strip('-') or 'deck'}.{extension}"


def template(say: Words) -> Document:
    return Document(say.plain("decks-file-template"), "template")


def export(deck: OwnDeck) -> Document:
    return Document(file_name(deck.name), f"deck {deck.info.id}")


def results(say: Words, deck: OwnDeck, played: Played, zone: tzinfo) -> Document:
    day = datetime.fromtimestamp(played.at, zone).strftime("%Y-%m-%d-%Hh%M")
    return Document(file_name(f"{say.plain('decks-file-results')} {deck.name} {day}"), f"results {played.match}")


def gradebook(say: Words, owner: Person, deck: int = 0, deck_name: str = "") -> Document:
    """Of one deck, or of all."""
    return Document(file_name(f"{say.plain('grades-file')} {deck_name}"), f"gradebook {owner} {deck}")
