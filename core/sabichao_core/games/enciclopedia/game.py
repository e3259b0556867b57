"""Internal. Enciclopédia's phases in one place: pick, write, mark, vote, unmask; then read and claim, or laugh."""

from collections.abc import Callable
from typing import Any

from sabichao_core.cards import DeckInfo, Question
from sabichao_core.games.enciclopedia import claims, leaving, likes, marking, scoring, suspense, view, voting, writing
from sabichao_core.games.enciclopedia.state import (
    CLAIM,
    LAUGH,
    MARK,
    PICK,
    READ,
    UNMASK,
    VOTE,
    WRITE,
    State,
    current,
    leader_of,
)
from sabichao_core.games.enciclopedia.variant import PEOPLE_FOR_A_LEADER, Variant, variant_of
from sabichao_core.remarks import Refused, Remark
from sabichao_core.table import pauses
from sabichao_core.table.board import Board, Standing, Track
from sabichao_core.table.events import Highlight, Importance
from sabichao_core.table.game import ANSWER, TALK, Move, Newcomers
from sabichao_core.table.match import Action, Match, Person, Seat
from sabichao_core.table.options import NO, YES, Option, Options
from sabichao_core.table.step import Step

MOST_PEOPLE, MOST_TEAMS, TEAMS_FROM, TEAMS_ALWAYS_FROM = 30, 6, 7, 11
LEAST_QUESTIONS = 3


def _after_marking(step: Step[State]) -> None:
    played = current(step)
    played.judged_by_bot = played.leader is None or (played.about is not None and not played.about.members)
    if not played.cancelled:
        voting.make_ballot(step)
    if played.cancelled:
        _reveal(step)
    else:
        voting.open_voting(step)


def _after_voting(step: Step[State]) -> None:
    if not voting.call_next_voter(step):
        _unmask(step)


def _unmask(step: Step[State]) -> None:
    if not suspense.next_step(step):
        _reveal(step)


def _reveal(step: Step[State]) -> None:
    scoring.reveal(step)
    if current(step).judged_by_bot:
        claims.open_reading(step)
    elif suspense.wanted(step) and likes.facts(step) and variant_of(step).winners(step):
        suspense.open_laughter(step)  # No round follows in which to like these answers.
    else:
        scoring.end_round(step)


def _ask_nothing(step: Step[State]) -> None:
    pass


# For each phase: what announces it, and what follows it.
_PHASES: dict[str, tuple[Callable[[Step[State]], None], Callable[[Step[State]], None]]] = {
    PICK: (writing.prompt_pick, writing.open_writing),
    WRITE: (writing.prompt_writing, marking.open_marking),
    MARK: (marking.show_marking, _after_marking),
    VOTE: (voting.prompt_vote, _after_voting),
    UNMASK: (_ask_nothing, _unmask),
    LAUGH: (_ask_nothing, scoring.end_round),
    READ: (claims.prompt_reading, claims.hear_next),
    CLAIM: (claims.prompt_claim, claims.close_claim),
}
_MOVES: dict[tuple[str, str], Callable[[Step[State], Seat, Person, Action], None]] = {
    (PICK, "pick"): writing.pick,
    (WRITE, ANSWER): writing.write,
    (WRITE, "pass"): writing.borrow,
    (WRITE, TALK): writing.talk,
    (WRITE, "choose"): writing.choose_suggestion,
    (MARK, "close"): marking.toggle,
    (MARK, "strike"): marking.toggle,
    (MARK, ANSWER): marking.reword,
    (MARK, "confirm"): marking.confirm,
    (VOTE, "vote"): voting.vote,
    (READ, "ready"): claims.ready,
    (READ, "claim"): claims.claim,
    (CLAIM, "rule"): claims.rule,
}


