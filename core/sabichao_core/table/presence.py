"""Internal. Coming, going and being absent."""

import json
from dataclasses import replace
from itertools import count
from typing import Any

from sabichao_core.remarks import Refused
from sabichao_core.table import lobby, pauses
from sabichao_core.table.events import Absent, Ended, Ending, Left, Seated
from sabichao_core.table.facts import public_names, to_json
from sabichao_core.table.game import Newcomers
from sabichao_core.table.match import Action, Match, Person, Player, S, Seat, Stage
from sabichao_core.table.step import Step

MISSES_TO_BE_ABSENT = 2


def _check_room(step: Step[Any], person: Person) -> None:
    match = step.match
    if person in match.banned:
        raise Refused("removed")
    if person == match.host and lobby.has_presenter(step):
        raise Refused("presenter-has-no-seat")
    if match.locked and person not in match.former and person not in _everyone(step):
        raise Refused("table-locked")
    if match.stage is Stage.PLAYING and step.game.newcomers is Newcomers.NEVER:
        raise Refused("already-started")
    if lobby.size(step) >= (most := lobby.seat_range(step)[1]):
        raise Refused("table-full", most=most)


def why_not_join(step: Step[Any], person: Person) -> Refused | None:
    try:
        _check_room(step, person)
    except Refused as refusal:
        return refusal
    return None


def may_join(step: Step[Any], person: Person) -> bool:
    return person not in step.match.players and why_not_join(step, person) is None


def expect(step: Step[Any], person: Person) -> None:
    """They want a seat, and will take it once they can be written to in private."""
    match = step.match
    if person in (match.host, *match.players, *match.arriving):
        return
    _check_room(step, person)
    match.arriving = [*match.arriving, person][-lobby.seat_range(step)[1] :]
    match.called = [other for other in match.called if other != person]
    if match.stage is Stage.LOBBY:
        lobby.show_people(step)


def stop_expecting(step: Step[Any], person: Person) -> None:
    match = step.match
    if person in match.arriving or person in match.called:
        match.arriving = [other for other in match.arriving if other != person]
        match.called = [other for other in match.called if other != person]
        if match.stage is Stage.LOBBY:
            lobby.show_people(step)


def join(step: Step[Any], person: Person, action: Action) -> None:
    match, former = step.match, step.match.former.get(person)
    _check_room(step, person)
    match.players[person] = Player(slow=action.slow)
    if action.remote and person not in match.remote:
        match.remote.append(person)
    if action.on_page and person not in match.on_page:
        match.on_page.append(person)
    if match.stage is Stage.LOBBY:
        step.reply("joined")
        lobby.show_people(step, person, for_host=True)
    elif step.game.newcomers is Newcomers.AT_ONCE or (former and step.game.may_resume(step, former)):
        step.game.person_joined(step, person, _take_seat(step, person))
        step.reply("joined")
    else:
        step.reply("joined-next-round")


def _take_seat(step: Step[Any], person: Person) -> Seat:
    """The one that they left, with its points; else in the smallest team, or a new one."""
    match = step.match
    teams = [seat for seat in match.seats if seat.team]
    if person not in match.former and step.game.opens_team(step):
        taken = {seat.team for seat in match.every_seat().values()}
        return lobby.add_seat(step, (person,), team=next(team for team in count(1) if team not in taken))
    wanted = match.former.pop(person, None) or min(teams, key=lambda seat: len(seat.members), default=None)
    if wanted is None:
        return lobby.add_seat(step, (person,))
    current = match.seat(wanted.id)
    seat = replace(wanted, members=(*(current.members if current else ()), person))
    match.seats = sorted([*(other for other in match.seats if other is not current), seat], key=lambda s: s.id)
    return seat


def seat_newcomers(step: Step[Any]) -> None:
    match = step.match
    seated = {person for seat in match.seats for person in seat.members}
    newcomers = tuple(person for person in match.players if person not in seated)
    teams = tuple(_take_seat(step, person).team for person in newcomers)
    if newcomers:
        step.tell(Seated(newcomers, teams if all(teams) else ()))


