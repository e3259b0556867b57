"""Sends each kind of update to whatever handles it."""

from dataclasses import replace

from sabichao_adapters.chat import answers, challenge_answers, payloads, taps, texts
from sabichao_adapters.chat.commands import COMMANDS, decks, help
from sabichao_adapters.chat.commands.registry import parse_command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.inbound import Body, Departed, File, Moved, Photo, Poll, Reach, Tap, Text, Unreadable
from sabichao_core.app import reach
from sabichao_core.remarks import Refused
from sabichao_core.table.engine import CONTROL_VERBS
from sabichao_core.table.game import Typing


def may_need_admin(body: Body) -> bool:
    """Whether a platform should find out if the sender is an admin, which may cost it a call."""
    if isinstance(body, Tap) and (move := payloads.read_move(body.data)):
        return move.verb in CONTROL_VERBS
    return (name := command_in(body)) is not None and COMMANDS[name].for_admins


def command_in(body: Body) -> str | None:
    text = body.data if isinstance(body, Tap) else body.text if isinstance(body, Text) else ""
    return parse_command(text)[1] if text.startswith("/") else None


def route(ctx: UpdateContext) -> None:
    _follow_migration(ctx)
    body, place, sender = ctx.inbound.body, ctx.place, ctx.caller.sender
    if place.private and sender and not sender.reachable and not isinstance(body, Reach):
        reach.regain_person(ctx.app, sender)
        ctx.returned = True
    try:
        match body:
            case Tap(data):
                taps.handle(ctx, data)
            case Text(edited=True):
                answers.edited(ctx, body)
            case Text():
                texts.handle(ctx, body)
            case Photo() if _is_asked_something(ctx):
                raise Refused("text-only")
            case Photo():
                decks.photos.receive(ctx, body)
            case File() if place.private and (photo := decks.photos.in_file(body)):
                decks.photos.receive(ctx, photo)
            case File():
                decks.receive_file(ctx, body)
            case Poll():
                decks.receive_poll(ctx, body)
            case Unreadable(is_voice=True):
                raise Refused("voice-note")
            case Unreadable():
                raise Refused("text-only")
            case Reach():
                _reach(ctx, body)
            case Moved(to):
                reach.move_group(ctx.app, place.address, to)
            case Departed(who):
                reach.leave_group(ctx.app, place, who)
    except Refused as refusal:
        ctx.refuse(refusal)
    if sender and place.private and (ctx.returned or isinstance(body, Text | Photo | Unreadable)):
        texts.catch_up(ctx)


def _is_asked_something(ctx: UpdateContext) -> bool:
    return bool(answers.awaiting(ctx, Typing.ANSWER)) or challenge_answers.awaits_typing(ctx)


def _follow_migration(ctx: UpdateContext) -> None:
    """What happens at a group's old address counts at its new one, where the old message ids mean nothing."""
    body = ctx.inbound.body
    names_its_match = isinstance(body, Tap) and payloads.read_move(body.data)
    follows = isinstance(body, Tap | Text | Departed) or (isinstance(body, Reach) and body.open)
    if ctx.place.private or names_its_match or not follows or not (new := reach.moved_to(ctx.app, ctx.place.address)):
        return
    if isinstance(body, Tap):
        body = replace(body, message="")
    elif isinstance(body, Text):
        body = replace(body, quoted="")
    ctx.caller = replace(ctx.caller, place=replace(ctx.place, address=new))
    ctx.inbound = replace(ctx.inbound, place=ctx.place, body=body)


def _reach(ctx: UpdateContext, change: Reach) -> None:
    if ctx.place.private:
        (reach.prompt_again if change.open else reach.lose_person)(ctx.app, ctx.place.address)
    elif not change.open:
        reach.lose_group(ctx.app, ctx.place, change.whole_chat)
    elif not reach.regain_group(ctx.app, ctx.place, change.whole_chat) and change.added:
        help.welcome_new_group(ctx)
