"""Master and Relâmpago as players read them."""

import re
from dataclasses import replace
from importlib.resources import files
from random import Random

import pytest
from pydantic import TypeAdapter

from sabichao_adapters.chat import payloads
from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.markup import plain, spans
from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.chat.rendering import RenderContext
from sabichao_adapters.chat.wording import render
from sabichao_core.games.master import events
from sabichao_core.games.master.subjects import ANY
from sabichao_core.games.relampago import events as flash
from sabichao_core.table.events import Event
from sabichao_core.table.match import Match
from tests.core.master.quiz_table import QuizTable, own_deck

GAMES = ["master1", "master2", "master3", "master4", "relampago"]
OUR_EVENTS = {event for kind, event in Event.kinds.items() if kind.startswith(("master.", "relampago."))}


def shown(table, event, viewer=None, language="pt"):
    names = {person: name for name, person in table.ids.items()}
    addresses = {person: str(person) for person in names}
    ctx = RenderContext(words(language), Traits(), 0, 1, 7, deadline=30, names=names, addresses=addresses)
    return render(event, replace(ctx, viewer=table.id(viewer), remote=True) if viewer else ctx)


def latest(table, kind, viewer=None):
    return shown(table, table.events(kind)[-1], viewer)


def labels(message):
    return [button.label for row in message.buttons for button in row]


def test_a_typed_question_has_the_sign_then_a_mention_then_the_question():
    table = QuizTable("master4", "Ana Bia Caio")
    message = latest(table, events.Asked)
    pieces = [span for span in spans(message.text) if span.anchor or span.mention or span.bold]
    assert [span.text for span in pieces] == ["❓", "Ana", table.question.text]
    assert (message.ref, labels(message)) == (payloads.ref(1, 7), ["Passo", "⚙️ Mesa"])
    assert "30 s" in message.footer


def test_options_are_their_own_labels_and_only_the_seat_on_turn_gets_them_in_private():
    table = QuizTable("master4", "Ana Bia Caio", respostas="opcoes")
    assert labels(latest(table, events.Asked, "Ana")) == [*table.asking.options, "Passo"]
    assert latest(table, events.Asked).ref  # So that a typed reply is heard.
    assert latest(table, events.Asked, "Bia").buttons == ()


@pytest.mark.parametrize("option", ["Porque a água evapora mais depressa em dias quentes", "Entrar em pânico"])
def test_options_that_cannot_be_labels_are_listed_with_numbers(option):
    table = QuizTable("master4", "Ana Bia Caio")
    message = shown(table, replace(table.events(events.Asked)[0], options=("Não", option)))
    assert f"1. Não\n2. {option}" in plain(message.text)
    assert labels(message)[:2] == ["Opção 1", "Opção 2"]


def test_a_hand_has_a_button_for_each_play_and_the_group_only_a_way_there():
    table = QuizTable("master3", "Ana Bia")
    table.play.hands[table.seat_id("Bia")] = [("AR", "CI"), ("CI", "V"), ANY, ("GE", "H")]
    table.play.right[table.seat_id("Bia")] = {"V": 1}
    table.wrong()
    hand = latest(table, events.Hand, "Bia")
    assert labels(hand)[:5] == ["Artes", "Ciências (carta 1)", "Ciências (carta 2)", "Variedades ✓", "Cotidiano"]
    table.act("Bia", "choose", payloads.read_move(hand.buttons[1][0].data).value)
    assert "Ciências · descartou Ciências / Variedades" in plain(latest(table, events.Asked).text)
    assert [button.start for button in latest(table, events.ChoosingCard).buttons[0]] == [payloads.ref(1)]


def test_players_text_stays_text():
    table = QuizTable("master2", "Ana Bia", deck=own_deck(20, ("<b>🏆", "a&b")))
    table.reach_question()
    table.say("<i>❓</i> { $name }")
    assert "“<i>?</i> { $name }”" in plain(latest(table, events.Judged).text)


