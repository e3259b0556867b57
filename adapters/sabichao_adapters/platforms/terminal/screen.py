"""The terminal as a platform."""

import time

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.messages import Message, Traits, choice_keys
from sabichao_adapters.chat.platform import Rejected, Window

ADDRESS = "terminal:you"
WIDEST = 100


def _styled(text: str) -> Text:
    styled = Text()
    for span in markup.spans(text):
        styles = {"bold": span.bold, "italic": span.italic, "cyan": bool(span.mention), "yellow": bool(span.moment)}
        styled.append(span.text, " ".join(style for style, on in styles.items() if on))
    return styled


class Screen:
    name = "terminal"
    label = "Terminal"
    traits = Traits(
        edits=False, toasts=False, pictures=False, groups=False, countdown=False, typed_choices=True, shared=False
    )
    overall = Window(1000, 1)
    hearing = True

    def __init__(self, console: Console) -> None:
        self._console = console
        self._count = 0
        self.deadline: float | None = None

    def windows(self, address: str) -> tuple[Window, ...]:
        return ()

    def invitation(self, code: str) -> None:
        return None

    def daily_link(self, language: str) -> str:
        return ""

    def cut(self, message: Message) -> list[Message]:
        return [message]

    async def send(self, address: str, topic: int, piece: Message, attachment: bytes | None, edit: str) -> str:
        text = _styled(piece.whole)
        offered = {} if piece.ref else choice_keys(piece.buttons)  # What is typed now is the answer.
        for at, (key, button) in enumerate(offered.items()):
            text.append("   " if at else "\n\n").append(f" {key} ", "reverse bold")
            text.append("" if key == button.label else f" {button.label}".replace(" ", "\N{NO-BREAK SPACE}"))
        self._console.print(Panel(text, border_style="dim", width=min(self._console.width, WIDEST)))
        moments = [span.moment for span in markup.spans(piece.whole) if span.moment]
        self.deadline = moments[-1] if moments else None if piece.buttons else self.deadline
        self._count += 1
        return str(self._count)

    async def download(self, file_id: str, limit: int) -> bytes:
        raise Rejected("the terminal takes no files")

    def countdown(self) -> str:
        left = round(self.deadline - time.time()) if self.deadline else -1
        return f"⏳ {left // 60}:{left % 60:02} " if left >= 0 else ""
