"""The drawings on the ending's card. The font has no emoji."""

from sabichao_adapters.boards.canvas import GOLD, INK, WHITE, Canvas, Colour, Point, polar, tint

SHADE: Colour = (214, 148, 24)
FEATHERS: Colour = (190, 86, 10)
BELLY: Colour = (251, 227, 180)
CAP: Colour = (28, 106, 190)


def _mirrored(*half: Point) -> tuple[Point, ...]:
    return *half, *((-x, y) for x, y in reversed(half))


def _arc(centre: Point, radius: float, start: int, end: int) -> list[Point]:
    return [polar(centre, radius, degrees) for degrees in range(start, end + 1, 10)]


def trophy(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    for side in (-1, 1):
        outer, inner = _arc((58, -42), 38, -10, 200), _arc((58, -42), 26, -10, 200)
        canvas.polygon(centre, tuple((side * px, py) for px, py in (*outer, *reversed(inner))), SHADE)
    canvas.polygon(centre, _mirrored((10, 20), (12, 52), (34, 68)), SHADE)
    canvas.polygon(centre, _mirrored((62, -88), *_arc((0, -32), 62, 90, 180)), GOLD)
    canvas.box(x - 70, y - 98, 140, 16, tint(GOLD, 0.6), 8)
    canvas.box(x - 52, y + 66, 104, 26, GOLD, 8)
    canvas.star((x, y - 34), 32, WHITE)


def medal(canvas: Canvas, centre: Point, colour: Colour, emblem: str) -> None:
    """`emblem` is a title's name. One with no drawing of its own gets a star."""
    x, y = centre
    for side in (-1, 1):
        ribbon = ((2, 10), (20, 10), (28, 48), (17, 43), (9, 52))
        canvas.polygon(centre, tuple((side * px, py) for px, py in ribbon), tint(colour, 0.5))
    canvas.disc(centre, 34, colour)
    if emblem == "fastest":
        canvas.polygon(centre, ((6, -24), (-14, 4), (-2, 4), (-6, 24), (14, -5), (2, -5)), WHITE)
    elif emblem == "sharp":
        for radius, fill in ((23, WHITE), (17, colour), (11, WHITE), (5, colour)):
            canvas.disc(centre, radius, fill)
    elif emblem == "detective":
        canvas.line((x, y), (x + 18, y + 18), 7, WHITE)
        canvas.disc((x - 4, y - 4), 16, WHITE)
        canvas.disc((x - 4, y - 4), 11, colour)
    elif emblem in ("funniest", "liar", "gullible", "nemesis"):
        _face(canvas, centre, colour, emblem)
    else:
        canvas.star(centre, 23, WHITE)


def _face(canvas: Canvas, centre: Point, colour: Colour, emblem: str) -> None:
    x, y = centre
    canvas.disc(centre, 21, WHITE)
    for side in (-1, 1):
        canvas.disc((x + 8 * side, y - 7), 3, colour)
        if emblem == "nemesis":
            canvas.polygon(centre, ((19 * side, -6), (21 * side, -24), (6 * side, -18)), WHITE)
            canvas.line((x + 3 * side, y - 8), (x + 13 * side, y - 13), 3, colour)
    if emblem == "funniest":
        canvas.polygon(centre, tuple(_arc((0, 2), 13, 90, 270)), colour)
    elif emblem == "gullible":
        canvas.disc((x, y + 8), 6, colour)
    else:
        canvas.polygon(centre, (*_arc((0, 0), 15, 130, 230), (0, 11)), colour)
    if emblem == "liar":
        canvas.box(x - 3, y - 3, 40, 8, GOLD, 4)


def owl(canvas: Canvas, centre: Point) -> None:
    x, y = centre
    canvas.polygon(centre, _mirrored((26, -28), (46, -38), (44, 4)), FEATHERS)
    canvas.disc((x, y + 8), 47, FEATHERS)
    canvas.disc((x, y + 32), 21, BELLY)
    for side in (-1, 1):
        for shift, radius, colour in ((19, 20, GOLD), (19, 15, WHITE), (16, 8, INK)):
            canvas.disc((x + shift * side, y - 3), radius, colour)
    canvas.polygon(centre, ((-7, 9), (7, 9), (0, 23)), GOLD)
    canvas.box(x - 19, y - 42, 38, 16, CAP, 4)
    canvas.polygon(centre, ((0, -58), (38, -44), (0, -31), (-38, -44)), CAP)
    canvas.line((x + 29, y - 42), (x + 29, y - 26), 3, GOLD)
