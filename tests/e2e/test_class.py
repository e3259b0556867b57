"""A class of 30 does homework on Telegram, on WhatsApp and in browsers, through the real process, which is killed.

Each pupil keeps their own account of what they answered. The teacher's gradebook must agree with it.
"""

import re
from collections import Counter
from random import Random

import pytest

from tests.e2e.test_conformance import whisper
from tests.fakes.site import Server
from tests.fakes.teacher import sheets
from tests.fakes.visitor import Visitor
from tests.fakes.whatsapp import FakeWhatsApp
from tests.fakes.whatsapp_party import FAST, shown

pytestmark = pytest.mark.slow
PATIENCE = 60
FLIGHT, ACRE, PARA, CEARA, PIAUI = QUESTIONS = [
    ("Quem voou no 14-Bis?", "Santos Dumont"),
    ("Qual é a capital do Acre?", "Rio Branco"),
    ("Qual é a capital do Pará?", "Belém", "Santarém", "Marabá"),
    ("Qual é a capital do Ceará?", "Fortaleza", "Sobral", "Crato"),
    ("Qual é a capital do Piauí?", "Teresina", "Picos", "Parnaíba"),
]
DECK = "\n".join(["Pergunta;Resposta;Errada 1;Errada 2", *map(";".join, QUESTIONS)]).encode()
TYPED = {
    FLIGHT: ["Santos Dumont", "santos dumont!", "Santos Dumon Jr", "santos dumon jr.", "Cabral"],
    ACRE: ["Rio Branco", "rio branco", "Xapuri", "=1+1"],
}
NAMES = [
    "Ana Souza",
    "Ana Souza",
    "ana souza",
    "=Caio()",
    *(f"Aluno {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
]


def plain(text):
    return text.lower().strip("!.")


class Pupil:
    """Every fifth does each thing twice, and every seventh never finishes."""

    def __init__(self, number):
        self.name, self.rng, self.account = NAMES[number], Random(number), {}
        self.doubles, self.will_answer = number % 5 == 0, 3 if number % 7 == 6 else len(QUESTIONS)

    def answer(self):
        if len(self.account) < self.will_answer:
            text = self.read()
            question = next(each for each in QUESTIONS if each[0] in text)
            assert question not in self.account
            self.account[question] = given = self.rng.choice([*TYPED.get(question, question[1:2] + question[1:]), ""])
            self.give(question, given)

    def grade(self, accepted, voided):
        counted = [question for question in QUESTIONS if question not in voided]
        right = [q for q in counted if plain(self.account.get(q, "")) in (plain(q[1]), *accepted)]
        return round(100 * len(right) / len(counted), 1)


class InChat(Pupil):
    def __init__(self, number, fake, where):
        super().__init__(number)
        self.person, self.where = fake.person(f"Apelido{number}"), where

    def begin(self, code):
        whisper(self.person, self.rng.choice([f"/desafio {code}", f"/entrar {code.lower()}", code]))
        self.person.chat.expect("Qual é o seu nome", timeout=PATIENCE)
        whisper(self.person, self.name)

    def read(self):
        self.asked = self.person.chat.expect(f"{len(self.account) + 1} de 5", button="Passo", timeout=PATIENCE)
        return shown(self.asked)

    def give(self, question, given):
        if given and question in TYPED:
            if self.doubles:
                self.person.reply(self.asked, given)
            else:
                whisper(self.person, given)
            return
        button = next(button for button in self.asked.buttons if (given or "Passo") in button.label)
        for _ in range(1 + self.doubles):
            self.person.press(self.asked, button)

    def wait(self):
        if len(self.account) < len(QUESTIONS):
            self.read()
        else:
            self.person.chat.expect(button="Corrigir nome", timeout=PATIENCE)


class OnPage(Pupil):
    where = "Navegador"

    def __init__(self, number, url):
        super().__init__(number)
        self.browser = Visitor(url)

    def begin(self, code):
        cover = self.browser.go(f"/?codigo={code.lower()}")
        for _ in range(1 + self.doubles):
            self.browser.press("Começar", on=cover, name=self.name)

    def read(self):
        return self.browser.reload().text

    def give(self, question, given):
        asked, typed = self.browser.page, {"value": given} if given and question in TYPED else {}
        for _ in range(1 + self.doubles):
            self.browser.press("Enviar" if typed else given or "Passo", on=asked, **typed)

    def wait(self):
        """A page's answer is stored before it is shown."""


class Teacher:
    def __init__(self, person):
        self.person, self.chat = person, person.chat

    def tap(self, label, then):
        def button_in(message):
            return next(
                (b for b in message.buttons if re.search(label, f"{b.label} {getattr(b, 'description', '')}")), None
            )

        message = self.chat.expect(where=button_in, timeout=PATIENCE)
        button = button_in(message)
        self.chat.expect(then, after=self.person.press(message, button), timeout=PATIENCE)

    def gradebook(self):
        asked = whisper(self.person, "/notas")
        return sheets(
            self.chat.expect(after=asked, where=lambda sent: sent.document, timeout=PATIENCE).document.content
        )


def check(book, pupils, accepted=(), voided=()):
    rows = book["Notas"][1:]
    assert len({row[0].lower() for row in rows}) == len(rows) == 30
    told = Counter((re.sub(r" \(\d\)$", "", row[0]), row[1], row[4]) for row in rows)
    assert told == Counter((pupil.name, pupil.where, pupil.grade(accepted, voided)) for pupil in pupils)
    hardest = [(row[0], row[3], row[4]) for row in book["Mais difíceis"][1:]]
    given = {q: [plain(p.account[q]) for p in pupils if q in p.account] for q in QUESTIONS if q not in voided}
    assert set(hardest) == {
        (q[0], sum(each in (plain(q[1]), *accepted) for each in answers), len(answers)) for q, answers in given.items()
    }
    assert hardest == sorted(hardest, key=lambda row: row[1] / row[2])


@pytest.mark.parametrize("teachers_platform", ["telegram", "whatsapp"])
def test_the_gradebook_agrees_with_the_pupils_own_account(telegram, teachers_platform):
    with FakeWhatsApp() as whatsapp, Server(**telegram.fast_settings, **whatsapp.settings, **FAST) as server:
        teacher = Teacher({"telegram": telegram, "whatsapp": whatsapp}[teachers_platform].person("Lia"))
        teacher.person.send_document("Revisão.csv", DECK)
        teacher.chat.expect("Li 5 perguntas", timeout=PATIENCE)
        whisper(teacher.person, "/desafio baralho=revisao prazo=7d")
        code = re.search(r"/d/(\w+)", teacher.chat.expect("/d/", timeout=PATIENCE).text)[1]

        chats = [(telegram, "Telegram"), (whatsapp, "WhatsApp")]
        pupils = [InChat(n, *chats[n % 3]) if n % 3 < 2 else OnPage(n, server.url) for n in range(30)]
        early, late = pupils[:24], pupils[24:]
        for turn in range(len(QUESTIONS) + 2):
            for pupil in early if turn == 0 else late if turn == 2 else ():
                pupil.begin(code)
            for pupil in early if turn < 2 else pupils:
                pupil.answer()
            if turn == 3:  # With answers on their way.
                server.kill()
                server.start()
        for pupil in pupils:
            pupil.wait()
        check(teacher.gradebook(), pupils)

        whisper(teacher.person, f"/desafio {code}")
        teacher.tap("Corrigir", "Escolha uma pergunta")
        teacher.tap("✏️ 1", "No gabarito")
        teacher.tap("(?i)Aceitar “santos dumon jr", "Refiz a nota")
        teacher.tap("↩️ Perguntas", "Escolha uma pergunta")
        teacher.tap("✏️ 5", "Teresina")
        teacher.tap("Anular", "não conta mais")
        check(teacher.gradebook(), pupils, ["santos dumon jr"], [PIAUI])
        assert telegram.mistakes == whatsapp.mistakes == [] and "ERROR" not in server.output
