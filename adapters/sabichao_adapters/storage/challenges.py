"""Challenges, their players and their totals."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection

from sabichao_adapters.storage import codec, pictures, uptime
from sabichao_adapters.storage.query import Query, new_id
from sabichao_core.challenge.state import HOMEWORK, Challenge, Participant, Totals
from sabichao_core.ports.challenges import awaits_text, counts_of, picture_holder, totals_from

_ADD = Query(
    """INSERT INTO challenge VALUES (:id, :kind, :key, :owner, :opens_at, :playable_until, :kept_until, :format, :state)
    ON CONFLICT DO NOTHING"""
)
_SAVE = Query(
    """UPDATE challenge SET playable_until = :playable_until, kept_until = :kept_until, format = :format, state = :state
    WHERE id = :id"""
)
_CHALLENGE = "SELECT format, state FROM challenge WHERE"
_GET = Query(f"{_CHALLENGE} id = :id")
_LOCK = Query(f"{_CHALLENGE} id = :id FOR UPDATE")
_BY_KEY = Query(f"{_CHALLENGE} key = :key")
_OWNED = Query(f"{_CHALLENGE} owner_id = :owner ORDER BY opens_at DESC, id LIMIT :most OFFSET :skip")
_COUNT_OPEN = Query("SELECT COUNT(*) FROM challenge WHERE owner_id = :owner AND playable_until > :now")
_DELETE = [
    Query("DELETE FROM challenge WHERE id IN :ids"),
    Query("DELETE FROM challenge_player WHERE challenge_id IN :ids"),
    Query("DELETE FROM challenge_total WHERE challenge_id IN :ids"),
]

_JOIN = Query(
    """INSERT INTO challenge_player VALUES (:challenge, :person, :at, :awaited, :format, :state, :minus_points, :took,
    :finished_at) ON CONFLICT DO NOTHING"""
)
_UPDATE = Query(
    """UPDATE challenge_player SET at = :at, awaited = :awaited, format = :format, state = :state,
    minus_points = :minus_points, took = :took, finished_at = :finished_at
    WHERE challenge_id = :challenge AND person_id = :person"""
)
_PLAYERS = "SELECT format, state FROM challenge_player WHERE challenge_id = :challenge"
_LOCKING = {False: "", True: " FOR UPDATE"}
_ALL = {lock: Query(f"{_PLAYERS} ORDER BY person_id{how}") for lock, how in _LOCKING.items()}
_SOME = {lock: Query(f"{_PLAYERS} AND person_id IN :people ORDER BY person_id{how}") for lock, how in _LOCKING.items()}
_TOP = Query(f"{_PLAYERS} AND minus_points IS NOT NULL ORDER BY minus_points, took, finished_at LIMIT :most")
_OF_PERSON = """SELECT p.format, p.state, p.at FROM challenge_player p JOIN challenge c ON c.id = p.challenge_id
    WHERE p.person_id = :person"""
_AWAITING = Query(f"{_OF_PERSON} AND awaited AND c.playable_until > :now")
_PLAYABLE = Query(f"{_OF_PERSON} AND c.playable_until > :now ORDER BY p.at DESC")
_LATEST = Query(f"{_OF_PERSON} AND c.kind = :kind ORDER BY p.at DESC LIMIT 1")

_COUNT = Query(
    """INSERT INTO challenge_total VALUES (:challenge, :what, :value, :shard, :people)
    ON CONFLICT (challenge_id, what, value, shard) DO UPDATE SET people = challenge_total.people + excluded.people"""
)
_TOTALS = Query("SELECT what, value, SUM(people) FROM challenge_total WHERE challenge_id = :id GROUP BY what, value")
_ALL_OF_THEM = 2**31 - 1


class SqlChallenges:
    def __init__(self, db: Connection, now: float, not_awaited: set[int]) -> None:
        self._db, self._now = db, now
        self._not_awaited = not_awaited  # People known to have no question open, which saves each text a statement.

    def add(self, challenge: Challenge) -> bool:
        return bool(_ADD.run(self._db, **_challenge_row(challenge)))

    def get(self, challenge: int) -> Challenge | None:
        return _challenge(_GET.first(self._db, id=challenge))

    def by_key(self, key: str) -> Challenge | None:
        return _challenge(_BY_KEY.first(self._db, key=key))

    def lock(self, challenge: int) -> Challenge | None:
        return _challenge(_LOCK.first(self._db, id=challenge))

    def save(self, challenge: Challenge) -> None:
        _SAVE.run(self._db, **_challenge_row(challenge))

    def delete(self, challenge: int) -> None:
        _delete(self._db, [challenge])

    def owned(self, owner: int, most: int | None = None, skip: int = 0) -> list[Challenge]:
        rows = _OWNED.rows(self._db, owner=owner, most=_ALL_OF_THEM if most is None else most, skip=skip)
        return [codec.load_challenge(*row) for row in rows]

    def count_open(self, owner: int) -> int:
        return int(_COUNT_OPEN.first(self._db, owner=owner, now=self._now)[0])

    def join(self, participant: Participant) -> bool:
        self._not_awaited.discard(participant.person)
        if joined := bool(_JOIN.run(self._db, **self._player_row(participant))):
            _count(self._db, [(None, participant)])
        return joined

    def participant(self, challenge: int, person: int, lock: bool = False) -> Participant | None:
        return next(iter(self.participants(challenge, [person], lock)), None)

    def participants(
        self, challenge: int, people: Collection[int] | None = None, lock: bool = False
    ) -> list[Participant]:
        if people is None:
            return _participants(_ALL[lock].rows(self._db, challenge=challenge))
        return _participants(_SOME[lock].rows(self._db, challenge=challenge, people=people))

    def update(self, changes: Sequence[tuple[Participant, Participant]]) -> None:
        self._not_awaited -= {after.person for _, after in changes}
        _UPDATE.many(self._db, [self._player_row(after) for _, after in changes])
        _count(self._db, changes)

    def awaiting(self, person: int) -> list[Participant]:
        rows = () if person in self._not_awaited else _AWAITING.rows(self._db, person=person, now=self._now)
        return _participants(sorted(rows, key=lambda row: -row.at))

    def playable(self, person: int) -> list[Participant]:
        return _participants(_PLAYABLE.rows(self._db, person=person, now=self._now))

    def latest_name(self, person: int) -> str:
        return next((each.name for each in _participants(_LATEST.rows(self._db, person=person, kind=HOMEWORK))), "")

    def totals(self, challenge: int) -> Totals:
        rows = _TOTALS.rows(self._db, id=challenge)
        return totals_from(Counter({(what, value): int(people) for what, value, people in rows}))

    def top(self, challenge: int, most: int) -> list[Participant]:
        return _participants(_TOP.rows(self._db, challenge=challenge, most=most))

    def outages(self, platform: str, since: float) -> list[tuple[float, float]]:
        """An update may be handled before its worker has recorded the outage that held it up."""
        heard = uptime.last_heard(self._db, platform)
        found = {start: end for name, start, end in uptime.outages(self._db, since) if name == platform}
        if heard is not None and self._now - heard > uptime.LEAST_OUTAGE:
            found.setdefault(heard, self._now)
        return sorted(found.items())

    def _player_row(self, participant: Participant) -> dict[str, Any]:
        score = None if participant.trial else participant.score
        return {
            "challenge": participant.challenge, "person": participant.person, "at": self._now,
            "awaited": awaits_text(participant), "format": codec.FORMAT, "state": codec.dump_challenge(participant),
            "minus_points": score and -score.points, "took": score and score.seconds, "finished_at": score and score.at,
        }  # fmt: skip


def _challenge_row(challenge: Challenge) -> dict[str, Any]:
    return {
        "id": challenge.id, "kind": challenge.kind, "key": challenge.key, "owner": challenge.owner,
        "opens_at": challenge.opens_at, "playable_until": challenge.closes_at + challenge.rules.grace,
        "kept_until": challenge.kept_until, "format": codec.FORMAT, "state": codec.dump_challenge(challenge),
    }  # fmt: skip


def _challenge(row: Any) -> Challenge | None:
    return codec.load_challenge(*row) if row else None


def _participants(rows: Sequence[Any]) -> list[Participant]:
    return [codec.load_participant(row.format, row.state) for row in rows]


def _count(db: Connection, changes: Sequence[tuple[Participant | None, Participant | None]]) -> None:
    change: Counter[tuple[int, str, int]] = Counter()
    for pair in changes:
        for sign, participant in zip((-1, 1), pair, strict=True):
            if participant:
                change.update({(participant.challenge, *count): sign for count in counts_of(participant)})
    shard = db.info.setdefault("challenge shard", new_id())
    rows = [
        {"challenge": challenge, "what": what, "value": value, "shard": shard, "people": people}
        for (challenge, what, value), people in sorted(change.items())
        if people
    ]
    _COUNT.many(db, rows)


def _delete(db: Connection, ids: Sequence[int]) -> None:
    if ids:
        for query in _DELETE:
            query.run(db, ids=ids)
        pictures.release(db, [picture_holder(challenge) for challenge in ids])


_EXPIRED = Query("SELECT id FROM challenge WHERE kept_until < :now LIMIT 1 FOR UPDATE SKIP LOCKED")
_DROP_SOME_PLAYERS = Query(
    """DELETE FROM challenge_player WHERE challenge_id = :id
    AND person_id IN (SELECT person_id FROM challenge_player WHERE challenge_id = :id LIMIT :most)"""
)
_OWNED_IDS = Query("SELECT id FROM challenge WHERE owner_id = :person")
_PARTS = Query("SELECT format, state FROM challenge_player WHERE person_id = :person FOR UPDATE")
_DROP_PARTS = Query("DELETE FROM challenge_player WHERE person_id = :person")


def prune(db: Connection, now: float, most: int) -> bool:
    """One challenge at a time, and a big one in parts. Says whether there may be more."""
    expired = _EXPIRED.column(db, now=now)
    if expired and _DROP_SOME_PLAYERS.run(db, id=expired[0], most=most) < most:
        _delete(db, expired)
    return bool(expired)


def erase(db: Connection, person: int) -> None:
    """Their homework, with its pupils' answers, and their own part in any other challenge."""
    _delete(db, _OWNED_IDS.column(db, person=person))
    _count(db, [(participant, None) for participant in _participants(_PARTS.rows(db, person=person))])
    _DROP_PARTS.run(db, person=person)
