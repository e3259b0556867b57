"""Master's board: nine tracks that wind in to a ring, the centre, and a legend of owners."""

import math
from collections.abc import Mapping, Sequence

from sabichao_adapters.boards import lettering
from sabichao_adapters.boards.canvas import (
    FAINT,
    GOLD,
    HEADER,
    INK,
    MARGIN,
    MUTED,
    WHITE,
    WIDTH,
    Canvas,
    Point,
    colour_of,
    polar,
    tint,
)
from sabichao_adapters.boards.names import codes, initials
from sabichao_adapters.boards.specs import RING_SPACES, TRACK_SPACES, Ring, Token

CENTRE: Point = (WIDTH / 2, HEADER + WIDTH / 2 - 4)
TURN = 360 / RING_SPACES
RING_RADIUS = 244
SPACE_RADIUS = 62
TRACK_RADIUS = 374
TRACK_STEP = 8.6  # Degrees.
HOME_RADIUS = 66
PILE_REACH = 340  # Piles stay this close to the centre, clear of the tracks.
CHIP_WIDTH = 76
LEGEND_TOP = HEADER + WIDTH - 8
LEGEND_LINE = 84


def draw(ring: Ring) -> Canvas:
    canvas = Canvas(ring.title, LEGEND_TOP + 3 * LEGEND_LINE + 14)
    labels = [lettering.drawable(subject) or str(number) for number, subject in enumerate(ring.subjects, 1)]
    short = codes(labels)
    people = list(dict.fromkeys(token.owner for token in ring.tokens))
    marks = dict(zip(people, initials([lettering.drawable(name) for name in people], short), strict=True))
    in_play = {token.subject for token in ring.tokens}

    for subject in range(RING_SPACES):
        _paths(canvas, subject, subject in in_play)
    for subject in range(RING_SPACES):
        _track(canvas, subject, short[subject], subject in in_play)
        canvas.disc(_space(subject), SPACE_RADIUS, colour_of(subject))
        canvas.disc(_space(subject), SPACE_RADIUS - 5, tint(colour_of(subject), 0.14))
    canvas.disc(CENTRE, HOME_RADIUS, INK)
    canvas.disc(CENTRE, HOME_RADIUS - 6, GOLD)
    canvas.star(CENTRE, 50, WHITE)

    for space in range(RING_SPACES):
        pile = [token for token in ring.tokens if token.space == space and not token.home]
        _pile(canvas, _space(space), pile, marks, (space, short[space]))
    _pile(canvas, CENTRE, [token for token in ring.tokens if token.home], marks, None)
    for token in ring.tokens:
        if token.space is None and not token.home:
            _round_token(canvas, _track_space(token.subject, token.track), token.subject, marks[token.owner])
    _legend(canvas, ring, labels, short, marks)
    return canvas


def _space(index: int) -> Point:
    return polar(CENTRE, RING_RADIUS, index * TURN)


def _track_space(subject: int, step: int) -> Point:
    return polar(CENTRE, TRACK_RADIUS, subject * TURN + 8 + step * TRACK_STEP)


def _paths(canvas: Canvas, subject: int, in_play: bool) -> None:
    """Draws the path to the next space and, for a subject in play, its track to the centre."""
    here, ahead, angle = _space(subject), _space(subject + 1), subject * TURN
    between = ((here[0] + ahead[0]) / 2, (here[1] + ahead[1]) / 2)
    canvas.line(here, between, 11, INK)
    canvas.arrowhead(between, 20, angle + TURN / 2 + 90, INK)
    colour = colour_of(subject) if in_play else FAINT
    for radius in range(HOME_RADIUS + 46, RING_RADIUS - SPACE_RADIUS - 4, 19):
        canvas.disc(polar(CENTRE, radius, angle), 5, colour)
    canvas.arrowhead(polar(CENTRE, HOME_RADIUS + 22, angle), 14, angle + 180, colour)