def leave(step: Step[Any], person: Person, removed: bool = False) -> None:
    match = step.match
    if person not in _everyone(step):
        raise Refused("not-seated")
    stop_expecting(step, person)
    if person not in match.players and person != match.host:
        match.remote = [p for p in match.remote if p != person]  # Invited to a rematch, and not coming.
        return
    seat, heir = match.seat_of(person), _heir(step, person)
    presenter_left = person == match.host and lobby.has_presenter(step)
    if removed and person in match.remote:  # The table's messages are about to stop reaching them.
        step.whisper([person], Left(person, removed, None))
    match.players.pop(person, None)
    match.motions = {name: [p for p in backers if p != person] for name, backers in match.motions.items()}
    match.remote = [p for p in match.remote if p != person]
    match.host = heir or match.host
    match.locked = match.locked and (heir is None or heir in match.on_page)  # Only a page has the button to unlock.
    match.starter = None if match.starter == person else match.starter
    if presenter_left:
        del match.options["apresentador"]
    if heir:
        pauses.host_left(match, person)
    if removed:
        match.banned.append(person)
    nobody = not match.players and match.host == person
    if match.stage is Stage.LOBBY:
        if nobody:
            lobby.close(step)
        else:
            lobby.show_people(step, *([heir] if heir else []), for_host=True)
        return
    step.tell(Left(person, removed, heir))
    if seat:
        rest = replace(seat, members=tuple(p for p in seat.members if p != person))
        match.seats = [rest if s is seat else s for s in match.seats if s is not seat or rest.members]
        step.game.person_left(step, person, seat)
        match.former[person] = replace(seat, members=(person,))
    if removed or step.game.newcomers is Newcomers.NEVER:
        _forget(step, person)
    if match.stage is Stage.PLAYING and (nobody or too_few(step)):
        step.finish(ending=Ending.TOO_FEW)


def _everyone(step: Step[Any]) -> tuple[Person, ...]:
    match = step.match
    return match.host, *match.players, *match.remote, *match.arriving, *match.called


def erase(step: Step[Any], person: Person) -> None:
    """They leave, if they have not yet, and nothing is kept for their return."""
    if person in _everyone(step):
        leave(step, person)
    _forget(step, person)
    step.match.reveal, step.match.erased_in = None, step.match.round


def without_texts(match: Match[S]) -> Match[S]:
    """A finished match without what its players wrote: its last reveal and its highlights. Its board stays."""
    ending = match.ending
    if ending:
        facts = json.loads(ending.facts) | {public_names(Ended)["highlight"]: None, "funniest": None}
        ending = replace(ending, facts=to_json(facts))
    return replace(match, reveal=None, ending=ending)


def _forget(step: Step[Any], person: Person) -> None:
    match = step.match
    match.tallies.pop(person, None)
    seat = match.former.pop(person, None)
    if seat and seat.id not in match.every_seat() and match.stage is Stage.PLAYING:
        step.game.forget(step, seat)
    elif seat and match.stage is Stage.PLAYING:
        step.game.forget_member(step, person)


def _heir(step: Step[Any], person: Person) -> Person | None:
    match = step.match
    if person != match.host:
        return None
    people = list(match.players)
    at = people.index(person) if person in people else -1
    after = people[at + 1 :] + people[: max(at, 0)]
    return next((p for p in after if match.is_present(p)), after[0] if after else None)


def too_few(step: Step[Any]) -> bool:
    least = lobby.seat_range(step)[0]
    return lobby.size(step) < least or bool(least and step.match.host and not step.match.players)


def note_activity(step: Step[Any], person: Person) -> None:
    """Anything that a player does shows that they are there."""
    match = step.match
    player = match.players.get(person)
    if player or person == match.host:
        match.stirred, match.idle_rounds = True, 0
    if player and (player.misses or player.absent):
        match.players[person] = replace(player, misses=0, absent=False)


def note_way_in(step: Step[Any], person: Person, action: Action) -> None:
    """A move on a page takes a seat's secrets there, and joining from a chat takes them back."""
    match = step.match
    if action.on_page:
        if person not in match.on_page and (person in match.players or person == match.host):
            match.on_page.append(person)
            match.remote += [] if person in match.remote else [person]
    elif action.verb == "join" and person in match.on_page:
        match.on_page.remove(person)
        match.remote = [other for other in match.remote if other != person or action.remote]


def count_misses(step: Step[Any]) -> None:
    for person in step.match.awaited():
        player = step.match.players[person]
        absent = player.absent or player.misses + 1 >= MISSES_TO_BE_ABSENT
        step.match.players[person] = replace(player, misses=player.misses + 1, absent=absent)
        if absent and not player.absent:
            step.whisper([person], Absent())


def unreachable(step: Step[Any], person: Person) -> None:
    """They cannot be written to in private. That makes them absent, unless they can play on in the group."""
    match = step.match
    if person not in match.players or person in match.on_page or match.stage is not Stage.PLAYING:
        return
    if step.game.needs_private or person in match.remote:
        match.players[person] = replace(match.players[person], absent=True)
