from dataclasses import replace

from sabichao_core.cards import Verdict
from sabichao_core.challenge.state import (
    DAILY,
    HOMEWORK,
    Challenge,
    Given,
    OpenQuestion,
    Participant,
    Rules,
    Score,
    Summary,
    Totals,
    Try,
)
from tests.fakes.table import quiz_deck

DAY = 86_400
ASKED = Try(1.0, (1, 0), (Given(1, "Nilo", Verdict.UNSURE, 2.5, typed=True),), OpenQuestion(0, ("a", "b"), 30, 4.0))


def added(store, id_=1, **more):
    now = store.now
    made = Challenge(
        id_, HOMEWORK, f"K{id_}", "Rios", "pt", quiz_deck(1).questions, Rules(), 7, now, now + DAY, now + 9 * DAY
    )
    made = replace(made, **more)
    assert store.challenges.add(made)
    return made


def joined(store, person, points=None, seconds=0.0, challenge=1, **more):
    before = Participant(challenge, person, f"P{person}", **more)
    assert store.challenges.join(before)
    if points is None:
        return before
    after = replace(before, score=Score(points, seconds, tuple(range(points)), store.now))
    store.challenges.update([(before, after)])
    return after


def test_a_challenge_is_found_by_id_and_key_as_it_was_saved(store, then):
    challenge = replace(added(store), voided=(2,), rulings={1: {"nilo": False}})
    store.challenges.save(challenge)
    then()
    assert store.challenges.get(1) == store.challenges.lock(1) == store.challenges.by_key("K1") == challenge
    assert store.challenges.get(2) is store.challenges.by_key("K2") is None


def test_a_key_and_a_place_are_taken_once(store, then):
    challenge, first = added(store), joined(store, 5, tries=(ASKED,))
    then()
    assert not store.challenges.add(replace(challenge, id=2))
    assert not store.challenges.join(replace(first, name="Outro"))
    assert store.challenges.participant(1, 5, lock=True) == first and store.challenges.totals(1).began == 1


def test_an_owner_has_their_own_the_latest_first(store, then):
    for id_ in (1, 2, 3):
        added(store, id_, owner=9, opens_at=store.now - 10 + id_, closes_at=store.now + id_ - 1)
    added(store, 4, owner=8)
    then()
    assert [each.id for each in store.challenges.owned(9)] == [3, 2, 1]
    assert [each.id for each in store.challenges.owned(9, most=1, skip=1)] == [2]
    assert store.challenges.count_open(9) == 2


def test_totals_and_standings_follow_each_change_and_leave_out_a_trial(store, then):
    added(store), added(store, 2)
    slow, quick, best = joined(store, 1, 2, 9.0), joined(store, 2, 2, 3.0), joined(store, 3, 3, 50.0)
    joined(store, 4), joined(store, 5, 3, trial=True), joined(store, 1, 1, challenge=2)
    then()
    assert store.challenges.totals(1) == Totals(4, {2: 2, 3: 1}, {0: 3, 1: 3, 2: 1})
    assert store.challenges.top(1, 9) == [best, quick, slow] and store.challenges.top(1, 1) == [best]
    assert store.challenges.participants(1, [3, 1, 99]) == [slow, best] and len(store.challenges.participants(1)) == 5
    store.challenges.update([(best, replace(best, score=Score(0, 50.0, (), 0)))])
    then()
    assert store.challenges.totals(1) == Totals(4, {0: 1, 2: 2}, {0: 2, 1: 2})
    assert [each.person for each in store.challenges.top(1, 9)] == [2, 1, 3]


def test_only_an_open_question_in_a_chat_awaits_text_and_only_while_it_can_be_answered(store):
    added(store), added(store, 2), added(store, 3), added(store, 4, kind=DAILY, rules=Rules(grace=60))
    first = joined(store, 5, tries=(ASKED,))
    joined(store, 5, challenge=2, tries=(ASKED,), on_page=True)
    store.wait(1)
    store.challenges.join(Participant(3, 5, "Ana Lima", (replace(ASKED, open=None),)))
    store.wait(1)
    daily = joined(store, 5, challenge=4, tries=(ASKED,))
    assert store.challenges.awaiting(5) == [daily, first]
    assert [each.challenge for each in store.challenges.playable(5)][:2] == [4, 3]
    assert (store.challenges.latest_name(5), store.challenges.latest_name(6)) == ("Ana Lima", "")
    store.wait(DAY)
    assert store.challenges.awaiting(5) == store.challenges.playable(5) == [daily]


