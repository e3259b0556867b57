"""Queues the edits that close old messages, out of what the budget has to spare.

It compares each live message with its match's row, so no rule has to announce that a phase is over, and a worker that
dies leaves nothing half done. An edit is queued only for a chat with nothing else waiting.
"""

import json
from collections.abc import Sequence
from typing import Any

from sabichao_adapters.chat.platform import Platform, Window
from sabichao_adapters.storage import live_messages
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.ports.outbox import AddressedNotice
from sabichao_core.table.events import Importance, Notice

EVERY = 1.0  # Seconds.
OVERALL_SHARE = 1 / 4  # Of a worker's budget on a platform.
MOST_WAITING = 300  # On a platform. Older ones are dropped, since they have scrolled out of sight.
MOST_FOR_A_CHAT = 20  # At once. Well under what the outbox reads of a chat, so that it always sees what follows.


def spare(recent: Sequence[float], windows: Sequence[Window], now: float) -> int:
    """How many may go to a chat now. They never fill a window past its half, which is kept for the match."""
    left = (max(w.count // 2, 1) - sum(at > now - w.seconds for at in recent) for w in windows)
    return min(MOST_FOR_A_CHAT, *left) if windows else MOST_FOR_A_CHAT


def close_old_messages(platform: Platform, per_second: float, crowded: bool, uow: SqlUnitOfWork) -> None:
    """When the platform's budget is `crowded`, they are dropped."""
    due, waiting = live_messages.due(uow.db, platform.name), 0 if crowded else MOST_WAITING
    chosen = _with_room(due[:waiting], platform, uow.now)[: max(1, int(per_second * EVERY * OVERALL_SHARE))]
    for row in chosen:
        if edit := live_messages.edit_of(row):
            uow.outbox.add([AddressedNotice(Notice(edit, None, Importance.MINOR), row.address, row.topic)])
    live_messages.forget(uow.db, [(row.address, row.message_id) for row in (*chosen, *due[waiting:])])


def _with_room(due: Sequence[Any], platform: Platform, now: float) -> list[Any]:
    room: dict[str, int] = {}
    found = []
    for row in (row for row in due if not row.busy):
        if row.address not in room:
            room[row.address] = spare(json.loads(row.recent or "[]"), platform.windows(row.address), now)
        if room[row.address] > 0:
            room[row.address] -= 1
            found.append(row)
    return found
