"""The Fluent catalogue as HTML."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup, escape

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.wording.lobby import option_value

_LEADING_SIGN = re.compile(r"^[^\w<&“]+")


class Voice:
    """One language's. Facts that are strings are taken for players' text."""

    def __init__(self, language: str) -> None:
        self.words = words(language)

    def __call__(self, key: str, /, **facts: Any) -> Markup:
        return _html(self.words.language, key, tuple(facts.items()))

    def bare(self, key: str, /, **facts: Any) -> Markup:
        """Without the emoji that opens it in a chat."""
        return Markup(_LEADING_SIGN.sub("", self(key, **facts)))

    def plain(self, key: str, /, **facts: Any) -> str:
        return self.words.plain(key, **facts)

    def name(self, kind: str, name: str) -> str:
        """A game's, option's, value's, subject's or verb's. One that the catalogue lacks stands for itself."""
        return _name(self.words.language, kind, name)

    def value(self, option: str, value: str) -> str:
        return markup.plain(option_value(self.words, option, value))

    def has(self, key: str) -> bool:
        return self.words.has(key)

    def listed(self, items: Iterable[str], most: int = 12) -> str:
        every = list(items)
        more = [self.plain("more-people", count=len(every) - most)] if len(every) > most + 1 else []
        return markup.plain(self.words.listed(every[:most] + more if more else every))


@cache
def voice(language: str) -> Voice:
    return Voice(language)


@lru_cache(maxsize=1024)
def _name(language: str, kind: str, name: str) -> str:
    say = words(language)
    return say.plain(f"{kind}-{name}") if say.has(f"{kind}-{name}") else name


@lru_cache(maxsize=2048)
def _html(language: str, key: str, facts: tuple[tuple[str, Any], ...]) -> Markup:
    parts = []
    for span in markup.spans(words(language)(key, **dict(facts))):
        text = str(escape(span.text)).replace("\n", "<br>")
        parts.append(f"<b>{text}</b>" if span.bold else f"<i>{text}</i>" if span.italic else text)
    return Markup("".join(parts))
