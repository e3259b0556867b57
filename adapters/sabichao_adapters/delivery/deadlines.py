"""APScheduler fires the deadlines. They live in the database, so a sweep also finds those of a dead process."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING

from sabichao_adapters.chat.platform import Platform
from sabichao_adapters.delivery.backlog import Backlog
from sabichao_adapters.delivery.digests import Digests
from sabichao_adapters.logs import log_failure
from sabichao_adapters.server import metrics
from sabichao_adapters.storage import retention, uptime
from sabichao_adapters.storage.database import Database, StoreUnavailable
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app.service import App
from sabichao_core.judging import Judge
from sabichao_core.table import timing

if TYPE_CHECKING:
    from apscheduler.schedulers.asyncio import AsyncIOScheduler

logger = logging.getLogger(__name__)
AT_ONCE = 100  # Deadlines in one transaction.
PRUNE_EVERY = 600  # Seconds.
BROKEN_MATCH_WAIT = 300
LONGEST_BETWEEN_SWEEPS = 1.5 * uptime.BEAT


def _new_scheduler() -> "AsyncIOScheduler":
    from apscheduler.schedulers.asyncio import AsyncIOScheduler

    # With the default grace of a second, a job that starts later than that is dropped.
    return AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})


class Deadlines:
    def __init__(self, database: Database, judge: Judge, platforms: Mapping[str, Platform]) -> None:
        self._database, self._judge, self._platforms = database, judge, platforms
        self._digests, self.backlog = Digests(database, judge, platforms.values()), Backlog(database)
        self._scheduler: AsyncIOScheduler | None = None  # While it runs.
        self._scheduled_at: float | None = None
        self._sweep_due = asyncio.Event()
        database.after_commit.append(lambda uow: self._schedule(uow.matches.soonest_due))

    async def run(self) -> None:
        with suppress(StoreUnavailable):
            await self._database.run(lambda uow: uptime.begin(uow.db, self._platforms, uow.now))
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._run_scheduler())
            tasks.create_task(self.backlog.run())
            while True:
                self._sweep_due.clear()
                try:
                    await self.sweep()
                except StoreUnavailable as error:
                    logger.warning("deadlines wait for the database: %s", error)
                with suppress(TimeoutError):  # APScheduler falls silent for as long as the clock is set back.
                    async with asyncio.timeout(LONGEST_BETWEEN_SWEEPS):
                        await self._sweep_due.wait()

    async def _run_scheduler(self) -> None:
        """From the second sweep on, since importing APScheduler would delay the first reply."""
        await asyncio.sleep(uptime.BEAT)
        scheduler = self._scheduler = await asyncio.to_thread(_new_scheduler)
        scheduler.add_job(self._ask_for_sweep, "interval", seconds=uptime.BEAT)
        scheduler.add_job(self.prune, "interval", seconds=PRUNE_EVERY)
        scheduler.start()
        self._sweep_due.set()
        try:
            await asyncio.Future()
        finally:
            self._scheduler = None
            scheduler.shutdown(wait=False)

    async def _ask_for_sweep(self) -> None:
        self._sweep_due.set()

    async def _on_deadline(self) -> None:
        self._scheduled_at = None
        self._sweep_due.set()

    def _schedule(self, due: float | None) -> None:
        """One job, for the earliest deadline. Those after the next sweep can wait to be found by it."""
        now = self._database.clock()
        if due is None or due > now + 2 * uptime.BEAT:
            return
        if due <= now:
            self._sweep_due.set()
        elif self._scheduler and (self._scheduled_at is None or due < self._scheduled_at):
            self._scheduled_at = due
            moment = datetime.fromtimestamp(due + 0.001, UTC)
            self._scheduler.add_job(self._on_deadline, "date", run_date=moment, id="deadline", replace_existing=True)

    async def sweep(self) -> None:
        offline = {name for name, platform in self._platforms.items() if not platform.hearing}
        if offline and len(offline) == len(self._platforms):
            return
        try:
            due, digests_due = await self._database.run(partial(self._fire_due, offline))
            self._schedule(due)
        except StoreUnavailable:
            raise
        except Exception:
            await self._database.run(partial(self._record_online, offline))
            for match in await self._database.run(lambda uow: uptime.due(uow.db, uow.now, AT_ONCE)):
                await self._fire_alone(offline, match)
            digests_due = True
        if digests_due:
            await self._digests.queue_due()

    async def _fire_alone(self, offline: set[str], match: int) -> None:
        try:
            await self._database.run(partial(self._fire, offline, [match]))
        except StoreUnavailable:
            raise
        except Exception as error:
            log_failure(logger, f"set aside the deadline of match {match:x}", error)
            await self._database.run(lambda uow: uptime.snooze(uow.db, [match], uow.now + BROKEN_MATCH_WAIT))

    def _record_online(self, offline: set[str], uow: SqlUnitOfWork) -> None:
        uptime.pulse(uow.db, sorted(self._platforms.keys() - offline), uow.now)

    def _fire_due(self, offline: set[str], uow: SqlUnitOfWork) -> tuple[float | None, bool]:
        """Returns when to look next, and whether something is due that may be a group's daily message."""
        self._record_online(offline, uow)
        matches = uptime.due(uow.db, uow.now, AT_ONCE)
        self._fire(offline, matches, uow)
        uow.flush()
        due = uptime.next_due(uow.db)
        if due is None:
            return None, False
        return due if len(matches) == AT_ONCE else max(due, uow.now + uptime.LOOK_AGAIN), due <= uow.now

    def _fire(self, offline: set[str], matches: Sequence[int], uow: SqlUnitOfWork) -> None:
        if not matches:
            return
        platforms = uptime.platforms_of(uow.db, matches)
        # These wait, so that moves made in time but not yet received are applied before the deadline.
        uptime.snooze(uow.db, [match for match in matches if platforms[match] & offline], uow.now + uptime.BEAT)
        online = [match for match in matches if not platforms[match] & offline]
        uow.matches.lock(online)
        states = [state for state in map(uow.matches.get, online) if state]
        outages = uptime.outages(uow.db, min((s.phase.opened for s in states if s.phase), default=uow.now))
        app = App(uow, self._judge)
        for state in states:
            if (due := timing.due(state)) and due <= uow.now:
                metrics.deadline_fired(uow.now - due)
            app.ring(state.id, [(since, until) for name, since, until in outages if name in platforms[state.id]])

    async def prune(self) -> None:
        try:
            while await self._database.run(lambda uow: retention.prune(uow.db, uow.now)):
                await asyncio.sleep(0.05)
        except StoreUnavailable as error:
            logger.warning("pruning waits for the database: %s", error)
