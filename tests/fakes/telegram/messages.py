"""Messages, their buttons, and taps on them."""

import time
from dataclasses import dataclass, field

from tests.fakes.http import Upload
from tests.fakes.telegram import markup


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None


@dataclass(eq=False, repr=False)
class Message:
    chat: object
    sender: object  # None for the bot.
    text: str = ""
    entities: list = field(default_factory=list)
    reply_markup: dict | None = None
    reply_to: "Message | None" = None
    topic: object = None
    photo: Upload | None = None
    document: Upload | None = None
    extra: dict = field(default_factory=dict)  # Further fields of its JSON.
    deleted: bool = False
    edit_date: int | None = None

    def __post_init__(self):
        self.id = self.chat.next_message_id()
        self.origin = self.chat.to_json()  # A group's id changes when it migrates; its old messages' does not.
        self.date = int(time.time())
        self.time = self.changed = time.monotonic()
        self.versions = [self.text]
        self.first_labels = self.labels  # As it was sent: an edit may take them away.
        # Only the first five mentions notify (tginfo/Telegram-Limits), and an edit notifies nobody.
        self.notified = self.mentioned[:5]

    def __repr__(self):
        return f"<{self.describe()}>"

    def change(self, text, entities, reply_markup):
        self.text, self.entities, self.reply_markup = text, entities, reply_markup
        self.edit_date, self.changed = int(time.time()), time.monotonic()
        self.versions.append(text)

    @property
    def keyboard(self):
        rows = (self.reply_markup or {}).get("inline_keyboard", [])
        return [[Button(key["text"], key.get("callback_data"), key.get("url")) for key in row] for row in rows]

    @property
    def buttons(self):
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self):
        return [button.label for button in self.buttons]

    def spans(self, *kinds):
        """The pieces of text under entities of these types."""
        return [markup.covered(self.text, entity) for entity in self.entities if entity["type"] in kinds]

    @property
    def live(self):
        return self.spans(*markup.LIVE)

    @property
    def mentioned(self):
        """The people whom its text now mentions."""
        people = self.chat.fake.people
        by_id = [people[entity["user"]["id"]] for entity in self.entities if entity["type"] == "text_mention"]
        names = {name[1:].lower() for name in self.spans("mention")}
        return by_id + [person for person in people.values() if (person.username or "").lower() in names]

    def on_a_phone(self, after=0):
        """As Android shows it in Portuguese, so many seconds after it was sent.

        The app replaces a date_time entity's text with its own: whole minutes from 60 s, and past the moment how long
        ago that was. See FormattedDateSpan.java in Telegram for Android.
        """
        units = self.text.encode("utf-16-le")
        for entity in sorted(self.entities, key=lambda entity: -entity["offset"]):
            if entity["type"] == "date_time":
                left = entity["unix_time"] - self.date - after
                span = f"{abs(left)} segundos" if abs(left) < 60 else f"{int(abs(left) / 60 + 0.5)} minutos"
                start, end = 2 * entity["offset"], 2 * (entity["offset"] + entity["length"])
                units = units[:start] + f"{'em' if left >= 0 else 'há'} {span}".encode("utf-16-le") + units[end:]
        return units.decode("utf-16-le")

    def describe(self):
        notes = [f"#{self.id}"]
        if self.topic:
            notes.append(f"(in {self.topic.name})")
        if self.reply_to:
            notes.append(f"(re #{self.reply_to.id})")
        if upload := self.photo or self.document:
            notes.append(f"(photo, {len(upload.content)} bytes)" if self.photo else f"(file {upload.name})")
        elif self.extra:
            notes.append(f"({', '.join(self.extra)})")
        rows = [" ".join(f"[{button.label}{' ↗' if button.url else ''}]" for button in row) for row in self.keyboard]
        return "\n".join([" ".join([*notes, self.text]), *rows])

    def to_json(self, nested=False):
        author = self.sender or self.chat.fake.bot
        data = {"message_id": self.id, "from": author.to_json(), "chat": self.origin, "date": self.date}
        if self.text:
            captioned = self.photo or self.document
            data["caption" if captioned else "text"] = self.text
            if self.entities:
                data["caption_entities" if captioned else "entities"] = self.entities
        if self.edit_date:
            data["edit_date"] = self.edit_date
        if self.reply_markup and "inline_keyboard" in self.reply_markup:
            data["reply_markup"] = self.reply_markup
        if self.topic:
            data |= {"message_thread_id": self.topic.id, "is_topic_message": True}
        elif self.reply_to and self.origin["type"] == "supergroup":
            root = self.reply_to
            while root.reply_to:
                root = root.reply_to
            data["message_thread_id"] = root.id
        # In a topic, a message that answers nothing is shown as a reply to the topic's opening.
        replied = self.reply_to or (self.topic.opening if self.topic else None)
        if replied and replied is not self and not replied.deleted and not nested:
            data["reply_to_message"] = replied.to_json(nested=True)
        return data | self.extra


@dataclass(frozen=True, slots=True)
class Said:
    """One send, edit or toast of the bot's, as it was at that moment."""

    time: float
    text: str
    message: Message | None = None  # None for a toast.


@dataclass(eq=False)
class Tap:
    person: object
    message: Message
    follow: bool = True
    time: float = field(default_factory=lambda: time.monotonic())
    answered: float | None = None  # time.monotonic() of the bot's answer. A link needs none and has it at once.
    text: str = ""
    alert: bool = False
    url: str | None = None

    def wait(self, timeout=10.0):
        __tracebackhide__ = True
        self.person.fake.wait_for(lambda: self.answered, timeout, f"an answer to {self.person}'s tap")
        return self

    @property
    def toast(self):
        return self.wait().text
