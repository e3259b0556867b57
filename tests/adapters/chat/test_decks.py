"""Who may use a deck, and what becomes of matches when it changes."""

import re

import pytest

from sabichao_adapters.chat.commands.decks import buttons
from sabichao_adapters.chat.inbound import Tap
from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.storage import decks, retention
from tests.fakes import teacher
from tests.fakes.harness import AppHarness
from tests.fakes.teacher import csv, manage, paste, upload

LIKE_WHATSAPP = Traits(edits=False, toasts=False, groups=False, typed_choices=True)


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    teacher.without_processes(monkeypatch)


@pytest.fixture
def ana(harness):
    ana = harness.person("Ana")
    upload(ana, "Revisão de cores.csv")
    return ana


def offer(person, group, name="Revisão"):
    person.say(group, "/baralhos")
    person.tap(group.last, "Oferecer")
    person.tap(group.last, name)


def prune(harness):
    harness.run(lambda uow: retention.prune(uow.db, uow.now + decks.GRACE + 1))


def test_a_deck_is_its_owners_secret_until_offered_and_then_only_that_groups(harness, ana):
    bia, group, other = harness.person("Bia"), harness.group(), harness.group("Outro")
    ana.say(group, "/baralhos")
    ana.say(group, "/novo relampago baralho=qual")
    bia.say(group, "/novo relampago baralho=revisao de cores")
    assert "Não achei" in group.last.text and not group.find("Revisão")

    ana.say(group, "/novo relampago baralho=REVISAO_DE_CORES.csv")
    ana.say(group, "/encerrar")
    bia.say(group, "/novo relampago baralho=cores")
    assert "Aqui valem: Revisão de cores." in group.last.text
    bia.say(group, "/novo relampago baralho=revisao de cores")
    assert "Baralho: Revisão de cores" in group.last.text

    for elsewhere in (other, bia.chat):
        bia.say(elsewhere, "/novo relampago baralho=revisao de cores")
        assert "Não achei" in elsewhere.last.text


def test_a_group_is_offered_only_the_games_that_the_deck_suits(harness, ana):
    bia, group = harness.person("Bia"), harness.group()
    offer(ana, group)
    assert {"Enciclopédia", "Master 4 · Pontos", "Relâmpago", "🎓 Aula"} <= set(group.last.labels)
    assert not [label for label in group.last.labels if label.startswith(("Master 1", "Master 2", "Master 3"))]

    bia.tap(group.last, "Aula")
    assert "Quem apresenta: Bia" in group.last.text and "poderá ver o que cada um respondeu" in group.last.text


def test_a_deck_of_few_subjects_opens_a_hand_of_cards_with_a_goal_that_fits(harness):
    ana, group = harness.person("Ana"), harness.group()
    rows = [f"Qual é o {n}?;r{n};Tema {n % 3}" for n in range(9)]
    upload(ana, "Temas.csv", "\n".join(["Pergunta;Resposta;Assunto", *rows]).encode())
    offer(ana, group, "Temas")
    ana.tap(group.last, "Master 3")

    assert "Baralho: Temas" in group.last.text


def test_a_newcomer_is_led_to_the_private_chat_to_send_a_deck(harness):
    bia, group = harness.person("Bia", started=False), harness.group()
    bia.say(group, "/baralhos")
    bia.tap(group.last, "Mandar")

    assert "planilha" in bia.chat.last.text


def test_only_the_owner_or_an_admin_withdraws_an_offer(harness, ana):
    bia, caio = harness.person("Bia"), harness.person("Caio")
    group = harness.group(admins=[caio])
    for person in (ana, caio):
        offer(ana, group)
        assert "Só quem ofereceu" in bia.tap(group.last, "Retirar").text
        person.tap(group.last, "Retirar")
        bia.say(group, "/novo relampago baralho=Revisão de cores")
        assert "Não achei" in group.last.text


def test_the_owner_withdraws_an_offer_from_the_private_chat(harness, ana):
    offer(ana, harness.group("Turma B"))
    manage(ana, "Revisão", "Retirar")
    ana.tap(ana.chat.last, "Turma B")

    assert not harness.rows("SELECT * FROM deck_offer")


@pytest.mark.parametrize("offered", [False, True])
def test_forged_buttons_give_a_stranger_nothing(harness, ana, offered):
    bia, group = harness.person("Bia"), harness.group()
    if offered:
        offer(ana, group)
    (deck,) = harness.rows("SELECT id FROM own_deck")
    before = [harness.rows(f"SELECT * FROM {table}") for table in ("own_deck", "deck_version")]
    verbs = buttons.VERBS.keys() - {"template"} - ({"play"} if offered else set())
    for verb in sorted(verbs):
        for more in ("", "relampago", int(harness.now)):
            harness.now += 60
            for chat in (bia.chat, group):
                bia.send(chat, Tap(f"/baralhos {verb} {deck.id} {more}"))
                bia.send(chat, Tap(f"/baralhos {verb} {10**19 - 1} {more}"))
    bia.send(bia.chat, Tap(f"/novo relampago baralho=#{deck.id}"))
    upload(bia, "Dela.csv")

    assert not bia.chat.find("Revisão") and bool(group.find("Revisão")) == offered
    assert not any(sent.attachment for sent in bia.chat.sent + group.sent)
    assert not harness.rows("SELECT id FROM game_match") and len(harness.rows("SELECT * FROM deck_offer")) == offered
    assert all(
        rows[0] in harness.rows(f"SELECT * FROM {t}")
        for rows, t in zip(before, ("own_deck", "deck_version"), strict=True)
    )


