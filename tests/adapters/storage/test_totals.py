from collections import Counter
from contextlib import closing

from sabichao_adapters.storage import schema
from sabichao_adapters.storage.database import Database
from sabichao_adapters.storage.engines import make_engine
from sabichao_adapters.storage.query import Query
from sabichao_core.ports.records import Rank, Record
from tests.fakes.harness import AppHarness
from tests.ports.samples import keep_results, result

MONTH = 31 * 86_400


def test_a_ranking_takes_as_many_of_sqlites_steps_after_a_long_history_as_after_a_short_one():
    def steps_after(matches):
        def play(uow):
            chat, people = uow.tables.chat_at(group.place.address).id, [uow.people.at(p.address).id for p in family]
            for _ in range(matches):
                keep_results(uow, chat, *(result(p, won=p == people[0], right={"H": 1}) for p in people))

        harness.run(play)
        harness.now += MONTH
        steps, sqlite = [], harness.run(lambda uow: uow.db.connection.driver_connection)
        sqlite.set_progress_handler(lambda: steps.append(1), 1)
        family[0].say(group, "/ranking")
        sqlite.set_progress_handler(None, 1)
        return len(steps)

    with closing(AppHarness()) as harness:
        family, group = [harness.person(name) for name in ("Ana", "Bia", "Cau")], harness.group()
        short, long = steps_after(5), steps_after(500)
        assert "505" in group.last.text and 0 < long < 1.2 * short


def test_the_migration_adds_up_the_results_that_were_there(database_url):
    names = ("match", "chat", "at", "won", "fooled", "bluff", "votes", "subjects")
    results = [
        (1, 1, 10, True, 2, "um peixe", 2, '{"H": 2}'),
        (2, 1, 20, False, 3, "um rio", 2, '{"H": 1, "GE": 4}'),
        (3, 1, 30, True, 1, "uma dança", 1, "{}"),
        (4, 2, 40, False, 3, "um doce", 3, '{"H": 5}'),
    ]
    engine = make_engine(database_url)
    with engine.begin() as db:
        schema.upgrade(db, "0001")
        Query("INSERT INTO person VALUES (7, 'tg:7', 'Ana', TRUE)").run(db)
        add = "INSERT INTO result VALUES (:match, 7, :chat, 'x', :at, :won, 0, :fooled, :bluff, :votes, :subjects)"
        Query(add).many(db, [dict(zip(names, row, strict=True)) for row in results])
    engine.dispose()

    def read(uow):
        return uow.records.ranking(1, 0, 10), uow.records.record(7, 1), uow.records.record(7, None)

    with closing(Database(database_url, None).open()) as database:
        assert database.transact(read)[0] == (
            [Rank(7, "Ana", 2, 3)],
            Record(3, 2, 6, "um rio", 2, Counter(H=3, GE=4)),
            Record(4, 2, 9, "um doce", 3, Counter(H=8, GE=4)),
        )


def test_the_migration_orders_past_results_by_their_points(database_url):
    engine = make_engine(database_url)
    with engine.begin() as db:
        schema.upgrade(db, "0001")
        rows = [{"id": n, "name": name, "points": p} for n, (name, p) in enumerate([("A", 9), ("B", 0), ("C", 3)])]
        Query("INSERT INTO person VALUES (:id, :name, :name, TRUE)").many(db, [*rows])
        Query("INSERT INTO result VALUES (1, :id, 1, 'x', 10, :points > 5, :points, 0, '', 0, '{}')").many(db, rows)
    engine.dispose()

    with closing(Database(database_url, None).open()) as database:
        for since in (0, 5):
            ranks = database.transact(lambda uow, since=since: uow.records.ranking(1, since, 10))[0]
            assert [(rank.name, rank.outscored) for rank in ranks] == [("A", 1000), ("C", 500), ("B", 0)]
