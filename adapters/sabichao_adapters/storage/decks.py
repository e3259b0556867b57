"""Players' own decks: their versions, and the chats where they are offered."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, Protocol

from sqlalchemy import Connection

from sabichao_adapters.storage import codec, deck_codec, deck_marks, deck_uploads, pictures
from sabichao_adapters.storage.query import Query, new_id
from sabichao_adapters.storage.seen_questions import SqlSeenQuestions
from sabichao_core.cards import Deck, DeckInfo
from sabichao_core.ports.decks import OwnDeck, name_key

GRACE = 300  # Seconds that a retired version stays for a match that another worker may be opening.
PRUNED_AT_ONCE = 50  # Versions.


_DECK = "SELECT d.id, d.owner_id, d.info, d.secret FROM own_deck d"
_BY_ID = Query(f"{_DECK} WHERE d.id = :id")
_LOCKED = Query(f"{_DECK} WHERE d.id = :id FOR UPDATE")
_LINKED = Query(f"{_DECK} JOIN deck_link l ON l.deck_id = d.id WHERE l.code = :code")
_LINK = Query("SELECT code FROM deck_link WHERE deck_id = :deck")
_SET_LINK = Query(
    "INSERT INTO deck_link VALUES (:deck, :code) ON CONFLICT (deck_id) DO UPDATE SET code = excluded.code"
)
_UNLINK = Query("DELETE FROM deck_link WHERE deck_id = :deck")
_OWNED = Query(f"{_DECK} WHERE d.owner_id = :owner ORDER BY d.at DESC, d.name_key")
_OFFERED = Query(f"{_DECK} JOIN deck_offer o ON o.deck_id = d.id WHERE o.chat_id = :chat ORDER BY o.used_at DESC, d.id")
_OFFER = Query(
    """INSERT INTO deck_offer VALUES (:chat, :deck, :at)
    ON CONFLICT (chat_id, deck_id) DO UPDATE SET used_at = excluded.used_at"""
)
_WITHDRAW = Query("DELETE FROM deck_offer WHERE chat_id = :chat AND deck_id = :deck")
_WITHDRAW_ALL = Query("DELETE FROM deck_offer WHERE deck_id = :deck")
_KEEP_SECRET = Query("UPDATE own_deck SET secret = TRUE WHERE id = :deck AND NOT secret RETURNING id")
_OFFERS = Query(
    """SELECT c.id, c.title FROM deck_offer o JOIN chat c ON c.id = o.chat_id JOIN own_deck d ON d.id = o.deck_id
    JOIN person p ON p.id = d.owner_id WHERE o.deck_id = :deck AND c.address <> p.address ORDER BY o.used_at DESC"""
)


def _deck(row: Any) -> OwnDeck:
    return OwnDeck(row.id, row.owner_id, codec.load_deck_info(row.info), bool(row.secret))


_SAVE = Query(
    """INSERT INTO own_deck VALUES (:id, :owner, :key, :info, :at, FALSE)
    ON CONFLICT (id) DO UPDATE SET info = excluded.info, at = excluded.at RETURNING secret"""
)
_ADD_VERSION = Query("INSERT INTO deck_version VALUES (:id, :deck, :name, :language, NULL, :questions)")
_RETIRE = Query("UPDATE deck_version SET retired_at = :at WHERE deck_id = :deck AND retired_at IS NULL")
_VERSION = Query("SELECT name, language, questions FROM deck_version WHERE id = :id")
_UNUSED = "id NOT IN (SELECT deck_id FROM game_match WHERE ended_at IS NULL)"
_SPENT = Query(f"SELECT id, deck_id FROM deck_version WHERE retired_at < :before AND {_UNUSED} LIMIT {PRUNED_AT_ONCE}")
_DROP_VERSIONS = [Query("DELETE FROM deck_version WHERE id IN :ids"), Query("DELETE FROM report WHERE deck_id IN :ids")]
_LEFT = Query("SELECT DISTINCT deck_id FROM deck_version WHERE deck_id IN :decks")
_FORGET = Query("DELETE FROM met WHERE deck IN :families")
_DELETE = [_WITHDRAW_ALL, _UNLINK, Query("DELETE FROM own_deck WHERE id = :deck")]


def _delete(db: Connection, deck: int, now: float) -> None:
    deck_uploads.cancel(db, deck)
    for query in _DELETE:
        query.run(db, deck=deck)
    _RETIRE.run(db, deck=deck, at=now)
    deck_marks.drop_of_deck(db, deck)


def _drop_versions(db: Connection, retired_before: float) -> None:
    spent = _SPENT.rows(db, before=retired_before)
    if not spent:
        return
    for query in _DROP_VERSIONS:
        query.run(db, ids=[row.id for row in spent])
    pictures.release(db, [row.id for row in spent])
    decks = {row.deck_id for row in spent}
    if gone := decks.difference(_LEFT.column(db, decks=list(decks))):
        _FORGET.run(db, families=[str(deck) for deck in gone])


def prune(db: Connection, now: float) -> None:
    _drop_versions(db, now - GRACE)
    deck_uploads.prune(db, now)
    deck_marks.prune(db, now)


def erase(db: Connection, person: int) -> None:
    deck_uploads.erase(db, person)
    deck_marks.erase(db, person)
    for deck in _OWNED.column(db, owner=person):
        _delete(db, deck, now=0)  # As if long ago: its questions get no grace.
    _drop_versions(db, 1)


class DeckSource(Protocol):
    """Decks that are kept in memory from one transaction to the next."""

    def builtin_ids(self) -> Collection[str]: ...

    def get(self, deck_id: str, load: Callable[[str], Deck]) -> Deck: ...

    def look(self, deck_id: str, load: Callable[[str], Deck]) -> Deck: ...


class SqlDecks:
    def __init__(self, db: Connection, now: float, source: DeckSource) -> None:
        self._db, self._now, self._source = db, now, source

    def builtin_ids(self) -> Collection[str]:
        return self._source.builtin_ids()

    def get(self, deck_id: str) -> Deck:
        return self._source.get(deck_id, self.load)

    def look(self, deck_id: str) -> Deck:
        return self._source.look(deck_id, self.load)

    def seen(self, chat: int, deck_id: str) -> SqlSeenQuestions:
        return SqlSeenQuestions(self._db, chat, deck_id)

    def find(self, deck: int) -> OwnDeck | None:
        row = _BY_ID.first(self._db, id=deck)
        return _deck(row) if row else None

    def lock(self, deck: int) -> OwnDeck | None:
        row = _LOCKED.first(self._db, id=deck)
        return _deck(row) if row else None

    def link(self, deck: int) -> str | None:
        return next(iter(_LINK.column(self._db, deck=deck)), None)

    def set_link(self, deck: int, code: str | None) -> None:
        (_SET_LINK if code else _UNLINK).run(self._db, deck=deck, code=code)

    def linked(self, code: str) -> OwnDeck | None:
        row = _LINKED.first(self._db, code=code)
        return _deck(row) if row else None

    def owned(self, owner: int) -> list[OwnDeck]:
        return [_deck(row) for row in _OWNED.rows(self._db, owner=owner)]

    def offered(self, chat: int) -> list[OwnDeck]:
        return [_deck(row) for row in _OFFERED.rows(self._db, chat=chat)]

    def offer(self, chat: int, deck: int) -> None:
        _OFFER.run(self._db, chat=chat, deck=deck, at=self._now)

    def withdraw(self, chat: int, deck: int) -> None:
        _WITHDRAW.run(self._db, chat=chat, deck=deck)

    def keep_secret(self, deck: int) -> None:
        if _KEEP_SECRET.column(self._db, deck=deck):
            _WITHDRAW_ALL.run(self._db, deck=deck)

    def groups_offered(self, deck: int) -> dict[int, str]:
        return {row.id: row.title for row in _OFFERS.rows(self._db, deck=deck)}

    def save(self, deck: int, owner: int, info: DeckInfo, packed: str) -> OwnDeck:
        info = replace(info, id=f"{deck}@{new_id():x}")
        key, stored = name_key(info.name), codec.dump_deck_info(info)
        [secret] = _SAVE.column(self._db, id=deck, owner=owner, key=key, info=stored, at=self._now)
        _RETIRE.run(self._db, deck=deck, at=self._now)
        _ADD_VERSION.run(self._db, id=info.id, deck=deck, name=info.name, language=info.language, questions=packed)
        pictures.keep(self._db, info.id, deck_codec.picture_ids(packed))
        return OwnDeck(deck, owner, info, bool(secret))

    def packed(self, deck_id: str) -> str | None:
        row = _VERSION.first(self._db, id=deck_id)
        return row.questions if row else None

    def load(self, deck_id: str) -> Deck:
        row = _VERSION.first(self._db, id=deck_id)
        if row is None:
            raise LookupError(deck_id)
        return Deck(deck_id, row.name, row.language, deck_codec.unpack(row.questions), own=True)

    def delete(self, deck: int) -> None:
        _delete(self._db, deck, self._now)
