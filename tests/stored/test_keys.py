"""Every key that a release stored as JSON, with its value, survives loading and saving again."""

import gzip
import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

from sabichao_adapters.chat.closing import Closing
from tests.stored.resaving import lost, resave

HERE = Path(__file__).parent
DATABASES = sorted(HERE.glob("schema-*/sabichao.db.gz"))
SAMPLES = sorted(HERE.glob("samples/*.jsonl"))
# Table and column: the form of its JSON, and the columns with its kind and its format.
COLUMNS = {
    ("game_match", "state"): ("match", "game, format"),
    ("outbox", "body"): ("event", "kind, format"),
    ("log_entry", "entry"): ("log entry", "'', NULL"),
    ("chat", "settings"): ("chat settings", "'', NULL"),
    ("own_deck", "info"): ("deck info", "'', NULL"),
    ("deck_version", "questions"): ("questions", "'', NULL"),
    ("live_message", "edit"): ("event", f"'{Closing.kind}', format"),
    ("challenge", "state"): ("challenge", "'', format"),
    ("challenge_player", "state"): ("participant", "'', format"),
}
WITHOUT_FIELD_NAMES = {("line", "recent"), ("posted", "menu"), ("memo", "value"), ("result", "subjects")}


@pytest.fixture(params=DATABASES, ids=lambda file: file.parent.name)
def released(request, tmp_path):
    (tmp_path / "old.db").write_bytes(gzip.decompress(request.param.read_bytes()))
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        yield database


def samples(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def losses(harness, rows):
    found = set()
    for form, kind, stored_format, stored in rows:
        try:
            again = resave(harness, form, kind, stored_format, stored)
        except Exception as error:
            error.add_note(f"while loading the stored {form} {kind}")
            raise
        found |= {f"{form} {kind}: {path}" for path in lost(stored, again)}
    return sorted(found)


def columns_of(released):
    tables = {name for (name,) in released.execute("SELECT name FROM sqlite_master")}
    return {(table, column): how for (table, column), how in COLUMNS.items() if table in tables}


def test_a_released_database_loses_nothing(harness, released):
    for (table, column), (form, labels) in columns_of(released).items():
        rows = released.execute(f"SELECT DISTINCT {labels}, {column} FROM {table}").fetchall()
        assert rows and losses(harness, [(form, *labels, json.loads(text)) for *labels, text in rows]) == [], table


def test_no_column_of_json_is_overlooked(released):
    columns = released.execute("SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c").fetchall()
    asking = 'SELECT 1 FROM "{0}" WHERE json_valid("{1}") AND substr("{1}", 1, 1) IN (\'{{\', \'[\')'
    with_json = {each for each in columns if released.execute(asking.format(*each)).fetchone()}
    assert with_json - WITHOUT_FIELD_NAMES == columns_of(released).keys()


@pytest.mark.parametrize("file", SAMPLES, ids=lambda file: file.stem)
def test_every_released_kind_field_option_and_choice_survives(harness, file):
    assert losses(harness, samples(file)) == []


def test_this_release_has_its_samples():
    assert version("sabichao") in [file.stem for file in SAMPLES], "run python -m tests.stored.samples"


def test_a_field_that_is_no_longer_read_is_noticed(harness):
    form, kind, stored_format, state = next(row for row in samples(SAMPLES[0]) if row[0] == "match")
    state["seats"][0]["old_name"] = state["seats"][0].pop("team")
    assert losses(harness, [(form, kind, stored_format, state)]) == [f"match {kind}: .seats[].old_name"]


@pytest.mark.parametrize(
    ("again", "paths"),
    [({"a": [{"b": 1, "new": 0}]}, []), ({"a": [{"b": 0}]}, [".a[].b"]), ({"a": []}, [".a"]), ({"a": None}, [".a"])],
)
def test_a_changed_value_is_a_loss_and_a_new_key_is_not(again, paths):
    assert list(lost({"a": [{"b": 1}]}, again)) == paths
