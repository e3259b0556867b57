"""Taking a seat: by button, command, start link or table code."""

from typing import Any

from sabichao_adapters.chat import challenge_answers, challenges, invitations, markup, moves, payloads
from sabichao_adapters.chat.commands import daily, decks, help
from sabichao_adapters.chat.commands.homework import panel
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.messages import Button
from sabichao_core.app import joining, playing
from sabichao_core.app.challenges import homework
from sabichao_core.games.registry import GAMES
from sabichao_core.remarks import Refused
from sabichao_core.table.game import Newcomers
from sabichao_core.table.match import Match, Stage
from sabichao_core.table.step import Step


def join(ctx: UpdateContext, match: Match[Any], by_code: bool = False) -> None:
    step = _attempt(ctx, match, by_code)
    if joining.needs_private_chat(ctx.caller, match) and not playing.refusal_of(step):
        ctx.answer(ctx.say("say-meet-in-private"), payloads.join(match.id))  # A bot cannot write first.
    else:
        moves.report(ctx, match, step)


def _attempt(ctx: UpdateContext, match: Match[Any], by_code: bool) -> Step[Any] | Refused:
    ctx.speak_as(match)
    return moves.flooding(ctx, match, "join") or joining.join(ctx.app, ctx.caller, match, by_code)


@command("entrar", takes_text=True)
def enter(ctx: UpdateContext, argument: str) -> None:
    if argument and ctx.place.private:
        by_typed_code(ctx, argument)
    elif argument:
        raise Refused("code-in-private")
    elif matches := ctx.matches():
        for match in matches:
            join(ctx, match)
    else:
        raise Refused("code-missing" if ctx.place.private else "no-match")


def by_typed_code(ctx: UpdateContext, typed: str) -> None:
    if decks.copies.receive_code(ctx, typed):
        return
    if challenge := homework.by_code(ctx.app, ctx.caller, typed):
        challenges.play(ctx, challenge)
        return
    match = joining.find_by_code(ctx.app, ctx.caller, typed)
    ctx.speak_as(match)
    if match.stage is Stage.OVER:
        raise Refused("code-between-matches")
    _arrive(ctx, match, by_code=True)


def seat_arrival(ctx: UpdateContext) -> bool:
    """Whatever someone on their way writes first gets them their seat. Says whether they were on their way."""
    matches = [match for match in ctx.matches() if ctx.person.id in match.arriving]
    for match in matches:
        try:
            _arrive(ctx, match)
        except Refused as refusal:  # The table filled up meanwhile.
            moves.attempt(ctx, match, "leave")
            ctx.refuse(refusal)
    return bool(matches)


def _arrive(ctx: UpdateContext, match: Match[Any], by_code: bool = False) -> None:
    """Seats someone who has just come to the private chat, and tells them how to play."""
    ctx.speak_as(match)
    say, game, person = ctx.say, GAMES[match.game], ctx.person.id
    comes_late = game.newcomers is not Newcomers.NEVER and person not in (match.host, *match.players)
    if match.stage is Stage.LOBBY or (match.stage is Stage.PLAYING and comes_late):
        ctx.reply(markup.lines(say("tutorial", game=say(f"game-{game.name}")), say(f"game-{game.name}-tutorial")))
    step = _attempt(ctx, match, by_code)
    if isinstance(step, Refused):
        raise step
    if step.match.stage is Stage.LOBBY and person not in step.match.remote:
        ctx.reply(
            say("seated-go-back", title=ctx.app.uow.matches.table_of(match.id).title), moves.back_to_group(ctx, match)
        )
    elif step.remark and not any(notice.to == person for notice in step.notices):
        ctx.reply(say.remark("nothing-to-write" if step.remark.key == "already-in" else step.remark.key, {}))


@command("start", takes_text=True)
def start(ctx: UpdateContext, payload: str) -> None:
    joins, ref = payloads.read_join(payload), payloads.read_ref(payload)
    if not ctx.place.private:
        if (lobby := playing.match_in(ctx.app, ctx.place)) and lobby.stage is Stage.LOBBY:
            moves.act(ctx, lobby, "show")
        elif not payload:  # With one, the bot was just added, and has said hello already.
            help.welcome(ctx)
    elif wanted := joins or (ref[0] if ref else None):
        if (match := playing.find(ctx.app, wanted)).stage is Stage.OVER:
            raise Refused("match-over")
        if joins or ctx.person.id in (match.host, *match.players, *match.arriving):
            _arrive(ctx, match)
        else:
            _offer_seat(ctx, match)
    elif in_challenge := payloads.read_challenge_ref(payload):
        challenge_answers.run(ctx, in_challenge[0], None, "play")
    elif (language := payloads.read_daily(payload)) is not None:
        daily.play(ctx, language)
    elif payload == panel.START:
        panel.show_list(ctx)
    elif joining.looks_like_code(payload):
        by_typed_code(ctx, payload)
    elif payload == "avisa":
        ctx.reply(ctx.say("say-will-notify"))
    elif not decks.receive_start(ctx, payload) and not seat_arrival(ctx):
        help.welcome(ctx)


def _offer_seat(ctx: UpdateContext, match: Match[Any]) -> None:
    ctx.speak_as(match)
    say, game = ctx.say, GAMES[match.game]
    if match.stage is Stage.PLAYING and game.newcomers is Newcomers.AT_ONCE:
        _arrive(ctx, match)
    elif match.stage is Stage.PLAYING and game.newcomers is Newcomers.NEVER:
        raise Refused("already-started")
    else:
        text = markup.lines(say("offer-seat", game=say(f"game-{game.name}")), say(f"game-{game.name}-tutorial"))
        ctx.reply(text, ((Button(say.plain("button-play"), payloads.move(match.id, None, "join")),),))


@command("convidar")
def invite(ctx: UpdateContext, argument: str) -> None:
    if not (matches := ctx.matches()):
        raise Refused("no-match")
    ctx.speak_as(matches[-1])
    code = joining.invite(ctx.app, ctx.caller, matches[-1])
    text = invitations.invitation(ctx.say, code, ctx.platforms, ctx.caller.platform)
    ctx.reply(text or ctx.say("say-not-now"))
