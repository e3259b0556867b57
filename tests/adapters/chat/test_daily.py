"""The daily as players see it. They find the right answers in the decks, by the text of the question that they got."""

import asyncio
import re
from collections import Counter
from contextlib import closing
from datetime import date
from functools import cache
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import inspect

from sabichao_adapters.chat.inbound import Account, Inbound, Moved, Reach, Tap, Text
from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.chat.platform import Window
from sabichao_adapters.decks.cache import DeckCache
from sabichao_adapters.decks.files import builtin_deck
from sabichao_adapters.platforms.runtime import Runtime
from sabichao_adapters.platforms.whatsapp.platform import WhatsApp
from sabichao_adapters.storage.database import Database
from sabichao_core.app.daily import groups
from sabichao_core.daily.days import moment_of
from tests.fakes.harness import AppHarness

MONDAY = date(2027, 1, 18).toordinal()
ZONE = ZoneInfo("America/Sao_Paulo")


@cache
def questions(language):
    return [
        question for kind in ("master", "enciclopedia") for question in builtin_deck(f"{language}/{kind}").questions
    ]


def answer(person, right=True, language="pt"):
    sent = person.chat.last
    asked = sent.text.partition("❓")[2]
    question = max((each for each in questions(language) if each.text in asked), key=lambda each: len(each.text))
    wanted = question.truth if right else (question.wrong or question.bluffs)[0]
    options = re.findall(r"^\d\W+? (.+)$", asked, re.MULTILINE) or sent.labels
    button = sent.buttons[options.index(wanted)]
    person.harness.now += 5
    person.harness.wait(0)
    person.send(person.chat, Tap(button.data, sent.id))
    return question


def finish(person, right=7, of=7, language="pt"):
    return [answer(person, number < right, language) for number in range(of)]


def play(person, group=None, right=7):
    person.tap(group, "Jogar o de hoje") if group else person.whisper("/diario")
    return finish(person, right)


def go_to(harness, day, hour, seconds=0, down=False):
    harness.wait(moment_of(MONDAY + day, ZONE, hour) + seconds - harness.now, down)


def dated(group):
    return Counter(
        int(found[1]) - 18 for sent in group.sent if (found := re.match(r"📅 Diário de (\d+)/01", sent.text))
    )


@pytest.fixture
def harness():
    with closing(AppHarness(Traits(), WhatsApp.traits)) as harness:
        harness.run(lambda uow: uow.dailies.lock_secret("the same in every run"))
        go_to(harness, 0, 12)
        yield harness


@pytest.fixture
def family(harness):
    ana, bia = harness.person("Ana"), harness.person("Bia", started=False)
    return ana, bia, harness.group(admins=[ana])


@pytest.mark.parametrize("platform", [0, 1], ids=["with-edits", "without"])
def test_a_daily_ends_with_the_answers_and_then_a_grid_that_spoils_nothing(harness, platform):
    ana = harness.person("Ana", platform=platform)
    before = ana.platform.calls
    asked = play(ana, right=4)
    answers, grid = ana.chat.sent[-2:]
    assert ana.platform.calls - before == 9
    assert all(question.text in answers.text and question.truth in answers.text for question in asked)
    assert "4 de 7" in answers.text and asked[-1].answer in answers.text and "🟩" not in answers.text
    link = f"https://chat{platform}.example/diario-pt"
    assert grid.text == f"🦉 Sabichão diário · 18/01\n🟩🟩🟩🟩🟥🟥🟥\n4/7 · ⏱ 0:35\nSua vez: {link}"
    assert [button.copy for button in grid.buttons] == [grid.text]


def test_asking_again_shows_the_same_result_beside_more_players_and_no_second_try(harness):
    ana, bia, caio = map(harness.person, ("Ana", "Bia", "Caio"))
    assert play(ana, right=5) == play(bia, right=7) == play(caio, right=1)
    grid = ana.chat.last.text
    ana.chat.sent.clear()
    ana.whisper("/diario")
    assert "❓" not in repr(ana.chat) and ana.chat.last.text == grid
    assert "3 pessoas já jogaram, com média de 4,3. Você foi melhor que 50%" in repr(ana.chat)


