"""One player's total and place, for their eyes: a big group's result names only the leaders."""

from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_core.app import playing
from sabichao_core.games.registry import GAMES
from sabichao_core.remarks import Refused
from sabichao_core.table.view import view


@command("lugar", typed=False)
def own_place(ctx: UpdateContext, argument: str) -> None:
    if (ref := payloads.read_ref(argument)) is None:
        raise Refused("button-unknown")
    match = playing.find(ctx.app, ref[0])
    ctx.speak_as(match)
    if ctx.caller.sender is None or (seat := match.seat_of(ctx.person.id)) is None:
        raise Refused("no-place")
    say, seen = ctx.say, view(GAMES[match.game], match, ctx.person.id)
    points = {standing["seat"]: standing["points"] for standing in seen["standings"]}
    total, streak = points.get(seat.id, 0), seen["own"].get("streak", 0)
    parts = [
        say(f"team-{seat.team}") if seat.team else "",
        say("flash-total", total=total),
        say("flash-place", place=1 + sum(other > total for other in points.values())) if total else "",
        say("flash-own-streak", length=streak) if streak > 1 else "",
    ]
    ctx.answer(markup.join(" · ", parts))
