"""Reading Meta's posts."""

import pytest

from sabichao_adapters.chat.inbound import File, Photo, Reach, Tap, Text, Unreadable
from sabichao_adapters.platforms.whatsapp.updates import RESENDS, Reader, tracker, without_phone

NOW = 1000.0


def post(*values, number="77"):
    changes = [{"field": "messages", "value": {"metadata": {"phone_number_id": number}} | value} for value in values]
    return {"entry": [{"changes": changes}]}


def message(id="m1", kind="text", content=None, **fields):
    base = {"id": id, "from_user_id": "BR.1", "timestamp": "5", "type": kind, kind: content or {"body": id}}
    return {"contacts": [{"user_id": "BR.1", "profile": {"name": "Ana"}}], "messages": [base | fields]}


def failure(code, id="s1", sent_at=NOW + 1):
    ours = {"biz_opaque_callback_data": tracker("BR.1", sent_at)}
    return {"statuses": [{"id": id, "status": "failed", "recipient_id": "5500", "errors": [{"code": code}]} | ours]}


@pytest.fixture
def read():
    reader = Reader("77", lambda: NOW)
    return lambda *values, **where: reader.read(post(*values, **where))


@pytest.mark.parametrize(
    ("kind", "content", "body"),
    [
        ("text", {"body": " /novo "}, Text("/novo", "m1", quoted="q")),
        ("interactive", {"button_reply": {"id": "a"}}, Tap("a", "q")),
        ("interactive", {"list_reply": {"id": "b"}}, Tap("b", "q")),
        ("document", {"id": "9", "filename": "a.csv", "caption": "Turma"}, File("9", "a.csv", caption="Turma")),
        ("audio", {"id": "9"}, Unreadable(is_voice=True)),
        ("image", {"id": "9", "caption": "Quem?"}, Photo("9", caption="Quem?")),
        ("document", {"id": "9", "mime_type": "image/png"}, Photo("9")),
        ("something_new", {"id": "9"}, Unreadable()),
    ],
)
def test_each_kind_of_message_has_its_body(read, kind, content, body):
    assert [inbound.body for inbound in read(message(kind=kind, content=content, context={"id": "q"}))] == [body]


def test_a_batch_is_put_in_the_order_it_was_written(read):
    batch = read(message("late", timestamp="9"), message("early", timestamp="2"), message("later", timestamp="9"))
    assert [inbound.body.text for inbound in batch] == ["early", "late", "later"]


def test_a_person_is_their_business_scoped_id_and_only_without_one_their_phone(read):
    by_phone = {"messages": [{"id": "m", "from": "5511", "type": "text", "text": {"body": "oi"}}]}
    with_contact = by_phone | {"contacts": [{"wa_id": "5511", "user_id": "BR.2", "profile": {"name": "Bia"}}]}
    senders = [read(value)[0].sender for value in (message(**{"from": "5511"}), with_contact, by_phone)]
    assert [(s.address, s.name) for s in senders] == [
        ("whatsapp:BR.1", "Ana"), ("whatsapp:BR.2", "Bia"), ("whatsapp:5511", ""),
    ]  # fmt: skip


def test_reactions_receipts_groups_and_other_numbers_are_not_ours(read):
    receipt = {"statuses": [{"id": "s", "status": "read", "recipient_user_id": "BR.1"}]}
    assert read(message(kind="reaction"), message(group_id="g"), receipt) == []
    assert read(message(), number="78") == []


@pytest.mark.parametrize(
    "strange",
    [
        {"messages": "x", "contacts": 3, "statuses": [None, {"status": "failed"}]},
        {"messages": [{}, 7, {"type": [], "id": "m"}, {"type": "text", "from_user_id": {}}]},
        message(from_user_id="BR.\0"),
        message(id=None),
        message(context="x"),
    ],
)
def test_a_strange_item_spoils_nothing_but_itself(read, strange):
    assert [inbound.body.text for inbound in read(strange, message("good"))] == ["good"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("+55 11 90000-0001", ""),
        ("Zé Gás (11) 9 0000.0001", "Zé Gás"),
        ("Ana９００００００１", "Ana"),
        ("9\u200b0\u200b0\u200b0\u200b0\u200b0\u200b0\u200b1", ""),
        ("Dudu 2010 🎸", "Dudu 2010 🎸"),
    ],
)
def test_a_name_loses_any_phone_number_in_it(name, shown):
    assert without_phone(name) == shown


@pytest.mark.parametrize(("code", "reachable"), [(131047, False), (131026, False), (131000, True), (130429, True)])
def test_a_failed_status_shuts_the_chat_only_when_that_is_its_cause(read, code, reachable):
    (inbound,) = read(failure(code))
    assert (inbound.place.address, inbound.sender, inbound.body) == ("whatsapp:BR.1", None, Reach(reachable))


def test_a_late_report_of_a_shut_window_does_not_shut_out_someone_who_has_written_since(read):
    read(message())
    assert read(failure(131047, sent_at=NOW - 1))[0].body == Reach(True)


@pytest.mark.parametrize("code", [131031, 131042])
def test_however_often_the_account_is_refused_nobody_is_out_of_reach(read, code):
    assert [read(failure(code, id=f"s{n}"))[0].body for n in range(3 * RESENDS)] == [Reach(True)] * 3 * RESENDS


def test_a_refused_trial_asks_for_prompts_again_only_if_its_sender_has_let_it_go(read):
    def trial(sent_at):
        (status,) = failure(131042)["statuses"]
        return {"statuses": [status | {"biz_opaque_callback_data": tracker("BR.1", sent_at, trial=True)}]}

    assert read(trial(NOW - 1)) == []
    assert [inbound.body for inbound in read(trial(NOW - 60))] == [Reach(True)]


def test_resending_stops_when_every_send_fails(read):
    opens = [read(failure(131000, id=f"s{n}"))[0].body.open for n in range(RESENDS + 1)]
    assert opens == [True] * RESENDS + [False]


@pytest.mark.parametrize(
    ("phone", "known_as"),
    [
        ("553187654321", {"553187654321", "5531987654321"}),
        ("5531987654321", {"553187654321", "5531987654321"}),
        ("553132654321", {"553132654321"}),  # A landline.
        ("351912345678", {"351912345678"}),
        (None, set()),
    ],
)
def test_an_operator_may_know_a_sender_by_phone_and_a_brazilian_mobile_with_or_without_its_9(read, phone, known_as):
    [inbound] = read(message(**{"from": phone}))
    assert set(inbound.sender.aliases) == {f"whatsapp:{number}" for number in known_as}
