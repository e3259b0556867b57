"""A question's picture is uploaded once, and then sent by the id that the platform gave it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

MOST_REMEMBERED = 2000
REUSED_FOR = 7 * 86_400  # Seconds. WhatsApp keeps an upload for 30 days.

Send = Callable[[str], Awaitable[tuple[str, str]]]  # Given the platform's id, or none: the message's id, and that one.


@dataclass
class _Upload:
    id: str = ""
    at: float = 0.0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Uploaded:
    def __init__(self, stale: type[Exception]) -> None:
        """`stale` is what a send raises if the platform no longer knows an id."""
        self._stale = stale
        self._uploads: dict[str, _Upload] = {}  # The last used is last.

    async def send(self, picture: str, send: Send) -> str:
        upload = self._uploads.pop(picture, _Upload())
        self._uploads[picture] = upload
        if len(self._uploads) > MOST_REMEMBERED:
            del self._uploads[next(iter(self._uploads))]
        async with upload.lock:  # The rest of a class waits for the first upload.
            if not upload.id or time.time() - upload.at > REUSED_FOR:
                return await self._anew(upload, send)
        with suppress(self._stale):
            return (await send(upload.id))[0]
        return await self._anew(upload, send)

    async def _anew(self, upload: _Upload, send: Send) -> str:
        message_id, upload.id = await send("")
        upload.at = time.time()
        return message_id
