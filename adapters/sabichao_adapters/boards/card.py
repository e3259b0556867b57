"""The card that ends a match: the winner, the final board, the best answers, the titles and the way to the bot."""

from dataclasses import replace
from random import Random

import segno

from sabichao_adapters.boards import emblems, lettering
from sabichao_adapters.boards.canvas import (
    COLOURS,
    FAINT,
    GOLD,
    HEADER,
    INK,
    MARGIN,
    MUTED,
    WHITE,
    WIDTH,
    Canvas,
    Colour,
    colour_of,
    polar,
    tint,
)
from sabichao_adapters.boards.specs import Badge, Card, Quote

INNER = WIDTH - 2 * MARGIN
GAP = 14
HERO, TROPHY_ROOM, FOOTER = 372, 250, 172
BADGE, QUOTE_LINE, MORE = 128, 44, 36
MOST_QUOTE_LINES = 4
QUESTION_LINE, MOST_QUESTION_LINES = 30, 3
TALLEST = 2260  # About what a phone shows whole.
RAYS: Colour = (40, 52, 88)
PALE: Colour = (190, 198, 222)
BRAND = "Sabichão"


def draw(card: Card, board: Canvas) -> Canvas:
    """`board` is its board, drawn already."""
    board_height = board.height - HEADER + (MORE if card.more else 0)
    badges_height = (len(card.badges) + 1) // 2 * (BADGE + GAP)
    quotes = _fitting(card.quotes, TALLEST - HERO - board_height - badges_height - GAP - FOOTER)
    quote_height = sum(_quote_height(quote, lines) + GAP for quote, lines in quotes)
    below = quote_height + badges_height + (GAP if quotes or card.badges else 0)
    canvas = Canvas("", HERO + board_height + below + FOOTER)
    _hero(canvas, card)
    canvas.paste(board, HEADER, HERO)
    top = HERO + board_height
    canvas.text((WIDTH / 2, top - MORE + 4), card.more, 26, MUTED)
    quote_top = top
    for quote, lines in quotes:
        _quote(canvas, quote, lines, quote_top, _quote_height(quote, lines))
        quote_top += _quote_height(quote, lines) + GAP
    for at, badge in enumerate(card.badges):
        width = INNER if at == len(card.badges) - 1 and at % 2 == 0 else (INNER - GAP) // 2
        corner = MARGIN + at % 2 * (width + GAP), top + quote_height + at // 2 * (BADGE + GAP)
        _badge(canvas, badge, corner, width, colour_of(at))
    _footer(canvas, card, top + below)
    return canvas


def _hero(canvas: Canvas, card: Card) -> None:
    centre, left = (TROPHY_ROOM / 2 + 10, HERO / 2 + 8), TROPHY_ROOM + 20
    canvas.box(0, 0, WIDTH, HERO, INK)
    for ray in range(0, 360, 30):
        canvas.polygon(centre, ((0, 0), polar((0, 0), 168, ray - 7), polar((0, 0), 168, ray + 7)), RAYS)
    _confetti(canvas, Random(card.sentence))
    emblems.trophy(canvas, centre)
    canvas.box(0, HERO - 6, WIDTH, 6, GOLD)
    room = WIDTH - MARGIN - left
    canvas.label((left, 44), lettering.drawable(card.game), 28, room, PALE, "left", least=22)
    names = [lettering.drawable(name) for name in card.winners]
    members = lettering.drawable(card.members)
    size = (96, 60, 44, 36)[len(names) - 1]
    if len(names) == 1 and lettering.width(names[0], 60) > room and not members:
        names, size = lettering.wrap(names[0], 52, room, 2), 52
    size = min(lettering.largest_size(name, room, size, min(size, 40)) for name in names)
    sentence = _balanced(card.sentence, 30, room)
    rows = [(card.kicker.upper(), 26, GOLD, 38), *((name, size, WHITE, size + 8) for name in names)]
    rows += [(members, 26, PALE, 36)] if members else []
    rows += [("", 30, GOLD, 10), *((line, 30, GOLD, 38) for line in sentence)]
    top = 72 + (HERO - 90 - sum(height for *_, height in rows)) / 2
    for text, text_size, colour, height in rows:
        canvas.label((left, top + height / 2), text, text_size, room, colour, "left", least=text_size)
        top += height


def _balanced(text: str, size: int, room: float) -> list[str]:
    """One line, or two of about the same length."""
    width = lettering.width(text, size)
    return lettering.wrap(text, size, room if width <= room else min(room, width * 0.64), 2)


