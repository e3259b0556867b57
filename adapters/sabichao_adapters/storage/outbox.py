"""Messages waiting to go out. A worker leases a whole chat's line, so that order and budget hold across workers."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection

from sabichao_adapters.chat.addresses import platform_of
from sabichao_adapters.chat.closing import Closing
from sabichao_adapters.chat.rendering import MODES, Mode
from sabichao_adapters.chat.urgency import Urgency, is_bulk, urgency
from sabichao_adapters.chat.wording import slot_of
from sabichao_adapters.storage import codec, live_messages
from sabichao_adapters.storage.query import Query
from sabichao_core.ports.outbox import AddressedNotice
from sabichao_core.ports.people import People
from sabichao_core.table.events import Event

MOST_QUEUED = 100  # Of one chat, read at once.
_APART = 1e-5  # Seconds between the turns of matches that spoke in one transaction, so that they do not interleave.
_MODES = {mode.value: mode for mode in Mode}

_ADD = Query(
    """INSERT INTO outbox (address, topic, viewer, match_id, phase, token, prompt, slot, mode, format, kind, body,
    created_at, attempts, pieces_sent, parked, turn_at) VALUES (:address, :topic, :viewer, :match, :phase, :token,
    :prompt, :slot, :mode, :format, :kind, :body, :at, 0, 0, FALSE, :turn_at)"""
)
_RAISE = Query(
    """INSERT INTO line (address, platform, pending, free_at, recent, turn_at)
    VALUES (:address, :platform, TRUE, :at, '[]', :turn_at) ON CONFLICT (address) DO UPDATE SET pending = TRUE,
    turn_at = CASE WHEN line.pending AND line.turn_at < excluded.turn_at THEN line.turn_at ELSE excluded.turn_at END,
    free_at = CASE WHEN line.pending OR line.free_at > excluded.free_at THEN line.free_at ELSE excluded.free_at END"""
)


@dataclass(frozen=True)
class QueuedNotice:
    """A waiting row."""

    id: int
    address: str
    topic: int
    viewer: int | None
    match: int | None
    phase: int
    token: int
    prompt: bool
    slot: str
    mode: Mode
    format: int
    kind: str
    body: str
    attempts: int
    pieces_sent: int

    @property
    def urgency(self) -> Urgency:
        return urgency(self.kind, self.mode, self.prompt, self.match)

    def event(self) -> Event:
        return codec.load_event(self.kind, self.format, self.body)


@dataclass(frozen=True)
class MatchContext:
    """What wording needs to know of a match now."""

    language: str
    phase: int
    deadline: float | None
    seconds: float
    has_group: bool
    code: str | None
    address: str = ""  # Of its chat.
    topic: int = 0
    people: list[Any] = field(default_factory=list)  # Rows of id, name, address and remote, in order of arrival.


@dataclass
class ChatQueue:
    address: str
    recent: list[float]  # When its last messages went out.
    notices: list[QueuedNotice] = field(default_factory=list)
    free_at: float = 0.0  # Since when only the overall budget has held it back.
    turn_at: float = 0.0  # Its place in the platform's queue: that of its most urgent notice.


@dataclass(frozen=True)
class Leaseholder:
    worker: int
    busy: Collection[
        str
    ]  # What it knows that it holds. Any other lease in its name is from a commit it never heard of.
    silent_since: float  # Workers not heard since then have lost their leases.


_FREE = """FROM line WHERE pending AND platform = :platform AND address NOT IN :busy
    AND (worker IS NULL OR worker = :worker OR worker NOT IN (SELECT id FROM worker WHERE at > :silent_since))"""
_READY = Query(
    f"""SELECT address, recent, free_at, turn_at {_FREE} AND free_at + 0 <= :now ORDER BY turn_at LIMIT :most
    FOR UPDATE SKIP LOCKED"""  # "+ 0" keeps the planner on the index that gives the order.
)
_BACKLOG = Query(
    """SELECT COUNT(*) FROM (SELECT 1 FROM line WHERE pending AND platform = :platform AND free_at <= :now
    AND worker IS NULL LIMIT :most) AS waiting"""
)
_SET_BACK = [  # One for each index.
    Query(f"UPDATE line SET free_at = free_at - :seconds WHERE {which} AND platform = :platform AND free_at > :now")
    for which in ("pending", "NOT pending")
]
_NEXT = Query(f"SELECT free_at {_FREE} AND address NOT IN :leased ORDER BY free_at LIMIT 1")
_LEASE = Query("UPDATE line SET worker = :worker WHERE address IN :addresses")
_QUEUED = Query(
    f"""SELECT id, address, topic, viewer, match_id, phase, token, prompt, slot, mode, format, kind, body, attempts,
    pieces_sent FROM outbox WHERE id IN (SELECT id FROM (SELECT id, ROW_NUMBER() OVER (PARTITION BY address ORDER BY id)
    AS place FROM outbox WHERE address IN :addresses AND NOT parked) AS waiting WHERE place <= {MOST_QUEUED})
    ORDER BY id"""
)
_SETTINGS = Query(
    """SELECT m.id, m.language, m.phase, m.deadline, m.phase_seconds, t.topic, t.code, c.address
    FROM game_match m JOIN game_table t ON t.id = m.table_id JOIN chat c ON c.id = t.chat_id WHERE m.id IN :ids"""
)
_PEOPLE = Query(
    """SELECT s.match_id, p.id, p.name, p.address, s.remote FROM seat s JOIN person p ON p.id = s.person_id
    WHERE s.match_id IN :ids ORDER BY s.joined_at, s.position"""
)


def lease(db: Connection, holder: Leaseholder, platform: str, most: int, now: float) -> list[ChatQueue]:
    found = _READY.rows(db, **vars(holder), platform=platform, now=now, most=most) if most > 0 else ()
    queues = {
        row.address: ChatQueue(row.address, json.loads(row.recent), [], row.free_at, row.turn_at) for row in found
    }
    if queues:
        _LEASE.run(db, worker=holder.worker, addresses=list(queues))
        for row in _QUEUED.rows(db, addresses=list(queues)):
            fields: list[Any] = [*row[:9], _MODES.get(row.mode, Mode.SEND), *row[10:]]
            queues[row.address].notices.append(QueuedNotice(*fields))
    return list(queues.values())


def backlog(db: Connection, platform: str, most: int, now: float) -> int:
    """How many chats wait for the overall budget, counting no further than `most`."""
    return int(_BACKLOG.first(db, platform=platform, now=now, most=most)[0])


def follow_clock_back(db: Connection, platform: str, seconds: float, now: float) -> None:
    for query in _SET_BACK:
        query.run(db, platform=platform, seconds=seconds, now=now)


def next_ready(db: Connection, holder: Leaseholder, platform: str, leased: Sequence[ChatQueue]) -> float | None:
    row = _NEXT.first(db, **vars(holder), platform=platform, leased=[queue.address for queue in leased])
    return row.free_at if row else None


def settings(db: Connection, matches: Collection[int]) -> dict[int, MatchContext]:
    if not matches:
        return {}
    found = {
        row.id: MatchContext(
            row.language,
            row.phase,
            row.deadline,
            row.phase_seconds,
            row.topic is not None,
            row.code,
            row.address,
            row.topic or 0,
        )
        for row in _SETTINGS.rows(db, ids=list(matches))
    }
    for row in _PEOPLE.rows(db, ids=list(matches)):
        found[row.match_id].people.append(row)
    return found


_RELEASE = Query(
    """UPDATE line SET worker = NULL, free_at = :free_at, recent = :recent,
    pending = EXISTS (SELECT 1 FROM outbox WHERE address = :address AND NOT parked),
    turn_at = COALESCE((SELECT MIN(turn_at) FROM outbox WHERE address = :address AND NOT parked), 0)
    WHERE address = :address AND worker = :worker"""
)
_REMOVE = Query("DELETE FROM outbox WHERE id IN :ids")
_PROGRESS = Query(
    """UPDATE outbox SET attempts = :attempts, pieces_sent = :pieces_sent
    WHERE id = :id AND :worker = (SELECT worker FROM line WHERE line.address = outbox.address)"""
)
_PROMPTS_LEFT = Query("SELECT DISTINCT match_id, phase FROM outbox WHERE match_id IN :ids AND prompt")


def release(db: Connection, worker: int, queues: Sequence[tuple[ChatQueue, float]]) -> None:
    """Each with the moment when it may next be used.

    They must be locked already, or this would miss what another transaction is adding to them.
    """
    values = [
        {"address": queue.address, "recent": json.dumps(queue.recent), "free_at": at, "worker": worker}
        for queue, at in queues
    ]
    _RELEASE.many(db, values)


def remove(db: Connection, ids: Sequence[int]) -> None:
    if ids:
        _REMOVE.run(db, ids=ids)


def note_progress(db: Connection, worker: int, queued: int, attempts: int, pieces_sent: int) -> None:
    """A worker that has lost the lease must not undo its successor's progress."""
    _PROGRESS.run(db, worker=worker, id=queued, attempts=attempts, pieces_sent=pieces_sent)


