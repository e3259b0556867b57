"""The race: a lane for each pawn, the leader's first, so that a crowd on one space hides nobody."""

from sabichao_adapters.boards import lettering
from sabichao_adapters.boards.canvas import (
    FAINT,
    GOLD,
    HEADER,
    INK,
    MARGIN,
    MUTED,
    PAPER,
    WHITE,
    WIDTH,
    Canvas,
    Colour,
    Point,
    colour_of,
    tint,
)
from sabichao_adapters.boards.specs import Track

ROOMY_PAWNS = 10
RULER = 56
NAME_ROOM = 216
START = MARGIN + NAME_ROOM + 36  # Where space 0 stands.
FINISH = WIDTH - MARGIN - 84  # Where the last space does.
CHEQUER = 12


def draw(track: Track) -> Canvas:
    roomy = len(track.pawns) <= ROOMY_PAWNS
    lane, size = (84, 34) if roomy else (48, 30) if len(track.pawns) <= 20 else (35, 27)
    top, lanes = HEADER + RULER, lane * len(track.pawns)
    canvas = Canvas(track.title, top + lanes + MARGIN)
    step = (FINISH - START) / track.length
    names = lettering.fit_names([pawn.name for pawn in track.pawns], size, NAME_ROOM)

    for row in range(0, len(track.pawns), 2):
        canvas.box(MARGIN - 14, top + row * lane, WIDTH - 2 * MARGIN + 28, lane, WHITE, 12)
    _ruler(canvas, track.length, step, top, lanes)
    for row, (seat, pawn) in enumerate(sorted(enumerate(track.pawns), key=lambda item: -item[1].position)):
        middle, colour = top + (row + 0.5) * lane, colour_of(seat)
        reached = min(max(pawn.position, 0), track.length)
        ground, thickness = (middle + 16, 22) if roomy else (middle, 14)
        canvas.tiles((START, ground), FINISH - CHEQUER - START, thickness, step, FAINT)
        canvas.tiles((START, ground), min(reached * step, FINISH - CHEQUER - START), thickness, step, tint(colour, 0.6))
        place = (START + reached * step, middle)
        if roomy:
            _pawn(canvas, place, colour)
        else:
            canvas.disc(place, 16, WHITE)
            canvas.disc(place, 13, colour)
        if reached == track.length and pawn.position == max(each.position for each in track.pawns):
            canvas.star((place[0], middle + (13 if roomy else 0)), 11, GOLD)
        canvas.text((MARGIN, middle), names[seat], size, INK, "left")
        canvas.label((WIDTH - MARGIN, middle), str(pawn.position), size + 4, 52, INK, "right")
    return canvas


def _ruler(canvas: Canvas, length: int, step: float, top: int, height: int) -> None:
    every = 1 if length <= 10 else 5 if length <= 40 else 10
    for space in range(0, length, every):
        x = START + space * step
        if FINISH - x >= 44:
            canvas.text((x, top - 26), str(space), 26, MUTED)
        canvas.box(x - 1, top - 8, 2, height + 8, FAINT)
    canvas.box(FINISH - 26, top - 45, 52, 38, GOLD, 12)
    canvas.text((FINISH, top - 26), str(length), 28)
    for square, y in enumerate(range(0, height, CHEQUER)):
        for side in (0, 1):
            colour = INK if (square + side) % 2 else PAPER
            canvas.box(FINISH + (side - 1) * CHEQUER, top + y, CHEQUER, min(CHEQUER, height - y), colour)


def _pawn(canvas: Canvas, centre: Point, colour: Colour) -> None:
    x, y = centre
    for grown, fill in ((4, WHITE), (0, colour)):
        neck, foot = 6 + grown, 18 + grown
        canvas.polygon(centre, ((-neck, -12), (neck, -12), (foot, 26), (-foot, 26)), fill)
        canvas.box(x - 22 - grown, y + 21 - grown, 44 + 2 * grown, 11 + 2 * grown, fill, 5 + grown)
        canvas.disc((x, y - 19), 14 + grown, fill)
