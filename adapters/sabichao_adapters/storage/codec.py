"""States, events and log entries as JSON, with a format version and explicit tags."""

from collections.abc import Callable
from functools import cache, reduce
from operator import or_
from typing import Any, Generic

from pydantic import TypeAdapter

from sabichao_core.cards import DeckInfo
from sabichao_core.challenge.state import Challenge, Participant
from sabichao_core.games.registry import GAMES
from sabichao_core.ports.matches import Entry
from sabichao_core.table.events import Event
from sabichao_core.table.match import Match

# A new field with a default needs no new version. Any other change raises it, and `_current` upgrades the old JSON.
FORMAT = 1


def _current(version: int, stored: str) -> str:
    if version != FORMAT:
        raise ValueError(f"stored in format {version}, and this release reads up to {FORMAT}")
    return stored


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


@cache
def _match_adapter(game: str) -> TypeAdapter[Match[Any]]:
    return _adapter(Match[GAMES[game].state])  # type: ignore[misc]


def dump_match(match: Match[Any]) -> str:
    return _match_adapter(match.game).dump_json(match).decode()


def load_match(game: str, version: int, stored: str) -> Match[Any]:
    return _match_adapter(game).validate_json(_current(version, stored))


@cache
def event_type(kind: str) -> Any:
    """An event that holds a board may hold that of any game."""
    event: Any = Event.kinds[kind]
    layouts = reduce(or_, (game.layout for game in GAMES.values()))
    return event[layouts] if issubclass(event, Generic) else event


def dump_event(event: Event) -> str:
    return _adapter(event_type(event.kind)).dump_json(event, by_alias=True).decode()


def load_event(kind: str, version: int, stored: str) -> Event:
    event: Event = _adapter(event_type(kind)).validate_json(_current(version, stored))
    return event


def dump_entry(entry: Entry) -> str:
    return _adapter(Entry).dump_json(entry, exclude_defaults=True).decode()


def load_entry(stored: str) -> Entry:
    entry: Entry = _adapter(Entry).validate_json(stored)
    return entry


def dump_deck_info(info: DeckInfo) -> str:
    return _adapter(DeckInfo).dump_json(info).decode()


def load_deck_info(stored: str) -> DeckInfo:
    info: DeckInfo = _adapter(DeckInfo).validate_json(stored)
    return info


def dump_challenge(stored: Challenge | Participant) -> str:
    return _adapter(type(stored)).dump_json(stored).decode()


def load_challenge(version: int, stored: str) -> Challenge:
    challenge: Challenge = _adapter(Challenge).validate_json(_current(version, stored))
    return challenge


def load_participant(version: int, stored: str) -> Participant:
    participant: Participant = _adapter(Participant).validate_json(_current(version, stored))
    return participant
