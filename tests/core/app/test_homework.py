"""Homework and the rules of any challenge, on the in-memory ports."""

from dataclasses import replace
from datetime import datetime, timedelta, timezone

import pytest

from sabichao_core.app import decks, erasing
from sabichao_core.app.challenges import homework, playing
from sabichao_core.challenge import options
from sabichao_core.challenge.events import DoubtsWaiting
from sabichao_core.challenge.grading import Mark
from sabichao_core.challenge.view import Asked
from sabichao_core.table.match import Action, Tone
from tests.core.app.world import refused
from tests.fakes.pupils import CAPITALS, QUESTIONS

DAY = 86_400
ANSWERS = list(CAPITALS.values())[:3]
BRASILIA = timezone(timedelta(hours=-3))


class Homework:
    """Three typed questions in the deck's order, unless the options say otherwise."""

    def __init__(self, world, **typed):
        self.world, self.app, self.owner = world, world.app, world.private("Lia")
        self.deck = world.deck(self.owner, f"Capitais {world.uow.new_id()}", QUESTIONS)
        typed = {"respostas": "texto", "ordem": "arquivo", "perguntas": "3"} | typed
        self.challenge = homework.set_homework(self.app, self.owner, self.deck, typed, "pt")
        self.id = self.challenge.id

    def begin(self, name, **more):
        return playing.begin(self.app, self.world.private(name), self.id, name, **more)

    def deliver(self, name):
        pupil = self.world.private(name)
        token = self.world.heard(pupil, Asked)[-1].token
        playing.delivered(self.app, self.id, pupil.person.id, token, self.world.uow.now)

    def say(self, name, text, verb="answer", **more):
        return playing.answer(self.app, self.world.private(name), self.id, Action(verb, value=text, **more))

    def play(self, name, *texts, **more):
        self.begin(name, **more)
        return [self.say(name, text) for text in texts][-1]

    def scores(self, **points):
        for name, right in points.items():
            self.wait(1)
            self.play(name, *ANSWERS[:right], *["Oslo"] * (3 - right))

    def view(self, name):
        return playing.view(self.app, playing.find(self.app, self.id), self.world.private(name).person.id)

    def by_owner(self, use_case, *more):
        return use_case(self.app, self.owner, self.id, *more)

    def wait(self, seconds):
        self.world.uow.now += seconds


def test_a_pupil_plays_once_and_is_told_when_they_did(world):
    work = Homework(world)
    result, finished = work.play("Ana", "Lima", "Oslo", "Quito").result, int(world.uow.now)
    assert (result.points, result.total, result.grid) == (2, 3, (Mark.RIGHT, Mark.WRONG, Mark.RIGHT))
    work.wait(60)
    for again in (False, True):
        with refused("challenge-played", at=finished):
            work.begin("Ana", again=again)
    with refused("challenge-played"):
        work.say("Ana", "Santiago")


def test_the_best_try_counts_and_a_move_of_an_earlier_try_is_stale(world):
    work = Homework(world, tentativas="3")
    first = work.begin("Ana").question.token
    work.play("Ana", "Lima", "Santiago", "Oslo")
    work.begin("Ana", again=True)
    with refused("challenge-answered"):
        work.say("Ana", "Lima", token=first)
    result = work.play("Ana", "Oslo", "Oslo", "Oslo").result
    assert (result.points, result.latest, result.tries_left, result.revealed) == (2, 0, 1, False)
    assert work.play("Ana", *ANSWERS, again=True).result.points == 3
    assert world.uow.challenges.totals(work.id).by_points == {3: 1}


def test_a_move_counts_once_and_text_typed_before_a_question_does_not_answer_it(world):
    work = Homework(world)
    token = work.begin("Ana").question.token
    work.say("Ana", "Lima", token=token)
    with refused("challenge-answered"):
        work.say("Ana", "Lima", token=token)
    with refused("challenge-answered"):
        work.say("Ana", "acho que é Lima", written=world.uow.now)
    work.deliver("Ana"), work.wait(1)
    with refused("late-for-the-last"):
        work.say("Ana", "lima!", written=world.uow.now)
    with refused("no-attempt"):
        work.say("Ana", "peraí", tone=Tone.SMALL_TALK)
    assert work.view("Ana").answered == 1


