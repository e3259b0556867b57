"""Relâmpago's pause, its options and /seguir, as a chat meets them."""

from dataclasses import replace

import pytest

from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.chat.rendering import RenderContext
from sabichao_adapters.chat.request import read_request
from sabichao_adapters.chat.wording import render
from sabichao_adapters.decks.files import builtin_deck
from sabichao_core.table.events import Lobby, Started
from tests.fakes.table import FakeTable


def truth(sent):
    return next(q.answer for q in builtin_deck("pt/master").questions if q.text in sent.text)


def answer_right(person, sent):
    if truth(sent) in sent.labels:
        return person.tap(sent, truth(sent))
    number = next(line[0] for line in sent.text.splitlines() if line[3:] == truth(sent))
    return person.tap(sent, next(label for label in sent.labels if number in label))


@pytest.fixture
def family(harness):
    return harness.person("Ana"), harness.person("Bia"), harness.group()


def test_a_round_is_two_sends_in_a_group_of_any_size_and_each_can_ask_for_their_place(harness, family):
    ana, bia, group = family
    guests = [harness.person(f"Aluno {n}") for n in range(8)]
    ana.say(group, "/novo relampago")
    ana.say(group, "/comecar")
    before, question = len(group.sent), group.last
    for person in (ana, *guests):
        answer_right(person, question)
    harness.wait(30)
    result = group.last
    assert f"9 · {truth(question)[:30]}" in result.text and "❓" not in result.text
    assert guests[-1].tap(result, "E eu?").text == "2 pontos · 2º lugar"
    assert "Respondeu, está no jogo" in bia.tap(result, "E eu?").text
    harness.wait(5)
    assert len(group.sent) - before == 2 and "Pergunta 2" in group.last.text


def test_the_presenter_moves_on_by_button_or_command_and_others_are_told_why_not(harness, family):
    ana, bia, group = family
    ana.say(group, "/novo relampago apresentador=sim intervalo=manual")
    ana.say(group, "/comecar")
    question = replace(group.last)
    assert "Só quem comanda" in bia.tap(question, "Seguir").text
    ana.tap(question, "Seguir")
    assert ana.tap(question, "Seguir").text == "O jogo já seguiu."
    harness.wait(120)
    assert "Ana solta a próxima" in group.last.text
    ana.whisper("/next")
    ana.whisper("/next")
    assert "Pergunta 2" in group.last.text and "acabou de seguir" in ana.chat.last.text


def test_the_tables_menu_has_the_button_in_any_game_and_it_serves_once(harness, family):
    ana, bia, group = family
    ana.say(group, "/novo enciclopedia")
    bia.say(group, "/entrar")
    ana.say(group, "/comecar")
    ana.say(group, "/mesa")
    menu = group.last
    assert [ana.tap(menu, "Seguir").text for _ in range(2)] == ["Segue o jogo!", "O jogo já seguiu."]


def test_the_host_sets_the_further_options_by_buttons(harness, family):
    ana, bia, group = family
    ana.say(group, "/novo relampago")
    lobby = group.last
    assert "Só quem abriu" in bia.tap(lobby, "Mais opções").text
    ana.tap(lobby, "Mais opções")
    for label in ("Pontos", "Intervalo", "Assuntos", "Artes", "Esporte", "História natural", "Artes", "Voltar"):
        ana.tap(group.last, label)
    harness.wait(10)
    assert "Pontos: por rapidez · Intervalo: 10 s · Assuntos: Esporte, História natural" in lobby.text
    menu = group.last
    ana.tap(lobby, "Começar")
    assert "de 500 a 1000" in group.last.text and ana.tap(menu, "Times").text == "A partida já começou."


def test_the_options_have_english_names():
    _, options = read_request("lightning difficulty=easy points=speed teams=yes interval=manual subjects=sport")
    assert options == {
        "dificuldade": "facil", "pontos": "rapidez", "equipes": "sim", "intervalo": "manual", "assuntos": "sport",
    }  # fmt: skip


@pytest.mark.parametrize("kind", [Lobby, Started])
@pytest.mark.parametrize("game", ["relampago", "master2"])
def test_a_notice_stored_before_these_options_existed_is_still_worded(game, kind):
    event = FakeTable(game, "Ana Bia").events(kind)[-1]
    new = ("dificuldade", "pontos", "equipes", "intervalo", "assuntos")
    old = replace(event, options={name: value for name, value in event.options.items() if name not in new})
    assert render(old, RenderContext(words("pt"), Traits(), 0)).text


def test_an_answer_typed_in_the_pause_is_told_that_it_is_late_and_costs_nothing(harness, family):
    ana, _, _ = family
    ana.whisper("/novo relampago respostas=texto")
    ana.whisper("/comecar")
    harness.wait(31)
    ana.whisper("Roma")
    assert "Tarde demais" in ana.chat.last.text
    harness.wait(5)
    assert "Pergunta 2" in ana.chat.last.text and "Passo" in ana.chat.last.labels


def test_a_newcomers_tutorial_promises_no_figure_that_the_host_can_still_change(harness):
    ana, bia = harness.person("Ana"), harness.person("Bia")
    ana.whisper("/novo relampago pontos=rapidez")
    bia.whisper(f"/entrar {harness.rows('SELECT code FROM game_table')[0].code}")
    scoring = next(line for line in bia.chat.find("três linhas").text.splitlines() if line.startswith("2. "))
    assert "mais rápido" in scoring and not any(letter.isdigit() for letter in scoring[2:])
