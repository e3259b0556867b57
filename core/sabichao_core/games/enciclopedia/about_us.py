"""Internal. "Sobre nós": the question is about the round's leader, who writes the truth while the others bluff."""

from dataclasses import replace
from typing import Any

from sabichao_core.cards import NAME_SLOT, DeckInfo, Question, Verdict
from sabichao_core.games.enciclopedia import scoring, writing
from sabichao_core.games.enciclopedia.events import AboutYou, NoTruth, Picking
from sabichao_core.games.enciclopedia.game import Enciclopedia
from sabichao_core.games.enciclopedia.state import PICK, WRITE, State, captain, current, leader_of
from sabichao_core.remarks import Refused
from sabichao_core.table.game import Move
from sabichao_core.table.inputs import Draw
from sabichao_core.table.match import Action, Person, Seat
from sabichao_core.table.options import Options
from sabichao_core.table.step import Step

LEAST_SEATS = 3
SWAP = "swap"


class AboutUs(Enciclopedia):
    name = deck = "nos"
    ranked = own_decks = False
    own_options = tuple(option for option in Enciclopedia.own_options if option.name != "lider")

    def seat_range(self, options: Options, deck: DeckInfo) -> tuple[int, int]:
        return LEAST_SEATS, super().seat_range(options, deck)[1]

    def led_by_bot(self, options: Options, seats: int) -> bool:
        return False

    def choose_leader(self, step: Step[State], able: list[Seat]) -> Seat | None:
        """Computer players lead only where one person would lead every round."""
        around = step.match.seats_after(step.play.turn - 1)
        return (able if len(able) > 1 else [seat for seat in around if seat.robot or seat in able] or around)[0]

    def about(self, step: Step[State], leader: Seat | None) -> Seat | None:
        return Seat(leader.id, (captain(step.match, leader),)) if leader and leader.members else leader

    def draw_card(self, step: Step[State], leader: Seat | None) -> tuple[Question, ...]:
        prompt = _draw(step)
        if leader and leader.robot:
            truth = step.rng.choice(prompt.bluffs or ("?",))
            prompt = replace(prompt, answer=truth, bluffs=tuple(text for text in prompt.bluffs if text != truth))
        return (prompt,)

    def leader_writes(self, step: Step[State], leader: Seat) -> bool:
        return not leader.robot

    def check_leaders_text(self, step: Step[State], text: str) -> None:
        pass

    def prompt(self, step: Step[State]) -> None:
        played, leader = current(step), leader_of(step)
        if step.phase.name == PICK and leader and played.about:
            step.tell(Picking(step.match.round, leader, played.about))
            step.whisper(played.about.members, AboutYou(played.question.text, played.about))
        else:
            super().prompt(step)

    def facts(self, step: Step[State]) -> dict[str, Any]:
        return super().facts(step) | {"skipped": step.play.skipped}

    def moves(self, step: Step[State], seat: Seat | None, person: Person) -> list[Move]:
        if step.phase.name != PICK:
            return super().moves(step, seat, person)
        return [Move("pick", "0"), Move(SWAP)] if _is_about(step, person) else []

    def act(self, step: Step[State], seat: Seat, person: Person, action: Action) -> None:
        played, picking = current(step), step.phase.name == PICK and action.verb in ("pick", SWAP)
        if picking and not _is_about(step, person):
            raise Refused("leader-only")
        if picking and action.verb == SWAP:
            played.card = (_draw(step, played.question.id),)
            step.done(person)
            step.reply("swapped")
        else:
            super().act(step, seat, person, action)

    def close_phase(self, step: Step[State]) -> None:
        played, step.play.skipped = current(step), None
        if step.phase.name == WRITE and played.decoy and played.leader not in played.answers:
            _skip(step)
        else:
            super().close_phase(step)

    def before_marking(self, step: Step[State]) -> None:
        played = current(step)
        if not played.decoy or played.leader is None:
            return
        question = replace(played.question, answer=played.answers.pop(played.leader))
        # A house answer may happen to be true of this person, and then it is no bluff.
        language = step.match.deck.language
        false = tuple(text for text in question.bluffs if step.inputs.short(question, text, language) is Verdict.WRONG)
        for robot in (seat.id for seat in step.match.seats if seat.robot):
            if played.answers.get(robot) not in false:
                played.answers.pop(robot, None)
        played.card = (replace(question, bluffs=false),)
        played.decoy = len(step.match.seats) == LEAST_SEATS  # A house answer joins so small a ballot.

    def person_left(self, step: Step[State], person: Person, seat: Seat) -> None:
        if step.play.round and step.phase.name in (PICK, WRITE) and _is_about(step, person):
            _skip(step)
        else:
            super().person_left(step, person, seat)

    def void(self, step: Step[State], previous: bool) -> Question:
        question = super().void(step, previous)
        return replace(question, text=question.text.replace(NAME_SLOT, "…"))


def _is_about(step: Step[State], person: Person) -> bool:
    about = current(step).about
    return about is not None and person in about.members


def _draw(step: Step[State], swapped: str = "") -> Question:
    """A prompt has a new answer for each person, so the deck starts again even with `ordem=arquivo`."""

    def suits(question: Question) -> bool:
        return question.id != swapped

    drawn = step.draw(suits=suits) or step.inputs.draw(
        Draw("", 1, step.rng.getrandbits(48), step.match.asked, False, suits)
    )
    return Question(drawn[0].id, drawn[0].text, "", subject=drawn[0].subject, bluffs=writing.house_bluffs(drawn[0]))


def _skip(step: Step[State]) -> None:
    """With no truth there is nothing to vote on. Lies that were lent for nothing are given back."""
    played = current(step)
    assert played.about is not None
    step.tell(NoTruth(played.about))
    step.play.skipped = played.about
    for seat in played.lent:
        step.play.lies[seat] -= 1
    scoring.pass_the_lead(step)
    step.play.round = None
    step.end_round()
