"""Players' names and subjects' labels, made safe and short for a board."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import chain, count

LONGEST = 64
CODE_LENGTH = 3
# Letters and symbols by category, but blank on screen.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
JOINER = "\u200d"  # Holds a composite emoji together.


def tidy(text: str) -> str:
    """One line with no control, direction or piled-up marks; empty if nothing in it can be seen."""
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", text[: 4 * LONGEST]):
        category = unicodedata.category(character)
        marks = marks + 1 if category[0] == "M" else 0
        if character.isspace() or character in BLANKS:
            kept.append(" ")
        elif marks <= 2 and (category not in ("Cc", "Cf", "Cs", "Co") or character == JOINER):
            kept.append(character)
    line = " ".join("".join(kept).split())[:LONGEST]
    return line if any(unicodedata.category(character)[0] in "LNPS" for character in line) else ""


def can_be_drawn(name: str) -> bool:
    """Whether a picture would show some letter or digit of it. It needs no font, so any thread may ask."""
    letters = (unicodedata.name(character, "") for character in unicodedata.normalize("NFKC", name))
    return any(letter.startswith(("LATIN", "DIGIT", "GREEK", "CYRILLIC")) for letter in letters)


def ambiguous(shown: Sequence[str]) -> list[bool]:
    """Which of these names are empty or the same as another, and so need their place in the list beside them."""
    counts = Counter(shown)
    return [not name or counts[name] > 1 for name in shown]


def codes(labels: Sequence[str]) -> list[str]:
    """At most three characters a label, the same only for the same label."""
    chosen = {label: label for label in labels if 0 < len(label) <= CODE_LENGTH}
    for label in labels:
        if label not in chosen:
            words = ["".join(filter(str.isalnum, word)) for word in unicodedata.normalize("NFD", label.upper()).split()]
            letters = "".join(words)
            numbered = (f"{letters[:1] or '#'}{number}" for number in range(1, len(labels) + 1))
            candidates = [letters[:2], "".join(word[:1] for word in words)[:CODE_LENGTH], letters[:3], *numbered]
            chosen[label] = next(code for code in candidates if len(code) >= 2 and code not in chosen.values())
    return [chosen[label] for label in labels]


def initials(names: Sequence[str], taken: Sequence[str] = ()) -> list[str]:
    """What a token calls each of these owners: never another's, nor one of the `taken` codes in any case."""
    used, chosen = {code.casefold() for code in taken}, []
    for name in names:
        words = [word for word in ("".join(filter(str.isalnum, word)) for word in name.split()) if word]
        firsts = "".join(word[0] for word in words).upper()
        start = "".join(words)[:CODE_LENGTH].capitalize()[:CODE_LENGTH]
        numbered = (f"{firsts[:1] or '#'}{number}" for number in count(1))
        candidates = chain([firsts[:2], firsts[:CODE_LENGTH]] if len(words) > 1 else [], [start], numbered)
        chosen.append(next(code for code in candidates if code and code.casefold() not in used))
        used.add(chosen[-1].casefold())
    return chosen
