"""How long things are kept, and erasing a person."""

from contextlib import suppress
from datetime import date

from sqlalchemy import Connection

from sabichao_adapters.storage import challenges, codec, dailies, decks, live_messages, totals
from sabichao_adapters.storage.query import Query
from sabichao_core.ports.dailies import KEPT_DAYS
from sabichao_core.ports.people import Profile
from sabichao_core.table.presence import without_texts

DAY = 86_400
FINISHED_MATCHES = 7 * DAY
SEEN_UPDATES = 8 * DAY  # WhatsApp repeats a webhook for up to 7.
POSTED_MESSAGES = 8 * DAY  # A pause lasts up to 7.
UNSENT_MESSAGES = 7 * DAY
MEMOS = DAY
OUTAGES = 8 * DAY
AT_ONCE = 500  # Rows of one kind in one transaction, so that matches never wait long.

_OLD_MATCHES = Query(f"SELECT id FROM game_match WHERE ended_at < :before LIMIT {AT_ONCE // 10} FOR UPDATE SKIP LOCKED")
_DROP_MATCHES = [
    Query("DELETE FROM log_entry WHERE match_id IN :ids"),
    Query("DELETE FROM seat WHERE match_id IN :ids"),
    Query("DELETE FROM game_table WHERE id IN (SELECT table_id FROM game_match WHERE id IN :ids) AND match_id IN :ids"),
    Query("DELETE FROM game_match WHERE id IN :ids"),
]


def _older(table: str, key: str, condition: str) -> Query:
    """Locking checks the condition again, so that a row which another worker is putting to use stays."""
    found = f"SELECT {key} FROM {table} WHERE {condition} LIMIT {AT_ONCE} FOR UPDATE SKIP LOCKED"
    return Query(f"DELETE FROM {table} WHERE ({key}) IN ({found})")


_OLDEST_NOTICES = f"SELECT id FROM outbox ORDER BY id LIMIT {AT_ONCE}"  # Spares the busiest table an index.
_BEFORE_THAT_DAY = f"day < CAST(:before / {DAY} AS INTEGER) + {date(1970, 1, 1).toordinal()}"
_AGED = [
    (_older("seen", "key", "at < :before"), SEEN_UPDATES),
    (_older("posted", "address, message_id", "at < :before"), POSTED_MESSAGES),
    (_older("outbox", "id", f"created_at < :before AND id IN ({_OLDEST_NOTICES})"), UNSENT_MESSAGES),
    (_older("live_message", "address, message_id", "at < :before"), UNSENT_MESSAGES),
    (_older("game_table", "id", "match_id IS NULL"), 0),  # Its first match was refused.
    (_older("line", "address", "NOT pending AND free_at < :before"), DAY),
    (_older("memo", "person_id, name", "at < :before"), MEMOS),
    (_older("daily_tap", "person_id, day, chat_id", _BEFORE_THAT_DAY), 3 * DAY),
    (_older("daily_score", "chat_id, day, days, person_id", _BEFORE_THAT_DAY), KEPT_DAYS * DAY),
    (_older("wrong_code", "address", "until < :before"), 0),
    (_older("browser_key", "digest", "expires_at < :before"), 0),
    (_older("worker", "id", "at < :before"), DAY),
    (_older("outage", "platform, since", "until < :before"), OUTAGES),
]


def prune(db: Connection, now: float) -> bool:
    """Says whether there may be more to prune."""
    if old := _OLD_MATCHES.column(db, before=now - FINISHED_MATCHES):
        for query in _DROP_MATCHES:
            query.run(db, ids=old)
    dropped = [query.run(db, before=now - age) for query, age in _AGED]
    decks.prune(db, now)
    return challenges.prune(db, now) or bool(old) or max(dropped) >= AT_ONCE


_OWN_CHAT = "(SELECT id FROM chat WHERE address = :address)"
_ERASE = [
    live_messages.ERASE,
    Query("DELETE FROM log_entry WHERE match_id IN (SELECT match_id FROM seat WHERE person_id = :person)"),
    *(Query(f"DELETE FROM {table} WHERE person_id = :person") for table in ("seat", "result", "watcher", "memo")),
    *totals.ERASE,
    *dailies.ERASE,
    *(Query(f"DELETE FROM {table} WHERE address = :address") for table in ("posted", "outbox")),
    Query(f"DELETE FROM met WHERE chat_id IN {_OWN_CHAT}"),
    # Others may still be playing at a table that this chat owns, so it stays, tied to nobody.
    Query("UPDATE chat SET address = :nobody, title = '', settings = '{}' WHERE address = :address"),
    Query("DELETE FROM browser_key WHERE person_id = :person"),
    Query("DELETE FROM person WHERE id = :person"),
]
_FINISHED = Query(
    """SELECT m.id, m.game, m.format, m.state FROM seat s JOIN game_match m ON m.id = s.match_id
    WHERE s.person_id = :person AND m.ended_at IS NOT NULL ORDER BY m.id"""
)
_RESAVE = Query("UPDATE game_match SET format = :format, state = :state WHERE id = :id")


def erase(db: Connection, person: Profile) -> None:
    challenges.erase(db, person.id)
    decks.erase(db, person.id)
    for row in _FINISHED.rows(db, person=person.id):
        with suppress(LookupError, ValueError):  # It was set aside, and cannot be read.
            match = without_texts(codec.load_match(row.game, row.format, row.state))
            _RESAVE.run(db, id=row.id, format=codec.FORMAT, state=codec.dump_match(match))
    for query in _ERASE:
        query.run(db, person=person.id, address=person.address, nobody=f"erased:{person.id}")
