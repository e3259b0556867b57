"""Enciclopédia's reveal, likes and borrowed lies, as chats show them."""

from dataclasses import replace

import pytest

from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.delivery.composing import Composer
from sabichao_adapters.platforms.telegram import formatting as telegram
from sabichao_adapters.platforms.terminal.screen import Screen
from sabichao_adapters.platforms.whatsapp import layout
from sabichao_adapters.platforms.whatsapp.platform import WhatsApp
from sabichao_core.games.enciclopedia.events import Unmasking
from tests.fakes.family import Family
from tests.fakes.harness import AppHarness
from tests.fakes.party import NAMES
from tests.fakes.whatsapp_party import code_in


@pytest.fixture
def harness():
    harness = AppHarness(Traits(), WhatsApp.traits, Screen.traits)
    harness.platforms[0].cut, harness.platforms[1].cut = telegram.cut, layout.cut
    yield harness
    harness.close()


def fall_for_the_host(family):
    for person in family.write().people:
        family.vote(person, family.bluff(family.host))


def test_one_message_grows_from_the_bluffs_to_the_truth_and_what_follows_stands_apart(harness):
    family = Family(harness).start()
    truth = family.question.truth
    fall_for_the_host(family)
    reveal, seen = family.group.last, []
    for _ in range(3):
        seen.append((reveal.text.count("❌"), truth in reveal.text, len(reveal.buttons)))
        harness.wait(4)
    assert seen == [(2, False, 0), (3, False, 0), (3, True, 3)]
    assert "🦉" in reveal.text and all(label.startswith("😂") for label in reveal.labels)
    assert family.group.sent[-2] is reveal and "Próxima" in repr(family.group.last)


@pytest.mark.parametrize("options", ["lider=bot", ""])
def test_with_every_step_dropped_a_round_is_whole_in_three_sends(harness, monkeypatch, options):
    monkeypatch.setattr(Composer, "_shed", lambda self, queued, *_: queued.kind == Unmasking.kind)
    family = Family(harness).start(options)
    leader = next((person for person in family.people if person.chat.find("Você lidera")), None)
    before = len(family.group.sent) - (leader is None)
    if leader:
        leader.tap(leader.chat, "1")
    family.write()
    if leader:
        leader.tap(leader.chat, "Confirmar")
    for person in set(family.people) - {leader}:
        family.vote(person, family.bluff(family.host))
    harness.wait(8)
    last = family.group.last
    assert len(family.group.sent) - before == 3
    assert last.text.count("❌") == 3 and family.question.truth in last.text and "😂 " in repr(last.labels)
    assert ("Rodada 2" if leader else "Próxima") in repr(last)


def test_a_reveal_too_long_for_an_edit_is_sent_whole(harness):
    family = Family(harness).start()
    fall_for_the_host(family)
    step = family.group.last
    harness.wait(4)
    harness.platforms[0].cut = lambda message: [replace(message, text=part) for part in message.text.split("\n\n")]
    harness.wait(4)
    pieces = family.group.sent[family.group.sent.index(step) + 1 :]
    assert "🏁" not in step.text and [repr(pieces).count(sign) for sign in "❌✅🏁"] == [3, 1, 1]


def test_an_onlooker_who_never_met_the_bot_likes_and_it_costs_no_message(harness):
    family, uncle = Family(harness).start(), harness.person("Tio", started=False)
    fall_for_the_host(family)
    reveal = family.watch_the_reveal()
    harness.wait(1)
    calls = harness.platforms[0].calls
    assert "puxou a risada" in uncle.tap(reveal, reveal.labels[0]).text
    assert "já foi" in uncle.tap(reveal, reveal.labels[1]).text and harness.platforms[0].calls == calls
    harness.wait(15)
    assert "😂 para a" in "".join(person.tap(reveal, reveal.labels[0]).text for person in family.people)
    fall_for_the_host(family)
    assert "A mais engraçada da rodada passada" in family.watch_the_reveal().text


def by_code(harness, platforms, request):
    host, *guests = [harness.person(name, platform=at) for name, at in zip(NAMES, platforms, strict=False)]
    host.whisper(f"/novo {request}")
    code = code_in(host.chat.last)
    for guest in guests:
        guest.whisper(f"/entrar {code}")
    host.whisper("/comecar")
    return [host, *guests]


@pytest.mark.parametrize("words", [1, 14], ids=["short", "long"])
@pytest.mark.parametrize("platforms", [(1, 1), (0, 1), (1, 1, 1, 1)], ids=str)
def test_whatsapp_gets_the_reveal_its_likes_and_what_follows_in_one_message(harness, platforms, words):
    people = by_code(harness, platforms, "enciclopedia lider=bot")
    for person in people:
        person.whisper(f"{person.name} {'zubatufo ' * words}")
    last = people[-1]
    for person in people:
        before = len(last.chat.sent)
        person.whisper("a")
    assert (len(last.chat.sent) == before) == (0 in platforms)  # Only a table with someone to watch waits.
    harness.wait(16 * (0 in platforms))
    (reveal,) = last.chat.sent[before:]
    liked = next(part[2] for part in reveal.text.split("\n\n") if part.startswith("❌") and "Ana zubatufo" in part)
    assert "Próxima" in repr(reveal) and repr(reveal).count("😂 ") >= len(people) - 1
    last.whisper(liked)
    assert last.chat.last is reveal
    last.whisper(liked)
    assert "já foi" in last.chat.last.text


