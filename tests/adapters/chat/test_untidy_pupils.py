"""Pupils who leave a question open and do something else, and what their chat then looks like."""

import re
from contextlib import closing

import pytest

from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.platforms.whatsapp.platform import WhatsApp
from sabichao_core.app import joining
from tests.adapters.chat.test_challenges import TELEGRAM, TYPED, WHATSAPP, beside_a_match, either, given
from tests.adapters.chat.test_daily import go_to
from tests.fakes.harness import AppHarness
from tests.fakes.pictures import flat
from tests.fakes.pupils import QUESTIONS, answer, give_deck, question, set_homework, start

pytestmark = pytest.mark.slow


@pytest.fixture
def harness():
    with closing(AppHarness(Traits(), WhatsApp.traits)) as harness:
        yield harness


@pytest.fixture
def lia(harness):
    give_deck(harness, lia := harness.person("Lia"))
    return lia


def alive(pupil):
    pupil.harness.wait(5)
    return [re.search(r"(\d) de \d", sent.text)[1] for sent in pupil.chat.sent if "❓" in sent.text]


@pytest.mark.parametrize("options", [TYPED, "ordem=arquivo tempo=sim"])
def test_a_question_that_was_answered_by_typing_is_closed_and_the_open_one_is_not(harness, lia, options):
    start(ana := harness.person("Ana"), set_homework(lia, f"{options} perguntas=3"))
    first = question(ana)
    ana.whisper("Lima"), ana.whisper("/continuar")
    assert alive(ana) == ["2", "2"] and not first.buttons and "capital de Peru" in first.text
    ana.reply(first, "Santiago")
    assert given(harness, ana) == ["Lima"]
    ana.tap(question(ana), "Passo")
    assert alive(ana) == ["3"]
    ana.whisper("Quito")
    assert alive(ana) == [] and not ana.chat.find("[Passo]") and ana.chat.find("Ver de novo")
    assert harness.rows("SELECT * FROM live_message") == []


def test_a_typed_daily_still_costs_ten_sends_and_edits(harness):
    ana, group = harness.person("Ana"), harness.group()
    ana.say(group, "/diario")
    before = ana.platform.calls
    ana.tap(group, "Jogar o de hoje")
    for _ in range(7):
        harness.wait(5), ana.whisper("/passo")
    harness.wait(60)
    assert "Ana: 0/7" in group.last.text and ana.platform.calls - before == 10


def test_a_typed_stop_is_answered_below_it(harness, lia):
    start(ana := harness.person("Ana"), set_homework(lia))
    ana.whisper("oi"), ana.whisper("/pausar")
    assert "guardei tudo" in ana.chat.last.text and alive(ana) == []


def test_a_daily_put_aside_after_midnight_says_the_time_that_is_really_left(harness):
    ana = harness.person("Ana")
    go_to(harness, 1, 0, -10)
    ana.whisper("/diario"), ana.whisper("/pausar")
    go_to(harness, 1, 1)
    ana.tap(ana.chat, "Passo")
    assert "ainda tem 2 h para" in repr(ana.chat)


@pytest.mark.parametrize("code", ["ABCD2345", "PRESENTE"])
@pytest.mark.parametrize("typed", [str.upper, str.lower])
@pytest.mark.parametrize("after", ["nothing", "a question", "the name"])
def test_a_bare_code_opens_its_homework_and_is_no_answer_or_name(harness, lia, monkeypatch, code, typed, after):
    ana, other = harness.person("Ana"), set_homework(lia, TYPED)
    monkeypatch.setattr(joining, "new_code", lambda: code)
    set_homework(lia, "titulo=Prova")
    if after != "nothing":
        ana.whisper(f"/entrar {other}")
    if after == "a question":
        ana.whisper("Ana")
    ana.whisper(typed(code))
    assert ana.chat.last.text.startswith("📝 Prova") and given(harness, ana) == []


def test_a_tables_code_seats_a_pupil_who_left_a_question_open(harness, lia):
    start(ana := harness.person("Ana"), set_homework(lia, TYPED))
    lia.whisper("/novo relampago")
    ana.whisper(re.findall(r"/entrar ([A-Z2-9]{8})", repr(lia.chat))[-1].lower())
    assert ana.chat.find("Relâmpago") and given(harness, ana) == []


def test_a_word_with_a_codes_form_is_a_word_and_no_way_round_the_limit_of_wrong_codes(harness, lia):
    ana, bia, code = harness.person("Ana"), harness.person("Bia"), set_homework(lia, TYPED)
    start(ana, code), ana.whisper("presente")
    assert given(harness, ana) == ["presente"]
    for _ in range(joining.WRONG_CODES):
        bia.whisper("presente")
        assert "Eu sou o Sabichão" in bia.chat.last.text
    bia.whisper(code.lower())
    assert not bia.chat.find("Capitais")


