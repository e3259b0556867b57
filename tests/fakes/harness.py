"""The whole product in this process, on a fake clock and a platform that records what it is sent.

harness = AppHarness()                                  # Or AppHarness(Traits(edits=False, …)), or url=a database's.
ana, bia = harness.person("Ana"), harness.person("Bia", started=False)
group = harness.group("Família", admins=[ana])
ana.say(group, "/novo enciclopedia")               # Returns once all that follows from it has been sent.
assert bia.tap(group.last, "Entrar").start         # The toast. Start links are followed.
harness.wait(300)                                   # Deadlines fire on the way.
ana.chat.last.text, group.find("Rodada 1"), print(group)
"""

import asyncio
import itertools
from dataclasses import dataclass, field

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.inbound import Account, File, Inbound, Photo, Place, Tap, Text
from sabichao_adapters.chat.messages import Message, Toast, Traits
from sabichao_adapters.chat.platform import MessageGone, TooLarge, Unreachable, Window
from sabichao_adapters.decks.cache import DeckCache
from sabichao_adapters.platforms.runtime import Runtime
from sabichao_adapters.storage import uptime
from sabichao_adapters.storage.database import IN_MEMORY, Database
from sabichao_adapters.storage.query import Query

_HEARD_ALL_ALONG = Query("UPDATE pulse SET at = :at")


@dataclass(eq=False)
class Sent:
    id: str
    chat: "Chat"
    message: Message
    attachment: bytes | None = None
    edits: int = 0

    def __post_init__(self):
        self.picture = self.message.picture  # An edit changes only its caption.

    @property
    def text(self):
        return markup.plain(self.message.whole)

    @property
    def buttons(self):
        return [button for row in self.message.buttons for button in row]

    @property
    def labels(self):
        return [button.label for button in self.buttons]

    def __repr__(self):
        return "\n".join([self.text, *(" ".join(f"[{b.label}]" for b in row) for row in self.message.buttons)])


@dataclass(eq=False)
class Chat:
    place: Place
    admins: list = field(default_factory=list)
    sent: list = field(default_factory=list)
    shut: bool = False

    @property
    def last(self):
        return self.sent[-1]

    def find(self, text):
        """The latest message with this in its text or on a button, or None."""
        return next((sent for sent in reversed(self.sent) if text in repr(sent)), None)

    def __repr__(self):
        return "\n-----\n".join(map(repr, self.sent))


class RecordingPlatform:
    overall = Window(10**9, 1)
    hearing = True

    def __init__(self, name, traits):
        self.name, self.label, self.traits = name, name.title(), traits
        self.chats, self.files, self.calls = {}, {}, 0

    def windows(self, address):
        return ()

    def invitation(self, code):
        return f"https://{self.name}.example/{code}"

    def daily_link(self, language):
        return f"https://{self.name}.example/diario-{language}"

    def addressed(self, command):
        return f"/{command}"

    def page_link(self, payload):
        return ""

    def add_link(self):
        return f"https://{self.name}.example/add"

    def message_link(self, address, topic, message_id):
        return ""

    def cut(self, message):
        return [message]

    async def send(self, address, topic, piece, attachment, edit):
        chat = self.chats[address, topic]
        if chat.shut:
            raise Unreachable("shut", chat.place.private)
        self.calls += 1
        if not edit:
            chat.sent.append(Sent(str(self.calls), chat, piece, attachment))
            return chat.last.id
        if (old := next((sent for sent in chat.sent if sent.id == edit), None)) is None:
            raise MessageGone
        old.message, old.edits = piece, old.edits + 1
        return edit

    async def download(self, file_id, limit):
        if len(self.files[file_id]) > limit:
            raise TooLarge
        return self.files[file_id]


