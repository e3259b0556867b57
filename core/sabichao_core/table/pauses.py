"""Internal. Whether a match stops for people to read a result.

The bot's own tables do. One that a program hosts, or that was stored before there were such pauses, does only when
its `intervalo` says so: the program may not know the phase.
"""

from typing import Any

from sabichao_core.table.match import Match

INTERVAL, NONE = "intervalo", "0"


def wanted(match: Match[Any]) -> bool:
    return match.options[INTERVAL] != NONE if INTERVAL in match.options else match.pauses
