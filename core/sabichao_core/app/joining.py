"""Internal. Taking a seat, and the codes that let outsiders do so."""

import secrets
from typing import Any

from sabichao_core.app import playing
from sabichao_core.app.caller import Caller
from sabichao_core.app.service import App
from sabichao_core.games.registry import GAMES
from sabichao_core.remarks import Refused
from sabichao_core.table.match import Action, Match, Stage
from sabichao_core.table.step import Step

CODE_LENGTH = 8
CODE_LASTS = 86_400  # Seconds after its table's last match.
WRONG_CODES, WRONG_CODES_SPAN = 5, 600  # So many tries in so many seconds.
_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # Nothing that looks like something else.


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(CODE_LENGTH))


def looks_like_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and set(text) <= set(_ALPHABET)


def needs_private_chat(caller: Caller, match: Match[Any]) -> bool:
    """The game writes to its players in private, and the bot cannot write to this one yet."""
    return GAMES[match.game].needs_private and not caller.can_be_told_secrets and match.stage is not Stage.OVER


def join(app: App, caller: Caller, match: Match[Any], by_code: bool = False) -> Step[Any] | Refused:
    """Seats them or, if they need a private chat first, notes that they are on their way."""
    if needs_private_chat(caller, match):
        return playing.act(app, caller, match, Action("arriving"), by_code)
    step = playing.act(app, caller, match, Action("join"), by_code)
    if isinstance(step, Step) and not (own_chat := app.uow.tables.chat_at(caller.person.address)).settings.language:
        own_chat.settings.language = match.language
        app.uow.tables.save_chat(own_chat)
    return step


def read_code(typed: str) -> str:
    return "".join(typed.upper().split())


def with_code(app: App, typed: str) -> Match[Any] | None:
    """Whoever calls this must limit wrong tries."""
    found = app.uow.matches.by_code(read_code(typed), app.uow.now - CODE_LASTS)
    return app.uow.matches.get(found) if found else None


def find_by_code(app: App, caller: Caller, typed: str) -> Match[Any]:
    """The table's latest match, which may be over. A wrong code counts against the caller."""
    check_tries(app, caller)
    if (match := with_code(app, typed)) is None:
        count_wrong_code(app, caller)
        raise Refused("code-unknown")
    return match


def check_tries(app: App, caller: Caller) -> None:
    tries = app.uow.people.wrong_codes(caller.person.address)
    if len(tries) >= WRONG_CODES:
        raise Refused("too-many-codes", minutes=int(tries[0] - app.uow.now) // 60 + 1)


def count_wrong_code(app: App, caller: Caller) -> None:
    app.uow.people.add_wrong_code(caller.person.address, app.uow.now + WRONG_CODES_SPAN)


def invite(app: App, caller: Caller, match: Match[Any]) -> str:
    """The table's code, for anyone who is at it. A group's table gets one when it is first asked for."""
    if caller.person.id not in (match.host, *match.players):
        raise Refused("not-seated")
    table = app.uow.matches.table_of(match.id).id
    code = app.uow.tables.lock(table)[1] or new_code()
    app.uow.tables.set_match(table, match.id, code)
    return code
