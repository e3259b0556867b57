"""Queues each group's one message a day. Its next time moves in the same transaction, so it is queued once."""

import logging
from collections.abc import Iterable, Sequence
from functools import partial

from sabichao_adapters.chat.platform import Platform
from sabichao_adapters.logs import log_failure
from sabichao_adapters.storage.database import Database, StoreUnavailable
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app.daily import groups
from sabichao_core.app.service import App
from sabichao_core.judging import Judge

logger = logging.getLogger(__name__)
AT_ONCE = 10  # Groups in one transaction. Many choose the same hour, and matches must not wait for them.
SHARE = 1 / 3  # Of the sending budget. A longer queue would delay every reply, and have receipts dropped.
BROKEN_GROUP_WAIT = 3600


class Digests:
    def __init__(self, database: Database, judge: Judge, platforms: Iterable[Platform]) -> None:
        self._database, self._judge = database, judge
        self._platforms = [platform for platform in platforms if platform.traits.groups]

    async def queue_due(self) -> None:
        try:
            await self._database.run(lambda uow: self._ring(uow.dailies.due(AT_ONCE), uow))
        except StoreUnavailable:
            raise
        except Exception:
            for chat in await self._database.run(lambda uow: uow.dailies.due(AT_ONCE)):
                await self._ring_alone(chat)

    async def _ring_alone(self, chat: int) -> None:
        try:
            await self._database.run(partial(self._ring, [chat]))
        except StoreUnavailable:
            raise
        except Exception as error:
            log_failure(logger, f"set aside the daily message of chat {chat:x}", error)
            await self._database.run(lambda uow: uow.dailies.snooze(chat, uow.now + BROKEN_GROUP_WAIT))

    def _ring(self, chats: Sequence[int], uow: SqlUnitOfWork) -> None:
        for chat in chats:
            groups.ring(App(uow, self._judge), chat)
        if len(chats) == AT_ONCE:
            gap = max((each.overall.seconds / each.overall.count for each in self._platforms), default=0.0)
            uow.dailies.spread_due(AT_ONCE, AT_ONCE * gap / SHARE)