class Enciclopedia(Variant):
    name = deck = "enciclopedia"
    state = State
    layout = Track
    newcomers = Newcomers.NEXT_ROUND
    needs_private = True
    own_options: tuple[Option, ...] = (
        Option("casas", "20", bounds=(5, 60), offered=("20", "10", "5", "30")),
        Option("voto", "secreto", choices=("secreto", "aberto"), offered=("secreto", "aberto")),
        Option("lider", "pessoa", choices=("pessoa", "bot"), offered=("pessoa", "bot")),
        Option("equipes", NO, choices=(NO, YES), offered=(NO, YES)),
        Option(pauses.INTERVAL, "4", bounds=(0, 30)),  # Seconds between the reveal's steps.
    )

    def check(self, options: Options, deck: DeckInfo) -> None:
        if deck.for_bluffing < LEAST_QUESTIONS:
            reason = "deck-too-small" if deck.for_bluffing == deck.size else "too-few-for-bluffing"
            raise Refused(reason, size=deck.for_bluffing, least=LEAST_QUESTIONS)

    def seat_range(self, options: Options, deck: DeckInfo) -> tuple[int, int]:
        # Alone, with no house bluffs, there would be nothing to vote on.
        return (1 if deck.with_bluffs else 2), MOST_PEOPLE

    def estimate(self, options: Options, deck: DeckInfo, seats: int) -> float:
        seats = self.teams(options, seats) or seats
        leaders_pace = 1.3 + 0.1 * min(seats, 8)  # Spaces a round.
        by_bot, steps = self.led_by_bot(options, seats), 2 * options.number(pauses.INTERVAL)
        voting_time = 12 * seats if options["voto"] == "aberto" else 25
        return options.number("casas") / leaders_pace * ((60 if by_bot else 95) + voting_time + steps)

    def led_by_bot(self, options: Options, seats: int) -> bool:
        return options["lider"] == "bot" or seats - options.number("robos") < PEOPLE_FOR_A_LEADER

    def teams(self, options: Options, people: int) -> int:
        wanted = people >= (TEAMS_FROM if options["equipes"] == YES else TEAMS_ALWAYS_FROM)
        return min(MOST_TEAMS, people // 2) if wanted else 0

    def offered(self, options: Options, people: int) -> list[Option]:
        may_choose_teams = TEAMS_FROM <= people < TEAMS_ALWAYS_FROM
        return [option for option in super().offered(options, people) if option.name != "equipes" or may_choose_teams]

    def lobby_notes(self, options: Options, people: int) -> list[Remark]:
        return [Remark("no-teams-yet")] if options["equipes"] == YES and people < TEAMS_FROM else []

    def deck_notes(self, options: Options, deck: DeckInfo) -> list[Remark]:
        notes = [] if deck.with_bluffs else [Remark("no-bluffs")]
        if left := deck.size - deck.for_bluffing:
            notes.append(Remark("left-out", {"count": left}))
        return notes

    def start(self, step: Step[State], first: Seat) -> State:
        return State(turn=first.id)

    def open_round(self, step: Step[State]) -> None:
        writing.draw_card(step)

    def prompt(self, step: Step[State]) -> None:
        _PHASES[step.phase.name][0](step)

    def close_phase(self, step: Step[State]) -> None:
        _PHASES[step.phase.name][1](step)

    def tell_progress(self, step: Step[State]) -> None:
        if step.phase.name == WRITE:
            writing.show_writing(step, Importance.MINOR)
        elif step.phase.name == VOTE:
            voting.show_ballot(step, Importance.MINOR)

    def act(self, step: Step[State], seat: Seat, person: Person, action: Action) -> None:
        if (move := _MOVES.get((step.phase.name, action.verb))) is None:
            raise Refused("not-now")
        move(step, seat, person, action)

    def like(self, step: Step[State], person: Person, value: str) -> None:
        likes.like(step, person, value)

    def likes(self, step: Step[State], person: Person) -> list[Move]:
        return likes.moves(step, person)

    def person_left(self, step: Step[State], person: Person, seat: Seat) -> None:
        if step.play.round:
            leaving.leave(step, person, seat)

    def may_resume(self, step: Step[State], seat: Seat) -> bool:
        return leaving.may_resume(step, seat)

    def person_joined(self, step: Step[State], person: Person, seat: Seat) -> None:
        leaving.resume(step, person, seat)

    def forget(self, step: Step[State], seat: Seat) -> None:
        likes.forget(step, seat)
        if step.play.round:
            step.play.round.withdrawn.pop(seat.id, None)

    def void(self, step: Step[State], previous: bool) -> Question:
        play, played = step.play, current(step)
        if step.phase.name == PICK or (previous and step.phase.name not in (READ, CLAIM, LAUGH)):
            if play.last is None:
                raise Refused("nothing-to-void")
            played, play.last, play.likes = play.last, None, None
        else:
            play.likes = None if play.likes and play.likes.round == step.match.round else play.likes
            play.round = play.last = None  # A second /anular for the same question must not undo the one before.
            step.end_round()
        scoring.move(step, {seat: -spaces for seat, spaces in played.points.items()})
        return played.question

    def facts(self, step: Step[State]) -> dict[str, Any]:
        return view.facts(step)

    def own_facts(self, step: Step[State], seat: Seat | None, person: Person) -> dict[str, Any]:
        return view.own_facts(step, seat, person) if seat else {}

    def moves(self, step: Step[State], seat: Seat | None, person: Person) -> list[Move]:
        return view.moves(step, seat, person) if seat else []

    def insiders(self, step: Step[State]) -> tuple[Person, ...]:
        leader = leader_of(step)
        return leader.members if leader else ()

    def board(self, match: Match[State]) -> Board[Track]:
        positions = match.play.positions if match.play else {}
        standings = tuple(Standing(seat, positions.get(seat.id, 0)) for seat in match.seats)
        return Board(Track(self.settings(match).number("casas")), standings)

    def highlight(self, match: Match[State]) -> Highlight | None:
        return scoring.best_bluff(match)

    def funniest(self, match: Match[State]) -> Highlight | None:
        return likes.most_liked(match)
