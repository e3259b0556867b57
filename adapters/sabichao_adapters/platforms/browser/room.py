"""One table as this worker last read it, and what each of its browsers has yet to be sent."""

import asyncio
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.names import tell_apart
from sabichao_adapters.platforms.browser import pages
from sabichao_adapters.platforms.browser.model import Clock, Progress, Site, Table, TablePage, Viewer
from sabichao_core.games.registry import GAMES
from sabichao_core.ports.people import Profile
from sabichao_core.table.match import Match, Stage
from sabichao_core.table.view import Views

Frame = dict[str, Any]
PUSHES_A_SECOND = 100  # To one table's phones, or to its screens, about changes within a phase.
PLAYERS_A_PUSH = 5  # Working out a view costs about one push for every so many players.
LEAST_GAP = 0.05  # Seconds between two such pushes.
ACKS_FIRST = 0.002  # Seconds by which any push waits, so that those who moved hear first.
_CHANGING = ("deadline", "seconds", "awaited")
_UNSENT = object()


@dataclass(eq=False)
class Watcher:
    """A browser, and what it was last sent."""

    person: Profile | None
    screen: bool
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    parting: Frame | int | None = None  # A last frame for it, or the code to close its socket with.
    table: Table | None = None
    viewer: Viewer | None = None
    main: str | None = None
    progress: str | None = None
    clock: object = _UNSENT


class _Audience:
    """The more they are, the less often they are woken, so that the cost of a phase grows in line with them."""

    def __init__(self) -> None:
        self.watchers: dict[Watcher, None] = {}  # Oldest first.
        self._timer: asyncio.TimerHandle | None = None
        self._woken_at = 0.0

    def wake(self, at_once: bool, players: int) -> None:
        if not self.watchers:
            return
        loop = asyncio.get_running_loop()
        gap = 0 if at_once else max(LEAST_GAP, max(len(self.watchers), players / PLAYERS_A_PUSH) / PUSHES_A_SECOND)
        when = max(loop.time() + ACKS_FIRST, self._woken_at + gap)
        if self._timer and self._timer.when() <= when:
            return
        if self._timer:
            self._timer.cancel()
        self._timer = loop.call_at(when, self._wake_all)

    def _wake_all(self) -> None:
        self._timer, self._woken_at = None, asyncio.get_running_loop().time()
        for watcher in self.watchers:
            watcher.woken.set()


class _State:
    """One state of a match, and what is worked out from it once for all viewers."""

    def __init__(self, match: Match[Any]) -> None:
        self.match = match

    @cached_property
    def views(self) -> Views[Any]:
        return Views(GAMES[self.match.game], self.match)

    @property
    def moment(self) -> tuple[object, ...]:
        """Everyone must hear at once when this changes."""
        match, phase = self.match, self.match.phase
        return match.id, match.stage, match.pause, phase and (phase.number, phase.deadline)

    def viewer(self, person: Profile | None, screen: bool) -> Viewer:
        match, who = self.match, None if screen or person is None else person.id
        view = self.views.personal(who)
        if screen:
            return Viewer(view, screen=True)
        at_table, over = who in match.players or who == match.host, match.stage is Stage.OVER
        refusal = None if at_table or over else self.views.why_not_join(who)
        return Viewer(
            view,
            name=person.name if person else "",
            at_table=at_table,
            awaited=who in self.views.awaited,
            may_join=not (at_table or over or refusal),
            why_not=pages.remark(match.language, refusal.reason, refusal.facts) if refusal else "",
            may_rematch=over and who in match.remote,
        )


class Room:
    def __init__(self, site: Site, code: str, table_id: int, match: Match[Any], invitations: Mapping[str, str]) -> None:
        self.code, self.id, self.invitations = code, table_id, invitations
        self.names: dict[int, str] = {}  # As stored.
        self.used_at = time.monotonic()
        self._closed = False
        self._state = _State(match)
        self._table = Table(site, code, match.id, match.language, {}, {})
        self._told_apart: Mapping[int, str] = {}
        self._progress = Progress((), None)
        self._progress_html: dict[bool, str] = {}
        self._shared_from: _State | None = None  # The state that the table and the progress show.
        self._phones, self._screens = _Audience(), _Audience()

    @property
    def match(self) -> Match[Any]:
        return self._state.match

    @property
    def picture(self) -> str:
        return str(self._state.views.shared["facts"].get("picture", ""))

    @property
    def watchers(self) -> list[Watcher]:
        return [*self._phones.watchers, *self._screens.watchers]

    def add(self, watcher: Watcher) -> None:
        (self._screens if watcher.screen else self._phones).watchers[watcher] = None
        if self._closed:
            self.close()

    def close(self) -> None:
        """It is kept up to date no longer, so its pages load again."""
        self._closed = True
        for watcher in self.watchers:
            watcher.parting = {"reload": True}
            watcher.woken.set()

    def remove(self, watcher: Watcher) -> None:
        del (self._screens if watcher.screen else self._phones).watchers[watcher]

    def update(self, match: Match[Any], names: dict[int, str] | None = None) -> None:
        """`names` come with a match that was read again, and may not have changed."""
        if names is not None and names != self.names:
            self.names, self._told_apart = names, tell_apart(names.items(), words(match.language).plain("someone"))
        elif names is not None and match.moves == self.match.moves and match == self.match:
            return
        before, self._state = self._state, _State(match)
        for audience in (self._phones, self._screens):
            audience.wake(before.moment != self._state.moment, len(match.players))

    def _share(self) -> None:
        if self._shared_from is self._state:
            return
        match, shared = self.match, self._state.views.shared
        view = {name: value for name, value in shared.items() if name not in _CHANGING}
        view["facts"] = {name: value for name, value in shared["facts"].items() if name != "answered"}
        table = replace(
            self._table, match=match.id, language=match.language, view=view, names=self._told_apart,
            invitations=self.invitations, cache={},
        )  # fmt: skip
        if table != self._table:  # Otherwise the same object tells each watcher that nothing changed.
            self._table = table
        self._progress, self._progress_html = Progress(shared["awaited"], shared["facts"].get("answered")), {}
        self._shared_from = self._state

    def _clock(self) -> Clock | None:
        phase = self.match.phase
        if phase is None or phase.deadline is None:
            return None
        return Clock(round(max(phase.deadline - time.time(), 0), 2), round(phase.seconds, 2))

    def page(self, person: Profile | None, screen: bool, notice: str = "") -> TablePage:
        self._share()
        return TablePage(self._table, self._state.viewer(person, screen), self._progress, self._clock(), notice)

    def frame(self, watcher: Watcher, only_own: bool = False) -> Frame:
        """What changed since its last frame. With `only_own`, what all share may wait for the next push."""
        state, frame = self._state, Frame()
        if not (only_own and self._shared_from and self._shared_from.moment == state.moment):
            self._share()
        table, viewer = self._table, state.viewer(watcher.person, watcher.screen)
        if table is not watcher.table or viewer != watcher.viewer:
            if (main := pages.main(table, viewer)) != watcher.main:
                frame["main"] = watcher.main = main
            watcher.table, watcher.viewer = table, viewer
        if watcher.screen not in self._progress_html:
            self._progress_html[watcher.screen] = pages.progress(table, self._progress, watcher.screen)
        if (progress := self._progress_html[watcher.screen]) != watcher.progress:
            frame["progress"] = watcher.progress = progress
        if (deadline := state.match.phase and state.match.phase.deadline) != watcher.clock:
            watcher.clock, clock = deadline, self._clock()
            frame["clock"] = vars(clock) if clock else None
        return frame
