"""Internal. `master4`: fixed rounds for points, in which a missed question passes on."""

from dataclasses import dataclass, field, replace
from typing import Any

from sabichao_core.cards import DeckInfo, Question
from sabichao_core.games.master import turns
from sabichao_core.games.master.events import Pick, RoundOpened, Scored, Stake
from sabichao_core.games.master.game import ANSWERS, Master, round_time
from sabichao_core.games.master.state import OpenQuestion, State
from sabichao_core.games.quiz import questions
from sabichao_core.games.quiz.difficulty import DIFFICULTY
from sabichao_core.games.quiz.subjects import check_subject, read_subjects, subjects_of
from sabichao_core.remarks import Refused
from sabichao_core.table.board import Board, Pad, Standing
from sabichao_core.table.match import Match, Seat, SeatId
from sabichao_core.table.options import Option, Options
from sabichao_core.table.step import Step

FRESH, PASSED_ON = 2, 1
LEAST_SEATS, MOST_SEATS = 3, 8
USUAL_ROUNDS, MOST_ROUNDS, SUDDEN_DEATH_ROUNDS = 6, 18, 3
MISSES_THAT_SPOIL = 2
WHOLE_DECK = "todas"  # What `rodadas` reads when a deck is asked in order, to its end.


@dataclass
class PointsState(State):
    rounds: int = 0  # 0 for as many as the deck lasts.
    subjects: list[str] = field(default_factory=list)  # One a round, sudden death included; or none at all.
    totals: dict[SeatId, int] = field(default_factory=dict)
    cells: dict[SeatId, dict[int, int]] = field(default_factory=dict)  # By round, where rounds have subjects.


def _subject(step: Step[PointsState]) -> str:
    return step.play.subjects[step.match.round - 1] if step.play.subjects else ""


def _schedule(step: Step[PointsState], rounds: int) -> list[str]:
    """Subjects come up evenly. A deck whose subjects could not fill the rounds is drawn from whole."""
    deck, subjects = step.match.deck, subjects_of(step.match.deck)
    drawn = [
        subject
        for lap in range(1, rounds + SUDDEN_DEATH_ROUNDS + 1)
        for subject in step.rng.sample(subjects, len(subjects))
        if deck.subjects[subject] >= lap * len(step.match.seats)
    ]
    if step.options["assuntos"]:
        chosen = read_subjects(step.options["assuntos"], deck)
        drawn = chosen + (chosen if step.in_file_order else drawn)
    elif step.in_file_order or len(drawn) < rounds:
        return []
    return [drawn[at % len(drawn)] for at in range(rounds + SUDDEN_DEATH_ROUNDS)]


def _is_spoiled(asked: OpenQuestion, seat: Seat) -> bool:
    """Too easy to pass on: too many wrong options are known, or this seat saw the answer as an asker."""
    misses = len(asked.missed_options)
    one_option_left = misses > 0 and misses == len(asked.options) - len(asked.question.right_options)
    return misses >= MISSES_THAT_SPOIL or one_option_left or any(person in asked.insiders for person in seat.members)


