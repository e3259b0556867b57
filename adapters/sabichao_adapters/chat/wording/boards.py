"""A game's board, as something to draw and as standings."""

from typing import Any

from sabichao_adapters.boards import specs, text
from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.markup import Markup, plain
from sabichao_adapters.chat.messages import Button, Picture, Rows
from sabichao_adapters.chat.rendering import RenderContext
from sabichao_core.games.master.ring_layout import Ring
from sabichao_core.table.board import Board, Pad, Track

MOST_STANDINGS = 30
_MEDALS = ("🥇", "🥈", "🥉")


def picture(game: str, round: int, board: Board[Any], ctx: RenderContext) -> Picture:
    drawn = _spec(ctx.say.plain("picture-title", game=ctx.say(f"game-{game}"), round=round), board, ctx)
    return Picture(drawn, markup.lines(*text.lines(drawn)))


def _spec(title: str, board: Board[Any], ctx: RenderContext) -> specs.Board:
    ranked = board.ranked[:MOST_STANDINGS]
    match board.layout:
        case Track(length):
            pawns = (specs.Pawn(plain(ctx.seat(s.seat)), s.points) for s in board.standings)  # Each keeps its colour.
            return specs.Track(title, length, tuple(pawns))
        case Pad(columns, goal):
            rows = tuple(specs.PadRow(plain(ctx.seat(s.seat)), s.cells, s.points) for s in ranked)
            aim = ctx.say.plain("board-goal", goal=goal) if goal else ""
            return specs.ScorePad(title, _short(columns, ctx), rows, aim, ctx.say.plain("board-total"))
        case Ring(subjects, tokens):
            placed = tuple(
                specs.Token(t.subject, plain(ctx.seat(t.seat)), t.track, t.space, t.height, t.home) for t in tokens
            )
            return specs.Ring(title, _short(subjects, ctx), placed, tuple(plain(ctx.subject(s)) for s in subjects))
    raise TypeError(f"no picture for a {type(board.layout).__name__}")


def _short(subjects: tuple[str, ...], ctx: RenderContext) -> tuple[str, ...]:
    return tuple(ctx.say.typed("subject", subject) for subject in subjects)


def own_place_button(ctx: RenderContext) -> Button:
    return Button(ctx.say.plain("button-own-place"), payloads.command("lugar", payloads.ref(ctx.match)))


def for_the_unlisted(board: Board[Any], ctx: RenderContext) -> Rows:
    return () if board.most_listed is None else ((own_place_button(ctx),),)


def standings(board: Board[Any], ctx: RenderContext) -> Markup:
    """A seat a line, with its points as the line's last number."""
    ranked = board.ranked[:MOST_STANDINGS]
    rows = []
    for standing in ranked:
        ahead = sum(other.points > standing.points for other in ranked)
        sign = _MEDALS[ahead] if ahead < len(_MEDALS) and standing.points else "▫️"
        rows.append(Markup(f"{sign} {ctx.seat(standing.seat)}: <b>{standing.points}</b>"))
    return markup.lines(*rows)
