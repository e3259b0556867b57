"""A Master turn in words: the question, the verdict, and any contest or ruling."""

from typing import assert_never

from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, Message
from sabichao_adapters.chat.rendering import RenderContext, shows
from sabichao_adapters.chat.wording.master_choices import card_name, subject_names
from sabichao_adapters.chat.wording.quiz import explained, last_row, option_rows, subject_name
from sabichao_core.games.master import events
from sabichao_core.games.master.events import Outcome
from sabichao_core.games.master.ring import CENTRE, TRACK


def _stake(stake: events.Stake, ctx: RenderContext) -> Markup:
    say = ctx.say
    other_token = stake.token not in ("", stake.subject)
    other_card = stake.discard is not None and len(stake.discard) != 1
    parts = [
        subject_name(stake.subject, ctx),
        say("master-token", token=ctx.subject(stake.token)) if other_token else "",
        say("master-discard", card=card_name(stake.discard or (), ctx)) if other_card else "",
        say("master-worth", points=stake.worth) if stake.worth else "",
    ]
    return markup.join(" · ", parts)


@shows(events.RoundOpened)
def round_opened(event: events.RoundOpened, ctx: RenderContext) -> Message:
    say = ctx.say
    if event.level:
        title = say("master-sudden-death", names=ctx.seats(event.level))
    else:
        title = say("master-round", round=event.round, rounds=event.rounds)
    scores = [Markup(f"{ctx.seat(standing.seat)} {standing.points}") for standing in event.ranked]
    heading = markup.join(" · ", [title, subject_name(event.subject, ctx)])
    return Message(markup.lines(heading, markup.join(" · ", scores) if event.round > 1 else ""))


@shows(events.Asked)
def asked(event: events.Asked, ctx: RenderContext) -> Message:
    say, answers = ctx.say, ctx.viewer in (None, *event.seat.members)
    listed, rows = option_rows(event.options, ctx)
    heading = [ctx.seat(event.seat, mention=True), _stake(event.stake, ctx)]
    text = markup.lines(
        say("master-asked", heading=markup.join(" · ", heading), question=event.question),
        listed or ("" if answers else markup.join(" · ", event.options)),
        say("master-passed-on") if event.passed_on else "",
    )
    if not answers:
        return Message(text, footer=ctx.by_when)
    if event.options:
        return Message(text, (*rows, last_row(ctx)), ctx.by_when, ref="" if ctx.viewer else ctx.ref)
    how = say("master-reply" if ctx.viewer is None else "master-type")
    return Message(text, (last_row(ctx),), markup.lines(how, ctx.by_when), ref=ctx.ref)


@shows(events.Judged)
def judged(event: events.Judged, ctx: RenderContext) -> Message:
    say, name = ctx.say, ctx.seat(event.seat)
    heading = markup.join(" · ", [name, _stake(event.stake, ctx)])
    read_out = say("master-robot-asked", heading=heading, question=event.question) if event.question else ""
    why = explained(event.explanation, ctx)
    if event.outcome is Outcome.RIGHT:
        verdict = say("master-right", name=name, answer=event.answer)
        return Message(markup.lines(read_out, markup.join(" · ", [verdict, _gain(event.gain, ctx)]), why))
    key = "master-wrong-guess" if event.outcome is Outcome.WRONG and event.guess else f"master-{event.outcome}"
    verdict = markup.join(
        " ",
        [
            say(key, name=name, guess=event.guess),
            say("master-answer", answer=event.answer) if event.answer else "",
            say("master-another") if event.outcome is Outcome.UNSURE else "",
        ],
    )
    return Message(markup.lines(read_out, verdict, why))


def _gain(gain: events.Gain | None, ctx: RenderContext) -> Markup:
    say = ctx.say
    match gain:
        case None:
            return Markup()
        case events.Moved():
            return _move(gain, ctx)
        case events.Repeated(subject, count, goal):
            return say("master-repeated", subject=ctx.subject(subject), count=count, goal=goal)
        case events.Collected(new, count, goal):
            return say("master-collected" if new else "master-had-it", count=count, goal=goal)
        case events.Scored(points, total):
            return say("master-scored", points=points, total=total)
        case _:
            assert_never(gain)


def _move(move: events.Moved, ctx: RenderContext) -> Markup:
    say = ctx.say
    if move.steps == CENTRE:
        return say("master-centre")
    if not move.space:
        return say("master-on-track", steps=move.steps, track=TRACK)
    key = "master-at-entrance" if move.space == move.token else "master-onto-ring" if move.steps == TRACK else ""
    carried = ctx.seats(move.riders) if move.riders else subject_names(move.carried, ctx)
    overshot = ctx.seats(move.lapped) if move.lapped else subject_names(move.overshot, ctx)
    return markup.lines(
        say(key or "master-on-ring", space=ctx.subject(move.space), left=CENTRE - move.steps),
        say("master-carried", tokens=carried, count=len(move.carried)) if move.carried else "",
        say("master-overshot", token=overshot) if move.overshot else "",
    )


@shows(events.Dropped)
def dropped(event: events.Dropped, ctx: RenderContext) -> Message:
    return Message(markup.lines(ctx.say("master-dropped", answer=event.answer), explained(event.explanation, ctx)))


@shows(events.Skipped)
def skipped(event: events.Skipped, ctx: RenderContext) -> Message:
    return Message(ctx.say("master-skipped", name=ctx.seat(event.seat)))


@shows(events.MayContest)
def may_contest(event: events.MayContest, ctx: RenderContext) -> Message | None:
    if ctx.viewer not in (None, *event.seat.members):
        return None
    say = ctx.say
    buttons = ctx.button(say("master-button-contest"), "contest"), ctx.button(say("master-button-go-on"), "accept")
    return Message(say("master-may-contest", name=ctx.seat(event.seat)), (buttons,), ctx.by_when)


@shows(events.AwaitingRuling)
def awaiting_ruling(event: events.AwaitingRuling, ctx: RenderContext) -> Message | None:
    if ctx.viewer == event.asker:
        return None
    key = "master-contested" if event.contested else "master-in-doubt"
    text = ctx.say(key, name=ctx.seat(event.seat), asker=ctx.mention(event.asker))
    to_private = Button(ctx.say.plain("master-button-rule"), start=payloads.ref(ctx.match))
    return Message(text, ((to_private,),) if ctx.viewer is None else (), ctx.by_when)


@shows(events.RuleNow)
def rule_now(event: events.RuleNow, ctx: RenderContext) -> Message:
    say, name = ctx.say, ctx.seat(event.seat)
    text = say("master-rule-now", name=name, question=event.question, guess=event.guess, answer=event.answer)
    buttons = ctx.button(say("button-counts"), "rule", 1), ctx.button(say("button-does-not-count"), "rule", 0)
    return Message(text, (buttons,), ctx.by_when)


@shows(events.Ruled)
def ruled(event: events.Ruled, ctx: RenderContext) -> Message:
    key = "master-upheld" if event.upheld else "master-denied" if event.answer else "master-denied-for-now"
    asker, name = ctx.name(event.asker), ctx.seat(event.seat)
    return Message(ctx.say(key, asker=asker, name=name, guess=event.guess, answer=event.answer))


@shows(events.Unruled)
def unruled(event: events.Unruled, ctx: RenderContext) -> Message:
    return Message(ctx.say("master-unruled", name=ctx.seat(event.seat)))


@shows(events.ContestsSpent)
def contests_spent(event: events.ContestsSpent, ctx: RenderContext) -> Message:
    return Message(ctx.say("master-contests-spent", name=ctx.seat(event.seat)))
