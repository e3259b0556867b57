"""Where things stand on the boards. The ring has the measures of the picture that chats get."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sabichao_adapters.boards.names import codes, initials
from sabichao_adapters.boards.specs import TRACK_SPACES
from sabichao_adapters.platforms.browser.pages.voice import Voice

COLOURS = 9  # The classes c0 to c8.
MOST_COLUMNS = 9
RING_RADIUS, TRACK_RADIUS, TRACK_STEP = 244, 374, 8.6
PILE_BASE, PILE_STEP, PILE_HEIGHT = 42, 44, 100

Point = tuple[int, int]


def colour(index: int) -> str:
    return f"c{index % COLOURS}"


@dataclass(frozen=True)
class Row:
    seat: int
    index: int
    place: int  # Level seats share one.
    name: str
    points: int
    share: float  # Of the track or, with none, of the leader's points.
    cells: Sequence[int]


def rows(view: Mapping[str, Any], name: Callable[[int], str]) -> list[Row]:
    standings, places = view["standings"], dict[int, int]()
    full = view["layout"].get("length") or max((standing["points"] for standing in standings), default=0) or 1
    return [
        Row(
            s["seat"], at, places.setdefault(s["points"], at + 1), name(s["seat"]), s["points"],
            round(min(max(s["points"] / full, 0), 1), 3), s["cells"],
        )
        for at, s in enumerate(standings)
    ]  # fmt: skip


@dataclass(frozen=True)
class Column:
    index: int
    code: str
    name: str


def _labelled(subjects: Sequence[str], say: Voice) -> list[Column]:
    short = codes([say.words.typed("subject", subject) or str(at) for at, subject in enumerate(subjects, 1)])
    return [Column(at, short[at], say.name("subject", subject)) for at, subject in enumerate(subjects)]


def columns(view: Mapping[str, Any], say: Voice) -> list[Column]:
    """Of a pad too wide for a phone, those up to the round in play."""
    every = _labelled(view["layout"].get("columns", ()), say)
    end = min(len(every), max(MOST_COLUMNS, view["round"]))
    return every[max(end - MOST_COLUMNS, 0) : end]


@dataclass(frozen=True)
class Space:
    label: Column
    angle: float
    at: Point
    track: Sequence[Point]
    leads_to: Point
    in_play: bool


@dataclass(frozen=True)
class Token:
    label: Column
    seat: int
    mark: str  # Its owner's initials.
    at: Point


@dataclass(frozen=True)
class Ring:
    spaces: Sequence[Space]
    tokens: Sequence[Token]  # From the bottom of a pile up.


def _polar(radius: float, degrees: float) -> Point:
    return round(radius * math.sin(math.radians(degrees))), round(-radius * math.cos(math.radians(degrees)))


def ring(layout: Mapping[str, Any], say: Voice, name: Callable[[int], str]) -> Ring:
    labels, placed = _labelled(layout["subjects"], say), layout["tokens"]
    turn = 360 / len(labels)
    spaces = [
        Space(
            label, at * turn, _polar(RING_RADIUS, at * turn),
            [_polar(TRACK_RADIUS, at * turn + 8 + step * TRACK_STEP) for step in range(TRACK_SPACES)],
            _polar(RING_RADIUS, (at + 1) * turn), any(token["subject"] == at for token in placed),
        )
        for at, label in enumerate(labels)
    ]  # fmt: skip

    def place(token: Mapping[str, Any]) -> Point:
        if token["home"]:
            return 0, 0
        if token["space"] is None:
            return spaces[int(token["subject"])].track[int(token["track"])]
        x, y = spaces[token["space"]].at
        pile = sum(other["space"] == token["space"] for other in placed)
        return x, round(y - PILE_BASE - token["height"] * min(PILE_STEP, PILE_HEIGHT / max(pile - 1, 1)))

    stacked = sorted(placed, key=lambda token: (token["height"], token["subject"]))
    seats = sorted({token["seat"]["id"] for token in placed})
    marks = dict(zip(seats, initials(list(map(name, seats)), [label.code for label in labels]), strict=True))
    tokens = [Token(labels[t["subject"]], t["seat"]["id"], marks[t["seat"]["id"]], place(t)) for t in stacked]
    return Ring(spaces, tokens)
