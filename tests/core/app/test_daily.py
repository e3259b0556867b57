from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

import pytest

from sabichao_core.app import daily, erasing, reach
from sabichao_core.app.challenges import playing
from sabichao_core.app.daily import groups, today
from sabichao_core.app.daily.events import Digest, Standings
from sabichao_core.daily.days import moment_of
from sabichao_core.table.match import Action
from tests.core.app.world import FAMILY, SCHOOL, TOPIC, refused

MONDAY = date(2027, 1, 4).toordinal()


@pytest.fixture(autouse=True)
def monday_noon(world):
    go_to(world, 0, 12)


def go_to(world, day, hour, seconds=0):
    """With the groups' alarms that are then due."""
    world.uow.now = moment_of(MONDAY + day, world.uow.zone, hour) + seconds
    for chat in world.uow.dailies.due(100):
        groups.ring(world.app, chat)


def play(world, name, right=7, answers=7, language="pt"):
    """On a page, where no delivery is awaited. The first `right` answers are right."""
    caller = replace(world.private(name), on_page=True)
    challenge = daily.current(world.app, language, caller.person.id)
    view = playing.begin(world.app, caller, challenge.id)
    while view.question and view.question.number <= answers:
        asked = view.question
        at = asked.options.index(challenge.questions[asked.number - 1].answer)
        move = Action("tap", value=str((at + (asked.number > right)) % len(asked.options)), token=asked.token)
        world.uow.now += 2
        view = playing.answer(world.app, caller, challenge.id, move)
    return daily.summary(world.app, challenge, caller.person.id)


def tap(world, name, place=FAMILY):
    return today.play_from_group(world.app, world.caller(name, place), "pt")


def board(world, place=FAMILY):
    groups.show(world.app, world.caller("Ana", place))
    return world.heard(place, Standings)[-1]


def listed(scores):
    return [(score.name, score.points) for score in scores]


def turn_on(world, hour, place=FAMILY):
    return groups.turn_on(world.app, world.caller("Ana", place, admin=True), hour)


def digests(world, place=FAMILY):
    return [event.day - MONDAY for event in world.heard(place, Digest)]


def test_a_day_has_one_challenge_for_each_language_and_tomorrows_is_not_drawn(world):
    first = daily.current(world.app, "pt")
    go_to(world, 1, 0, -1)
    assert daily.current(world.app, "pt") == first != daily.current(world.app, "en")
    assert len(world.uow.dailies.asked("pt")) == len(first.questions) == 7
    go_to(world, 1, 0)
    assert not set(daily.current(world.app, "pt").questions) & set(first.questions)


def test_a_summary_says_how_one_did_beside_everyone(world):
    assert play(world, "Ana", answers=6) is None
    play(world, "Bia", right=2), play(world, "Caio", right=6)
    summary = play(world, "Duda", right=5)
    assert summary.marks == (True,) * 5 + (False,) * 2 and summary.seconds == 14
    assert (summary.players, summary.beaten, summary.spread) == (3, 1, (0, 0, 1, 0, 0, 1, 1, 0))


def test_someone_who_began_before_midnight_finishes_and_it_counts_for_that_day(world):
    go_to(world, 1, 0, -5)
    play(world, "Ana", answers=2)
    go_to(world, 1, 0, 3)
    assert play(world, "Bia").day == MONDAY + 1
    late, next_one = play(world, "Ana"), play(world, "Ana")
    assert (late.day, late.right, next_one.day, next_one.streak) == (MONDAY, 7, MONDAY + 1, 2)


def test_a_daily_left_half_done_gives_way_to_the_next_by_the_morning(world):
    play(world, "Ana", answers=2)
    go_to(world, 1, 3)
    summary = play(world, "Ana")
    assert (summary.day, summary.streak) == (MONDAY + 1, 1)


def test_two_languages_on_one_day_are_one_day_of_a_streak(world):
    assert play(world, "Ana").streak == play(world, "Ana", language="en").streak == 1


def test_todays_stays_open_until_midnight_in_a_new_zone(world):
    first = daily.current(world.app, "pt")
    world.uow.zone = ZoneInfo("America/Rio_Branco")
    go_to(world, 0, 23)
    assert play(world, "Ana").day == MONDAY and daily.current(world.app, "pt").questions == first.questions


def test_a_groups_standings_have_only_those_who_played_from_it(world):
    tap(world, "Ana"), tap(world, "Bia"), tap(world, "Bia", SCHOOL), tap(world, "Duda")
    play(world, "Ana", right=4), play(world, "Bia", right=6), play(world, "Caio")
    assert listed(board(world).today) == [("Bia", 6), ("Ana", 4)]
    assert listed(board(world, SCHOOL).today) == [("Bia", 6)]
    go_to(world, 1, 12)
    play(world, "Duda"), play(world, "Ana")
    assert board(world).today == () and listed(board(world).yesterday) == [("Bia", 6), ("Ana", 4)]


