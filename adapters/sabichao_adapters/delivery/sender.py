"""The loop that leases chats, hands their messages to the platforms, and records what happened."""

import asyncio
import logging
import math
import time
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from sabichao_adapters.chat.addresses import platform_of
from sabichao_adapters.chat.closing import ENDING_KINDS
from sabichao_adapters.chat.history import Posted
from sabichao_adapters.chat.platform import ChatMoved, Platform, RateLimited, TryLater, Unreachable
from sabichao_adapters.chat.rendering import Mode
from sabichao_adapters.chat.urgency import Urgency
from sabichao_adapters.delivery import budget, closer
from sabichao_adapters.delivery.composing import Composer, OutgoingMessage
from sabichao_adapters.delivery.lane import Lane
from sabichao_adapters.delivery.lease import LeaseGuard
from sabichao_adapters.delivery.load import SHED_RECEIPTS
from sabichao_adapters.delivery.sending import MakeDocument, Report, deliver, made_beforehand, typed_menu
from sabichao_adapters.logs import log_failure
from sabichao_adapters.server import metrics
from sabichao_adapters.storage import live_messages, outbox, spending, uptime
from sabichao_adapters.storage.database import Database, StoreUnavailable
from sabichao_adapters.storage.outbox import ChatQueue, Leaseholder
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app import reach
from sabichao_core.app.caller import Place
from sabichao_core.app.challenges import playing as challenges
from sabichao_core.app.service import App
from sabichao_core.challenge.view import Asked
from sabichao_core.judging import Judge
from sabichao_core.table import clock
from sabichao_core.table.events import is_timed
from sabichao_core.table.match import NOBODY, Action

logger = logging.getLogger(__name__)
MOST_IN_FLIGHT = 48  # Chats, on each platform.
MOST_COUNTED = 3000  # Chats, of a backlog.
LAST_CALL = 3.0  # Seconds after `stop` in which a send may still begin, so that each is recorded before the exit.


@dataclass(frozen=True)
class _Exchange:
    queues: list[ChatQueue]
    composer: Composer
    ready_at: float
    workers: int | None  # Counted at each beat.
    backlogs: dict[str, float]  # Seconds, for each platform that had room.