def _confetti(canvas: Canvas, rng: Random) -> None:
    """Around the trophy, clear of the words."""
    for piece in range(26):
        place = polar((TROPHY_ROOM / 2 + 10, HERO / 2), rng.uniform(112, 172), piece * 360 / 26 + rng.uniform(-5, 5))
        colour, turn = GOLD if piece % 3 == 0 else tint(COLOURS[piece % 7], 0.7), 30 * rng.randrange(6)
        if 10 < place[0] < TROPHY_ROOM:
            canvas.polygon(place, tuple(polar((0, 0), 9, turn + corner) for corner in (25, 155, 205, 335)), colour)


def _question_lines(quote: Quote) -> list[str]:
    return lettering.wrap(quote.question, 24, INNER - 110, MOST_QUESTION_LINES)


def _quote_height(quote: Quote, lines: list[str]) -> int:
    return 112 + QUESTION_LINE * len(_question_lines(quote)) + QUOTE_LINE * len(lines)


def _fitting(quotes: tuple[Quote, ...], room: int) -> list[tuple[Quote, list[str]]]:
    """Each with its lines. One that the font cannot draw has none, and is left out."""
    kept: list[tuple[Quote, list[str]]] = []
    for quote in quotes:
        if lines := lettering.wrap(quote.text, 36, INNER - 110, MOST_QUOTE_LINES):
            shown = quote if _quote_height(quote, lines) + GAP <= room else replace(quote, question="")
            room -= _quote_height(shown, lines) + GAP
            if room >= 0 or not kept:
                kept.append((shown, lines))
    return kept


def _quote(canvas: Canvas, quote: Quote, lines: list[str], top: int, height: int) -> None:
    canvas.box(MARGIN, top, INNER, height, GOLD, 20)
    canvas.box(MARGIN + 3, top + 3, INNER - 6, height - 6, tint(GOLD, 0.2), 17)
    left = MARGIN + 86
    canvas.text((MARGIN + 46, top + 82), "“", 120, GOLD)
    canvas.text((left, top + 32), quote.heading.upper(), 22, COLOURS[7], "left")
    asked = _question_lines(quote)
    for at, line in enumerate(asked):
        canvas.text((left, top + 64 + at * QUESTION_LINE), line, 24, MUTED, "left")
    for at, line in enumerate(lines):
        canvas.text((left, top + 76 + len(asked) * QUESTION_LINE + at * QUOTE_LINE), line, 36, INK, "left")
    canvas.label((left, top + height - 32), lettering.drawable(quote.credit), 26, INNER - 110, MUTED, "left", least=20)


def _badge(canvas: Canvas, badge: Badge, corner: tuple[int, int], width: int, colour: Colour) -> None:
    left, top = corner
    canvas.box(left, top, width, BADGE, FAINT, 20)
    canvas.box(left + 2, top + 2, width - 4, BADGE - 4, WHITE, 18)
    emblems.medal(canvas, (left + 48, top + BADGE / 2 - 8), colour, badge.emblem)
    left, room = left + 94, width - 106
    canvas.label((left, top + 28), lettering.drawable(badge.title).upper(), 22, room, colour, "left", least=18)
    canvas.label((left, top + 64), lettering.drawable(badge.holder), 34, room, INK, "left", least=24)
    canvas.label((left, top + 100), lettering.drawable(badge.reason), 22, room, MUTED, "left", least=18)


def _footer(canvas: Canvas, card: Card, top: int) -> None:
    canvas.box(0, top, WIDTH, FOOTER, INK)
    emblems.owl(canvas, (MARGIN + 54, top + FOOTER / 2))
    side = _code(canvas, card.link, top) if card.link else 0
    left, room = MARGIN + 130, INNER - 146 - side
    middle = top + FOOTER / 2 + (0 if card.link else 18)
    canvas.text((left, middle - 42), BRAND, 44, WHITE, "left")
    canvas.label((left, middle + 6), card.invitation, 26, room, PALE, "left", least=20)
    canvas.label((left, middle + 44), card.link.partition("://")[2], 30, room, GOLD, "left", least=18)


def _code(canvas: Canvas, link: str, top: int) -> int:
    """A QR code at the footer's right. Returns its side."""
    rows = list(segno.make(link, error="l", micro=False).matrix_iter(border=2))
    cell = max((FOOTER - 24) // len(rows), 1)
    side = cell * len(rows)
    left, top = WIDTH - MARGIN - side, top + (FOOTER - side) // 2
    canvas.box(left, top, side, side, WHITE, 8)
    for y, row in enumerate(rows):
        for x in (x for x, dark in enumerate(row) if dark):
            canvas.box(left + x * cell, top + y * cell, cell, cell, INK)
    return side
