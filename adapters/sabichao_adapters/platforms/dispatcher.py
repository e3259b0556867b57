"""Where updates come in, to be handed to the chat layer a batch at a time."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from sabichao_adapters.chat import names, payloads
from sabichao_adapters.chat.addresses import platform_of
from sabichao_adapters.chat.catalogue import DEFAULT_LANGUAGE, words
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.inbound import Departed, Inbound, Moved, Reach, Tap
from sabichao_adapters.chat.messages import Toast
from sabichao_adapters.chat.platform import Platform
from sabichao_adapters.chat.routing import command_in, route
from sabichao_adapters.chat.throttle import GroupLimit, Throttle
from sabichao_adapters.delivery.admission import Admission
from sabichao_adapters.logs import log_failure
from sabichao_adapters.platforms.batching import UNSTORABLE, Batcher
from sabichao_adapters.storage import history
from sabichao_adapters.storage.database import Database
from sabichao_adapters.storage.people import PHONE
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app.caller import Caller
from sabichao_core.app.service import App
from sabichao_core.judging import Judge
from sabichao_core.ports.people import Profile

logger = logging.getLogger(__name__)
Toasts = dict[str, Toast]  # By the update's key.

BURST, PER_SECOND = 40, 5.0  # Of one person's taps, and of their other updates; the rest are dropped.


class UpdateDispatcher:
    def __init__(
        self,
        database: Database,
        judge: Judge,
        platforms: Mapping[str, Platform],
        contact: str = "",
        allowed: frozenset[str] = frozenset(),
        admission: Admission | None = None,
    ) -> None:
        self._database, self._judge, self._platforms = database, judge, platforms
        self._contact, self._allowed = contact, allowed
        self._admission = admission or Admission()
        self._flood = Throttle(BURST, PER_SECOND)
        self._group_limit = GroupLimit()
        self._batcher: Batcher[Inbound, Toasts] = Batcher(
            database, lambda uow, batch: [self.handle(uow, batch)] * len(batch), self._set_aside
        )

    def admits(self, inbound: Inbound) -> bool:
        """Ask once for each update, before spending anything on it."""
        who = inbound.sender.address if inbound.sender else inbound.place.address
        # Taps that piled up in an outage arrive at once, and must not cost the answer that was typed after them.
        bucket = f"{who} taps" if isinstance(inbound.body, Tap) else who
        return not _by_hand(inbound) or self._flood.allows(bucket, self._database.clock(), inbound.key)

    async def submit(self, inbounds: Sequence[Inbound]) -> Toasts:
        """Returns once they are committed, or raises `StoreUnavailable`."""
        if not inbounds:
            return {}
        # Taken only now, so that a doubled update's toast goes to a copy whose request is still waiting.
        shared = zip(inbounds, await self._batcher.submit(inbounds), strict=True)
        return {inbound.key: toasts.pop(inbound.key) for inbound, toasts in shared if inbound.key in toasts}

    async def _set_aside(self, inbound: Inbound, error: Exception) -> Toasts:
        log_failure(logger, f"set aside update {inbound.key}", error)
        await self._database.run(lambda uow: history.claim_unseen(uow.db, [inbound.key], uow.now))
        return {inbound.key: Toast(words(DEFAULT_LANGUAGE).plain("say-failed"))}

    def handle(self, uow: SqlUnitOfWork, batch: Sequence[Inbound]) -> Toasts:
        unseen = history.claim_unseen(uow.db, [inbound.key for inbound in batch], uow.now)
        fresh = {inbound.key: inbound for inbound in batch if inbound.key in unseen}.values()
        people = uow.people.register({i.sender.address: names.tidy(i.sender.name) for i in fresh if i.sender})
        for address, phone in sorted({i.sender.address: i.sender.phone for i in fresh if i.sender}.items()):
            if phone:
                uow.people.set_memo(people[address].id, PHONE, phone)
        uow.matches.lock(_matches_touched(uow, list(fresh), people))
        app, toasts = App(uow, self._judge, self._allowed, admit=partial(self._admission.check, uow)), {}
        for inbound in map(_storable, fresh):
            platform = self._platforms[platform_of(inbound.place.address)]
            sender = people[inbound.sender.address] if inbound.sender else None
            aliases = inbound.sender.aliases if inbound.sender else ()
            caller = Caller(sender, inbound.place, platform.name, inbound.admin, platform.traits.calm, aliases)
            ctx = UpdateContext(inbound, caller, app, uow.history, self._platforms, self._group_limit, self._contact)
            if not (sender and self._is_shut_out(uow, inbound, sender)):
                route(ctx)
            elif refusal := self._admission.turn_away(uow, sender.id):
                ctx.refuse(refusal)
            if isinstance(inbound.body, Tap):
                toasts[inbound.key] = ctx.toast or Toast(ctx.say.plain("say-done"))
        return toasts

    def _is_shut_out(self, uow: SqlUnitOfWork, inbound: Inbound, sender: Profile) -> bool:
        """Once the day's messages are spent, only those in mid-game are served. Anyone may still erase their data."""
        if not _by_hand(inbound) or not self._admission.is_spent(uow, platform_of(inbound.place.address)):
            return False
        is_playing = uow.matches.open_of([sender.id]) or uow.challenges.awaiting(sender.id)
        return command_in(inbound.body) != "apagar" and not is_playing


def _by_hand(inbound: Inbound) -> bool:
    return not isinstance(inbound.body, Reach | Moved | Departed)


def _matches_touched(uow: SqlUnitOfWork, batch: list[Inbound], people: Mapping[str, Profile]) -> set[int]:
    """Locked together, since taking more later could deadlock with another worker."""
    moves = {i.key: move.match for i in batch if isinstance(i.body, Tap) and (move := payloads.read_move(i.body.data))}
    others = [inbound for inbound in batch if inbound.key not in moves]
    groups = uow.matches.open_in({i.place.address for i in others if not i.place.private})
    writers = {people[i.sender.address].id for i in others if i.sender}
    return {*moves.values(), *groups.values(), *uow.matches.open_of(writers)}


def _storable(inbound: Inbound) -> Inbound:
    if inbound.place.title:
        inbound = replace(inbound, place=replace(inbound.place, title=names.tidy(inbound.place.title)))
    texts = {name: value for name, value in vars(inbound.body).items() if isinstance(value, str)}
    mended = {name: UNSTORABLE.sub("", text) for name, text in texts.items() if UNSTORABLE.search(text)}
    return replace(inbound, body=replace(inbound.body, **mended)) if mended else inbound  # type: ignore[arg-type]
