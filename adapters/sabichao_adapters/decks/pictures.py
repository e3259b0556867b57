"""Stored pictures, for whoever has checked who may see them. A whole class asks for one at the same moment."""

import asyncio
from weakref import WeakKeyDictionary

from sabichao_adapters.storage.database import Database

MOST_CACHED = 64

_cached: WeakKeyDictionary[Database, dict[str, asyncio.Task[dict[str, bytes]]]] = WeakKeyDictionary()  # Oldest first.


async def stored_picture(database: Database, picture: str) -> bytes | None:
    cached = _cached.setdefault(database, {})
    reading = cached.pop(picture, None)
    if reading is None or (reading.done() and (reading.cancelled() or reading.exception() or not reading.result())):
        reading = asyncio.create_task(database.run(lambda uow: uow.pictures.contents([picture])))
    cached[picture] = reading
    if len(cached) > MOST_CACHED:
        del cached[next(iter(cached))]
    return (await asyncio.shield(reading)).get(picture)


def picture_kind(content: bytes) -> str:
    """We store only these two."""
    return "png" if content.startswith(b"\x89PNG") else "jpeg"
