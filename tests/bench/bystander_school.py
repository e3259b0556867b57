"""The cases of `bystander` on the biggest homework, decks and daily."""

import io
import re
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from random import Random

import httpx

from sabichao_adapters.chat import payloads
from sabichao_adapters.platforms.browser import identity
from sabichao_adapters.storage import browsers
from sabichao_adapters.storage.deck_codec import pack
from sabichao_core.cards import Question, Verdict
from sabichao_core.challenge import grading
from sabichao_core.challenge.state import HOMEWORK, Challenge, Given, Participant, Rules, Try
from sabichao_core.daily.days import day_at
from sabichao_core.ports.dailies import Schedule
from tests.bench.bystander_case import PATIENCE, Case, register
from tests.fakes import pictures
from tests.ports import samples

PUPILS, QUESTIONS, DAY = 2000, 100, 86_400


def questions(count):
    return tuple(
        Question(f"q{n}", f"Qual é a resposta da pergunta {n}?", "Certa", wrong=("Uma", "Outra", "Mais uma"))
        for n in range(count)
    )


def _answer(rng, question):
    """Typed: 70% right, 25% wrong and 5% doubtful. A few mistakes are common, and most are rare."""
    luck, spelling = rng.random(), int(rng.paretovariate(0.5))
    verdict = Verdict.RIGHT if luck < 0.7 else Verdict.WRONG if luck < 0.95 else Verdict.UNSURE
    text = {Verdict.RIGHT: "Certa", Verdict.WRONG: f"Não é {spelling}", Verdict.UNSURE: f"Será {spelling}"}[verdict]
    return Given(question, text, verdict, round(30 * luck, 3), typed=True)


def store_homework(uow, owner, pupils=PUPILS, count=QUESTIONS, **more):
    """Everyone has finished it."""
    now, rng, key = uow.now, Random(1), uow.new_id()
    rules = Rules(timed=True, buttons=False, named=True)
    challenge = Challenge(
        key, HOMEWORK, f"{key:X}"[-8:], "Aula", "pt", questions(count), rules, 1, now, now + DAY, now + DAY, owner
    )
    uow.challenges.add(challenge := replace(challenge, **more))
    for person in uow.people.register({f"telegram:pupil{n}": f"Aluno {n}" for n in range(pupils)}).values():
        played = Try(now, tuple(range(count)), tuple(_answer(rng, at) for at in range(count)), finished_at=now)
        part = grading.graded(challenge, Participant(key, person.id, person.name, (played,)))
        uow.challenges.join(grading.summarised(challenge, part))
    return key


class Owner(Case):
    gap = 0.1

    def store(self, uow):
        [self.owner] = self.people(1)
        self.fill(uow, register(uow, self.owner))

    def fill(self, uow, owner):
        self.key = store_homework(uow, owner)

    def prepare(self):
        self.message = self.owner.chat.expect(after=self.owner.whisper("/ajuda"), timeout=PATIENCE)

    def answer_to(self, move, text="", **more):
        self.message = self.owner.chat.expect(text, after=move, timeout=PATIENCE, **more)
        time.sleep(0.5)

    def open(self, text, *command):
        self.answer_to(self.owner.forge(self.message, payloads.command(*command)), text)

    def tap(self, label, text="", **more):
        self.answer_to(self.owner.tap(self.message, label), text, **more)

    def wait_until_none(self, rows):
        with closing(sqlite3.connect(self.product.database)) as db:
            give_up = time.monotonic() + PATIENCE
            while db.execute(f"SELECT 1 FROM {rows} LIMIT 1").fetchall():
                assert time.monotonic() < give_up, f"{rows} is not empty"
                time.sleep(0.2)


class Panel(Owner):
    """Homework of 2,000 × 100: its panel, who did it and its doubts, three times"""

    def strain(self):
        for _ in range(3):
            self.open("2.000", "desafio", "open", self.key)
            self.tap("Quem fez", "Aluno")
            self.open("Será", "desafio", "doubts", self.key)


