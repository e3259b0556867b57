"""What a group that plays every week uses: the ranking, "Me avisa", /config, the slow pace and /apagar."""

import re

from sabichao_adapters.storage import records, retention
from tests.fakes.account import find_question, questions_of
from tests.fakes.family import Family

HOUR, DAY = 3600, 86_400


def ranking(family, person=None):
    (person or family.host).say(family.group, "/ranking")
    return family.group.last.text


def test_the_ranking_shows_the_month_all_time_and_ones_own_record(harness):
    family = Family(harness).win()
    harness.wait(40 * DAY)
    month, ever, titles, record = ranking(family.win()).split("\n\n")
    assert month.splitlines()[1:] == [
        "1. Ana: 1 vitória em 1 partida",
        "2. Bia: 0 vitórias em 1 partida",
        "2. Caio: 0 vitórias em 1 partida",
    ]
    assert "Cara de pau: Ana (2×)" in titles
    assert "1. Ana: 2 vitórias em 2" in ever
    assert "Enganou a mesa 12 vezes" in record and "“Zubatufo de ana” (enganou 2)" in record


def test_the_record_names_the_strongest_subject(harness):
    family = Family(harness)
    family.host.say(family.group, "/novo master4 assuntos=GE,GE,H")
    for person in family.people[1:]:
        person.tap(family.group, "Entrar")
    family.host.tap(family.group, "Começar")
    while "❓" in (asked := family.group.last).text:
        turn = asked.text.partition("❓")[2]
        person = next(person for person in family.people if turn.startswith(f" {person.name}"))
        if person is family.host:
            person.reply(asked, find_question(questions_of("master4"), turn).answer)
        else:
            person.say(family.group, "/passo")
    assert "Assunto forte: Geografia (2 acertos)" in ranking(family)


def test_each_group_has_its_own_ranking(harness):
    family = Family(harness).win()
    assert "Ainda não há ranking" in ranking(Family(harness, people=family.people))


def test_me_avisa_sends_one_private_message_when_the_next_lobby_opens(harness):
    family, fan = Family(harness).win(), harness.person("Duda", started=False)
    fan.tap(family.group, "Me avisa")
    family.open()
    assert "Abriu partida de Enciclopédia em Família" in fan.chat.last.text
    fan.tap(fan.chat, "Quero jogar")
    assert "Duda" in family.lobby.text
    family.host.say(family.group, "/encerrar")
    assert repr(family.open() and fan.chat).count("Abriu partida") == 1


def test_only_admins_configure(harness):
    family = Family(harness)
    family.people[1].say(family.group, "/config")
    assert "Só admins" in family.group.last.text
    family.host.say(family.group, "/config")
    assert "Só admins" in family.people[1].tap(family.group, "English").text


def test_config_sets_the_usual_game_its_options_and_who_may_open(harness):
    family = Family(harness)
    family.host.say(family.group, "/config")
    menu = family.group.last
    for label in ("Jogo do /novo", "Casas", "Quem abre"):
        family.host.tap(menu, label)
    assert family.group.last is menu
    family.people[1].say(family.group, "/novo")
    assert "só admins" in family.group.last.text
    family.host.say(family.group, "/novo")
    assert "Casas: 10" in family.group.last.labels


def test_an_english_group_plays_in_english_from_the_english_deck(harness):
    family = Family(harness, people=[harness.person("Ann"), harness.person("Bob", started=False)])
    family.host.say(family.group, "/config")
    family.host.tap(family.group, "English")
    family.group.sent.clear()
    family.start("leader=bot")
    for person in family.people:
        assert find_question(questions_of("enciclopedia", "en"), person.chat.last.text)
        person.whisper(f"zubatufo {person.name}")
    family.host.say(family.group, "/score")
    family.host.say(family.group, "/end")
    everything = repr(family.group) + repr(family.people[1].chat)
    assert "Which one is true?" in everything and not re.search(r"\b(de|para|você|partida|não)\b", everything)


def test_a_slow_match_waits_half_a_day_with_one_reminder_and_gives_back_downtime(harness):
    family = Family(harness).start("lider=bot ritmo=lento")
    late = family.people[2]
    assert "em 12 h" in late.chat.last.text
    for person in family.people[:2]:
        person.whisper(family.bluff(person))
    harness.wait(11 * HOUR)
    assert [sent.text[0] for sent in late.chat.sent[-2:]] == ["✍", "⏰"] and "em 4 h" in late.chat.last.text
    harness.wait(3 * HOUR, down=True)
    harness.wait(HOUR - 60)
    assert not family.group.find("🗳") and family.group.find("📖").edits <= 2
    harness.wait(61)
    assert family.group.find("🗳")


def stored(harness):
    tables = [row.name for row in harness.rows("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return repr([tuple(row) for table in tables for row in harness.rows(f"SELECT * FROM {table}")]).lower()


def test_apagar_erases_a_players_name_texts_and_record_after_a_confirmation(harness):
    family = Family(harness, "Zuleica Bia Caio").win().start().play_round().write()
    gone, bia, _ = family.people
    gone.say(family.group, "/apagar")
    assert "outra pessoa" in bia.tap(family.group, "apagar").text and "zuleica" in stored(harness)
    gone.tap(family.group, "apagar")

    assert stored(harness).count("zuleica") == 2  # On the ballot being voted on: evened out, and as typed.
    assert "Zuleica" not in ranking(family, bia) and "Bia" in family.group.last.text
    for person in family.people[1:]:
        family.vote(person, family.bluff(bia))
    assert "Corrida" in family.watch_the_reveal().text
    harness.wait(15)
    assert "zuleica" not in stored(harness)
    harness.wait(DAY)
    harness.run(lambda uow: retention.prune(uow.db, uow.now))
    assert repr(gone.address) not in stored(harness)


def test_voided_questions_are_kept_for_the_operator(harness):
    family = Family(harness).start()
    question = family.question
    family.host.say(family.group, "/anular")
    (report,) = harness.run(lambda uow: records.reports(uow.db))
    assert (report["deck_id"], report["question_id"], report["times"]) == ("pt/enciclopedia", question.id, 1)


def test_a_week_after_a_match_only_its_results_and_questions_met_remain(harness):
    family = Family(harness).win()
    harness.wait(2)  # Its messages are closed.
    harness.wait(9 * DAY)
    while harness.run(lambda uow: retention.prune(uow.db, uow.now)):
        pass
    for table in ("game_match", "log_entry", "seat", "outbox", "posted", "seen", "line"):
        assert harness.rows(f"SELECT * FROM {table}") == []
    assert "Ana: 1 vitória" in ranking(family) and "já não vale" in family.host.tap(family.group, "Revanche").text
