"""Text as greyscale masks, in the font that ships with the install."""

import threading
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib import resources

from PIL import Image, ImageDraw, ImageFont

from sabichao_adapters.boards.names import ambiguous, tidy

NEVER_IN_A_FONT = "\U0010ffff"
_SHADES = bytes(51 * round(level / 51) for level in range(256))
_freetype = threading.Lock()  # A FreeType face serves one thread at a time.


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = resources.files("fontpkg_lato") / "files" / "Lato-Bold.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def coarsen(mask: Image.Image) -> Image.Image:
    """Edges in six shades look the same as in 256, and compress far better."""
    return Image.frombytes("L", mask.size, mask.tobytes().translate(_SHADES))


@lru_cache(maxsize=4096)
def _advance(character: str, size: int) -> int:
    with _freetype:
        return round(_font(size).getlength(character))


def width(text: str, size: int) -> int:
    return sum(_advance(character, size) for character in text)


@lru_cache(maxsize=2048)
def glyph(character: str, size: int) -> Image.Image:
    """A mask centred on the character's own width and on the height of capitals."""
    margin = size // 4
    mask = Image.new("L", (_advance(character, size) + 2 * margin, 2 * size))
    with _freetype:
        ImageDraw.Draw(mask).text((margin, round(1.36 * size)), character, fill=255, font=_font(size), anchor="ls")
    return coarsen(mask)


@lru_cache(maxsize=4096)
def _in_font(character: str) -> bool:
    return character.isascii() or glyph(character, 12).tobytes() != glyph(NEVER_IN_A_FONT, 12).tobytes()


def drawable(text: str) -> str:
    """Without what the font would show as a box. Decorative alphabets become plain letters."""
    plain = (c if _in_font(c) else unicodedata.normalize("NFKC", c) for c in tidy(text))
    return tidy("".join(c for c in "".join(plain) if unicodedata.category(c)[0] not in "MC" and _in_font(c)))


def shorten(text: str, size: int, room: float) -> str:
    if width(text, size) <= room:
        return text
    room -= width("…", size)
    length = 0
    while length < len(text) and (room := room - width(text[length], size)) >= 0:
        length += 1
    return text[:length].rstrip() + "…"


def wrap(text: str, size: int, room: float, most: int) -> list[str]:
    """What can be drawn of it, in at `most` lines."""
    lines: list[str] = []
    for word in filter(None, map(drawable, text.split())):
        if lines and (len(lines) == most or width(f"{lines[-1]} {word}", size) <= room):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [shorten(line, size, room) for line in lines]


def largest_size(text: str, room: float, size: int, least: int) -> int:
    """The size, from `size` down to `least`, at which the text fits."""
    while size > least and width(text, size) > room:
        size -= 2
    return size


def fit_names(names: Sequence[str], size: int, room: float) -> list[str]:
    """Each name within `room`, and no two alike."""
    whole = [drawable(name) for name in names]
    shown = [shorten(name, size, room) for name in whole]
    for index, needs_number in enumerate(ambiguous(shown)):
        if needs_number:
            number = f" #{index + 1}"
            shown[index] = (shorten(whole[index], size, room - width(number, size)) + number).strip()
    return shown
