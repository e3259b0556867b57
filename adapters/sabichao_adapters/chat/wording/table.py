"""What happens at any table: coming and going, control and the board."""

from dataclasses import replace
from typing import Any

from sabichao_adapters.chat import closing, markup, payloads
from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.messages import Button, Message, Reply
from sabichao_adapters.chat.rendering import RenderContext, shows
from sabichao_adapters.chat.wording import boards
from sabichao_core.table import events
from sabichao_core.table.control import PREVIOUS, motion_name
from sabichao_core.table.match import PauseCause

WORTH_A_BILLED_REMINDER = 600  # Seconds left.
_MOTION_LASTS = {  # Any other lasts for its phase.
    "pause": closing.until(events.Paused),
    "void": closing.until(events.Voided),
    "remove": closing.until(events.Left),
    "end": closing.THE_END,
}


@shows(Reply, lambda event, _: f"@{event.replaces}" if event.replaces else "")
def reply(event: Reply, ctx: RenderContext) -> Message:
    return Message(event.text, event.buttons, document=event.document)


@shows(closing.Closing, lambda event, _: f"@{event.replaces}")
def closing_edit(event: closing.Closing, ctx: RenderContext) -> Message:
    return Message(event.text, event.buttons, ref=event.ref, is_caption=event.is_caption)


@shows(events.SetAside)
def set_aside(event: events.SetAside, ctx: RenderContext) -> Message:
    """The match's other messages are closed, so this one keeps the way back to it."""
    say = words(event.language)
    new = Button(say.plain("button-new"), payloads.command("jogos"))
    back = Button(say.plain("button-try-again"), payloads.move(event.match, None, "resume"), until=closing.NEVER)
    return Message(say("set-aside"), ((new, back) if event.match else (new,),))


@shows(events.Seated)
def seated(event: events.Seated, ctx: RenderContext) -> Message:
    if not event.teams:
        return Message(ctx.say("seated", count=len(event.people), people=ctx.people(event.people)))
    pairs = zip(event.people, event.teams, strict=True)
    return Message(
        markup.lines(*(ctx.say("seated-in-team", name=ctx.name(p), team=ctx.say(f"team-{t}")) for p, t in pairs))
    )


@shows(events.Left)
def left(event: events.Left, ctx: RenderContext) -> Message:
    gone = ctx.say("removed" if event.removed else "left", name=ctx.name(event.person))
    return Message(markup.lines(gone, ctx.say("new-host", name=ctx.mention(event.new_host)) if event.new_host else ""))


@shows(events.Absent)
def absent(event: events.Absent, ctx: RenderContext) -> Message:
    back = ctx.button(ctx.say("button-back"), "join", lasting=True)
    return Message(ctx.say("absent"), ((replace(back, until=closing.THE_END),),))


@shows(events.Reminder)
def reminder(event: events.Reminder, ctx: RenderContext) -> Message | None:
    if not ctx.traits.edits and ctx.deadline - ctx.now < WORTH_A_BILLED_REMINDER:
        return None
    if ctx.viewer is None:
        return Message(ctx.say("reminder", people=ctx.people(event.people, mention=True)), footer=ctx.by_when)
    return Message(ctx.say("reminder-you"), footer=ctx.by_when) if ctx.viewer in event.people else None


@shows(events.Motion, lambda event, _: f"motion:{motion_name(event.verb, event.value)}")
def motion(event: events.Motion, ctx: RenderContext) -> Message:
    say = ctx.say
    what = say(
        f"motion-{event.verb}",
        previous=int(event.value == PREVIOUS),
        name=ctx.name(int(event.value)) if event.verb == "remove" else "",
    )
    text = say("motion", people=ctx.people(event.backers), what=what, count=len(event.backers), needed=event.needed)
    agree = ctx.button(say("button-agree"), event.verb, event.value)
    return Message(text, ((replace(agree, until=_MOTION_LASTS.get(event.verb, "")),),))


@shows(events.Paused)
def paused(event: events.Paused, ctx: RenderContext) -> Message:
    text = ctx.say(f"paused-{event.cause}")
    if event.cause is PauseCause.CUT_OFF:
        return Message(text)
    return Message(text, ((ctx.button(ctx.say("button-resume"), "resume", lasting=True),),))


@shows(events.Resumed)
def resumed(event: events.Resumed, ctx: RenderContext) -> Message:
    return Message(ctx.say("resumed"))


@shows(events.Hurried)
def hurried(event: events.Hurried, ctx: RenderContext) -> Message | None:
    return None if ctx.viewer == event.host else Message(ctx.say("hurried", name=ctx.name(event.host)))


@shows(events.Voided)
def voided(event: events.Voided, ctx: RenderContext) -> Message:
    return Message(ctx.say("voided", question=event.question))


@shows(events.BoardShown)
def board_shown(event: events.BoardShown[Any], ctx: RenderContext) -> Message:
    text = markup.lines(ctx.say("board-title", round=event.round), boards.standings(event.board, ctx))
    picture = boards.picture(event.game, event.round, event.board, ctx) if event.board.standings else None
    return Message(text, boards.for_the_unlisted(event.board, ctx), picture=picture)
