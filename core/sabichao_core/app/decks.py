"""Internal. Who may use which deck, and what its owner may do with it."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from sabichao_core.app import chats
from sabichao_core.app.caller import Caller
from sabichao_core.app.service import App
from sabichao_core.ports.decks import RESULTS_KEPT_DAYS, OwnDeck, Played, name_key
from sabichao_core.remarks import Refused
from sabichao_core.table.game import Game
from sabichao_core.table.match import Match, Person
from sabichao_core.table.options import is_presented
from sabichao_core.words import visible

LONGEST_NAME = 40
FALLBACK_LANGUAGE = "pt"  # Has every built-in deck.
_MOST_LISTED = 20


def builtin_for(builtin: Collection[str], game: Game[Any], language: str) -> str:
    name = f"{language}/{game.deck}"
    return name if name in builtin else f"{FALLBACK_LANGUAGE}/{game.deck}"


def named(among: Iterable[OwnDeck], name: str) -> OwnDeck | None:
    key = name_key(name)
    return next((deck for deck in among if name_key(deck.name) == key), None)


def free_name(among: list[OwnDeck], name: str) -> str:
    free, count = name, 1
    while named(among, free):
        count += 1
        free = f"{name[: LONGEST_NAME - 3].rstrip()} {count}"
    return free


def listed(app: App, caller: Caller) -> list[OwnDeck]:
    """One's own in private; in a group, those that are offered there."""
    decks = app.uow.decks
    return decks.owned(caller.person.id) if caller.place.private else decks.offered(chats.of(app, caller).id)


def usable(app: App, caller: Caller, deck_id: int | None) -> OwnDeck:
    if (deck := next((deck for deck in listed(app, caller) if deck.id == deck_id), None)) is None:
        raise Refused("deck-gone")
    return deck


def by_name(app: App, caller: Caller, *spellings: str) -> OwnDeck:
    """The caller's own, or one offered in their chat."""
    offered = app.uow.decks.offered(chats.of(app, caller).id)
    among = [*app.uow.decks.owned(caller.person.id), *offered]
    if deck := next(filter(None, (named(among, name) for name in spellings)), None):
        return deck
    shown = among if caller.place.private else offered  # In a group, the caller's other decks are still their secret.
    names = ", ".join(list(dict.fromkeys(deck.name for deck in shown))[:_MOST_LISTED])
    raise Refused("deck-unknown" if names else "deck-none", typed=visible(spellings[0])[:LONGEST_NAME], names=names)


def for_rematch(app: App, caller: Caller, last: Match[Any], chat: int) -> OwnDeck:
    """One offered in that chat, or its host's secret one. Never another deck of the caller's that has its name."""
    among = app.uow.decks.offered(chat)
    if caller.person.id == last.host:
        among = [*(deck for deck in app.uow.decks.owned(last.host) if deck.secret), *among]
    if (deck := named(among, last.deck.name)) is None:
        raise Refused(
            "deck-kept-secret" if is_presented(last.options) and caller.person.id != last.host else "deck-gone"
        )
    return deck


def note_use(app: App, deck: OwnDeck, chat: int, host: Person, options: Mapping[str, str]) -> None:
    """Playing a deck in a chat offers it there, unless it is a test: pupils could open it and be shown the answers."""
    if host == deck.owner and is_presented(options):
        app.uow.decks.keep_secret(deck.id)
        app.uow.decks.withdraw(chat, deck.id)  # Offering it is also how its owner picks it in a group.
    elif host != deck.owner or not deck.secret:
        app.uow.decks.offer(chat, deck.id)


def own(app: App, caller: Caller, deck_id: int) -> OwnDeck:
    """For its owner alone. Someone else's deck and one that is gone look the same."""
    deck = app.uow.decks.find(deck_id)
    if deck is None or deck.owner != caller.person.id:
        raise Refused("deck-not-yours")
    return deck


def own_in_private(app: App, caller: Caller, deck_id: int) -> OwnDeck:
    """For whatever shows its questions or its results."""
    if not caller.place.private:
        raise Refused("button-unknown")
    return own(app, caller, deck_id)


def not_yet_offered(app: App, caller: Caller) -> list[OwnDeck]:
    here = {deck.id for deck in app.uow.decks.offered(chats.of(app, caller).id)}
    return [deck for deck in app.uow.decks.owned(caller.person.id) if deck.id not in here]


def offer(app: App, caller: Caller, deck_id: int) -> None:
    app.uow.decks.offer(chats.of(app, caller).id, own(app, caller, deck_id).id)


def groups_offered(app: App, caller: Caller, deck_id: int) -> dict[int, str]:
    return app.uow.decks.groups_offered(own_in_private(app, caller, deck_id).id)


def withdraw_here(app: App, caller: Caller, deck_id: int) -> OwnDeck:
    deck = usable(app, caller, deck_id)
    if not caller.admin and deck.owner != caller.person.id:
        raise Refused("deck-withdraw-who")
    app.uow.decks.withdraw(chats.of(app, caller).id, deck_id)
    return deck


def withdraw_from(app: App, caller: Caller, deck_id: int, chat: int | None) -> None:
    """By its owner in private, who may have left that group."""
    groups = groups_offered(app, caller, deck_id)
    if chat is not None and chat in groups:
        app.uow.decks.withdraw(chat, deck_id)


def delete(app: App, caller: Caller, deck_id: int) -> None:
    app.uow.decks.delete(own_in_private(app, caller, deck_id).id)


def matches_played(app: App, caller: Caller, deck_id: int) -> list[Played]:
    if not (matches := app.uow.marks.played_on(own_in_private(app, caller, deck_id).id)):
        raise Refused("deck-no-results", days=RESULTS_KEPT_DAYS)
    return matches


def results_of(app: App, caller: Caller, match: int) -> tuple[OwnDeck, Played]:
    if (played := app.uow.marks.played(match)) is None:
        raise Refused("deck-results-gone", days=RESULTS_KEPT_DAYS)
    return own_in_private(app, caller, played.deck), played
