"""/diario: today's questions in private; in a group, their button, the standings and the one message a day."""

import re
from datetime import datetime

from sabichao_adapters.chat import challenges, payloads
from sabichao_adapters.chat.catalogue import languages, understand, words
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.messages import Button, in_rows
from sabichao_core.app.daily import groups, today
from sabichao_core.daily.choosing import QUESTIONS
from sabichao_core.daily.days import day_at
from sabichao_core.remarks import Refused

HOURS_OFFERED = (7, 8, 9, 12, 18, 19, 20, 21)
OFF, CHOOSE = "desligar", "ligar"
_HOUR = re.compile(r"(?:\w+ ?= ?|[aà]s |at )?([0-9]{1,2}) ?(?:h(?:00|s|oras?)?|:00)? ?(am|pm)?", re.IGNORECASE)


@command("diario", takes_text=True, for_admins=True)
def daily(ctx: UpdateContext, argument: str) -> None:
    if ctx.place.private and (not argument or argument in languages()):
        play(ctx, argument)
    elif not argument:
        groups.show(ctx.app, ctx.caller)
    elif (word := understand("daily", argument, (OFF, CHOOSE))) == OFF:
        groups.turn_off(ctx.app, ctx.caller)
        ctx.reply(ctx.say("daily-turned-off"), in_place=True)
    elif word == CHOOSE:
        _offer_hours(ctx)
    else:
        _turn_on(ctx, argument)


def play(ctx: UpdateContext, language: str) -> None:
    """In the chat's own language, unless a link names another."""
    if language in languages():
        ctx.say = words(language)
    if not ctx.traits.shared:
        raise Refused("daily-not-here")
    challenges.play(ctx, today.current(ctx.app, ctx.say.language, ctx.person.id))


@command("jogardiario", typed=False)
def play_from_group(ctx: UpdateContext, argument: str) -> None:
    """A tap, unlike a link, shows which group they are in."""
    if ctx.place.private:
        play(ctx, "")
    elif score := today.play_from_group(ctx.app, ctx.caller, ctx.say.language):
        ctx.answer(ctx.say("daily-counted", right=score.points, total=QUESTIONS))
    else:
        ctx.answer(ctx.say("daily-in-private"), payloads.daily(ctx.say.language))


def _offer_hours(ctx: UpdateContext) -> None:
    say, schedule = ctx.say, groups.schedule_of(ctx.app, ctx.caller)
    hours = [
        Button(
            "✅ " * bool(schedule and schedule.hour == hour) + say.plain("daily-hour", hour=hour),
            payloads.command("diario", hour),
        )
        for hour in HOURS_OFFERED
    ]
    off = [Button(say.plain("daily-button-off"), payloads.command("diario", OFF))] if schedule else []
    ctx.reply(say("daily-which-hour", zone=_zone(ctx)), (*in_rows(hours, 4), *in_rows(off, 1)))


def _turn_on(ctx: UpdateContext, typed: str) -> None:
    hour = -1
    if found := _HOUR.fullmatch(typed):
        hour, half = int(found[1]), (found[2] or "").lower()
        if half and 1 <= hour <= 12:
            hour = hour % 12 + 12 * (half == "pm")
    schedule = groups.turn_on(ctx.app, ctx.caller, hour)
    when = "daily-first-today" if schedule.since == day_at(ctx.now, ctx.app.uow.zone) else "daily-first-tomorrow"
    text = ctx.say("daily-turned-on", hour=ctx.say("daily-hour", hour=hour), zone=_zone(ctx), first=ctx.say(when))
    ctx.reply(text, in_place=True)


def _zone(ctx: UpdateContext) -> str:
    zone = ctx.app.uow.zone
    if str(zone).startswith("Etc/"):  # The signs in these names are reversed.
        return datetime.fromtimestamp(ctx.now, zone).strftime("UTC%z")
    city = str(zone).rpartition("/")[2].replace("_", " ")
    return ctx.say("daily-brasilia") if city == "Sao Paulo" else city
