"""What goes out to a chat, on any platform."""

from dataclasses import dataclass, replace
from itertools import count

from sabichao_adapters.boards.specs import Board, Card
from sabichao_core.table.events import Event


@dataclass(frozen=True)
class Button:
    label: str
    data: str = ""
    start: str = ""  # Instead of data: opens the private chat with the bot, with this payload.
    url: str = ""  # Or opens this.
    copy: str = ""  # Or copies this. Left out where a button cannot.
    is_option: bool = False  # Its label is one of a question's options, which the text does not list.
    until: str = ""  # It outlasts its phase: `closing.until` some event, or `closing.THE_END`.


Rows = tuple[tuple[Button, ...], ...]


def in_rows(buttons: list[Button], width: int) -> Rows:
    return tuple(tuple(buttons[at : at + width]) for at in range(0, len(buttons), width))


@dataclass(frozen=True)
class Picture:
    board: Board | Card
    text: str  # Serves where a picture cannot go.


@dataclass(frozen=True)
class QuestionPicture:
    id: str
    text: str  # Serves where a picture cannot go.


@dataclass(frozen=True)
class Document:
    name: str
    source: str  # What to make it from, at sending.


@dataclass(frozen=True)
class Message:
    text: str  # Markup, as is the footer.
    buttons: Rows = ()
    footer: str = ""  # What edits change: it always stays in the last piece of a message that has to be cut.
    ref: str = ""  # A reply to this message answers that match and phase.
    picture: Picture | QuestionPicture | None = None
    document: Document | None = None
    alone: bool = False  # Not merged with others, unless each message is billed; and never with a `final` one.
    forwardable: bool = False  # Meant to be passed on, so never merged with others.
    language: str = "pt"
    final: bool = False  # It ends its slot's updates and its buttons ask nothing, so what follows may join it.
    is_caption: bool = False  # It is an edit of the text under a picture or a file.

    @property
    def whole(self) -> str:
        return "\n\n".join(part for part in (self.text, self.footer) if part)

    def without_picture(self) -> "Message":
        return replace(self, text=f"{self.picture.text}\n\n{self.text}", picture=None) if self.picture else self


@dataclass(frozen=True)
class Reply(Event, kind="chat.reply"):
    """An answer to a command, worded already."""

    text: str
    buttons: Rows = ()
    document: Document | None = None
    language: str = "pt"
    replaces: str = ""  # The id of the message that it takes the place of.
    picture: str = ""  # The id of a question's picture.


@dataclass(frozen=True)
class Toast:
    """The answer to a tap: words, or the way to the private chat. Given both, Telegram's apps show only the words."""

    text: str = ""
    start: str = ""  # The payload to open the private chat with.


@dataclass(frozen=True)
class Traits:
    """How a platform differs, as far as wording and routing need to know."""

    edits: bool = True
    toasts: bool = True
    pictures: bool = True
    groups: bool = True
    countdown: bool = True  # Its apps show the time left to a moment.
    calm: bool = False  # A seat there makes `ritmo=calmo` the default.
    billed: bool = False  # Each message costs money, so none is sent just for show.
    typed_choices: bool = False  # A button's letter or number may be typed, and a command needs no slash.
    shared: bool = True  # What is played there is kept, beside other people's play.
    page: bool = False  # Its links open for anyone, with no account.


def choice_keys(buttons: Rows) -> dict[str, Button]:
    """What to type for each button: the lone letter or number of its label, else its place, past numbers in use."""
    offered = [button for row in buttons for button in row if button.data]
    own = ["".join(c for c in button.label if c.isalnum()) for button in offered]
    own = [key if key.isdecimal() or (key.isalpha() and key.isupper() and len(key) <= 2) else "" for key in own]
    keys: dict[str, Button] = {}
    for place, (key, button) in enumerate(zip(own, offered, strict=True), 1):
        if not key or key in keys:
            key = next(str(n) for n in count(place) if str(n) not in own and str(n) not in keys)
        keys[key] = button
    return keys