def test_a_group_sees_one_more_edit_for_each_player_and_never_a_question(harness, family):
    ana, bia, group = family
    bia.say(group, "/diario")
    before = bia.platform.calls
    asked = play(bia, group, right=3)
    assert bia.platform.calls - before == 10
    play(ana, right=6)
    assert "Ana" not in group.last.text
    assert "6/7" in ana.tap(group, "Jogar o de hoje").text
    (board,) = group.sent
    assert "🥇 Ana: 6/7 em 0:35\n🥈 Bia: 3/7 em 0:35" in board.text and board.edits == 2
    assert not any(question.text in board.text for question in asked)


def test_a_group_plays_in_its_own_language_and_a_grids_link_keeps_it(harness, family):
    ana, bia, group = family
    ana.send(group, Tap("/config idioma en"))
    bia.say(group, "/daily")
    bia.tap(group, "Play today's")
    asked = finish(bia, language="en")
    assert "7 of 7" in bia.chat.sent[-2].text and "Bia: 7/7" in group.last.text
    ana.whisper(f"/start {bia.chat.last.text.rpartition('/')[2]}")
    assert finish(ana, language="en") == asked


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("8", "às 8h (horário de Brasília), a partir de amanhã"),
        ("às 19h", "às 19h (horário de Brasília), a partir de hoje"),
        ("hora=0", "às 0h"),
        ("07:00", "às 7h"),
        ("3pm", "às 15h"),
        ("8h30", "uma hora cheia"),
        ("24", "uma hora cheia"),
        ("amanhã", "uma hora cheia"),
        ("off", "desligada"),
    ],
)
def test_an_admin_types_the_hour_as_people_do(family, typed, reply):
    ana, _, group = family
    ana.say(group, f"/diario {typed}")
    assert reply in group.last.text


def test_many_groups_of_one_hour_take_turns_at_a_third_of_the_budget(database_url):
    with closing(AppHarness(url=database_url)) as harness:
        go_to(harness, 0, 7)
        harness.platforms[0].overall, ana = Window(30, 1), harness.person("Ana")
        for group in (many := [harness.group(admins=[ana]) for _ in range(25)]):
            ana.say(group, "/diario 8h")
        go_to(harness, 0, 8, -1)
        before, sent = sum(len(group.sent) for group in many), []
        for _ in range(4):
            harness.wait(1)
            sent.append(sum(len(group.sent) for group in many) - before)
        assert sent == [10, 20, 25, 25]


def test_no_argument_reaches_another_day(harness):
    ana = harness.person("Ana")
    for typed in ("amanhã", "2027-01-19", "pt:2027-01-19"):
        ana.whisper(f"/diario {typed}")
        assert "só mandar /diario" in ana.chat.last.text
    ana.whisper("/start diario-pt:2027-01-19")
    assert [row.key for row in harness.rows("SELECT key FROM challenge")] == ["daily:pt:2027-01-18"]


def test_the_message_is_off_until_an_admin_asks_and_can_be_turned_off_by_button(harness, family):
    ana, bia, group = family
    bia.say(group, "/diario")
    assert "Só admins" in bia.tap(group, "Receber todo dia").text
    go_to(harness, 1, 12)
    ana.tap(group, "Receber todo dia")
    assert "Só admins" in bia.tap(group, "18h").text
    ana.tap(group, "18h")
    go_to(harness, 1, 18)
    ana.tap(group, "Todo dia às 18h")
    ana.tap(group, "Desligar")
    go_to(harness, 4, 0)
    assert dated(group) == {0: 1, 1: 1}


def test_the_message_waits_for_the_end_of_a_match(harness, family):
    ana, _, group = family
    ana.say(group, "/diario 13h")
    go_to(harness, 0, 13, -10)
    ana.say(group, "/novo enciclopedia")
    harness.wait(130)
    assert not dated(group)
    ana.say(group, "/encerrar")
    harness.wait(groups.LOOK_AGAIN)
    assert dated(group) == {0: 1}


def test_the_message_and_the_standings_follow_a_group_that_moves(harness, family):
    ana, bia, group = family
    ana.say(group, "/diario 8h")
    ana.say(group, "/diario")
    play(ana, group)
    bia.tap(group, "Jogar o de hoje")
    new = harness.group(admins=[ana])
    ana.send(group, Moved(new.place.address))
    finish(bia, right=2)
    go_to(harness, 1, 8)
    assert dated(group) == {0: 1} and dated(new) == {0: 1, 1: 1}
    assert "Ontem\n7/7: Ana\n2/7: Bia" in new.last.text


