"""Internal. A match's options, under the names that players type."""

from collections.abc import Mapping
from dataclasses import dataclass

from sabichao_core.remarks import Refused
from sabichao_core.words import fold, number, visible

YES, NO = "sim", "nao"
MAX_FREE_TEXT = 200


@dataclass(frozen=True)
class Option:
    """One of `choices` or a number in `bounds`; with neither, free text that the game checks."""

    name: str
    default: str = ""
    choices: tuple[str, ...] = ()
    bounds: tuple[int, int] | None = None
    offered: tuple[str, ...] = ()  # The values that the lobby offers in turn. With none it can only be typed.
    rare: bool = False  # A chat's lobby has little room, and offers it a tap further away.

    def read(self, typed: str) -> str:
        if fold(typed) in self.choices:
            return fold(typed)
        choices = ",".join(self.choices)
        if self.bounds:
            low, high = self.bounds
            value = number(typed)
            if value is None or not low <= value <= high:
                if choices:
                    raise Refused("option-range-or-choice", option=self.name, low=low, high=high, choices=choices)
                raise Refused("option-range", option=self.name, low=low, high=high)
            return str(value)
        if choices:
            raise Refused("option-choice", option=self.name, choices=choices)
        if not 0 < len(visible(typed)) <= MAX_FREE_TEXT:
            raise Refused("option-text", option=self.name, limit=MAX_FREE_TEXT)
        return visible(typed)


PACES = ("normal", "rapido", "calmo", "lento")
TABLE_OPTIONS = (
    Option("ritmo", "normal", choices=PACES, offered=PACES),
    Option("tempo", bounds=(2, 86_400)),
    Option("robos", "0", bounds=(0, 8)),
    Option("apresentador", NO, choices=(NO, YES)),
    Option("ordem", "sorteio", choices=("sorteio", "arquivo")),
)


def read_options(known: tuple[Option, ...], typed: Mapping[str, str]) -> dict[str, str]:
    by_name = {option.name: option for option in known}
    chosen = {}
    for name, value in typed.items():
        if (option := by_name.get(fold(name))) is None:
            raise Refused("option-unknown", typed=visible(name)[:30], options=",".join(by_name))
        chosen[option.name] = option.read(value)
    return chosen


@dataclass(frozen=True)
class Options:
    """What was chosen, over the defaults."""

    known: tuple[Option, ...]
    chosen: Mapping[str, str]

    def __getitem__(self, name: str) -> str:
        return self.chosen.get(name) or next(option.default for option in self.known if option.name == name)

    def number(self, name: str) -> int:
        return int(self[name] or 0)


def is_presented(chosen: Mapping[str, str]) -> bool:
    return chosen.get("apresentador") == YES
