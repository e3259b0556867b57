"""Internal. Which typed answers are ruled on together."""

from sabichao_core.words import fold


def answer_key(text: str) -> str:
    """The same whatever the case, the accents and the full stop."""
    return fold(text).strip(" .!?")