class Sender:
    def __init__(
        self,
        database: Database,
        judge: Judge,
        platforms: Mapping[str, Platform],
        make_document: MakeDocument,
        worker: int,
        capped: Collection[str] = (),
    ) -> None:
        self._database, self._judge, self._platforms = database, judge, platforms
        self._make_document, self._worker, self._guard = make_document, worker, LeaseGuard()
        self._lanes = {name: Lane(platform) for name, platform in platforms.items()}
        self._capped = capped  # Platforms whose messages are counted by the day.
        self._in_flight: dict[str, asyncio.Task[None]] = {}
        self._reports: list[Report] = []
        self._woken, self._idle = asyncio.Event(), asyncio.Event()
        self._last_call: float | None = None
        self._closers = {name: closer.Closer(database, each) for name, each in platforms.items() if each.traits.edits}
        self._closed_at = database.clock()
        self.turned_at = database.clock()  # It turns at least once a beat while it is healthy.
        self.streaks = {name: lane.streak for name, lane in self._lanes.items()}
        database.after_commit.append(lambda uow: self._woken.set() if uow.outbox.has_news else None)

    def has_room(self, platform: str, host: int) -> bool:
        """For one more match, which is then counted on."""
        lane = self._lanes[platform]
        return lane.load.admit(host, self._database.clock(), lane.pacer.per_second)

    def stop(self) -> None:
        """`run` returns once nothing is in flight, and either nothing is ready to go or it is too late to begin."""
        self._last_call = time.monotonic() + LAST_CALL
        self._woken.set()

    @property
    def _too_late(self) -> bool:
        return self._last_call is not None and time.monotonic() > self._last_call

    async def drained(self) -> None:
        """Returns once `run` finds nothing in flight or ready to go."""
        self._idle.clear()
        self._woken.set()
        await self._idle.wait()

    async def run(self) -> None:
        try:
            await self._keep_turning()
        finally:
            for task in self._in_flight.values():
                task.cancel()
            for address in self._in_flight:
                self._lanes[platform_of(address)].let_go(address)
            self._in_flight.clear()

    async def _keep_turning(self) -> None:
        while True:
            self._woken.clear()
            try:
                pause = await self.turn()
            except StoreUnavailable as error:
                logger.warning("the sender waits for the database: %s", error)
                await asyncio.sleep(uptime.BEAT)
                continue
            if not (self._in_flight or self._reports or self._woken.is_set()):
                self._idle.set()
                if self._last_call is not None:
                    return
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await self._woken.wait()

    async def turn(self) -> float:
        """Records finished sends and starts new ones. Returns how long nothing more will be ready."""
        await self._close_old_messages()
        reports, busy, began = list(self._reports), list(self._in_flight), self._database.clock()
        rooms = {name: lane.room(MOST_IN_FLIGHT, began) for name, lane in self._lanes.items()}
        rooms = {name: room for name, room in rooms.items() if room > 0 and not self._too_late}
        try:
            exchange = await self._database.run(partial(self._exchange, reports, busy, rooms))
        except StoreUnavailable:
            raise
        except Exception:
            for report in reports:
                await self._settle_alone(report)
            exchange = await self._database.run(partial(self._exchange, [], busy, rooms))
        else:
            del self._reports[: len(reports)]
        self._watch_live_messages(reports)
        self.turned_at = exchange.composer.now
        if exchange.workers:
            self._guard.note_beat(self.turned_at)
            for lane in self._lanes.values():
                lane.pacer.share_among(exchange.workers)
        for name, seconds in exchange.backlogs.items():
            self._lanes[name].load.note_backlog(seconds)
            self._lanes[name].behind = seconds > 0
        composer = replace(exchange.composer, shedding={n: lane.load.shedding for n, lane in self._lanes.items()})
        for queue in exchange.queues:
            self._lanes[platform_of(queue.address)].take(queue.address)
            self._in_flight[queue.address] = asyncio.create_task(self._carry(queue, composer, self._guard.term))
        for lane in self._lanes.values():
            lane.note_turn(self._database.clock() - began)
            lane.streak.note_work(self.turned_at, bool(lane.in_slots or lane.flood.left(self.turned_at)))
        return max(exchange.ready_at - self._database.clock(), 0.001)

    def _watch_live_messages(self, reports: Sequence[Report]) -> None:
        """What was just sent may end an earlier message, or be out of date itself."""
        for report in reports:
            if each := self._closers.get(platform_of(report.queue.address)):
                each.watched.update(queued.match for queued in report.arrived if queued.match)
                each.watched.update([report.live.match] if report.live else ())
                each.watched.update(report.moved_on[:1] if report.moved_on else ())

    async def _close_old_messages(self) -> None:
        now = self._database.clock()
        if abs(now - self._closed_at) < closer.EVERY or self._last_call is not None:
            return
        self._closed_at = now
        for name, each in self._closers.items():
            lane = self._lanes[name]
            crowded = lane.load.is_crowded(now, lane.pacer.per_second)
            if crowded or not (lane.behind or lane.flood.left(now)):
                try:
                    await each.close_old_messages(lane.pacer.per_second, crowded)
                except StoreUnavailable:
                    raise
                except Exception as error:  # A courtesy must never stop the sender.
                    log_failure(logger, "cannot close old messages", error)

    async def _settle_alone(self, report: Report) -> None:
        try:
            await self._database.run(partial(self._settle, [report], True))
        except StoreUnavailable:
            raise
        except Exception as error:
            # A match that cannot take its report must not hold up the others. Its backstop will pause it.
            log_failure(logger, "cannot tell a match of its messages", error)
            await self._database.run(partial(self._settle, [report], False))
        del self._reports[0]

    async def _carry(self, queue: ChatQueue, composer: Composer, term: int) -> None:
        platform = self._platforms[platform_of(queue.address)]
        lane = self._lanes[platform.name]
        try:
            report = await self._send(platform, lane, queue, composer.next_message(queue), term)
        except Exception as error:
            log_failure(logger, "set aside a message that cannot be composed", error)
            report = Report(queue, queue.notices[:1])
        self._learn_from(report, lane)
        if report.failure:
            metrics.platform_failed(platform.name, type(report.failure).__name__)
            logger.info("a message did not go out on %s: %s", platform.name, report.failure)
        lane.let_go(queue.address)
        del self._in_flight[queue.address]
        self._reports.append(report)
        self._woken.set()

    async def _send(
        self, platform: Platform, lane: Lane, queue: ChatQueue, outgoing: OutgoingMessage, term: int
    ) -> Report:
        def may_send() -> bool:
            now = self._database.clock()
            return self._guard.holds(term, now) and not self._too_late and not lane.flood.left(now)

        message, make_document = outgoing.message, self._make_document
        if message and platform.traits.typed_choices and (menu := typed_menu(platform, message)):
            # A choice may be typed before this send is on record, and after a crash it never is.
            early = Posted(queue.address, "being sent", menu=menu)
            with suppress(StoreUnavailable):
                await self._database.run(lambda uow: uow.history.post([early]))
        if message and message.document:
            lane.let_go(queue.address)  # It may wait long for a child process.
            self._woken.set()
            async with lane.documents:
                make_document = await made_beforehand(make_document, message.document, message.language)
                wanted = await lane.pacer.wait_turn(may_send)
            lane.in_slots.add(queue.address)
        else:
            wanted = message is None or await lane.pacer.wait_turn(may_send)
            lane.unpaced.discard(queue.address)
            if lane.behind and lane.room(MOST_IN_FLIGHT, self._database.clock()):
                self._woken.set()  # Or a slow platform would leave the budget unused.
        return await deliver(platform, queue, outgoing, make_document) if wanted else Report(queue)

    def _learn_from(self, report: Report, lane: Lane) -> None:
        queue, failure, now = report.queue, report.failure, self._database.clock()
        if report.spent:
            report.sent_at = now
            queue.recent = budget.with_send(queue.recent, now)
            lane.streak.delivered()
            lane.flood.delivered(queue.address)
            if any(queued.urgency is Urgency.NEEDED for queued in report.arrived):
                lane.load.note_needed(now, now - max(queue.turn_at, queue.free_at))
        elif isinstance(failure, TryLater):
            lane.streak.failed(now)
            if isinstance(failure, RateLimited):
                lane.flood.refused(queue.address, now, failure.after, failure.whole_bot)
        elif failure:
            lane.streak.refused()

    def _exchange(
        self, reports: Sequence[Report], busy: Collection[str], rooms: Mapping[str, int], uow: SqlUnitOfWork
    ) -> _Exchange:
        db, now = uow.db, uow.now
        workers = uptime.beat(db, self._worker, now) if self._guard.needs_beat(now) else None
        for platform in self._platforms if now < self.turned_at else ():
            outbox.follow_clock_back(db, platform, self.turned_at - now + uptime.BEAT, now)
        if reports:
            self._settle(reports, True, uow)
        holder = Leaseholder(self._worker, busy, self._guard.silent_since(now))
        queues, ready_at, backlogs = [], now + uptime.BEAT, {}
        for platform, room in rooms.items():
            leased, per_second = outbox.lease(db, holder, platform, room, now), self._lanes[platform].pacer.per_second
            queues += leased
            if len(leased) == room:
                most = min(math.ceil(SHED_RECEIPTS * per_second), MOST_COUNTED)
                backlogs[platform] = outbox.backlog(db, platform, most, now) / per_second
                continue
            backlogs[platform] = 0.0
            if (next_at := outbox.next_ready(db, holder, platform, leased)) is not None:
                ready_at = min(ready_at, next_at if next_at > now else now + uptime.LOOK_AGAIN)
        notices = [queued for queue in queues for queued in queue.notices]
        # A slot that begins with @ is the message's own id.
        edited = {(q.address, q.slot) for q in notices if q.mode is not Mode.SEND and not q.slot.startswith("@")}
        slots = {place: posted.message_id for place in edited if (posted := uow.history.in_slot(*place))}
        settings = outbox.settings(db, {queued.match for queued in notices if queued.match})
        receipts = {queued.match for queued in notices if queued.viewer and not queued.prompt}
        latest = {
            m: uow.history.latest_of_match(s.address, m) for m, s in settings.items() if m in receipts and s.has_group
        }
        return _Exchange(queues, Composer(self._platforms, settings, slots, now, latest), ready_at, workers, backlogs)

    def _settle(self, reports: Sequence[Report], tell_matches: bool, uow: SqlUnitOfWork) -> None:
        db, app = uow.db, App(uow, self._judge)
        done = [queued for report in reports for queued in report.done]
        prompted = {(queued.match, queued.phase) for queued in done if queued.prompt and queued.match and tell_matches}
        uow.matches.lock(match for match, _ in prompted)
        outbox.remove(db, [queued.id for queued in done])
        uow.history.post([report.posted for report in reports if report.posted])
        _note_live_messages(reports, uow)
        for report in reports:
            if report.progress:
                outbox.note_progress(db, self._worker, *report.progress)
            if tell_matches:
                _tell_of_failure(app, report)
        for (match, phase), moments in _timed_arrivals(reports if tell_matches else ()).items():
            app.act(match, clock.received(phase, moments))
        _start_challenge_clocks(app, reports if tell_matches else ())
        for match, phase in sorted(prompted - outbox.phases_with_prompts_left(db, {match for match, _ in prompted})):
            app.act(match, Action("delivered", value=str(phase)))
        uow.finish(report.queue.address for report in reports)
        outbox.release(db, self._worker, [(report.queue, self._free_at(report, uow.now)) for report in reports])
        sent = Counter(platform_of(report.queue.address) for report in reports if report.spent)
        for platform in sorted(sent.keys() & self._capped):
            spending.add(db, platform, sent[platform], uow.now)

    def _free_at(self, report: Report, now: float) -> float:
        queue = report.queue
        windows = self._platforms[platform_of(queue.address)].windows(queue.address)
        queue.recent = budget.still_counting(queue.recent, windows, now)
        return max(now + report.wait, budget.free_at(queue.recent, windows))


