"""Queues the edits that close old messages, out of what the budget has to spare.

It compares live messages with their match's row, so no rule has to announce that a phase is over, and a worker that
dies leaves nothing half done. An edit is queued only for a chat with nothing else waiting.
"""

import json
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from sabichao_adapters.chat.platform import Platform, Window
from sabichao_adapters.storage import live_messages
from sabichao_adapters.storage.database import Database
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.ports.outbox import AddressedNotice
from sabichao_core.table.events import Importance, Notice

EVERY = 1.0  # Seconds.
OVERALL_SHARE = 1 / 4  # Of a worker's budget on a platform.
MOST_WAITING = 300  # On a platform. Older ones are dropped, since they have scrolled out of sight.
MOST_FOR_A_CHAT = 20  # At once. Well under what the outbox reads of a chat, so that it always sees what follows.
IN_TURN = 30  # Quiet matches that are compared each time, for what a dead worker left.


def spare(recent: Sequence[float], windows: Sequence[Window], now: float) -> int:
    """How many may go to a chat now. They never fill a window past its half, which is kept for the match."""
    left = (max(w.count // 2, 1) - sum(at > now - w.seconds for at in recent) for w in windows)
    return min(MOST_FOR_A_CHAT, *left) if windows else MOST_FOR_A_CHAT


class Closer:
    """For one platform. Comparing every open match each time would hold up the database, and mostly find nothing."""

    def __init__(self, database: Database, platform: Platform) -> None:
        self._database, self._platform = database, platform
        self.watched: set[int] = set()  # Matches that have changed here, or whose edits still wait.
        self._last_in_turn = 0
        database.after_commit.append(lambda uow: self.watched.update(match.id for match in uow.matches.saved.values()))

    async def close_old_messages(self, per_second: float, crowded: bool) -> None:
        """When the platform's budget is `crowded`, they are dropped."""
        watched, self.watched = self.watched, set()
        waiting, self._last_in_turn = await self._database.run(partial(self._close, watched, per_second, crowded))
        self.watched |= waiting

    def _close(self, watched: set[int], per_second: float, crowded: bool, uow: SqlUnitOfWork) -> tuple[set[int], int]:
        in_turn = live_messages.matches_after(uow.db, self._platform.name, self._last_in_turn, IN_TURN)
        waiting = _queue_edits(self._platform, watched.union(in_turn), per_second, crowded, uow)
        return waiting, in_turn[-1] if len(in_turn) == IN_TURN else 0


def _queue_edits(
    platform: Platform, matches: Collection[int], per_second: float, crowded: bool, uow: SqlUnitOfWork
) -> set[int]:
    """Returns the matches to look at again."""
    due, waiting = live_messages.due(uow.db, platform.name, matches), 0 if crowded else MOST_WAITING
    chosen = _with_room(due[:waiting], platform, uow.now)[: max(1, int(per_second * EVERY * OVERALL_SHARE))]
    for row in chosen:
        if edit := live_messages.edit_of(row):
            uow.outbox.add([AddressedNotice(Notice(edit, None, Importance.MINOR), row.address, row.topic)])
    live_messages.forget(uow.db, [(row.address, row.message_id) for row in (*chosen, *due[waiting:])])
    return set(matches) if len(due) == live_messages.MOST_DUE else {row.match_id for row in due}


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
