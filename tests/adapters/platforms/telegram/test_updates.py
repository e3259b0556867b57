import pytest

from sabichao_adapters.chat.inbound import (
    Account,
    Departed,
    File,
    Moved,
    Photo,
    Place,
    Poll,
    Reach,
    Tap,
    Text,
    Unreadable,
)
from sabichao_adapters.platforms.telegram.updates import Reader

BOT = {"id": 7, "is_bot": True, "first_name": "Sabichão"}
ANA = {"id": 5_000_000_001, "first_name": "Ana"}
GROUP, PRIVATE = {"id": -100, "type": "supergroup", "title": "Família"}, {"id": ANA["id"], "type": "private"}
QUESTION = {
    "message_id": 3,
    "from": BOT,
    "entities": [{"type": "text_link", "url": "https://t.me/sabi_bot?start=r1_2"}],
}
SIZES = [{"file_id": "large", "width": 90, "height": 9, "file_size": 90}, {"file_id": "small", "width": 9, "height": 1}]


def read(chat=GROUP, kind="message", **fields):
    return Reader(7, "sabi_bot").read({"update_id": 9, kind: {"message_id": 4, "chat": chat, "from": ANA} | fields})


def member(status, **rights):
    return {"status": status, "user": BOT} | rights


def test_a_command_names_its_sender_its_group_and_a_key_of_this_bot():
    inbound = read(text="/novo master1")

    assert (inbound.key, inbound.sender) == ("telegram:7:9", Account("telegram:5000000001", "Ana"))
    assert (inbound.place, inbound.body) == (Place("telegram:-100", title="Família"), Text("/novo master1", "4"))


@pytest.mark.parametrize(("typed", "meant"), [("/r@Sabi_Bot Nilo", "/r Nilo"), ("/começar@sabi_bot", "/começar")])
def test_our_own_name_is_taken_off_a_command(typed, meant):
    assert read(text=typed).body.text == meant


@pytest.mark.parametrize(
    "fields",
    [
        {"text": "/novo@sabi_bot2"},
        {"text": "bom dia"},
        {"text": "Nilo", "reply_to_message": QUESTION | {"from": ANA}},
        {"text": "/encerrar", "kind": "edited_message"},
        {"text": "/encerrar", "kind": "edited_message", "chat": PRIVATE},
        {"text": "Nilo", "kind": "edited_message", "reply_to_message": QUESTION},
        {"text": "/encerrar", "forward_origin": {"type": "user"}},
        {"text": "/novo", "kind": "channel_post"},
        {"sticker": {}},
        {"left_chat_member": BOT},
        {"pinned_message": {}, "chat": PRIVATE},
    ],
)
def test_what_is_not_said_to_us_now_is_ignored(fields):
    assert read(**fields) is None


def test_a_reply_carries_the_ref_of_the_message_that_it_quotes():
    assert read(text="Nilo", reply_to_message=QUESTION).body == Text("Nilo", "4", "r1_2", "3")


def test_an_edit_in_private_is_marked_as_one():
    assert read(PRIVATE, "edited_message", text="porque sim").body == Text("porque sim", "4", edited=True)


def test_only_a_forum_topic_is_a_topic():
    assert read(text="/novo", message_thread_id=8, is_topic_message=True).place.topic == 8
    assert read(text="/novo", message_thread_id=8).place.topic == 0
    assert read(PRIVATE, text="/novo", message_thread_id=8, is_topic_message=True).place.topic == 0


@pytest.mark.parametrize(("stand_in", "admin"), [(GROUP, True), ({"id": -200, "type": "channel"}, False)])
def test_whoever_writes_as_a_chat_is_nobody_and_an_admin_only_of_that_chat(stand_in, admin):
    inbound = read(text="/entrar", sender_chat=stand_in)

    assert (inbound.sender, inbound.admin) == (None, admin)


