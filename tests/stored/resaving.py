"""Loads stored JSON and saves it again as the product does, and tells what was lost on the way."""

import json
from dataclasses import asdict

from sabichao_adapters.storage import codec, deck_codec
from sabichao_core.games.registry import GAMES
from sabichao_core.table.options import read_options


def _chat_settings(uow, text):
    chat = uow.tables.chat_at("chat0:resaved")
    uow.db.exec_driver_sql("UPDATE chat SET settings = ? WHERE id = ?", (text, chat.id))
    uow.tables.save_chat(uow.tables.find_chat(chat.address))
    return uow.db.exec_driver_sql("SELECT settings FROM chat WHERE id = ?", (chat.id,)).scalar_one()


def _deck_info(uow, text):
    uow.db.exec_driver_sql("REPLACE INTO own_deck (id, owner_id, name_key, info, at) VALUES (1, 1, '', ?, 0)", (text,))
    return json.dumps(asdict(uow.decks.find(1).info))


def resave(harness, form, kind, version, stored):
    """`kind` is an event's, or a game's name."""
    text = json.dumps(stored)
    ways = {
        "match": lambda: codec.dump_match(codec.load_match(kind, version, text)),
        "options": lambda: json.dumps(read_options(GAMES[kind].options, stored)),
        "event": lambda: codec.dump_event(codec.load_event(kind, version, text)),
        "challenge": lambda: codec.dump_challenge(codec.load_challenge(version, text)),
        "participant": lambda: codec.dump_challenge(codec.load_participant(version, text)),
        "log entry": lambda: codec.dump_entry(codec.load_entry(text)),
        "chat settings": lambda: harness.run(lambda uow: _chat_settings(uow, text)),
        "deck info": lambda: harness.run(lambda uow: _deck_info(uow, text)),
        "questions": lambda: deck_codec.pack(deck_codec.unpack(text)),
    }
    return json.loads(ways[form]())


def lost(stored, again, path=""):
    """The paths of the keys that are gone, and of the values that changed. New keys are welcome."""
    if isinstance(stored, dict) and isinstance(again, dict):
        for key, value in stored.items():
            yield from lost(value, again[key], f"{path}.{key}") if key in again else [f"{path}.{key}"]
    elif isinstance(stored, list) and isinstance(again, list) and len(stored) == len(again):
        for before, after in zip(stored, again, strict=True):
            yield from lost(before, after, f"{path}[]")
    elif stored != again:
        yield path
