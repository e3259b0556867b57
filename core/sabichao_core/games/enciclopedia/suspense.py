"""Internal. The steps before the truth, and a moment to laugh before the end. Voting is over before any of them."""

from sabichao_core.games.enciclopedia import quips
from sabichao_core.games.enciclopedia.events import Unmasked, Unmasking
from sabichao_core.games.enciclopedia.state import LAUGH, UNMASK, State, current, leader_of, letter
from sabichao_core.table import pauses
from sabichao_core.table.events import Importance
from sabichao_core.table.step import Step
from sabichao_core.table.timing import Timing, pace

MOST_UNMASKED = 6  # Bluffs in the steps. The others come with the truth.
STILL_WATCHING = 60  # Seconds beyond the steps' own. After a longer wait their message has scrolled out of sight.


def wanted(step: Step[State]) -> bool:
    """Not where nobody would watch: in a match that lasts all day, or whose players all get the reveal in one piece."""
    match = step.match
    watched = match.in_group or bool(match.on_page) or not all(player.slow for player in match.players.values())
    return pauses.wanted(match) and pace(match) != "lento" and watched


def choices(step: Step[State]) -> tuple[Unmasked, ...]:
    seats, played = step.match.seats, current(step)
    return tuple(
        Unmasked(
            letter(at),
            " / ".join(choice.typed) or choice.text,
            tuple(seat for seat in seats if seat.id in choice.authors),
            tuple(seat for seat in seats if played.votes.get(seat.id) == at),
            choice.true,
            not choice.true and not choice.authors,
            tuple(seat for seat in seats if seat.id in choice.authors and played.borrowed(seat.id)),
        )
        for at, choice in enumerate(played.ballot)
    )


def _bluffs(step: Step[State]) -> list[Unmasked]:
    """Those that fooled most come last."""
    told = [choice for choice in choices(step) if not choice.true and (choice.authors or choice.voters)]
    return sorted(told, key=lambda choice: len(choice.voters))[-MOST_UNMASKED:]


def _steps(bluffs: list[Unmasked]) -> int:
    """A second step holds back those that fooled someone. With none, it is not worth the wait."""
    return min(len(bluffs), 2 if any(choice.voters for choice in bluffs) else 1)


def unmasking(step: Step[State]) -> Unmasking:
    """The last step has all of the bluffs, and one before it has half."""
    played, bluffs = current(step), _bluffs(step)
    shown = bluffs if played.steps >= _steps(bluffs) else bluffs[: (len(bluffs) + 1) // 2]
    return Unmasking(
        step.match.round, played.question.text, leader_of(step), tuple(shown), len(bluffs) - len(shown),
        played.writers, played.opener, played.about,
    )  # fmt: skip


def next_step(step: Step[State]) -> bool:
    """Says whether there was one."""
    played = current(step)
    if not (wanted(step) and played.votes) or played.steps >= _steps(_bluffs(step)):
        return False
    if played.steps and step.phase.deadline is not None and step.now < step.phase.deadline:
        return False  # The host cut the wait short.
    if not played.steps:
        played.opener = quips.opener(step)
    played.steps += 1
    timing = Timing(step.options.number(pauses.INTERVAL), is_pause=True)
    step.open_phase(UNMASK, timing, (), full_time=True, same_token=played.steps > 1)
    # Not a prompt: the clock runs whether or not it gets through.
    step.tell(unmasking(step), Importance.CHANGE)
    return True


def replaces_steps(step: Step[State]) -> bool:
    """Whether the reveal takes their place, rather than being news."""
    steps, phase = current(step).steps, step.phase
    return steps > 0 and step.now - phase.began < steps * phase.seconds + STILL_WATCHING


def open_laughter(step: Step[State]) -> None:
    step.open_phase(LAUGH, Timing(2 * step.options.number(pauses.INTERVAL), is_pause=True), (), full_time=True)
