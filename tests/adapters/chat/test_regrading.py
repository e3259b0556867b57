"""A live class afterwards: regrading it, and the gradebook."""

import io

import openpyxl
import pytest

from sabichao_adapters.chat.inbound import Tap
from tests.fakes import teacher
from tests.fakes.harness import AppHarness
from tests.fakes.teacher import manage, sheets, upload

CAPITALS = "Pergunta;Resposta\nCapital do Acre?;Rio Branco\nCapital do Pará?;Belém\nCapital do Piauí?;Teresina".encode()


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    teacher.without_processes(monkeypatch)


class School:
    def __init__(self, harness, *names):
        self.harness, self.group, self.teacher = harness, harness.group("7º B"), harness.person("Lia")
        self.pupils = [harness.person(name) for name in names]
        upload(self.teacher, "Capitais.csv", CAPITALS)

    def lesson(self, *rounds, pupils=None):
        """Each round has what every pupil types, or None. With fewer than three, the teacher stops it."""
        pupils = pupils or self.pupils
        self.teacher.say(self.group, "/novo relampago apresentador=sim ordem=arquivo respostas=texto baralho=Capitais")
        for pupil in pupils:
            pupil.say(self.group, "/entrar")
        self.teacher.say(self.group, "/comecar")
        for number, typed in enumerate(rounds, 1):
            self.harness.wait(5)
            for pupil, text in zip(pupils, typed, strict=True):
                if text:
                    pupil.whisper(text)
            while self.running() and self.running().round == number:
                self.harness.wait(5)
        if len(rounds) < 3:
            self.teacher.say(self.group, "/encerrar")
        self.harness.wait(60)
        return self

    def running(self):
        ids = self.harness.rows("SELECT id FROM game_match WHERE ended_at IS NULL")
        return self.harness.run(lambda uow: uow.matches.get(ids[0].id)) if ids else None

    def tap(self, *labels):
        for label in labels:
            self.teacher.tap(self.teacher.chat, label)
        return self.teacher.chat.find("↩️ Perguntas")

    def book(self):
        self.teacher.whisper("/notas")
        return sheets(self.teacher.chat.last.attachment)

    def grades(self):
        return {row[0]: row[4:] for row in self.book()["Notas"][1:]}


ROUNDS = [("Rio Branco", "Xapuri", "xapuri!"), ("Belém", "belem", "Manaus"), ("Natal", None, "Teresina")]


@pytest.fixture
def school(harness):
    return School(harness, "Ana", "Bia", "Caio").lesson(*ROUNDS)


def test_accepting_an_answer_regrades_all_who_gave_it_and_can_be_undone(database_url):
    school = School(AppHarness(url=database_url), "Ana", "Bia", "Caio").lesson(*ROUNDS)
    before = {"Ana": [66.7], "Bia": [33.3], "Caio": [33.3]}
    assert school.grades() == before

    assert "Refiz a nota de 2 pessoas" in school.tap("Corrigir", "✏️ 1", "Aceitar “").text
    assert school.grades() == {"Ana": [66.7], "Bia": [66.7], "Caio": [66.7]}

    assert not any("Rio Branco" in label for label in school.tap("Recusar “").labels)
    assert school.grades() == before
    school.harness.close()


def test_a_voided_question_counts_for_nobody_until_it_is_restored(school):
    school.tap("Corrigir", "✏️ 3", "Anular")
    assert school.grades() == {"Ana": [100], "Bia": [50], "Caio": [0]}
    manage(school.teacher, "Capitais", "Resultados")
    assert len(sheets(school.teacher.chat.last.attachment)["Perguntas"]) == 1 + 2

    school.tap("Voltar a contar")
    assert school.grades() == {"Ana": [66.7], "Bia": [33.3], "Caio": [33.3]}


