"""The one thread that runs every transaction of a process."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from zoneinfo import ZoneInfo

from sqlalchemy.exc import DBAPIError

from sabichao_adapters.errors import UserError
from sabichao_adapters.settings import DEFAULT_ZONE
from sabichao_adapters.storage import schema
from sabichao_adapters.storage.decks import DeckSource
from sabichao_adapters.storage.engines import cause, is_busy, is_our_fault, lost_a_race, make_engine
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork

__all__ = ["IN_MEMORY", "Database", "StoreUnavailable", "cause", "make_engine"]

T = TypeVar("T")
IN_MEMORY = "sqlite://"
RACES = 3  # Tries at a transaction that met another worker's.
OPENING_WAIT = 10.0  # Seconds, for another process that is migrating the same file.
STALE_CONNECTION = 0.5  # Seconds. One that fails sooner was dead already, and a new one is worth a try.


class StoreUnavailable(Exception):
    """The database is locked, full or away. What was asked may not be stored, so it must not be acknowledged."""


class Database:
    def __init__(
        self, url: str, decks: DeckSource, clock: Callable[[], float] = time.time, zone: str = DEFAULT_ZONE
    ) -> None:
        self.engine = make_engine(url, impatient=True)
        self.clock, self.zone = clock, ZoneInfo(zone)
        self.before_commit: list[Callable[[SqlUnitOfWork], None]] = []  # Called in the transaction.
        self.after_commit: list[Callable[[SqlUnitOfWork], None]] = []  # Called on the event loop.
        self._url, self._decks = url, decks
        self._thread = ThreadPoolExecutor(1, "database")

    def open(self) -> "Database":
        """Runs any migrations."""
        deadline = time.monotonic() + OPENING_WAIT
        while True:
            try:
                self._migrate()
                return self
            except DBAPIError as error:
                if not is_busy(error) or time.monotonic() > deadline:
                    problem = f"Cannot open the database ({cause(error)}). Check SABICHAO_DATABASE_URL."
                    raise UserError(problem) from None
                time.sleep(0.05)

    def _migrate(self) -> None:
        if self.engine.dialect.name == "sqlite":
            schema.bring_up_to_date(self.engine)
            return
        patient = make_engine(self._url)
        try:
            schema.bring_up_to_date(patient)
        finally:
            patient.dispose()

    def close(self) -> None:
        self._thread.shutdown()
        self.engine.dispose()

    def transact(self, job: Callable[[SqlUnitOfWork], T]) -> tuple[T, SqlUnitOfWork]:
        """`job` may be run again, even after a commit whose answer was lost, so it changes nothing outside."""
        tries = 0
        while True:
            tries, began = tries + 1, time.monotonic()
            try:
                with self.engine.begin() as db:
                    uow = SqlUnitOfWork(db, self.clock(), self._decks, self.zone)
                    result = job(uow)
                    uow.finish()
                    for hook in self.before_commit:
                        hook(uow)
                return result, uow
            except DBAPIError as error:
                stale = error.connection_invalidated and time.monotonic() - began < STALE_CONNECTION
                if tries < RACES and (stale or lost_a_race(error)):
                    continue
                if is_our_fault(error):
                    raise
                raise StoreUnavailable(cause(error)) from None

    async def run(self, job: Callable[[SqlUnitOfWork], T]) -> T:
        result, uow = await asyncio.get_running_loop().run_in_executor(self._thread, self.transact, job)
        for listener in self.after_commit:
            listener(uow)
        return result
