"""The real `sabichao serve` under scripted browsers: `python -m tests.bench.browsers`. It needs Linux."""

import argparse
import asyncio
import json
import os
import re
import resource
import sqlite3
import statistics
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from websockets.asyncio.client import connect

from tests.fakes.phone import field, moves_in, phase_of
from tests.fakes.site import Server

ANSWERS_OVER = 5  # Seconds.
QUESTIONS = 3  # That are measured, after one that warms up.
THINKING = {"write": (15, 45), "vote": (5, 20), "mark": (5, 15)}  # Seconds; otherwise the next.
USUAL_THINKING = (3, 10)
WATCHED_FOR = 45  # Seconds.
SETTLING = 15


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) // 1024


def p95(seconds):
    return 1000 * sorted(seconds)[int(0.95 * (len(seconds) - 1))]


class Browser:
    def __init__(self, server, name, address):
        self.server, self.name, self.address = server, name, address
        self.main, self.frames, self.bytes, self.moves = "", 0, 0, 0
        self.changed, self.changed_at, self._acks = asyncio.Event(), 0.0, {}

    async def sit(self, path, **form):
        """Posts a form over a bare connection: thousands of HTTP clients would cost more than the server."""
        body, (reader, writer) = urlencode(form | {"name": self.name}), await self._dial()
        head = f"POST {path} HTTP/1.0\r\nOrigin: {self.server.url}\r\nX-Forwarded-For: {self.address}\r\n"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        response = (await reader.read()).decode()
        writer.close()
        assert " 303 " in response[:15], response
        self.code, cookie = re.search(r"location: /m/(\w+)", response)[1], re.search(r"sabichao=[\w-]+", response)[0]
        return await self.listen(f"/m/{self.code}/ws", cookie)

    def _dial(self):
        return asyncio.open_connection("127.0.0.1", self.server.port)

    async def listen(self, path, cookie=""):
        url, headers = self.server.url, {"cookie": cookie, "x-forwarded-for": self.address}
        self.socket = await connect(
            url.replace("http", "ws") + path, origin=url, additional_headers=headers, proxy=None, ping_interval=None,
            open_timeout=60,
        )  # fmt: skip
        self._reading = asyncio.create_task(self._read())
        await self.until(lambda: self.main)
        return self

    async def _read(self):
        with suppress(Exception):  # The server is killed at the end; a loss before that shows as a missing ack.
            async for text in self.socket:
                now, frame = time.perf_counter(), json.loads(text)
                self.frames, self.bytes = self.frames + 1, self.bytes + len(text)
                if "main" in frame:
                    self.main, self.changed_at = frame["main"], now
                    self.changed.set()
                if "ack" in frame:
                    self._acks.pop(frame["ack"]).set_result((now, frame["ok"]))

    async def until(self, wanted):
        while not wanted():
            self.changed.clear()
            await self.changed.wait()

    async def act(self, verb, value="", token=""):
        """When it was sent, when it was acknowledged, and whether it counted."""
        self.moves += 1
        ack = self._acks[str(self.moves)] = asyncio.get_running_loop().create_future()
        sent = time.perf_counter()
        await self.socket.send(json.dumps({"id": str(self.moves), "verb": verb, "value": value, "token": token}))
        return sent, *await asyncio.wait_for(ack, 60)


async def seat_table(server, size, address, **form):
    host = await Browser(server, "Pessoa 0", address).sit("/mesas", **form)
    guests = [await Browser(server, f"Pessoa {n}", address).sit(f"/m/{host.code}/entrar") for n in range(1, size)]
    return [host, *guests]


def stored_taps(server):
    with closing(sqlite3.connect(server.database)) as db:
        return db.execute("""SELECT COUNT(*) FROM log_entry WHERE entry LIKE '%"verb":"tap"%'""").fetchone()[0]


