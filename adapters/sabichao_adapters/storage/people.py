"""People and their memos."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import Connection

from sabichao_adapters.storage.query import Query, new_id
from sabichao_core.ports.challenges import NAME_AWAITED
from sabichao_core.ports.people import AWAITED, Profile

_AWAITING_MEMOS = (AWAITED, NAME_AWAITED)
_PEOPLE = Query(
    f"""SELECT id, address, name, reachable,
    EXISTS (SELECT 1 FROM memo m WHERE m.person_id = person.id AND m.name IN {_AWAITING_MEMOS})
    OR EXISTS (SELECT 1 FROM challenge_player c WHERE c.person_id = person.id AND awaited) AS awaited
    FROM person WHERE address IN :addresses"""
)
_ADD_PERSON = Query("INSERT INTO person VALUES (:id, :address, :name, FALSE) ON CONFLICT DO NOTHING")
_RENAME = Query("UPDATE person SET name = :name WHERE id = :id")
_REACH = Query("UPDATE person SET reachable = :reachable WHERE address = :address")
_PEOPLE_BY_ID = Query("SELECT id, address, name, reachable FROM person WHERE id IN :ids")
_MEMO = Query("SELECT value FROM memo WHERE person_id = :person AND name = :name")
_SET_MEMO = Query(
    """INSERT INTO memo VALUES (:person, :name, :value, :at)
    ON CONFLICT (person_id, name) DO UPDATE SET value = excluded.value, at = excluded.at"""
)
_DROP_MEMO = Query("DELETE FROM memo WHERE person_id = :person AND name = :name")
_DROP_MEMOS = Query("DELETE FROM memo WHERE name = :name")
_WRONG_CODES = Query("SELECT tries FROM wrong_code WHERE address = :address")
_SET_WRONG_CODES = Query(
    """INSERT INTO wrong_code VALUES (:address, :tries, :until)
    ON CONFLICT (address) DO UPDATE SET tries = excluded.tries, until = excluded.until"""
)
PHONE = "phone"  # A memo's name.


class SqlPeople:
    def __init__(self, db: Connection, now: float) -> None:
        self._db, self._now = db, now
        self.not_awaited: set[int] = set()  # Those known to have no such memo, and no challenge's question open.

    def register(self, names: Mapping[str, str]) -> dict[str, Profile]:
        found = self._read(list(names)) if names else {}
        if strangers := sorted(names.keys() - found.keys()):
            _ADD_PERSON.many(
                self._db, [{"id": new_id(), "address": address, "name": names[address]} for address in strangers]
            )
            found |= self._read(strangers)
        renamed = [found[address] for address in sorted(found) if found[address].name != names[address]]
        for profile in renamed:
            profile.name = names[profile.address]
        _RENAME.many(self._db, [{"id": profile.id, "name": profile.name} for profile in renamed])
        return found

    def _read(self, addresses: list[str]) -> dict[str, Profile]:
        rows = _PEOPLE.rows(self._db, addresses=addresses)
        self.not_awaited |= {row.id for row in rows if not row.awaited}
        return {row.address: _profile(row) for row in rows}

    def at(self, address: str) -> Profile | None:
        row = _PEOPLE.first(self._db, addresses=[address])
        return _profile(row) if row else None

    def by_ids(self, ids: Collection[int]) -> dict[int, Profile]:
        return {row.id: _profile(row) for row in _PEOPLE_BY_ID.rows(self._db, ids=list(ids))} if ids else {}

    def set_reachable(self, address: str, reachable: bool) -> None:
        _REACH.run(self._db, address=address, reachable=reachable)

    def memo(self, person: int, name: str) -> Any:
        if name in _AWAITING_MEMOS and person in self.not_awaited:
            return None
        row = _MEMO.first(self._db, person=person, name=name)
        return json.loads(row.value) if row else None

    def set_memo(self, person: int, name: str, value: Any) -> None:
        if name in _AWAITING_MEMOS:
            self.not_awaited.discard(person)
        if value is None:
            _DROP_MEMO.run(self._db, person=person, name=name)
        else:
            _SET_MEMO.run(self._db, person=person, name=name, value=json.dumps(value), at=self._now)

    def drop_memos(self, name: str) -> None:
        _DROP_MEMOS.run(self._db, name=name)

    def wrong_codes(self, address: str) -> list[float]:
        row = _WRONG_CODES.first(self._db, address=address)
        return [until for until in json.loads(row.tries) if until > self._now] if row else []

    def add_wrong_code(self, address: str, until: float) -> None:
        tries = sorted([*self.wrong_codes(address), until])
        _SET_WRONG_CODES.run(self._db, address=address, tries=json.dumps(tries), until=tries[-1])


def _profile(row: Any) -> Profile:
    return Profile(row.id, row.address, row.name, bool(row.reachable))
