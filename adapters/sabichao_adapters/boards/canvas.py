"""The canvas that every board is drawn on.

Pillow does not smooth edges, and drawing a whole sheet enlarged is too slow, so each small shape is drawn enlarged
once, kept as a mask and stamped wherever it is needed.
"""

import io
import math
from functools import lru_cache
from typing import Literal

from PIL import Image, ImageDraw

from sabichao_adapters.boards import lettering

Colour = tuple[int, int, int]
Point = tuple[float, float]

WIDTH = 840
MARGIN = 28
HEADER = 92
ENLARGED = 3

PAPER: Colour = (250, 245, 233)
WHITE: Colour = (255, 255, 255)
INK: Colour = (30, 39, 66)
MUTED: Colour = (104, 104, 114)
FAINT: Colour = (228, 219, 198)
GOLD: Colour = (247, 190, 56)
# Each is dark enough to carry white letters.
COLOURS: tuple[Colour, ...] = (
    (200, 48, 62),
    (28, 106, 190),
    (34, 128, 68),
    (190, 86, 10),
    (122, 70, 180),
    (0, 124, 134),
    (192, 50, 132),
    (126, 92, 44),
    (72, 86, 112),
)


def colour_of(index: int) -> Colour:
    return COLOURS[index % len(COLOURS)]


def tint(colour: Colour, strength: float) -> Colour:
    red, green, blue = (round(255 + (channel - 255) * strength) for channel in colour)
    return red, green, blue


@lru_cache(maxsize=64)
def _disc(radius: int) -> Image.Image:
    side = 2 * radius * ENLARGED
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), fill=255)
    return lettering.coarsen(mask.reduce(ENLARGED))


@lru_cache(maxsize=256)
def _polygon(points: tuple[Point, ...]) -> Image.Image:
    """A mask centred on the origin of `points`."""
    reach_x, reach_y = (math.ceil(max(abs(point[axis]) for point in points)) + 1 for axis in (0, 1))
    mask = Image.new("L", (2 * reach_x * ENLARGED, 2 * reach_y * ENLARGED))
    ImageDraw.Draw(mask).polygon([((x + reach_x) * ENLARGED, (y + reach_y) * ENLARGED) for x, y in points], fill=255)
    return lettering.coarsen(mask.reduce(ENLARGED))


@lru_cache(maxsize=16)
def _tiles(step: float, height: int) -> Image.Image:
    mask = Image.new("L", (WIDTH, height), 255)
    for tile in range(math.ceil(WIDTH / step)):
        x = round(tile * step)
        mask.paste(0, (x - 1, 0, x + (2 if step > 14 else 1), height))
    return mask


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Clockwise from twelve o'clock."""
    return centre[0] + radius * math.sin(math.radians(degrees)), centre[1] - radius * math.cos(math.radians(degrees))


class Canvas:
    def __init__(self, title: str, height: int) -> None:
        self._image = Image.new("RGB", (WIDTH, height), PAPER)
        self.box(0, 0, WIDTH, HEADER - 6, INK)
        self.box(0, HEADER - 6, WIDTH, 6, GOLD)
        self.label((MARGIN, HEADER / 2 - 3), lettering.drawable(title), 44, WIDTH - 2 * MARGIN, WHITE, "left", least=32)

    @property
    def height(self) -> int:
        return self._image.height

    def paste(self, other: "Canvas", below: int, top: int) -> None:
        """All of `other` that is `below` that height."""
        self._image.paste(other._image.crop((0, below, WIDTH, other.height)), (0, top))

    def png(self) -> bytes:
        output = io.BytesIO()
        self._image.save(output, "PNG", compress_level=3)
        return output.getvalue()

    def _stamp(self, mask: Image.Image, centre: Point, colour: Colour) -> None:
        self._image.paste(colour, (round(centre[0] - mask.width / 2), round(centre[1] - mask.height / 2)), mask)

    def box(self, left: float, top: float, width: float, height: float, colour: Colour, radius: int = 0) -> None:
        x0, y0, x1, y1 = round(left), round(top), round(left + width), round(top + height)
        radius = min(radius, (x1 - x0) // 2, (y1 - y0) // 2)
        self._image.paste(colour, (x0 + radius, y0, x1 - radius, y1))
        if radius > 0:
            self._image.paste(colour, (x0, y0 + radius, x1, y1 - radius))
            for x in {x0 + radius, x1 - radius}:
                for y in {y0 + radius, y1 - radius}:
                    self.disc((x, y), radius, colour)

    def tiles(self, start: Point, length: float, height: int, step: float, colour: Colour) -> None:
        """A strip to the right of `start`, cut every `step`."""
        mask = _tiles(step, height).crop((0, 0, round(length), height))
        self._image.paste(colour, (round(start[0]), round(start[1] - height / 2)), mask)

    def disc(self, centre: Point, radius: int, colour: Colour) -> None:
        self._stamp(_disc(radius), (round(centre[0]), round(centre[1])), colour)

    def polygon(self, centre: Point, points: tuple[Point, ...], colour: Colour) -> None:
        self._stamp(_polygon(points), centre, colour)

    def line(self, start: Point, end: Point, thickness: float, colour: Colour) -> None:
        x, y = (end[0] - start[0]) / 2, (end[1] - start[1]) / 2
        scale = thickness / 2 / math.hypot(x, y)
        dx, dy = -y * scale, x * scale
        corners = ((x + dx, y + dy), (x - dx, y - dy), (-x - dx, -y - dy), (-x + dx, -y + dy))
        self.polygon((start[0] + x, start[1] + y), corners, colour)

    def arrowhead(self, centre: Point, size: float, degrees: float, colour: Colour) -> None:
        self.polygon(centre, tuple(polar((0, 0), size, degrees + turn) for turn in (0, 130, 230)), colour)

    def star(self, centre: Point, radius: float, colour: Colour) -> None:
        points = tuple(polar((0, 0), radius * (0.48 if corner % 2 else 1), 36 * corner) for corner in range(10))
        self.polygon(centre, points, colour)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: Colour = INK,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> None:
        """`at` is at the middle of the capitals' height."""
        x = round(at[0] - {"left": 0, "centre": 0.5, "right": 1}[align] * lettering.width(text, size))
        for character in text:
            advance = lettering.width(character, size)
            self._stamp(lettering.glyph(character, size), (x + advance / 2, at[1]), colour)
            x += advance

    def label(
        self,
        at: Point,
        text: str,
        size: int,
        room: float,
        colour: Colour = INK,
        align: Literal["left", "centre", "right"] = "centre",
        least: int = 16,
    ) -> None:
        """Text that is shrunk, and then cut, to fit `room`."""
        size = lettering.largest_size(text, room, size, least)
        self.text(at, lettering.shorten(text, size, room), size, colour, align)