async def one_question(server, players, tv, rng):
    token, everyone, pid = field(players[0].main, "token"), [*players, tv], server.process.pid

    def totals():
        return cpu_seconds(pid), sum(b.frames for b in everyone), sum(b.bytes for b in everyone), stored_taps(server)

    async def answer(player):
        await asyncio.sleep(rng.uniform(0, ANSWERS_OVER))
        sent, acked, counted = await player.act("tap", str(rng.randrange(4)), token)
        assert counted
        await player.until(lambda: field(player.main, "token") != token)
        return sent, acked, player.changed_at

    before = totals()
    sent, acked, told = zip(*await asyncio.gather(*map(answer, players)), strict=True)
    await asyncio.sleep(0.5)
    cpu, frames, size, stored = (after - earlier for earlier, after in zip(before, totals(), strict=True))
    assert stored == len(players)
    acks = p95([done - began for began, done in zip(sent, acked, strict=True)])
    return frames, size / 1e6, cpu, acks, p95([moment - max(sent) for moment in told])


async def crowd(server, size):
    players = await seat_table(
        server, size, "192.0.2.1", jogo="relampago", respostas="opcoes", tempo="60", intervalo="0"
    )
    tv = await Browser(server, "", "192.0.2.1").listen(f"/m/{players[0].code}/tv/ws")
    await players[0].act("start")
    for player in players:
        await player.until(lambda: phase_of(player.main) == "ask")  # noqa: B023
    rng = Random(size)
    runs = [await one_question(server, players, tv, rng) for _ in range(1 + QUESTIONS)][1:]
    frames, megabytes, cpu, acks, results = map(statistics.median, zip(*runs, strict=True))
    print(f"| {size} | {frames} | {megabytes:.1f} MB | {cpu:.2f} s | {acks:.0f} ms | {results:.0f} ms |", flush=True)


async def play(browser, rng, acks):
    """One move in each phase that offers any, after thinking."""
    played = None
    while True:
        await browser.until(lambda: moves_in(browser.main) and field(browser.main, "token") != played)  # noqa: B023
        played = field(browser.main, "token")
        await asyncio.sleep(rng.uniform(*THINKING.get(phase_of(browser.main), USUAL_THINKING)))
        if field(browser.main, "token") == played and (moves := moves_in(browser.main)):
            plain = [move for move in moves if move.startswith(("confirm", "ready"))]
            verb, _, value = rng.choice(plain or moves).partition(":")
            value = f"uma coisa antiga que se usava em {rng.randrange(1500, 1900)}" if verb == "answer" else value
            acks.append(await browser.act(verb, value, played))


async def families(server, count):
    rng, acks, room = Random(count), [], asyncio.Semaphore(8)

    async def seat(n):
        async with room:
            return await seat_table(server, 6, f"10.0.{n // 250}.{n % 250 + 1}", jogo="enciclopedia", lider="bot")

    async def begin(table):
        await asyncio.sleep(rng.uniform(0, 2 * SETTLING))
        await table[0].act("start")
        await asyncio.gather(*(play(browser, rng, acks) for browser in table))

    tables = await asyncio.gather(*map(seat, range(count)))
    playing = [asyncio.create_task(begin(table)) for table in tables]
    await asyncio.sleep(2 * SETTLING)
    acks.clear()
    before = cpu_seconds(server.process.pid)
    done, _ = await asyncio.wait(playing, timeout=WATCHED_FOR)
    assert not done, next(iter(done)).exception()
    share, rate = (cpu_seconds(server.process.pid) - before) / WATCHED_FOR, sum(ok for *_, ok in acks) / WATCHED_FOR
    wait, memory = p95([acked - sent for sent, acked, _ in acks]), peak_megabytes(server.process.pid)
    print(f"| {count} | {rate:.0f} | {share:.0%} | {wait:.0f} ms | {memory} MB |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["question", "tables"])
    parser.add_argument("sizes", type=int, nargs="*", help="players (50 100 200), or tables (1000)")
    asked = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    measure, sizes, head = {
        "question": (crowd, [50, 100, 200], "Players|Frames|Sent|Server CPU|Answer to ack, p95|Close to result, p95"),
        "tables": (families, [1000], "Tables|Moves a second|Share of a core|Move to ack, p95|Peak memory"),
    }[asked.measure]
    print(f"| {head.replace('|', ' | ')} |\n{'|---' * (head.count('|') + 1)}|")
    for size in asked.sizes or sizes:
        with Server(TRUSTED_PROXIES="127.0.0.1", LOG_LEVEL="DEBUG") as server:
            server.wait_for_output("the decks and the judge are loaded", 60)
            asyncio.run(measure(server, size))
            assert "ERROR" not in server.output


if __name__ == "__main__":
    main()
