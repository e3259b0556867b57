"""Internal. Takes an action through the pure rules, and stores all that follows from it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sabichao_core.app import audience
from sabichao_core.app.caller import Caller
from sabichao_core.app.events import ResultsReady
from sabichao_core.cards import Question
from sabichao_core.dealing import DeckDealer
from sabichao_core.games.registry import GAMES
from sabichao_core.judging import Judge
from sabichao_core.ports.matches import Entry
from sabichao_core.ports.outbox import AddressedNotice
from sabichao_core.ports.tables import TableInfo
from sabichao_core.ports.unit_of_work import UnitOfWork
from sabichao_core.remarks import Refused
from sabichao_core.table import engine
from sabichao_core.table.events import Ending, Notice
from sabichao_core.table.inputs import Draw, Recorded
from sabichao_core.table.match import Action, Match, Person, Stage
from sabichao_core.table.step import Step
from sabichao_core.table.timing import WEEK


@dataclass(frozen=True)
class App:
    uow: UnitOfWork
    judge: Judge
    allowed: frozenset[str] = frozenset()  # The addresses that may open matches and upload decks. Empty for anyone.
    admit: Callable[[Caller], None] | None = None  # Raises `Refused` if there is no room for a new match.

    def open(self, opening: engine.Opening, table: TableInfo) -> Step[Any] | Refused:
        step = engine.open_match(GAMES[opening.game], opening, self.uow.now)
        if isinstance(step, Step):
            self.uow.matches.add(step.match, table, Entry(step.now, opening=opening))
            self._store_effects(step)
        return step

    def act(self, match_id: int, action: Action) -> Step[Any] | Refused:
        """It checks nothing about where the action came from: `playing.act` does."""
        match = self.uow.matches.get(match_id)
        if match is None:
            return Refused("match-over")
        inputs = Recorded(_Dealer(self.uow, match), self.judge)
        step = engine.apply(GAMES[match.game], match, action, self.uow.now, inputs)
        if isinstance(step, Step):
            self.uow.matches.save(step.match, Entry(step.now, action=action, inputs=tuple(inputs.log)))
            self._store_effects(step)
        return step

    def ring(self, match_id: int, outages: Sequence[tuple[float, float]] = ()) -> None:
        """A match's alarm. Time in which its players could not be heard is first given back to them."""
        match = self.uow.matches.get(match_id)
        if match and not match.pause and (lost := _lost_time(match, outages, self.uow.now)):
            self.act(match_id, Action("downtime", value=f"{lost:.3f}"))
        self.act(match_id, Action("alarm"))

    def matches_of(self, person: Person) -> list[Match[Any]]:
        """The open ones, oldest first."""
        matches = self.uow.matches
        matches.lock(ids := matches.open_of([person]))
        return [match for match in map(matches.get, ids) if match]

    def _store_effects(self, step: Step[Any]) -> None:
        uow, match = self.uow, step.match
        table = uow.matches.table_of(match.id)
        uow.outbox.add(audience.address(match, table, step.notices))
        if step.results or step.voided:
            uow.records.keep(step, table.chat)
        if match.deck.own and (step.marks or step.voided):
            uow.marks.keep(step, table.chat)
        if match.deck.own and match.stage is Stage.OVER:
            self._tell_decks_owner(match)

    def _tell_decks_owner(self, match: Match[Any]) -> None:
        uow = self.uow
        played = uow.marks.played(match.id)
        if played is None or (deck := uow.decks.find(played.deck)) is None:
            return
        answered, owner = uow.marks.close(match), uow.people.by_ids([deck.owner]).get(deck.owner)
        if match.ending and json.loads(match.ending.facts)["ending"] != Ending.WON:
            self._drop_question_cut_short(match)
        if owner and owner.reachable and answered - {owner.id}:
            ready = Notice(ResultsReady(match.deck.name, len(answered | match.players.keys())), owner.id)
            uow.outbox.add([AddressedNotice(ready, person=owner.id, match=match.id)])

    def _drop_question_cut_short(self, match: Match[Any]) -> None:
        """One that was still open when the match was stopped must not count against the class."""
        if match.asked and not self.uow.marks.given(match.id, match.asked[-1]):
            self.uow.marks.void(match.id, match.asked[-1], True)


def _lost_time(match: Match[Any], outages: Sequence[tuple[float, float]], now: float) -> float:
    phase = match.phase
    if phase is None or now > phase.opened + phase.seconds + WEEK:
        return 0.0
    if phase.deadline is None:  # Its prompts could not go out either.
        return sum(until - max(since, phase.opened) for since, until in outages if until > phase.opened)
    lost, counted = 0.0, phase.counted_from
    for since, until in sorted(outages):
        if until > counted and since < phase.deadline + lost:
            lost += until - max(since, counted)
            counted = until
    return lost


class _Dealer:
    """Most actions draw nothing, so the deck is opened only when one does."""

    def __init__(self, uow: UnitOfWork, match: Match[Any]) -> None:
        self._uow, self._match = uow, match

    def _open(self) -> DeckDealer:
        decks, deck_id = self._uow.decks, self._match.deck.id
        return DeckDealer(decks.get(deck_id), decks.seen(self._uow.matches.table_of(self._match.id).chat, deck_id))

    def draw(self, draw: Draw) -> tuple[Question, ...]:
        return self._open().draw(draw)

    def mark_asked(self, question: Question) -> None:
        self._open().mark_asked(question)
