"""Internal. The games as a first menu offers them: the first is recommended, and a family has one entry."""

from dataclasses import dataclass
from typing import Any

from sabichao_core.cards import SUBJECTS, DeckInfo
from sabichao_core.games.registry import GAMES
from sabichao_core.table.game import Game
from sabichao_core.table.options import Options

USUAL_SEATS = 4
QUICK_TRY = {"casas": "8", "robos": "3"}  # Of the recommended game, for someone alone.
# Any built-in deck has enough of everything, so none is loaded for this.
_DECK = DeckInfo("", "", "", False, 900, dict.fromkeys(SUBJECTS, 100), 900, 900, 900)


@dataclass(frozen=True)
class Entry:
    name: str  # A game's or a family's.
    least: int
    most: int
    minutes: tuple[int, int]  # The shortest and longest of its games' usual lengths.
    games: tuple["Entry", ...] = ()  # Of a family.


def entries() -> list[Entry]:
    grouped: dict[str, list[Game[Any]]] = {}
    for game in GAMES.values():
        grouped.setdefault(game.family or game.name, []).append(game)
    return [_family(name, games) if games[0].family else _entry(games[0]) for name, games in grouped.items()]


def _entry(game: Game[Any]) -> Entry:
    options = Options(game.options, {})
    least, most = game.seat_range(options, _DECK)
    minutes = max(1, round(game.estimate(options, _DECK, min(max(least, USUAL_SEATS), most)) / 60))
    return Entry(game.name, least, most, (minutes, minutes))


def _family(name: str, games: list[Game[Any]]) -> Entry:
    each = tuple(map(_entry, games))
    minutes = min(e.minutes[0] for e in each), max(e.minutes[1] for e in each)
    return Entry(name, min(e.least for e in each), max(e.most for e in each), minutes, each)
