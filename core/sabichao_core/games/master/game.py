"""Internal. Master's phases in one place: choose, ask, and after a doubtful answer, contest and rule."""

from collections.abc import Callable
from typing import Any

from sabichao_core.cards import DeckInfo, Question
from sabichao_core.games.master import answering, ruling, turns, view
from sabichao_core.games.master.state import ASK, BETWEEN, CHOOSE, CONTEST, RULE, W, on_turn
from sabichao_core.games.master.way import Way
from sabichao_core.games.quiz import questions
from sabichao_core.remarks import Refused, Remark
from sabichao_core.table.game import ANSWER, Move
from sabichao_core.table.match import Action, Person, Seat
from sabichao_core.table.options import Option, Options
from sabichao_core.table.step import Step

ANSWERS = Option(
    "respostas",
    questions.TYPED,
    choices=(questions.TYPED, questions.OPTIONS),
    offered=(questions.TYPED, questions.OPTIONS),
)

# Guesses, in seconds, at how long people take.
_USUAL_TURN = {questions.TYPED: 20, questions.OPTIONS: 14}
_USUAL_ROBOT_TURN = 3  # To read about it.
USUAL_CHOICE = 7

_ForSeat = Callable[[Step[Any], Seat], None]
# For each phase of a turn: what announces it, and what follows it.
_PHASES: dict[str, tuple[_ForSeat, _ForSeat]] = {
    CHOOSE: (turns.prompt_choice, turns.after_choice),
    ASK: (turns.prompt_question, answering.judge),
    CONTEST: (ruling.prompt_contest, ruling.after_pause),
    RULE: (ruling.prompt_ruling, ruling.after_ruling),
}
# What the seat on turn may do.
_MOVES: dict[tuple[str, str], Callable[[Step[Any], Seat, Action], None]] = {
    (CHOOSE, "choose"): turns.choose,
    (ASK, ANSWER): answering.answer,
    (ASK, questions.OPTION): answering.answer,
    (ASK, questions.PASS): answering.answer,
    (CONTEST, "contest"): ruling.contest_or_accept,
    (CONTEST, "accept"): ruling.contest_or_accept,
    (CONTEST, questions.PASS): ruling.contest_or_accept,
}


def round_time(options: Options, seats: int, choosing: float = 0) -> float:
    robots = min(options.number("robos"), seats)
    return (seats - robots) * (_USUAL_TURN[options["respostas"]] + choosing) + robots * _USUAL_ROBOT_TURN


class Master(Way[W]):
    deck = "master"
    family = "master"

    def deck_notes(self, options: Options, deck: DeckInfo) -> list[Remark]:
        notes = questions.deck_notes(options, deck)
        if deck.subjects and options["ordem"] != "arquivo" and (left := deck.size - sum(deck.subjects.values())):
            notes.append(Remark("other-subjects", {"count": left, "subjects": len(deck.subjects)}))
        return notes

    def open_round(self, step: Step[W]) -> None:
        turns.line_up(step, step.match.seats)

    def prompt(self, step: Step[W]) -> None:
        if seat := on_turn(step):
            _PHASES[step.phase.name][0](step, seat)

    def close_phase(self, step: Step[W]) -> None:
        if step.phase.name == BETWEEN:
            turns.next_turn(step)
        elif seat := on_turn(step):
            _PHASES[step.phase.name][1](step, seat)
        else:
            turns.end_turn(step)

    def act(self, step: Step[W], seat: Seat, person: Person, action: Action) -> None:
        phase = step.phase.name
        if action.verb == "rule":
            ruling.rule(step, action)
        elif seat != on_turn(step):
            raise Refused("not-your-contest" if phase == CONTEST and action.verb != ANSWER else "not-your-turn")
        elif move := _MOVES.get((phase, action.verb)):
            move(step, seat, action)
        else:
            raise Refused("choose-first" if phase == CHOOSE else "not-now" if phase == ASK else "already-answered")

    def host_acts(self, step: Step[W], action: Action) -> bool:
        if action.verb == "rule":
            ruling.rule(step, action)
        return action.verb == "rule"

    def person_left(self, step: Step[W], person: Person, seat: Seat) -> None:
        if step.play.turn and step.play.turn.seat == seat.id:
            step.done(*step.phase.waiting)
            if step.phase.name == ASK and step.play.open:
                step.play.open.turns -= 1  # Nobody has missed it.

    def void(self, step: Step[W], previous: bool) -> Question:
        play = step.play
        if play.open and not (previous and step.phase.name == ASK and play.open.turns == 1):
            question, play.open = play.open.question, None
            turns.ask(step)
            return question
        if play.last is None:
            raise Refused("nothing-to-void")
        last, play.last = play.last, None
        if scorer := step.match.seat(last.scorer):
            self.take_back(step, scorer.id, last.stake)
            questions.count_right(step, scorer, last.question, -1)
        return last.question

    def facts(self, step: Step[W]) -> dict[str, Any]:
        return view.facts(step)

    def own_facts(self, step: Step[W], seat: Seat | None, person: Person) -> dict[str, Any]:
        return view.own_facts(step, seat, person)

    def moves(self, step: Step[W], seat: Seat | None, person: Person) -> list[Move]:
        return view.moves(step, seat, person)

    def insiders(self, step: Step[W]) -> list[Person]:
        return view.askers(step)