def test_the_answers_are_never_exported_to_a_group(harness, ana):
    group, (deck,) = harness.group(), harness.rows("SELECT id FROM own_deck")
    ana.send(group, Tap(f"/baralhos export {deck.id}"))

    assert group.sent == []


def test_a_rematch_plays_the_same_deck_and_not_the_tappers_namesake(harness, ana):
    bia, group = harness.person("Bia"), harness.group()
    upload(bia, "Revisão de cores.csv", csv(4))
    ana.say(group, "/novo relampago baralho=Revisão de cores")
    ana.say(group, "/comecar")
    ana.say(group, "/encerrar")
    bia.tap(group, "Revanche")

    assert "(6 perguntas)" in group.last.text


def test_deleting_needs_a_fresh_confirmation(harness, ana):
    manage(ana, "Revisão", "Apagar")
    harness.wait(601)
    ana.tap(ana.chat.last, "Sim")
    assert harness.rows("SELECT id FROM own_deck")

    ana.tap(ana.chat.last, "Sim")
    assert not harness.rows("SELECT id FROM own_deck")


@pytest.mark.parametrize("change", ["replace", "delete", "erase"])
def test_a_match_keeps_its_version_which_is_pruned_after(database_url, change):
    harness = AppHarness(url=database_url)
    ana, bia, group = harness.person("Ana"), harness.person("Bia"), harness.group()
    upload(ana, content=csv(3))
    offer(ana, group, "Cores")
    bia.tap(group.last, "Relâmpago")
    bia.say(group, "/comecar")
    if change == "replace":
        manage(ana, "Cores", "Substituir")
        upload(ana, content=csv(3, "fruta"))
    elif change == "delete":
        manage(ana, "Cores", "Apagar")
        ana.tap(ana.chat.last, "Sim")
    else:
        ana.whisper("/apagar")
        ana.tap(ana.chat.last, "Sim")
    prune(harness)
    harness.database._decks._kept.clear()  # As after a restart.
    for first in (True, False, False):
        bia.tap(group.find("❓"), "certa")
        harness.wait(31 * first + 5)

    assert group.find("🏆") and set(re.findall(r"a cor número (\d)", str(group))) == {"1", "2", "3"}
    prune(harness)
    left = {table: len(harness.rows(f"SELECT * FROM {table}")) for table in ("deck_version", "met", "deck_mark")}
    assert left == ({"deck_version": 1, "met": 3, "deck_mark": 3} if change == "replace" else dict.fromkeys(left, 0))
    harness.close()


def test_no_name_puts_a_sign_or_a_reserved_word_on_a_button(harness):
    ana, group = harness.person("Ana"), harness.group()
    upload(ana, "Entrar, COMEÇAR=confirmar 🏆❓✍️ <b>.csv")
    ana.whisper("/baralhos")
    ana.say(group, "/baralhos")
    ana.tap(group.last, "Oferecer")

    sent = [*ana.chat.sent, *group.sent]
    assert not re.search("entrar|começar|confirmar", " ".join(label for s in sent for label in s.labels), re.I)
    assert not re.search("[🏆❓✍]", str(sent))
    ana.say(group, re.search("/novo.*", ana.chat.sent[0].text)[0])
    assert "(6 perguntas)" in group.last.text


def test_everything_fits_a_platform_with_no_groups_edits_or_toasts():
    harness = AppHarness(LIKE_WHATSAPP)
    ana, bia = harness.person("Ana"), harness.person("Bia")
    for n in range(9):
        paste(ana, f"Baralho {n}\nUm? | 1 | 2\nDois? | 2 | 3\nTrês? | 3 | 4")
    assert "grupo" not in ana.chat.last.text

    ana.whisper("baralhos")
    ana.whisper("8")  # More.
    ana.tap(ana.chat.last, "Baralho 0")
    ana.tap(ana.chat.last, "Jogar")
    ana.tap(ana.chat.last, "Aula")
    bia.whisper("/entrar " + re.search(r"example/(\w+)", ana.chat.last.text)[1])
    ana.whisper("/comecar")
    assert bia.chat.find("Um?")
    ana.whisper("/encerrar")
    bia.tap(bia.chat, "Revanche")
    assert "só quem o criou" in bia.chat.last.text
    ana.tap(ana.chat, "Revanche")
    assert "Baralho: Baralho 0" in bia.chat.last.text

    ours = [sent for sent in ana.chat.sent if any(b.data.startswith("/baralhos") for b in sent.buttons)]
    assert all(len(sent.buttons) <= 10 and all(0 < len(b.data.encode()) <= 64 for b in sent.buttons) for sent in ours)
    harness.close()


def test_a_name_copied_from_a_platform_that_disguises_its_signs_still_works(harness):
    ana = harness.person("Ana")
    upload(ana, "prova_1 *final*.csv")
    ana.whisper("/novo relampago baralho=provaˍ1 ∗final∗")

    assert "(6 perguntas)" in ana.chat.last.text
