"""Internal. Whether a match stops for people to read a result.

The bot's own tables do. One that a program hosts, or that was stored before there were such pauses, does only when
its `intervalo` says so: the program may not know the phase.
"""

from typing import Any

from sabichao_core.table.match import Match, Person

INTERVAL, NONE, MANUAL = "intervalo", "0", "manual"


def wanted(match: Match[Any]) -> bool:
    return match.options[INTERVAL] != NONE if INTERVAL in match.options else match.pauses


def host_left(match: Match[Any], host: Person) -> None:
    """Their heir never asked to call each question, so the clock takes over, and a pause that waited for them ends."""
    if match.options.get(INTERVAL) != MANUAL:
        return
    del match.options[INTERVAL]
    match.pauses = True
    if (phase := match.phase) and phase.full_time and not phase.strict and phase.waiting == [host]:
        phase.full_time, phase.waiting = False, []
