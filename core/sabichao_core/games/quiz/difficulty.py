"""Internal. `dificuldade`: a table's wish for easy, middling or hard questions. No deck is refused for it."""

from sabichao_core.cards import DeckInfo
from sabichao_core.remarks import Remark
from sabichao_core.table.options import Option, Options

LEVELS = ("mista", "facil", "media", "dificil")  # Each at the place of its `Question.difficulty`.
DIFFICULTY = Option("dificuldade", LEVELS[0], choices=LEVELS, offered=LEVELS)


def level(options: Options) -> int:
    """0 for any."""
    return LEVELS.index(options[DIFFICULTY.name])


def available(options: Options, deck: DeckInfo) -> int | None:
    """How many questions the deck has at the chosen level. None with no choice, or where they were not counted."""
    return deck.difficulties[level(options) - 1] if level(options) and deck.difficulties else None


def deck_notes(options: Options, deck: DeckInfo) -> list[Remark]:
    count = available(options, deck)
    if count is None or count == deck.size:
        return []
    return [Remark("of-that-difficulty", {"count": count}) if any(deck.difficulties) else Remark("no-difficulties")]
