"""The commands, under their Portuguese names. A catalogue's `typed-command-NAME` adds another language's."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from sabichao_adapters.chat.catalogue import understand
from sabichao_adapters.chat.context import UpdateContext

_COMMAND = re.compile(r"(/?)(\w{1,32})(?:\s+(.*))?", re.DOTALL)
Handler = Callable[[UpdateContext, str], None]


@dataclass(frozen=True)
class Command:
    """`run` gets the text after the name, and may raise `Refused`."""

    run: Handler
    typed: bool  # Or only behind buttons.
    takes_text: bool
    for_admins: bool  # It matters whether the sender is one.


COMMANDS: dict[str, Command] = {}
GROUP_MENU = (
    "novo", "diario", "entrar", "comecar", "r", "passo", "placar", "regras", "seguir", "pausar", "continuar", "anular",
    "sair", "remover", "encerrar", "convidar", "ranking", "avisa", "baralhos", "desafio", "config", "ajuda",
)  # fmt: skip
PRIVATE_MENU = (
    "novo", "diario", "entrar", "placar", "regras", "seguir", "pausar", "continuar", "anular", "sair", "encerrar",
    "ranking", "baralhos", "desafio", "notas", "config", "apagar", "ajuda",
)  # fmt: skip


def command(
    name: str, typed: bool = True, takes_text: bool = False, for_admins: bool = False
) -> Callable[[Handler], Handler]:
    def register(run: Handler) -> Handler:
        if name in COMMANDS:
            raise ValueError(f"two commands share the name {name}")
        COMMANDS[name] = Command(run, typed, takes_text, for_admins)
        return run

    return register


def parse_command(text: str) -> tuple[bool, str | None, str]:
    """Whether it has a slash, which command it names if any, and the rest."""
    found = _COMMAND.fullmatch(text.strip())
    if found is None:
        return False, None, ""
    return bool(found[1]), understand("command", found[2], tuple(COMMANDS)), (found[3] or "").strip()
