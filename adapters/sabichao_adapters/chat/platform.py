"""What a platform adapter provides, and how it reports a message that did not go out."""

from dataclasses import dataclass
from typing import Protocol, cast

from sabichao_adapters.chat.messages import Message, Traits


@dataclass(frozen=True)
class Window:
    """At most `count` messages in any `seconds`."""

    count: int
    seconds: float


class Platform(Protocol):
    name: str  # Begins its addresses.
    label: str
    traits: Traits
    overall: Window  # For all chats and workers together.

    @property
    def hearing(self) -> bool:
        """Whether what players do is getting through now, with no backlog. Their deadlines wait while it is not."""

    def windows(self, address: str) -> tuple[Window, ...]:
        """One chat's budget."""

    def invitation(self, code: str) -> str | None:
        """A link that joins the table with this code."""

    def daily_link(self, language: str) -> str:
        """Plays the daily in that language. Empty where there is no such link."""

    def cut(self, message: Message) -> list[Message]:
        """Into pieces that one call each can send. The last has the buttons."""

    async def send(self, address: str, topic: int, piece: Message, attachment: bytes | None, edit: str) -> str:
        """Sends it, or edits the message with id `edit`, and returns the id. `attachment` is its picture or file."""

    async def download(self, file_id: str, limit: int) -> bytes:
        """A file that a player sent. Raises `TooLarge` past `limit` bytes."""


class Groups(Protocol):
    """What a platform with groups provides as well."""

    def addressed(self, command: str) -> str:
        """The command in a form that reaches this bot even beside another."""

    def add_link(self) -> str:
        """Offers to add the bot to a group."""

    def page_link(self, payload: str) -> str:
        """Opens our pages inside the platform, as whoever taps it. Empty unless the bot is set up for that."""

    def message_link(self, address: str, topic: int, message_id: str) -> str:
        """Opens a group at that message. Empty for a group that has no such links."""


class Pages(Protocol):
    """What a platform with the trait `page` provides as well."""

    def challenge_link(self, code: str) -> str: ...


def groups_of(platform: Platform | None) -> Groups | None:
    return cast(Groups, platform) if platform and platform.traits.groups else None


class Undelivered(Exception):
    """Its text is safe to log."""


class TryLater(Undelivered):
    """With `after`, the platform asked for that wait; without, the call failed and may or may not have arrived."""

    def __init__(self, cause: str, after: float | None = None) -> None:
        super().__init__(cause)
        self.after = after


class RateLimited(TryLater):
    """Too many messages: to this chat or, perhaps, to all. `whole_bot` is set when the platform says that it is all."""

    after: float

    def __init__(self, cause: str, after: float, whole_bot: bool = False) -> None:
        super().__init__(cause, after)
        self.whole_bot = whole_bot


class Unreachable(Undelivered):
    """A person's chat or a group is shut to the bot; or, without `whole_chat`, just one topic."""

    def __init__(self, cause: str, private: bool, whole_chat: bool = True) -> None:
        super().__init__(cause)
        self.private, self.whole_chat = private, whole_chat


class ChatMoved(Undelivered):
    def __init__(self, to: str) -> None:
        super().__init__("the chat moved")
        self.to = to


class MessageGone(Undelivered):
    """There is nothing left to edit."""


class NoPictures(Undelivered):
    """This chat takes text only."""


class Rejected(Undelivered):
    """Trying again would not help."""


class TooLarge(Undelivered):
    pass
