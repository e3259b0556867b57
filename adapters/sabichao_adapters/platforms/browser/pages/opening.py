"""The games and options that the home page offers."""

from collections.abc import Sequence
from dataclasses import dataclass

from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.markup import plain
from sabichao_adapters.chat.wording import menu as wording
from sabichao_adapters.platforms.browser.model import Home
from sabichao_core.app import menu
from sabichao_core.cards import SUBJECTS
from sabichao_core.games.registry import GAMES
from sabichao_core.table.options import Option


@dataclass(frozen=True)
class Field:
    option: Option
    value: str  # Empty for the default.
    subjects: Sequence[str] = ()  # To tick, where it is a list of them.


@dataclass(frozen=True)
class Offer:
    name: str
    chosen: bool
    fields: Sequence[Field]


def _field(option: Option, value: str) -> Field:
    ticked = [subject for subject in value.split(",") if subject]
    return Field(option, value, list(dict.fromkeys([*ticked, *SUBJECTS])) if option.name == "assuntos" else ())


@dataclass(frozen=True)
class Choice:
    """A game, or a family of them."""

    name: str
    title: str
    pitch: str
    size: str
    chosen: bool
    games: Sequence["Choice"]


def _chosen(home: Home) -> str:
    return home.game if home.game in GAMES else next(iter(GAMES))


def choices(home: Home) -> list[Choice]:
    say = words(home.language)

    def choice(entry: menu.Entry) -> Choice:
        within = list(map(choice, entry.games))
        title, pitch, size = (plain(part(say, entry)) for part in (wording.title, wording.pitch, wording.size))
        chosen = any(game.chosen for game in within) if within else entry.name == _chosen(home)
        return Choice(entry.name, title, pitch, size, chosen, within)

    return list(map(choice, menu.entries()))


def games(home: Home) -> list[Offer]:
    chosen = _chosen(home)
    return [
        Offer(
            name,
            name == chosen,
            [_field(o, home.options.get(o.name, "") if name == chosen else "") for o in game.options],
        )
        for name, game in GAMES.items()
    ]
