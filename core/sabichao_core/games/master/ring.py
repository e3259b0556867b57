"""Internal. `master1`: each token runs its own track and a lap of the ring, and may hitch a ride."""

from dataclasses import dataclass, field, replace
from typing import Any

from sabichao_core.cards import SUBJECTS, DeckInfo
from sabichao_core.games.master.events import Holding, Moved, Ordering, Pick, Stake, TokensDealt
from sabichao_core.games.master.game import ANSWERS, Master, round_time
from sabichao_core.games.master.ring_layout import PlacedToken, Ring
from sabichao_core.games.master.state import CHOICE_TIME, State
from sabichao_core.games.quiz.difficulty import DIFFICULTY
from sabichao_core.games.quiz.subjects import check_subjects, subjects_of
from sabichao_core.remarks import Refused
from sabichao_core.table.board import Board, Standing
from sabichao_core.table.game import Move
from sabichao_core.table.match import Action, Match, Person, Seat, SeatId
from sabichao_core.table.options import Option, Options
from sabichao_core.table.step import Step
from sabichao_core.words import index

TRACK, RING = 4, len(SUBJECTS)
CENTRE = TRACK + RING
ORDER = "order"  # The phase in which seats fix the rotation of their tokens.


@dataclass(frozen=True)
class Token:
    seat: SeatId
    subject: int  # Its place on the ring.
    steps: int = 0  # Toward the centre. A missed entrance takes a lap off.

    @property
    def space(self) -> int | None:
        return (self.subject + self.steps - TRACK + 1) % RING if TRACK <= self.steps < CENTRE else None

    def carried(self) -> "Token":
        return replace(self, steps=TRACK if self.space == self.subject else self.steps + 1)


@dataclass
class RingState(State):
    tokens: list[Token] = field(default_factory=list)  # Of two on one space, the later is on top.
    rotations: dict[SeatId, list[int]] = field(default_factory=dict)
    before: tuple[Token, ...] = ()  # As they stood before the last move.
    moved: bool = False  # In this round.


def _names(step: Step[RingState], places: list[int]) -> tuple[str, ...]:
    subjects = subjects_of(step.match.deck)
    return tuple(subjects[place] for place in places)


def _unordered(play: RingState, seat: Seat) -> list[int]:
    return sorted(t.subject for t in play.tokens if t.seat == seat.id and t.subject not in play.rotations[seat.id])


def _token_on_turn(step: Step[RingState], seat: Seat) -> Token:
    rotation = step.play.rotations[seat.id]
    return next(t for t in step.play.tokens if t.subject == rotation[(step.match.round - 1) % len(rotation)])


def _choosers(step: Step[RingState]) -> list[Seat]:
    return [seat for seat in step.match.seats if seat.members and len(_unordered(step.play, seat)) > 1]