@pytest.mark.parametrize("told", [True, False])
def test_the_message_stops_when_the_bot_is_removed(harness, family, told):
    ana, _, group = family
    ana.say(group, "/diario 8h")
    group.shut = True
    if told:
        ana.send(group, Reach(open=False))
    go_to(harness, 1, 9)
    group.shut = False
    ana.send(group, Reach(open=True, added=True))
    go_to(harness, 4, 9)
    assert not dated(group)


def test_a_message_that_could_not_be_sent_on_its_day_is_dropped(harness, family, monkeypatch):
    ana, _, group = family
    ana.say(group, "/diario 8h")
    with monkeypatch.context() as stuck:
        stuck.setattr(harness, "settle", lambda: None)
        go_to(harness, 3, 9)
    assert len(harness.rows("SELECT id FROM outbox")) == 3
    harness.settle()
    assert dated(group) == {3: 1}


def test_one_group_that_fails_keeps_no_other_waiting(harness, family, monkeypatch, caplog):
    ana, _, broken = family
    other, tell = harness.group(admins=[ana]), groups._tell
    ana.say(broken, "/diario 8h"), ana.say(other, "/diario 8h")
    monkeypatch.setattr(
        groups, "_tell", lambda *args: 1 / 0 if args[2].address == broken.place.address else tell(*args)
    )
    go_to(harness, 1, 8)
    assert (dated(broken), dated(other)) == ({}, {1: 1}) and "set aside the daily message" in caplog.text


def test_the_daily_is_in_the_greeting_and_the_help(harness, family):
    ana, _, group = family
    for person, chat in ((ana, group), (ana, ana.chat), (caio := harness.person("Caio", platform=1), caio.chat)):
        person.say(chat, "/ajuda")
        assert "/diario" in chat.last.text
        person.say(chat, "/start")
        person.tap(chat.last, "Diário")
        assert ("❓" if chat.place.private else "Jogar o de hoje") in repr(chat.last)


def test_an_old_days_button_points_to_todays(harness):
    ana = harness.person("Ana", platform=1)
    ana.whisper("/diario")
    go_to(harness, 1, 9)
    ana.tap(ana.chat, "Passo")
    assert ana.chat.last.text == "Esse diário fechou em 19/01 às 00:00. O de hoje está em /diario"
    ana.whisper("/regras diário")
    ana.tap(ana.chat.last, "Diário de hoje")
    assert "1 de 7" in ana.chat.last.text


def test_a_daily_beside_a_match_is_named_when_the_bot_asks_where_a_text_goes(harness):
    ana = harness.person("Ana")
    ana.whisper("/novo relampago respostas=texto robos=1")
    ana.tap(ana.chat, "Começar")
    ana.whisper("/diario")
    ana.whisper("1")
    assert "📝 Diário" in ana.chat.last.labels


def test_a_platform_that_keeps_nothing_has_no_daily():
    with closing(AppHarness(Traits(shared=False))) as harness:
        (ana := harness.person("Ana")).whisper("/diario")
        assert "não guardo nada" in ana.chat.last.text


def test_old_days_are_pruned_and_erasing_leaves_nothing(harness, family):
    def tables_with_rows():
        names = harness.run(lambda uow: inspect(uow.db).get_table_names())
        ours = [name for name in names if name.startswith(("daily", "challenge"))]
        return {name.removeprefix("daily_") for name in ours if harness.rows(f"SELECT 1 FROM {name}")}

    def prune_on(day):
        go_to(harness, day, 12)
        harness.loop.run_until_complete(harness.runtime.deadlines.prune())

    ana, bia, group = family
    ana.say(group, "/diario")
    play(ana, group), bia.tap(group, "Jogar o de hoje")
    prune_on(7)
    assert "score" in tables_with_rows()
    prune_on(18)
    assert tables_with_rows() == {"secret", "question", "streak", "group"}
    ana.whisper("/apagar")
    ana.tap(ana.chat.last, "apagar")
    assert tables_with_rows() == {"secret", "question", "group"}


