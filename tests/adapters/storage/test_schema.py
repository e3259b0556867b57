import importlib
import pkgutil
import re
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text
from sqlmodel import SQLModel

from sabichao_adapters import storage as sql
from sabichao_adapters.errors import UserError
from sabichao_adapters.server import monitoring
from sabichao_adapters.storage import changes, history, schema
from sabichao_adapters.storage.database import IN_MEMORY, Database
from sabichao_adapters.storage.query import Query

SMALL_TABLES = {"worker", "outage", "deck_upload", "deck_report", "live_message"}  # Few rows, which soon go.
RARE = (
    "DELETE FROM memo WHERE name = :name",  # Once a process.
    "UPDATE deck_match SET chat_id",  # When a group gets a new id.
    "FROM game_match ORDER BY at DESC",  # An operator's list of matches to replay.
)


def modules():
    found = pkgutil.iter_modules(sql.__path__, f"{sql.__name__}.")
    return [importlib.import_module(module.name) for module in found if not module.name.endswith(".postgres")]


def statements(db, owners):
    """Every prebuilt statement in those modules, as the driver gets it, with nothing for each value."""
    queries, waiting = [], [value for module in owners for value in vars(module).values()]
    while waiting:
        value = waiting.pop()
        waiting += value if isinstance(value, list | tuple) else ()
        queries += [value] if isinstance(value, Query) else []
    assert len(queries) > 50
    for query in queries:
        if db.dialect.name == "sqlite" and query in (history._CLAIM_ON_POSTGRESQL, changes._NOTIFY):
            continue
        statement, lists = query.for_driver(db, defaultdict(list))
        names = re.findall(r"(?::|%\()(\w+)", statement)
        yield statement, dict.fromkeys(names) | (lists if db.dialect.name == "sqlite" else {})


def test_the_migrations_make_what_the_models_describe(harness):
    modules()
    options = {"compare_type": True, "compare_server_default": True}
    assert (
        harness.run(lambda w: compare_metadata(MigrationContext.configure(w.db, opts=options), SQLModel.metadata)) == []
    )


def test_every_statement_is_valid_on_this_database(harness):
    def explain_all(uow):
        found = statements(uow.db, [*modules(), monitoring])
        return [uow.db.exec_driver_sql(f"EXPLAIN {statement}", values).all() for statement, values in found]

    assert all(harness.run(explain_all))


def test_no_statement_reads_a_whole_table_that_grows_with_use():
    def scans(uow):
        for statement, values in statements(uow.db, modules()):
            aliases = {alias: table for table, alias in re.findall(r"(?:FROM|JOIN) (\w+) (\w)\b", statement)}
            for step in uow.db.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values):
                scanned = re.fullmatch(r"SCAN (?:TABLE )?(\w+).*", step.detail)
                table = scanned and aliases.get(scanned[1], scanned[1])
                few_rows = f"FROM {table} ORDER BY id LIMIT" in statement or "_unused" in step.detail
                rare = any(words in statement for words in RARE)
                if table in SQLModel.metadata.tables.keys() - SMALL_TABLES and not (few_rows or rare):
                    yield f"{step.detail}: {statement}"

    database = Database(IN_MEMORY, None).open()
    found = database.transact(lambda uow: list(scans(uow)))[0]
    assert not found, "\n".join(found)


def test_workers_that_start_together_migrate_once(database_url, monkeypatch):
    upgrade, upgrades, together = schema.upgrade, [], threading.Barrier(3)
    monkeypatch.setattr(schema, "upgrade", lambda db: (upgrades.append(db), upgrade(db)))

    def start(_):
        database = Database(database_url, None)
        together.wait()
        revision = database.open().transact(lambda uow: schema.stored_revision(uow.db))[0]
        database.close()
        return revision

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(start, range(3))) == schema.revisions()[-1:] * 3
    assert len(upgrades) == 1


def test_a_database_from_a_newer_release_is_refused(harness, database_url):
    harness.run(lambda uow: uow.db.execute(text("UPDATE alembic_version SET version_num = '9999'")))

    with pytest.raises(UserError, match="newer Sabichão"):
        Database(database_url, None).open()


def test_a_database_that_cannot_hold_every_letter_is_refused(shared_postgres):
    shared_postgres.execute("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")

    with pytest.raises(UserError, match="LATIN1"):
        Database(shared_postgres.url("latin"), None).open()