def test_a_tap_after_playing_counts_at_once_and_only_once(world):
    play(world, "Ana", right=3)
    assert tap(world, "Ana").points == tap(world, "Ana").points == 3
    assert [listed(event.today) for event in world.heard(FAMILY, Digest)] == [[("Ana", 3)]]


def test_a_tap_just_before_midnight_counts_for_the_daily_that_it_leads_to(world):
    go_to(world, 1, 0, -2)
    tap(world, "Ana")
    go_to(world, 1, 0, 2)
    play(world, "Ana")
    assert listed(board(world).today) == [("Ana", 7)]


def test_erasing_takes_a_person_off_the_standings(world):
    tap(world, "Ana"), tap(world, "Bia"), play(world, "Ana"), play(world, "Bia")
    erasing.erase(world.app, world.private("Bia"))
    assert listed(board(world).today) == [("Ana", 7)]


def test_only_a_groups_admin_sets_the_message(world):
    with refused("daily-admins-only"):
        groups.turn_on(world.app, world.caller("Bia"), 8)
    with refused("daily-admins-only"):
        groups.turn_off(world.app, world.caller("Bia"))
    with refused("daily-groups-only"):
        groups.turn_on(world.app, world.private("Bia"), 8)
    with refused("daily-hour"):
        turn_on(world, 24)
    with refused("not-allowed-to-schedule"):
        groups.turn_on(replace(world.app, allowed=frozenset({"tg:Bia"})), world.caller("Ana", admin=True), 8)
    assert board(world).hour is None


def test_no_change_of_hour_brings_a_second_message_in_a_day(world):
    assert turn_on(world, 13).since == MONDAY
    go_to(world, 0, 13)
    groups.ring(world.app, world.chat().id)
    groups.turn_off(world.app, world.caller("Ana", admin=True))
    assert turn_on(world, 20).since == MONDAY + 1
    go_to(world, 0, 20), go_to(world, 1, 19)
    assert digests(world) == [0]
    go_to(world, 1, 20)
    assert digests(world) == [0, 1]


def test_the_message_warns_and_then_stops_after_a_week_with_no_player(world):
    turn_on(world, 8)
    for day in range(12):
        go_to(world, day, 13)
    assert digests(world) == [1, 2, 3, 4, 5, 6, 7] and board(world).hour is None
    assert [event.is_last for event in world.heard(FAMILY, Digest)] == [False] * 6 + [True]


def test_a_player_on_the_last_day_keeps_the_message_going(world):
    turn_on(world, 8)
    go_to(world, 7, 8)
    tap(world, "Bia"), play(world, "Bia")
    go_to(world, 8, 8)
    assert [(day, e.is_last) for day, e in zip(digests(world), world.heard(FAMILY, Digest), strict=True)] == [
        (7, True), (7, False), (8, False),
    ]  # fmt: skip


@pytest.mark.parametrize(("back_at", "sent"), [(7, []), (15, [4])])
def test_after_an_outage_only_todays_message_is_sent_and_not_before_its_hour(world, back_at, sent):
    turn_on(world, 8)
    go_to(world, 4, back_at)
    assert digests(world) == sent
    go_to(world, 4, 16)
    assert digests(world) == [4]


def test_the_message_waits_for_a_live_match_but_not_for_a_paused_or_slow_one(world):
    ana, bia = world.callers("Ana Bia")
    turn_on(world, 13), turn_on(world, 13, SCHOOL)
    live = world.start(ana, bia)
    world.start(world.caller("Caio", SCHOOL), world.caller("Duda", SCHOOL), ritmo="lento")
    go_to(world, 0, 13)
    assert (digests(world), digests(world, SCHOOL)) == ([], [0])
    world.act(ana, live, "pause")
    go_to(world, 0, 13, groups.LOOK_AGAIN)
    assert digests(world) == [0]


def test_the_message_stops_when_its_own_topic_or_the_whole_group_is_shut(world):
    turn_on(world, 8, TOPIC), turn_on(world, 8, SCHOOL)
    reach.lose_group(world.app, FAMILY, whole_chat=False)
    assert board(world).hour == 8
    reach.lose_group(world.app, TOPIC, whole_chat=False)
    reach.lose_group(world.app, SCHOOL, whole_chat=True)
    reach.regain_group(world.app, SCHOOL, whole_chat=True)
    assert board(world).hour is board(world, SCHOOL).hour is None
