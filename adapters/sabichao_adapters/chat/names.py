"""How people are called at a table."""

from collections.abc import Iterable, Iterator
from itertools import chain, count

from sabichao_core.words import clip, fold, visible

MAX_NAME = 24


def tidy(name: str) -> str:
    """Empty if nothing would show."""
    return clip(visible(name), MAX_NAME)


def _numbered(name: str) -> Iterator[str]:
    return chain([name], (f"{name} ({n})" for n in count(2)))


def tell_apart(people: Iterable[tuple[int, str]], nameless: str) -> dict[int, str]:
    """Namesakes after the first get a number."""
    taken: set[str] = set()
    untried: dict[str, Iterator[str]] = {}  # So that the thousandth namesake does not try every number again.
    names = {}
    for person, name in people:
        shown = name or nameless
        tried = untried.setdefault(shown, _numbered(shown))
        names[person] = next(each for each in tried if fold(each) not in taken)
        taken.add(fold(names[person]))
    return names
