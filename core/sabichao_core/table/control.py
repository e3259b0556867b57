"""Internal. What the host, a group admin or a majority may do."""

from collections.abc import Callable
from typing import Any

from sabichao_core.remarks import Refused
from sabichao_core.table import lobby, presence, prompting, titles
from sabichao_core.table.events import Ending, Importance, Motion, Paused, Resumed, Voided
from sabichao_core.table.match import Action, Pause, PauseCause, Person, Stage
from sabichao_core.table.step import Step
from sabichao_core.words import number

PREVIOUS = "anterior"  # The value of a void that means the last question, not the one in play.
FORGOTTEN_AFTER = 86_400  # Seconds of pause.
LEAST_AFTER_PAUSE = 20  # Seconds, so that people can find their place again.


def commands(step: Step[Any], action: Action) -> bool:
    return action.admin or action.person == step.match.host


def motion_name(verb: str, value: str) -> str:
    return f"{verb}:{value}" if verb == "remove" or value == PREVIOUS else verb


def move(step: Step[Any], person: Person, action: Action) -> None:
    """Does it if they may decide alone, or else counts them among its backers."""
    match = step.match
    _check(step, action)
    anyone_may = _anyone_may(step, action.verb)
    name = motion_name(action.verb, action.value)
    if not commands(step, action) and not anyone_may:
        if person not in match.players:
            raise Refused("not-in-control")
        if lobby.has_presenter(step):
            raise Refused("presenter-decides")
        backers = [p for p in match.motions.get(name, []) if match.is_present(p)]
        needed = sum(map(match.is_present, match.players)) // 2 + 1
        if len({*backers, person}) < needed:
            if person in backers:
                raise Refused("already-backed")
            match.motions[name], match.last_backed = [*backers, person], step.now
            motion = Motion(action.verb, action.value, (*backers, person), needed)
            step.tell(motion, Importance.MINOR if backers else Importance.NEWS)
            step.reply("backed", count=len(backers) + 1, needed=needed)
            return
    if action.verb == "start" and lobby.warn_of_arrivals(step, person):
        step.reply("still-arriving")
        return
    match.motions.pop(name, None)
    step.reply("done")
    VERBS[action.verb](step, action)


def lock(step: Step[Any], action: Action) -> None:
    """A `value` of "0" unlocks."""
    if not commands(step, action):
        raise Refused("host-locks")
    step.match.locked = action.value != "0"
    if step.match.locked:
        step.reply("locked")
    else:
        step.reply("unlocked")


def _anyone_may(step: Step[Any], verb: str) -> bool:
    """Anyone may resume or end an abandoned match, so that it does not block its group for a week."""
    if (pause := step.match.pause) is None:
        return False
    forgotten = step.now - pause.since >= FORGOTTEN_AFTER
    if verb == "resume":
        return forgotten or pause.cause is not PauseCause.ASKED
    return verb == "end" and (forgotten or pause.cause is PauseCause.IDLE)


def is_possible(step: Step[Any], verb: str, value: str = "") -> bool:
    try:
        _check(step, Action(verb, value=value))
    except Refused:
        return False
    return True


def may_ask(step: Step[Any], person: Person, verb: str, value: str = "") -> bool:
    """Whether they may decide it, or back it."""
    match = step.match
    if person == match.host or _anyone_may(step, verb):
        return True
    backed = person in match.motions.get(motion_name(verb, value), ())
    return person in match.players and not backed and not lobby.has_presenter(step)


def _check(step: Step[Any], action: Action) -> None:
    match, verb = step.match, action.verb
    if verb == "start" and match.stage is not Stage.LOBBY:
        raise Refused("already-playing")
    if verb == "start":
        lobby.check_ready(step)
    if verb in ("pause", "void") and match.stage is Stage.LOBBY:
        raise Refused("not-started")
    if verb in ("pause", "void") and match.pause:
        raise Refused("paused")
    if verb == "remove" and number(action.value) not in match.players:
        raise Refused("no-such-player")


def pause(step: Step[Any], cause: PauseCause) -> None:
    match = step.match
    match.pause = Pause(cause, step.now)
    if (phase := match.phase) and phase.deadline is not None:
        phase.seconds = max(phase.deadline - step.now, min(phase.seconds, LEAST_AFTER_PAUSE))
        phase.deadline = None
    if cause is PauseCause.CUT_OFF:
        step.whisper([match.host], Paused(cause))
    else:
        step.tell(Paused(cause))


def resume(step: Step[Any]) -> None:
    match = step.match
    if match.phase and match.pause:
        match.phase.paused_for += step.now - match.pause.since
    match.pause, match.idle_rounds, match.stirred = None, 0, True
    match.motions.pop("resume", None)
    if match.stage is Stage.PLAYING:
        step.tell(Resumed())
    if match.phase:
        # A new number keeps reports about the prompts from before the pause from starting the clock.
        match.phases += 1
        match.phase.number = match.phases


def _end(step: Step[Any], action: Action) -> None:
    if step.match.stage is Stage.LOBBY:
        lobby.close(step)
    else:
        step.finish(ending=Ending.STOPPED)


def _void(step: Step[Any], action: Action) -> None:
    at = len(step.notices)
    question = step.game.void(step, previous=action.value == PREVIOUS)
    step.voided.append(question)
    titles.take_back(step.match, question)
    del step.match.asked_after[:-1]
    if step.match.reveal and step.match.reveal.question_id == question.id:
        step.match.reveal = None
    step.tell(Voided(question.text))
    step.notices.insert(at, step.notices.pop())


def show_again(step: Step[Any]) -> None:
    """Repeats the open phase's prompts for the table, or says that it is paused."""
    if step.match.pause:
        step.tell(Paused(step.match.pause.cause))
    else:
        prompting.repeat_for_table(step)


VERBS: dict[str, Callable[[Step[Any], Action], None]] = {
    "start": lambda step, _: lobby.start(step),
    "pause": lambda step, _: pause(step, PauseCause.ASKED),
    "resume": lambda step, _: resume(step),
    "end": _end,
    "remove": lambda step, action: presence.leave(step, int(action.value), removed=True),
    "void": _void,
}