def test_a_question_is_timed_from_its_first_delivery(world):
    work = Homework(world, tempo="20", gabarito="fim")
    work.begin("Ana"), work.wait(600), work.deliver("Ana"), work.wait(15)
    assert not work.say("Ana", "Lima").question.last.late
    work.deliver("Ana"), work.wait(15)
    work.begin("Ana"), work.deliver("Ana"), work.wait(15)
    assert work.say("Ana", "Santiago").question.last.late
    work.deliver("Ana"), work.wait(DAY)
    result = work.begin("Ana").result
    assert (result.points, result.seconds, result.finished) == (1, 55, True)


def test_time_in_which_a_player_could_not_be_heard_is_not_counted(world):
    work = Homework(world, tempo="20", gabarito="fim", perguntas="2")
    work.begin("Ana"), work.deliver("Ana")
    world.uow.rows.outages += [("tg", world.uow.now + 4, world.uow.now + 304), ("wa", 0, 9e9)]
    work.wait(305), work.say("Ana", "Lima"), work.deliver("Ana"), work.wait(400)
    result = work.say("Ana", "Santiago", written=world.uow.now - 390).result
    assert (result.points, result.seconds) == (2, 15)


def test_a_page_starts_the_clock_by_asking_and_looking_shows_no_question_whose_clock_stands(world):
    work, ana = Homework(world, tempo="20"), world.private("Ana", on_page=True)
    assert playing.begin(work.app, ana, work.id, "Ana").question.deadline == world.uow.now + 20
    assert world.heard(ana) == [] and world.uow.challenges.awaiting(ana.person.id) == []
    work.begin("Bia")
    assert work.view("Bia").question is None and work.view("Bia").can_begin


def test_stopping_keeps_an_untimed_question_and_its_options_and_cannot_stop_a_clock(world):
    free, ana = Homework(world, respostas="opcoes"), world.private("Ana")
    asked = free.begin("Ana").question
    assert playing.stop(free.app, ana, free.id).question is None
    with refused("challenge-not-asked"):
        free.say("Ana", "Lima")
    free.wait(3 * DAY)
    assert free.begin("Ana").question == asked

    timed = Homework(world, tempo="sim")
    timed.begin("Ana")
    assert playing.stop(timed.app, ana, timed.id).question.number == 1
    assert timed.say("Ana", "Lima").question is None
    timed.wait(DAY)
    assert timed.begin("Ana").question.number == 2


def test_everyone_gets_the_same_questions_each_in_their_own_order(world):
    work = Homework(world, ordem="sorteio", perguntas="4")
    orders = {tuple(r.question for r in work.play(f"Aluno {n}", *"abcd").result.reviews) for n in range(12)}
    assert len(orders) > 3 and {frozenset(order) for order in orders} == {
        frozenset(q.text for q in work.challenge.questions)
    }


@pytest.mark.parametrize(("gabarito", "at_close"), [("fim", True), ("nunca", False)])
def test_hidden_answers_are_in_no_view_and_no_notice(world, gabarito, at_close):
    work, ana = Homework(world, gabarito=gabarito), world.private("Ana")
    seen = [work.begin("Ana"), work.say("Ana", "Oslo"), playing.stop(work.app, ana, work.id), work.begin("Ana")]
    seen += [work.say("Ana", "talvez"), work.say("Ana", "", "pass"), work.view("Ana")]
    playing.tell_result(work.app, ana, work.challenge)
    shown = repr(seen) + repr(world.heard(ana))
    assert "Oslo" in shown and not any(secret in shown for secret in (*ANSWERS, "Mark.", "Fica em"))
    work.wait(7 * DAY)
    assert ("Santiago" in repr(work.view("Ana"))) is at_close
    assert work.view("Nunca veio").result is None


