"""Regrades and deletes big homework a part at a time. What is left is in the database, so any worker can go on."""

import asyncio
import logging
from contextlib import suppress

from sabichao_adapters.logs import log_failure
from sabichao_adapters.storage import challenges
from sabichao_adapters.storage.database import Database, StoreUnavailable
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app.challenges import homework

logger = logging.getLogger(__name__)
LOOK_EVERY = 10  # Seconds, for what a dead worker left.
PAUSE = 0.05  # Seconds between parts, in which others have the database to themselves.


class Backlog:
    def __init__(self, database: Database) -> None:
        self._database, self._left = database, asyncio.Event()
        database.after_commit.append(lambda uow: self._left.set() if uow.challenges.left_backlog else None)

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_EVERY):
                    await self._left.wait()
            self._left.clear()
            try:
                await self.work_off()
            except StoreUnavailable as error:
                logger.warning("regrading and deleting wait for the database: %s", error)
            except Exception as error:
                log_failure(logger, "cannot regrade or delete homework", error)

    async def work_off(self) -> None:
        while await self._database.run(_some):
            await asyncio.sleep(PAUSE)


def _some(uow: SqlUnitOfWork) -> bool:
    return challenges.delete_some(uow.db) or homework.regrade_some(uow)
