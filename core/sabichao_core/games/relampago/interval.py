"""Internal. The pause after a result, so that no question's clock runs while people read."""

from sabichao_core.games.relampago.events import Interval
from sabichao_core.games.relampago.options import USUAL_INTERVAL
from sabichao_core.games.relampago.state import INTERVAL, State
from sabichao_core.table import pauses
from sabichao_core.table.lobby import has_presenter
from sabichao_core.table.options import Options
from sabichao_core.table.step import Step
from sabichao_core.table.timing import HOUR, Timing, pace

LONGEST_WAIT = 600  # Seconds that a manual pause waits for its host. `tempo` does not cut it.


def seconds(options: Options) -> int:
    """At the normal pace, when the clock ends it."""
    return USUAL_INTERVAL if options[pauses.INTERVAL] == pauses.MANUAL else options.number(pauses.INTERVAL)


def open_interval(step: Step[State]) -> None:
    match, timed = step.match, seconds(step.options)
    host_is_there = not step.play.host_away and (has_presenter(step) or match.is_present(match.host))
    manual = step.options[pauses.INTERVAL] == pauses.MANUAL and host_is_there
    step.open_phase(INTERVAL, Timing(timed, is_pause=True), [match.host] if manual else [], full_time=True)
    all_day = pace(match) == "lento"
    if manual:
        step.phase.seconds = 12 * HOUR if all_day else LONGEST_WAIT
    elif all_day:  # Nobody has anything to do in it, so it needs no hour.
        step.phase.seconds = min(step.phase.seconds, timed)


def is_manual(step: Step[State]) -> bool:
    return bool(step.phase.waiting)


def prompt(step: Step[State]) -> None:
    step.tell(Interval(step.match.host, is_manual(step)))


def close(step: Step[State]) -> None:
    """A host who let a manual pause run out is not waited for again until they end one."""
    deadline = step.phase.deadline
    ran_out = deadline is not None and step.now >= deadline
    step.play.host_away = ran_out and (is_manual(step) or step.play.host_away)
    step.end_round()