class Person:
    def __init__(self, harness, platform, address, name, started):
        self.harness, self.platform, self.address, self.name = harness, platform, address, name
        self.chat = platform.chats[address, 0] = Chat(Place(address, private=True), shut=not started)

    def send(self, chat, body):
        """Any kind of update. Returns the toast, if there is one."""
        self.chat.shut &= chat is not self.chat
        inbound = Inbound(
            self.harness.new_id(), chat.place, Account(self.address, self.name), body, self in chat.admins
        )
        return self.harness.submit(inbound)

    def say(self, chat, text):
        body = Text(text, self.harness.new_id())
        self.send(chat, body)
        return body

    def whisper(self, text):
        return self.say(self.chat, text)

    def reply(self, sent, text):
        ref = sent.message.ref if self.platform.traits.edits else ""
        self.send(sent.chat, Text(text, self.harness.new_id(), ref, sent.id))

    def edit(self, said, text):
        self.send(self.chat, Text(text, said.id, edited=True))

    def upload(self, name, content):
        self.platform.files[file_id := self.harness.new_id()] = content
        self.send(self.chat, File(file_id, name, len(content)))

    def photo(self, content, caption="", album=""):
        self.platform.files[file_id := self.harness.new_id()] = content
        self.send(self.chat, Photo(file_id, len(content), caption, album))

    def tap(self, sent, label, follow=True):
        """`sent` is a message, or a chat whose latest message with such a button is meant."""
        messages = reversed(sent.sent) if isinstance(sent, Chat) else [sent]
        found = (
            (m, b) for m in messages for b in m.buttons if b.label == label or (len(label) > 2 and label in b.label)
        )
        sent, button = next(found, (sent, None))
        assert button, f"no button {label!r} in\n{sent}"
        toast = Toast(start=button.start) if button.start else self.send(sent.chat, Tap(button.data, sent.id))
        if toast.start and not toast.text and follow:  # Telegram's apps show the text or open the link.
            self.whisper(f"/start {toast.start}")
        return toast


class AppHarness:
    def __init__(self, *traits, url=IN_MEMORY, names=("chat0", "chat1", "chat2", "chat3")):
        """One platform for each of `traits`; the first is like Telegram unless it is given."""
        self.now = 1_800_000_000.0
        self.platforms = [RecordingPlatform(names[n], each) for n, each in enumerate(traits or [Traits()])]
        self.database = Database(url, DeckCache(), lambda: self.now).open()
        self.loop = asyncio.new_event_loop()
        self.runtime = Runtime(self.database, self.platforms)
        self._ids = itertools.count(1)

    def close(self):
        self.loop.close()
        self.database.close()

    def new_id(self):
        return str(next(self._ids))

    def person(self, name, started=True, platform=0):
        platform = self.platforms[platform]
        person = Person(self, platform, f"{platform.name}:{self.new_id()}", name, started)
        if started:
            person.whisper("/start")
            person.chat.sent.clear()
        return person

    def group(self, title="Família", admins=(), address=None, topic=0):
        chat = Chat(Place(address or f"{self.platforms[0].name}:-{self.new_id()}", topic, title=title), list(admins))
        self.platforms[0].chats[chat.place.address, topic] = chat
        return chat

    def run(self, job):
        """A transaction."""
        return self.database.transact(job)[0]

    def rows(self, sql, **values):
        return self.run(lambda uow: Query(sql).rows(uow.db, **values))

    def submit(self, inbound):
        self.now += 0.001
        toasts = self.loop.run_until_complete(self.runtime.dispatcher.submit([inbound]))
        self.settle()
        return toasts.get(inbound.key)

    def settle(self):
        """Sends all that can go."""

        async def drain():
            sending = asyncio.create_task(self.runtime.sender.run())
            drained = asyncio.create_task(self.runtime.sender.drained())
            done, _ = await asyncio.wait([sending, drained], return_when=asyncio.FIRST_COMPLETED)
            sending.cancel()
            await asyncio.wait([sending])
            done.pop().result()

        self.loop.run_until_complete(drain())

    def wait(self, seconds, down=False):
        """Time passes, with the bot running or, with `down`, stopped."""
        until = self.now + seconds
        self._sweep()
        while not down and (due := self.run(lambda uow: uptime.next_due(uow.db))) is not None and due <= until:
            self.now = max(due, self.now)
            self._sweep()
        self.now = until
        self._sweep(heard_all_along=not down)

    def _sweep(self, heard_all_along=True):
        if heard_all_along:
            self.run(lambda uow: _HEARD_ALL_ALONG.run(uow.db, at=self.now))
        self.loop.run_until_complete(self.runtime.deadlines.sweep())
        self.settle()