def test_on_whatsapp_a_command_with_no_slash_is_no_answer_or_name_unless_its_writer_says_so(harness, lia):
    ana, bia = (harness.person(name, platform=WHATSAPP) for name in ("Ana", "Bia"))
    start(ana, code := set_homework(lia, TYPED))
    ana.whisper("ajuda"), ana.tap(ana.chat.last, "Capitais")
    ana.whisper("entrar ABCD2345"), ana.whisper("diário"), ana.tap(ana.chat.last, "outra coisa")
    assert given(harness, ana) == ["ajuda"] and "Diário · 1 de 7" in ana.chat.last.text
    bia.whisper(f"/entrar {code}"), bia.whisper("diário")
    assert "Diário · 1 de 7" in bia.chat.last.text


@either
def test_text_days_later_is_an_answer_only_once_the_pupil_says_so_or_has_seen_the_question(harness, lia, platform):
    start(ana := harness.person("Ana", platform=platform), set_homework(lia, TYPED))
    harness.wait(2 * 86_400)
    ana.whisper("bom dia professora")
    assert "Para onde" not in ana.chat.last.text
    ana.whisper("tem lição hoje"), ana.tap(ana.chat.last, "outra coisa")
    assert given(harness, ana) == [] and "alternativas" not in ana.chat.last.text
    ana.whisper("Lima"), ana.tap(ana.chat.last, "Capitais"), ana.whisper("Santiago")
    harness.wait(86_400)
    ana.whisper("/continuar"), ana.whisper("Quito")
    assert given(harness, ana) == ["Lima", "Santiago", "Quito"]


@either
@pytest.mark.parametrize("then", ["/encerrar", "/pausar"])
def test_an_answer_that_is_too_late_for_a_match_does_not_land_in_the_homework(harness, lia, platform, then):
    ana = harness.person("Ana", platform=platform)
    start(ana, set_homework(lia, TYPED)), beside_a_match(harness, ana, "texto")
    ana.whisper(then)
    if then == "/pausar":
        ana.tap(ana.chat.last, "Relâmpago")
    ana.whisper("Marte")
    assert given(harness, ana) == [] and "Para onde vai “Marte”?" in ana.chat.last.text


@pytest.mark.parametrize(("gabarito", "kept"), [("imediato", ["Oslo"]), ("fim", ["Oslo", "Lima*"])])
def test_a_quick_correction_is_told_apart_only_where_that_gives_nothing_away(harness, lia, gabarito, kept):
    start(ana := harness.person("Ana"), set_homework(lia, f"{TYPED} gabarito={gabarito}"))
    ana.whisper("Oslo"), ana.whisper("Lima*")
    assert given(harness, ana) == kept


@pytest.mark.parametrize("typed", ["Sou Ana Lima", "sou a Ana Lima", "Meu nome e Ana Lima", "Nome: Ana Lima"])
def test_a_name_is_taken_without_the_words_before_it(harness, lia, typed):
    start(ana := harness.person("Ana"), set_homework(lia, "perguntas=1"), typed), answer(ana)
    assert ana.chat.find("\nAna Lima: 1 de 1")


def test_a_try_that_the_close_cut_short_has_no_grid(harness, lia):
    start(ana := harness.person("Ana"), code := set_homework(lia, "prazo=1h")), answer(ana)
    harness.wait(3601), ana.whisper(code)
    assert ana.chat.find(f"1 de {len(QUESTIONS)}\nO prazo acabou") and not ana.chat.find("🟩")


def test_a_daily_left_open_does_not_turn_away_a_teachers_photo(harness, lia):
    lia.photo(flat("red"))
    usual = lia.chat.last.text
    (rui := harness.person("Rui", platform=TELEGRAM)).whisper("/diario")
    give_deck(harness, rui), rui.photo(flat("red"))
    assert rui.chat.last.text == usual


def test_the_owner_is_told_of_a_trial_and_of_answers_that_a_close_lets_out(harness, lia):
    code = set_homework(lia, "tentativas=2")
    lia.tap(lia.chat, "Fechar agora")
    assert lia.chat.find("passa a ver o gabarito")
    lia.tap(lia.chat, "Sim, fechar"), lia.whisper(f"/desafio {code} prazo=2d")
    assert "pôde ver o gabarito" in lia.chat.last.text
    lia.whisper(f"/desafio {code}")
    assert "só um teste" in lia.chat.last.text


def test_the_owner_has_a_button_to_the_pages_only_where_the_platform_says_who_they_are(harness, lia, monkeypatch):
    set_homework(lia)
    assert not lia.chat.find("Ver na tela")
    monkeypatch.setattr(lia.platform, "page_link", lambda payload: f"https://app.example/{payload}")
    lia.whisper("/desafio")
    assert lia.chat.last.buttons[-1].url == "https://app.example/turma"
    lia.tap(lia.chat.last, "Capitais")
    assert lia.chat.last.buttons[-1].url == "https://app.example/turma"
