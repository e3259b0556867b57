"""A deck that served as a test is opened by its owner alone, unless they offer it."""

import pytest

from tests.fakes import teacher


@pytest.fixture
def room(harness, monkeypatch):
    teacher.without_processes(monkeypatch)
    ana, bia, group = harness.person("Ana"), harness.person("Bia"), harness.group()
    teacher.upload(ana, "Prova.csv")
    return ana, bia, group


def offer(ana, group):
    ana.say(group, "/baralhos")
    ana.tap(group.last, "Oferecer")
    ana.tap(group.last, "Prova")


def give_class(ana, group):
    offer(ana, group)
    ana.tap(group.last, "Aula")
    ana.say(group, "/encerrar")


def can_open(person, group):
    person.say(group, "/novo master4 baralho=Prova")
    opened = "Baralho: Prova" in group.last.text
    if opened:
        person.say(group, "/encerrar")
    return opened


def test_a_pupil_cannot_reopen_it_by_name_or_from_the_list(room):
    ana, bia, group = room
    give_class(ana, group)
    assert not can_open(bia, group)
    bia.say(group, "/baralhos")
    assert "Prova" not in group.last.text


def test_only_the_teacher_gets_a_rematch(room):
    ana, bia, group = room
    ana.say(group, "/novo relampago apresentador=sim baralho=Prova")
    bia.tap(group, "Entrar")
    ana.say(group, "/comecar")
    ana.say(group, "/encerrar")
    ending = group.last
    assert "só quem o criou" in bia.tap(ending, "Revanche").text and group.last is ending
    ana.tap(ending, "Revanche")
    assert "Quem apresenta: Ana" in group.last.text and "Baralho: Prova" in group.last.text


def test_a_class_withdraws_it_from_groups_where_it_was_played_before(harness, room):
    ana, bia, group = room
    other = harness.group("Outra turma")
    assert can_open(ana, other) and can_open(bia, other)
    give_class(ana, group)
    assert not can_open(bia, other)


def test_playing_it_for_revision_does_not_offer_it(room):
    ana, bia, group = room
    give_class(ana, group)
    assert can_open(ana, group) and not can_open(bia, group)


def test_its_owner_may_offer_it_on_purpose_and_is_warned(harness, room):
    ana, bia, group = room
    colleagues = harness.group("Professores")
    give_class(ana, group)
    offer(ana, colleagues)
    assert "ver as respostas" in colleagues.last.text
    give_class(ana, group)
    assert can_open(bia, colleagues) and not can_open(bia, group)


def test_someone_else_who_presents_an_offered_deck_does_not_withdraw_it(room):
    ana, bia, group = room
    offer(ana, group)
    bia.tap(group.last, "Aula")
    bia.say(group, "/encerrar")
    assert can_open(bia, group)


def test_pupils_see_the_top_places_and_their_own_but_not_who_came_last(harness, room):
    ana, _, group = room
    pupils = [harness.person(name) for name in ("Caio", "Duda", "Edu", "Fabi")]
    ana.say(group, "/novo relampago apresentador=sim ordem=arquivo rodadas=3 baralho=Prova intervalo=0")
    ana.say(group, "/comecar")
    for number in (1, 2, 3):
        question = group.find(f"número {number}?")
        for place, pupil in enumerate(pupils):  # Caio gets three right, and Fabi none.
            pupil.tap(question, f"certa{number}" if number + place <= 3 else f"x{number}")
        if number == 1:
            ana.say(group, "/seguir")
        if number == 2:
            pupils[3].say(group, "/placar")
            assert "Caio" in group.last.text and "Fabi" not in group.last.text
    ending = group.find("🏆")
    assert [name in ending.text for name in ("Caio", "Duda", "Edu", "Fabi")] == [True, True, False, False]
    assert "3º" in pupils[2].tap(ending, "E eu?").text
