"""What comes in from a chat, on any platform."""

from dataclasses import dataclass, field

from sabichao_core.app.caller import Place as Place


@dataclass(frozen=True)
class Account:
    address: str
    name: str
    phone: str = field(default="", repr=False)  # Only where the platform may need it to write to them.
    aliases: tuple[str, ...] = field(default=(), repr=False)  # How an operator may know them. Never stored.


@dataclass(frozen=True)
class Text:
    """A message, which may be a command."""

    text: str
    id: str = ""
    ref: str = ""  # What the quoted message carries.
    quoted: str = ""  # The id of the bot's message that it replies to.
    edited: bool = False
    starred: str = ""  # The text with `**` around what is bold, where the platform tells that apart from it.


@dataclass(frozen=True)
class Tap:
    data: str
    message: str = ""  # The id of the message with the button.


@dataclass(frozen=True)
class File:
    id: str
    name: str
    size: int | None = None
    caption: str = ""


@dataclass(frozen=True)
class Photo:
    """A photo or an image file, in private."""

    id: str
    size: int | None = None
    caption: str = ""
    album: str = ""  # The same for photos that were sent together, where the platform tells.


@dataclass(frozen=True)
class Unreadable:
    """A sticker, a voice note or the like."""

    is_voice: bool = False


@dataclass(frozen=True)
class Poll:
    question: str
    options: tuple[str, ...]
    right: tuple[int, ...] = ()  # Empty unless it is a quiz whose answer the platform tells us.
    explanation: str = ""
    has_picture: bool = False  # Or other media, that cannot come with it.
    photo: str = ""  # The id of its question's photo.


@dataclass(frozen=True)
class Reach:
    """The bot can write there again, or no longer can: blocked, kicked, muted, a topic closed, a window shut."""

    open: bool
    whole_chat: bool = True  # Or just the place's topic.
    added: bool = False  # The bot has just been added to the group.


@dataclass(frozen=True)
class Moved:
    """The chat has a new address."""

    to: str


@dataclass(frozen=True)
class Departed:
    """Someone is no longer in the group. They are no sender, since they may never have met the bot."""

    who: str


Body = Text | Tap | File | Photo | Poll | Unreadable | Reach | Moved | Departed


@dataclass(frozen=True)
class Inbound:
    key: str  # The same for every delivery of one update.
    place: Place
    sender: Account | None  # None for an anonymous admin, a channel, or the platform itself.
    body: Body
    admin: bool = False
    written: float | None = None  # When a message was typed, at the latest, by our clock.
    language: str = ""  # Of the sender's app, as in "pt-br".
