"""Internal. Cleaning and comparing the text of a deck."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

from sabichao_core.words import fold

_BREAKS = re.compile(r"[\t-\r\x1c-\x1f\x85\u2028\u2029]")
# Controls, surrogates, direction overrides and zero-width marks. The joiners stay: emoji need them.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    r"\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ODD_SPACES = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000]")
_WORD = re.compile(r"[^\W_]+")

_COMMON = {
    "pt": "o os um uma de da dos das em na nos nas ao aos à é são foi era que qual quais quem como onde quando quanto "
    "quantos quantas por para pelo pela com sem e ou se seu sua seus suas não mais tem nome chama",
    "en": "the an of in on at to is are was were what which who whom whose how where when why many much does did by "
    "for with from and or its his her their it this that not has have name called",
}
COMMON_WORDS = {language: frozenset(text.split()) for language, text in _COMMON.items()}


def tidy(text: str) -> str:
    """One trimmed line of visible text. Inner spacing stays as typed."""
    if not text.isprintable():
        lines = _BREAKS.split(_ODD_SPACES.sub(" ", _INVISIBLE.sub("", text)))
        text = " ".join(filter(None, map(str.strip, lines)))
    return unicodedata.normalize("NFC", text).strip()


def tidy_lines(text: str) -> str:
    """Its lines stay lines, but for the blank ones."""
    return tidy(text) if text.isprintable() else "\n".join(filter(None, map(tidy, text.splitlines())))


def search_key(text: str) -> str:
    """Folded, and without extra spaces."""
    folded = text if text.isascii() else fold(text)  # The reader asks for most cells, so a call saved counts.
    return " ".join(folded.lower().split())  # `fold` leaves the capitals of signs such as № and ℃.


def split_words(text: str) -> list[str]:
    return _WORD.findall(text)


def guess_language(texts: Iterable[str]) -> str:
    """By the commonest words of the first texts; Portuguese when they do not tell."""
    found = [word for text in islice(texts, 500) for word in split_words(text[:300].casefold())]
    return max(COMMON_WORDS, key=lambda language: sum(word in COMMON_WORDS[language] for word in found))
