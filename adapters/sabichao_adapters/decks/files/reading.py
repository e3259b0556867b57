"""Internal. Reads a user's deck. The readers themselves load on first use, to keep start-up short."""

from collections.abc import Sequence

from sabichao_adapters.decks.files.limits import MAX_FILE_BYTES, MEGABYTE
from sabichao_adapters.decks.files.problems import refusal
from sabichao_adapters.decks.files.result import Reading


def read_deck(data: bytes, filename: str) -> Reading:
    """Raises DeckFileError when the file yields no question. A large one takes seconds of CPU."""
    from sabichao_adapters.decks.files.formats import read_file

    _check_size(len(data))
    return read_file(data, filename)


def read_lines(text: str, photos: Sequence[bytes] = ()) -> Reading:
    """A paste or a caption: `question | answer` lines, or an exam. Raises DeckFileError when it yields no question."""
    from sabichao_adapters.decks.files.formats import read_typed_text

    _check_size(len(text))
    return read_typed_text(text, photos)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise refusal("file-too-big", limit=MAX_FILE_BYTES // MEGABYTE)
