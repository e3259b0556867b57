"""Internal. The right option, where it is marked and not named: a star, a tick, an “(X)”, bold or highlight."""

import re
from collections.abc import Sequence

BOLD, HIGHLIGHT = 1, 2  # Bits of a text's style.
TICK = r"[*✓✔✅☑☒]\ufe0f?|[(\[] ?[xX✓✔] ?[)\]]"
_BEFORE = re.compile(rf"(?:{TICK}) *(?=[^*]+$)")
# Set apart by a space, since “f(x)” is no mark.
_AFTER = re.compile(
    r"(?:[*✓✔✅☑]\ufe0f?|(?:←|<-+) ?(?:corret[ao]|cert[ao]|correct)"
    r"|(?<= )[(\[] ?(?:x|corret[ao]|cert[ao]|correct|resposta(?: correta| certa)?) ?[)\]])[.;]?$",
    re.IGNORECASE,
)


def without_mark(option: str) -> tuple[str, bool]:
    """The option's own text, and whether it was marked."""
    if before := _BEFORE.match(option):
        return option[before.end() :], True
    after = _AFTER.search(option, max(1, len(option) - 24))
    if after and "*" not in option[: after.start()]:
        return option[: after.start()].rstrip(), True
    return option, False


def singled_out(flags: Sequence[object]) -> list[int]:
    """What all the options have marks none of them."""
    return [] if all(flags) else [index for index, flag in enumerate(flags) if flag]


def emphasised(styles: Sequence[int]) -> list[int]:
    return singled_out([style & HIGHLIGHT for style in styles]) or singled_out([style & BOLD for style in styles])
