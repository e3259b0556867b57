"""All that is waiting shares one transaction, and nothing is acknowledged before it commits."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from itertools import islice
from typing import Generic, TypeVar

from sabichao_adapters.server import metrics
from sabichao_adapters.storage.database import Database, StoreUnavailable
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork

T = TypeVar("T")
R = TypeVar("R")

MOST_IN_A_BATCH = 200
UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")  # Databases refuse NUL and half of a surrogate pair.


class Batcher(Generic[T, R]):
    """`handle` gives an outcome for each item. If it raises, the batch is halved until one item goes to `set_aside`."""

    def __init__(
        self,
        database: Database,
        handle: Callable[[SqlUnitOfWork, Sequence[T]], list[R]],
        set_aside: Callable[[T, Exception], Awaitable[R]],
    ) -> None:
        self._database, self._handle, self._set_aside = database, handle, set_aside
        self._waiting: list[tuple[Sequence[T], asyncio.Future[list[R]]]] = []
        self._task: asyncio.Task[None] | None = None

    async def submit(self, items: Sequence[T]) -> list[R]:
        """Returns once they are committed, or raises `StoreUnavailable`."""
        done: asyncio.Future[list[R]] = asyncio.get_running_loop().create_future()
        self._waiting.append((items, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        arrived = time.monotonic()
        outcomes = await done
        metrics.action_took(time.monotonic() - arrived, len(items))
        return outcomes

    async def _drain(self) -> None:
        while self._waiting:
            taken, batch = [], list[T]()
            while self._waiting and len(batch) < MOST_IN_A_BATCH:
                items, done = self._waiting.pop(0)
                taken.append((len(items), done))
                batch += items
            try:
                outcomes = iter(await self._commit(batch))
            except Exception as error:
                for _, done in taken:
                    if not done.done():
                        done.set_exception(error)
                continue
            for count, done in taken:
                theirs = list(islice(outcomes, count))
                if not done.done():
                    done.set_result(theirs)

    async def _commit(self, batch: Sequence[T]) -> list[R]:
        try:
            return await self._database.run(lambda uow: self._handle(uow, batch))
        except StoreUnavailable:
            raise
        except Exception as error:
            if half := len(batch) // 2:
                return await self._commit(batch[:half]) + await self._commit(batch[half:])
            return [await self._set_aside(batch[0], error)]
