"""Internal. From /novo to the first round."""

from dataclasses import replace
from typing import Any

from sabichao_core.remarks import Refused
from sabichao_core.table.events import Importance, Lobby, LobbyClosed, Notice, Started, StillArriving
from sabichao_core.table.game import Newcomers
from sabichao_core.table.match import Action, Person, Seat, Stage
from sabichao_core.table.options import is_presented, read_options
from sabichao_core.table.step import Step
from sabichao_core.table.timing import LOBBY_TIME, duration, pace, slowness

MOST_LOBBIES_AHEAD = 4  # More time stops at this many times a lobby's length.
LAST_CALL = 60  # Seconds that a lobby whose time is up still waits for those who are arriving.
SEATS_WITH_ROBOTS = 3  # Seats at the table of a lone host who asks for computer players.
FEW_FOLLOWERS = 8  # Up to so many people who follow a lobby in private see each arrival.
FEW_PLAYERS = 4  # Up to so many, a host who follows it in private is told of each arrival.
GAP_FOR_EACH, LONGEST_GAP = 5, 60  # Seconds between the updates that gather the other arrivals: a player, and at most.


def has_presenter(step: Step[Any]) -> bool:
    return is_presented(step.match.options)


def awaits_presenter(step: Step[Any]) -> bool:
    """`Match.awaited` has only players."""
    return step.match.phase is not None and step.match.host in step.phase.waiting and has_presenter(step)


def size(step: Step[Any]) -> int:
    return len(step.match.players) + step.options.number("robos")


def seat_range(step: Step[Any]) -> tuple[int, int]:
    return step.game.seat_range(step.options, step.match.deck)


def check(step: Step[Any]) -> None:
    if step.match.deck.own and not step.game.own_decks:
        raise Refused("no-own-decks")
    step.game.check(step.options, step.match.deck)
    if size(step) > (most := seat_range(step)[1]):
        raise Refused("too-many-seats", most=most)


def describe(step: Step[Any]) -> Lobby:
    match, (least, most) = step.match, seat_range(step)
    seconds = step.game.estimate(step.options, match.deck, max(size(step), least, 1)) * slowness(match)
    return Lobby(
        match.game, match.host, tuple(match.players), step.options.number("robos"), option_values(step), match.deck,
        least, most, max(1, round(seconds / 60)), match.starter, step.game.teams(step.options, len(match.players)),
        tuple(match.arriving), tuple(match.called), _starts_by_itself(step),
    )  # fmt: skip


def _starts_by_itself(step: Step[Any]) -> bool:
    """A group should not have to watch a match that one person opened and forgot."""
    return not step.match.in_group or len({step.match.host, *step.match.players}) > 1


def option_values(step: Step[Any]) -> dict[str, str]:
    return {option.name: step.options[option.name] for option in step.game.options} | {"ritmo": pace(step.match)}


def show_change(step: Step[Any], *concerned: Person) -> None:
    """A minor update for the table, but those `concerned` who follow it in private must hear of it."""
    step.phase.host_untold &= step.match.host not in concerned
    step.tell(describe(step), Importance.MINOR)
    step.whisper(dict.fromkeys(p for p in concerned if p in step.match.remote), describe(step), Importance.CHANGE)


def show_people(step: Step[Any], *concerned: Person, for_host: bool = False) -> None:
    """Someone came or went. Telling everyone each time would cost the square of the table's size.

    So past a few people, only the group and those `concerned` hear at once, and `refresh` tells the rest.
    """
    match, phase, event = step.match, step.phase, describe(step)
    crowded = len(match.remote) > FEW_FOLLOWERS
    step.notices.append(Notice(event, None, Importance.MINOR, phase.number, phase.token, group_only=crowded))
    if match.host in match.remote:
        if match.host in concerned or (for_host and len(match.players) <= max(FEW_PLAYERS, event.least)):
            concerned, phase.host_untold = (match.host, *concerned), False
        else:
            phase.host_untold |= for_host
            step.whisper([match.host] if crowded else [], event, Importance.MINOR)
    step.whisper(dict.fromkeys(p for p in concerned if p in match.remote), event, Importance.CHANGE)
    if crowded or phase.host_untold:
        gap = min(GAP_FOR_EACH * len(match.players), LONGEST_GAP)
        soonest = max(step.now, (phase.refreshed or step.now) + gap)
        phase.refresh_at = min(phase.refresh_at or soonest, soonest)


def refresh(step: Step[Any]) -> None:
    show_change(step, *([step.match.host] if step.phase.host_untold else []))