def test_a_button_tapped_twice_changes_the_grades_once(school):
    accept = next(button for button in school.tap("Corrigir", "✏️ 2").buttons if "Manaus" in button.label)
    for _ in range(2):
        school.teacher.send(school.teacher.chat, Tap(accept.data))
    assert "nenhuma nota mudou" in school.teacher.chat.last.text
    assert school.grades()["Caio"] == [66.7]


def test_only_the_owner_regrades_or_gets_the_gradebook_and_only_in_private(school):
    before, (ana, *_) = school.grades(), school.pupils
    taps = [Tap(button.data) for button in school.tap("Corrigir", "✏️ 1").buttons] + [Tap("/baralhos gradebook 0")]
    for person, chat in ((ana, ana.chat), (school.teacher, school.group)):
        chat.sent.clear()
        assert all(person.send(chat, tap).text for tap in taps) and chat.sent == []
    assert school.grades() == before


@pytest.mark.parametrize("more", ["", "x", "0", "4", "1", "1 nada", "9" * 19])
def test_a_ruling_on_no_such_answer_is_refused(school, more):
    (row,) = school.harness.rows("SELECT match_id FROM deck_match")
    assert school.teacher.send(school.teacher.chat, Tap(f"/baralhos accept {row.match_id} {more}")).text


def test_the_question_that_was_open_when_the_class_was_stopped_does_not_count(harness):
    school = School(harness, "Ana", "Bia").lesson(("Rio Branco", "Xapuri"), ("Belém", "Belém"))
    assert school.grades() == {"Ana": [100], "Bia": [50]}


def test_the_gradebook_has_a_row_a_pupil_and_a_column_a_class_whatever_became_of_the_deck(harness):
    school = School(harness, "Ana", "ana", "=Caio()")
    first, second, caio = school.pupils
    school.lesson(("Rio Branco", "=1+1"), ("Belém", "Belém"), ("Teresina", "Natal"), pupils=[first, caio])
    school.lesson(("=1+1", "=1+1"), ("Belém", "Belém"), ("Teresina", "Teresina"), pupils=[second, first])
    manage(school.teacher, "Capitais", "Substituir")
    upload(school.teacher)
    harness.wait(300 * 86_400)

    book = school.book()
    assert [[row[0], *row[2:]] for row in book["Notas"][1:]] == [
        ["=Caio()", 1, 33.3, 33.3, None],
        ["Ana", 2, 83.3, 100, 66.7],
        ["ana (2)", 1, 66.7, None, 66.7],
    ]
    assert all("Capitais" in title and "7º B" in title for title in book["Notas"][0][4:])
    assert book["Mais difíceis"][1:] == [
        ["Capital do Acre?", "Rio Branco", 25, 1, 4, "=1+1", "Capitais"],
        ["Capital do Piauí?", "Teresina", 75, 3, 4, "Natal", "Capitais"],
    ]
    cells = [c for s in openpyxl.load_workbook(io.BytesIO(school.teacher.chat.last.attachment)) for r in s for c in r]
    assert [cell.data_type for cell in cells if str(cell.value).startswith("=")] == ["s", "s"]


def test_a_pupil_who_erases_their_data_leaves_the_gradebook(school):
    bia = school.pupils[1]
    bia.whisper("/apagar")
    bia.tap(bia.chat.last, "Sim")
    assert list(school.grades()) == ["Ana", "Caio"]


def test_with_no_results_the_bot_says_so(harness):
    (ana := harness.person("Ana")).whisper("/notas")
    assert "Ainda não tenho notas" in ana.chat.last.text


def test_many_answers_come_a_page_at_a_time_within_a_whatsapp_list(harness):
    school = School(harness, *(f"P{n}" for n in range(9))).lesson([f"cidade {c * 60}" for c in "abcdefghi"])
    first = school.tap("Corrigir", "✏️ 1")
    assert len(first.buttons) == 10 and max(map(len, first.labels)) <= 72
    assert max(len(button.data.encode()) for button in first.buttons) <= 64
    assert sum("Aceitar" in label for label in school.tap("Mais").labels) == 2
