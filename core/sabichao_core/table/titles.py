"""Internal. The titles of a finished match, from what its game counted on the way."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from sabichao_core.cards import Question
from sabichao_core.table.events import Title
from sabichao_core.table.match import Match, Seat, SeatId, Tally
from sabichao_core.table.options import is_presented

K = TypeVar("K")

# What a game may count of a seat. It keeps `laughs`, `fastest`, `streak` and `right` (by subject) in the tallies.
FELL = "fell"  # For anyone's bluff, the house's too. `fell_for` says whose.
FOUND = "found"  # The truth.
ALONE = "alone"  # The only one who was right.
TRIES, HITS = "tries", "hits"
REBOUNDS = "rebounds"  # Right, after another seat had missed.

LEAST = 2  # Once is luck.
LEAST_RIGHT = 3
LEAST_ACCURACY = 2 / 3
MOST_TITLES = 5
TEASING = frozenset({"gullible", "nemesis"})
_COUNTS, _UNDO, _FELL_FOR = "counts", "undo", "fell-for:"


def fell_for(author: SeatId) -> str:
    return f"{_FELL_FOR}{author}"


def holders(seat: Seat) -> tuple[int, ...]:
    """Its keys in `Match.tallies`. A computer player has one too, or people would get the titles that it earned."""
    return seat.members or (-seat.id,)


def count(match: Match[Any], seat: Seat, question: Question, *feats: str) -> None:
    """Those of a seat's latest question are remembered apart, in case it is voided."""
    for holder in holders(seat) if feats else ():
        tally = match.tallies.setdefault(holder, {})
        counts, undo = tally.setdefault(_COUNTS, {}), tally.get(_UNDO, {})
        tally[_UNDO] = {question.id: [*undo.get(question.id, ()), *feats]}
        for feat in feats:
            counts[feat] = counts.get(feat, 0) + 1


def take_back(match: Match[Any], question: Question) -> None:
    for tally in match.tallies.values():
        for feat in tally.get(_UNDO, {}).pop(question.id, ()):
            tally[_COUNTS][feat] -= 1


def earned(match: Match[Any]) -> tuple[Title, ...]:
    """In a class, which any match with a presenter or on someone's own deck may be, none is at a player's expense."""
    if len(match.seats) < 2:
        return ()
    is_class = match.deck.own or is_presented(match.options)
    return tuple(title for title in _all(match) if not (is_class and title.name in TEASING))[:MOST_TITLES]


def _all(match: Match[Any]) -> Iterator[Title]:
    seats = {seat.id: seat for seat in match.seats}
    tallies = {seat.id: [match.tallies.get(holder, {}) for holder in holders(seat)] for seat in match.seats}
    counts = {seat: _merged(theirs, _COUNTS) for seat, theirs in tallies.items()}
    falls = {
        (author, victim): times
        for victim, feats in counts.items()
        for feat, times in feats.items()
        if feat.startswith(_FELL_FOR) and (author := int(feat.removeprefix(_FELL_FOR))) in seats
    }
    fooled = Counter[SeatId]()
    for (author, _), times in falls.items():
        fooled[author] += times

    def best(name: str, scores: Mapping[SeatId, int], least: int = LEAST) -> Iterator[Title]:
        if top := _top(scores, least, len(seats)):
            yield Title(name, tuple(seats[seat] for seat in top), scores[top[0]])

    def kept(key: str) -> dict[SeatId, int]:
        return {seat: max(tally.get(key, 0) for tally in theirs) for seat, theirs in tallies.items()}

    def of(feat: str) -> dict[SeatId, int]:
        return {seat: feats[feat] for seat, feats in counts.items()}

    yield from best("liar", fooled)
    yield from best("funniest", kept("laughs"))
    yield from best("gullible", of(FELL))
    for author, victim in _top(falls, LEAST) if len(seats) > 2 else ():
        yield Title("nemesis", (seats[author],), falls[author, victim], rival=seats[victim])
    yield from best("detective", of(FOUND))
    yield from best("fastest", kept("fastest"))
    yield from best("streak", kept("streak"), LEAST_RIGHT)
    yield from best("lone", of(ALONE))
    accuracy = {seat: c[HITS] / c[TRIES] for seat, c in counts.items() if LEAST_RIGHT <= c[HITS] <= c[TRIES]}
    for seat in _top(accuracy, LEAST_ACCURACY):
        yield Title("sharp", (seats[seat],), counts[seat][HITS], out_of=counts[seat][TRIES])
    yield from best("rebound", of(REBOUNDS))
    strongest = {seat: top for seat, theirs in tallies.items() for top in _merged(theirs, "right").most_common(1)}
    for seat in _top({seat: right for seat, (_, right) in strongest.items()}, LEAST_RIGHT):
        yield Title("expert", (seats[seat],), strongest[seat][1], subject=strongest[seat][0])


def _merged(tallies: list[Tally], key: str) -> Counter[str]:
    """A team's members count the same, but for those who came late."""
    merged = Counter[str]()
    for tally in tallies:
        merged |= Counter(tally.get(key, {}))
    return merged


def _top(scores: Mapping[K, float], least: float, seats: int = 0) -> list[K]:
    """One must stand out. Two may, at a table of four `seats` or more."""
    highest = max(scores.values(), default=0)
    top = [key for key, score in scores.items() if score == highest]
    return top if highest >= least and len(top) <= (2 if seats >= 4 else 1) else []
