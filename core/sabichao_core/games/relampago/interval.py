"""Internal. The pause after a result, so that no question's clock runs while people read."""

from math import ceil

from sabichao_core.games.relampago.events import Interval
from sabichao_core.games.relampago.options import USUAL_INTERVAL
from sabichao_core.games.relampago.state import INTERVAL, State
from sabichao_core.table import pauses
from sabichao_core.table.lobby import has_presenter
from sabichao_core.table.match import Match
from sabichao_core.table.step import Step
from sabichao_core.table.timing import HOUR, Timing, cut_by_tempo, pace, speed

LONGEST_WAIT = 600  # Seconds that a manual pause waits for its host. `tempo` does not cut it.


def usual_seconds(match: Match[State]) -> int:
    """It follows the pace, while a chosen `intervalo` means what it says."""
    return ceil(USUAL_INTERVAL * speed(match))


def open_interval(step: Step[State]) -> None:
    match, chosen = step.match, step.options[pauses.INTERVAL]
    host_is_there = not step.play.host_away and (has_presenter(step) or match.is_present(match.host))
    manual = chosen == pauses.MANUAL and host_is_there
    step.open_phase(INTERVAL, Timing(USUAL_INTERVAL, is_pause=True), [match.host] if manual else [], full_time=True)
    if manual:
        step.phase.seconds = 12 * HOUR if pace(match) == "lento" else LONGEST_WAIT
    else:
        step.phase.seconds = cut_by_tempo(match, usual_seconds(match) if chosen == pauses.MANUAL else int(chosen))


def is_manual(step: Step[State]) -> bool:
    return bool(step.phase.waiting)


def prompt(step: Step[State]) -> None:
    step.tell(Interval(step.match.host, is_manual(step), step.options.number("rodadas") - step.match.round))


def close(step: Step[State]) -> None:
    """A host who let a manual pause run out is not waited for again until they end one."""
    deadline = step.phase.deadline
    ran_out = deadline is not None and step.now >= deadline
    step.play.host_away = ran_out and (is_manual(step) or step.play.host_away)
    step.end_round()