def phases_with_prompts_left(db: Connection, matches: Collection[int]) -> set[tuple[int, int]]:
    return {(row.match_id, row.phase) for row in _PROMPTS_LEFT.rows(db, ids=list(matches))} if matches else set()


_THERE = "address = :address AND (:whole_chat OR topic = :topic)"
_DROP_PASSING = Query(f"DELETE FROM outbox WHERE {_THERE} AND (phase <> 0 OR match_id IS NULL)")
_PARK = Query(f"UPDATE outbox SET parked = TRUE WHERE {_THERE}")
_UNPARK = Query(f"UPDATE outbox SET parked = FALSE WHERE {_THERE} AND parked")
_DROP_CLOSINGS = Query(f"DELETE FROM outbox WHERE address = :old AND kind = '{Closing.kind}'")
_READDRESS = Query("UPDATE outbox SET address = :new WHERE address = :old")


class SqlOutbox:
    """Notices are written together, and their chats are marked as pending last of all."""

    def __init__(self, db: Connection, now: float, people: People) -> None:
        self._db, self._now, self._people = db, now, people
        self._unwritten: list[AddressedNotice] = []
        self._pending: dict[str, float] = {}  # Each chat's turn.
        self._matches: dict[int | None, int] = {}  # In the order that they spoke.
        self.has_news = False  # The sender has something to do.

    def add(self, notices: Iterable[AddressedNotice]) -> None:
        self._unwritten += notices

    def park(self, address: str, topic: int, whole_chat: bool) -> None:
        self.flush()
        _DROP_PASSING.run(self._db, address=address, topic=topic, whole_chat=whole_chat)
        _PARK.run(self._db, address=address, topic=topic, whole_chat=whole_chat)
        live_messages.abandon(self._db, address, topic, whole_chat)

    def unpark(self, address: str, topic: int, whole_chat: bool) -> None:
        if _UNPARK.run(self._db, address=address, topic=topic, whole_chat=whole_chat):
            self._raise(address, self._now)

    def readdress(self, old: str, new: str) -> None:
        self.flush()
        live_messages.abandon(self._db, old)  # In the new chat, their ids are those of other messages.
        _DROP_CLOSINGS.run(self._db, old=old)
        _READDRESS.run(self._db, old=old, new=new)
        self._raise(new, self._now)

    def _raise(self, address: str, turn_at: float) -> None:
        self._pending[address] = min(turn_at, self._pending.get(address, turn_at))

    def flush(self) -> None:
        notices, self._unwritten = self._unwritten, []
        people = self._people.by_ids({each.person for each in notices if each.person})
        bodies: dict[int, str] = {}  # One event may go to hundreds of people.
        rows = []
        for each in notices:
            if address := people[each.person].address if each.person in people else each.address:
                event = each.notice.event
                if id(event) not in bodies:
                    bodies[id(event)] = codec.dump_event(event)
                rows.append(self._row(each, address, bodies[id(event)]))
                self._raise(address, rows[-1]["turn_at"])
        _ADD.many(self._db, rows)

    def _row(self, addressed: AddressedNotice, address: str, body: str) -> dict[str, Any]:
        notice, match, slot = addressed.notice, addressed.match, slot_of(addressed.notice)
        mode, place = MODES[notice.importance], self._matches.setdefault(match, len(self._matches))
        bulk = is_bulk(notice.event, addressed.person)
        rank = Urgency.BULK if bulk else urgency(notice.event.kind, mode, notice.prompt, match)
        turn_at = self._now + rank.value + place * _APART
        return {
            "address": address, "topic": addressed.topic, "viewer": addressed.person, "match": match,
            "phase": notice.phase, "token": notice.token, "prompt": notice.prompt,
            "slot": f"{match:x}:{slot}" if slot and match else slot, "mode": mode.value,
            "format": codec.FORMAT, "kind": notice.event.kind, "body": body, "at": self._now, "turn_at": turn_at,
        }  # fmt: skip

    def finish(self, also_lock: Iterable[str] = ()) -> None:
        """Locks the chats' rows in one order, after every other lock, which keeps workers from deadlocking."""
        self.flush()
        self.has_news |= bool(self._pending)
        turns, self._pending = sorted((dict.fromkeys(also_lock, self._now) | self._pending).items()), {}
        lines = [{"address": a, "platform": platform_of(a), "at": self._now, "turn_at": at} for a, at in turns]
        _RAISE.many(self._db, lines)