def test_a_challenge_goes_with_its_players_when_deleted_or_out_of_date(store):
    added(store), added(store, 2), added(store, 3, kept_until=store.now + 99 * DAY)
    for challenge in (1, 2, 3):
        joined(store, 5, 1, challenge=challenge)
    store.challenges.delete(1)
    store.wait(10 * DAY)
    for gone in (1, 2):
        assert store.challenges.get(gone) is None and store.challenges.participants(gone) == []
        assert store.challenges.totals(gone) == Totals(0, {}, {})
    assert store.challenges.totals(3).finished == 1


def test_erasing_takes_a_persons_homework_and_their_part_in_others(store, then):
    ana = store.people.register({"tg:1": "Ana"})["tg:1"]
    added(store, owner=ana.id), added(store, 2)
    joined(store, 5, 1), joined(store, ana.id, 2, challenge=2)
    other = joined(store, 5, 1, challenge=2)
    store.erase(ana)
    then()
    assert store.challenges.get(1) is None and store.challenges.participants(1) == []
    assert store.challenges.participants(2) == [other] and store.challenges.totals(2) == Totals(1, {1: 1}, {0: 1})


def pupil(store, person, *tries, challenge=1):
    """Their first try counts. Each answer is added by an update of its own."""
    part = joined(store, person, challenge=challenge)
    for attempt, answers in enumerate(tries):
        for count in range(1, len(answers) + 1):
            played = (*part.tries[:attempt], Try(float(person), (0, 1), answers[:count]))
            before, part = part, replace(part, tries=played, summary=Summary(0, "+-"))
            store.challenges.update([(before, part)])
    return part


RIGHT, DOUBTFUL = Given(0, "Nilo", Verdict.RIGHT), Given(1, "Tejo?", Verdict.UNSURE, typed=True)


def test_an_owner_reads_pupils_and_answers_without_their_tries(store, then):
    added(store, owner=9, deck=3), added(store, 2)
    late = replace(DOUBTFUL, late=True)
    pupil(store, 6, (late,)), pupil(store, 5, (RIGHT, DOUBTFUL), (DOUBTFUL,)), pupil(store, 5, (RIGHT,), challenge=2)
    joined(store, 9, tries=(ASKED,), trial=True)
    then()
    assert store.challenges.headings(9) == [(1, 3, "Rios", store.now)]
    assert store.challenges.roll(1) == [(5, "P5", 5.0, False, "+-"), (6, "P6", 6.0, False, "+-")]
    assert store.challenges.answers(1, 0) == [(5, RIGHT, True)]
    assert store.challenges.answers(1, 1) == [(5, DOUBTFUL, True), (5, DOUBTFUL, False), (6, late, True)]
    assert store.challenges.unsure(1) == [(1, "Tejo?", 5)] * 2


def test_answers_go_with_their_pupil_and_with_their_homework(store, then):
    ana = store.people.register({"tg:1": "Ana"})["tg:1"]
    added(store), pupil(store, ana.id, (RIGHT, DOUBTFUL)), pupil(store, 5, (DOUBTFUL,))
    store.erase(ana)
    then()
    assert store.challenges.unsure(1) == [(1, "Tejo?", 5)]
    store.challenges.delete(1)
    then()
    assert store.challenges.unsure(1) == []


def test_regrading_goes_on_where_it_stopped_unless_it_is_started_again(store, then):
    def next_two():
        people = [each.person for each in store.challenges.to_regrade(1, 2)]
        then()
        return people

    added(store), added(store, 2), joined(store, 3), joined(store, 1), joined(store, 2)
    assert store.challenges.regrading() is None and next_two() == []
    for _ in range(2):
        store.challenges.start_regrading(1)
        assert next_two() == [1, 2]
    assert [store.challenges.regrading(each) for each in (None, 1, 2)] == [1, 1, None]
    assert next_two() == [3] and store.challenges.regrading() is None
    store.challenges.start_regrading(1)
    store.challenges.delete(1)
    assert store.challenges.regrading() is None
