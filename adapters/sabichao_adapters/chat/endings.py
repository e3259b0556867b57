"""The words of an ending that chats and pages share."""

from functools import cache
from itertools import count

from sabichao_adapters.chat.catalogue import Words, words

MOST_WINNERS_NAMED = 10


@cache
def _stock(language: str, manner: str) -> int:
    return next(number for number in count(1) if not words(language).has(f"won-{manner}-{number}")) - 1


def sentence_key(say: Words, manner: str, line: int) -> str:
    """Of the sentence that follows the winner's name."""
    return f"won-{manner}-{line % max(_stock(say.language, manner), 1) + 1}"
