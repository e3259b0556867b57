"""What people do. Nothing here waits for the bot, except a tap on a button that has yet to appear."""

import io

from PIL import Image

from tests.fakes.conversation import choose
from tests.fakes.http import Upload
from tests.fakes.server import locked
from tests.fakes.telegram import markup
from tests.fakes.telegram.chats import PrivateChat, membership
from tests.fakes.telegram.messages import Message, Tap


class Person:
    def __init__(self, fake, user_id, name, username, language, started):
        self.fake, self.lock = fake, fake.lock
        self.id, self.name, self.username, self.language = user_id, name, username, language
        self.former_names = []
        self.chat = PrivateChat(self, started)

    def __repr__(self):
        return self.name

    def to_json(self):
        data = {"id": self.id, "is_bot": False, "first_name": self.name, "language_code": self.language}
        return data | {"username": self.username} if self.username else data

    @locked
    def _post(self, place, text="", reply_to=None, **fields):
        if reply_to:
            chat, topic = reply_to.chat, reply_to.topic
            if reply_to.origin["id"] != chat.id:  # From before a migration.
                reply_to = None
        else:
            chat, topic = (place or self.chat).chat, (place or self.chat).in_topic
        chat.admit(self)
        assert not (topic and topic.closed) or self in chat.admins, f"{topic} is closed"
        return chat.post(self, text, reply_to=reply_to, topic=topic, **fields)

    def say(self, place, text):
        return self._post(place, text)

    def reply(self, message, text):
        return self._post(None, text, message)

    def whisper(self, text):
        return self._post(self.chat, text)

    @locked
    def start(self, payload=""):
        if self.chat.blocked:
            self.unblock()
        return self.whisper(f"/start {payload}")

    @locked
    def edit(self, message, text):
        assert message.sender is self, "people edit only their own messages"
        message.change(text, markup.with_detected(text), None)
        message.chat.announce("edited_message", message)
        return message

    @locked
    def send_sticker(self, place=None, reply_to=None):
        shape = {"type": "regular", "width": 512, "height": 512, "is_animated": False, "is_video": False}
        sticker = self.fake.store(Upload("sticker.webp", b"RIFF")) | shape | {"emoji": "😀"}
        return self._post(place, reply_to=reply_to, extra={"sticker": sticker})

    @locked
    def send_document(self, name, content, place=None, caption="", mime_type=Upload.mime_type, reply_to=None):
        upload = Upload(name, content, mime_type)
        document = self.fake.store(upload) | {"file_name": name, "mime_type": mime_type}
        return self._post(place, caption, reply_to, document=upload, extra={"document": document})

    @locked
    def send_photo(self, content, caption="", place=None, album=None):
        """Message.photo is the "available sizes of the photo" (Bot API 10.0), so a thumbnail comes too."""
        sizes = []
        for side in (90, 1280):
            image = Image.open(io.BytesIO(content)).convert("RGB")
            image.thumbnail((side, side))
            image.save(output := io.BytesIO(), "JPEG")
            upload = Upload("photo.jpg", output.getvalue(), "image/jpeg")
            sizes.append(self.fake.store(upload) | {"width": image.width, "height": image.height})
        extra = {"photo": sizes} | ({"media_group_id": album} if album else {})
        return self._post(place, caption, photo=upload, extra=extra)

    def send_album(self, *photos):
        """Each is its content and its caption, and is a message of its own with one Message.media_group_id."""
        album = str(self.fake.next_id())
        return [self.send_photo(content, caption, album=album) for content, caption in photos]

    def tap(self, where, label, follow=True):
        """Taps a button of a message, or of the latest message in a place that has it."""
        __tracebackhide__ = True
        message = where if isinstance(where, Message) else where.expect(button=label)
        with self.lock:
            button = choose(message.buttons, label)
            assert button, f"no single button {label!r} in {message}"
            return self.press(message, button, follow)

    @locked
    def press(self, message, button, follow=True):
        """Taps a Button taken from `message.buttons`, even one that an edit has since removed."""
        assert message.chat is self.chat or self in getattr(message.chat, "members", ()), f"{self} cannot see it"
        self.fake.note(message.chat, self.name, "taps", f"[{button.label}] on #{message.id}")
        tap = Tap(self, message, follow)
        if button.data is None:
            tap.answered, tap.url = tap.time, button.url
            self.open_link(tap)
        else:
            self._query(tap, button.data)
        return tap

    @locked
    def forge(self, message, data, inaccessible=False):
        """A tap with any data, from anyone. An `inaccessible` message shows the bot only its chat and id."""
        self.fake.note(message.chat, self.name, "forges", f"{data!r} on #{message.id}")
        tap = Tap(self, message)
        self._query(tap, data, inaccessible)
        return tap

    def _query(self, tap, data, inaccessible=False):
        message, query_id = tap.message, str(self.fake.next_id())
        self.fake.taps[query_id] = tap
        if getattr(message.chat, "bot_status", None) == "kicked":
            return
        hidden = inaccessible or message.deleted
        carried = {"chat": message.origin, "message_id": message.id, "date": 0} if hidden else message.to_json()
        query = {"id": query_id, "from": self.to_json(), "chat_instance": str(message.chat.id), "data": data}
        self.fake.push("callback_query", query | {"message": carried}, lane=("taps", self.id))

    def open_link(self, tap):
        """The apps show an answer's text or open its link, never both, and the text wins.

        See RequestMessageActionCallback.swift in Telegram-iOS, and api_bot.cpp in tdesktop. Without `follow` the person
        stops at the private chat's Start button.
        """
        payload = self.fake.start_payload(tap.url or "")
        if tap.follow and payload is not None and not tap.text:
            self.start(payload)

    @locked
    def delete(self, message):
        """Telegram does not tell the bot."""
        message.chat.remove(message)
        self.fake.note(message.chat, self.name, "deletes", f"#{message.id}")

    @locked
    def _set_blocked(self, blocked):
        self.chat.blocked = blocked
        old, new = ("member", "kicked") if blocked else ("kicked", "member")
        self.chat.member_changed("my_chat_member", self, membership(self.fake.bot, old), membership(self.fake.bot, new))

    def block(self):
        self._set_blocked(True)

    def unblock(self):
        self._set_blocked(False)

    @locked
    def _move(self, group, change, service):
        old = group.member(self)
        change(self)
        group.post(self, extra=service)
        if group.bot_status == "administrator":
            group.member_changed("chat_member", self, old, group.member(self))

    def add_bot(self, group):
        group.add_bot(self)

    def join(self, group):
        self._move(group, group.members.add, {"new_chat_members": [self.to_json()]})

    def leave(self, group):
        self._move(group, group.members.remove, {"left_chat_member": self.to_json()})

    @locked
    def rename(self, name):
        """The bot learns of it only from their next action."""
        self.fake.note(self.chat, self.name, "is renamed", name)
        self.former_names.append(self.name)
        self.name = name