class RingRace(Master[RingState]):
    name = "master1"
    state = RingState
    layout = Ring
    own_options = (Option("fichas", "1", bounds=(1, RING // 2), offered=("1", "2", "3", "4")), ANSWERS, DIFFICULTY)

    def check(self, options: Options, deck: DeckInfo) -> None:
        check_subjects(deck, RING, questions_each=TRACK + 1)

    def seat_range(self, options: Options, deck: DeckInfo) -> tuple[int, int]:
        return 2, RING // options.number("fichas")

    def estimate(self, options: Options, deck: DeckInfo, seats: int) -> float:
        tokens = options.number("fichas")
        rounds = tokens * 24.5 * (seats * tokens) ** -0.23  # Fitted to matches of computer players.
        return float(rounds * round_time(options, seats))

    def start(self, step: Step[RingState], first: Seat) -> RingState:
        owners = [seat.id for seat in step.match.seats] * step.options.number("fichas")
        tokens = list(map(Token, owners, step.rng.sample(range(RING), len(owners))))
        return RingState(first.id, tokens=tokens, rotations={owner: [] for owner in owners})

    def open_round(self, step: Step[RingState]) -> None:
        if step.match.round == 1:
            step.open_phase(ORDER, CHOICE_TIME, [person for seat in _choosers(step) for person in seat.members])
        else:
            super().open_round(step)

    def prompt(self, step: Step[RingState]) -> None:
        if step.phase.name == ORDER:
            holdings = tuple(Holding(seat, _names(step, _unordered(step.play, seat))) for seat in _choosers(step))
            step.tell(Ordering(holdings, subjects_of(step.match.deck)))
        else:
            super().prompt(step)

    def own_facts(self, step: Step[RingState], seat: Seat | None, person: Person) -> dict[str, Any]:
        rotation = {"rotation": _names(step, step.play.rotations[seat.id])} if seat else {}
        return super().own_facts(step, seat, person) | rotation

    def moves(self, step: Step[RingState], seat: Seat | None, person: Person) -> list[Move]:
        if step.phase.name != ORDER:
            return super().moves(step, seat, person)
        left, subjects = _unordered(step.play, seat) if seat else [], subjects_of(step.match.deck)
        return [Move("order", str(token), subjects[token]) for token in left] if len(left) > 1 else []

    def act(self, step: Step[RingState], seat: Seat, person: Person, action: Action) -> None:
        if step.phase.name != ORDER:
            super().act(step, seat, person, action)
            return
        left, rotation = _unordered(step.play, seat), step.play.rotations[seat.id]
        if action.verb != "order":
            raise Refused("order-tokens-first")
        if len(left) < 2:
            raise Refused("tokens-ordered")
        if (token := index(action.value, RING)) not in left:
            raise Refused("token-placed" if token in rotation else "not-your-token")
        rotation.append(token)
        if len(left) > 2:
            step.reply("token-next", place=len(rotation))
        else:
            step.done(person)
            step.reply("tokens-ordered")

    def close_phase(self, step: Step[RingState]) -> None:
        if step.phase.name != ORDER:
            super().close_phase(step)
            return
        rotations, seats = step.play.rotations, step.match.seats_after(step.play.opener - 1)
        for seat in seats:
            left = _unordered(step.play, seat)
            rotations[seat.id] += step.rng.sample(left, len(left))
        step.tell(TokensDealt(tuple(Holding(seat, _names(step, rotations[seat.id])) for seat in seats)))
        super().open_round(step)

    def offer(self, step: Step[RingState], seat: Seat) -> list[Pick]:
        token = _token_on_turn(step, seat)
        return [Pick(subjects_of(step.match.deck)[token.subject if token.space is None else token.space])]

    def take(self, step: Step[RingState], seat: Seat, pick: Pick) -> Stake:
        return Stake(pick.subject, token=subjects_of(step.match.deck)[_token_on_turn(step, seat).subject])

    def reward(self, step: Step[RingState], seat: Seat, stake: Stake) -> Moved:
        play, token = step.play, _token_on_turn(step, seat)
        moved = replace(token, steps=token.steps + 1)
        along_the_ring = token.space is not None and moved.space is not None
        above = play.tokens[play.tokens.index(token) + 1 :]
        riders = [rider for rider in above if along_the_ring and rider.space == token.space]
        play.before, play.moved = tuple(play.tokens), True
        play.tokens = [t for t in play.tokens if t != token and t not in riders] + [moved, *map(Token.carried, riders)]
        overshot = [rider for rider in riders if rider.space == rider.subject]
        return Moved(
            stake.token,
            moved.steps,
            "" if moved.space is None else subjects_of(step.match.deck)[moved.space],
            _names(step, [rider.subject for rider in riders]),
            _names(step, [rider.subject for rider in overshot]),
            riders=_owners(step, riders),
            lapped=_owners(step, overshot),
        )

    def take_back(self, step: Step[RingState], seat: SeatId, stake: Stake) -> None:
        step.play.tokens = [token for token in step.play.before if step.match.seat(token.seat)]

    def has_won(self, step: Step[RingState], seat: Seat) -> bool:
        return _token_on_turn(step, seat).steps == CENTRE

    def close_round(self, step: Step[RingState]) -> None:
        if step.play.moved:
            step.play.moved = False
            step.show_board()
        step.end_round()

    def person_left(self, step: Step[RingState], person: Person, seat: Seat) -> None:
        step.play.tokens = [token for token in step.play.tokens if token.seat != seat.id]
        super().person_left(step, person, seat)

    def board(self, match: Match[RingState]) -> Board[Ring]:
        tokens = match.play.tokens if match.play else []
        placed = tuple(
            PlacedToken(
                seat,
                token.subject,
                min(token.steps, TRACK - 1),
                token.space,
                height=0 if token.space is None else sum(below.space == token.space for below in tokens[:at]),
                home=token.steps == CENTRE,
            )
            for seat in match.seats
            for at, token in enumerate(tokens)
            if token.seat == seat.id
        )
        standings = tuple(
            Standing(seat, max((token.steps for token in tokens if token.seat == seat.id), default=0))
            for seat in match.seats
        )
        return Board(Ring(subjects_of(match.deck), placed), standings)


def _owners(step: Step[RingState], tokens: list[Token]) -> tuple[Seat, ...]:
    seats = step.match.every_seat()
    return tuple(dict.fromkeys(seats[token.seat] for token in tokens))
