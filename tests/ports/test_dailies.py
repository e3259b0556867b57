from dataclasses import replace
from datetime import date

from sabichao_core.daily.streaks import Streak
from sabichao_core.ports.dailies import Group, GroupScore, Schedule
from tests.ports.samples import people

MONDAY = date(2027, 1, 4).toordinal()
STREAK = Streak(3, 5, MONDAY, MONDAY - 2)


def chats(store):
    return [store.tables.chat_at(address) for address in ("tg:-1", "tg:-2")]


def test_the_first_secret_stays(store, then):
    assert store.dailies.lock_secret("first") == "first"
    then()
    assert store.dailies.lock_secret("second") == "first"


def test_each_language_remembers_when_a_question_last_came(store, then):
    store.dailies.note_asked("pt", MONDAY, ["a", "b"])
    store.dailies.note_asked("pt", MONDAY + 1, ["b"])
    then()
    assert store.dailies.asked("pt") == {"a": MONDAY, "b": MONDAY + 1} and store.dailies.asked("en") == {}


def test_a_streak_is_a_persons_own(store, then):
    store.dailies.save_streak(1, Streak(1))
    store.dailies.save_streak(1, STREAK)
    then()
    assert store.dailies.streak(1) == store.dailies.streak(1, lock=True) == STREAK
    assert store.dailies.streak(2) == Streak()


def test_a_group_is_due_while_its_message_is_on(store, then):
    assert [store.dailies.find_group(chat.id) for chat in chats(store)] == [None, None]
    one, other = (store.dailies.group(chat.id) for chat in chats(store))
    assert one == Group(one.chat, "tg:-1", Streak())
    on = replace(one, streak=STREAK, posted=MONDAY, schedule=Schedule(8, 7, MONDAY, store.now))
    store.dailies.save_group(on)
    store.dailies.save_group(replace(other, schedule=Schedule(9, 0, MONDAY, store.now + 1)))
    then()
    assert store.dailies.find_group(one.chat) == on and store.dailies.due(10) == [one.chat]
    store.wait(1)
    assert store.dailies.due(10) == [one.chat, other.chat] and store.dailies.due(1) == [one.chat]
    store.dailies.save_group(replace(on, schedule=None))
    assert store.dailies.due(10) == [other.chat] and store.dailies.group(one.chat).posted == MONDAY


def test_a_days_taps_are_given_once(store, then):
    for tap in ((1, MONDAY, 10, 0), (1, MONDAY, 10, 7), (1, MONDAY, 20, 0), (1, MONDAY + 1, 30, 0), (2, MONDAY, 40, 0)):
        store.dailies.expect(*tap)
    then()
    assert store.dailies.take_expected(1, MONDAY) == {10: 7, 20: 0}
    assert store.dailies.take_expected(1, MONDAY) == {} and store.dailies.take_expected(2, MONDAY) == {40: 0}


def test_scores_go_by_points_then_time_and_add_up_over_a_week(store, then):
    ana, bia, cau = people(store, "Ana Bia Cau")
    add = store.dailies.add_score
    assert add(1, MONDAY, ana, 5, 60.0) and add(1, MONDAY, bia, 5, 40.5) and add(1, MONDAY, cau, 6, 90.0)
    assert add(1, MONDAY + 6, ana, 2, 10.0) and add(1, MONDAY + 7, bia, 7, 1.0) and add(2, MONDAY, bia, 7, 1.0)
    assert not add(1, MONDAY, ana, 7, 1.0)
    then()
    assert store.dailies.scores(1, MONDAY, 1, 2) == [GroupScore(cau, "Cau", 6, 90), GroupScore(bia, "Bia", 5, 40.5)]
    assert store.dailies.scores(1, MONDAY, 7, 1) == [GroupScore(ana, "Ana", 7, 70)]


def test_erasing_takes_a_persons_streak_taps_and_scores(store, then):
    ana, bia = people(store, "Ana Bia")
    for person in (ana, bia):
        store.dailies.save_streak(person, STREAK)
        store.dailies.expect(person, MONDAY, 1, 0)
        store.dailies.add_score(1, MONDAY, person, 7 if person == ana else 1, 1.0)
    store.erase(store.people.by_ids([ana])[ana])
    then()
    assert [store.dailies.streak(person) for person in (ana, bia)] == [Streak(), STREAK]
    assert [store.dailies.take_expected(person, MONDAY) for person in (ana, bia)] == [{}, {1: 0}]
    assert [score.name for days in (1, 7) for score in store.dailies.scores(1, MONDAY, days, 1)] == ["Bia", "Bia"]


def test_a_group_that_moves_keeps_its_message_and_gains_what_was_played_at_its_new_address(store, then):
    (old, early), (ana, bia) = chats(store), people(store, "Ana Bia")
    on = replace(store.dailies.group(old.id), streak=STREAK, schedule=Schedule(8, 0, MONDAY, store.now))
    store.dailies.save_group(on)
    store.dailies.group(early.id)
    store.dailies.add_score(old.id, MONDAY, ana, 5, 1.0)
    store.dailies.add_score(early.id, MONDAY, bia, 4, 1.0)
    store.dailies.expect(bia, MONDAY + 1, early.id, 0)
    store.tables.move_chat(old, early.address)
    then()
    assert store.dailies.group(old.id) == replace(on, address=early.address)
    assert [score.name for score in store.dailies.scores(old.id, MONDAY, 1, 9)] == ["Ana", "Bia"]
    assert store.dailies.take_expected(bia, MONDAY + 1) == {old.id: 0}
