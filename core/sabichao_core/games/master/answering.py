"""Internal. The answer of the seat on turn, and what the judge makes of it."""

from sabichao_core.cards import Verdict
from sabichao_core.games.master import ruling, turns
from sabichao_core.games.master.events import Outcome
from sabichao_core.games.master.state import W, current, in_play
from sabichao_core.games.quiz import questions
from sabichao_core.table import titles
from sabichao_core.table.game import ANSWER
from sabichao_core.table.match import Action, Seat
from sabichao_core.table.step import Step


def answer(step: Step[W], seat: Seat, action: Action) -> None:
    options = in_play(step).options
    if action.verb == questions.PASS:
        current(step).guess = ""
    elif options or action.verb == questions.OPTION:
        current(step).guess = questions.chosen_option(options, action)
    else:
        last = step.play.last.question if step.play.last else None
        current(step).guess = questions.typed_attempt(
            step, action, in_play(step).question, last, step.play.late == seat.id
        )
    step.done(*seat.members)
    if action.verb == ANSWER and not action.public and action.person not in step.match.remote:
        step.reply("verdict-in-group")


def judge(step: Step[W], seat: Seat) -> None:
    turn, asked = current(step), in_play(step)
    if not seat.robot:
        step.play.late = seat.id if turn.guess is None else None
    verdict = _robot_answers(step) if seat.robot else _verdict(step)
    step.count(seat, asked.question, titles.TRIES)
    if verdict is Verdict.RIGHT:
        turns.score(step, seat)
        return
    turns.mark(step, seat, False)
    if verdict is Verdict.UNSURE:
        ruling.open_ruling(step, seat)
        return
    if asked.options and turn.guess:
        asked.missed_options.append(turn.guess)
    no_guess = Outcome.LATE if turn.guess is None else Outcome.PASSED
    turns.tell_verdict(step, seat, Outcome.WRONG if turn.guess or seat.robot else no_guess)
    if turn.guess and not asked.options:
        ruling.offer_contest(step, seat)
    else:
        turns.end_turn(step)


def _verdict(step: Step[W]) -> Verdict:
    guess, asked = current(step).guess, in_play(step)
    if guess and not asked.options:
        return step.inputs.short(asked.question, guess, step.match.deck.language)
    return Verdict.RIGHT if guess in asked.question.right_options else Verdict.WRONG


def _robot_answers(step: Step[W]) -> Verdict:
    if questions.robot_knows(step.rng):
        return Verdict.RIGHT
    asked = in_play(step)
    ruled_out = (*asked.question.right_options, *asked.missed_options)
    if untried := [option for option in asked.options if option not in ruled_out]:
        current(step).guess = step.rng.choice(untried)
    return Verdict.WRONG
