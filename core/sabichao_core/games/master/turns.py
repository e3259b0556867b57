"""Internal. A turn: its subject, its question and its verdict."""

from sabichao_core.games.master.events import Asked, Dropped, Gain, Judged, Outcome, Skipped
from sabichao_core.games.master.state import (
    ASK,
    BETWEEN,
    CHOICE_TIME,
    CHOOSE,
    Closed,
    OpenQuestion,
    Turn,
    W,
    current,
    in_play,
    on_turn,
)
from sabichao_core.games.master.way import way_of
from sabichao_core.games.quiz import difficulty, questions
from sabichao_core.games.quiz.events import OutOfQuestions
from sabichao_core.games.quiz.questions import ANSWER_TIME
from sabichao_core.remarks import Refused
from sabichao_core.table import titles
from sabichao_core.table.match import Action, Seat
from sabichao_core.table.step import Step
from sabichao_core.words import number


def line_up(step: Step[W], among: list[Seat]) -> None:
    step.play.queue = [seat.id for seat in step.match.seats_after(step.play.opener - 1) if seat in among]
    end_turn(step)


def end_turn(step: Step[W]) -> None:
    play = step.play
    if play.open and (play.open.answer_shown or not way_of(step).passes_on):
        close_question(step)
    play.turn = None
    step.open_phase(BETWEEN, ANSWER_TIME, ())


def _is_away(step: Step[W], seat: Seat) -> bool:
    """With nobody at all present, the absent are asked and waited for."""
    return not seat.robot and not step.match.present(seat) and bool(step.match.present())


def next_turn(step: Step[W]) -> None:
    play, way = step.play, way_of(step)
    while play.queue:
        seat = step.match.seat(play.queue.pop(0))
        if seat and _is_away(step, seat):
            step.tell(Skipped(seat))
        elif seat:
            picks = way.offer(step, seat)
            if seat.robot:
                best = max(way.appeal(step, seat, pick) for pick in picks)
                picks = [pick for pick in picks if way.appeal(step, seat, pick) == best]
            play.turn = Turn(seat.id, tuple(picks))
            step.open_phase(CHOOSE, CHOICE_TIME, seat.members if len(picks) > 1 else ())
            return
    close_question(step)
    way.close_round(step)


def prompt_choice(step: Step[W], seat: Seat) -> None:
    way_of(step).prompt_choice(step, seat, current(step).picks)


def choose(step: Step[W], seat: Seat, action: Action) -> None:
    turn, chosen = current(step), number(action.value)
    if chosen is None or chosen >= len(turn.picks):
        raise Refused("not-on-your-cards")
    turn.picks = (turn.picks[chosen],)
    step.done(*seat.members)
    if step.game.needs_private and not set(seat.members) & set(step.match.remote):
        step.reply("question-in-group")


def after_choice(step: Step[W], seat: Seat) -> None:
    turn = current(step)
    turn.stake, turn.picks = way_of(step).take(step, seat, step.rng.choice(turn.picks)), ()
    ask(step)


def ask(step: Step[W]) -> None:
    """Puts the open question to the seat on turn, or else a new one."""
    play, turn, seat = step.play, current(step), on_turn(step)
    if seat is None or _is_away(step, seat):
        if seat:
            step.tell(Skipped(seat))
        end_turn(step)
        return
    if play.open is None:
        drawn = step.draw(turn.stake.subject, difficulty=difficulty.level(step.options))
        if not drawn:
            step.tell(OutOfQuestions(turn.stake.subject))
            questions.finish_with_leaders(step)
            return
        step.ask(drawn[0])
        play.open = OpenQuestion(drawn[0], questions.shuffled_options(step, drawn[0]))
    play.open.turns += 1
    play.turn = Turn(turn.seat, stake=turn.stake, retried=turn.retried)
    step.open_phase(ASK, questions.answer_time(play.open.question), seat.members)


def prompt_question(step: Step[W], seat: Seat) -> None:
    asked = in_play(step)
    question = asked.question
    step.tell(Asked(seat, current(step).stake, question.text, asked.options, asked.turns > 1, picture=question.picture))


def goes_further(step: Step[W]) -> bool:
    """If it is missed now, the question passes on with its answer hidden."""
    others_follow = any(step.match.seat(seat) for seat in step.play.queue)
    return way_of(step).passes_on and others_follow and not in_play(step).answer_shown


def tell_verdict(step: Step[W], seat: Seat, outcome: Outcome, gain: Gain | None = None) -> None:
    turn, asked = current(step), in_play(step)
    asked.answer_shown = outcome in (Outcome.RIGHT, Outcome.UNSURE) or not goes_further(step)
    unread = asked.question.text if seat.robot and asked.turns == 1 else ""
    # A wrong typed answer may be close enough to give the right one away to the next seat.
    guess = (turn.guess or "") if asked.answer_shown or asked.options else ""
    answer, why = (asked.question.revealed, asked.question.explanation) if asked.answer_shown else ("", "")
    picture = asked.question.picture if unread else ""
    step.reveal(asked.question, Judged(seat, outcome, turn.stake, unread, guess, answer, gain, why, picture=picture))


def mark(step: Step[W], seat: Seat, right: bool) -> None:
    step.mark(seat, in_play(step).question, current(step).guess or "", right)


def score(step: Step[W], seat: Seat) -> None:
    way, stake, question = way_of(step), current(step).stake, in_play(step).question
    mark(step, seat, True)
    questions.count_right(step, seat, question)
    step.count(seat, question, titles.HITS, *([titles.REBOUNDS] if in_play(step).turns > 1 else []))
    tell_verdict(step, seat, Outcome.RIGHT, way.reward(step, seat, stake))
    end_turn(step)
    step.play.last = Closed(question, seat.id, stake)
    if way.has_won(step, seat):
        step.finish([seat])


def close_question(step: Step[W]) -> None:
    if (asked := step.play.open) is None:
        return
    if not asked.answer_shown:
        step.reveal(asked.question, Dropped(asked.question.text, asked.question.revealed, asked.question.explanation))
    for ruling in asked.rulings:
        step.reveal(asked.question, ruling)
    step.play.open, step.play.last = None, Closed(asked.question)
