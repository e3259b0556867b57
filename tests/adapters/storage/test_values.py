"""What goes into either database comes out the same."""

import pytest

from sabichao_adapters.chat.inbound import Account, File, Inbound, Place, Tap, Text
from sabichao_adapters.chat.messages import Reply
from sabichao_adapters.judge.fair import FairJudge
from sabichao_adapters.storage import history
from sabichao_adapters.storage.people import SqlPeople
from sabichao_adapters.storage.query import Query
from sabichao_adapters.storage.seen_questions import SqlSeenQuestions
from sabichao_core.app import copying
from sabichao_core.app.service import App
from sabichao_core.cards import Deck, Question
from sabichao_core.dealing import DeckDealer
from sabichao_core.ports.outbox import AddressedNotice
from sabichao_core.remarks import Refused
from sabichao_core.table.events import Notice
from sabichao_core.table.inputs import Draw
from tests.adapters.storage.workers import said

BIGGEST = 2**63 - 1
AWKWARD = [
    "",
    " ",
    "NULL",
    "007",
    "1e5",
    "'); DROP TABLE person; --",
    '{"a": [1]}',
    "{a,b}",
    "100% %s %(x)s :name ?1 $1",
    "\\ \\u0000 \\x00",
    "a\nb\r\tc",
    "Ação",
    "Ac\u0327a\u0303o",
    "ação",
    "👨‍👩‍👧 𝒜 \u202eمرحبا",
    "x" * 2000,
]


def test_ids_of_64_bits_and_exact_times_are_kept(harness):
    moment = harness.now = 1_800_000_000.123456

    def keep(uow):
        uow.people.set_memo(BIGGEST, "name", "kept")
        chat = uow.tables.chat_at(f"chat0:{-BIGGEST}")
        home = uow.tables.table_in(chat, BIGGEST)
        uow.tables.set_match(home.id, BIGGEST, None)
        uow.outbox.add([AddressedNotice(Notice(Reply("Oi")), chat.address, BIGGEST, BIGGEST, BIGGEST)])

    harness.run(keep)

    assert harness.rows("SELECT at FROM memo WHERE person_id IN :ids", ids=[1, BIGGEST]) == [(moment,)]
    assert harness.rows("SELECT at FROM memo WHERE person_id IN :ids", ids=[BIGGEST - 1]) == []
    assert harness.rows("SELECT topic, match_id FROM game_table") == [(BIGGEST, BIGGEST)]
    assert harness.rows("SELECT topic, viewer, match_id FROM outbox") == [(BIGGEST,) * 3]


def test_awkward_text_is_kept_as_a_value_and_told_apart_as_a_key(harness):
    names = dict(zip(AWKWARD, reversed(AWKWARD), strict=True))
    harness.run(lambda uow: uow.people.register(names))

    for address, name in names.items():
        assert harness.run(lambda uow, address=address: uow.people.at(address)).name == name
    assert harness.run(lambda uow: history.claim_unseen(uow.db, AWKWARD[::2], 0)) == set(AWKWARD[::2])
    assert harness.run(lambda uow: history.claim_unseen(uow.db, AWKWARD, 0)) == set(AWKWARD[1::2])


def test_a_list_may_be_empty_or_longer_than_the_limit_on_parameters(harness):
    harness.run(lambda uow: uow.people.set_memo(99_999, "name", "kept"))

    assert harness.rows("SELECT name FROM memo WHERE person_id IN :ids", ids=range(100_000)) == [("name",)]
    assert harness.rows("SELECT name FROM memo WHERE person_id IN :ids", ids=[]) == []
    assert harness.rows("SELECT name FROM memo WHERE person_id NOT IN :ids", ids=[]) == [("name",)]


def test_what_no_database_can_store_is_dropped_from_an_update(harness, caplog):
    bad = "a\0b\ud83dc"
    ana, group = harness.person(bad), harness.group(bad)
    ana.say(group, "/novo enciclopedia")
    ana.tap(group.last, "Começar")

    for body in (Tap(f"/novo {bad}", bad), Text(bad, bad, quoted=bad), File("id", f"{bad}.csv", 10**9, bad)):
        ana.send(ana.chat, body)
    ana.whisper(f"um {bad} de madeira")

    assert "set aside" not in caplog.text
    assert "abc" in harness.rows("SELECT state FROM game_match")[0].state
    assert harness.rows("SELECT name FROM person") == [("abc",)]


def test_an_update_is_handled_once_however_often_it_comes(crew):
    first, second, update = crew.hire(), crew.hire(), said("/ajuda")

    crew.run(first.dispatcher.submit([update, update]), second.dispatcher.submit([update]))
    crew.run(first.dispatcher.submit([update]))

    assert crew.column("SELECT COUNT(*) FROM outbox") == [1]


def test_an_update_that_the_database_refuses_spoils_no_other(crew, monkeypatch, caplog):
    worker, register = crew.hire(), SqlPeople.register

    def refuse_one(people, names):
        if "chat:2" in names:
            Query("SELECT nothing FROM nowhere").run(people._db)
        return register(people, names)

    monkeypatch.setattr(SqlPeople, "register", refuse_one)
    crew.run(worker.dispatcher.submit([said("/ajuda", who) for who in (1, 2, 3)]))

    assert crew.column("SELECT address FROM outbox ORDER BY id") == ["chat:1", "chat:3"]
    assert crew.column("SELECT COUNT(*) FROM seen") == [3]
    assert caplog.text.count("set aside update") == 1


@pytest.mark.parametrize("subject", ["", "Artes"])
def test_a_chat_meets_no_question_twice_until_it_has_met_them_all(harness, subject):
    questions = tuple(Question(id=f"q{n}", text=f"Pergunta {n}?", answer=str(n), subject="Artes") for n in range(6))

    def ask(chat, seed):
        def draw(uow):
            dealer = DeckDealer(Deck("deck", "deck", "pt", questions), SqlSeenQuestions(uow.db, chat, "deck"))
            (question,) = dealer.draw(Draw(subject, 1, seed, [], False))
            dealer.mark_asked(question)
            return question.id

        return harness.run(draw)

    asked = [(ask(BIGGEST, seed), ask(1, seed + 50)) for seed in range(12)]

    for in_one_chat in zip(*asked, strict=True):
        assert len(set(in_one_chat[:6])) == len(set(in_one_chat[6:])) == 6


def test_a_new_name_replaces_the_old_one(harness):
    for name in ("Ana", "Ana Maria"):
        harness.submit(Inbound(name, Place("chat0:1", private=True), Account("chat0:1", name), Text("/ajuda")))

    assert harness.rows("SELECT name FROM person") == [("Ana Maria",)]


def test_a_copys_link_with_a_nul_in_it_is_unknown_and_no_failure(harness):
    """A page's address may hold one, and PostgreSQL takes none."""
    with pytest.raises(Refused, match="copy-link-gone"):
        harness.run(lambda uow: copying.on_offer(App(uow, FairJudge()), f"{copying.PREFIX}{'A' * 23}\0"))
