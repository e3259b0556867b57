"""Internal. One question: everyone's hidden answers, and how long each took."""

from dataclasses import replace

from sabichao_core.cards import Verdict
from sabichao_core.games.quiz import questions
from sabichao_core.games.quiz.events import OutOfQuestions
from sabichao_core.games.relampago.events import Asked
from sabichao_core.games.relampago.state import ASK, Answer, Round, State, current
from sabichao_core.games.relampago.variant import variant_of
from sabichao_core.remarks import Refused
from sabichao_core.table.game import ANSWER
from sabichao_core.table.lobby import has_presenter
from sabichao_core.table.match import NOBODY, Action, Person, Seat
from sabichao_core.table.step import Step

MOST_ECHOED = 100


def ask(step: Step[State]) -> None:
    match, play = step.match, step.play
    drawn = variant_of(step).draw_question(step)
    if drawn is None:
        match.round -= 1
        step.tell(OutOfQuestions(""))
        questions.finish_with_leaders(step)
        return
    step.ask(drawn)
    play.round = Round(drawn, questions.shuffled_options(step, drawn))
    in_a_group = any(person not in match.remote for person in (match.host, *match.players))
    # Before the first question, or with nobody there, there is no telling who in a group is going to answer.
    full_time = bool(match.host) and (not match.players or (in_a_group and (match.round == 1 or not match.present())))
    step.open_phase(ASK, questions.answer_time(drawn), match.players, full_time=full_time)


def prompt(step: Step[State]) -> None:
    match, played = step.match, current(step)
    answered = {(answer.seat, answer.member) for answer in played.answers}
    idle = [p for seat in match.seats for p in seat.members if (seat.id, p if seat.team else 0) in answered]
    presenter = match.host if has_presenter(step) else None
    idle += [presenter] if presenter else []
    question = played.question
    onlookers = tuple(person for person in idle if person in match.remote)
    asked = Asked(
        match.round, step.options.number("rodadas"), question.subject, question.text, played.options, onlookers,
        picture=question.picture,
        presenter=presenter,
    )  # fmt: skip
    step.tell(asked)
    if not played.options:
        step.whisper([person for person in match.players if person not in idle and person not in match.remote], asked)


def answer(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    played = current(step)
    if any(earlier.is_from(seat, person) for earlier in played.answers):
        raise Refused("already-answered")
    if action.verb == ANSWER and action.public:
        raise Refused("tap-an-option" if played.options else "answer-in-private")
    if action.verb == questions.PASS:
        text, verdict = "", Verdict.WRONG
    elif played.options or action.verb == questions.OPTION:
        text = questions.chosen_option(played.options, action)
        verdict = Verdict.RIGHT if text in played.question.right_options else Verdict.WRONG
    else:
        last = step.play.last.question if step.play.last else None
        text = questions.typed_attempt(step, action, played.question, last, seat.id not in step.play.regulars)
        verdict = step.inputs.short(played.question, text, step.match.deck.language) if text else Verdict.WRONG
    played.answers.append(Answer(seat.id, text, verdict, step.phase.age(step.now), person if seat.team else 0))
    step.done(person)
    if step.phase.full_time or step.match.awaited():  # Otherwise the result follows at once.
        if text and seat.team:  # A newcomer has not been told which is theirs.
            step.reply("team-answer-noted", text=text[:MOST_ECHOED], team=seat.team)
        else:
            step.reply("answer-noted" if text else "pass-noted", text=text[:MOST_ECHOED])


def time_answers(step: Step[State]) -> None:
    """Each from its player's own delivery. It waits for the close, since a report may come after the answer."""
    played, seats = current(step), step.match.every_seat()
    timed = [
        replace(given, seconds=given.seconds - _delay(step, given.author(seats[given.seat]), given.seconds))
        for given in played.answers
    ]
    played.answers = sorted(timed, key=lambda given: given.seconds)


def _delay(step: Step[State], seat: Seat, answered: float) -> float:
    """How long the question took to reach them. With no report of a copy before their answer, no time at all."""
    chats = list(seat.members)
    if any(person not in step.match.remote for person in seat.members):
        chats.append(NOBODY)
    received = step.phase.received
    return min((received[chat] for chat in chats if chat in received and received[chat] <= answered), default=0.0)
