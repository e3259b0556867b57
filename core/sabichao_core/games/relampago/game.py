"""Internal. Relâmpago's phases in one place: ask; where the judge is unsure, rule; and pause on the result."""

from typing import Any

from sabichao_core.cards import DeckInfo, Question
from sabichao_core.games.quiz import questions
from sabichao_core.games.relampago import interval, rounds, ruling, scoring, teams, view
from sabichao_core.games.relampago.options import BY_SPEED, OPTIONS, check, offering_subjects, usual_rounds
from sabichao_core.games.relampago.state import ASK, INTERVAL, RULE, State
from sabichao_core.games.relampago.variant import Variant
from sabichao_core.remarks import Refused, Remark
from sabichao_core.table import pauses
from sabichao_core.table.board import Board, Pad, Standing
from sabichao_core.table.game import ANSWER, Move, Newcomers
from sabichao_core.table.match import Action, Match, Person, Seat, Stage
from sabichao_core.table.options import YES, Options, is_presented
from sabichao_core.table.step import Step

MOST_SEATS = 200
USUAL_MANUAL_PAUSE = 20  # A guess, in seconds.
_PROMPTS = {ASK: rounds.prompt, RULE: ruling.prompt, INTERVAL: interval.prompt}


class Relampago(Variant):
    name = "relampago"
    deck = "master"
    state = State
    newcomers = Newcomers.AT_ONCE
    own_options = OPTIONS

    def settings(self, match: Match[State]) -> Options:
        options = super().settings(match)
        implied = {"rodadas": str(usual_rounds(options, match.deck))}
        implied[pauses.INTERVAL] = str(interval.usual_seconds(match)) if match.pauses else pauses.NONE
        known = offering_subjects(options.known, match.deck) if match.stage is Stage.LOBBY else options.known
        return Options(known, implied | match.options)

    def check(self, options: Options, deck: DeckInfo) -> None:
        check(options, deck)

    def seat_range(self, options: Options, deck: DeckInfo) -> tuple[int, int]:
        return (0 if options["apresentador"] == YES else 1), MOST_SEATS

    def estimate(self, options: Options, deck: DeckInfo, seats: int) -> float:
        slowest = min(30, 10 + 2 * (seats - options.number("robos")))  # A guess at the last answer's seconds.
        count, typing = options.number("rodadas"), 10 if options["respostas"] == questions.TYPED else 0
        pause = USUAL_MANUAL_PAUSE if options[pauses.INTERVAL] == pauses.MANUAL else options.number(pauses.INTERVAL)
        return count * (slowest + typing) + (count - 1) * pause

    def teams(self, options: Options, people: int) -> int:
        return teams.count(options, people)

    def opens_team(self, step: Step[State]) -> bool:
        return teams.opens_team(step)

    def lobby_notes(self, options: Options, people: int) -> list[Remark]:
        return [Remark("by-speed")] if options["pontos"] == BY_SPEED else []

    def deck_notes(self, options: Options, deck: DeckInfo) -> list[Remark]:
        return questions.deck_notes(options, deck)

    def start(self, step: Step[State], first: Seat) -> State:
        return State()

    def open_round(self, step: Step[State]) -> None:
        rounds.ask(step)

    def prompt(self, step: Step[State]) -> None:
        _PROMPTS[step.phase.name](step)

    def close_phase(self, step: Step[State]) -> None:
        if step.phase.name == ASK:
            rounds.time_answers(step)
            ruling.open_ruling(step)
        elif step.phase.name == INTERVAL:
            interval.close(step)
        elif not ruling.continue_ruling(step):
            scoring.score(step)

    def act(self, step: Step[State], seat: Seat, person: Person, action: Action) -> None:
        if action.verb not in (ANSWER, questions.OPTION, questions.PASS):
            raise Refused("someone-else-rules" if step.phase.name == RULE else "not-now")
        if step.phase.name != ASK:
            raise Refused("too-late")
        rounds.answer(step, seat, person, action)

    def host_acts(self, step: Step[State], action: Action) -> bool:
        rules = step.phase.name == RULE and action.verb in ruling.VERBS
        if rules:
            ruling.rule(step, action)
        return rules

    def person_joined(self, step: Step[State], person: Person, seat: Seat) -> None:
        played = step.play.round
        if played and step.phase.name == ASK and not any(answer.is_from(seat, person) for answer in played.answers):
            step.phase.waiting.append(person)

    def person_left(self, step: Step[State], person: Person, seat: Seat) -> None:
        if step.match.phase:
            step.done(person)

    def forget_member(self, step: Step[State], person: Person) -> None:
        if played := step.play.round:
            played.answers = [answer for answer in played.answers if answer.member != person]

    def forget(self, step: Step[State], seat: Seat) -> None:
        step.play.points.pop(seat.id, None)
        step.play.streaks.pop(seat.id, None)
        if played := step.play.round:
            played.answers = [answer for answer in played.answers if answer.seat != seat.id]

    def void(self, step: Step[State], previous: bool) -> Question:
        play = step.play
        if play.round and not previous:
            question = play.round.question
            rounds.ask(step)
            return question
        return scoring.take_back(step)

    def facts(self, step: Step[State]) -> dict[str, Any]:
        return view.facts(step)

    def own_facts(self, step: Step[State], seat: Seat | None, person: Person) -> dict[str, Any]:
        return view.own_facts(step, seat, person)

    def moves(self, step: Step[State], seat: Seat | None, person: Person) -> list[Move]:
        return view.moves(step, seat, person)

    def insiders(self, step: Step[State]) -> list[Person]:
        return view.rulers(step)

    def board(self, match: Match[State]) -> Board[Pad]:
        points = match.play.points if match.play else {}
        standings = tuple(Standing(seat, points.get(seat.id, 0)) for seat in match.seats)
        # A program that hosts a match, or one stored by the first release, gets every place as before.
        is_class = match.pauses and match.deck.own and is_presented(match.options)
        return Board(Pad(), standings, scoring.top_places([each.points for each in standings]) if is_class else None)
