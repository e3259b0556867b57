"""Moves made on pages, applied a batch at a time."""

import logging
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sabichao_adapters.chat.addresses import platform_of
from sabichao_adapters.logs import log_failure
from sabichao_adapters.platforms.batching import UNSTORABLE, Batcher
from sabichao_adapters.platforms.browser.identity import caller_of
from sabichao_adapters.platforms.runtime import Runtime
from sabichao_adapters.storage import browsers, history
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app import joining, opening, playing
from sabichao_core.app.caller import Caller
from sabichao_core.app.service import App
from sabichao_core.ports.people import Profile
from sabichao_core.remarks import Refused, Remark
from sabichao_core.table.engine import CONTROL_VERBS
from sabichao_core.table.match import Action, Person
from sabichao_core.table.step import Step
from sabichao_core.words import number

logger = logging.getLogger(__name__)
REMATCH = "rematch"
_ID, _VERB = re.compile(r"[\w-]{0,64}", re.ASCII), re.compile(r"[a-z-]{1,20}")
_FOR_CHATS = ("arriving", "board", "show")

Outcome = Remark | Refused | None


@dataclass(frozen=True)
class Move:
    person: Person
    match: int
    verb: str
    value: str
    token: int | None
    id: str  # The page's own. A repeat has the same.

    @property
    def key(self) -> str:
        return f"web:{self.person:x}:{self.id}"


def read_move(fields: Mapping[str, object], person: Person, match: int) -> Move:
    """`match` is the table's latest. A move that names another was made on an old page."""
    said = {name: "" if value is None else str(value) for name, value in fields.items()}
    verb, _, value = said.get("move", "").partition(":")
    verb, value, token = verb or said.get("verb", ""), value or said.get("value", ""), said.get("token", "")
    well_formed = (
        _VERB.fullmatch(verb) and _ID.fullmatch(said.get("id", "")) and (not token or number(token) is not None)
    )
    if not well_formed or verb in _FOR_CHATS:
        raise Refused("button-unknown")
    if said.get("match", "") not in ("", str(match)):
        if verb != REMATCH:
            raise Refused("too-late")
        verb = "join"  # Someone else asked first.
    phase = None if verb in CONTROL_VERBS else number(token)
    return Move(person, match, verb, UNSTORABLE.sub("", value), phase, said.get("id", ""))


class Moves:
    def __init__(self, runtime: Runtime, allowed: frozenset[str]) -> None:
        self._runtime, self._judge, self._allowed = runtime, runtime.judge, allowed
        self._batcher = Batcher(runtime.database, self._handle, _set_aside)

    async def submit(self, move: Move) -> Outcome:
        """Returns once it is committed, or raises `StoreUnavailable`."""
        return (await self._batcher.submit([move]))[0]

    def _handle(self, uow: SqlUnitOfWork, batch: Sequence[Move]) -> list[Outcome]:
        unseen = history.claim_unseen(uow.db, [move.key for move in batch if move.id], uow.now)
        people = uow.people.by_ids({move.person for move in batch})
        uow.matches.lock(move.match for move in batch)
        app, outcomes = App(uow, self._judge, self._allowed), list[Outcome]()
        for move in batch:
            if move.id and move.key not in unseen:
                outcomes.append(None)
                continue
            try:
                admitting = replace(app, admit=partial(self._admit, uow, move.match))
                outcomes.append(_make(admitting, people.get(move.person), move))
                unseen.discard(move.key)
            except Refused as refusal:
                outcomes.append(refusal)
        browsers.release_keys(uow.db, unseen)  # So that a refused move's repeat is not told that it counted.
        return outcomes

    def _admit(self, uow: SqlUnitOfWork, last: int, caller: Caller) -> None:
        """A rematch is held only for the chats that it would write to."""
        match, table = playing.find(App(uow, self._judge), last), uow.matches.table_of(last)
        in_chats = uow.people.by_ids(set(match.remote) - {*match.on_page, caller.person.id})
        platforms = {platform_of(person.address) for person in in_chats.values()}
        platforms |= {table.platform} if table.has_group else set()
        for platform in sorted(platforms & self._runtime.platforms.keys()):
            self._runtime.admission.check(uow, replace(caller, platform=platform))


async def _set_aside(move: Move, error: Exception) -> Outcome:
    log_failure(logger, f"set aside a move in match {move.match:x}", error)
    return Refused("failed")


def _make(app: App, person: Profile | None, move: Move) -> Remark | None:
    if person is None:
        raise Refused("not-seated")
    caller, match = caller_of(person), playing.find(app, move.match)
    if move.verb == REMATCH:
        outcome = opening.rematch(app, caller, match, match.language)
        if outcome.opened:
            return None
        return remark_of(joining.join(app, caller, outcome.match, by_code=True))
    return remark_of(playing.act(app, caller, match, Action(move.verb, value=move.value, token=move.token), True))


def remark_of(step: "Step[object] | Refused") -> Remark | None:
    """Raises its refusal, if it has one."""
    if refusal := playing.refusal_of(step):
        raise refusal
    return step.remark if isinstance(step, Step) else None
