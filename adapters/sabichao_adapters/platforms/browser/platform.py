"""The pages as the rest of the bot sees them: a platform that has a link and can be down, and is sent nothing."""

from sabichao_adapters.chat.catalogue import DEFAULT_LANGUAGE
from sabichao_adapters.chat.messages import Message, Traits
from sabichao_adapters.chat.platform import Rejected, Window

PLATFORM = "web"


class Browser:
    name = PLATFORM
    label = "Web"
    traits = Traits(groups=False, page=True)
    overall = Window(100, 1)

    def __init__(self, url: str) -> None:
        self._url = url
        self.hearing = False

    def windows(self, address: str) -> tuple[Window, ...]:
        return (self.overall,)

    def invitation(self, code: str) -> str:
        return f"{self._url}/m/{code}"

    def challenge_link(self, code: str) -> str:
        return f"{self._url}/d/{code}"

    def daily_link(self, language: str) -> str:
        return f"{self._url}/diario" + ("" if language == DEFAULT_LANGUAGE else f"?idioma={language}")

    def cut(self, message: Message) -> list[Message]:
        return [message]

    async def send(self, address: str, topic: int, piece: Message, attachment: bytes | None, edit: str) -> str:
        """Only the news that a match cannot be read gets this far, since that match cannot say who is on a page."""
        raise Rejected("a page takes no messages")

    async def download(self, file_id: str, limit: int) -> bytes:
        raise Rejected("a page's files come with its request")
