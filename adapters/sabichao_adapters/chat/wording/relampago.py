"""Relâmpago in words."""

from math import ceil

from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, Message, in_rows
from sabichao_adapters.chat.rendering import RenderContext, per_phase, shows
from sabichao_adapters.chat.wording.boards import own_place_button
from sabichao_adapters.chat.wording.quiz import explained, last_row, option_rows, subject_name
from sabichao_core.games.relampago import events
from sabichao_core.games.relampago.variant import FOR_A_RIGHT_ANSWER, FOR_BEING_FIRST
from sabichao_core.table.hurrying import NEXT
from sabichao_core.table.match import Seat
from sabichao_core.words import clip

MOST_RIGHT_NAMED, MOST_ACCEPTED_SHOWN = 8, 5
TOGGLES_IN_A_ROW = 4
LONGEST_BAR, LONGEST_OPTION = 6, 40  # Characters.
OWN_STREAK_FROM = 2


@shows(events.Asked)
def asked(event: events.Asked, ctx: RenderContext) -> Message:
    say, answers = ctx.say, ctx.viewer not in event.onlookers
    listed, rows = option_rows(event.options, ctx)
    heading = [say("flash-number", round=event.round, rounds=event.rounds), subject_name(event.subject, ctx)]
    text = markup.lines(
        say("master-asked", heading=markup.join(" · ", heading), question=event.question),
        listed or ("" if answers else markup.join(" · ", event.options)),
    )
    presenting = ((_move_on(ctx),),) if event.presenter and ctx.viewer in (None, event.presenter) else ()
    if not answers:
        return Message(text, presenting, ctx.by_when)
    if event.options:
        how = say("flash-tap") if event.round == 1 and ctx.viewer is None else ""
        return Message(text, (*rows, last_row(ctx), *presenting), markup.lines(how, ctx.by_when))
    if ctx.viewer is not None:
        return Message(text, (last_row(ctx),), markup.lines(say("master-type"), ctx.by_when), ref=ctx.ref)
    to_private = Button(say.plain("flash-button-answer"), start=payloads.ref(ctx.match))
    footer = markup.lines(say("flash-in-private"), ctx.by_when)
    return Message(text, ((to_private,), last_row(ctx), *presenting), footer, ref=ctx.ref)


def _move_on(ctx: RenderContext) -> Button:
    return ctx.button(ctx.say("button-next"), NEXT)


@shows(events.AwaitingRuling)
def awaiting_ruling(event: events.AwaitingRuling, ctx: RenderContext) -> Message | None:
    if ctx.viewer == event.host:
        return None
    text = ctx.say("flash-in-doubt", host=ctx.mention(event.host), count=event.count)
    to_private = Button(ctx.say.plain("master-button-rule"), start=payloads.ref(ctx.match))
    return Message(text, ((to_private,),) if ctx.viewer is None else ())


@shows(events.RuleNow, per_phase("doubts"))
def rule_now(event: events.RuleNow, ctx: RenderContext) -> Message:
    say = ctx.say
    listed, toggles = [], []
    for at, doubt in enumerate(event.doubts):
        label = Markup(f"{'✅' if doubt.accepted else '▫️'} {at + 1}")
        listed.append(say("flash-doubt", label=label, text=doubt.text, people=doubt.people))
        toggles.append(ctx.button(label, "toggle", at))
    text = markup.paragraphs(say("flash-rule-now", question=event.question, answer=event.answer), markup.lines(*listed))
    footer = markup.lines(say("flash-rule-how"), say("flash-more", count=event.more) if event.more else "", ctx.by_when)
    done = ctx.button(say("flash-button-all"), "all-count"), ctx.button(say("flash-button-done"), "ruled")
    return Message(text, (*in_rows(toggles, TOGGLES_IN_A_ROW), done), footer)


