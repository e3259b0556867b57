"""Homework in chats, alone and beside a live match."""

import re
from dataclasses import replace

import pytest
from sqlalchemy import event

from sabichao_adapters.chat import payloads
from sabichao_adapters.chat.inbound import Account, Inbound, Tap, Text
from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.platforms.browser.platform import Browser
from sabichao_adapters.platforms.whatsapp.platform import WhatsApp
from tests.fakes.harness import AppHarness
from tests.fakes.pupils import CAPITALS, QUESTIONS, answer, country, give_deck, question, set_homework, start

pytestmark = pytest.mark.slow
TELEGRAM, WHATSAPP = 0, 1
TYPED = "respostas=texto ordem=arquivo"
either = pytest.mark.parametrize("platform", [TELEGRAM, WHATSAPP])


@pytest.fixture
def harness():
    harness = AppHarness(Traits(), WhatsApp.traits)
    yield harness
    harness.close()


@pytest.fixture
def lia(harness):
    lia = harness.person("Lia")
    give_deck(harness, lia)
    return lia


def given(harness, pupil):
    """Their answers in every challenge."""
    parts = harness.run(lambda uow: uow.challenges.playable(uow.people.at(pupil.address).id))
    return [each.text for part in parts for played in part.tries for each in played.answers]


def in_the_match(harness, pupil):
    def read(uow):
        (match,) = uow.matches.open_of([uow.people.at(pupil.address).id])
        return [each.text for each in uow.matches.get(match).play.round.answers]

    return harness.run(read)


def beside_a_match(harness, pupil, respostas):
    """A second player keeps its question open."""
    pupil.whisper(f"/novo relampago respostas={respostas} tempo=600")
    harness.person("Outro").whisper(f"/entrar {re.search(r'/entrar ([A-Z2-9]{8})', repr(pupil.chat))[1]}")
    pupil.whisper("/comecar")
    harness.wait(10)
    return pupil.chat.find("❓")


@either
def test_each_question_costs_one_message(harness, lia, platform):
    ana, code = harness.person("Ana", platform=platform), set_homework(lia, "tempo=sim")
    start(ana, code)
    before = ana.platform.calls
    for _ in QUESTIONS:
        answer(ana)
    assert ana.platform.calls - before == len(QUESTIONS) + 1  # With the result, the list of answers.
    assert ana.chat.find("Ana: 6 de 6\n🟩🟩🟩🟩🟩🟩")
    assert platform == WHATSAPP or not ana.chat.find("❓")


@pytest.mark.parametrize("way", ["/entrar {}", "/desafio {}", "/start {}", "{}", "/challenge {}"])
def test_every_way_of_giving_the_code_opens_it(harness, lia, way):
    ana, code = harness.person("Ana"), set_homework(lia)
    ana.whisper(way.format(code))
    ana.tap(ana.chat, "Sou Ana")
    assert "1 de 6" in question(ana).text


def test_the_invitation_has_a_link_for_each_platform_and_in_a_group_a_button(harness, lia):
    harness.runtime.platforms["web"] = Browser("https://jogo.example")
    code, group, ana = set_homework(lia), harness.group(), harness.person("Ana", started=False)
    for link in ("chat0.example/", "chat1.example/", "jogo.example/d/"):
        assert f"https://{link}{code}" in lia.chat.last.text
    lia.say(group, "/desafio baralho=capitais prazo=2d")
    assert len(group.sent) == 1
    ana.tap(group, "Fazer o desafio")
    assert "Qual é o seu nome?" in ana.chat.last.text


def test_the_buttons_on_a_deck_set_it_once_with_the_options_shown(harness, lia):
    lia.whisper("/baralhos")
    for label in ("Capitais", "Passar desafio", "Prazo", "Tentativas", "Perguntas", "Tempo", "Gabarito", "Gabarito"):
        lia.tap(lia.chat.last, label)
    create = Tap(lia.chat.last.buttons[0].data)
    lia.send(lia.chat, create)
    assert "5 perguntas · 2 tentativas, vale a melhor · 30 s por pergunta\n📅 Vai até 29/01" in lia.chat.last.text
    assert "não será mostrado" in lia.chat.last.text
    assert "Acabei de criar" in lia.send(lia.chat, create).text