def _note_live_messages(reports: Sequence[Report], uow: SqlUnitOfWork) -> None:
    arrived = (queued for report in reports for queued in report.arrived)
    live_messages.end(uow.db, {(q.address, q.match, q.kind) for q in arrived if q.match and q.kind in ENDING_KINDS})
    live_messages.move_on(uow.db, {(report.queue.address, *report.moved_on) for report in reports if report.moved_on})
    live_messages.forget(uow.db, [(report.queue.address, report.closed) for report in reports if report.closed])
    live_messages.keep(uow.db, [report.live for report in reports if report.live], uow.now)


def _timed_arrivals(reports: Sequence[Report]) -> dict[tuple[int, int], dict[int, float]]:
    """When each person got a prompt whose answer is timed, by match and phase."""
    found: dict[tuple[int, int], dict[int, float]] = {}
    for report in reports:
        for queued in report.arrived:
            if queued.prompt and queued.match and is_timed(queued.kind):
                found.setdefault((queued.match, queued.phase), {})[queued.viewer or NOBODY] = report.sent_at
    return found


def _start_challenge_clocks(app: App, reports: Sequence[Report]) -> None:
    arrivals = [
        (event.challenge, queued.viewer, event.token, report.sent_at)
        for report in reports
        for queued in report.arrived
        if queued.kind == Asked.kind and queued.viewer and isinstance(event := queued.event(), Asked)
    ]
    for arrival in sorted(arrivals):
        challenges.delivered(app, *arrival)


def _tell_of_failure(app: App, report: Report) -> None:
    address, failure = report.queue.address, report.failure
    if isinstance(failure, ChatMoved):
        reach.move_group(app, address, failure.to)
    elif isinstance(failure, Unreachable) and failure.private:
        reach.lose_person(app, address)
    elif isinstance(failure, Unreachable) and not report.stale:  # Or the bot may be back by now: it tries again.
        reach.lose_group(app, Place(address, report.topic), failure.whole_chat)
