"""Every deck that a match can draw from, by id."""

import time
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from sabichao_adapters.decks.files import builtin_deck, builtin_names
from sabichao_core.cards import Deck

MOST_BYTES = 256 * 2**20  # Of players' decks, in memory.
MOST_BYTES_AT_REST = 40 * 2**20  # Beyond it, only decks in play are kept.
IN_PLAY_FOR = 600  # Seconds after a deck's last use.
MOST_LOOKED_AT = 3  # Decks that their owners are paging through.
_QUESTION_BYTES, _TEXT_BYTES = 300, 70  # What Python spends beside the characters.


@dataclass
class _Kept:
    deck: Deck
    size: int
    used: float = 0.0


class DeckCache:
    """A deck in play never makes room for another: tables take turns, so each would push out the next one needed."""

    def __init__(self, given: Iterable[Deck] = (), clock: Callable[[], float] = time.monotonic) -> None:
        self._given, self._clock = {deck.id: deck for deck in given}, clock
        self._kept: dict[str, _Kept] = {}  # The latest used last.
        self._extra: dict[str, _Kept] = {}  # The last one that did not fit, since one move may ask for it twice.
        self._looked_at: dict[str, Deck] = {}  # One version of each deck. The latest last.

    def builtin_ids(self) -> Collection[str]:
        return builtin_names()

    def get(self, deck_id: str, load: Callable[[str], Deck]) -> Deck:
        if deck_id in self._given:
            return self._given[deck_id]
        if deck_id in builtin_names():
            return builtin_deck(deck_id)
        kept = self._kept.pop(deck_id, None) or self._extra.pop(deck_id, None)
        if kept is None:
            kept = _Kept(deck := load(deck_id), size_of(deck))
        kept.used = self._clock()
        if self._drop_resting(kept) <= MOST_BYTES:
            self._kept[deck_id] = kept
        else:
            self._extra = {deck_id: kept}
        return kept.deck

    def look(self, deck_id: str, load: Callable[[str], Deck]) -> Deck:
        """Each mend makes a version, and a run of them would take all the room that decks in play have."""
        if kept := self._kept.get(deck_id):
            return kept.deck
        family = deck_id.partition("@")[0]
        deck = self._looked_at.pop(family, None)
        self._looked_at[family] = deck = deck if deck and deck.id == deck_id else load(deck_id)
        if len(self._looked_at) > MOST_LOOKED_AT:
            del self._looked_at[next(iter(self._looked_at))]
        return deck

    def _drop_resting(self, wanted: _Kept) -> int:
        """Returns the size of what is left, with `wanted`."""
        size = wanted.size + sum(kept.size for kept in self._kept.values())
        while size > MOST_BYTES_AT_REST and (oldest := next(iter(self._kept), None)):
            if self._kept[oldest].used > wanted.used - IN_PLAY_FOR:
                break
            size -= self._kept.pop(oldest).size
        return size


def size_of(deck: Deck) -> int:
    """About how many bytes it takes."""
    texts = [t for q in deck.questions for t in (q.id, q.text, q.answer, q.key, *q.accept, *q.wrong, *q.bluffs) if t]
    return _QUESTION_BYTES * len(deck.questions) + _TEXT_BYTES * len(texts) + sum(map(len, texts))
