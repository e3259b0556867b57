"""Internal. Which games a deck can serve."""

from sabichao_core.cards import DeckInfo
from sabichao_core.games.registry import GAMES
from sabichao_core.remarks import Refused
from sabichao_core.table import engine

FOR_A_CLASS = "relampago", {"apresentador": "sim", "ordem": "arquivo"}
FOR_A_NEW_DECK = ("relampago", "master4", "master3", "master2", "master1")  # The quickest way to try it comes first.


def options_for(game: str, deck: DeckInfo) -> dict[str, str] | Refused:
    """What the game must be opened with, or why it cannot be. A trial lobby asks the game's own check."""

    def refusal(options: dict[str, str]) -> Refused | None:
        step = engine.open_match(GAMES[game], engine.Opening(0, game, deck, 0, host=1, options=options), 0)
        return step if isinstance(step, Refused) else None

    refused = refusal({})
    if refused and refused.reason == "goal-over-subjects":
        lower = {"meta": str(refused.facts["count"])}
        return refusal(lower) or lower
    return refused or {}


def suited(deck: DeckInfo) -> list[str]:
    return [game for game in GAMES if not isinstance(options_for(game, deck), Refused)]


def suggested(deck: DeckInfo) -> str | None:
    """The game to which its owner is pointed."""
    games = suited(deck)
    return next((game for game in (*FOR_A_NEW_DECK, *games) if game in games), None)
