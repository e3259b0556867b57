"""Internal. The daily in a group: the standings of those who played from it, and its one message a day."""

from dataclasses import replace

from sabichao_core.app import access, chats
from sabichao_core.app.caller import Caller, Place
from sabichao_core.app.daily.events import Digest, Standings
from sabichao_core.app.service import App
from sabichao_core.daily.days import WEEK, Day, day_at, moment_of, monday_of
from sabichao_core.ports.dailies import Group, Schedule
from sabichao_core.ports.outbox import AddressedNotice
from sabichao_core.remarks import Refused
from sabichao_core.table.events import Importance, Notice
from sabichao_core.table.match import Person
from sabichao_core.table.timing import HOUR

MOST_LISTED = 20
LOOK_AGAIN = 120  # Seconds, while a match is being played there.


def show(app: App, caller: Caller) -> None:
    group = app.uow.dailies.group(chats.of(app, caller).id)
    _tell(app, Standings, group, caller.place.topic, day_at(app.uow.now, app.uow.zone))


def add_score(app: App, person: Person, day: Day, points: int, seconds: float) -> None:
    """In each group whose button they have tapped."""
    dailies = app.uow.dailies
    for chat, topic in sorted(dailies.take_expected(person, day).items()):
        group = dailies.group(chat)
        if dailies.add_score(chat, day, person, points, seconds):
            dailies.save_group(group := replace(group, streak=group.streak.after(day)))
            _tell(app, Digest, group, topic, day, Importance.CHANGE)


def schedule_of(app: App, caller: Caller) -> Schedule | None:
    return _to_change(app, caller).schedule


def turn_on(app: App, caller: Caller, hour: int) -> Schedule:
    """From the next time that this hour comes, but never twice in a day."""
    group, now, zone = _to_change(app, caller), app.uow.now, app.uow.zone
    access.check(app, caller, "not-allowed-to-schedule")
    if hour not in range(24):
        raise Refused("daily-hour")
    first = day_at(now, zone)
    if group.posted >= first or moment_of(first, zone, hour) < now:
        first += 1
    schedule = Schedule(hour, caller.place.topic, first, moment_of(first, zone, hour))
    app.uow.dailies.save_group(replace(group, schedule=schedule))
    return schedule


def turn_off(app: App, caller: Caller) -> None:
    app.uow.dailies.save_group(replace(_to_change(app, caller), schedule=None))


def _to_change(app: App, caller: Caller) -> Group:
    if caller.place.private:
        raise Refused("daily-groups-only")
    if not caller.admin:
        raise Refused("daily-admins-only")
    return app.uow.dailies.group(chats.of(app, caller).id)


def lose(app: App, place: Place, whole_chat: bool) -> None:
    """The bot can no longer write there. If it comes back, it waits to be asked again."""
    chat = app.uow.tables.find_chat(place.address)
    group = app.uow.dailies.find_group(chat.id) if chat else None
    if group and group.schedule and (whole_chat or group.schedule.topic == place.topic):
        app.uow.dailies.save_group(replace(group, schedule=None))


def ring(app: App, chat: int) -> None:
    """A group's alarm, harmless when late or doubled. Only today's message is ever sent."""
    group, now, zone = app.uow.dailies.group(chat), app.uow.now, app.uow.zone
    if (schedule := group.schedule) is None:
        return
    today = day_at(now, zone)
    if today > _last_day(group, schedule):
        app.uow.dailies.save_group(replace(group, schedule=None))
        return
    due_at = moment_of(max(today, group.posted + 1, schedule.since), zone, schedule.hour)
    if due_at <= now and _has_live_match(app, group):
        due_at = now + LOOK_AGAIN
    elif due_at <= now:
        _tell(app, Digest, group, schedule.topic, today)
        group, due_at = replace(group, posted=today), moment_of(today + 1, zone, schedule.hour)
    app.uow.dailies.save_group(replace(group, schedule=replace(schedule, due_at=due_at)))


def _last_day(group: Group, schedule: Schedule) -> Day:
    """Of the message, if nobody plays from now on."""
    return max(group.streak.last, schedule.since - 1) + WEEK


def _has_live_match(app: App, group: Group) -> bool:
    """One that is paused, or that gives hours for each move, may stay open for days."""
    matches = app.uow.matches
    matches.lock(ids := matches.open_in([group.address]).values())
    return any(m and m.phase and not m.pause and m.phase.seconds < HOUR for m in map(matches.get, ids))


def _tell(
    app: App, kind: type[Standings], group: Group, topic: int, day: Day, importance: Importance = Importance.NEWS
) -> None:
    uow, schedule = app.uow, group.schedule
    today, yesterday = (tuple(uow.dailies.scores(group.chat, each, 1, MOST_LISTED + 1)) for each in (day, day - 1))
    champions = uow.dailies.scores(group.chat, day - WEEK, WEEK, 1) if day == monday_of(day) else []
    event = kind(
        day, uow.tables.chat_at(group.address).settings.language, topic,
        until=moment_of(day + 1, uow.zone) if kind is Digest and importance is Importance.NEWS else uow.now + HOUR,
        today=today,
        yesterday=yesterday,
        streak=group.streak.length_on(day),
        champion=champions[0] if champions else None,
        hour=schedule.hour if schedule else None,
        is_last=schedule is not None and day == _last_day(group, schedule),
    )  # fmt: skip
    uow.outbox.add([AddressedNotice(Notice(event, importance=importance), group.address, topic)])