class Points(Master[PointsState]):
    name = "master4"
    state = PointsState
    passes_on = True
    own_options = (
        Option("rodadas", str(USUAL_ROUNDS), bounds=(1, MOST_ROUNDS), offered=("6", "3", "9", "12")),
        Option("assuntos"),
        ANSWERS,
        DIFFICULTY,
    )

    def settings(self, match: Match[PointsState]) -> Options:
        """Unless it was set, `rodadas` follows from the other options and the deck."""
        options = super().settings(match)
        if options["assuntos"]:
            rounds = str(sum(bool(name.strip()) for name in options["assuntos"].split(",")))
        elif options["ordem"] == "arquivo":
            rounds = WHOLE_DECK
        else:
            rounds = str(max(1, min(USUAL_ROUNDS, match.deck.size // LEAST_SEATS)))
        return replace(options, chosen={"rodadas": rounds, **options.chosen})

    def check(self, options: Options, deck: DeckInfo) -> None:
        rounds = 1 if options["rodadas"] == WHOLE_DECK else options.number("rodadas")
        if options["assuntos"]:
            chosen = read_subjects(options["assuntos"], deck)
            if len(chosen) > MOST_ROUNDS:
                raise Refused("too-many-subjects", most=MOST_ROUNDS)
            if len(chosen) != rounds:
                raise Refused("rounds-follow-subjects", count=len(chosen))
            for subject in chosen:
                check_subject(deck, subject, LEAST_SEATS * chosen.count(subject))
        if deck.size < LEAST_SEATS:
            raise Refused("deck-too-small", size=deck.size, least=LEAST_SEATS)
        if deck.size < LEAST_SEATS * rounds:
            raise Refused("too-many-rounds", size=deck.size, least=LEAST_SEATS * rounds, most=deck.size // LEAST_SEATS)

    def seat_range(self, options: Options, deck: DeckInfo) -> tuple[int, int]:
        return LEAST_SEATS, MOST_SEATS

    def estimate(self, options: Options, deck: DeckInfo, seats: int) -> float:
        if options["rodadas"] == WHOLE_DECK:
            return deck.size / (1 + (seats - 1) * questions.ROBOT_KNOWS) * round_time(options, seats)
        return (options.number("rodadas") + 0.5) * round_time(options, seats)

    def start(self, step: Step[PointsState], first: Seat) -> PointsState:
        rounds = 0 if step.options["rodadas"] == WHOLE_DECK else step.options.number("rodadas")
        return PointsState(first.id, rounds=rounds, subjects=_schedule(step, rounds))

    def open_round(self, step: Step[PointsState]) -> None:
        match, play, board = step.match, step.play, self.board(step.match)
        level = board.leaders if 0 < play.rounds < match.round else []
        if len(level) == 1:  # The others left while the match was paused.
            match.round -= 1
            questions.finish_with_leaders(step)
            return
        if match.round > 1:
            play.opener = next(seat.id for seat in match.seats_after(play.opener) if seat in (level or match.seats))
        step.tell(RoundOpened(match.round, play.rounds, _subject(step), tuple(board.ranked), tuple(level)))
        turns.line_up(step, level or match.seats)

    def facts(self, step: Step[PointsState]) -> dict[str, Any]:
        return super().facts(step) | {"rounds": step.play.rounds}

    def offer(self, step: Step[PointsState], seat: Seat) -> list[Pick]:
        return [Pick(_subject(step))]

    def take(self, step: Step[PointsState], seat: Seat, pick: Pick) -> Stake:
        missed = step.play.open
        if missed and _is_spoiled(missed, seat):
            turns.close_question(step)
        return Stake(pick.subject, worth=PASSED_ON if missed and missed.turns else FRESH)

    def _add(self, step: Step[PointsState], seat: SeatId, points: int, round: int) -> int:
        play = step.play
        if play.subjects:
            cells = play.cells.setdefault(seat, {})
            cells[round] = cells.get(round, 0) + points
        play.totals[seat] = play.totals.get(seat, 0) + points
        return play.totals[seat]

    def reward(self, step: Step[PointsState], seat: Seat, stake: Stake) -> Scored:
        return Scored(stake.worth, self._add(step, seat.id, stake.worth, step.match.round))

    def take_back(self, step: Step[PointsState], seat: SeatId, stake: Stake) -> None:
        self._add(step, seat, -stake.worth, max(step.play.cells.get(seat, ()), default=0))

    def void(self, step: Step[PointsState], previous: bool) -> Question:
        in_play = step.play.open
        question = super().void(step, previous)
        if step.match.play and (turn := step.play.turn) and step.play.open is not in_play:
            turn.stake = replace(turn.stake, worth=FRESH)
        return question

    def close_round(self, step: Step[PointsState]) -> None:
        extra = step.match.round - step.play.rounds
        decided = len(self.board(step.match).leaders) == 1 or extra >= SUDDEN_DEATH_ROUNDS
        if step.play.rounds and extra >= 0 and decided:
            questions.finish_with_leaders(step)
        else:
            step.end_round()

    def board(self, match: Match[PointsState]) -> Board[Pad]:
        play = match.play or PointsState(0)
        columns = tuple(play.subjects[: max(play.rounds, match.round)])
        played = range(1, min(match.round, len(columns)) + 1)
        standings = tuple(
            Standing(seat, play.totals.get(seat.id, 0), tuple(play.cells.get(seat.id, {}).get(r, 0) for r in played))
            for seat in match.seats
        )
        return Board(Pad(columns), standings)
