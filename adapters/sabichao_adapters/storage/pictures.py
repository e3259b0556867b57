"""Questions' pictures, and what holds each.

Whoever takes or gives up a hold locks the picture's row first, so no worker deletes one that another is putting to use.
"""

from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import Connection

from sabichao_adapters.storage.query import Query

_ADD = Query("INSERT INTO picture VALUES (:id, :size, :content) ON CONFLICT (id) DO UPDATE SET size = excluded.size")
_LOCK = Query("SELECT id FROM picture WHERE id IN :ids ORDER BY id FOR UPDATE")
_HOLD = Query("INSERT INTO picture_use VALUES (:holder, :id) ON CONFLICT DO NOTHING")
_HELD = Query("SELECT DISTINCT picture_id FROM picture_use WHERE holder IN :holders")
_RELEASE = Query("DELETE FROM picture_use WHERE holder IN :holders")
_DROP = Query("DELETE FROM picture WHERE id IN :ids AND NOT EXISTS (SELECT 1 FROM picture_use WHERE picture_id = id)")
_SIZES = Query("SELECT id, size FROM picture WHERE id IN :ids")
_OWNED = Query(
    """SELECT p.id, p.size FROM own_deck d JOIN deck_version v ON v.deck_id = d.id AND v.retired_at IS NULL
    JOIN picture_use u ON u.holder = v.id JOIN picture p ON p.id = u.picture_id
    WHERE d.owner_id = :owner AND d.id <> :deck"""
)
_CONTENTS = Query("SELECT id, content FROM picture WHERE id IN :ids")


def keep(db: Connection, holder: str, ids: Iterable[str]) -> None:
    if wanted := set(filter(None, ids)):
        _HOLD.many(db, [{"holder": holder, "id": each} for each in _LOCK.column(db, ids=wanted)])


def release(db: Connection, holders: Collection[str]) -> None:
    if holders and (held := _HELD.column(db, holders=holders)):
        _LOCK.rows(db, ids=held)
        _RELEASE.run(db, holders=holders)
        _DROP.run(db, ids=held)


class SqlPictures:
    def __init__(self, db: Connection) -> None:
        self._db = db

    def add(self, pictures: Mapping[str, bytes]) -> None:
        _ADD.many(self._db, [{"id": id, "size": len(data), "content": data} for id, data in sorted(pictures.items())])

    def keep(self, holder: str, ids: Iterable[str]) -> None:
        keep(self._db, holder, ids)

    def release(self, holders: Collection[str]) -> None:
        release(self._db, holders)

    def sizes(self, ids: Collection[str]) -> dict[str, int]:
        return {row.id: row.size for row in _SIZES.rows(self._db, ids=ids)} if ids else {}

    def owned(self, owner: int, except_deck: int = 0) -> dict[str, int]:
        return {row.id: row.size for row in _OWNED.rows(self._db, owner=owner, deck=except_deck)}

    def contents(self, ids: Collection[str]) -> dict[str, bytes]:
        return {row.id: bytes(row.content) for row in _CONTENTS.rows(self._db, ids=ids)} if ids else {}
