from dataclasses import replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from sabichao_core.cards import SUBJECTS, Deck, Question
from sabichao_core.daily.choosing import choose
from sabichao_core.daily.days import day_at, moment_of, monday_of
from sabichao_core.daily.streaks import Streak

BRASILIA = ZoneInfo("America/Sao_Paulo")
MONDAY = date(2027, 1, 4).toordinal()


def master(size, first=0):
    questions = (
        Question(f"q{n}", f"Q{n}?", "A", subject=SUBJECTS[n % 9], wrong=("B", "C"), difficulty=(1, 1, 2, 2, 3)[n % 5])
        for n in range(first, first + size)
    )
    return Deck("pt/master", "", "pt", tuple(questions))


def enciclopedia(size):
    questions = (Question(f"q{n}", f"Why {n}?", "A long story.", key="Truth", bluffs=("x", "y")) for n in range(size))
    return Deck("pt/enciclopedia", "", "pt", tuple(questions))


def run(days, quiz, truths, asked, secret="s"):
    first, chosen = max(asked.values(), default=0) + 1, []
    for day in range(first, first + days):
        chosen.append(choose(quiz, truths, asked, f"{secret}:{day}"))
        asked |= {question.id: day for question in chosen[-1]}
    return chosen


def ids(days):
    return [question.id for day in days for question in day]


def test_a_day_is_six_subjects_from_easy_to_hard_and_then_a_truth_among_bluffs():
    for *six, truth in run(40, master(450), enciclopedia(50), {}):
        difficulties = [question.difficulty for question in six]
        assert difficulties == sorted(difficulties) and (difficulties[0], difficulties[-1]) == (1, 3)
        assert len({question.subject for question in six}) == 6
        assert (truth.answer, truth.wrong, truth.explanation) == ("Truth", ("x", "y"), "A long story.")


def test_no_question_returns_while_unused_ones_remain():
    seen = ids(run(11, master(64), enciclopedia(11), {}))
    assert len(seen) == 77 and len(set(seen[:70])) == 70 and len(set(seen)) == 64 + 11


def test_a_spent_deck_goes_on_with_what_was_asked_long_ago():
    days = run(60, master(64), enciclopedia(11), {})
    assert all(len(set(ids(days[at : at + 5]))) == 35 for at in range(55))


def test_an_upgrade_that_adds_drops_and_reorders_questions_brings_none_back():
    asked = {}
    before = ids(run(5, master(60), enciclopedia(30), asked))
    upgraded = replace(master(0), questions=master(80, first=10).questions[::-1])
    left = len({question.id for question in upgraded.questions} - set(before))
    after = ids(run(left // 6, upgraded, enciclopedia(40), asked))
    assert len(set(before + after)) == len(before + after)


def test_the_order_follows_from_the_secret_and_not_from_the_file():
    quiz, truths = master(450), enciclopedia(50)
    days = run(3, quiz, truths, {})
    assert days == run(3, replace(quiz, questions=quiz.questions[::-1]), truths, {})
    assert len(set(ids(days)) & set(ids(run(3, quiz, truths, {}, secret="t")))) < 5


def streak(calendar):
    """A character a day: x for one played."""
    found = Streak()
    for day, mark in enumerate(calendar, MONDAY):
        found = found.after(day) if mark == "x" else found
    return found


@pytest.mark.parametrize(
    ("calendar", "length"),
    [
        ("x", 1),
        ("xxxx", 4),
        ("xx.x", 3),
        ("xx..x", 1),
        ("x.xx.x", 1),
        ("x.xxxxx.x", 1),
        ("x.xxxxxx.x", 8),
        ("x.x..x.x", 2),
    ],
)
def test_one_missed_day_a_week_keeps_a_streak_alive(calendar, length):
    assert streak(calendar).length == length


def test_a_streak_shows_for_as_long_as_it_can_be_carried_on():
    assert [streak("xxx").length_on(MONDAY + day) for day in (2, 3, 4, 5)] == [3, 3, 3, 0]
    assert [streak("x.x").length_on(MONDAY + day) for day in (2, 3, 4)] == [2, 2, 0]


def test_a_day_counts_once_and_the_best_streak_is_kept():
    assert streak("xx").after(MONDAY + 1).after(MONDAY) == streak("xx")
    assert streak("xxx..x").best == 3


def test_the_day_turns_at_midnight_in_the_zone():
    midnight = datetime.fromisoformat("2027-01-04T03:00Z").timestamp()
    assert (day_at(midnight - 1, BRASILIA), day_at(midnight, BRASILIA)) == (MONDAY - 1, MONDAY)
    assert moment_of(MONDAY, BRASILIA) == midnight
    assert {monday_of(MONDAY + day) for day in range(7)} == {MONDAY}


def test_a_day_with_no_midnight_begins_when_the_clocks_jump():
    day = date(2018, 11, 4).toordinal()
    begins = moment_of(day, BRASILIA)
    assert (day_at(begins - 1, BRASILIA), day_at(begins, BRASILIA)) == (day - 1, day)
    assert moment_of(day + 1, BRASILIA) - begins == 23 * 3600
