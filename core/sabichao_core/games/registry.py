"""Internal. Every game there is. Listing one here offers it on all platforms and enrols it in the shared tests."""

from typing import Any

from sabichao_core.games.enciclopedia.about_us import AboutUs
from sabichao_core.games.enciclopedia.game import Enciclopedia
from sabichao_core.games.master.card_ways import HandOfCards, SameSubject
from sabichao_core.games.master.points import Points
from sabichao_core.games.master.ring import RingRace
from sabichao_core.games.relampago.game import Relampago
from sabichao_core.table.game import Game

# In the menus' order.
_ALL: tuple[Game[Any], ...] = (
    Enciclopedia(), AboutUs(), RingRace(), SameSubject(), HandOfCards(), Points(), Relampago(),
)  # fmt: skip
GAMES = {game.name: game for game in _ALL}
