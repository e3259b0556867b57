"""The letter or number that picks a choice, as people type it."""

import re

BEFORE_A_KEY = re.compile(
    r"^(?:letra|letter|op[cç][aã]o|option|vo(?:to|u) (?:n[ao]|de)|vote|[eé] a)\s+(?=\w{1,2}\W?$)", re.IGNORECASE
)


def bare_key(text: str) -> str:
    return BEFORE_A_KEY.sub("", text.strip()).rstrip(".)!")