def _track(canvas: Canvas, subject: int, code: str, in_play: bool) -> None:
    colour = tint(colour_of(subject), 0.75) if in_play else FAINT
    spaces = [_track_space(subject, step) for step in range(TRACK_SPACES)]
    (x, y), (to_x, to_y) = spaces[-1], _space(subject + 1)
    heading = math.degrees(math.atan2(to_x - x, y - to_y))
    tip = polar((to_x, to_y), SPACE_RADIUS + 19, heading + 180)
    for start, end in zip(spaces, [*spaces[1:], tip], strict=True):
        canvas.line(start, end, 8, colour)
    canvas.arrowhead(tip, 16, heading, colour)
    for space in spaces:
        canvas.disc(space, 23, colour)
        canvas.disc(space, 19, WHITE)
    canvas.label(spaces[0], code, 22, 34, MUTED, least=12)


def _round_token(canvas: Canvas, centre: Point, subject: int, code: str) -> None:
    canvas.disc(centre, 34, INK)
    canvas.disc(centre, 31, colour_of(subject))
    canvas.label(centre, code, 30, 54, WHITE)


def _chip(canvas: Canvas, centre: Point, height: int, subject: int, code: str) -> None:
    left, top = centre[0] - CHIP_WIDTH / 2, centre[1] - height / 2
    canvas.box(left - 2, top - 1, CHIP_WIDTH + 4, height + 2, INK, 14)
    canvas.box(left + 1, top + 1, CHIP_WIDTH - 2, height - 2, colour_of(subject), 12)
    canvas.label(centre, code, min(height - 4, 30), CHIP_WIDTH - 10, WHITE)


def _pile(
    canvas: Canvas, centre: Point, tokens: Sequence[Token], marks: Mapping[str, str], space: tuple[int, str] | None
) -> None:
    """Tokens piled as they would be on a table, on top of their space's code. The centre is no space."""
    x, y = centre
    chip = {1: 40, 2: 34}.get(len(tokens), 28)  # Any two neighbouring piles then clear each other.
    plinth = 0 if space is None else 32
    height = chip * len(tokens) + plinth
    slack = max(math.sqrt(PILE_REACH**2 - (x - CENTRE[0]) ** 2) - height / 2, 0)
    bottom = min(max(y, CENTRE[1] - slack), CENTRE[1] + slack) + height / 2
    if space is not None:
        base, code = space
        if len(tokens) > 2:
            canvas.box(x - 42, bottom - plinth - 14, 84, plinth + 14, colour_of(base), 12)
            canvas.box(x - 39, bottom - plinth - 14, 78, plinth + 11, tint(colour_of(base), 0.14), 9)
        canvas.label((x, bottom - plinth / 2), code, 28 if tokens else 42, 72 if tokens else 96)
    for level, token in enumerate(sorted(tokens, key=lambda token: token.height)):
        _chip(canvas, (x, bottom - plinth - (level + 0.5) * chip), chip, token.subject, marks[token.owner])


def _legend(canvas: Canvas, ring: Ring, labels: Sequence[str], short: Sequence[str], marks: Mapping[str, str]) -> None:
    width = (WIDTH - MARGIN) / 3
    room = width - 86
    fitted = dict(zip(marks, lettering.fit_names(list(marks), 28, room), strict=True))
    owners = {token.subject: token.owner for token in ring.tokens}
    for index, subject in enumerate(sorted(range(RING_SPACES), key=lambda subject: subject not in owners)):
        left, middle = MARGIN / 2 + index % 3 * width, LEGEND_TOP + (index // 3 + 0.5) * LEGEND_LINE
        name = lettering.drawable(ring.names[subject]) if ring.names else labels[subject]
        name = "" if name == short[subject] else name
        if subject in owners:
            canvas.box(left + 3, middle - 39, width - 6, 78, WHITE, 14)
            _round_token(canvas, (left + 41, middle), subject, marks[owners[subject]])
            canvas.text((left + 81, middle - 15), fitted[owners[subject]], 28, INK, "left")
            own_track = f"{short[subject]} · {name}" if name else short[subject]
            canvas.label((left + 81, middle + 18), own_track, 24, room, MUTED, "left", least=18)
        elif name:
            canvas.disc((left + 41, middle), 27, tint(colour_of(subject), 0.18))
            canvas.label((left + 41, middle), short[subject], 24, 46)
            canvas.label((left + 81, middle), name, 24, room, MUTED, "left", least=22)
