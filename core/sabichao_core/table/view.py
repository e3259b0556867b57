"""Internal. How a match stands now, for one viewer. A view lists what may be seen, and holds only what JSON does."""

import json
from enum import StrEnum
from functools import cached_property
from typing import Any, Generic

from sabichao_core.remarks import Refused
from sabichao_core.table import control, hurrying, lobby, presence
from sabichao_core.table.facts import plain
from sabichao_core.table.game import Game, Move, Newcomers
from sabichao_core.table.match import NOBODY, KeptEvent, Match, Person, S, Stage

View = dict[str, Any]


class Role(StrEnum):
    PLAYER = "player"
    PRESENTER = "presenter"
    ONLOOKER = "onlooker"
    SCREEN = "screen"  # Shared by all, so it has no secrets and never acts.


def view(game: Game[S], match: Match[S], person: Person | None = None) -> View:
    """With no person, a screen's."""
    return Views(game, match).of(person)


class Views(Generic[S]):
    """The views of one state of a match. They share the objects of `shared`, which is worked out once."""

    def __init__(self, game: Game[S], match: Match[S]) -> None:
        self._game, self._match, self._step = game, match, game.read(match)
        self._seats = {person: seat for seat in match.seats for person in seat.members}
        self._presenter = match.host if lobby.has_presenter(self._step) else None
        self._in_play = match.stage is Stage.PLAYING and match.phase is not None

    def of(self, person: Person | None) -> View:
        return self.shared | self.personal(person)

    @cached_property
    def shared(self) -> View:
        """The part that is the same for every viewer."""
        game, match, phase = self._game, self._match, self._match.phase
        ending = json.loads(match.ending.facts) if match.ending else None
        board = ending.pop("board") if ending else plain(game.board(match))
        shown = {
            "game": match.game,
            "stage": match.stage,
            "round": match.round,
            "phase": phase.name if phase else None,
            "token": phase.token if phase else None,
            "deadline": phase.deadline if phase else None,
            "seconds": phase.seconds if phase else None,
            "pause": match.pause.cause if match.pause else None,
            "host": match.host,
            "locked": match.locked,
            "presenter": self._presenter,
            "people": list(match.players),
            "absent": [person for person, player in match.players.items() if player.absent],
            "awaited": self.awaited,
            "motions": self._motions(),
            "options": lobby.option_values(self._step),
            "lobby": self._lobby() if match.stage is Stage.LOBBY else None,
            "facts": game.facts(self._step) if self._in_play else {},
        }
        standings = sorted(map(_standing, board["standings"]), key=lambda standing: -standing["points"])
        kept = {"standings": standings, "layout": board["layout"], "reveal": self._reveal(), "ending": ending}
        return dict(plain(shown), **kept, most_listed=board.get("most_listed"))

    @cached_property
    def awaited(self) -> list[Person]:
        return self._match.awaited() + ([self._match.host] if lobby.awaits_presenter(self._step) else [])

    def why_not_join(self, person: Person | None) -> Refused | None:
        """With no person, for a stranger."""
        return presence.why_not_join(self._step, NOBODY if person is None else person)

    def _motions(self) -> list[dict[str, Any]]:
        return [_motion(name, backers) for name, backers in self._match.motions.items() if backers]

    def personal(self, person: Person | None) -> View:
        if person is None:
            nothing: View = {"own": {}, "moves": [], "likes": [], "controls": []}
            return {"role": Role.SCREEN.value, "person": None, "seat": None, **nothing}
        seat = self._seats.get(person)
        role = Role.PLAYER if person in self._match.players else Role.ONLOOKER
        return {
            "role": (Role.PRESENTER if person == self._presenter else role).value,
            "person": person,
            "seat": seat.id if seat else None,
            "own": plain(self._game.own_facts(self._step, seat, person)) if self._in_play else {},
            "moves": [dict(vars(move)) for move in self._moves(person)],
            "likes": [dict(vars(move)) for move in self._likes(person)],
            "controls": [dict(vars(move)) for move in self._controls(person)],
        }

    def _lobby(self) -> dict[str, Any]:
        game, match, options = self._game, self._match, self._step.options
        notes = game.lobby_notes(options, len(match.players))
        return vars(lobby.describe(self._step)) | {
            "deck": {"name": match.deck.name, "size": match.deck.size, "own": match.deck.own},
            "offered": {option.name: option.offered for option in game.offered(options, len(match.players))},
            "notes": notes + (game.deck_notes(options, match.deck) if match.deck.own else []),
        }

    def _reveal(self) -> dict[str, Any] | None:
        if (last := self._match.reveal) is None:
            return None
        events, earlier = ([_event(event) for event in kept] for kept in (last.events, last.earlier))
        return {"question": last.question, "round": last.round, "events": events, "earlier": earlier}

    def _moves(self, person: Person) -> list[Move]:
        match = self._match
        if not self._in_play or match.pause:
            return []
        at_the_table = person in match.players or person == match.host
        joins_by_moving = self._game.newcomers is Newcomers.AT_ONCE
        if at_the_table or (joins_by_moving and presence.may_join(self._step, person)):
            return self._game.moves(self._step, self._seats.get(person), person)
        return []

    def _likes(self, person: Person) -> list[Move]:
        may_like = self._match.stage is Stage.PLAYING and person not in self._match.banned
        return self._game.likes(self._step, person) if may_like else []

    def _controls(self, person: Person) -> list[Move]:
        match, step = self._match, self._step
        if match.stage is Stage.OVER:
            return []
        player = match.players.get(person)
        at_the_table = player is not None or person == match.host
        controls = [Move("join")] if (player.absent if player else presence.may_join(step, person)) else []
        controls += [move for move in self._decisions if control.may_ask(step, person, move.verb, move.value or "")]
        if match.stage is Stage.LOBBY and at_the_table:
            controls.append(Move("more-time"))
        if person == match.host:
            controls += self._for_the_host()
        return controls + ([Move("leave")] if at_the_table else [])

    @cached_property
    def _decisions(self) -> list[Move]:
        """What the host or a majority could decide now."""
        match = self._match
        moves = [Move("start"), Move("resume" if match.pause else "pause"), Move("end")]
        moves += [Move("void")] if match.asked and match.phase else []
        moves += [Move(motion["verb"], motion["value"]) for motion in self._motions() if motion["value"]]
        return [move for move in moves if control.is_possible(self._step, move.verb, move.value or "")]

    def _for_the_host(self) -> list[Move]:
        match, moves = self._match, []
        if match.stage is Stage.LOBBY:
            offered = self._game.offered(self._step.options, len(match.players))
            moves = [*(Move("option", option.name) for option in offered), Move("robots"), Move("starter")]
        elif match.phase and not match.pause:
            moves = [hurrying.move(match.phase)]
        moves.append(Move("lock", "0" if match.locked else "1"))
        removals = [Move("remove", str(person)) for person in match.players if person != match.host]
        return moves + [move for move in removals if move not in self._decisions]


def _event(event: KeptEvent) -> dict[str, Any]:
    return {"kind": event.kind, "facts": json.loads(event.facts)}


def _motion(name: str, backers: list[Person]) -> dict[str, Any]:
    verb, _, value = name.partition(":")
    return {"verb": verb, "value": value, "backers": backers}


def _standing(standing: dict[str, Any]) -> dict[str, Any]:
    seat = dict(standing["seat"])
    return {"seat": seat.pop("id"), **seat, "points": standing["points"], "cells": standing["cells"]}


def lettered_verb(game: Game[S], match: Match[S]) -> str:
    """The verb of the open phase's lettered choices, if it has any. A letter's place in the alphabet is its value."""
    if match.stage is not Stage.PLAYING or not (awaited := match.awaited()):
        return ""
    moves = game.moves(game.read(match), match.seat_of(awaited[0]), awaited[0])
    return next((move.verb for move in moves if move.key.isalpha()), "")