class TwoWorkers(AppHarness):
    """Updates go to each in turn, and both sweep at the same time."""

    def __init__(self, url):
        super().__init__(Traits(), WhatsApp.traits, url=url)
        self.url, self.other = url, self._new_worker(url)

    def _new_worker(self, url):
        return Runtime(Database(url, DeckCache(), lambda: self.now).open(), self.platforms)

    def restart(self):
        for worker in (self.runtime, self.other):
            worker.database.close()
        self.runtime, self.other = self._new_worker(self.url), self._new_worker(self.url)
        self.database = self.runtime.database

    def close(self):
        self.other.database.close()
        super().close()

    def submit(self, inbound):
        self.runtime, self.other, self.database = self.other, self.runtime, self.other.database
        return super().submit(inbound)

    def at_once(self, *jobs):
        async def together():
            await asyncio.gather(*jobs)

        self.loop.run_until_complete(together())

    def both_ask(self, *people):
        updates = [Inbound(self.new_id(), p.chat.place, Account(p.address, p.name), Text("/diario")) for p in people]
        self.at_once(*(w.dispatcher.submit([u]) for w, u in zip((self.runtime, self.other), updates, strict=True)))
        self.settle()

    def _sweep(self, heard_all_along=True):
        if heard_all_along:
            self.run(lambda uow: uow.db.exec_driver_sql(f"UPDATE pulse SET at = {self.now}"))
        self.at_once(self.runtime.deadlines.sweep(), self.other.deadlines.sweep())
        self.settle()


@pytest.mark.slow
def test_a_fortnight_across_midnight_restarts_and_two_workers(database_url):
    with closing(TwoWorkers(database_url)) as harness:
        harness.run(lambda uow: uow.dailies.lock_secret("the same in every run"))
        go_to(harness, 0, 7)
        ana, bia, caio, quiet = map(harness.person, ("Ana", "Bia", "Caio", "Quieta"))
        zeca, zila = (harness.person(name, platform=1) for name in ("Zeca", "Zila"))
        group, unasked = harness.group(admins=[ana]), harness.group("Vizinhos")
        ana.say(group, "/diario 8h"), quiet.say(unasked, "/diario")
        days, mornings = [], []
        for day in range(14):
            if day == 5:  # The bot is down from the night before until the afternoon.
                harness.restart()
                go_to(harness, day, 14, down=True)
            else:
                go_to(harness, day, 8, -1)
                assert day not in dated(group)
                harness.wait(1)
            harness.restart()
            harness.wait(60)
            mornings.append(group.last.text)

            harness.both_ask(zeca, zila)  # The day's first requests, one on each worker.
            days.append(finish(zeca, right=day % 8))
            assert answer(zila) == days[-1][0]
            assert play(ana, group, right=5) == days[-1]
            if day not in (2, 9, 11):
                bia.tap(group, "Jogar o de hoje")
                first = finish(bia, of=3)
                harness.restart()
                harness.wait(600, down=True)  # Far more than her question's time, which she gets back.
                assert first + finish(bia, right=4 if day < 7 else 1, of=4) == days[-1]
                assert f"Bia: {7 if day < 7 else 4}/7" in group.last.text
            if day in (3, 6):
                go_to(harness, day + 1, 0, -12)
                assert play(caio, group, right=1) == days[-1]
                assert f"{18 + day}/01" in caio.chat.last.text and "O dia virou" in caio.chat.sent[-2].text
            if day == 10:
                assert "🔥 9 dias" in bia.chat.last.text and "Você faltou ontem" in bia.chat.sent[-2].text
        go_to(harness, 14, 8)
        mornings.append(group.last.text)

        assert len({question.text for day in days for question in day}) == 14 * 7
        assert all(
            [question.difficulty for question in day[:6]] == sorted(q.difficulty for q in day[:6]) for day in days
        )
        assert "🔥 14 dias" in ana.chat.last.text and "🔥 14 dias" in zeca.chat.last.text
        assert "🔥 2 dias" in bia.chat.last.text and "recorde é de 9 dias" in bia.chat.sent[-2].text
        assert "Ontem\n7/7: Bia\n5/7: Ana\n1/7: Caio" in mornings[4] and "Ontem\n5/7: Ana\n\n" in mornings[3]
        assert all(f"Sequência do grupo: {day} dia" in mornings[day] for day in range(1, 15))
        assert [day for day, text in enumerate(mornings) if "👑" in text] == [7, 14]
        assert "de Bia, com 42 acertos" in mornings[7] and "de Ana, com 35 acertos" in mornings[14]

        written_to = [len(person.chat.sent) for person in (ana, bia, caio, zeca, zila)]
        go_to(harness, 30, 12)
        assert written_to == [len(person.chat.sent) for person in (ana, bia, caio, zeca, zila)]
        assert len(group.sent) == 1 + 14 + 7 and "eu paro de chamar" in group.last.text
        assert len({sent.text.partition("\n")[0] for sent in group.sent}) == len(group.sent)
        assert len(unasked.sent) == 1 and not quiet.chat.sent
