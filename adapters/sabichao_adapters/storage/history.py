"""Updates already seen, and messages already posted."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from sabichao_adapters.chat.history import Posted
from sabichao_adapters.storage.query import Query

_SEEN = Query("SELECT key FROM seen WHERE key IN :keys")
_SEE = Query("INSERT INTO seen VALUES (:key, :at)")
# If another worker is claiming a key too, this waits to learn whether it commits.
_CLAIM_ON_POSTGRESQL = Query(
    "INSERT INTO seen SELECT UNNEST(CAST(:keys AS TEXT[])), :at ON CONFLICT DO NOTHING RETURNING key"
)


def claim_unseen(db: Connection, keys: Sequence[str], now: float) -> set[str]:
    if db.dialect.name == "postgresql":
        return set(_CLAIM_ON_POSTGRESQL.column(db, keys=sorted(keys), at=now))
    unseen = set(keys).difference(_SEEN.column(db, keys=keys))
    _SEE.many(db, [{"key": key, "at": now} for key in sorted(unseen)])
    return unseen


_POST = Query(
    """INSERT INTO posted VALUES (:address, :message_id, :slot, :ref, :menu, :at)
    ON CONFLICT (address, message_id) DO UPDATE SET ref = excluded.ref, menu = excluded.menu, at = excluded.at"""
)
_COLUMNS = "SELECT address, message_id, slot, ref, menu FROM posted WHERE address = :address"
_POSTED = Query(f"{_COLUMNS} AND message_id = :id")
_IN_SLOT = Query(f"{_COLUMNS} AND slot = :slot ORDER BY at DESC LIMIT 1")
_OF_MATCH = Query(f"{_COLUMNS} AND slot LIKE :slots ORDER BY at DESC LIMIT 1")
_LAST_MENUS = Query(f"{_COLUMNS} AND menu <> '' ORDER BY at DESC LIMIT :most")
_LAST_PROMPT = Query("SELECT ref, at FROM posted WHERE address = :address AND ref <> '' ORDER BY at DESC LIMIT 1")


def _posted(row: Any) -> Posted | None:
    return Posted(*row) if row else None


_UNSENT = Query(
    """SELECT 1 FROM outbox o JOIN line l ON l.address = o.address WHERE o.address = :address AND o.match_id = :match
    AND o.phase = :phase AND o.prompt AND o.attempts = 0 AND o.pieces_sent = 0 AND l.worker IS NULL
    AND NOT EXISTS (SELECT 1 FROM posted p WHERE p.address = o.address AND p.ref = :ref)"""
)
_KIND_UNSENT = Query(
    """SELECT 1 FROM outbox o JOIN line l ON l.address = o.address WHERE o.address = :address AND o.kind = :kind
    AND o.attempts = 0 AND o.pieces_sent = 0 AND l.worker IS NULL"""
)


class SqlChatHistory:
    def __init__(self, db: Connection, now: float) -> None:
        self._db, self._now = db, now

    def post(self, messages: Sequence[Posted]) -> None:
        _POST.many(self._db, [{**vars(message), "at": self._now} for message in messages])

    def posted(self, address: str, message_id: str) -> Posted | None:
        return _posted(_POSTED.first(self._db, address=address, id=message_id))

    def in_slot(self, address: str, slot: str) -> Posted | None:
        return _posted(_IN_SLOT.first(self._db, address=address, slot=slot))

    def latest_of_match(self, address: str, match: int) -> str:
        row = _OF_MATCH.first(self._db, address=address, slots=f"{match:x}:%")
        return row.message_id if row else ""

    def last_menus(self, address: str, most: int = 4) -> list[Posted]:
        return [Posted(*row) for row in _LAST_MENUS.rows(self._db, address=address, most=most)]

    def last_prompt(self, address: str) -> tuple[str, float]:
        row = _LAST_PROMPT.first(self._db, address=address)
        return (row.ref, row.at) if row else ("", 0.0)

    def prompt_is_unsent(self, address: str, match: int, phase: int, ref: str) -> bool:
        return _UNSENT.first(self._db, address=address, match=match, phase=phase, ref=ref) is not None

    def is_unsent(self, address: str, kind: str) -> bool:
        return _KIND_UNSENT.first(self._db, address=address, kind=kind) is not None
