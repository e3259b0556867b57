"""Internal. One question: everyone's hidden answers, and the points that they earn."""

from dataclasses import replace

from sabichao_core.cards import Verdict
from sabichao_core.games.quiz import questions
from sabichao_core.games.quiz.events import OutOfQuestions
from sabichao_core.games.relampago import ruling
from sabichao_core.games.relampago.events import Asked, OwnResult, Result
from sabichao_core.games.relampago.state import ASK, Answer, Closed, Round, State, current
from sabichao_core.games.relampago.variant import variant_of
from sabichao_core.remarks import Refused
from sabichao_core.table.game import ANSWER
from sabichao_core.table.lobby import has_presenter
from sabichao_core.table.match import NOBODY, Action, Person, Seat
from sabichao_core.table.step import Step

ROBOT_SECONDS = (4.0, 18.0)  # A computer player's pretended time to answer, so that a quick person can be first.
TOP = 5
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
    answered = {answer.seat for answer in played.answers}
    idle = [person for seat in match.seats if seat.id in answered for person in seat.members]
    idle += [match.host] if has_presenter(step) else []
    question = played.question
    onlookers = tuple(person for person in idle if person in match.remote)
    asked = Asked(
        match.round, step.options.number("rodadas"), question.subject, question.text, played.options, onlookers,
        picture=question.picture,
    )  # fmt: skip
    step.tell(asked)
    if not played.options:
        step.whisper([person for person in match.players if person not in idle and person not in match.remote], asked)


def answer(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    played = current(step)
    if any(earlier.seat == seat.id for earlier in played.answers):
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
    played.answers.append(Answer(seat.id, text, verdict, step.phase.age(step.now)))
    step.done(person)
    if step.phase.full_time or step.match.awaited():  # Otherwise the result follows at once.
        step.reply("answer-noted" if text else "pass-noted", text=text[:MOST_ECHOED])


def time_answers(step: Step[State]) -> None:
    """Each from its player's own delivery. It waits for the close, since a report may come after the answer."""
    played, seats = current(step), step.match.every_seat()
    timed = [
        replace(given, seconds=given.seconds - _delay(step, seats[given.seat], given.seconds))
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


def _robots_answer(step: Step[State]) -> None:
    answers = current(step).answers
    for robot in (seat for seat in step.match.seats if seat.robot):
        verdict = Verdict.RIGHT if questions.robot_knows(step.rng) else Verdict.WRONG
        seconds = step.rng.uniform(*ROBOT_SECONDS)
        place = next((at for at, other in enumerate(answers) if other.seconds > seconds), len(answers))
        answers.insert(place, Answer(robot.id, "", verdict, seconds))


def score(step: Step[State]) -> None:
    _robots_answer(step)
    match, play, played = step.match, step.play, current(step)
    question, seats = played.question, match.every_seat()
    earning = [answer for answer in played.answers if ruling.is_right(played, answer)]
    points = {answer.seat: variant_of(step).points(step, answer, place) for place, answer in enumerate(earning)}
    right = [seats[seat] for seat in points]
    for seat in right:
        play.points[seat.id] = play.points.get(seat.id, 0) + points[seat.id]
        questions.count_right(step, seat, question)
    top = tuple(standing for standing in step.game.board(match).ranked[:TOP] if standing.points)
    accepted, unruled = tuple(played.accepted), ruling.unruled(played)
    answered, earned = len(played.answers), tuple(points.values())
    result = Result(question.revealed, answered, tuple(right), accepted, unruled, top, earned, question.explanation)
    step.reveal(question, result)
    for given in played.answers:
        seat = seats[given.seat]
        step.mark(seat, question, given.text, seat.id in points)
        for person in seat.members:
            # Those who answer in private hear there how they did, with the next question.
            if person in match.remote or (person in match.players and not played.options):
                shown = "" if person in match.remote else question.revealed
                step.whisper([person], OwnResult(shown, points.get(seat.id, 0), play.points.get(seat.id, 0)))
    play.regulars = [given.seat for given in played.answers]
    play.round, play.last = None, Closed(question, points)
    if variant_of(step).is_over(step):
        questions.finish_with_leaders(step)
    else:
        step.end_round()