def test_the_result_of_200_long_names_fits_one_short_message():
    table = QuizTable("relampago", "Ana", rodadas=1)
    for name in ["Ana", *(f"{n:W>24}" for n in range(199))]:
        table.right(name)
    table.time_out()
    result = plain(latest(table, flash.Result).whole)
    assert "200 de 200" in result
    assert len(result) < 400
    assert len(plain(shown(table, table.notices[-1].event).whole)) < 4096


def play_by_the_buttons(game, seed, **options):
    """People press what they are shown, type, dawdle and leave."""
    table, rng = QuizTable(game, "Ana Bia Caio", seed=seed, robos=1, **options), Random(seed)
    for _ in range(150):
        if table.over:
            break
        name, dice = rng.choice(table.awaited or ["Ana"]), rng.random()
        prompts = [n for n in table.notices if table.match.phase and n.phase == table.match.phase.number]
        messages = [shown(table, n.event, name) for n in prompts if n.to in (None, table.id(name))]
        moves = [payloads.read_move(b.data) for m in messages if m for row in m.buttons for b in row]
        if table.match.pause:
            table.refusal(name, "resume")
        elif dice < 0.2 or not table.awaited:
            table.time_out()
        elif dice < 0.22:
            table.refusal(name, "void" if dice < 0.215 else "leave", admin=True)
        elif dice < 0.9 and any(message and message.ref for message in messages):
            table.say(rng.choice([table.question.answer] * 2 + ["talvez", "sei lá", "sei lá"]), name)
        elif move := rng.choice([move for move in moves if move] or [None]):
            assert table.refusal(name, move.verb, move.value) in (None, "token-placed")
    return table


@pytest.fixture(scope="module")
def matches():
    return [
        *(play_by_the_buttons(game, seed, respostas="texto") for game in GAMES for seed in (1, 2)),
        *(play_by_the_buttons(game, 3, respostas="opcoes") for game in GAMES),
        play_by_the_buttons("relampago", 6, intervalo="manual", equipes="sim", pontos="rapidez"),
        play_by_the_buttons("master1", 4, fichas=2),
        play_by_the_buttons("master4", 5, deck=own_deck(8), ordem="arquivo"),
    ]


@pytest.mark.parametrize("language", ["pt", "en"])
def test_every_event_is_worded_and_only_a_question_has_the_sign(matches, language):
    met = set()
    for table in matches:
        for notice in (n for n in table.notices if type(n.event) in OUR_EVENTS):
            met.add(type(notice.event))
            for viewer in [table.name(notice.to)] if notice.to else [None, "Ana"]:
                if message := shown(table, notice.event, viewer, language):
                    assert ("❓" in message.whole) == isinstance(notice.event, events.Asked | flash.Asked)
                    assert not re.search("🏆|✍|Entrar|Começar|Confirmar", " ".join([message.whole, *labels(message)]))
    assert met == OUR_EVENTS


def test_every_state_and_event_of_those_matches_survives_being_saved(matches):
    savers = {event: TypeAdapter(event) for event in OUR_EVENTS}
    for table in matches:
        saver = TypeAdapter(Match[table.game.state])
        for step in table.steps[::3]:
            assert saver.validate_json(saver.dump_json(step.match)) == step.match
        for event in (n.event for n in table.notices if type(n.event) in OUR_EVENTS):
            assert savers[type(event)].validate_json(savers[type(event)].dump_json(event)) == event


@pytest.mark.parametrize("file", ["master.ftl", "relampago.ftl"])
def test_both_languages_have_the_same_messages_and_variables(file):
    def messages(language):
        text = (files("sabichao_adapters.chat") / "locales" / language / file).read_text(encoding="utf-8")
        entries = re.findall(r"^([a-z][\w-]*) =(.*?)(?=^[a-z#-]|\Z)", text, re.MULTILINE | re.DOTALL)
        return {key: set(re.findall(r"\$\w+", body)) for key, body in entries if not key.startswith("typed-")}

    assert len(messages("pt")) > 20
    assert messages("pt") == messages("en")