@pytest.mark.parametrize(
    ("fields", "body"),
    [
        ({"document": {"file_id": "f"}, "caption": "7A"}, File("f", "", None, "7A")),
        ({"document": {"file_id": "f"}, "animation": {}}, Unreadable()),
        ({"voice": {}}, Unreadable(is_voice=True)),
        ({"photo": SIZES, "caption": "Quem?", "media_group_id": "7"}, Photo("large", 90, "Quem?", "7")),
        ({"document": {"file_id": "f", "mime_type": "image/png"}}, Photo("f")),
        (
            {"poll": {"question": "Mia?", "options": [{"text": "Gato"}], "media": {"photo": SIZES}}},
            Poll("Mia?", ("Gato",), photo="large"),
        ),
        (
            {"poll": {"question": "Mia?", "options": [{"text": "Gato"}], "correct_option_ids": [0]}},
            Poll("Mia?", ("Gato",), (0,)),
        ),
        ({"poll": {"question": "Gostou?", "options": [{"text": "Sim"}]}}, Poll("Gostou?", ("Sim",))),
        ({"story": {}}, Unreadable()),
    ],
)
def test_in_private_a_document_is_a_file_a_photo_a_photo_and_other_media_are_unreadable(fields, body):
    assert read(PRIVATE, **fields).body == body


def test_both_halves_of_a_migration_tell_the_same_move():
    old, new = read({"id": -1, "type": "group"}, migrate_to_chat_id=-100), read(migrate_from_chat_id=-1)

    assert (old.place.address, old.body) == (new.place.address, new.body) == ("telegram:-1", Moved("telegram:-100"))


def test_a_departure_is_the_leavers_even_when_an_admin_removed_them():
    inbound = read(left_chat_member={"id": 6, "first_name": "Bia"})

    assert (inbound.sender, inbound.body) == (None, Departed("telegram:6"))


@pytest.mark.parametrize(
    ("change", "is_open"),
    [("forum_topic_closed", False), ("general_forum_topic_hidden", False), ("forum_topic_reopened", True)],
)
def test_a_topic_shuts_and_opens_alone(change, is_open):
    assert read(**{change: {}}).body == Reach(is_open, whole_chat=False)


@pytest.mark.parametrize(
    ("old", "new", "reach"),
    [
        (member("left"), member("member"), Reach(True, added=True)),
        (member("member"), member("kicked"), Reach(False)),
        (member("member"), member("restricted", is_member=True, can_send_messages=False), Reach(False)),
        (member("member"), member("restricted", is_member=False, can_send_messages=True), Reach(False)),
        (member("restricted", is_member=True, can_send_messages=False), member("member"), Reach(True)),
        (member("member"), member("administrator"), None),
    ],
)
def test_a_change_of_status_matters_when_it_changes_the_right_to_write(old, new, reach):
    inbound = read(kind="my_chat_member", old_chat_member=old, new_chat_member=new)

    assert (inbound and inbound.body) == reach


@pytest.mark.parametrize(
    ("carried", "address"),
    [({"message": {"chat": GROUP, "message_id": 3, "date": 0}}, "telegram:-100"), ({}, "telegram:5000000001")],
)
def test_a_tap_is_read_even_without_its_message(carried, address):
    inbound = Reader(7, "sabi_bot").read({"update_id": 9, "callback_query": {"from": ANA, "data": "x"} | carried})

    assert (inbound.place.address, inbound.body) == (address, Tap("x", "3" if carried else ""))


def test_bold_is_told_by_whole_words_in_utf_16_units():
    text = "🐱🐱 Quem mia?\na) Cão\nb) Gato preto\nc) 2*3"
    spans = [(5, 4, "bold"), (15, 6, "italic"), (26, 15, "bold")]
    body = read(PRIVATE, text=text, entities=[{"offset": o, "length": n, "type": kind} for o, n, kind in spans]).body

    assert (body.text, body.starred) == (text, "🐱🐱 **Quem** mia?\na) Cão\nb) **Gato preto**\n**c)** 2*3")
