"""Internal. The two ways played with subject cards: `master2` turns them up, and `master3` holds a hand."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Any

from sabichao_core.cards import DeckInfo
from sabichao_core.games.master.events import ChoosingCard, ChoosingSubject, Collected, Hand, Pick, Repeated, Stake
from sabichao_core.games.master.game import ANSWERS, USUAL_CHOICE, Master, round_time
from sabichao_core.games.master.state import State, current, on_turn
from sabichao_core.games.master.subjects import ANY, Card, Pile, pack
from sabichao_core.games.quiz.difficulty import DIFFICULTY
from sabichao_core.games.quiz.subjects import check_subjects, subjects_of
from sabichao_core.remarks import Refused
from sabichao_core.table.board import Board, Pad, Standing
from sabichao_core.table.match import Match, Person, Seat, SeatId
from sabichao_core.table.options import Option, Options
from sabichao_core.table.step import Step

LEAST_SEATS = LEAST_SUBJECTS = 2
HAND = 4


@dataclass
class CardState(State):
    pile: Pile = field(default_factory=Pile)
    hands: dict[SeatId, list[Card]] = field(default_factory=dict)
    right: dict[SeatId, dict[str, int]] = field(default_factory=dict)  # By subject.

    def count(self, seat: Seat, subject: str) -> int:
        return self.right.get(seat.id, {}).get(subject, 0)


class CardWay(Master[CardState]):
    state = CardState

    @abstractmethod
    def standing(self, seat: Seat, counts: tuple[int, ...]) -> Standing:
        """From its right answers in each subject."""

    def _standing(self, match: Match[CardState], seat: Seat) -> Standing:
        play = match.play
        return self.standing(seat, tuple(play.count(seat, s) if play else 0 for s in subjects_of(match.deck)))

    def _add(self, step: Step[CardState], seat: SeatId, subject: str, change: int) -> int:
        right = step.play.right.setdefault(seat, {})
        right[subject] = right.get(subject, 0) + change
        return right[subject]

    def take_back(self, step: Step[CardState], seat: SeatId, stake: Stake) -> None:
        self._add(step, seat, stake.subject, -1)

    def has_won(self, step: Step[CardState], seat: Seat) -> bool:
        return self._standing(step.match, seat).points >= step.options.number("meta")

    def board(self, match: Match[CardState]) -> Board[Pad]:
        pad = Pad(subjects_of(match.deck), self.settings(match).number("meta"))
        return Board(pad, tuple(self._standing(match, seat) for seat in match.seats))


class SameSubject(CardWay):
    name = "master2"
    own_options = (Option("meta", "3", bounds=(3, 9), offered=("3", "4", "5")), ANSWERS, DIFFICULTY)

    def check(self, options: Options, deck: DeckInfo) -> None:
        check_subjects(deck, LEAST_SUBJECTS, questions_each=options.number("meta"))

    def seat_range(self, options: Options, deck: DeckInfo) -> tuple[int, int]:
        return LEAST_SEATS, 9

    def estimate(self, options: Options, deck: DeckInfo, seats: int) -> float:
        rounds = 2.3 * options.number("meta") ** 1.5 * seats**-0.28  # Fitted to matches of computer players.
        return float(rounds * round_time(options, seats, choosing=USUAL_CHOICE * 2 / 3))

    def start(self, step: Step[CardState], first: Seat) -> CardState:
        return CardState(first.id, pile=Pile(discards=pack(subjects_of(step.match.deck))))

    def offer(self, step: Step[CardState], seat: Seat) -> list[Pick]:
        card = step.play.pile.draw(step.rng)
        step.play.pile.discards.append(card)
        return [Pick(subject) for subject in card or subjects_of(step.match.deck)]

    def prompt_choice(self, step: Step[CardState], seat: Seat, picks: tuple[Pick, ...]) -> None:
        subjects, play = tuple(pick.subject for pick in picks), step.play
        counts = tuple(play.count(seat, subject) for subject in subjects)
        step.tell(ChoosingSubject(seat, subjects, counts, step.options.number("meta"), play.pile.discards[-1] == ANY))

    def facts(self, step: Step[CardState]) -> dict[str, Any]:
        turned_up = {"card": step.play.pile.discards[-1]} if step.play.turn else {}
        return super().facts(step) | turned_up

    def appeal(self, step: Step[CardState], seat: Seat, pick: Pick) -> int:
        return step.play.count(seat, pick.subject)

    def reward(self, step: Step[CardState], seat: Seat, stake: Stake) -> Repeated:
        return Repeated(stake.subject, self._add(step, seat.id, stake.subject, 1), step.options.number("meta"))

    def standing(self, seat: Seat, counts: tuple[int, ...]) -> Standing:
        return Standing(seat, max(counts), counts)


class HandOfCards(CardWay):
    name = "master3"
    needs_private = True
    own_options = (Option("meta", "5", bounds=(2, 9), offered=("5", "3", "7", "9")), ANSWERS, DIFFICULTY)

    def check(self, options: Options, deck: DeckInfo) -> None:
        check_subjects(deck, LEAST_SUBJECTS, questions_each=LEAST_SEATS)
        if options.number("meta") > (count := len(subjects_of(deck))):
            raise Refused("goal-over-subjects", count=count)

    def seat_range(self, options: Options, deck: DeckInfo) -> tuple[int, int]:
        return LEAST_SEATS, 6

    def estimate(self, options: Options, deck: DeckInfo, seats: int) -> float:
        rounds = 1.25 * options.number("meta") ** 1.3 * seats**-0.2  # Fitted to matches of computer players.
        return float(rounds * round_time(options, seats, choosing=2 * USUAL_CHOICE))

    def start(self, step: Step[CardState], first: Seat) -> CardState:
        seats, cards = step.match.seats, pack(subjects_of(step.match.deck))
        packs = HAND * len(seats) // len(cards) + 1  # With few subjects, one pack has too few cards for all hands.
        pile = Pile(discards=cards * packs)
        hands = {seat.id: [pile.draw(step.rng) for _ in range(HAND)] for seat in seats}
        return CardState(first.id, pile=pile, hands=hands)

    def offer(self, step: Step[CardState], seat: Seat) -> list[Pick]:
        """A card and its subject are one choice, to save a tap. Of two equal cards one is offered."""
        hand = step.play.hands[seat.id]
        unnamed = [subject for subject in subjects_of(step.match.deck) if not any(subject in card for card in hand)]
        return [Pick(subject, hand.index(card)) for card in dict.fromkeys(hand) for subject in card or unnamed]

    def prompt_choice(self, step: Step[CardState], seat: Seat, picks: tuple[Pick, ...]) -> None:
        collected = tuple(subject for subject in subjects_of(step.match.deck) if step.play.count(seat, subject))
        step.tell(ChoosingCard(seat))
        step.whisper(seat.members, Hand(tuple(step.play.hands[seat.id]), picks, collected, step.options.number("meta")))

    def own_facts(self, step: Step[CardState], seat: Seat | None, person: Person) -> dict[str, Any]:
        shown = super().own_facts(step, seat, person)
        if seat:
            shown["hand"] = step.play.hands[seat.id]
            shown["picks"] = current(step).picks if seat == on_turn(step) else ()
        return shown

    def appeal(self, step: Step[CardState], seat: Seat, pick: Pick) -> int:
        return not step.play.count(seat, pick.subject)

    def take(self, step: Step[CardState], seat: Seat, pick: Pick) -> Stake:
        hand, pile = step.play.hands[seat.id], step.play.pile
        card = hand.pop(pick.card)
        pile.discards.append(card)
        hand.append(pile.draw(step.rng))
        return Stake(pick.subject, discard=card)

    def reward(self, step: Step[CardState], seat: Seat, stake: Stake) -> Collected:
        new = self._add(step, seat.id, stake.subject, 1) == 1
        return Collected(new, self._standing(step.match, seat).points, step.options.number("meta"))

    def person_left(self, step: Step[CardState], person: Person, seat: Seat) -> None:
        step.play.pile.discards += step.play.hands.pop(seat.id)
        super().person_left(step, person, seat)

    def standing(self, seat: Seat, counts: tuple[int, ...]) -> Standing:
        collected = tuple(min(count, 1) for count in counts)
        return Standing(seat, sum(collected), collected)