def set_option(step: Step[Any], action: Action) -> None:
    """`name=value`; a bare name moves on to the next of its offered values."""
    match = step.match
    name, _, value = action.value.partition("=")
    offered = next((option.offered for option in step.options.known if option.name == name), ())
    if offered and not value:
        now = option_values(step)[name]
        after = offered.index(now) + 1 if now in offered else 0
        value = next((v for v in offered[after:] + offered[:after] if v != now and _allows(step, name, v)), offered[-1])
    if name == "apresentador":
        raise Refused("only-when-opening")
    match.options |= read_options(step.game.options, {name: value})
    check(step)
    step.reply("option-set")
    show_change(step, match.host)


def _allows(step: Step[Any], name: str, value: str) -> bool:
    try:
        check(replace(step, match=replace(step.match, options=step.match.options | {name: value})))
    except Refused:
        return False
    return True


def add_robots(step: Step[Any], action: Action) -> None:
    """Fills a small table with computer players or, if it has some, removes them."""
    least, most = seat_range(step)
    wanted = 0 if step.options.number("robos") else min(most, max(least, SEATS_WITH_ROBOTS)) - len(step.match.players)
    set_option(step, replace(action, value=f"robos={max(wanted, 0)}"))


def pick_starter(step: Step[Any], action: Action) -> None:
    match = step.match
    turns: list[Person | None] = [None, *match.players]
    match.starter = turns[(turns.index(match.starter) + 1) % len(turns)]
    step.reply("option-set")
    show_change(step, match.host)


def add_time(step: Step[Any], action: Action) -> None:
    phase, extra = step.phase, duration(step.match, LOBBY_TIME)
    if action.person not in step.match.players and action.person != step.match.host:
        raise Refused("not-seated")
    left = phase.seconds if phase.deadline is None else phase.deadline - step.now
    if left + extra > MOST_LOBBIES_AHEAD * extra:
        raise Refused("time-enough")
    phase.seconds += extra
    if phase.deadline is not None:
        phase.deadline += extra
    step.reply("time-added")
    show_change(step, action.person)


def check_ready(step: Step[Any]) -> None:
    if size(step) < (least := seat_range(step)[0]):
        if size(step) + len(set(step.match.arriving) - step.match.players.keys()) >= least:
            raise Refused("waiting-for-arrivals")
        raise Refused("too-few-seats", least=least, missing=least - size(step))
    if step.match.host and not step.match.players and least:
        raise Refused("nobody-seated")


def warn_of_arrivals(step: Step[Any], starter: Person | None = None) -> bool:
    """Tells the table who is still arriving, unless it was told of them all before. Says whether it did."""
    match = step.match
    if set(match.arriving) <= {*match.warned_of, starter}:
        return False
    match.warned_of = list(match.arriving)
    event, phase = StillArriving(match.host, tuple(match.arriving)), step.phase
    step.notices.append(Notice(event, phase=phase.number, token=phase.token))
    return True


def start(step: Step[Any]) -> None:
    match = step.match
    check_ready(step)
    people = list(match.players)
    if teams := step.game.teams(step.options, len(people)):
        step.rng.shuffle(people)
        for team in range(teams):
            add_seat(step, tuple(people[team::teams]), team=team + 1)
    else:
        for person in people:
            add_seat(step, (person,))
    for robot in range(step.options.number("robos")):
        add_seat(step, robot=robot + 1)
    match.stage, match.phase, match.motions = Stage.PLAYING, None, {}
    match.called, match.warned_of = [], []
    if step.game.newcomers is Newcomers.NEVER:
        match.arriving = []
    step.tell(LobbyClosed(match.game, started=True), Importance.MINOR)
    match.remote = [person for person in match.remote if person in match.players or person == match.host]
    step.tell(Started(match.game, tuple(match.seats), option_values(step)))
    first = match.seat_of(match.starter) or step.rng.choice(match.seats or [Seat(0)])
    match.play = step.game.start(step, first)
    step.reply("started")


def add_seat(step: Step[Any], members: tuple[Person, ...] = (), robot: int = 0, team: int = 0) -> Seat:
    match = step.match
    match.seats_made += 1
    match.seats.append(Seat(match.seats_made, members, robot, team))
    return match.seats[-1]


def close(step: Step[Any]) -> None:
    step.match.stage, step.match.phase, step.match.pause = Stage.OVER, None, None
    step.tell(LobbyClosed(step.match.game, started=False), Importance.CHANGE)


def time_up(step: Step[Any]) -> None:
    if warn_of_arrivals(step):
        step.phase.seconds, step.phase.deadline = LAST_CALL, step.now + LAST_CALL
        show_change(step)
        return
    try:
        check_ready(step)
    except Refused:
        close(step)
    else:
        start(step) if _starts_by_itself(step) else close(step)
