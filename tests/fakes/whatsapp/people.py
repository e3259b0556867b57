"""A person, who is also their own chat with the bot."""

import base64
import hashlib
import re
import time
from urllib.parse import unquote_plus

from tests.fakes.conversation import Conversation, choose
from tests.fakes.http import Upload
from tests.fakes.server import locked
from tests.fakes.whatsapp.messages import Button, Message

WINDOW = 24 * 3600


class Person(Conversation):
    def __init__(self, fake, name, user_id, phone):
        self.fake, self.lock, self.chat = fake, fake.lock, self
        self.name, self.id, self.phone = name, user_id, phone
        self.messages = []
        self.blocked = False
        self.listed = True  # Among a test number's recipients.
        self._window_ends = 0.0

    def __repr__(self):
        return self.name

    def contact(self):
        if self.phone:
            return {"profile": {"name": self.name}, "wa_id": self.phone, "user_id": self.id}
        return {"profile": {"name": self.name, "username": f"user{self.id[-4:]}"}, "user_id": self.id}

    @property
    def window_open(self):
        return time.time() < self._window_ends

    def _item(self, message_id, kind, content, reply_to=None):
        data = {"from_user_id": self.id, "id": message_id, "timestamp": str(int(time.time())), "type": kind}
        if self.phone:
            data["from"] = self.phone
        if reply_to:
            author = {"from": self.fake.number} if reply_to.sender is None else {"from_user_id": self.id}
            data["context"] = author | {"id": reply_to.id}
        return {"contacts": [self.contact()], "messages": [data | {kind: content}]}

    def compose(self, text):
        """A text message for `FakeWhatsApp.envelope`, not sent."""
        return self._item(self.fake.message_id(), "text", {"body": text})

    @locked
    def _send(self, kind, content, text="", reply_to=None, **fields):
        assert not self.blocked, f"{self} has blocked the bot"
        message = Message(self.fake.message_id(), self, kind, text, reply_to=reply_to, **fields)
        self.messages.append(message)
        self._window_ends = time.time() + WINDOW
        verb = {"text": "says", "interactive": "taps"}.get(kind, f"sends {kind}")
        self.fake.note(self, self.name, verb, message.describe())
        self.fake.faults.count_incoming()
        self.fake.webhook.push(self._item(message.id, kind, content, reply_to), lane=self)
        return message

    def say(self, text):
        return self._send("text", {"body": text}, text)

    @locked
    def deliver_late(self, text, seconds):
        """A message written that long ago, which Meta posts only now. Its `timestamp` is when it was written."""
        item = self.compose(text)
        item["messages"][0]["timestamp"] = str(int(time.time() - seconds))
        self.fake.note(self, self.name, "said earlier", text)
        self.fake.webhook.push(item, lane=self)

    def reply(self, message, text):
        return self._send("text", {"body": text}, text, message)

    def tap(self, where, label):
        """Taps a button or a row of a message, or of this person's latest message that has it."""
        __tracebackhide__ = True
        message = where if isinstance(where, Message) else where.expect(button=label)
        button = choose(message.buttons, label)
        assert button, f"no single button {label!r} in {message}"
        assert message in self.messages, f"{self} did not get {message}"
        return self.press(message, button)

    def press(self, message, button):
        kind = "list_reply" if message.kind == "list" else "button_reply"
        chosen = {"id": button.data, "title": button.label}
        if button.description:
            chosen["description"] = button.description
        return self._send("interactive", {"type": kind, kind: chosen}, f"[{button.label}]", message)

    def forge(self, message, data):
        return self.press(message, Button("forged", data))

    def open_link(self, link):
        """Sends the text of the bot's wa.me link, given as such or inside any message."""
        text = getattr(link, "text", link)
        found = re.search(rf"https://wa\.me/{self.fake.number}/?\?text=(\S+)", text)
        assert found, f"no link to wa.me/{self.fake.number} with a text in {text!r}"
        return self.say(unquote_plus(found[1]))

    def _attach(self, upload):
        media_id = self.fake.store(upload)
        digest = base64.b64encode(hashlib.sha256(upload.content).digest()).decode()
        return {"id": media_id, "mime_type": upload.mime_type, "sha256": digest, "url": self.fake.media_url(media_id)}

    def send_document(self, name, content, caption="", mime_type=Upload.mime_type):
        upload = Upload(name, content, mime_type)
        document = self._attach(upload) | {"filename": name} | ({"caption": caption} if caption else {})
        return self._send("document", document, caption, document=upload)

    def send_photo(self, content, caption=""):
        """As ImageMessage_1 in Meta's OpenAPI spec, which has nothing to tie an album together."""
        upload = Upload("photo", content, "image/jpeg")
        return self._send(
            "image", self._attach(upload) | ({"caption": caption} if caption else {}), caption, image=upload
        )

    def send_audio(self):
        return self._send("audio", self._attach(Upload("voice", b"OggS", "audio/ogg; codecs=opus")) | {"voice": True})

    def send_sticker(self):
        return self._send("sticker", self._attach(Upload("sticker", b"RIFF", "image/webp")) | {"animated": False})

    @locked
    def close_window(self):
        """As if their last message were a day old. Their next one reopens it."""
        self._window_ends = 0.0
        self.fake.note(self, self.name, "is silent", "for 24 hours")

    def block(self):
        self.blocked = True

    def unblock(self):
        self.blocked = False

    def transcript(self):
        return self.fake.transcript(self)