def test_pupils_see_the_top_and_their_own_place_and_never_who_came_last(world):
    work = Homework(world)
    work.scores(Ana=1)
    assert work.view("Ana").result.top == ()
    work.scores(Bia=1, Caio=1, Davi=2)
    assert [each.name for each in work.view("Ana").result.top] == ["Davi"]
    work.scores(Eva=3, Fábio=0, Lia=3)
    result = work.view("Fábio").result
    assert [(each.name, each.place) for each in result.top] == [("Eva", 1), ("Davi", 2), ("Ana", 3)]
    assert (result.place, result.players, result.beaten) == (6, 6, 0)
    assert (work.view("Caio").result.place, work.view("Caio").result.beaten, work.view("Lia").result.place) == (3, 1, 0)


def test_equal_doubts_are_ruled_on_together_for_later_pupils_too_and_the_owner_hears_once(world):
    work = Homework(world, perguntas="1")
    for name, text in {"Ana": "talvez Lima", "Bia": "talvez LIMA.", "Caio": "talvez Cusco"}.items():
        assert work.play(name, text).result.doubts == 1
    assert len(world.heard(work.owner, DoubtsWaiting)) == 1
    assert [group.people for group in homework.doubts(work.app, work.challenge)] == [2, 1]
    work.by_owner(homework.rule, 0, "talvez lima", True)
    assert homework.doubts(work.app, work.by_owner(homework.rule, 0, "talvez Cusco", False)) == []
    assert work.play("Davi", "talvez Lima").result.points == 1
    assert world.uow.challenges.totals(work.id).by_points == {0: 1, 1: 3}
    work.by_owner(homework.rule, 0, "talvez lima", None)
    assert world.uow.challenges.totals(work.id).by_points == {0: 4}


def test_accepting_an_option_accepts_none_that_differs_only_in_an_accent(world):
    owner = world.private("Lia")
    deck = world.deck(owner, questions=[replace(QUESTIONS[0], answer="sabiá", wrong=("sábia", "sabia"))])
    challenge = homework.set_homework(world.app, owner, deck, {}, "pt")
    for name in ("sábia", "sabia"):
        asked = playing.begin(world.app, world.private(name), challenge.id, name).question
        playing.answer(
            world.app, world.private(name), challenge.id, Action("tap", value=str(asked.options.index(name)))
        )
    homework.rule(world.app, owner, challenge.id, 0, "sábia", True)
    assert world.uow.challenges.totals(challenge.id).by_points == {0: 1, 1: 1}


def test_a_voided_question_counts_for_nobody_and_is_asked_no_more(world):
    work = Homework(world)
    work.scores(Ana=3, Bia=1)
    work.play("Caio", "Lima")
    work.by_owner(homework.void, 2), work.by_owner(homework.void, 0)
    assert work.say("Caio", "Santiago").result.points == 1 == work.view("Caio").result.total
    assert world.uow.challenges.totals(work.id).by_points == {0: 1, 1: 2}
    with refused("challenge-last-question"):
        work.by_owner(homework.void, 1)
    work.by_owner(homework.void, 0, False)
    assert world.uow.challenges.totals(work.id).by_points == {1: 1, 2: 2}


def test_closing_keeps_what_was_answered_and_extending_lets_a_pupil_go_on(world):
    work = Homework(world)
    work.play("Ana", "Lima")
    closed = int(work.by_owner(homework.close).closes_at)
    work.wait(DAY)
    for late in (lambda: work.say("Ana", "Santiago"), lambda: work.begin("Ana"), lambda: work.begin("Bia")):
        with refused("challenge-closed", at=closed):
            late()
    assert (work.view("Ana").result.points, work.view("Ana").result.finished) == (1, False)
    assert work.by_owner(homework.extend, "2d").closes_at == world.uow.now + 2 * DAY
    assert work.by_owner(homework.extend, "1d").closes_at == world.uow.now + 3 * DAY
    assert work.play("Ana", "Santiago", "Quito").result.points == 3
    with refused("challenge-closing-far"):
        work.by_owner(homework.extend, "58d")


