"""Chats and their tables."""

import json
from collections.abc import Callable
from dataclasses import asdict

from sqlalchemy import Connection

from sabichao_adapters.chat.addresses import platform_of
from sabichao_adapters.storage import dailies, totals
from sabichao_adapters.storage.query import Query, new_id
from sabichao_core.ports.tables import Chat, ChatSettings, TableInfo

_CHAT = Query("SELECT id, address, title, settings FROM chat WHERE address = :address")
_ADD_CHAT = Query("INSERT INTO chat VALUES (:id, :address, :title, '{}') ON CONFLICT DO NOTHING")
_SAVE_CHAT = Query("UPDATE chat SET address = :address, title = :title, settings = :settings WHERE id = :id")


_ADD_TABLE = Query("INSERT INTO game_table VALUES (:id, :chat, :topic, NULL, NULL) ON CONFLICT DO NOTHING")
_TABLE_AT = Query("SELECT id FROM game_table WHERE chat_id = :chat AND topic = :topic FOR UPDATE")
_LOCK_TABLE = Query("SELECT match_id, code FROM game_table WHERE id = :id FOR UPDATE")
_SET_TABLE = Query("UPDATE game_table SET match_id = :match, code = :code WHERE id = :id")


_ABSORB = [
    Query("""UPDATE game_table SET topic = NULL WHERE chat_id = :new
    AND topic IN (SELECT topic FROM game_table WHERE chat_id = :old)"""),
    Query("UPDATE game_table SET chat_id = :old WHERE chat_id = :new"),
    Query("UPDATE result SET chat_id = :old WHERE chat_id = :new"),
    *totals.ABSORB,
    *dailies.ABSORB,
    Query("UPDATE deck_match SET chat_id = :old WHERE chat_id = :new"),
    Query("""UPDATE deck_offer SET chat_id = :old WHERE chat_id = :new
    AND deck_id NOT IN (SELECT deck_id FROM deck_offer WHERE chat_id = :old)"""),
    Query("DELETE FROM deck_offer WHERE chat_id = :new"),
    Query("DELETE FROM met WHERE chat_id = :new"),
    Query("DELETE FROM watcher WHERE chat_id = :new"),
    Query("DELETE FROM chat WHERE id = :new"),
]


def _settings(stored: str) -> ChatSettings:
    """Leaves out what only a later release knows."""
    known = {name: value for name, value in json.loads(stored).items() if name in ChatSettings.__dataclass_fields__}
    return ChatSettings(**known)


class SqlTables:
    def __init__(self, db: Connection, on_move: Callable[[int, str], None]) -> None:
        """`on_move` is told of a chat's new address."""
        self._db, self._on_move = db, on_move

    def find_chat(self, address: str) -> Chat | None:
        row = _CHAT.first(self._db, address=address)
        return Chat(row.id, row.address, row.title, _settings(row.settings)) if row else None

    def chat_at(self, address: str, title: str = "") -> Chat:
        if (chat := self.find_chat(address)) is None:
            _ADD_CHAT.run(self._db, id=new_id(), address=address, title=title)
            return self.chat_at(address, title)
        if title and title != chat.title:
            chat.title = title
            self.save_chat(chat)
        return chat

    def save_chat(self, chat: Chat) -> None:
        _SAVE_CHAT.run(
            self._db, id=chat.id, address=chat.address, title=chat.title, settings=json.dumps(asdict(chat.settings))
        )

    def move_chat(self, chat: Chat, address: str) -> None:
        if early := self.find_chat(address):
            for query in _ABSORB:
                query.run(self._db, old=chat.id, new=early.id)
        chat.address = address
        self.save_chat(chat)
        self._on_move(chat.id, address)

    def table_in(self, chat: Chat, topic: int | None) -> TableInfo:
        table = new_id()
        _ADD_TABLE.run(self._db, id=table, chat=chat.id, topic=topic)
        if topic is not None:
            if (row := _TABLE_AT.first(self._db, chat=chat.id, topic=topic)) is None:
                return self.table_in(chat, topic)  # Another worker has just pruned it.
            table = row.id
        return TableInfo(table, chat.id, chat.address, topic, chat.title, platform_of(chat.address))

    def lock(self, table: int) -> tuple[int | None, str | None]:
        row = _LOCK_TABLE.first(self._db, id=table)
        return row.match_id, row.code

    def set_match(self, table: int, match: int, code: str | None) -> None:
        _SET_TABLE.run(self._db, id=table, match=match, code=code)