class Regrade(Owner):
    """The same: three rulings, then a question is voided and restored, until every score follows"""

    def strain(self):
        self.open("Será", "desafio", "doubts", self.key)
        for _ in range(2):
            self.tap("Todas valem", "Será")
        self.open("acertos", "baralhos", "review", self.key)
        self.tap("✏️ 2", "No gabarito")
        self.tap(self.message.buttons[0].label, "Refiz")
        self.tap("Anular", "não conta")
        self.tap("Voltar a contar", "voltou")
        self.wait_until_none("challenge_backlog")


class Page(Owner):
    """The same: its page and a question's, three times"""

    def settings(self):
        return {"WEB_URL": f"http://127.0.0.1:{self.whatsapp.port}"}  # One server has the webhook and the pages.

    def fill(self, uow, owner):
        super().fill(uow, owner)
        self.secret = identity.new_secret()
        browsers.keep_cookie(uow.db, self.secret, owner, uow.now)

    def strain(self):
        address, cookies = f"{self.settings()['WEB_URL']}/turma/{self.key}", {"sabichao": self.secret}
        with httpx.Client(cookies=cookies, trust_env=False, timeout=PATIENCE) as browser:
            for _ in range(3):
                for path, text in (("", "Aluno 1999"), ("/2", "Não é")):
                    assert text in browser.get(address + path).text
                    time.sleep(0.5)


class Gradebook(Owner):
    """/notas for that homework and 200 more of 40 × 20"""

    def fill(self, uow, owner):
        super().fill(uow, owner)
        for _ in range(200):
            store_homework(uow, owner, 40, 20, title="Lição")

    def strain(self):
        self.answer_to(self.owner.whisper("/notas"), where=lambda message: message.document)


class Erasure(Gradebook):
    """/apagar by their owner"""

    def strain(self):
        self.answer_to(self.owner.whisper("/apagar"), button="Sim")
        self.tap("Sim", "apaguei")
        self.wait_until_none("challenge_backlog")


class Setting(Owner):
    """Homework is set from three decks of 20,000, and each is copied"""

    def fill(self, uow, owner):
        [self.colleague], many = self.people(1), questions(20_000)
        for n in range(3):
            deck = uow.decks.save(uow.new_id(), owner, samples.info(f"Aula {n}", many), pack(many))
            uow.decks.set_link(deck.id, f"COPIA{'ABC'[n] * 24}")

    def strain(self):
        for n in range(3):
            self.answer_to(self.owner.whisper(f"/desafio baralho=Aula {n}"), re.compile(r"/desafio \w{8}"))
            offer = self.colleague.chat.expect(after=self.colleague.start(f"COPIA{'ABC'[n] * 24}"), timeout=PATIENCE)
            self.colleague.chat.expect("é seu", after=self.colleague.press(offer, offer.buttons[0]), timeout=PATIENCE)


class Pictures(Owner):
    """A Word exam with 300 pictures is stored"""

    def fill(self, uow, owner):
        lines = (
            (f"{n}. O que mostra a imagem {n}?", pictures.noise(n, (140, 110), 85), "a) Sol", "b) Mar", "Resposta: A")
            for n in range(1, 301)
        )
        pictures.word(*(line for each in lines for line in each)).save(file := io.BytesIO())
        self.content = file.getvalue()

    def strain(self):
        self.answer_to(self.owner.send_document("Prova.docx", self.content), "Com imagem: 300")


class Daily(Case):
    """The day's daily is drawn, and its message falls due in 1,000 groups"""

    gap = 0.1

    def store(self, uow):
        [self.player], today = self.people(1), day_at(uow.now, uow.zone)
        self.groups = [self.telegram.group(f"G{n}", self.player) for n in range(1000)]
        for each in self.groups:
            group = uow.dailies.group(uow.tables.chat_at(f"telegram:{each.id}").id)
            uow.dailies.save_group(replace(group, schedule=Schedule(0, 0, today, uow.now + DAY)))

    def strain(self):
        self.player.chat.expect(after=self.player.whisper("/diario"), timeout=PATIENCE)
        with closing(sqlite3.connect(self.product.database, timeout=PATIENCE)) as db, db:
            db.execute("UPDATE daily_group SET due_at = 0")
        for group in self.groups:
            group.expect(button="Jogar", timeout=PATIENCE)


CASES = Panel, Regrade, Page, Gradebook, Erasure, Setting, Pictures, Daily