def test_only_its_owner_in_private_looks_after_it(world):
    work = Homework(world)
    for use_case, *more in [
        (homework.own,),
        (homework.close,),
        (homework.delete,),
        (homework.extend, "1d"),
        (homework.void, 0),
        (homework.rule, 0, "x", True),
    ]:
        with refused("challenge-not-yours"):
            use_case(work.app, world.private("Ana"), work.id, *more)
        with refused("challenge-in-private"):
            use_case(work.app, world.caller("Lia"), work.id, *more)
    with refused("challenge-deck-not-yours"):
        homework.set_homework(work.app, world.private("Ana"), work.deck, {}, "pt")


def test_it_outlives_its_deck_and_goes_with_its_owner(world):
    work = Homework(world)
    work.play("Ana", "Lima")
    decks.delete(work.app, work.owner, work.deck.id)
    assert work.play("Ana", "Santiago", "Quito").result.points == 3
    erasing.erase(work.app, work.owner)
    with refused("challenge-unknown"):
        work.begin("Ana")


def test_the_limits_on_owners_and_players(world, monkeypatch):
    monkeypatch.setattr(options, "MOST_PLAYERS", 2)
    first, *_ = [Homework(world) for _ in range(options.MOST_OPEN)]
    with refused("challenge-too-many", most=options.MOST_OPEN):
        Homework(world)
    first.begin("Ana"), first.begin("Bia"), first.begin("Ana")
    with refused("challenge-full", most=2):
        first.begin("Caio")
    first.by_owner(homework.close), Homework(world)
    with refused("challenge-too-many"):
        first.by_owner(homework.extend, "1d")


def test_only_those_allowed_set_homework_and_anyone_takes_it(world):
    world.app = replace(world.app, allowed=frozenset({"tg:Lia"}))
    work, ana = Homework(world), world.private("Ana")
    assert work.play("Ana", *ANSWERS).result.points == 3
    with refused("not-allowed-to-set", address="tg:Ana"):
        homework.set_homework(world.app, ana, world.deck(ana), {}, "pt")


@pytest.mark.parametrize(
    ("typed", "closes"),
    [
        ("7d", "2027-01-01 10:00"), ("7", "2027-01-01 10:00"), ("2 dias", "2026-12-27 10:00"),
        ("12h", "2026-12-25 22:00"), ("30min", "2026-12-25 10:30"), ("60d", "2027-02-23 10:00"),
        ("25/12", "2026-12-25 23:59"), ("3/1 às 18h", "2027-01-03 18:00"), ("03/01/27 7:30", "2027-01-03 07:30"),
        ("2027-01-03", "2027-01-03 23:59"), ("26/12 24:00", "2026-12-27 00:00"),
    ],
)  # fmt: skip
def test_a_closing_time_is_a_span_or_a_date_in_the_operators_zone(typed, closes):
    now = datetime(2026, 12, 25, 10, tzinfo=BRASILIA).timestamp()
    assert f"{datetime.fromtimestamp(options.closing_time(typed, now, BRASILIA), BRASILIA):%F %R}" == closes


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *(({"prazo": text}, "challenge-closing-form") for text in ("logo", "-1d", "31/02", "1/1 25:00", "0000-01-01")),
        ({"prazo": "0d"}, "challenge-closing-past"),
        ({"prazo": "1/1/1970"}, "challenge-closing-past"),
        ({"prazo": "61d"}, "challenge-closing-far"),
        ({"prazo": "9999-12-31 24:00"}, "challenge-closing-form"),
        ({"tempo": "1"}, "challenge-time-form"),
        ({"tempo": "muito"}, "challenge-time-form"),
        ({"tentativas": "0"}, "option-range"),
        ({"gabarito": "depois"}, "option-choice"),
        ({"ritmo": "lento"}, "challenge-option-unknown"),
    ],
)
def test_a_bad_option_is_named(world, typed, reason):
    with refused(reason):
        Homework(world, **typed)
    assert world.uow.rows.challenges == {}


@pytest.mark.parametrize("name", ["\u200b", "123", "🎲", "a" * 61])
def test_a_name_has_letters_and_fits_a_cell(world, name):
    work = Homework(world)
    with refused("challenge-name-form"):
        playing.begin(work.app, world.private("Ana"), work.id, name)
