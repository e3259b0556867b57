"""Internal. How long each phase lasts, and when a match next needs the clock."""

from dataclasses import dataclass
from typing import Any

from sabichao_core.table.match import Match

HOUR, DAY, WEEK = 3600, 86_400, 7 * 86_400
BACKSTOP = 900  # Prompts that take longer than this to go out pause the match.
LONG_PHASE = 60  # From here on latecomers get a reminder.
PROGRESS_GAP = 10  # Seconds between two updates on who is still awaited.
_SPEED = {"normal": 1.0, "rapido": 0.5, "calmo": 2.0}


@dataclass(frozen=True)
class Timing:
    """How long one kind of phase lasts."""

    seconds: float  # At the normal pace.
    is_pause: bool = False  # Time to read or object: `tempo` only shortens it, and letting it pass is no absence.
    is_brief: bool = False  # Like a pause, it gets an hour rather than twelve at the slowest pace.


LOBBY_TIME = Timing(300)
_TYPICAL = Timing(45)


def pace(match: Match[Any]) -> str:
    return match.options.get("ritmo") or ("calmo" if any(p.slow for p in match.players.values()) else "normal")


def duration(match: Match[Any], timing: Timing) -> float:
    chosen = pace(match)
    if chosen == "lento":
        seconds: float = HOUR if timing.is_pause or timing.is_brief else 12 * HOUR
    else:
        seconds = timing.seconds * _SPEED[chosen]
    if "tempo" not in match.options or timing is LOBBY_TIME:
        return seconds
    return cut_by_tempo(match, seconds) if timing.is_pause else int(match.options["tempo"])


def speed(match: Match[Any]) -> float:
    """What the pace multiplies seconds by. The slowest has lengths of its own instead."""
    return _SPEED.get(pace(match), 1.0)


def cut_by_tempo(match: Match[Any], pause: float) -> float:
    return min(pause, int(match.options["tempo"]) / 5) if "tempo" in match.options else pause


def slowness(match: Match[Any]) -> float:
    """How much longer than usual a match takes at its pace. People act before time is up, so it grows gently."""
    if pace(match) == "lento" and "tempo" not in match.options:
        return 200.0
    return float((duration(match, _TYPICAL) / _TYPICAL.seconds) ** 0.6)


def due(match: Match[Any]) -> float | None:
    if match.pause:
        return match.pause.since + WEEK
    if (phase := match.phase) is None:
        return None
    if phase.deadline is None:
        return phase.opened + BACKSTOP
    return min(moment for moment in (phase.deadline, phase.remind_at, phase.refresh_at) if moment is not None)
