"""Internal. The pure rules of a table: (match, action, now) gives a new match and its notices, or a refusal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sabichao_core.cards import DeckInfo
from sabichao_core.remarks import Refused
from sabichao_core.table import clock, control, hurrying, lobby, manner, presence, prompting
from sabichao_core.table.events import Ending
from sabichao_core.table.game import LIKE, Game, Newcomers
from sabichao_core.table.inputs import Inputs, Replayed
from sabichao_core.table.match import NOBODY, Action, Match, PauseCause, Person, Player, S, Stage, clone
from sabichao_core.table.options import read_options
from sabichao_core.table.step import Step
from sabichao_core.table.timing import LOBBY_TIME

IDLE_ROUNDS_TO_PAUSE = 2
MOTION_LASTS = 120  # Seconds after its last backer. It then lapses at the next round.
_HOST_SETS: dict[str, Callable[[Step[Any], Action], None]] = {
    "option": lobby.set_option,
    "robots": lobby.add_robots,
    "starter": lobby.pick_starter,
}
CONTROL_VERBS = frozenset({*control.VERBS, *_HOST_SETS, "lock"})


@dataclass(frozen=True)
class Opening:
    """All that a match starts from."""

    id: int
    game: str
    deck: DeckInfo
    seed: int
    host: Person  # NOBODY for computer players alone.
    options: Mapping[str, str] = field(default_factory=dict)
    language: str = "pt"
    remote: Sequence[Person] = ()
    slow: bool = False
    in_group: bool = False
    called: Sequence[Person] = ()  # Those who played the last match, if this is its rematch.
    host_arriving: bool = False
    on_page: Sequence[Person] = ()
    locked: bool = False
    pauses: bool = False


def open_match(game: Game[S], opening: Opening, now: float) -> Step[S] | Refused:
    try:
        options = read_options(game.options, opening.options)
        match: Match[S] = Match(
            opening.id, game.name, opening.language, opening.deck, options, opening.seed, opening.host,
            remote=list(opening.remote), in_group=opening.in_group, called=list(opening.called),
            arriving=[opening.host] if opening.host_arriving else [],
            on_page=list(opening.on_page), locked=opening.locked, pauses=opening.pauses,
        )  # fmt: skip
        step = Step(game, match, now, Replayed(()))
        if opening.host and not lobby.has_presenter(step):
            match.players[opening.host] = Player(slow=opening.slow)
        lobby.check(step)
    except Refused as refusal:
        return refusal
    step.open_phase("lobby", LOBBY_TIME, (), strict=False, full_time=True)
    prompting.announce(step)
    return step


def apply(game: Game[S], match: Match[S], action: Action, now: float, inputs: Inputs) -> Step[S] | Refused:
    """`match` is never changed: the step holds the new one."""
    if match.stage is Stage.OVER:
        return Refused("match-over")
    step = Step(game, clone(match), now, inputs)
    step.match.moves += 1
    try:
        if action.person is None:
            clock.VERBS[action.verb](step, action)
        else:
            _by_person(step, action.person, action)
    except Refused as refusal:
        return refusal
    _run_on(step)
    after = step.match
    if after.phase and not after.pause and (match.phase is None or after.phase.number != match.phase.number):
        hurrying.note_change(match, step, action)
        prompting.announce(step, anew=match.pause is not None)
    return step


def _by_person(step: Step[Any], person: Person, action: Action) -> None:
    match, verb = step.match, action.verb
    before = match.players.get(person)
    was_absent = before is not None and before.absent
    presence.note_activity(step, person)
    presence.note_way_in(step, person, action)
    wakes = match.pause and match.pause.cause is not PauseCause.ASKED and person in match.players
    woke = wakes and verb not in ("resume", "leave", "end", "board", hurrying.NEXT)
    if woke:
        control.resume(step)
        if verb in ("join", "show"):  # Resuming repeats the prompts already.
            step.reply("welcome-back")
            return
    try:
        _dispatch(step, person, action)
        if was_absent and verb == "join" and step.remark and step.remark.key == "already-in":
            step.reply("welcome-back")
    except Refused as refusal:
        # Even a refused move shows that its player is there, and that is kept. Rules refuse before they change more.
        showed_up = match.players.get(person) != before and (before is not None or refusal.reason == "too-late")
        if not (showed_up or woke):
            raise
        step.refusal = refusal
        if (was_absent or woke) and refusal.reason in ("too-late", "not-now"):
            step.reply("welcome-back")
        else:
            step.remark = None
        if was_absent and not woke:
            prompting.repeat_for(step, person)


def _dispatch(step: Step[Any], person: Person, action: Action) -> None:
    match, verb = step.match, action.verb
    if verb == "show" or (verb == "resume" and not match.pause):
        control.show_again(step)
    elif verb == "board":
        step.show_board() if match.stage is Stage.PLAYING else control.show_again(step)
    elif verb in control.VERBS:
        if verb == "void" and action.token is not None and not any(m.startswith(verb) for m in match.motions):
            raise Refused("too-late")  # It backs a motion about an earlier question.
        control.move(step, person, action)
    elif verb in _HOST_SETS or verb == "more-time":
        _in_lobby(step, action)
    elif verb == "lock":
        control.lock(step, action)
    elif person == NOBODY:
        raise Refused("anonymous")
    elif verb == hurrying.NEXT:
        hurrying.close_now(step, person, action)
    elif verb == "join":
        _join(step, person, action)
    elif verb == "arriving":
        presence.expect(step, person)
    elif verb == "leave":
        presence.leave(step, person)
        step.reply("left")
    elif verb == LIKE and match.stage is Stage.PLAYING:
        if person in match.banned:
            raise Refused("removed")
        step.game.like(step, person, action.value)
    else:
        _play(step, person, action)


def _in_lobby(step: Step[Any], action: Action) -> None:
    if step.match.stage is not Stage.LOBBY:
        raise Refused("already-playing")
    if action.verb == "more-time":
        lobby.add_time(step, action)
    elif control.commands(step, action):
        _HOST_SETS[action.verb](step, action)
    else:
        raise Refused("host-sets-options")


def _join(step: Step[Any], person: Person, action: Action) -> None:
    match = step.match
    presence.stop_expecting(step, person)
    if person == match.host and lobby.has_presenter(step):
        step.reply("caught-up" if prompting.repeat_for(step, person) else "presenter-has-no-seat")
    elif person not in match.players:
        presence.join(step, person, action)
        if match.stage is Stage.PLAYING and match.seat_of(person):
            prompting.repeat_for(step, person)
    elif match.stage is Stage.PLAYING and not match.seat_of(person):
        step.reply("joined-next-round")
    else:
        step.reply("caught-up" if prompting.repeat_for(step, person) else "already-in")


def _play(step: Step[Any], person: Person, action: Action) -> None:
    match = step.match
    if match.stage is Stage.LOBBY:
        raise Refused("not-started")
    known = person in match.players or person == match.host
    if not known and step.game.newcomers is not Newcomers.AT_ONCE:
        raise Refused("already-started" if step.game.newcomers is Newcomers.NEVER else "not-seated")
    if match.pause:
        raise Refused("paused")
    if match.phase is None:  # Woken between rounds.
        step.reply("welcome-back")
        return
    if not known:
        presence.stop_expecting(step, person)
        presence.join(step, person, action)
        presence.note_activity(step, person)
    if action.token is not None and action.token != match.phase.token:
        raise Refused("too-late")
    if action.written is not None and action.written < min(match.phase.began, step.now):  # Clocks get set back.
        raise Refused("written-before")
    if person == match.host and step.game.host_acts(step, action):
        return
    if (seat := match.seat_of(person)) is None:
        raise Refused("wait-next-round" if person in match.players else "presenter-has-no-seat")
    step.game.act(step, seat, person, action)


def _run_on(step: Step[Any]) -> None:
    """Closes phases and opens rounds until someone has to be waited for."""
    match = step.match
    while match.stage is Stage.PLAYING and not match.pause:
        if match.phase is None:
            _next_round(step)
        elif match.phase.full_time or match.awaited() or lobby.awaits_presenter(step):
            return
        else:
            step.game.close_phase(step)


def _next_round(step: Step[Any]) -> None:
    match = step.match
    match.idle_rounds = 0 if match.stirred or not match.host else match.idle_rounds + 1
    if match.idle_rounds >= IDLE_ROUNDS_TO_PAUSE:
        control.pause(step, PauseCause.IDLE)
        return
    presence.seat_newcomers(step)
    if presence.too_few(step):
        step.finish(ending=Ending.TOO_FEW)
        return
    fresh = step.now - match.last_backed < MOTION_LASTS
    match.motions = {name: backers for name, backers in match.motions.items() if fresh and not name.startswith("void")}
    match.stirred = False
    match.round += 1
    manner.note_round(match, step.game.board(match))
    step.game.open_round(step)
