"""What a player's deck costs the process that runs the matches: `python -m tests.bench.own_decks`.

Each figure is the median of five. The baselines are a row a question, and reading the file in the same process.
"""

import asyncio
import gc
import json
import tempfile
import time
from dataclasses import asdict
from statistics import median

from sabichao_adapters.decks import mending
from sabichao_adapters.decks.cache import DeckCache
from sabichao_adapters.decks.jobs import parse
from sabichao_adapters.decks.subprocesses import run_in_subprocess
from sabichao_adapters.storage.database import Database
from sabichao_adapters.storage.query import Query
from sabichao_core.app.mending import Mend, handle_of
from sabichao_core.cards import Question

RUNS = 5
_FIELDS = list(asdict(Question("", "", "")))
_LISTS = ("accept", "wrong", "bluffs", "also_right", "order")


def csv(count):
    rows = [
        f"Qual é a resposta da pergunta número {n} desta prova?;Certa {n};Uma {n};Outra {n};Mais uma {n}"
        for n in range(count)
    ]
    return "\n".join(["Pergunta;Resposta;Errada 1;Errada 2;Errada 3", *rows]).encode()


def timed(database, job):
    def once():
        start = time.perf_counter()
        database.transact(job)
        return 1000 * (time.perf_counter() - start)

    return median(once() for _ in range(RUNS))


def as_rows(database, questions):
    def store(uow):
        Query("DROP TABLE IF EXISTS baseline").run(uow.db)
        Query(f"CREATE TABLE baseline ({', '.join(f'[{name}]' for name in _FIELDS)})").run(uow.db)
        rows = [asdict(q) | {name: json.dumps(getattr(q, name)) for name in _LISTS} for q in questions]
        Query(f"INSERT INTO baseline VALUES (:{', :'.join(_FIELDS)})").many(uow.db, rows)

    def load(uow):
        rows = Query("SELECT * FROM baseline").rows(uow.db)
        return [Question(**row._asdict() | {n: tuple(json.loads(getattr(row, n))) for n in _LISTS}) for row in rows]

    database.transact(store)
    return timed(database, load)


def storage(database, count):
    read = parse(csv(count), "prova.csv", "pt", None)

    def save(uow):
        return uow.decks.save(1, 1, read.info, read.packed).info.id

    saving, version = timed(database, save), database.transact(save)[0]
    loading = timed(database, lambda uow: uow.decks.load(version))
    again = timed(database, lambda uow: uow.decks.get(version))
    baseline = as_rows(database, database.transact(lambda uow: uow.decks.get(version))[0].questions)
    print(f"{count:6} questions, in ms: store {saving:.0f}, load {loading:.0f}", end=" ")
    print(f"(as rows {baseline:.0f}), load again {again:.1f}")


async def stall(reading):
    """How long it takes, and the most that a timer was late meanwhile."""
    start, task, worst = time.perf_counter(), asyncio.ensure_future(reading), 0.0
    while not task.done():
        before = time.perf_counter()
        await asyncio.sleep(0.005)
        worst = max(worst, time.perf_counter() - before - 0.005)
    return time.perf_counter() - start, 1000 * worst


async def reading():
    for count in (30, 20_000):
        arguments = csv(count), "prova.csv", "pt", None
        for name, run in (("another process", run_in_subprocess), ("a thread (baseline)", asyncio.to_thread)):
            seconds, worst = map(median, zip(*[await stall(run(parse, *arguments)) for _ in range(RUNS)], strict=True))
            print(f"{count:6} questions read in {name}: {seconds:.2f} s; the event loop's longest stall {worst:.0f} ms")


async def care():
    read = parse(csv(20_000), "prova.csv", "pt", None)
    asked = Mend(handle_of(read.sample), {"question": "Que pergunta é esta?"})
    for job, arguments in ((mending.search, ("numero 7",)), (mending.mend, (asked, "pt", "pt"))):
        runs = [await stall(run_in_subprocess(job, read.packed, *arguments)) for _ in range(RUNS)]
        seconds, worst = map(median, zip(*runs, strict=True))
        print(f"A {job.__name__} of 20000 questions: {seconds:.2f} s; the event loop's longest stall {worst:.0f} ms")


def main():
    with tempfile.TemporaryDirectory() as folder:
        database = Database(f"sqlite:///{folder}/bench.db", DeckCache()).open()
        gc.freeze()  # As `serve` does.
        for count in (200, 5_000, 20_000):
            storage(database, count)
        database.close()
    asyncio.run(reading())
    asyncio.run(care())


if __name__ == "__main__":
    main()