def test_a_closed_unknown_or_played_challenge_says_which_and_when(harness, lia):
    ana, bia, code = harness.person("Ana"), harness.person("Bia"), set_homework(lia, "perguntas=1 prazo=16/01 18:00")
    start(ana, code), answer(ana), harness.wait(3600)
    ana.whisper(f"/desafio {code}")
    assert ana.chat.find("já fez este desafio, em 15/01 às 05:00")
    harness.wait(2 * 86_400)
    bia.whisper(f"/entrar {code}")
    assert bia.chat.last.text == "Esse desafio fechou em 16/01 às 18:00."
    for _ in range(5):
        bia.whisper("/desafio AAAAAAAA")
        assert "Não achei esse desafio" in bia.chat.last.text
    bia.whisper(f"/entrar {code}")
    assert "Muitos códigos errados" in bia.chat.last.text


@either
def test_a_pupil_names_themselves_stops_and_goes_on_days_later(harness, lia, platform):
    ana, code = harness.person("aninha 🌸", platform=platform), set_homework(lia, TYPED)
    ana.whisper(f"/entrar {code}")
    for chatter in ("oi", "como assim?"):
        ana.whisper(chatter)
        assert "Preciso do seu nome" in ana.chat.last.text
    ana.whisper("Ana Lina"), answer(ana), ana.whisper("/pausar"), ana.whisper("Santiago")
    harness.wait(3 * 86_400)
    ana.whisper("/continuar"), ana.whisper("/passo")
    for _ in range(4):
        answer(ana)
    ana.tap(ana.chat, "Corrigir nome"), ana.whisper("Ana Lima")
    lia.whisper("/desafio"), lia.tap(lia.chat, code), lia.tap(lia.chat, "Quem fez")
    assert lia.chat.last.text.endswith("Ana Lima: 5/6")
    ana.whisper(f"/entrar {set_homework(lia)}")
    assert ana.chat.last.labels == ["Sou Ana Lima"]


def test_a_typed_number_is_an_answer_and_never_a_button(harness, lia):
    sums = [
        replace(q, text=f"Quanto é 1 + {n}?", answer=f"{n + 1}", wrong=("7", "8")) for n, q in enumerate(QUESTIONS[:2])
    ]
    give_deck(harness, lia, "Somas", sums)
    for respostas in ("texto", "opcoes"):
        lia.whisper(f"/desafio baralho=Somas ordem=arquivo respostas={respostas}")
        start(ana := harness.person("Ana", platform=WHATSAPP), lia.chat.last.text[-8:])
        ana.whisper("1")
        if respostas == "opcoes":
            ana.whisper("4")
            assert "toque em uma delas" in ana.chat.last.text
        ana.whisper("2")
        assert given(harness, ana) == ["1", "2"]


@pytest.mark.parametrize("typed", ["2", "b", "Letra B", "B)"])
def test_an_option_may_be_typed_by_its_place(harness, lia, typed):
    start(ana := harness.person("Ana", platform=WHATSAPP), set_homework(lia))
    second = question(ana).labels[1]
    ana.whisper(typed)
    assert given(harness, ana) == [second]


@either
@pytest.mark.parametrize("prefix", ["", "/r "])
@pytest.mark.parametrize("to_the_match", [True, False])
def test_beside_a_match_plain_text_waits_until_its_writer_says_where(harness, lia, platform, prefix, to_the_match):
    ana = harness.person("Ana", platform=platform)
    start(ana, set_homework(lia, TYPED)), beside_a_match(harness, ana, "texto")
    ana.whisper(f"{prefix}Cusco")
    assert given(harness, ana) == in_the_match(harness, ana) == []
    if platform == WHATSAPP:
        ana.whisper("2" if to_the_match else "1")
    else:
        ana.tap(ana.chat.last, "Relâmpago" if to_the_match else "Capitais")
    assert (in_the_match(harness, ana), given(harness, ana)) == ((["Cusco"], []) if to_the_match else ([], ["Cusco"]))


@either
@pytest.mark.parametrize("prefix", ["", "/r "])
def test_beside_a_match_a_reply_goes_to_what_it_quotes(harness, lia, platform, prefix):
    ana = harness.person("Ana", platform=platform)
    start(ana, set_homework(lia, TYPED))
    first, of_the_match = question(ana), beside_a_match(harness, ana, "texto")
    ana.reply(first, f"{prefix}Cusco"), ana.reply(first, f"{prefix}Lima"), ana.reply(of_the_match, f"{prefix}Marte")
    assert (in_the_match(harness, ana), given(harness, ana)) == (["Marte"], ["Cusco"])