def test_at_the_slowest_pace_the_reveal_has_no_steps_and_still_a_message_of_its_own(harness):
    family = Family(harness).start("lider=bot ritmo=lento")
    fall_for_the_host(family)
    reveal, reading = family.group.sent[-2:]
    assert "🏁" in reveal.text and "Próxima" not in repr(reveal) and "Próxima" in repr(reading)


def test_a_round_that_was_too_easy_is_revealed_apart_from_the_next(harness):
    family = Family(harness, "Ana Bia Caio Duda").start("")
    leader = next(person for person in family.people if person.chat.find("Você lidera"))
    leader.tap(leader.chat, "1")
    truth = family.question.truth
    for person in family.people:
        person.whisper(family.bluff(person) if person is leader else truth)
    leader.tap(leader.chat, "Confirmar")
    reveal, picking = family.group.sent[-2:]
    assert "estava fácil" in reveal.text and "Rodada 2" not in reveal.text and "Rodada 2" in picking.text


@pytest.mark.parametrize(("game", "keep"), [("enciclopedia", "1"), ("nos", "Pode ser")])
def test_on_whatsapp_a_leader_is_not_asked_to_vote_and_the_next_ones_card_comes_apart(harness, game, keep):
    harness.platforms[1].cut = lambda message: [message]  # Or their length alone may part them.
    people = by_code(harness, (1, 1, 1), game)
    leader = next(person for person in people if person.chat.last.buttons)
    leader.tap(leader.chat, keep)
    for person, text in zip(people, ("zubatufo", "grelmonix", "quaprendol"), strict=True):
        person.whisper(text)
    leader.tap(leader.chat, "Confirmar")
    assert "só assiste" in leader.chat.last.text and "Toque" not in leader.chat.last.text
    for person in set(people) - {leader}:
        person.tap(person.chat, "A")
    (following,) = (person for person in people if "🏁" not in person.chat.last.text)
    reveal, card = following.chat.sent[-2:]
    assert "🏁" in reveal.text and any(keep in label for label in card.labels) and "😂" not in repr(card)
    assert "Rodada 2" in leader.chat.last.text and leader.chat.last.text.endswith("Dê o seu 😂.")


def test_a_terminal_gets_each_step_as_a_message(harness):
    you = harness.person("Ana", platform=2)
    you.whisper("/novo enciclopedia robos=2")
    for text in ("/comecar", "zubatufo", "a"):
        you.whisper(text)
    harness.wait(8)
    assert ["🏁" in sent.text for sent in you.chat.sent if "Hora da verdade" in sent.text] == [False, False, True]


def test_nobody_found_the_truth_is_not_said_beside_someone_who_wrote_it(harness):
    family = Family(harness, "Ana Bia Caio Duda Edu").start("")
    leader = next(person for person in family.people if person.chat.find("Você lidera"))
    leader.tap(leader.chat, "1")
    knower, *others = (person for person in family.people if person is not leader)
    knower.whisper(family.question.truth)
    for person in others:
        person.whisper(family.bluff(person))
    leader.tap(leader.chat, "Confirmar")
    for person in others:
        family.vote(person, family.bluff(others[0]))
    reveal = family.watch_the_reveal().text
    assert "Ninguém achou" not in reveal and reveal.index("acertou em cheio (+3)") < reveal.index("leva +3")


def test_a_lie_is_borrowed_by_its_button_by_passo_or_from_the_answer_to_a_shrug(harness):
    family = Family(harness).start()
    ana, bia, caio = family.people
    bluffs = family.question.bluffs
    ana.tap(family.prompt(ana), "Mente por mim")
    bia.say(family.group, "/passo")
    assert not any(family.group.find(bluff) for bluff in bluffs)
    caio.whisper("não sei")
    assert caio.chat.last.labels == ["🎭 É meu blefe", "🤥 Mente por mim"]
    caio.tap(caio.chat.last, "Mente por mim")
    receipts = "".join(person.chat.find("por conta da casa").text for person in family.people)
    assert sum(bluff in receipts for bluff in bluffs) == 3
    for person in family.people:
        family.vote(person, family.question.truth)
    assert family.watch_the_reveal().text.count("eu menti por") == 3


def test_every_message_of_sobre_nos_has_its_leaders_name_as_text(harness):
    family = Family(harness, "<b>Ana {nome}Bia Caio")
    family.host.say(family.group, "/novo nós")
    for person in family.people[1:]:
        person.tap(family.group, "Entrar")
    family.host.tap(family.group, "Quem abre")
    family.host.tap(family.group, "Começar")
    family.host.tap(family.host.chat, "Pode ser")
    for person in family.people:
        person.whisper(f"zubatufo {'ab' * len(person.name)} {len(person.name)}")
    family.host.tap(family.host.chat, "Confirmar")
    for person in family.people[1:]:
        person.tap(family.group, "A")
    family.watch_the_reveal()
    question = family.group.find("📖").text.splitlines()[1]
    chats = repr([family.group, *(person.chat for person in family.people)])
    assert "<b>Ana" in question and chats.count(question) == 11 and "{nome}" not in chats.replace("{nome}Bia", "")
