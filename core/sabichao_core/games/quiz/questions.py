"""Internal. What every quiz does with a question: its options, its answer and who knows it."""

from random import Random
from typing import Any

from sabichao_core.cards import MAX_ANSWER_LENGTH, DeckInfo, Question, Verdict
from sabichao_core.games.quiz import difficulty
from sabichao_core.remarks import Refused, Remark
from sabichao_core.table.game import ANSWER, Move
from sabichao_core.table.match import Action, Seat, Tone
from sabichao_core.table.options import Options
from sabichao_core.table.step import Step
from sabichao_core.table.timing import Timing
from sabichao_core.words import fold, index, typed_answer, visible

TYPED, OPTIONS = "texto", "opcoes"
OPTION, PASS = "tap", "pass"  # Verbs, beside typed text.
ANSWER_TIME, RULING_TIME = Timing(30), Timing(20)
MOST_WRONG_OPTIONS = 5
ROBOT_KNOWS = 0.55
TOO_SOON = 3.0  # Seconds in which nobody reads a question and types an answer.


def deck_notes(options: Options, deck: DeckInfo) -> list[Remark]:
    without = deck.size - deck.with_options
    notes = [Remark("no-options", {"count": without})] if options["respostas"] == OPTIONS and without else []
    return notes + difficulty.deck_notes(options, deck)


def shuffled_options(step: Step[Any], question: Question) -> tuple[str, ...]:
    return options_of(question, step.options["respostas"] == OPTIONS, step.rng)


def has_buttons(question: Question, wanted: bool) -> bool:
    return (wanted or question.needs_options) and any(option != question.answer for option in question.wrong)


def options_of(question: Question, wanted: bool, rng: Random) -> tuple[str, ...]:
    """Empty for a question whose answer is typed."""
    if not has_buttons(question, wanted):
        return ()
    wrong = [option for option in dict.fromkeys(question.wrong) if option != question.answer]
    if question.order:
        return tuple(map(question.lettered, question.order))
    options = [question.answer, *question.also_right, *wrong[:MOST_WRONG_OPTIONS]]
    rng.shuffle(options)
    return tuple(options)


def answer_time(question: Question) -> Timing:
    return Timing(question.seconds) if question.seconds else ANSWER_TIME


def moves(options: tuple[str, ...]) -> list[Move]:
    """The ways to answer a question with these options."""
    taps = [Move(OPTION, str(at), option, str(at + 1)) for at, option in enumerate(options)]
    return [*(taps or [Move(ANSWER, None)]), Move(PASS)]


def chosen_option(options: tuple[str, ...], action: Action) -> str:
    """The one that was tapped, or typed out in full."""
    if action.verb != ANSWER:
        return options[index(action.value, len(options))]
    typed = visible(action.value)
    alike = [option for option in options if fold(option) == fold(typed)]
    if not alike and all(option[1:3] == ") " for option in options):  # Lettered: the text, or else the letter.
        alike = [option for option in options if fold(option[3:]) == fold(typed)]
        alike = alike or [option for option in options if option[0] == typed.upper().rstrip(").")]
    if not alike:
        raise Refused("tap-an-option")
    return typed if typed in alike else alike[0]


def typed_attempt(step: Step[Any], action: Action, question: Question, last: Question | None, missed: bool) -> str:
    """A typed answer, or nothing for a shrug. Refuses text that is no attempt at this question, unless it is right.

    `last` is the question before, and `missed` says that its time ran out on this player.
    """
    text, phase = typed_answer(action.value, MAX_ANSWER_LENGTH), step.phase

    def is_right(asked: Question) -> bool:
        return step.inputs.short(asked, text, step.match.deck.language) is Verdict.RIGHT

    readable_from = phase.counted_from + min(TOO_SOON, phase.seconds / 3) if phase.deadline else float("inf")
    if phase.deadline and step.now < phase.counted_from:  # The clock was set back.
        readable_from = 0.0
    too_soon = action.token is None and action.written is not None and action.written < readable_from
    if not (too_soon or action.tone in (Tone.SMALL_TALK, Tone.SHRUG)) or is_right(question):
        return text
    if action.tone is Tone.SMALL_TALK:
        raise Refused("no-attempt")
    if too_soon and last and (missed or is_right(last)):
        raise Refused("late-for-the-last")
    return "" if action.tone is Tone.SHRUG else text


def robot_knows(rng: Random) -> bool:
    return rng.random() < ROBOT_KNOWS


def count_right(step: Step[Any], seat: Seat, question: Question, change: int = 1) -> None:
    for tally in step.tallies(seat) if question.subject else ():
        right = tally.setdefault("right", {})
        right[question.subject] = right.get(question.subject, 0) + change


def finish_with_leaders(step: Step[Any]) -> None:
    board = step.game.board(step.match)
    step.finish(board.leaders if any(standing.points for standing in board.standings) else ())
