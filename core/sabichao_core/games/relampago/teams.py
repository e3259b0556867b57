"""Internal. A pub quiz: every member answers, and a team's answer is the one that most of them gave."""

from sabichao_core.games.quiz.equal import answer_key
from sabichao_core.games.relampago import ruling
from sabichao_core.games.relampago.state import Answer, Round, State
from sabichao_core.table.match import SeatId
from sabichao_core.table.options import YES, Options
from sabichao_core.table.step import Step

LEAST_TEAMS, MOST_TEAMS, LEAST_IN_A_FURTHER_TEAM = 2, 6, 3


def count(options: Options, people: int) -> int:
    if options["equipes"] != YES:
        return 0
    return min(people, MOST_TEAMS, max(LEAST_TEAMS, people // LEAST_IN_A_FURTHER_TEAM))


def opens_team(step: Step[State]) -> bool:
    """Many join by answering the first question. A later team would start behind, so only a lone one gets a rival."""
    match = step.match
    wanted = count(step.options, len(match.players))
    made = sum(bool(seat.team) for seat in match.every_seat().values())
    playing = sum(bool(seat.team) for seat in match.seats)
    return made < MOST_TEAMS and playing < (wanted if match.round <= 1 else min(wanted, LEAST_TEAMS))


def answers_of_seats(played: Round) -> list[Answer]:
    """One a seat, the quickest first. Right wordings count as one answer, and a tie goes to the one given first."""
    backing: dict[SeatId, dict[str | bool, list[Answer]]] = {}
    for answer in played.answers:
        same = True if ruling.is_right(played, answer) else answer_key(answer.text) or answer.text
        backing.setdefault(answer.seat, {}).setdefault(same, []).append(answer)
    chosen = {
        seat: max(groups.values(), key=lambda group: len(group) if group[0].text else 0)[0]
        for seat, groups in backing.items()
    }
    return [answer for answer in played.answers if answer is chosen[answer.seat]]
