"""Challenges, their players and their totals."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection

from sabichao_adapters.storage import challenge_answers, codec, pictures, uptime
from sabichao_adapters.storage.query import Query, new_id
from sabichao_core.challenge.state import HOMEWORK, Challenge, Participant, Totals
from sabichao_core.ports.challenges import (
    Answered,
    Enrolled,
    Heading,
    awaits_text,
    counts_of,
    picture_holder,
    totals_from,
)

_ADD = Query(
    """INSERT INTO challenge VALUES (:id, :kind, :key, :owner, :opens_at, :playable_until, :kept_until, :deck, :title,
    :format, :state) ON CONFLICT DO NOTHING"""
)
_SAVE = Query(
    """UPDATE challenge SET playable_until = :playable_until, kept_until = :kept_until, title = :title,
    format = :format, state = :state WHERE id = :id"""
)
_CHALLENGE = "SELECT format, state FROM challenge WHERE"
_GET = Query(f"{_CHALLENGE} id = :id")
_LOCK = Query(f"{_CHALLENGE} id = :id FOR UPDATE")
_BY_KEY = Query(f"{_CHALLENGE} key = :key")
_OWNED = Query(f"{_CHALLENGE} owner_id = :owner ORDER BY opens_at DESC, id LIMIT :most OFFSET :skip")
_COUNT_OPEN = Query("SELECT COUNT(*) FROM challenge WHERE owner_id = :owner AND playable_until > :now")
_HEADINGS = Query(
    "SELECT id, deck_id, title, opens_at FROM challenge WHERE owner_id = :owner ORDER BY opens_at DESC, id"
)

_JOIN = Query(
    """INSERT INTO challenge_player VALUES (:challenge, :person, :at, :awaited, :minus_points, :took, :finished_at,
    :name, :began_at, :attempt, :marks, :format, :state) ON CONFLICT DO NOTHING"""
)
_UPDATE = Query(
    """UPDATE challenge_player SET at = :at, awaited = :awaited, format = :format, state = :state,
    minus_points = :minus_points, took = :took, finished_at = :finished_at, name = :name, began_at = :began_at,
    attempt = :attempt, marks = :marks WHERE challenge_id = :challenge AND person_id = :person"""
)
_PLAYERS = "SELECT format, state FROM challenge_player WHERE challenge_id = :challenge"
_ALL = Query(f"{_PLAYERS} ORDER BY person_id")
_SOME = Query(f"{_PLAYERS} AND person_id IN :people ORDER BY person_id")
_ONE = {lock: Query(f"{_PLAYERS} AND person_id = :person{' FOR UPDATE' * lock}") for lock in (False, True)}
_NEXT = Query(f"{_PLAYERS} AND person_id > :after ORDER BY person_id LIMIT :most FOR UPDATE")
_ROLL = Query(
    """SELECT person_id, name, began_at, finished_at, marks FROM challenge_player
    WHERE challenge_id = :challenge AND marks IS NOT NULL ORDER BY person_id"""
)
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

# Whoever regrades or deletes a challenge's players holds its row here first.
_POSTPONE = Query(
    """INSERT INTO challenge_backlog VALUES (:id, :deleted, 0)
    ON CONFLICT (challenge_id) DO UPDATE SET deleted = excluded.deleted, regraded_to = 0"""
)
_ANY_REGRADING = Query(  # The furthest on, so that an owner who keeps ruling holds up no other.
    """SELECT challenge_id FROM challenge_backlog WHERE deleted = FALSE ORDER BY regraded_to DESC LIMIT 1
    FOR UPDATE SKIP LOCKED"""
)
_REGRADING = Query("SELECT challenge_id FROM challenge_backlog WHERE challenge_id = :id AND NOT deleted")
_REGRADED_TO = Query("SELECT regraded_to FROM challenge_backlog WHERE challenge_id = :id AND NOT deleted FOR UPDATE")
_ADVANCE = Query("UPDATE challenge_backlog SET regraded_to = :person WHERE challenge_id = :id")
_DONE = Query("DELETE FROM challenge_backlog WHERE challenge_id = :id")


class SqlChallenges:
    def __init__(self, db: Connection, now: float, not_awaited: set[int]) -> None:
        self._db, self._now = db, now
        self._not_awaited = not_awaited  # People known to have no question open, which saves each text a statement.
        self.left_backlog = False  # Whether work may have been put off, so that this worker looks for it.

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
        self.left_backlog = True
        _delete(self._db, [challenge])

    def owned(self, owner: int, most: int | None = None, skip: int = 0) -> list[Challenge]:
        rows = _OWNED.rows(self._db, owner=owner, most=_ALL_OF_THEM if most is None else most, skip=skip)
        return [codec.load_challenge(*row) for row in rows]

    def headings(self, owner: int) -> list[Heading]:
        return [Heading(*row) for row in _HEADINGS.rows(self._db, owner=owner)]

    def count_open(self, owner: int) -> int:
        return int(_COUNT_OPEN.first(self._db, owner=owner, now=self._now)[0])

    def join(self, participant: Participant) -> bool:
        self._not_awaited.discard(participant.person)
        if joined := bool(_JOIN.run(self._db, **self._player_row(participant))):
            _count(self._db, [(None, participant)])
            challenge_answers.add(self._db, [(None, participant)])
        return joined

    def participant(self, challenge: int, person: int, lock: bool = False) -> Participant | None:
        return next(iter(_participants(_ONE[lock].rows(self._db, challenge=challenge, person=person))), None)

    def participants(self, challenge: int, people: Collection[int] | None = None) -> list[Participant]:
        if people is None:
            return _participants(_ALL.rows(self._db, challenge=challenge))
        return _participants(_SOME.rows(self._db, challenge=challenge, people=people))

    def roll(self, challenge: int) -> list[Enrolled]:
        rows = _ROLL.rows(self._db, challenge=challenge)
        return [Enrolled(person, name, began, ended is not None, marks) for person, name, began, ended, marks in rows]

    def answers(self, challenge: int, question: int) -> list[Answered]:
        return challenge_answers.to_question(self._db, challenge, question)

    def unsure(self, challenge: int) -> list[tuple[int, str, int]]:
        return challenge_answers.unsure(self._db, challenge)

    def start_regrading(self, challenge: int) -> None:
        self.left_backlog = True
        _POSTPONE.run(self._db, id=challenge, deleted=False)

    def regrading(self, challenge: int | None = None) -> int | None:
        query = _ANY_REGRADING if challenge is None else _REGRADING
        return next(iter(query.column(self._db, id=challenge)), None)

    def to_regrade(self, challenge: int, most: int) -> list[Participant]:
        if (row := _REGRADED_TO.first(self._db, id=challenge)) is None:
            return []
        some = _participants(_NEXT.rows(self._db, challenge=challenge, after=row.regraded_to, most=most))
        if len(some) < most:
            _DONE.run(self._db, id=challenge)
        else:
            _ADVANCE.run(self._db, id=challenge, person=some[-1].person)
        return some

    def update(self, changes: Sequence[tuple[Participant, Participant]]) -> None:
        self._not_awaited -= {after.person for _, after in changes}
        _UPDATE.many(self._db, [self._player_row(after) for _, after in changes])
        _count(self._db, changes)
        challenge_answers.add(self._db, changes)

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
        score, summary = None if participant.trial else participant.score, participant.summary
        return {
            "challenge": participant.challenge, "person": participant.person, "at": self._now,
            "awaited": awaits_text(participant), "format": codec.FORMAT, "state": codec.dump_challenge(participant),
            "minus_points": score and -score.points, "took": score and score.seconds, "finished_at": score and score.at,
            "name": participant.name, "began_at": participant.tries[0].began_at if participant.tries else None,
            "attempt": summary and summary.attempt, "marks": summary and summary.marks,
        }  # fmt: skip


def _challenge_row(challenge: Challenge) -> dict[str, Any]:
    return {
        "id": challenge.id, "kind": challenge.kind, "key": challenge.key, "owner": challenge.owner,
        "opens_at": challenge.opens_at, "playable_until": challenge.closes_at + challenge.rules.grace,
        "kept_until": challenge.kept_until, "format": codec.FORMAT, "state": codec.dump_challenge(challenge),
        "deck": challenge.deck, "title": challenge.title,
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


_DELETE = Query("DELETE FROM challenge WHERE id IN :ids")
_DELETED = Query("SELECT challenge_id FROM challenge_backlog WHERE deleted = TRUE LIMIT :most FOR UPDATE SKIP LOCKED")
# Each query comes with its weight: how many answers take as long to delete as one row of its table.
_DROP_SOME = [
    (Query(f"DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE challenge_id = :id LIMIT :most)"), n)
    for table, key, n in (
        ("challenge_player", "challenge_id, person_id", 20),
        ("challenge_answer", "challenge_id, question, person_id, attempt", 1),
    )
]
_DROP_TOTALS = Query("DELETE FROM challenge_total WHERE challenge_id = :id")
DELETED_AT_ONCE = 6000  # Answers, or other rows of the same weight.
CHALLENGES_AT_ONCE = 20


def _delete(db: Connection, ids: Sequence[int]) -> None:
    """Nothing leads to their players any more. Those that one transaction cannot take are left to `delete_some`."""
    if ids:
        _DELETE.run(db, ids=ids)
        _POSTPONE.many(db, [{"id": challenge, "deleted": True} for challenge in ids])
        pictures.release(db, [picture_holder(challenge) for challenge in ids])
        _drop_rows(db, ids[:CHALLENGES_AT_ONCE])


def delete_some(db: Connection) -> bool:
    """Of what deleted challenges left. Says whether there may be more."""
    _drop_rows(db, ids := _DELETED.column(db, most=CHALLENGES_AT_ONCE))
    return bool(ids)


def _drop_rows(db: Connection, ids: Sequence[int]) -> None:
    room = DELETED_AT_ONCE
    for challenge in ids:
        for query, weight in _DROP_SOME:
            room -= weight * query.run(db, id=challenge, most=room // weight + 1)
            if room < 0:
                return
        _DROP_TOTALS.run(db, id=challenge)
        _DONE.run(db, id=challenge)


_EXPIRED = Query("SELECT id FROM challenge WHERE kept_until < :now LIMIT 1 FOR UPDATE SKIP LOCKED")
_OWNED_IDS = Query("SELECT id FROM challenge WHERE owner_id = :person")
_PARTS = Query("SELECT format, state FROM challenge_player WHERE person_id = :person FOR UPDATE")
_DROP_PARTS = Query("DELETE FROM challenge_player WHERE person_id = :person")


def prune(db: Connection, now: float) -> bool:
    """One challenge at a time, and a big one in parts. Says whether there may be more."""
    if delete_some(db):
        return True
    _delete(db, expired := _EXPIRED.column(db, now=now))
    return bool(expired)


def erase(db: Connection, person: int) -> None:
    """Their homework, with its pupils' answers, and their own part in any other challenge."""
    _delete(db, _OWNED_IDS.column(db, person=person))
    parts = _participants(_PARTS.rows(db, person=person))
    _count(db, [(part, None) for part in parts])
    for part in parts:
        challenge_answers.erase(db, part)
    _DROP_PARTS.run(db, person=person)