@shows(events.Result)
def result(event: events.Result, ctx: RenderContext) -> Message:
    say, others = ctx.say, event.right[1:]
    points = event.points or (FOR_A_RIGHT_ANSWER + FOR_BEING_FIRST, *[FOR_A_RIGHT_ANSWER] * len(others))
    by_points: dict[int, list[Seat]] = {}
    for seat, earned in zip(others if len(others) <= MOST_RIGHT_NAMED else (), points[1:], strict=False):
        by_points.setdefault(earned, []).append(seat)
    accepted = [say("flash-quoted", text=text) for text in event.accepted[:MOST_ACCEPTED_SHOWN]]
    if more := len(event.accepted) - len(accepted):
        accepted.append(say("more-people", count=more))
    top = [Markup(f"{ctx.seat(standing.seat)} <b>{standing.points}</b>") for standing in event.top]
    counted = "flash-count-teams" if event.in_teams else "flash-count"
    tally = say(counted, right=len(event.right), answered=event.answered)
    answer = markup.lines(
        say("flash-answer", answer=event.answer),
        explained(event.explanation, ctx),
        say("flash-accepted", answers=say.listed(accepted)) if accepted else "",
        say("flash-unruled", count=event.unruled) if event.unruled else "",
    )
    applauded = [say("flash-others", names=ctx.seats(seats), points=earned) for earned, seats in by_points.items()]
    scorers = markup.lines(
        tally if event.answered else say("flash-no-answers"),
        say("flash-first", name=ctx.seat(event.right[0]), points=points[0]) if event.right else "",
        say("flash-others-line", others=markup.join(", ", applauded)) if applauded else "",
        *(_streak(streak, ctx) for streak in event.streaks),
        say("flash-top", standings=markup.join(" · ", top)) if top else "",
    )
    return Message(markup.paragraphs(answer, _chosen(event.chosen, ctx), scorers))


def _chosen(chosen: tuple[events.Chosen, ...], ctx: RenderContext) -> Markup:
    """Bars of one length keep the options in line, whatever the font."""
    total, rows = sum(each.count for each in chosen), []
    for each in chosen if total else ():
        filled = ceil(LONGEST_BAR * each.count / total)
        bar = "▰" * filled + "▱" * (LONGEST_BAR - filled)
        option = clip(each.option, LONGEST_OPTION)
        rows.append(
            ctx.say("flash-chosen-right" if each.right else "flash-chosen", bar=bar, count=each.count, text=option)
        )
    return markup.lines(*rows)


def _streak(streak: events.Streak, ctx: RenderContext) -> Markup:
    more = [ctx.say("more-people", count=streak.more)] if streak.more else []
    return ctx.say("flash-streak", names=ctx.say.listed([*map(ctx.seat, streak.seats), *more]), length=streak.length)


@shows(events.Interval)
def interval(event: events.Interval, ctx: RenderContext) -> Message:
    """It travels with the result. A group cannot be told each player's place, so each asks for their own."""
    say = ctx.say
    buttons = [own_place_button(ctx)] if ctx.viewer is None else []
    buttons += [_move_on(ctx)] if ctx.viewer in (None, event.host) else []
    span = say.span(ctx.deadline - ctx.now)
    if not event.manual:
        footer = say("flash-next-in", span=span)
    elif ctx.viewer == event.host:
        footer = say("flash-next-by-you", span=span)
    else:
        footer = say("flash-next-by-host", host=ctx.name(event.host))
    return Message(say("flash-left", count=event.left), in_rows(buttons, 2), footer)


@shows(events.OwnResult)
def own_result(event: events.OwnResult, ctx: RenderContext) -> Message:
    say = ctx.say
    key = f"flash-{'team' if event.team else 'you'}-{'scored' if event.points else 'missed'}"
    team = say(f"team-{event.team}") if event.team else ""
    verdict = say(key, points=event.points, total=event.total, team=team)
    standing = [
        say("flash-place", place=event.place) if event.place else "",
        say("flash-own-streak", length=event.streak) if event.streak >= OWN_STREAK_FROM else "",
    ]
    answer = say("flash-answer", answer=event.answer) if event.answer else ""
    return Message(markup.lines(answer, verdict, markup.join(" · ", standing)))
