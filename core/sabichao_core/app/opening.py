"""Internal. Opening a match, and its rematch."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sabichao_core.app import access, chats, decks, joining, playing
from sabichao_core.app.caller import Caller
from sabichao_core.app.events import LobbyOpened
from sabichao_core.app.service import App
from sabichao_core.cards import DeckInfo
from sabichao_core.games.registry import GAMES
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.ports.outbox import AddressedNotice
from sabichao_core.ports.tables import TableInfo
from sabichao_core.remarks import Refused
from sabichao_core.table.engine import Opening
from sabichao_core.table.events import Notice
from sabichao_core.table.game import Game
from sabichao_core.table.match import Action, Match, Stage

MOST_TABLES_AT_ONCE = 10  # For one person.


@dataclass(frozen=True)
class MatchRequest:
    game: Game[Any]
    options: Mapping[str, str]
    language: str
    deck: OwnDeck | None = None  # One that `decks` has let the caller use. Otherwise the game's built-in one.


@dataclass(frozen=True)
class Outcome:
    match: Match[Any]
    opened: bool  # Or the table had this one open already.


def check_may_open(app: App, caller: Caller) -> None:
    access.check(app, caller, "not-allowed-to-open")
    if len(app.matches_of(caller.person.id)) >= MOST_TABLES_AT_ONCE:
        raise Refused("too-many-tables", most=MOST_TABLES_AT_ONCE)
    if not (caller.place.private or caller.admin) and chats.of(app, caller).settings.admins_only:
        raise Refused("admins-open")


def open_match(app: App, caller: Caller, request: MatchRequest) -> Outcome:
    """At the table of the caller's group or topic; from a private chat, at a new table that is joined by code."""
    check_may_open(app, caller)
    chat, private = chats.of(app, caller), caller.place.private
    usual = chat.settings.options if request.game.name == chat.settings.game else {}
    table = app.uow.tables.table_in(chat, None if private else caller.place.topic)
    unused = [m for m in playing.matches_meant(app, caller) if _is_lone_lobby(app, caller, m)] if private else []
    outcome = _open_at(app, caller, table, request, {**usual, **request.options}, None)
    for match in unused:  # It would start by itself in the middle of the new one.
        app.act(match.id, Action("end", caller.person.id))
    if chat.settings.language_guessed:
        chat.settings.language_guessed = False
        app.uow.tables.save_chat(chat)
    return outcome


def _is_lone_lobby(app: App, caller: Caller, match: Match[Any]) -> bool:
    alone = match.stage is Stage.LOBBY and list(match.players) == [caller.person.id] == [match.host]
    return alone and not app.uow.matches.table_of(match.id).has_group


def rematch(app: App, caller: Caller, last: Match[Any], language: str) -> Outcome:
    """With the same options and deck, for someone in the table's group or who followed the last match in private."""
    table, person = app.uow.matches.table_of(last.id), caller.person.id
    if not (person in last.remote or caller.is_at(table)):
        raise Refused("rematch-gone")
    if running := _running_at(app, app.uow.tables.lock(table.id)[0]):
        return Outcome(running, opened=False)
    check_may_open(app, caller)
    owner = app.uow.tables.find_chat(table.address)
    if caller.place.private and table.has_group and owner and owner.settings.admins_only:
        raise Refused("admins-open")
    options = {name: value for name, value in last.options.items() if name != "apresentador" or person == last.host}
    deck = decks.for_rematch(app, caller, last, table.chat) if last.deck.own else None
    return _open_at(app, caller, table, MatchRequest(GAMES[last.game], options, language, deck), options, last)


def _running_at(app: App, latest: int | None) -> Match[Any] | None:
    match = app.uow.matches.get(latest) if latest else None
    return match if match and match.stage is not Stage.OVER else None


def _open_at(
    app: App, caller: Caller, table: TableInfo, request: MatchRequest, options: dict[str, str], last: Match[Any] | None
) -> Outcome:
    uow, host, game = app.uow, caller.person, request.game
    latest, code = uow.tables.lock(table.id)
    if running := _running_at(app, latest):
        return Outcome(running, opened=False)
    if app.admit:
        app.admit(caller)
    remote = list(dict.fromkeys([*([host.id] if caller.place.private else []), *(last.remote if last else ())]))
    on_page = [p for p in (last.on_page if last else ()) if p in remote and p != host.id]
    if caller.on_page:
        on_page.append(host.id)
    elif last and host.id in last.on_page and caller.is_at(table):
        remote = [person for person in remote if person != host.id]
    known = uow.people.by_ids(last.players) if last else {}
    called = [p for p in (last.players if last else ()) if p in known and p not in (host.id, *remote)]
    deck = request.deck.info.id if request.deck else decks.builtin_for(uow.decks.builtin_ids(), game, request.language)
    opening = Opening(
        uow.new_id(), game.name, DeckInfo.of(uow.decks.get(deck)), secrets.randbits(62), host.id, options,
        request.language, remote, caller.slow, table.has_group, called,
        host_arriving=game.needs_private and not caller.can_be_told_secrets,
        on_page=on_page, locked=bool(last and last.locked and caller.on_page), pauses=True,
    )  # fmt: skip
    step = app.open(opening, table)
    if isinstance(step, Refused):
        raise step
    if request.deck:
        decks.note_use(app, request.deck, table.chat, host.id, step.match.options)
    if last is None:
        code = None if table.has_group else joining.new_code()
    uow.tables.set_match(table.id, opening.id, code)
    news, watchers = Notice(LobbyOpened(game.name, table.title)), uow.records.take_watchers(table.chat)
    uow.outbox.add(AddressedNotice(news, person=person, match=opening.id) for person in watchers if person != host.id)
    return Outcome(step.match, opened=True)
