"""A class's results."""

import io

import openpyxl
import pytest

from sabichao_adapters.chat.inbound import Tap
from sabichao_adapters.storage import retention
from sabichao_core.ports.decks import RESULTS_KEPT_DAYS
from tests.fakes import teacher
from tests.fakes.harness import AppHarness
from tests.fakes.teacher import csv, manage, sheets, upload

QUESTIONS = [f"{n}. Qual é a cor número {n}?" for n in (1, 2, 3)]


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    teacher.without_processes(monkeypatch)


class Lesson:
    def __init__(self, harness, options=""):
        self.harness, self.group = harness, harness.group("Turma B")
        self.ana, self.bia, self.caio = (harness.person(name) for name in ("Ana", "Bia", "=Caio()"))
        upload(self.ana, content=csv(3))
        self.begin(options)

    def begin(self, options=""):
        self.ana.say(self.group, f"/novo relampago apresentador=sim ordem=arquivo baralho=Cores {options}")
        for pupil in (self.bia, self.caio):
            pupil.say(self.group, "/entrar")
        self.ana.say(self.group, "/comecar")

    def answer(self, bia="", caio=""):
        question = self.group.find("❓")
        for pupil, label in ((self.bia, bia), (self.caio, caio)):
            if label:
                pupil.tap(question, label)
        while self.group.find("❓") is question and "Revanche" not in repr(self.group.last):
            self.harness.wait(10)

    def results(self):
        manage(self.ana, "Cores", "Resultados")
        return sheets(self.ana.chat.last.attachment)


def test_the_owner_gets_a_row_a_person_and_each_questions_share(database_url):
    lesson = Lesson(AppHarness(url=database_url))
    lesson.answer("certa1", "x1")
    lesson.answer("certa2")
    lesson.answer()

    assert "2 pessoas" in lesson.ana.chat.last.text
    lesson.ana.tap(lesson.ana.chat.last, "Baixar")
    book = sheets(lesson.ana.chat.last.attachment)
    assert book["Respostas"] == [
        ["Nome", "Acertos", "Respostas", *QUESTIONS],
        ["=Caio()", 0, 1, "x1", None, None],
        ["Bia", 2, 2, "certa1", "certa2", None],
    ]
    assert [row[3:] for row in book["Acertos"][1:]] == [[0, None, None], [1, 1, None]]
    assert [row[2:] for row in book["Perguntas"][1:]] == [
        ["certa1", 1, 2, 50],
        ["certa2", 1, 1, 100],
        ["certa3", 0, 0, None],
    ]
    lesson.harness.close()


def test_what_a_player_typed_is_never_a_formula(harness):
    lesson = Lesson(harness, "respostas=texto")
    lesson.caio.whisper("=HYPERLINK(A1)")
    harness.wait(200)
    lesson.results()

    sheet = openpyxl.load_workbook(io.BytesIO(lesson.ana.chat.last.attachment))["Respostas"]
    assert [(cell.value, cell.data_type) for cell in (sheet["A2"], sheet["D2"])] == [
        ("=Caio()", "s"),
        ("=HYPERLINK(A1)", "s"),
    ]


def test_a_voided_question_leaves_the_results_and_a_silent_pupil_stays(harness):
    lesson = Lesson(harness)
    lesson.answer("certa1")
    lesson.ana.say(lesson.group, "/anular")
    lesson.answer("x3")
    lesson.ana.say(lesson.group, "/encerrar")

    assert lesson.results()["Acertos"] == [
        ["Nome", "Acertos", "Respostas", QUESTIONS[0], "2. Qual é a cor número 3?"],
        ["=Caio()", 0, 0, None, None],
        ["Bia", 1, 2, 1, 0],
    ]


def test_a_later_mark_replaces_an_earlier_one(harness):
    ana, group = harness.person("Ana"), harness.group()
    upload(ana, content=csv(3))
    ana.say(group, "/novo enciclopedia baralho=Cores ordem=arquivo")
    ana.say(group, "/comecar")
    ana.whisper("outro jeito de dizer")
    ana.tap(group, "A")
    harness.wait(8)  # The reveal's steps.
    assert harness.rows("SELECT answer, is_right FROM deck_mark") == [("outro jeito de dizer", False)]

    ana.tap(group, "Eu acertei")
    assert harness.rows("SELECT answer, is_right FROM deck_mark") == [("outro jeito de dizer", True)]


def test_each_match_has_its_own_results_which_outlast_a_replacement(harness):
    lesson = Lesson(harness)
    for label in ("certa1", "y1"):
        lesson.answer(label)
        lesson.ana.say(lesson.group, "/encerrar")
        lesson.begin()
    manage(lesson.ana, "Cores", "Substituir")
    upload(lesson.ana, content=csv(3, "fruta"))
    manage(lesson.ana, "Cores", "Resultados")
    menu = lesson.ana.chat.last

    for button, label in zip(menu.buttons[:2], ("y1", "certa1"), strict=True):
        assert "Turma B" in button.label
        lesson.ana.send(lesson.ana.chat, Tap(button.data))
        header, _, bia = sheets(lesson.ana.chat.last.attachment)["Respostas"]
        assert (header[3], bia[3]) == (QUESTIONS[0], label)


def test_only_the_owner_gets_them_and_only_in_private(harness):
    lesson = Lesson(harness)
    lesson.answer("certa1")
    (match,) = harness.rows("SELECT match_id FROM deck_match")
    for person, chat in ((lesson.bia, lesson.bia.chat), (lesson.ana, lesson.group), (lesson.ana, lesson.ana.chat)):
        person.send(chat, Tap(f"/baralhos sheet {match.match_id}"))
        assert any(sent.message.document for sent in chat.sent) == (chat is lesson.ana.chat)


def test_a_pupil_who_erases_their_data_leaves_the_results(harness):
    lesson = Lesson(harness)
    lesson.answer("certa1", "x1")
    lesson.bia.whisper("/apagar")
    lesson.bia.tap(lesson.bia.chat.last, "Sim")

    assert [row[0] for row in lesson.results()["Respostas"]] == ["Nome", "=Caio()"]
    assert harness.rows("SELECT answer FROM deck_mark") == [("x1",)]


@pytest.mark.parametrize(("days", "kept"), [(RESULTS_KEPT_DAYS - 1, True), (RESULTS_KEPT_DAYS + 1, False)])
def test_results_are_kept_for_the_stated_time(harness, days, kept):
    Lesson(harness).answer("certa1")
    harness.run(lambda uow: retention.prune(uow.db, uow.now + days * retention.DAY))

    assert {bool(harness.rows(f"SELECT * FROM deck_{table}")) for table in ("match", "asked", "mark")} == {kept}
