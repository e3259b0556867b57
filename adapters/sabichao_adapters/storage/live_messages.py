"""Sent messages that look alive, each with the edit that will close it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from sqlalchemy import Connection

from sabichao_adapters.chat.addresses import platform_of
from sabichao_adapters.chat.closing import Closing
from sabichao_adapters.storage import codec
from sabichao_adapters.storage.query import Query

MOST_DUE = 1000  # Read at once.
_NO_PHASE = -1
ANSWERED = "answered"  # The `until` of a question of homework, which has no match's row to be compared with.


@dataclass(frozen=True)
class LiveMessage:
    address: str
    topic: int
    match: int  # Or the challenge.
    phase: int  # The match's when it was worded; 0 in a pause. In a challenge, the question's token.
    until: str  # Empty if it is over with that phase.
    edit: Closing


_KEEP = Query(
    """INSERT INTO live_message VALUES (:address, :message_id, :platform, :topic, :match, :phase, :until, :format,
    :edit, :at) ON CONFLICT (address, message_id) DO UPDATE SET match_id = excluded.match_id,
    phase = excluded.phase, until = excluded.until, format = excluded.format, edit = excluded.edit,
    at = excluded.at"""
)
_FORGET = Query("DELETE FROM live_message WHERE address = :address AND message_id = :id")
_END = Query(
    f"""UPDATE live_message SET until = '', phase = {_NO_PHASE}
    WHERE address = :address AND match_id = :match AND ' ' || until || ' ' LIKE :kind"""
)
_MOVE_ON = Query(
    "UPDATE live_message SET until = '' WHERE address = :address AND match_id = :challenge AND phase <> :token"
)
_DUE = Query(
    f"""SELECT c.address, c.message_id, c.topic, c.format, c.edit, c.match_id, l.recent, m.ended_at,
    COALESCE(l.pending, FALSE) AS busy FROM live_message c
    LEFT JOIN game_match m ON m.id = c.match_id LEFT JOIN line l ON l.address = c.address
    WHERE c.platform = :platform AND c.match_id IN :matches AND c.until <> '{ANSWERED}'
    AND (m.id IS NULL OR m.ended_at IS NOT NULL OR (c.until = '' AND c.phase <> m.phase))
    ORDER BY c.at DESC LIMIT {MOST_DUE} FOR UPDATE OF c SKIP LOCKED"""
)
_MATCHES_AFTER = Query(
    """SELECT DISTINCT match_id FROM live_message WHERE platform = :platform AND match_id > :after
    ORDER BY match_id LIMIT :most"""
)
_ABANDON = Query("DELETE FROM live_message WHERE address = :address AND (:whole_chat OR topic = :topic)")
ERASE = Query(  # They may name or quote the person. It must run while `seat` still has their rows.
    """DELETE FROM live_message WHERE address = :address
    OR match_id IN (SELECT match_id FROM seat WHERE person_id = :person)"""
)


def keep(db: Connection, messages: Sequence[LiveMessage], now: float) -> None:
    rows = [
        {
            **vars(each), "message_id": each.edit.replaces, "platform": platform_of(each.address),
            "format": codec.FORMAT, "edit": codec.dump_event(each.edit), "at": now,
        }
        for each in messages
    ]  # fmt: skip
    _KEEP.many(db, rows)


def forget(db: Connection, messages: Sequence[tuple[str, str]]) -> None:
    """By address and id."""
    _FORGET.many(db, [{"address": address, "id": id} for address, id in messages])


def end(db: Connection, told: Collection[tuple[str, int, str]]) -> None:
    """Each is a chat, a match, and the kind of an event that the chat has now been told."""
    _END.many(db, [{"address": chat, "match": match, "kind": f"% {kind} %"} for chat, match, kind in sorted(told)])


def move_on(db: Connection, told: Collection[tuple[str, int, int]]) -> None:
    """Each is a chat, a challenge, and the token of the question that it has now been asked, or 0."""
    _MOVE_ON.many(db, [{"address": chat, "challenge": key, "token": token} for chat, key, token in sorted(told)])


def matches_after(db: Connection, platform: str, after: int, most: int) -> list[int]:
    """That have live messages, in the order of their ids."""
    return _MATCHES_AFTER.column(db, platform=platform, after=after, most=most)


def due(db: Connection, platform: str, matches: Collection[int]) -> Sequence[Any]:
    """Those that are over, the newest first, with their chat's `recent` sends and whether it is `busy` with others."""
    return _DUE.rows(db, platform=platform, matches=matches) if matches else ()


def edit_of(row: Any) -> Closing | None:
    """Of a row that is due. None if this release cannot read it."""
    try:
        edit = cast(Closing, codec.load_event(Closing.kind, row.format, row.edit))
    except ValueError:
        return None
    return edit if row.ended_at is None else replace(edit, buttons=())


def abandon(db: Connection, address: str, topic: int = 0, whole_chat: bool = True) -> None:
    """They can no longer be edited."""
    _ABANDON.run(db, address=address, topic=topic, whole_chat=whole_chat)
