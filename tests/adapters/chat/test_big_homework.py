"""Homework that is too big for one transaction, with the limits lowered to suit five pupils."""

import pytest

from sabichao_adapters.chat import payloads
from sabichao_adapters.chat.inbound import Tap
from sabichao_adapters.delivery import backlog
from sabichao_adapters.storage import challenges, codec
from sabichao_core.app.challenges import homework
from tests.fakes import teacher
from tests.fakes.pupils import answer, give_deck, set_homework, start

TABLES = ("challenge_player", "challenge_answer", "challenge_total", "challenge_backlog")


class Crowd:
    """Everyone missed the first question, and got the second."""

    def __init__(self, harness):
        self.harness, self.owner = harness, harness.person("Lia")
        self.owner.whisper("/ajuda")
        give_deck(harness, self.owner)
        self.code = set_homework(self.owner, "perguntas=2 ordem=arquivo")
        self.id = harness.rows("SELECT id FROM challenge")[0].id
        for name in ("Ana", "Bia", "Caio", "Davi", "Eva"):
            start(pupil := harness.person(name), self.code)
            answer(pupil, right=False), answer(pupil)

    def open(self, command, verb, *more):
        self.owner.send(self.owner.chat, Tap(payloads.command(command, verb, self.id, *more)))
        return self.owner.chat.last

    def accept_the_mistake(self):
        return self.owner.tap(self.open("baralhos", "question", 1), "Aceitar")

    def points(self):
        return self.harness.run(lambda uow: uow.challenges.totals(self.id)).by_points

    def another_worker_goes_on(self):
        self.harness.loop.run_until_complete(backlog.Backlog(self.harness.database).work_off())

    def rows_left(self):
        return [table for table in TABLES if self.harness.rows(f"SELECT 1 FROM {table}")]


@pytest.fixture
def crowd(harness, monkeypatch):
    monkeypatch.setattr(homework, "REGRADED_AT_ONCE", 4)
    monkeypatch.setattr(challenges, "DELETED_AT_ONCE", 3)
    monkeypatch.setattr(backlog, "PAUSE", 0)
    teacher.without_processes(monkeypatch)
    return Crowd(harness)


def test_a_ruling_reaches_the_rest_later_and_the_owner_is_told_meanwhile(crowd):
    crowd.accept_the_mistake()
    assert "acertos: 5 de 5" in crowd.owner.chat.last.text and crowd.points() == {1: 3, 2: 2}
    assert all("refazendo" in crowd.open(*screen).text for screen in (("desafio", "open"), ("baralhos", "review")))
    crowd.another_worker_goes_on()
    assert crowd.points() == {2: 5} and "refazendo" not in crowd.open("desafio", "open").text


def test_a_second_change_reaches_those_whom_the_first_had_passed(crowd):
    crowd.accept_the_mistake()
    crowd.open("baralhos", "void", 2)
    crowd.another_worker_goes_on()
    assert crowd.points() == {1: 5}


def test_the_gradebook_never_shows_half_of_a_regrade(crowd):
    crowd.accept_the_mistake()
    crowd.owner.whisper("/notas")
    assert [row[4] for row in teacher.sheets(crowd.owner.chat.last.attachment)["Notas"][1:]] == [100] * 5


def test_the_owners_screens_read_nobodys_tries(crowd, monkeypatch):
    monkeypatch.delattr(codec, "load_participant")
    assert "50%" in crowd.open("desafio", "open").text
    assert "acertos: 0 de 5" in crowd.open("baralhos", "review").text
    assert "Oslo · 5 pessoas" in crowd.open("baralhos", "question", 1).text
    crowd.owner.whisper("/notas")
    assert teacher.sheets(crowd.owner.chat.last.attachment)["Mais difíceis"][1][5] == "Oslo"


def test_an_erased_owners_homework_is_gone_at_once_and_its_rows_follow(crowd, harness):
    crowd.owner.whisper("/apagar")
    crowd.owner.tap(crowd.owner.chat, "Sim")
    (late := harness.person("Zé")).whisper(f"/desafio {crowd.code}")
    assert "Não achei" in late.chat.last.text and crowd.rows_left() == list(TABLES)
    crowd.another_worker_goes_on()
    assert crowd.rows_left() == []


def test_retention_deletes_it_in_parts(crowd, harness):
    harness.now += 500 * 86_400
    assert harness.run(lambda uow: challenges.prune(uow.db, uow.now)) and crowd.rows_left() == list(TABLES)
    harness.loop.run_until_complete(harness.runtime.deadlines.prune())
    assert crowd.rows_left() == []
