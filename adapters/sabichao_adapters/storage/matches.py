"""Matches. They are read together and written together, since that is what makes a batch cheap."""

import logging
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from sabichao_adapters.chat.addresses import platform_of
from sabichao_adapters.logs import log_failure
from sabichao_adapters.storage import codec
from sabichao_adapters.storage.query import Query
from sabichao_core.ports.matches import Entry, attendance, same_attendance
from sabichao_core.ports.outbox import AddressedNotice, Outbox
from sabichao_core.ports.tables import TableInfo
from sabichao_core.table import timing
from sabichao_core.table.events import Notice, SetAside
from sabichao_core.table.match import Match, Stage

logger = logging.getLogger(__name__)

_LOCK = Query(
    """SELECT m.id, m.game, m.format, m.state, m.ended_at, m.language, t.match_id,
    t.id AS table_id, c.id AS chat_id, c.address, t.topic, c.title
    FROM game_match m JOIN game_table t ON t.id = m.table_id JOIN chat c ON c.id = t.chat_id
    WHERE m.id IN :ids ORDER BY m.id FOR UPDATE OF m"""
)
_TOPICS = Query("SELECT id, topic FROM game_table WHERE chat_id = :chat")
_SAVE = Query(
    """INSERT INTO game_match VALUES (:id, :table, :game, :deck, :format, :state, :ended_at, :due_at, :language, :phase,
    :deadline, :seconds) ON CONFLICT (id) DO UPDATE SET format = excluded.format, state = excluded.state,
    ended_at = CASE WHEN excluded.ended_at IS NOT NULL THEN COALESCE(game_match.ended_at, excluded.ended_at) END,
    due_at = excluded.due_at, phase = excluded.phase, deadline = excluded.deadline,
    phase_seconds = excluded.phase_seconds"""
)
_LOG = Query("INSERT INTO log_entry VALUES (:match, :move, :entry)")
_SEAT = Query(
    """INSERT INTO seat VALUES (:match, :person, :position, :at, :active, :remote)
    ON CONFLICT (match_id, person_id) DO UPDATE SET active = excluded.active, remote = seat.remote OR excluded.remote"""
)
_SET_ASIDE = [
    Query("UPDATE game_match SET ended_at = :now, due_at = NULL, phase = 0 WHERE id = :id"),
    Query("UPDATE seat SET active = FALSE WHERE match_id = :id"),
]
_REMOTE = Query("SELECT person_id FROM seat WHERE match_id = :id AND active AND remote")
_MATCHES_AT = Query(
    """SELECT c.address, t.topic, t.match_id FROM chat c JOIN game_table t ON t.chat_id = c.id
    JOIN game_match m ON m.id = t.match_id WHERE c.address IN :addresses AND t.topic IS NOT NULL
    AND m.ended_at IS NULL"""
)
_BY_CODE = Query(
    """SELECT m.id FROM game_table t JOIN game_match m ON m.id = t.match_id
    WHERE t.code = :code AND (m.ended_at IS NULL OR m.ended_at > :since)"""
)
_SEATS = Query("SELECT match_id FROM seat WHERE person_id IN :people AND active ORDER BY joined_at")
_LAST_TABLE_BY_CODE = Query(
    """SELECT t.chat_id FROM seat s JOIN game_match m ON m.id = s.match_id JOIN game_table t ON t.id = m.table_id
    WHERE s.person_id = :person AND s.remote ORDER BY s.joined_at DESC LIMIT 1"""
)
_EVER_AT = Query("SELECT match_id FROM seat WHERE person_id = :person")


