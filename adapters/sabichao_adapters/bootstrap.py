"""`sabichao serve`: starts the configured platforms, the runtime and the web server, and stops them in order."""

import asyncio
import gc
import logging
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from sabichao_adapters import logs
from sabichao_adapters.chat.platform import TryLater
from sabichao_adapters.decks.cache import DeckCache
from sabichao_adapters.delivery.admission import Limits
from sabichao_adapters.errors import UserError
from sabichao_adapters.platforms import registry
from sabichao_adapters.platforms.connector import Connector, connect_with_retries
from sabichao_adapters.platforms.runtime import Runtime
from sabichao_adapters.server import metrics
from sabichao_adapters.settings import Settings
from sabichao_adapters.storage.database import Database

logger = logging.getLogger(__name__)
STOP_SECONDS = 8.5  # Docker kills at 10.
CONNECT_SECONDS = 1  # That platforms wait for each other at the start, so that the first invitations have every link.


def serve(settings: Settings, on_serving: Callable[[], None] = lambda: None) -> None:
    logs.set_up(settings.log_level, settings.secrets, settings.log_format)
    connectors = [platform.create(settings) for platform in registry.configured(settings)]
    database, stop_timer = Database(settings.database_url, DeckCache(), zone=settings.time_zone).open(), _StopTimer()
    gc.freeze()
    gc.enable()  # The command line turns it off for the imports.
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(Worker(settings, database, connectors, on_serving).run_until_signal(stop_timer.arm))
    except ExceptionGroup as group:
        raise _user_error(group) or group from None
    finally:
        stop_timer.arm()
        database.close()
        stop_timer.cancel()


def _limits(settings: Settings) -> Limits:
    per_day = {} if settings.whatsapp_per_day is None else {"whatsapp": settings.whatsapp_per_day}
    return Limits(per_day, browser_table="" if settings.allowed else settings.web_url)


def _user_error(error: BaseException) -> UserError | None:
    if isinstance(error, BaseExceptionGroup):
        return next(filter(None, map(_user_error, error.exceptions)), None)
    return error if isinstance(error, UserError) else None


class _StopTimer(threading.Timer):
    """Ends a stop that takes too long, since a thread that waits on the database cannot be cancelled."""

    def __init__(self) -> None:
        super().__init__(STOP_SECONDS, self._give_up)
        self.daemon = True

    def arm(self) -> None:
        if self.ident is None:
            self.start()

    def _give_up(self) -> None:
        logger.error("not stopped after %s s; leaving the rest for the next start", STOP_SECONDS)
        os._exit(1)  # Nothing that was acknowledged is lost.


async def _connect(connectors: Sequence[Connector]) -> None:
    """A lone platform is waited for. Of several, none keeps the others waiting: its `run` goes on trying."""
    if len(connectors) == 1:
        await connect_with_retries(connectors[0])
        return
    async with asyncio.TaskGroup() as tasks:
        for connector in connectors:
            tasks.create_task(_connect_once(connector))


async def _connect_once(connector: Connector) -> None:
    try:
        with suppress(TryLater, TimeoutError):
            await asyncio.wait_for(connector.connect(), CONNECT_SECONDS)
    except UserError:
        if not connector.retries_refusals:
            raise


class Worker:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        connectors: Sequence[Connector],
        on_serving: Callable[[], None] = lambda: None,
    ) -> None:
        self._settings, self._database, self._connectors, self._on_serving = settings, database, connectors, on_serving
        self._stop = asyncio.Event()

    def stop(self) -> None:
        self._stop.set()

    async def run_until_signal(self, on_signal: Callable[[], None]) -> None:
        def stop() -> None:
            on_signal()
            self.stop()

        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows.
                asyncio.get_running_loop().add_signal_handler(number, stop)
        await self.run()

    async def run(self) -> None:
        try:
            await self._connect_unless_stopped()
            if not self._stop.is_set():
                await self._serve()
        finally:
            for connector in self._connectors:
                await connector.close()
        logger.info("stopped")

    async def _connect_unless_stopped(self) -> None:
        connecting = asyncio.create_task(_connect(self._connectors))
        stopping = asyncio.create_task(self._stop.wait())
        stopping.add_done_callback(lambda _: connecting.cancel())
        with suppress(asyncio.CancelledError):
            await connecting
        stopping.cancel()

    async def _serve(self) -> None:
        connectors = self._connectors
        chats = [each.chat for each in connectors if each.chat]
        runtime = Runtime(
            self._database, chats, self._settings.contact, self._settings.allowed, _limits(self._settings)
        )
        for connector in connectors:
            await connector.start(runtime)
        async with AsyncExitStack() as stack:  # Left in reverse: stop listening, let each finish, drain the outbox.
            await stack.enter_async_context(runtime.running())
            for connector in connectors:
                stack.push_async_callback(connector.finish)
            if registry.needs_web_server(self._settings):
                await stack.enter_async_context(self._web_server(runtime))
            group = await stack.enter_async_context(asyncio.TaskGroup())
            tasks = [group.create_task(runtime.warm_up()), *(group.create_task(each.run()) for each in connectors)]
            self._on_serving()
            await self._stop.wait()
            for task in tasks:
                task.cancel()

    @asynccontextmanager
    async def _web_server(self, runtime: Runtime) -> AsyncIterator[None]:
        from sabichao_adapters.server import clients, web
        from sabichao_adapters.server.monitoring import Monitor

        host, port, pages = self._settings.host, self._settings.port, self._settings.web_url
        readers = clients.Networks(self._settings.metrics_from)
        monitor = Monitor(runtime, lambda request: not pages or clients.is_direct(request, readers, pages))
        metrics.report_to(monitor)
        routes = [route for connector in self._connectors for route in connector.routes()]
        async with web.serving(web.bind(host, port), [*routes, *monitor.routes()]):
            logger.info("listening on %s:%d", host, port)
            yield
