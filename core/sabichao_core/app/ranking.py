"""Internal. A chat's ranking, and hearing of its next match."""

from dataclasses import dataclass, field

from sabichao_core.app import chats
from sabichao_core.app.caller import Caller
from sabichao_core.app.service import App
from sabichao_core.ports.records import Rank, Record, TitleHeld
from sabichao_core.remarks import Refused

MOST_RANKED = 10


@dataclass(frozen=True)
class Rankings:
    recent: list[Rank]  # Empty if it would only repeat `ever`.
    ever: list[Rank]
    own: Record | None
    titles: list[TitleHeld] = field(default_factory=list)


def rankings(app: App, caller: Caller, since: float) -> Rankings:
    """In private, those of the last table that the caller joined by code."""
    records, private = app.uow.records, caller.place.private
    chat = (app.uow.matches.last_chat_joined_by_code(caller.person.id) if private else None) or chats.of(app, caller).id
    # In a group, only what was played there: a best bluff is its own group's joke.
    own = records.record(caller.sender.id, None if private else chat) if caller.sender else None
    recent, ever = records.ranking(chat, since, MOST_RANKED), records.ranking(chat, 0, MOST_RANKED)
    return Rankings([] if recent == ever else recent, ever, own, records.title_holders(chat))


def watch(app: App, caller: Caller) -> None:
    if caller.place.private:
        raise Refused("group-only")
    app.uow.records.watch(chats.of(app, caller).id, caller.person.id)
