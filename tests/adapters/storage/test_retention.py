from sqlalchemy import inspect

from sabichao_adapters.storage import retention
from sabichao_adapters.storage.query import Query
from sabichao_adapters.storage.retention import DAY

# What is kept for good grows with people, chats and decks, but for `result`: a row a player a match.
KEPT_FOR_GOOD = {
    "alembic_version",
    "person",
    "chat",
    "met",
    "result",
    "result_total",
    "subject_total",
    "title_total",
    "pulse",
    "worker",
}


def contents(harness):
    tables = harness.run(lambda uow: inspect(uow.db).get_table_names())
    return {table: rows for table in tables if (rows := harness.rows(f"SELECT * FROM {table}"))}


def prune(harness):
    harness.loop.run_until_complete(harness.runtime.deadlines.prune())


def start(harness, host, guest, group):
    host.say(group, "/novo relampago rodadas=1")
    guest.tap(group, "Entrar")
    host.tap(group, "Começar")


def play(harness, *people):
    group = harness.group()
    start(harness, *people, group)
    question = group.last
    for person, button in zip(people * 2, question.buttons[:4], strict=False):
        person.tap(question, button.label)
    harness.wait(30)
    return group


def test_all_that_a_match_leaves_is_pruned_but_its_results(harness):
    ana, bia = harness.person("Ana"), harness.person("Bia")
    play(harness, ana, bia)
    ana.whisper("/novo relampago rodadas=0")  # Refused, after its table was made.
    ana.whisper("/entrar ERRADO")
    harness.run(lambda uow: uow.people.set_memo(uow.people.at(ana.address).id, "anything", 1))
    shut = harness.group()
    ana.say(shut, "/novo relampago")
    shut.shut = True
    ana.say(shut, "/encerrar")
    harness.wait(60, down=True)
    before = contents(harness)
    assert {"game_match", "log_entry", "seat", "seen", "posted", "line", "memo", "outage"} <= before.keys()
    assert "wrong_code" in before

    harness.wait(9 * DAY)
    prune(harness)
    harness.wait(9 * DAY)
    prune(harness)

    after = contents(harness)
    assert after.keys() <= KEPT_FOR_GOOD
    assert after.get("result") == before.get("result") and after["met"] == before["met"]


def test_pruning_spares_what_is_still_in_use(harness):
    ana, bia, group = harness.person("Ana"), harness.person("Bia"), harness.group()
    play(harness, ana, bia)
    start(harness, ana, bia, group)
    ana.say(group, "/pausar")
    harness.wait(6 * DAY)
    before = contents(harness)

    prune(harness)

    after = contents(harness)
    for table in ("game_match", "game_table", "log_entry", "seat", "seen", "posted"):
        assert after[table] == before[table]


def test_pruning_goes_on_in_small_transactions_until_it_is_done(harness):
    rows = [{"key": f"old:{n}"} for n in range(2 * retention.AT_ONCE + 1)]
    harness.run(lambda uow: Query("INSERT INTO seen VALUES (:key, 0)").many(uow.db, rows))

    assert harness.run(lambda uow: retention.prune(uow.db, uow.now))
    assert harness.rows("SELECT COUNT(*) FROM seen") == [(retention.AT_ONCE + 1,)]
    prune(harness)
    assert harness.rows("SELECT COUNT(*) FROM seen") == [(0,)]


def test_erasing_leaves_nothing_that_names_the_person_and_all_that_names_others(harness):
    ana, zuleica = harness.person("Ana"), harness.person("Zuleica")
    play(harness, ana, zuleica)
    group = harness.group()
    ana.say(group, "/novo enciclopedia lider=bot")
    zuleica.tap(group, "Entrar")
    ana.tap(group, "Começar")
    zuleica.whisper("segredo da zuleica")
    assert "segredo da zuleica" in repr(contents(harness))

    zuleica.whisper("/apagar")
    zuleica.tap(zuleica.chat.last, zuleica.chat.last.labels[0])

    left = contents(harness)
    assert "zuleica" not in repr(left).lower()
    assert "Ana" in repr(left["person"])
    # The way to her chat carried the farewell, and is pruned a day later.
    assert [table for table, rows in left.items() if repr(zuleica.address) in repr(rows)] == ["line"]
