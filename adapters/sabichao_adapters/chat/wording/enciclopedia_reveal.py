"""Enciclopédia's reveal in words: its steps, the truth, the host's comment and the likes."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sabichao_adapters.chat import closing, markup
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Message, in_rows
from sabichao_adapters.chat.rendering import RenderContext, shows
from sabichao_adapters.chat.wording.enciclopedia import asked
from sabichao_core.games.enciclopedia import events, likes
from sabichao_core.table.board import Track
from sabichao_core.table.game import LIKE
from sabichao_core.table.match import Seat
from sabichao_core.table.timing import HOUR
from sabichao_core.words import fold

BAR_LENGTH = 10
LIKES_LAST = closing.until(events.Ballot, events.Reveal)
LIKES_IN_A_ROW = 5

Told = events.Reveal[Any] | events.Unmasking


def _slot(event: Told, token: int) -> str:
    return f"reveal:{event.round}"


@shows(events.Unmasking, _slot)
def unmasking(event: events.Unmasking, ctx: RenderContext) -> Message | None:
    if ctx.traits.billed:
        return None
    bluffs = [_unmasked(choice, event, ctx) for choice in event.bluffs]
    wait = ctx.say("enc-more-bluffs" if event.to_come else "enc-truth-next")
    return Message(markup.paragraphs(_head(event, ctx), *bluffs, wait))


@shows(events.Reveal, _slot)
def reveal(event: events.Reveal[Any], ctx: RenderContext) -> Message:
    say, best = ctx.say, event.funniest
    bluffs = sorted((choice for choice in event.choices if not choice.true), key=lambda choice: len(choice.voters))
    unmasked = [_unmasked(choice, event, ctx) for choice in bluffs if choice.authors or choice.voters]
    head = (
        say("enc-cancelled", question=asked(event, ctx), count=len(event.close))
        if event.cancelled
        else _head(event, ctx)
    )
    buttons = [
        ctx.button(f"😂 {choice.letter}", LIKE, likes.value_of(event.round, choice.letter), lasting=True)
        for choice in event.choices
        if choice.letter in event.likeable and not _is_theirs(choice, event, ctx)
    ]
    laughs = say("enc-funniest", text=best.text, name=ctx.seat(best.seat), count=best.votes) if best else ""
    text = markup.paragraphs(head, *unmasked, _truth(event, ctx), _quip(event.quip, ctx), _race(event, ctx), laughs)
    hint = markup.join(" ", [say("enc-like-how"), say("enc-like-onlookers") if ctx.viewer is None else ""])
    rows = in_rows([replace(like, until=LIKES_LAST) for like in buttons], LIKES_IN_A_ROW)
    # It has no steps to set it apart, and a send to spare: the round had no ballot, or its phases last for hours.
    alone = event.cancelled or ctx.seconds >= HOUR
    return Message(text, rows, hint if buttons else "", alone=alone, final=True)


def _is_theirs(choice: events.Unmasked, event: events.Reveal[Any], ctx: RenderContext) -> bool:
    authors = [event.leader] if choice.true else choice.authors
    return any(seat and ctx.viewer in seat.members for seat in authors)


def _head(event: Told, ctx: RenderContext) -> Markup:
    say = ctx.say
    title = markup.join(" ", [say("enc-reveal"), say(f"quip-opener-{event.opener}") if event.opener else ""])
    return markup.lines(title, say("enc-revealed-question", question=asked(event, ctx)))


def _quip(quip: events.Quip | None, ctx: RenderContext) -> Markup:
    if quip is None:
        return Markup()
    names = dict(zip(("name", "other"), map(ctx.seat, quip.seats), strict=False))
    return ctx.say("enc-quip", line=ctx.say(f"quip-{quip.situation}-{quip.number}", **names))


def _truth(event: events.Reveal[Any], ctx: RenderContext) -> Markup:
    say, truth = ctx.say, next((choice for choice in event.choices if choice.true), None)
    found = ""
    if truth and truth.voters:
        found = say("enc-found", names=ctx.seats(truth.voters), count=len(truth.voters))
    elif event.leader_scored and event.leader:
        found = say("enc-leader-scores-anyway" if event.close else "enc-leader-scores", name=ctx.seat(event.leader))
    elif not event.close and any(choice.voters for choice in event.choices):
        found = say("enc-nobody-found")
    return markup.lines(
        say("enc-truth-lettered", letter=truth.letter, text=truth.text)
        if truth
        else say("enc-truth", text=event.truth),
        say("enc-full-answer", text=event.answer) if fold(event.answer) != fold(event.truth) else "",
        say("explanation", text=event.explanation) if event.explanation else "",
        *(say("enc-close", name=_credited([seat], event, ctx), text=text) for seat, text in event.close),
        found,
    )


def _credited(seats: Iterable[Seat], event: Told, ctx: RenderContext) -> Markup:
    """A team with the member who wrote its answer."""
    return ctx.say.listed(
        [
            ctx.say("enc-idea-of", team=ctx.seat(seat), name=ctx.name(event.writers[seat.id]))
            if seat.id in event.writers
            else ctx.seat(seat)
            for seat in seats
        ]
    )


def _unmasked(choice: events.Unmasked, event: Told, ctx: RenderContext) -> Markup:
    say = ctx.say
    if choice.authors == (event.leader,):
        author = say("enc-by-leader", name=_credited(choice.authors, event, ctx))
    elif choice.authors:
        author = say("enc-by", names=_credited(choice.authors, event, ctx))
    else:
        author = say("enc-by-house" if choice.house else "enc-by-leaver")
    fooled = [seat for seat in choice.voters if seat not in choice.authors]
    own = [seat for seat in choice.voters if seat in choice.authors]
    outcome = [
        author,
        say("enc-borrowed", names=ctx.seats(choice.borrowers)) if choice.borrowers else "",
        say("enc-fooled", names=ctx.seats(fooled)) if fooled else say("enc-fooled-nobody"),
        say("enc-voted-own", names=ctx.seats(own), count=len(own)) if own else "",
    ]
    return markup.lines(say("enc-bluff", letter=choice.letter, text=choice.text), markup.join(" · ", outcome))


def _race(event: events.Reveal[Any], ctx: RenderContext) -> Markup:
    assert isinstance(event.board.layout, Track)
    length, rows = event.board.layout.length, []
    for standing in event.board.ranked:
        filled = BAR_LENGTH if standing.points >= length else -(-standing.points * (BAR_LENGTH - 1) // length)
        gain = event.points.get(standing.seat.id)
        bar = "▰" * filled + "▱" * (BAR_LENGTH - filled)
        rows.append(Markup(f"{bar} {standing.points} {ctx.seat(standing.seat)}{f' (+{gain})' if gain else ''}"))
    return markup.lines(ctx.say("enc-race", length=length), *rows)