@pytest.mark.parametrize("challenge_last", [True, False])
@pytest.mark.parametrize("to_the_match", [True, False])
def test_beside_a_match_a_typed_choice_is_not_given_to_whichever_came_last(harness, lia, challenge_last, to_the_match):
    ana, code = harness.person("Ana", platform=WHATSAPP), set_homework(lia)
    start(ana, code)
    of_the_match = beside_a_match(harness, ana, "opcoes")
    if challenge_last:
        ana.whisper(f"/entrar {code}")
    second = question(ana).labels[1]
    ana.whisper("2"), ana.whisper("2")
    assert given(harness, ana) == in_the_match(harness, ana) == []
    ana.tap(ana.chat.last, "Relâmpago" if to_the_match else "Capitais")
    assert given(harness, ana) == ([] if to_the_match else [second])
    assert [text in repr(of_the_match) for text in in_the_match(harness, ana)] == ([True] if to_the_match else [])


def test_a_question_with_buttons_or_one_put_aside_leaves_a_matchs_text_alone(harness, lia):
    ana = harness.person("Ana")
    start(ana, set_homework(lia, TYPED)), ana.tap(ana.chat, "Parar"), start(ana, set_homework(lia))
    beside_a_match(harness, ana, "texto")
    ana.whisper("/passo")
    assert ana.chat.last.text == "Em qual?"
    ana.whisper("Marte")
    assert (in_the_match(harness, ana), given(harness, ana)) == (["Marte"], [])


def test_text_that_was_held_does_not_answer_the_matchs_next_question(harness, lia):
    ana = harness.person("Ana")
    start(ana, set_homework(lia, TYPED)), beside_a_match(harness, ana, "texto")
    ana.whisper("Marte")
    which = ana.chat.last
    harness.wait(650)
    ana.tap(which, "Relâmpago")
    assert "já seguiu adiante" in ana.chat.last.text


def test_an_answer_is_not_taken_for_a_search_of_ones_deck(harness, lia):
    start(lia, set_homework(lia, TYPED))
    lia.send(lia.chat, Tap(f"/baralhos search {harness.rows('SELECT id FROM own_deck')[0].id}"))
    lia.whisper("Lima")
    lia.tap(lia.chat.last, lia.chat.last.labels[0])
    assert given(harness, lia) == ["Lima"]


def test_two_messages_at_once_and_a_doubled_tap_answer_one_question_each(harness, lia):
    ana, bia = harness.person("Ana"), harness.person("Bia")
    start(ana, set_homework(lia, TYPED)), start(bia, set_homework(lia, "ordem=arquivo"))
    tap = Tap(next(button.data for button in question(bia).buttons if button.label == "Lima"))
    bodies = [(ana, Text("Lima")), (ana, Text("eu acho")), (bia, tap), (bia, tap)]
    batch = [Inbound(harness.new_id(), p.chat.place, Account(p.address, p.name), body) for p, body in bodies]
    harness.now += 5
    for updates in (batch, batch):
        harness.loop.run_until_complete(harness.runtime.dispatcher.submit(updates))
    harness.now += 5
    harness.loop.run_until_complete(harness.runtime.dispatcher.submit([replace(batch[1], key="before it is sent")]))
    assert given(harness, ana) == given(harness, bia) == ["Lima"]


def test_a_slow_send_and_a_dead_worker_cost_no_time_and_a_slow_pupil_is_late(harness, lia):
    ana = harness.person("Ana")
    ana.whisper(f"/entrar {set_homework(lia, 'tempo=20 gabarito=fim')}")
    name = Inbound(harness.new_id(), ana.chat.place, Account(ana.address, "Ana"), Text("Ana"))
    harness.loop.run_until_complete(harness.runtime.dispatcher.submit([name]))
    harness.now += 120
    harness.wait(15), answer(ana)
    harness.wait(300, down=True), answer(ana)
    harness.now += 300  # The tap is handled before any sweep.
    answer(ana)
    assert not ana.chat.find("O tempo acabou")
    harness.wait(25), answer(ana)
    assert "O tempo acabou" in question(ana).text


