"""Internal. The reveal and its points."""

from collections import Counter
from dataclasses import replace

from sabichao_core.games.enciclopedia import likes, quips, suspense
from sabichao_core.games.enciclopedia.events import Reveal
from sabichao_core.games.enciclopedia.feats import count_feats
from sabichao_core.games.enciclopedia.state import Round, State, current, leader_of
from sabichao_core.games.enciclopedia.variant import variant_of
from sabichao_core.table.events import Highlight
from sabichao_core.table.match import Match, SeatId
from sabichao_core.table.step import Step
from sabichao_core.words import clip

PER_VOTE, FOR_THE_TRUTH, FOR_A_CLOSE_ANSWER, FOR_THE_LEADER = 1, 2, 3, 3
MOST_CANCELLATIONS = 2
LONGEST_QUESTION_QUOTED = 200


def _fooled(played: Round, author: SeatId) -> int:
    choices = [(voter, played.ballot[chosen]) for voter, chosen in played.votes.items()]
    return sum(author in choice.authors and voter not in choice.authors for voter, choice in choices)


def _leader_scores(played: Round) -> bool:
    found = any(played.ballot[chosen].true for chosen in played.votes.values())
    return played.leader is not None and bool(played.votes) and not found


def points(played: Round) -> dict[SeatId, int]:
    earned = Counter(dict.fromkeys(played.close, FOR_A_CLOSE_ANSWER))
    for author in played.answers:
        if author != played.leader:
            earned[author] += PER_VOTE * _fooled(played, author)
    for voter, chosen in played.votes.items():
        earned[voter] += FOR_THE_TRUTH * played.ballot[chosen].true
    if played.leader is not None and _leader_scores(played):
        earned[played.leader] += FOR_THE_LEADER
    return dict(+earned)


def move(step: Step[State], earned: dict[SeatId, int]) -> None:
    for seat, spaces in earned.items():
        step.play.positions[seat] = step.play.positions.get(seat, 0) + spaces


def reveal(step: Step[State]) -> None:
    match, played = step.match, current(step)
    if played.cancelled:
        played.ballot = []
    played.points = variant_of(step).points(step, points(played))
    move(step, played.points)
    _keep_records(step)
    count_feats(step)
    funniest = likes.funniest(step)
    in_time = played.judged_by_bot or suspense.wanted(step) or not variant_of(step).winners(step)
    step.play.likes = offered = likes.offer(step) if in_time else None
    close = tuple((seat, played.answers[seat.id]) for seat in match.seats if seat.id in played.close)
    question = played.question
    event = Reveal(
        question.text, question.answer, played.key or question.truth, leader_of(step), suspense.choices(step), close,
        played.cancelled, _leader_scores(played), played.points, step.game.board(match), played.writers,
        question.explanation, match.round, played.steps,
        played.opener if played.steps or played.cancelled else quips.opener(step), quips.comment(step),
        tuple(answer.key for answer in offered.answers) if offered else (), funniest, played.about,
    )  # fmt: skip
    step.reveal(question, event, replacing=suspense.replaces_steps(step))
    pass_the_lead(step)


def _keep_records(step: Step[State]) -> None:
    played, before = current(step), best_bluff(step.match)
    for seat in step.match.seats:
        if seat.id not in played.answers:
            continue
        text, fooled = played.answers[seat.id], _fooled(played, seat.id)
        if seat.id != played.leader and not played.borrowed(seat.id):
            step.mark(seat, played.question, text, seat.id in played.close)
        for tally in step.tallies(seat) if fooled else ():
            tally["fooled"] = tally.get("fooled", 0) + fooled
            if fooled > tally.get("best_bluff_votes", 0) and not played.borrowed(seat.id):
                tally.update(best_bluff=text, best_bluff_votes=fooled)
    if (best := best_bluff(step.match)) and best != before:
        question = clip(played.question.text, LONGEST_QUESTION_QUOTED)
        step.play.best = Highlight(best.seat, "", best.votes, question, played.about)


def best_bluff(match: Match[State]) -> Highlight | None:
    found = [
        Highlight(seat, tally["best_bluff"], tally["best_bluff_votes"])
        for person, tally in match.tallies.items()
        if tally.get("best_bluff") and (seat := match.seat_of(person))
    ]
    best, kept = max(found, key=lambda bluff: bluff.votes, default=None), match.play.best if match.play else None
    if best and kept and (kept.seat.id, kept.votes) == (best.seat.id, best.votes):
        return replace(best, question=kept.question, about=kept.about)
    return best


def pass_the_lead(step: Step[State]) -> None:
    play, played = step.play, current(step)
    play.cancellations = play.cancellations + 1 if played.cancelled else 0
    if step.match.seats and (not played.cancelled or play.cancellations >= MOST_CANCELLATIONS):
        play.turn, play.cancellations = step.match.seats_after(play.turn)[0].id, 0


def end_round(step: Step[State]) -> None:
    played = current(step)
    card = (replace(played.question, answer=""),) if played.about else played.card  # That truth is a player's text.
    step.play.last, step.play.round = Round(played.leader, card, points=played.points), None
    if winners := variant_of(step).winners(step):
        step.finish(winners)
    else:
        step.end_round()
