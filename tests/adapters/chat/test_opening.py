import pytest

from sabichao_core.games.registry import GAMES
from tests.fakes.family import Family


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("xadrez", "Não conheço o jogo “xadrez”. Os que tenho: enciclopedia, nos, master1"),
        ("enciclopedia cassas=9", "não tem a opção “cassas”. As que tem: casas, voto"),
        ("enciclopedia casas=99", "casas aceita um número de 5 a 60"),
        ("enciclopedia casas=", "casas aceita um número de 5 a 60"),
        ("enciclopedia voto=oculto", "voto aceita: secreto, aberto"),
        ("enciclopedia rapido", "Não entendi “rapido”"),
        ("master3 robos=6", "no máximo 6"),
        ("master4 assuntos=GE,XX", "Não conheço o assunto “XX”"),
    ],
)
def test_a_bad_request_gets_its_reason_and_opens_nothing(harness, typed, reason):
    family = Family(harness, "Ana")
    family.host.say(family.group, f"/novo {typed}")
    assert reason in family.group.last.text
    assert harness.rows("SELECT * FROM game_match") == []


@pytest.mark.parametrize("typed", ["/NOVO Enciclopédia Casas=10 RITMO=Rápido", "/new encyclopedia spaces=10 pace=fast"])
def test_case_accents_and_language_do_not_matter_in_a_request(harness, typed):
    family = Family(harness, "Ana")
    family.host.say(family.group, typed)
    assert {"Casas: 10", "Ritmo: rápido"} <= set(family.group.last.labels)


def test_novo_alone_recommends_a_game_and_keeps_the_masters_behind_one_button(harness):
    family = Family(harness, "Ana")
    family.host.say(family.group, "/novo")
    first = family.group.last
    assert first.labels[0] == "⭐ Enciclopédia" and not [label for label in first.labels if "robôs" in label]
    offered = [button.data for button in first.buttons if button.data.startswith("/novo")]
    assert first.text.count("👥") == first.text.count("⏱") == len(offered) + 1
    family.host.tap(first, "Master")
    ways = family.group.last
    assert ways.labels[:4] == ["Tabuleiro", "Especialista", "Mão de cartas", "Pontos"]
    assert "Mão de cartas: Escolha bem" in ways.text and "👥 2 a 6" in ways.text
    assert {*offered, *(button.data for button in ways.buttons[:4])} == {f"/novo {name}" for name in GAMES}
    family.host.tap(ways, "Pontos")
    assert "Master 4" in family.group.last.text and "Na mesa (1): Ana" in family.group.last.text


def test_a_host_alone_in_private_is_offered_robots_first(harness):
    ana = harness.person("Ana")
    ana.whisper("/novo")
    assert "robôs" in ana.chat.last.labels[0]
    ana.tap(ana.chat.last, "robôs")
    assert "Ana + 3 robôs" in ana.chat.last.text
    ana.whisper("/novo master4")
    lobby = ana.chat.find("Master 4")
    assert "robôs" in lobby.labels[0] and "Só você por enquanto" in lobby.text


@pytest.mark.parametrize("game", GAMES)
def test_regras_explains_the_game_in_play_in_one_screen(harness, game):
    family = Family(harness, "Ana")
    family.host.say(family.group, f"/novo {game}")
    title = family.group.last.text.splitlines()[0].removeprefix("🎲 ")
    family.host.say(family.group, "/regras")
    assert family.group.last.text.startswith(f"📜 {title}\n1.") and len(family.group.last.text) < 900


def test_a_newcomer_is_taken_to_the_private_chat_where_a_three_line_tutorial_waits(harness):
    family, newcomer = Family(harness, "Ana").open(), harness.person("Bia", started=False)
    assert newcomer.tap(family.lobby, "Entrar").start
    assert [line[:2] for line in newcomer.chat.last.text.splitlines()[1:4]] == ["1.", "2.", "3."]
    assert "Ana e Bia" in family.lobby.text and family.group.last is family.lobby


def test_a_host_who_never_started_the_bot_gets_the_same_link(harness):
    family = Family(harness, people=[harness.person("Ana", started=False)]).open()
    family.host.tap(family.group, "Abrir o privado")
    assert "três linhas" in family.host.chat.last.text


def test_the_responder_link_repeats_the_prompt_or_offers_a_latecomer_a_seat(harness):
    family, late = Family(harness).start(), harness.person("Duda", started=False)
    for person in (family.host, late):
        person.tap(family.group, "Responder")
    assert family.host.chat.last.text.startswith("✍️")
    assert "próxima rodada" in late.tap(late.chat, "Quero jogar").text
    assert "Duda entra no jogo" in repr(family.play_round().group) and family.prompt(late)


def test_a_second_novo_leaves_the_match_alone(harness):
    family = Family(harness).start()
    family.people[1].say(family.group, "/novo master1")
    assert "Já tem partida" in family.group.last.text and len(harness.rows("SELECT id FROM game_match")) == 1


def test_a_rematch_keeps_the_options_and_a_second_press_joins_it(harness):
    family = Family(harness).win()
    end, (ana, bia, _) = family.group.last, family.people
    bia.tap(end, "Revanche")
    ana.tap(end, "Revanche")
    assert "Bia e Ana" in family.group.last.text and "Casas: 5" in family.group.last.labels


def test_a_chat_meets_no_question_again_in_its_next_match(harness):
    family = Family(harness).win().win()
    asked = [sent.text for sent in family.group.sent if "📖" in sent.text]
    assert len({text.splitlines()[1] for text in asked}) == len(asked) == 6
    assert len(harness.rows("SELECT * FROM met WHERE asked")) == 6


def test_everything_that_a_match_needs_is_on_buttons(harness):
    family = Family(harness).start()
    family.host.tap(family.group, "Mesa")
    menu = family.group.last
    for label, shown in [
        ("Placar", "📊"),
        ("Anular pergunta", "anulada"),
        ("Tirar alguém", "Quem sai"),
        ("Caio", "Tiraram Caio"),
    ]:
        family.host.tap(menu if label != "Caio" else family.group, label)
        assert family.group.find(shown)
    family.host.tap(menu, "Pausar")
    family.host.tap(family.group, "Continuar")
    family.host.tap(menu, "Encerrar")
    assert "Partida encerrada" in family.group.last.text and "🏆" not in family.group.last.text


def test_a_player_without_control_starts_a_vote_that_others_back_by_button(harness):
    family = Family(harness).start()
    family.people[1].say(family.group, "/pausar")
    assert "Bia quer pausar a partida" in family.group.last.text
    family.people[2].tap(family.group, "Concordo")
    assert "Partida pausada" in family.group.last.text