def test_the_owner_rules_on_the_doubts_that_were_shown_and_no_later_one(harness, lia):
    code = set_homework(lia, TYPED)

    def plays(last):
        start(pupil := harness.person(f"Aluno {last}"), code)
        for text in [*list(CAPITALS.values())[:-1], last]:
            pupil.whisper(text)
        return pupil

    ana, _ = plays("Aires"), plays("aires.")
    lia.tap(lia.chat, "Ver dúvidas")
    shown = lia.chat.last
    assert "“Aires” · 2 pessoas" in shown.text.replace("aires.", "Aires")
    plays("Buenos")
    lia.tap(shown, "✅ Vale")
    assert "“Buenos” · 1 pessoa" in shown.text
    lia.tap(shown, "Não vale")
    assert "Não há mais dúvidas" in shown.text and "média de 94%" in shown.text
    ana.tap(ana.chat, "Ver de novo")
    assert ana.chat.find("6 de 6\n🟩🟩🟩🟩🟩🟩")


def test_the_owner_extends_once_a_tap_closes_and_deletes(harness, lia):
    code, ana = set_homework(lia, "prazo=1d"), harness.person("Ana")
    panel = lia.chat.find("Quem fez")
    lia.tap(panel, "Prorrogar")
    more = Tap(panel.buttons[1].data, panel.id)
    lia.send(lia.chat, more), lia.send(lia.chat, more)
    assert "Vai até 19/01 às 05:00" in panel.text
    lia.whisper(f"/desafio {code} prazo=25/01")
    assert "Vai até 25/01 às 23:59" in lia.chat.last.text
    ana.whisper(f"/desafio {code} prazo=9d")
    assert "não é seu" in ana.chat.last.text and "não é seu" in ana.send(ana.chat, more).text
    start(ana, code), lia.tap(panel, "Fechar agora"), lia.tap(panel, "Sim, fechar")
    assert "fechou em 15/01" in answer(ana).text
    lia.tap(panel, "Apagar"), lia.tap(panel, "Sim, apagar")
    assert "Não achei" in answer(ana).text and harness.rows("SELECT * FROM challenge_player") == []


@pytest.mark.parametrize(
    "data",
    ["/jogada", "/jogada zz 1 tap", "/jogada {hex} 1000 tap 99", "/jogada {hex} 1000 dance", "/onde x 0", "/onde",
     "/desafio open", "/desafio open 99999999999999999999", "/desafio setup {deck} 12", "/desafio y {id} 9 abcd",
     "/desafio extend {id} x", "/desafio players {id} -1", "/desafio list 0 9999999999999999999"],
)  # fmt: skip
def test_a_forged_button_changes_nothing(harness, lia, data):
    start(lia, set_homework(lia, "ordem=arquivo"))
    challenge, before = (
        payloads.read_challenge_ref(question(lia).message.ref)[0],
        harness.rows("SELECT * FROM challenge"),
    )
    deck = harness.rows("SELECT id FROM own_deck")[0].id
    toast = lia.send(lia.chat, Tap(data.format(hex=f"{challenge:x}", id=challenge, deck=deck)))
    assert "deu errado" not in toast.text
    assert given(harness, lia) == [] and harness.rows("SELECT * FROM challenge") == before


def test_it_is_set_and_played_in_english(harness, lia):
    lia.send(lia.chat, Tap("/idioma en"))
    lia.whisper("/challenge deck=Capitais due=2 days tries=2 questions=1 time=yes reveal=never order=file title=Quiz 1")
    start(ana := harness.person("Ana"), lia.chat.last.text[-8:])
    assert "Quiz 1 · 1 of 1" in question(ana).text and country(ana) == "Peru"
    answer(ana)
    assert "does not show its answers" in ana.chat.last.text and "Try again (1)" in repr(ana.chat.last)


def test_someone_with_no_challenge_open_pays_no_statement_for_them(harness, lia):
    beside_a_match(harness, ana := harness.person("Ana"), "texto")
    statements = []
    event.listen(harness.database.engine, "before_cursor_execute", lambda *args: statements.append(args[2]))
    ana.whisper("Marte")
    assert in_the_match(harness, ana) == ["Marte"]
    assert [sql for sql in statements if "challenge" in sql and "FROM person" not in sql] == []
