"""What follows /novo, or `sabichao play`."""

import re
from collections.abc import Iterable
from typing import Any

from sabichao_adapters.chat.catalogue import understand
from sabichao_core.games.registry import GAMES
from sabichao_core.remarks import Refused
from sabichao_core.table.game import Game
from sabichao_core.table.options import Option
from sabichao_core.words import visible

DECK = "baralho"
_OPTION_NAME = re.compile(r"(?:^|\s)(\w+)\s?=\s?")
_MOST_ECHOED = 30


def read_request(argument: str, usual_game: str = "") -> tuple[Game[Any], dict[str, str]]:
    """`[GAME] [option=value…]`, in any language, as our own names. A value may hold spaces."""
    head, pairs = split_options(argument)
    name = understand("game", "".join(head.split()), tuple(GAMES)) if head.strip() else usual_game or next(iter(GAMES))
    if name is None:
        first, _, stray = head.strip().partition(" ")
        if understand("game", first, tuple(GAMES)):
            raise Refused("option-form", typed=visible(stray)[:_MOST_ECHOED])
        raise Refused("game-unknown", typed=visible(head)[:_MOST_ECHOED], games=",".join(GAMES))
    return GAMES[name], read_options(GAMES[name].options, pairs)


def split_options(argument: str) -> tuple[str, list[tuple[str, str]]]:
    """What comes before the first option, and each name with its value."""
    head, *rest = _OPTION_NAME.split(argument)
    return head.strip(), list(zip(rest[::2], rest[1::2], strict=True))


def read_options(offered: Iterable[Option], pairs: list[tuple[str, str]]) -> dict[str, str]:
    known, options = {option.name: option for option in offered}, {}
    for typed, raw in pairs:
        option, value = understand("option", typed, (*known, DECK)) or typed, raw.strip().strip('"“”')
        options[option] = (understand("value", value, known[option].choices) if option in known else None) or value
    return options
