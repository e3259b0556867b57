"""Internal. Plain handling of what people type."""

import re
import unicodedata
from itertools import filterfalse

from sabichao_core.remarks import Refused

_INVISIBLE = {"Cc", "Cf", "Cs", "Co"}
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5"  # Letters and marks that draw nothing.
_EMOJI_JOINER = "\u200d"
_LATIN_ACCENTS = re.compile("[\u0300-\u034e]")  # The usual combining marks, which a pattern removes faster.


def fold(text: str) -> str:
    """Without case or accents. Decks' stored name keys come from it, so its results must never change."""
    if text.isascii():
        return text.lower()
    text = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    if text.isascii() or not any(map(unicodedata.combining, text)):
        return text
    return "".join(filterfalse(unicodedata.combining, text))


def visible(text: str) -> str:
    """One line, without control, direction or invisible characters; empty if nothing would show."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if line.isascii() and line.isprintable():
        return line
    kept = [c for c in line if c == _EMOJI_JOINER or not (unicodedata.category(c) in _INVISIBLE or c in _BLANKS)]
    if not any(unicodedata.category(c)[0] in "LNPS" for c in kept):
        return ""
    return " ".join("".join(kept).strip(_EMOJI_JOINER).split())


def clip(text: str, length: int) -> str:
    """At most `length` characters, the last an ellipsis if it was cut."""
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def typed_answer(text: str, limit: int) -> str:
    answer = visible(text)
    if not answer:
        raise Refused("answer-empty")
    if len(answer) > limit:
        raise Refused("answer-too-long", length=len(answer), limit=limit)
    return answer


def number(text: str) -> int | None:
    """A short run of ASCII digits, or None: a move's value can be forged."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 20 else None


def stored_id(text: str) -> int | None:
    """A `number` that fits the database's integers."""
    found = number(text)
    return found if found is not None and found < 2**63 else None


def index(text: str, count: int) -> int:
    """The position that a move names among `count` choices."""
    chosen = number(text)
    if chosen is None or chosen >= count:
        raise Refused("no-such-choice")
    return chosen
