"""Internal. A question's result: points, streaks and places, and undoing them."""

from collections import Counter

from sabichao_core.cards import Question, Verdict
from sabichao_core.games.quiz import questions
from sabichao_core.games.relampago import interval, ruling, teams
from sabichao_core.games.relampago.events import Chosen, OwnResult, Result, Streak
from sabichao_core.games.relampago.state import Answer, Closed, Round, State, current
from sabichao_core.games.relampago.variant import variant_of
from sabichao_core.remarks import Refused
from sabichao_core.table import pauses, titles
from sabichao_core.table.match import Seat, SeatId
from sabichao_core.table.step import Step

ROBOT_SECONDS = (4.0, 18.0)  # A computer player's pretended time to answer, so that a quick person can be first.
TOP = 5
STREAK_WORTH_TELLING, MOST_STREAKS_TOLD, MOST_NAMED = 3, 2, 4


def score(step: Step[State]) -> None:
    _robots_answer(step)
    match, play, played = step.match, step.play, current(step)
    question, seats = played.question, match.every_seat()
    answers = teams.answers_of_seats(played)
    earning = [answer for answer in answers if ruling.is_right(played, answer)]
    points = {answer.seat: variant_of(step).points(step, answer, place) for place, answer in enumerate(earning)}
    play.last = _award(step, question, points)
    ranked = step.game.board(match).for_everyone.ranked
    result = Result(
        question.revealed, len(answers), tuple(seats[seat] for seat in points), tuple(played.accepted),
        ruling.unruled(played), tuple(standing for standing in ranked[:TOP] if standing.points),
        tuple(points.values()), question.explanation, _chosen(played), _longest_streaks(step),
        in_teams=any(seat.team for seat in match.seats),
    )  # fmt: skip
    step.reveal(question, result)
    for given in played.answers:
        step.mark(given.author(seats[given.seat]), question, given.text, ruling.is_right(played, given))
    _tell_each(step, points)
    play.regulars, play.round = [answer.seat for answer in answers], None
    if variant_of(step).is_over(step):
        questions.finish_with_leaders(step)
    elif pauses.wanted(match):
        interval.open_interval(step)
    else:
        step.end_round()


def top_places(points: list[int]) -> int:
    """How many a class is shown: the leaders or the upper half, and never those in last place unless they lead."""
    best, lowest = max(points, default=0), min(points, default=0)
    leaders, above_last = points.count(best) if best else 0, sum(each > lowest for each in points)
    return min(TOP, max(leaders, min(len(points) // 2, above_last)))


def _robots_answer(step: Step[State]) -> None:
    played = current(step)
    answers, right = played.answers, played.question.right_options
    for robot in (seat for seat in step.match.seats if seat.robot):
        knows, seconds = questions.robot_knows(step.rng), step.rng.uniform(*ROBOT_SECONDS)
        options = [option for option in played.options if (option in right) == knows]
        text = step.rng.choice(options) if options else ""
        place = next((at for at, other in enumerate(answers) if other.seconds > seconds), len(answers))
        answers.insert(place, Answer(robot.id, text, Verdict.RIGHT if knows else Verdict.WRONG, seconds))


def _award(step: Step[State], question: Question, points: dict[SeatId, int]) -> Closed:
    """`points` has the quickest first."""
    play, seats = step.play, step.match.every_seat()
    broken = {seat: length for seat, length in play.streaks.items() if seat not in points}
    play.streaks = {seat: play.streaks.get(seat, 0) + 1 for seat in points}
    records = []
    for seat in (seats[seat] for seat in points):
        play.points[seat.id] = play.points.get(seat.id, 0) + points[seat.id]
        questions.count_right(step, seat, question)
        if all(tally.get("streak", 0) < play.streaks[seat.id] for tally in step.tallies(seat)):
            records.append(seat.id)
            _count(step, seat, "streak", 1)
    if (fastest := next(iter(points), None)) is not None:
        _count(step, seats[fastest], "fastest", 1)
        if len(points) == 1 and len(teams.answers_of_seats(current(step))) > 2:
            step.count(seats[fastest], question, titles.ALONE)
    return Closed(question, points, broken, tuple(records), fastest)


def take_back(step: Step[State]) -> Question:
    """Undoes the last question that closed."""
    play = step.play
    if (last := play.last) is None:
        raise Refused("nothing-to-void")
    play.last, streaks = None, {seat: length - 1 for seat, length in play.streaks.items() if length > 1}
    play.streaks = streaks | last.broken
    for seat in (seat for seat in step.match.every_seat().values() if seat.id in last.points):
        play.points[seat.id] -= last.points[seat.id]
        questions.count_right(step, seat, last.question, -1)
        if seat.id in last.records:
            _count(step, seat, "streak", -1)
        if seat.id == last.fastest:
            _count(step, seat, "fastest", -1)
    return last.question


def _count(step: Step[State], seat: Seat, name: str, change: int) -> None:
    for tally in step.tallies(seat):
        tally[name] = max(tally.get(name, 0) + change, 0)


def _chosen(played: Round) -> tuple[Chosen, ...]:
    counts, right = Counter(answer.text for answer in played.answers), played.question.right_options
    return tuple(Chosen(option, counts[option], option in right) for option in played.options)


def _longest_streaks(step: Step[State]) -> tuple[Streak, ...]:
    by_length: dict[int, list[Seat]] = {}
    for seat in step.match.seats:
        if (length := step.play.streaks.get(seat.id, 0)) >= STREAK_WORTH_TELLING:
            by_length.setdefault(length, []).append(seat)
    longest = sorted(by_length.items(), reverse=True)[:MOST_STREAKS_TOLD]
    return tuple(Streak(length, tuple(seats[:MOST_NAMED]), len(seats[MOST_NAMED:])) for length, seats in longest)


def _tell_each(step: Step[State], points: dict[SeatId, int]) -> None:
    """In private, to those who follow the table there or have just answered there."""
    match, play, played = step.match, step.play, current(step)
    seats, remote = match.every_seat(), set(match.remote)
    typists = {p for given in played.answers if not played.options for p in given.author(seats[given.seat]).members}
    places: dict[int, int] = {}
    for place, standing in enumerate(step.game.board(match).ranked, 1):
        seat, total = standing.seat, standing.points
        shared = places.setdefault(total, place) if total else 0
        for person in (person for person in seat.members if person in remote or person in typists):
            answer = "" if person in remote else played.question.revealed
            own = OwnResult(answer, points.get(seat.id, 0), total, shared, play.streaks.get(seat.id, 0), seat.team)
            step.whisper([person], own)
