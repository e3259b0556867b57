"""Buttons that stand for `/COMMAND VERB ID [MORE]`. Their data can be forged, so each handler checks who tapped."""

import re
from collections.abc import Callable

from sabichao_adapters.chat import payloads
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.markup import without_signs
from sabichao_adapters.chat.messages import Button
from sabichao_core.remarks import Refused
from sabichao_core.words import number, stored_id

Tapped = Callable[[UpdateContext, int, str], None]  # Given the id and what follows it.
CONFIRM_WITHIN = 600  # Seconds, so that a slip on an old button deletes nothing.
# Players find the lobby and the marking by these words, so no name on a button may spell them.
_RESERVED = re.compile(r"(?<=e)(?=ntrar)|(?<=c)(?=ome[çc]ar|onfirmar)", re.IGNORECASE)


class Verbs(dict[str, Tapped]):
    """One command's handlers."""

    def __init__(self, command: str) -> None:
        self._command = command

    def on_tap(self, verb: str) -> Callable[[Tapped], Tapped]:
        def register(handler: Tapped) -> Tapped:
            if self.setdefault(verb, handler) is not handler:
                raise ValueError(f"two buttons share the verb {verb}")
            return handler

        return register

    def labelled(self, label: str, verb: str, key: int = 0, more: str | int = "") -> Button:
        data = payloads.command(self._command, verb, key, more).strip()
        return Button(_RESERVED.sub("\u2060", without_signs(label)), data)

    def run(self, ctx: UpdateContext, argument: str) -> None:
        verb, key, more = [*argument.split(" ", 2), "", ""][:3]
        if verb not in self or (found := stored_id(key)) is None:
            raise Refused("button-unknown")
        self[verb](ctx, found, more)


def is_confirmed(ctx: UpdateContext, asked_at: str) -> bool:
    """A button that confirms carries the time at which it was offered."""
    return (asked := number(asked_at)) is not None and 0 <= ctx.now - asked <= CONFIRM_WITHIN
