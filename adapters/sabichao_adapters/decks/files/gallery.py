"""Internal. The pictures of one file. A reader puts a mark in the text for each; only a question's are decoded."""

import hashlib
from collections.abc import Callable, Collection, Hashable

from sabichao_adapters.decks.files import limits
from sabichao_adapters.decks.files.pictures import AS_IT_IS, PICTURE, Framing, PictureError, mark_number, numbered_mark
from sabichao_adapters.decks.files.problems import refusal
from sabichao_core.ports.pictures import MAX_DECK_BYTES, MAX_DECK_PICTURES

Marks = tuple[str, ...]  # Those of one question.


class Gallery:
    def __init__(self) -> None:
        self.named: Callable[[str], str] = lambda name: ""  # The mark of a picture that came beside the file.
        self.contents: dict[str, bytes] = {}  # By id, once they are prepared.
        self._marks: dict[tuple[Hashable, Framing], str] = {}
        self._sources: list[tuple[Callable[[], bytes], Framing]] = []

    def mark(self, key: Hashable, load: Callable[[], bytes], framing: Framing = AS_IT_IS) -> str:
        """`key` is the same for every use of one picture."""
        if (key, framing) not in self._marks:
            if len(self._sources) >= limits.MAX_ROWS:
                raise _too_many()
            self._marks[key, framing] = numbered_mark(len(self._sources))
            self._sources.append((load, framing))
        return self._marks[key, framing]

    def mark_bytes(self, content: bytes) -> str:
        """With none, of a picture that is missing."""
        return self.mark(content, lambda: content)

    def prepare(self, wanted: Collection[Marks]) -> dict[Marks, str | PictureError]:
        """The id of each question's picture, or why it has none. The largest are made smaller until all fit a deck."""
        if len(wanted) > MAX_DECK_PICTURES:
            raise _too_many()
        if wanted:
            self._check_effort(wanted)
        made = {marks: self._cleaned(marks, limits.PICTURE_BYTES) for marks in wanted}
        most = _fair_share(sorted(len(each) for each in set(made.values()) if isinstance(each, bytes)))
        found: dict[Marks, str | PictureError] = {}
        for marks, first in made.items():
            content = self._cleaned(marks, most) if isinstance(first, bytes) and len(first) > most else first
            if isinstance(content, bytes):
                found[marks] = name = hashlib.sha256(content).hexdigest()[:32]
                self.contents[name] = content
            else:
                found[marks] = content
        return found

    def _check_effort(self, wanted: Collection[Marks]) -> None:
        """Before any is decoded. One that is cropped in many ways counts each time."""
        from sabichao_adapters.decks.files.images import large_pixels  # Pillow is loaded with the first picture.

        size = pixels = 0
        for load, framing in (source for marks in wanted for source in self._found(marks)):
            size += len(data := load())
            if size > 2 * limits.MAX_UNPACKED_BYTES:
                raise refusal("unpacked-too-big", limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE)
            if (pixels := pixels + large_pixels(data, framing)) > limits.MAX_FILE_PIXELS:
                raise refusal("too-many-pixels", limit=limits.MAX_FILE_PIXELS // 10**6)

    def _found(self, marks: Marks) -> list[tuple[Callable[[], bytes], Framing]]:
        """All or none."""
        if len(marks) > limits.MAX_JOINED or any(m == PICTURE or mark_number(m) >= len(self._sources) for m in marks):
            return []
        return [self._sources[mark_number(mark)] for mark in marks]

    def _cleaned(self, marks: Marks, most_bytes: int) -> bytes | PictureError:
        from sabichao_adapters.decks.files.images import cleaned

        if not (sources := [(load(), framing) for load, framing in self._found(marks)]):
            return PictureError("pictures-many" if len(marks) > limits.MAX_JOINED else "picture-unreadable")
        if not all(data for data, _ in sources):
            return PictureError("needs-picture")
        try:
            return cleaned(sources, most_bytes)
        except PictureError as error:
            return PictureError(str(error))  # Without its traceback, which holds the decoded picture.


def _too_many() -> Exception:
    return refusal("too-many-pictures", limit=MAX_DECK_PICTURES)


def _fair_share(sizes: list[int]) -> int:
    """The most bytes that one may keep, so that all fit. The sizes rise."""
    left = MAX_DECK_BYTES
    for at, size in enumerate(sizes):
        if size * (len(sizes) - at) > left:
            return left // (len(sizes) - at)
        left -= size
    return limits.PICTURE_BYTES
