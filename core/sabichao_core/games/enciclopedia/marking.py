"""Internal. Which answers are close to the truth: the judge guesses, and the leader has the last word."""

from sabichao_core.cards import MAX_ANSWER_LENGTH, Verdict
from sabichao_core.games.enciclopedia.events import Entry, Marking
from sabichao_core.games.enciclopedia.state import MARK, MARK_TIME, State, acting_leader, current, leader_of
from sabichao_core.games.enciclopedia.variant import variant_of
from sabichao_core.remarks import Refused
from sabichao_core.table.events import Importance
from sabichao_core.table.match import Action, Person, Seat
from sabichao_core.table.step import Step
from sabichao_core.words import index, typed_answer

SHORT_ANSWER_WORDS = 4  # A deck's answer of up to this many words is judged as a quiz's would be.


def open_marking(step: Step[State]) -> None:
    variant_of(step).before_marking(step)
    played = current(step)
    question = played.question
    is_short = not question.key and len(question.answer.split()) <= SHORT_ANSWER_WORDS
    judge = step.inputs.short if is_short else step.inputs.long
    played.listed = [s.id for s in step.match.seats if s.id in played.answers and s.members and s.id != played.leader]
    step.rng.shuffle(played.listed)
    played.verdicts = {seat: judge(question, played.answers[seat], step.match.deck.language) for seat in played.listed}
    played.close = [seat for seat in played.listed if played.verdicts[seat] is Verdict.RIGHT]
    played.suggestions, played.talk = {}, {}
    step.open_phase(MARK, MARK_TIME, acting_leader(step) if played.listed else [])


def entries(step: Step[State]) -> tuple[Entry, ...]:
    """A leaver's has no text, so that the others keep their numbers."""
    played = current(step)
    return tuple(
        Entry(
            played.answers.get(seat, ""),
            seat in played.close,
            played.verdicts[seat] is Verdict.UNSURE,
            seat in played.struck,
        )
        for seat in played.listed
    )


def show_marking(step: Step[State], importance: Importance = Importance.NEWS) -> None:
    played, leader = current(step), leader_of(step)
    truth = played.key or played.question.truth
    event = Marking(played.question.text, truth, entries(step), played.may_reword, played.about)
    step.whisper(leader.members if leader else (), event, importance)


def _check_leader(step: Step[State], seat: Seat) -> None:
    if seat.id != current(step).leader:
        raise Refused("leader-only")


def toggle(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    """An answer is close, struck or neither."""
    _check_leader(step, seat)
    played = current(step)
    author = played.listed[index(action.value, len(played.listed))]
    if author not in played.answers:
        raise Refused("no-such-choice")
    marks, others = (played.close, played.struck) if action.verb == "close" else (played.struck, played.close)
    if author in others:
        others.remove(author)
    if author in marks:
        marks.remove(author)
        step.reply("unmarked")
    else:
        marks.append(author)
        step.reply("marked-close" if action.verb == "close" else "marked-struck")
    show_marking(step, Importance.CHANGE)


def reword(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    """The leader words the key passage, as in the printed game."""
    played = current(step)
    if seat.id != played.leader or not played.may_reword:
        raise Refused("not-now")
    played.key = typed_answer(action.value, MAX_ANSWER_LENGTH)
    show_marking(step)


def confirm(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    _check_leader(step, seat)
    step.done(*seat.members)
    step.reply("done")
