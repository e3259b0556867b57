"""What reading an update needs to know of the messages that came before it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Posted:
    """A message that may be edited, or answered by its id."""

    address: str
    message_id: str
    slot: str = ""
    ref: str = ""
    menu: str = ""  # JSON: [what to type, label, button data] for each button.

    @property
    def choices(self) -> list[list[str]]:
        return json.loads(self.menu) if self.menu else []


class ChatHistory(Protocol):
    def post(self, messages: Sequence[Posted]) -> None: ...

    def posted(self, address: str, message_id: str) -> Posted | None: ...

    def last_menus(self, address: str, most: int = 4) -> list[Posted]:
        """The newest first."""

    def last_prompt(self, address: str) -> tuple[str, float]:
        """The ref of the latest message there that has one, and when it was posted."""

    def latest_of_match(self, address: str, match: int) -> str:
        """The id of its latest message there that has a slot, or nothing."""

    def prompt_is_unsent(self, address: str, match: int, phase: int, ref: str) -> bool:
        """Certainly so: no worker is sending to that chat, or has tried this message."""

    def is_unsent(self, address: str, kind: str) -> bool:
        """The same, of any notice of that kind."""
