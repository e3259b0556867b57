"""What goes sideways at a real table."""

from sabichao_adapters.chat.inbound import Account, Inbound, Text
from sabichao_core.games.registry import GAMES
from tests.fakes.family import Family

HOUR = 3600


def test_a_private_command_does_not_wake_a_match_that_all_walked_away_from(harness):
    family = Family(harness).start()
    harness.wait(HOUR)
    family.host.whisper("/ranking")
    assert "pausei a partida" in family.group.last.text


def test_anyone_may_end_a_match_that_was_left_idle(harness):
    family = Family(harness).start()
    harness.wait(HOUR)
    harness.person("Zé").say(family.group, "/encerrar")
    assert "encerrada" in family.group.last.text


def test_a_newcomer_plays_on_when_the_last_seated_person_leaves(harness):
    family, bia = Family(harness, "Ana").start(), harness.person("Bia")
    bia.say(family.group, "/entrar")
    family.host.say(family.group, "/sair")
    assert bia.chat.last.text.startswith("✍️")


def test_anular_in_reply_voids_that_question_or_says_that_it_is_too_old(harness):
    family = Family(harness).start()
    first = family.group.find("📖")
    second = family.play_round().group.find("📖")
    family.play_round().host.reply(first, "/anular")
    assert "Essa já passou" in family.group.last.text
    family.host.reply(second, "/anular")
    assert second.text.splitlines()[1] in family.group.last.text
    family.host.say(family.group, "/placar")
    assert "Ana: 2" in family.group.last.text


def test_a_motion_outlives_the_round_in_which_it_was_made(harness):
    family = Family(harness).start()
    family.people[1].say(family.group, "/pausar")
    family.play_round().people[2].tap(family.group, "Concordo")
    assert "Partida pausada" in family.group.last.text


def test_typing_where_a_tap_is_wanted_says_so(harness):
    family = Family(harness).start().write()
    family.host.whisper("a do pato")
    assert "toque num dos botões" in family.host.chat.last.text


def test_a_second_private_lobby_closes_a_first_that_nobody_joined(harness):
    ana = harness.person("Ana")
    for game in ("enciclopedia", "master2"):
        ana.whisper(f"/novo {game}")
    assert [row.game for row in harness.rows("SELECT game FROM game_match WHERE ended_at IS NULL")] == ["master2"]


def test_a_bare_code_seats_its_sender_who_is_told_if_removed(harness):
    ana, bia = harness.person("Ana"), harness.person("Bia")
    ana.whisper("/novo enciclopedia")
    bia.whisper(harness.rows("SELECT code FROM game_table")[0].code)
    ana.tap(ana.chat, "Começar")
    ana.whisper("/remover Bia")
    assert "Tiraram Bia" in bia.chat.last.text


def test_config_keeps_up_with_any_number_of_taps(harness):
    family = Family(harness, "Ana")
    family.host.say(family.group, "/config")
    for _ in range(2 * (len(GAMES) + 1) + 1):
        family.host.tap(family.group, "Jogo do /novo")
    assert "Jogo do /novo: Enciclopédia" in family.group.last.labels


def test_the_words_on_the_lobbys_buttons_can_be_typed_as_options(harness):
    family = Family(harness, "Ana")
    family.host.say(family.group, "/novo master2 respostas=alternativas")
    assert "Respostas: alternativas" in family.group.last.labels


def test_the_lobby_says_whether_there_will_be_teams(harness):
    assert "a partir de 7" in Family(harness).open("equipes=sim").lobby.text
    assert "Vai ser em times" in Family(harness, " ".join("ABCDEFGHIJK")).open().lobby.text


def test_a_question_that_was_unsent_when_the_bot_went_down_goes_out_however_long_that_lasted(harness):
    family = Family(harness).open()
    ana = family.host
    start = Inbound("start", family.group.place, Account(ana.address, ana.name), Text("/comecar"))
    harness.wait(0)
    harness.loop.run_until_complete(harness.runtime.dispatcher.submit([start]))
    harness.now += HOUR
    harness.loop.run_until_complete(harness.runtime.deadlines.sweep())
    harness.settle()
    assert "Rodada 1" in family.group.last.text and ana.chat.last.text.startswith("✍️")
