"""A teacher's spreadsheet, from the upload to the class's results, through the real process."""

import io

import openpyxl
import pytest

from sabichao_core.cards import Question
from tests.fakes import account
from tests.fakes.party import Party, play
from tests.fakes.process import Product
from tests.fakes.teacher import sheets
from tests.fakes.whatsapp import FakeWhatsApp
from tests.fakes.whatsapp_party import FAST

pytestmark = pytest.mark.slow
PATIENCE = 60
CAPITALS = {
    "Acre": "Rio Branco", "Pará": "Belém", "Ceará": "Fortaleza", "Piauí": "Teresina", "Paraná": "Curitiba",
    "Amapá": "Macapá", "Sergipe": "Aracaju", "Tocantins": "Palmas", "Maranhão": "São Luís",
}  # fmt: skip
WRONG = ("Petrolina", "Uberaba", "Londrina")
QUESTIONS = [Question(state, f"Que cidade é a capital de {state}?", city) for state, city in CAPITALS.items()]


def spreadsheet(questions):
    """As teachers make them: a title, options in columns, and a letter for the right one."""
    book = openpyxl.Workbook()
    book.active.append(["Revisão do 6º ano"])
    book.active.append(["Pergunta", "A", "B", "C", "D", "Correta"])
    for n, question in enumerate(questions):
        book.active.append([question.text, *WRONG[: n % 4], question.answer, *WRONG[n % 4 :], "ABCD"[n % 4]])
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_spreadsheet_becomes_each_game_and_then_a_class_with_its_results(telegram):
    teacher = telegram.person("Ana")
    pupils = [telegram.person(f"Aluno {letter}", started=False) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"]
    with Product(**telegram.fast_settings):
        teacher.send_document("Capitais.xlsx", spreadsheet(QUESTIONS))
        teacher.chat.expect("Li 9 perguntas", timeout=PATIENCE)
        for game, options, names in (
            ("enciclopedia", "casas=5", ("Beto", "Cida")),
            ("master4", "rodadas=2", ("Duda", "Edu")),
        ):
            people = [teacher, *map(telegram.person, names)]
            party = Party(telegram, game, f"{options} baralho=capitais", people=people, questions=QUESTIONS)
            play([party], timeout=PATIENCE)
            party.check()
            # Closing a leader's card repeats its answers, which the next match would take for a leak.
            telegram.wait_for(lambda: not any("⏳" in message.text for message in teacher.chat.from_bot), PATIENCE)

        asked = QUESTIONS[:3]
        teacher.send_document("Prova.xlsx", spreadsheet(asked))
        teacher.chat.expect("Li 3 perguntas", timeout=PATIENCE)
        group = telegram.group("6º B", teacher, *pupils, admins=[])
        # The first question of a group runs its full time.
        teacher.say(group, "/novo relampago apresentador=sim ordem=arquivo tempo=5 baralho=prova")
        lobby = group.expect("poderá ver o que cada um respondeu", timeout=PATIENCE)
        teacher.tap(lobby, "Começar")
        given = {pupil: [] for pupil in pupils}
        for n, question in enumerate(asked):
            message = group.expect(f"Pergunta {n + 1} de 3", timeout=PATIENCE)
            assert question.text in message.text
            for at, pupil in enumerate(pupils):
                given[pupil].append(question.answer if at < (20, 10, 5)[n] else WRONG[at % 3])
                pupil.tap(message, given[pupil][-1])
        end = group.expect("🏆", timeout=PATIENCE)

        teacher.tap(teacher.chat.expect("25 pessoas", timeout=PATIENCE), "Baixar")
        book = sheets(
            teacher.chat.expect(where=lambda m: m.document and not m.sender, timeout=PATIENCE).document.content
        )

    right = {p: sum(text == q.answer for text, q in zip(given[p], asked, strict=True)) for p in pupils}
    assert book["Respostas"][1:] == [[pupil.name, right[pupil], 3, *given[pupil]] for pupil in pupils]
    assert [row[1:] for row in book["Perguntas"][1:]] == [
        [question.text, question.answer, count, 25, 4 * count]
        for question, count in zip(asked, (20, 10, 5), strict=True)
    ]
    listed = {pupil: points for pupil, points in account.standings(end.text, pupils).items() if points is not None}
    assert list(listed) == pupils[:5] and "Ana" not in end.text  # A class is shown only its top places.
    assert all(points >= 2 * right[pupil] for pupil, points in listed.items())
    assert sum(listed.values()) == 2 * sum(right[pupil] for pupil in listed) + 3
    assert telegram.mistakes == []


def test_an_upload_survives_a_kill(telegram):
    teacher = telegram.person("Ana")
    telegram.faults.fail_next("getFile", times=1000)
    with Product(**telegram.fast_settings) as product:
        teacher.send_document("Capitais.xlsx", spreadsheet(QUESTIONS))
        telegram.wait_for(lambda: "getFile" in telegram.transcript() and not telegram.pending, PATIENCE)
        product.kill()
        telegram.faults.clear()
        product.start()

        teacher.chat.expect("Li 9 perguntas", timeout=PATIENCE)


def test_a_mend_survives_a_kill_and_reaches_a_colleague_on_whatsapp(telegram):
    def follow(person, *labels):
        for label in labels:
            person.tap(person.chat.expect(button=label, timeout=PATIENCE), label)

    with FakeWhatsApp() as whatsapp, Product(**whatsapp.settings, **telegram.fast_settings, **FAST) as product:
        assert whatsapp.handshake(timeout=PATIENCE)
        ana, bia = telegram.person("Ana"), whatsapp.person("Bia")
        ana.send_document("Capitais.xlsx", spreadsheet(QUESTIONS))
        follow(ana, "Gerenciar", "Dar uma cópia")
        link = ana.chat.expect("wa.me", timeout=PATIENCE)
        follow(ana, "Ver e corrigir", "✏️ 2", "Resposta")
        ana.chat.expect("Qual é a resposta certa", timeout=PATIENCE)
        ana.whisper("Belém do Pará")
        product.restart()
        ana.chat.expect("Corrigida", timeout=PATIENCE)
        bia.open_link(link)
        follow(bia, "Quero a cópia", "Gerenciar", "Ver e corrigir", "Procurar")
        bia.chat.expect("O que procuro", timeout=PATIENCE)
        bia.say("belem")
        assert "Belém do Pará" in bia.chat.expect("Achei 1", timeout=PATIENCE).text
