"""Internal. The host closes the open phase before its time."""

from typing import Any

from sabichao_core.remarks import Refused
from sabichao_core.table.events import Hurried
from sabichao_core.table.game import Move
from sabichao_core.table.match import Action, Match, Person, Phase, Stage
from sabichao_core.table.step import Step

NEXT = "next"
WORTH_CLOSING = 3.0  # Seconds. Nobody has asked to close a phase that was over sooner.
TO_NOTICE = 1.5  # Seconds after a phase's prompts in which a host may still mean the phase before.


def move(phase: Phase) -> Move:
    """Where the token serves several phases, the value says which is meant."""
    return Move(NEXT, "" if phase.token == phase.number else str(phase.number))


def close_now(step: Step[Any], person: Person, action: Action) -> None:
    """As if time were up, except that nobody has missed it."""
    match, phase = step.match, step.match.phase
    if person != match.host:
        raise Refused("host-moves-on")
    if match.stage is Stage.LOBBY:
        raise Refused("not-started")
    if match.pause or phase is None:
        raise Refused("paused")
    if action.token not in (None, phase.token) or action.value not in ("", str(phase.number)):
        raise Refused("moved-on")
    if _may_mean_the_last(step, action):
        raise Refused("just-moved-on")
    if phase.strict and any(other != person for other in match.awaited()):
        step.tell(Hurried(person))
    step.reply("moving-on")
    step.game.close_phase(step)


def _may_mean_the_last(step: Step[Any], action: Action) -> bool:
    """A typed command names no phase, and may have been sent twice, or just as the last one ended."""
    phase = step.phase
    if action.value or action.token == phase.number or (action.token is None and action.written is None):
        return False
    made = step.now if action.written is None else action.written
    if made < min(phase.began, step.now):
        return True
    return phase.sudden and (phase.deadline is None or made < phase.counted_from + TO_NOTICE)


def note_change(before: Match[Any], step: Step[Any], action: Action) -> None:
    """A new phase has opened."""
    if before.stage is Stage.PLAYING and before.phase and not before.pause:
        step.phase.sudden = action.verb == NEXT or step.now - before.phase.opened >= WORTH_CLOSING
