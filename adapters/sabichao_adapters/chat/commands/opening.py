"""/novo and the rematch."""

from typing import Any

from sabichao_adapters.chat import moves, payloads
from sabichao_adapters.chat.commands import decks, joining
from sabichao_adapters.chat.commands.menu import offer_games
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.request import DECK, read_request
from sabichao_core.app import chats, opening, playing
from sabichao_core.app.opening import MatchRequest
from sabichao_core.remarks import Refused
from sabichao_core.table.match import Match, Stage


@command("novo", takes_text=True, for_admins=True)
def new(ctx: UpdateContext, argument: str) -> None:
    opening.check_may_open(ctx.app, ctx.caller)
    usual_game = chats.usual_game(chats.of(ctx.app, ctx.caller).settings)
    if not ctx.place.private and (running := playing.match_in(ctx.app, ctx.place)):
        _point_to(ctx, running)
    elif not argument and not usual_game:
        offer_games(ctx)
    else:
        game, options = read_request(argument, usual_game)
        deck = decks.meant(ctx, name) if (name := options.pop(DECK, None)) else None
        outcome = opening.open_match(ctx.app, ctx.caller, MatchRequest(game, options, ctx.say.language, deck))
        (_greet_host if outcome.opened else _point_to)(ctx, outcome.match)


def _point_to(ctx: UpdateContext, match: Match[Any]) -> None:
    ctx.answer(ctx.say("say-lobby-open" if match.stage is Stage.LOBBY else "say-match-running"))
    if match.stage is Stage.LOBBY and not ctx.tapped:
        moves.attempt(ctx, match, "show")


def _greet_host(ctx: UpdateContext, match: Match[Any]) -> None:
    if match.host in match.arriving:
        ctx.answer(ctx.say("say-meet-in-private"), payloads.join(match.id))


@command("revanche", typed=False, for_admins=True)
def rematch(ctx: UpdateContext, argument: str) -> None:
    ref = payloads.read_ref(argument)
    if ref is None or (last := ctx.app.uow.matches.get(ref[0])) is None:
        raise Refused("rematch-gone")
    if ctx.place.private:
        ctx.speak_as(last)
    outcome = opening.rematch(ctx.app, ctx.caller, last, ctx.say.language)
    if outcome.opened:
        _greet_host(ctx, outcome.match)
    else:
        joining.join(ctx, outcome.match, by_code=ctx.person.id in last.remote)
