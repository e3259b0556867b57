"""Which workers are alive, when players could not be heard, and which deadlines are due."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection

from sabichao_adapters.chat.addresses import platform_of
from sabichao_adapters.storage.query import Query

BEAT = 1.0  # Seconds.
WORKER_SILENCE = 4.0  # After this its leases are free for others.
LEAST_OUTAGE = 2.5
LOOK_AGAIN = 0.02  # At rows that another worker had locked.

_BEAT = Query("INSERT INTO worker VALUES (:id, :at) ON CONFLICT (id) DO UPDATE SET at = excluded.at")
_RETIRE = Query("DELETE FROM worker WHERE id = :id")
_ALIVE = Query("SELECT COUNT(*) FROM worker WHERE at > :since")
_PULSE = Query("SELECT at FROM pulse WHERE platform = :platform")
_FIRST_PULSE = Query("INSERT INTO pulse VALUES (:platform, :now) ON CONFLICT DO NOTHING")
_NEXT_PULSE = Query("UPDATE pulse SET at = :now WHERE platform = :platform AND at = :last")
_OUTAGE = Query("INSERT INTO outage VALUES (:platform, :since, :until) ON CONFLICT DO NOTHING")
_OUTAGES = Query("SELECT platform, since, until FROM outage WHERE until > :since")


def beat(db: Connection, worker: int, now: float) -> int:
    """Returns how many workers are alive."""
    _BEAT.run(db, id=worker, at=now)
    return int(_ALIVE.first(db, since=now - WORKER_SILENCE)[0])


def retire(db: Connection, worker: int) -> None:
    _RETIRE.run(db, id=worker)


def begin(db: Connection, platforms: Collection[str], now: float) -> None:
    """So that even a first run which dies at once leaves a moment to count its outage from."""
    _FIRST_PULSE.many(db, [{"platform": platform, "now": now} for platform in sorted(platforms)])


def pulse(db: Connection, platforms: Sequence[str], now: float) -> None:
    """These platforms' players can be heard now. A gap since the last time is kept as an outage."""
    for platform in platforms:
        if (last := _PULSE.first(db, platform=platform)) is None:
            _FIRST_PULSE.run(db, platform=platform, now=now)
        elif now - last.at > BEAT / 2:
            first_to_notice = _NEXT_PULSE.run(db, platform=platform, now=now, last=last.at)
            if first_to_notice and now - last.at > LEAST_OUTAGE:
                _OUTAGE.run(db, platform=platform, since=last.at, until=now)


def last_heard(db: Connection, platform: str) -> float | None:
    last = _PULSE.first(db, platform=platform)
    return float(last.at) if last else None


def outages(db: Connection, since: float) -> list[tuple[str, float, float]]:
    return [(row.platform, row.since, row.until) for row in _OUTAGES.rows(db, since=since)]


_DUE = Query("SELECT id FROM game_match WHERE due_at <= :now ORDER BY due_at LIMIT :most FOR UPDATE SKIP LOCKED")
_NEXT_DUE = Query("SELECT (SELECT MIN(due_at) FROM game_match), (SELECT MIN(due_at) FROM daily_group)")
_SNOOZE = Query("UPDATE game_match SET due_at = :until WHERE id IN :ids AND due_at IS NOT NULL")
_PLATFORMS = Query(
    "SELECT s.match_id, p.address FROM seat s JOIN person p ON p.id = s.person_id WHERE s.match_id IN :ids AND s.active"
)


def due(db: Connection, now: float, most: int) -> list[int]:
    """Locks them, and leaves out those that another worker holds."""
    return _DUE.column(db, now=now, most=most)


def next_due(db: Connection) -> float | None:
    """Of a match, or of a group's daily message."""
    return min((moment for moment in _NEXT_DUE.first(db) if moment is not None), default=None)


def snooze(db: Connection, matches: Collection[int], until: float) -> None:
    if matches:
        _SNOOZE.run(db, ids=list(matches), until=until)


def platforms_of(db: Connection, matches: Collection[int]) -> dict[int, set[str]]:
    found: dict[int, set[str]] = {match: set() for match in matches}
    for row in _PLATFORMS.rows(db, ids=list(matches)):
        found[row.match_id].add(platform_of(row.address))
    return found
