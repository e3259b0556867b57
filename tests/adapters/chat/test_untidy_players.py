"""Players who are slow, chatty, late, or in the wrong chat."""

import pytest

from tests.fakes.account import bare, find_question, questions_of
from tests.fakes.family import Family
from tests.fakes.party import NAMES

pytestmark = pytest.mark.slow

NO_ATTEMPTS = ["peraí", "kkkkk", "🤔", "não entendi a pergunta", "Pera aí gente, calma kkk", "???", "bom dia!! 🌹"]


def quiz(harness, request, names="Ana Bia"):
    people = [harness.person(name) for name in names.split()]
    group = harness.group(admins=people[:1])
    people[0].say(group, f"/novo {request}")
    lobby = group.last
    for person in people[1:]:
        person.tap(lobby, "Entrar")
    people[0].tap(lobby, "Começar")
    return group, people


def asked(chat):
    return find_question(questions_of("master"), chat.find("❓").text.partition("❓")[2].replace("\u2060", ""))


def ballots(chat):
    return [sent for sent in chat.sent if "Qual é a verdadeira?" in sent.text]


def crowd(harness, count, options="lider=bot"):
    return Family(harness, " ".join(NAMES[n % 10] + "x" * (n // 10) for n in range(count))).start(options)


def test_voters_past_the_fifth_get_the_ballot_in_private_and_so_does_one_who_is_slow(harness):
    family = crowd(harness, 7).write()
    named = sorted(family.people, key=lambda person: family.group.last.message.footer.index(f"<m {person.address}>"))
    assert [len(ballots(person.chat)) for person in named] == [0, 0, 0, 0, 0, 1, 1]
    slow, *others = named
    for person in others:
        person.tap(family.group, "A")
    harness.wait(29)
    assert not ballots(slow.chat)
    harness.wait(2)
    assert [len(ballots(person.chat)) for person in named] == [1, 0, 0, 0, 0, 1, 1]
    slow.tap(slow.chat, "A")
    assert family.group.find("Hora da verdade")


def test_at_the_all_day_pace_every_voter_gets_the_ballot_in_private(harness):
    family = crowd(harness, 3, "lider=bot ritmo=lento").write()
    assert [len(ballots(person.chat)) for person in family.people] == [1, 1, 1]


def test_jurors_past_the_fifth_get_a_claim_in_private(harness):
    family = crowd(harness, 7).write()
    for person in family.people:
        family.vote(person, family.bluff(family.people[1]))
    family.watch_the_reveal()
    family.host.tap(family.group, "Eu acertei")
    harness.wait(15)
    assert [bool(person.chat.find("diz que acertou")) for person in family.people] == [False] * 6 + [True]


@pytest.mark.parametrize("typed", ["B", "b)", "letra b", "voto na B!"])
def test_a_letter_in_private_or_in_reply_to_the_ballot_is_a_vote(harness, typed):
    family = Family(harness).start().write()
    ana, bia, caio = family.people
    ballot = family.group.last
    ana.whisper(typed)
    assert "Você votou na B" in ana.chat.last.text
    bia.reply(ballot, typed)
    caio.reply(ballot, "essa B é a cara da Ana kkk")
    assert family.group.last.text == "Bia: Voto anotado!"
    caio.reply(ballot, typed)
    reveal = family.watch_the_reveal().text
    assert "Ana, Bia e Caio" in reveal or "próprio blefe" in reveal


def test_the_group_is_not_told_that_a_typed_vote_was_for_its_authors_own_bluff(harness):
    family = Family(harness).start().write()
    ballot = family.group.last
    own = next(line[0] for line in ballot.text.splitlines() if bare(family.bluff(family.host)) in bare(line))
    family.host.reply(ballot, own)
    assert family.group.last.text == "Ana: Voto anotado!"


def test_a_letter_in_reply_to_an_earlier_ballot_is_too_late(harness):
    family = Family(harness).start().play_round().write()
    family.host.reply(ballots(family.group)[0], "A")
    assert "Tarde demais" in family.group.last.text


@pytest.mark.parametrize("text", NO_ATTEMPTS)
def test_what_is_plainly_no_attempt_keeps_a_master_turn(harness, text):
    group, (ana,) = quiz(harness, "master4 robos=2 rodadas=3", "Ana")
    question = asked(group)
    ana.reply(group.find("❓"), text)
    ana.whisper(text)
    assert "continua valendo" in ana.chat.last.text
    ana.whisper(question.answer)
    assert group.find("✅ Ana acertou")


@pytest.mark.parametrize("text", ["bom dia!! 🌹", "kkkk", "não sei"])
def test_a_bluff_that_may_be_small_talk_is_asked_about_first(harness, text):
    family = Family(harness).start()
    ana, bia, caio = family.people
    ana.whisper(text)
    bia.whisper(text.replace("!!", "") + " gente")
    caio.whisper("porque a lua é de queijo")
    ana.whisper("porque o mar é salgado")
    assert not ballots(family.group)
    bia.tap(bia.chat, "É meu blefe")
    assert "mar e salgado" in bare(ballots(family.group)[0].text)


@pytest.mark.parametrize("request_", ["relampago intervalo=0 respostas=texto", "master4 robos=2"])
def test_text_sent_as_a_question_closes_is_too_late_for_it_and_costs_nothing(harness, request_):
    group, (ana,) = quiz(harness, request_, "Ana")
    first = asked(group)
    harness.wait(30.5)
    ana.whisper(first.answer)
    assert "anterior" in ana.chat.last.text
    harness.wait(5)
    ana.whisper(asked(group).answer)
    harness.wait(30)
    assert group.find("Ana acertou")


def test_a_rematch_calls_the_last_table_and_does_not_start_with_one_person(harness):
    family = crowd(harness, 8)
    family.host.say(family.group, "/encerrar")
    family.host.tap(family.group, "Revanche")
    lobby = family.group.last
    assert lobby.message.whole.count("<m ") == 7
    assert [bool(person.chat.find("Quero jogar")) for person in family.people] == [False] * 6 + [True] * 2
    family.people[-1].tap(family.people[-1].chat, "Quero jogar")
    assert "Na mesa (2)" in lobby.text
    family.people[-1].whisper("/sair")
    assert "começa sozinho" not in lobby.text
    harness.wait(301)
    assert "fechou sem jogo" in lobby.text


def test_a_lobby_whose_time_is_up_gives_those_on_their_way_a_minute_more(harness):
    family = Family(harness).open()
    late = harness.person("Duda", started=False)
    late.tap(family.lobby, "Entrar", follow=False)
    harness.wait(301)
    assert family.group.find("assim mesmo") and not family.group.find("Rodada 1")
    harness.wait(60)
    assert family.group.find("Rodada 1")


def test_a_host_who_never_started_the_bot_is_on_their_way_too(harness):
    host, group = harness.person("Ana", started=False), harness.group()
    host.say(group, "/novo enciclopedia")
    assert group.find("A caminho: Ana")
    host.whisper("/start")
    assert not group.find("A caminho") and host.chat.find("Você está na mesa")


def test_teammates_talk_and_the_reveal_credits_whoever_wrote_the_teams_answer(harness):
    family = crowd(harness, 7, "lider=bot equipes=sim")
    chief = next(person for person in family.people if person.chat.find("quem escolhe é você"))
    mate = next(person for person in family.people if person.chat.find(f"e {chief.name} escolhe"))
    stranger = next(p for p in family.people if p is not chief and p.chat.find("quem escolhe é você"))
    chief.whisper("alguém sabe essa?")
    mate.whisper("é por causa do pato")
    mate.whisper("confia, essa é boa")
    assert mate.chat.find(f"{chief.name}: alguém sabe essa?") and chief.chat.find(f"{mate.name}: confia")
    assert not stranger.chat.find("confia") and not family.group.find("confia")
    chief.tap(chief.chat, "Usar a 1")
    stranger.whisper("é por causa do ganso")
    harness.wait(11)
    assert stranger.name not in family.group.last.text.partition("Esperando")[2]
    harness.wait(90 + 45)
    reveal = family.group.find("Hora da verdade").text
    assert f"ideia de {mate.name}" in reveal and f"ideia de {stranger.name}" in reveal


@pytest.mark.parametrize("damage", ["game = 'truco'", "format = 99", "state = '{}'"])
def test_a_match_that_cannot_be_read_is_set_aside_untouched_and_its_players_carry_on(harness, damage):
    family = Family(harness).start()
    harness.run(lambda uow: uow.db.exec_driver_sql(f"UPDATE game_match SET {damage}").close())
    stored = harness.rows("SELECT id, game, format, state FROM game_match")
    family.host.whisper("/apagar")
    family.host.tap(family.host.chat, "apagar meus dados")
    assert "apaguei tudo" in family.host.chat.last.text
    assert len([sent for sent in family.group.sent if "Não consigo abrir" in sent.text]) == 1
    family.people[1].say(family.group, "/novo relampago")
    assert "Relâmpago" in family.group.last.text
    assert stored[0] in harness.rows("SELECT id, game, format, state FROM game_match")


@pytest.mark.parametrize("away", [10, 3600])
def test_a_match_that_was_set_aside_plays_on_once_it_can_be_read(harness, away):
    family = Family(harness).start().write()
    ballot = family.group.last
    harness.run(lambda uow: uow.db.exec_driver_sql("UPDATE game_match SET format = 99").close())
    family.host.tap(ballot, "A")
    harness.wait(away)
    notice = family.group.find("Não consigo abrir")
    family.people[1].tap(notice, "Tentar retomar")
    assert family.group.last is notice and not ballot.buttons
    harness.run(lambda uow: uow.db.exec_driver_sql("UPDATE game_match SET format = 1").close())
    family.people[1].tap(notice, "Tentar retomar")
    if away < 45:
        for person in family.people:
            person.tap(ballots(family.group)[-1], "A")
    harness.wait(20)
    assert family.group.find("Hora da verdade") and family.group.last.buttons
    family.people[1].whisper("/placar")
    assert family.group.find("Placar")


def test_a_chats_settings_from_a_later_release_do_not_silence_it(harness):
    family = Family(harness).open()
    family.host.say(family.group, "/encerrar")
    settings = """{"game": "truco", "stickers": true}"""
    harness.run(lambda uow: uow.db.exec_driver_sql("UPDATE chat SET settings = ?", (settings,)).close())
    family.host.say(family.group, "/novo")
    assert "O que vamos jogar?" in family.group.last.text