class SqlMatches:
    def __init__(self, db: Connection, now: float, outbox: Outbox) -> None:
        self._db, self._now, self._outbox = db, now, outbox
        self.soonest_due: float | None = None  # Of those that were written.
        self.saved: dict[int, Match[Any]] = {}  # The latest of each table, by the table's id.
        self._matches: dict[int, Match[Any] | None] = {}
        self._tables: dict[int, TableInfo] = {}
        self._changed: set[int] = set()
        self._revived: set[int] = set()
        self._entries: list[dict[str, Any]] = []
        self._seats: dict[tuple[int, int], dict[str, Any]] = {}

    def lock(self, ids: Iterable[int]) -> None:
        if wanted := set(ids) - self._matches.keys():
            self._matches |= dict.fromkeys(wanted)
            for row in _LOCK.rows(self._db, ids=list(wanted)):
                self._matches[row.id] = self._read(row)
                self._tables[row.id] = TableInfo(
                    row.table_id, row.chat_id, row.address, row.topic, row.title, platform_of(row.address)
                )

    def _read(self, row: Any) -> Match[Any] | None:
        try:
            match = codec.load_match(row.game, row.format, row.state)
        except (LookupError, ValueError) as error:  # An unknown game, a newer format, or damage.
            if row.ended_at is None:
                self._set_aside(row, error)
            return None
        if row.ended_at is not None and match.stage is not Stage.OVER:  # Set aside by a release that could not read it.
            if row.match_id != row.id:
                return None
            self._revived.add(row.id)
        return match

    def _set_aside(self, row: Any, error: Exception) -> None:
        """Its state stays as it is, and its table and players are free again."""
        what = f"set aside match {row.id:x} ({row.game}, format {row.format}), which cannot be read"
        log_failure(logger, what, error)
        notice = Notice(SetAside(row.language, row.id))
        self._outbox.add([] if row.topic is None else [AddressedNotice(notice, row.address, row.topic)])
        self._outbox.add([AddressedNotice(notice, person=person) for person in _REMOTE.column(self._db, id=row.id)])
        for query in _SET_ASIDE:
            query.run(self._db, id=row.id, now=self._now)

    def get(self, match_id: int) -> Match[Any] | None:
        self.lock([match_id])
        return self._matches[match_id]

    def table_of(self, match_id: int) -> TableInfo:
        return self._tables[match_id]

    def follow_chat(self, chat: int, address: str) -> None:
        """It has moved since these matches were read, and may have absorbed the tables of another."""
        topics = {row.id: row.topic for row in _TOPICS.rows(self._db, chat=chat)}
        self._tables |= {
            id: replace(table, chat=chat, address=address, topic=topics[table.id])
            for id, table in self._tables.items()
            if table.id in topics
        }

    def add(self, match: Match[Any], table: TableInfo, entry: Entry) -> None:
        self._tables[match.id] = table
        self.save(match, entry)

    def save(self, match: Match[Any], entry: Entry | None) -> None:
        self._note_seats(None if match.id in self._revived else self._matches.get(match.id), match)
        self._revived.discard(match.id)
        self._matches[match.id] = match
        self._changed.add(match.id)
        self.saved[self._tables[match.id].id] = match
        if entry:
            self._entries.append({"match": match.id, "move": match.moves, "entry": codec.dump_entry(entry)})

    def _note_seats(self, old: Match[Any] | None, new: Match[Any]) -> None:
        if old and same_attendance(old, new):
            return
        before, after = attendance(old), attendance(new)
        if before == after:
            return
        for position, person in enumerate(before | after):
            if before.get(person) != after.get(person):
                there = after.get(person) or replace(before[person], active=False)
                self._seats[new.id, person] = {
                    "match": new.id, "person": person, "position": position, "at": self._now, **vars(there)
                }  # fmt: skip

    def open_in(self, addresses: Collection[str]) -> dict[tuple[str, int], int]:
        if not addresses:
            return {}
        self.flush()
        return {(row.address, row.topic): row.match_id for row in _MATCHES_AT.rows(self._db, addresses=list(addresses))}

    def open_of(self, people: Collection[int]) -> list[int]:
        self._flush_seats()
        return list(dict.fromkeys(_SEATS.column(self._db, people=list(people)))) if people else []

    def ever_of(self, person: int) -> list[int]:
        self._flush_seats()
        return _EVER_AT.column(self._db, person=person)

    def by_code(self, code: str, ended_since: float) -> int | None:
        self.flush()
        row = _BY_CODE.first(self._db, code=code, since=ended_since)
        return row.id if row else None

    def last_chat_joined_by_code(self, person: int) -> int | None:
        self.flush()
        row = _LAST_TABLE_BY_CODE.first(self._db, person=person)
        return row.chat_id if row else None

    def _flush_seats(self) -> None:
        _SEAT.many(self._db, list(self._seats.values()))
        self._seats = {}

    def flush(self) -> None:
        _SAVE.many(self._db, [self._row(match) for id in sorted(self._changed) if (match := self._matches[id])])
        _LOG.many(self._db, self._entries)
        self._flush_seats()
        self._changed, self._entries = set(), []

    def _row(self, match: Match[Any]) -> dict[str, Any]:
        due, phase = timing.due(match), None if match.pause else match.phase
        if due is not None:
            self.soonest_due = min(due, self.soonest_due or due)
        return {
            "id": match.id, "table": self._tables[match.id].id, "game": match.game, "deck": match.deck.id,
            "format": codec.FORMAT, "state": codec.dump_match(match), "due_at": due, "language": match.language,
            "ended_at": self._now if match.stage is Stage.OVER else None, "phase": phase.number if phase else 0,
            "deadline": phase.deadline if phase else None, "seconds": phase.seconds if phase else 0.0,
        }  # fmt: skip
