"""How long a bystander waits for a reply while others strain the bot: `python -m tests.bench.bystander [CASE…]`.

Each case has a new `sabichao serve`. A new person sends /ajuda a few times a second, before the case and during it.
"""

import argparse
import re
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from statistics import median

from sabichao_adapters.decks.cache import DeckCache
from sabichao_adapters.storage.database import Database
from sabichao_adapters.storage.deck_codec import pack
from sabichao_core.cards import Question
from sabichao_core.table import engine
from tests.bench import bystander_school
from tests.bench.bystander_case import PATIENCE, Case, register
from tests.fakes.process import Product
from tests.fakes.telegram import FakeTelegram
from tests.fakes.whatsapp import FakeWhatsApp
from tests.ports import samples

USUAL_SECONDS, WARM_UP = 2, 4  # Seconds.
TARGET = 0.5


class Template(Case):
    """100 people tap the template's button at once"""

    def prepare(self):
        self.crowd = self.people(100)
        for person in self.crowd:
            person.whisper("/baralhos")
        self.menus = [person.chat.expect(button="Planilha", timeout=PATIENCE) for person in self.crowd]

    def strain(self):
        for person, menu in zip(self.crowd, self.menus, strict=True):
            person.tap(menu, "Planilha")
        for person in self.crowd:
            person.chat.expect(where=lambda message: message.document, timeout=PATIENCE)


class Lobby(Case):
    """200 people join by code in 10 s"""

    def prepare(self):
        host, *self.guests = self.people(200)
        host.whisper("/novo relampago")
        self.code = re.search(r"/entrar (\w{8})", host.chat.expect(button="Começar").text)[1]

    def strain(self):
        for guest in self.guests:
            guest.whisper(f"/entrar {self.code}")
            time.sleep(0.05)
        for guest in self.guests:
            guest.chat.expect("Na mesa", timeout=PATIENCE)


class Ranking(Case):
    """Six /ranking, a second apart, after 20,000 matches of six, all this month"""

    def store(self, uow):
        self.family = self.people(6)
        self.group = self.telegram.group("Família", *self.family)
        chat, ids = uow.tables.chat_at(f"telegram:{self.group.id}").id, [register(uow, p) for p in self.family]
        match = engine.open_match(samples.GAME, engine.Opening(1, samples.GAME.name, samples.info(), 1, 1), 0).match
        for n in range(20_000):
            results = [samples.result(person, won=person == ids[n % 6], right={"H": n % 7}) for person in ids]
            uow.records.keep(samples.step(uow, replace(match, id=n), results=results), chat)

    def strain(self):
        for person in self.family:
            self.group.expect(re.compile(r"20[.,]?000"), after=person.say(self.group, "/ranking"), timeout=PATIENCE)
            time.sleep(1)


class Decks(Case):
    """Eight tables draw together, each from its own deck of 20,000"""

    def store(self, uow):
        self.hosts = self.people(8)
        questions = tuple(
            Question(f"q{n}", f"Qual é a resposta da pergunta {n}?", "Certa", wrong=("Uma", "Outra", "Mais uma"))
            for n in range(20_000)
        )
        for host in self.hosts:
            uow.decks.save(uow.new_id(), register(uow, host), samples.info("Aula", questions), pack(questions))

    def prepare(self):
        for host in self.hosts:
            host.whisper("/novo relampago baralho=Aula")
            host.tap(host.chat, "Começar")

    def strain(self):
        answered = []

        def is_new(message):
            return message.buttons and message not in answered

        for _ in range(6):
            asked = [host.chat.expect("❓", where=is_new, timeout=PATIENCE) for host in self.hosts]
            for host, question in zip(self.hosts, asked, strict=True):
                host.press(question, question.buttons[0])
            answered.extend(asked)
            time.sleep(1)


class Posts(Case):
    """Sixty posts of 3 MB to /whatsapp never end"""

    def strain(self):
        size = 3 * 2**20
        head = f"POST /whatsapp HTTP/1.1\r\nhost: x\r\nx-hub-signature-256: x\r\ncontent-length: {size}\r\n\r\n"
        with ExitStack() as posts:
            for _ in range(60):
                post = posts.enter_context(socket.create_connection(("127.0.0.1", self.whatsapp.port)))
                with suppress(ConnectionError):
                    post.sendall(head.encode() + bytes(size - 1))
            time.sleep(2)


CASES = {case.__name__.lower(): case for case in (Template, Lobby, Ranking, Decks, Posts, *bystander_school.CASES)}


def waits_during(telegram, work, gap=Case.gap):
    asked = []
    with ThreadPoolExecutor(1) as thread:
        working = thread.submit(work)
        while not working.done():
            person = telegram.person("Zé")
            asked.append((person, person.whisper("/ajuda")))
            time.sleep(gap)
        working.result()
    return [person.chat.expect(timeout=PATIENCE).time - question.time for person, question in asked]


def measure(kind, lifted):
    with FakeTelegram() as telegram, FakeWhatsApp() as whatsapp:
        case = kind(telegram, whatsapp)
        product = Product(
            **(telegram.fast_settings if lifted else telegram.settings), **whatsapp.settings, **case.settings()
        )
        case.product = product
        with closing(Database(product.settings["DATABASE_URL"], DeckCache()).open()) as database:
            database.transact(case.store)
        with product:
            product.wait_for_output("listening", PATIENCE)
            case.prepare()
            time.sleep(WARM_UP)
            usual = waits_during(telegram, lambda: time.sleep(USUAL_SECONDS))
            return median(usual), waits_during(telegram, case.strain, case.gap)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"any of {', '.join(CASES)}; all by default")
    parser.add_argument("--lifted", action="store_true", help="with no sending budget")
    given = parser.parse_args()
    if unknown := set(given.cases) - CASES.keys():
        parser.error(f"no such case: {', '.join(sorted(unknown))}")
    print(f"| Case | Usual | Median | Worst | Within {TARGET} s of usual |\n|---|---|---|---|---|")
    for kind in (CASES[name] for name in given.cases or CASES):
        usual, waits = measure(kind, given.lifted)
        figures = " | ".join(f"{1000 * seconds:,.0f} ms" for seconds in (usual, median(waits), max(waits)))
        print(f"| {kind.__doc__} | {figures} | {'met' if max(waits) <= usual + TARGET else 'missed'} |", flush=True)


if __name__ == "__main__":
    main()
