"""The end of a match: its message, and the card that goes with it."""

from dataclasses import replace
from typing import Any

from sabichao_adapters.boards import specs
from sabichao_adapters.boards.names import can_be_drawn
from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.endings import MOST_WINNERS_NAMED, sentence_key
from sabichao_adapters.chat.markup import Markup, plain
from sabichao_adapters.chat.messages import Button, Message, Picture
from sabichao_adapters.chat.rendering import RenderContext, shows
from sabichao_adapters.chat.wording import boards
from sabichao_adapters.chat.wording.enciclopedia import asked
from sabichao_core.table.events import Ended, Highlight, Title

MOST_WINNERS_DRAWN = 4


@shows(Ended)
def ended(event: Ended[Any], ctx: RenderContext) -> Message:
    say, bluff = ctx.say, event.highlight
    feats = [say("best-bluff", name=ctx.seat(bluff.seat), text=bluff.text, count=bluff.votes)] if bluff else []
    if liked := _funniest(event):
        feats.append(say("funniest-answer", name=ctx.seat(liked.seat), text=liked.text, count=liked.votes))
    feats += [
        say("title-line", title=say(f"title-{title.name}"), names=ctx.seats(title.seats), reason=_reason(title, ctx))
        for title in event.titles
    ]
    link = say("find-the-bot", link=markup.literal(ctx.bot_link)) if ctx.bot_link and event.winners else ""
    buttons = [Button(say.plain("button-rematch"), payloads.command("revanche", payloads.ref(ctx.match)))]
    if ctx.viewer is None:
        buttons.append(Button(say.plain("button-notify"), payloads.command("avisa")))
    text = markup.paragraphs(_head(event, ctx), markup.lines(*feats), link, boards.standings(event.board, ctx))
    rows = (*boards.for_the_unlisted(event.board, ctx), tuple(buttons))
    return Message(text, rows, picture=_picture(event, ctx), alone=True, forwardable=bool(event.winners))


def _funniest(event: Ended[Any]) -> Highlight | None:
    """Unless it is quoted already, as the best bluff."""
    liked, bluff = event.funniest, event.highlight
    return None if liked and bluff and liked.text == bluff.text else liked


def _head(event: Ended[Any], ctx: RenderContext) -> Markup:
    say, count = ctx.say, len(event.winners)
    if not count:
        return say(f"ended-{event.ending}")
    if count > MOST_WINNERS_NAMED:
        who = say("won-by-many", count=count)
    else:
        who = say("won", count=count, names=say.listed([ctx.seat(seat, mention=count == 1) for seat in event.winners]))
    return markup.join(" ", [who, say(sentence_key(say, event.manner, event.line))])


def _reason(title: Title, ctx: RenderContext) -> Markup:
    rival, subject = ctx.seat(title.rival) if title.rival else "", ctx.subject(title.subject) if title.subject else ""
    reason = ctx.say(f"title-{title.name}-for", count=title.count, total=title.out_of, rival=rival, subject=subject)
    return ctx.say("title-each", reason=reason) if len(title.seats) > 1 else reason


def _picture(event: Ended[Any], ctx: RenderContext) -> Picture | None:
    """A match with no winner has only its board."""
    if not event.board.standings:
        return None
    board = boards.picture(event.game, event.rounds, event.board, ctx)
    return replace(board, board=_card(event, _with_names_to_draw(ctx))) if event.winners else board


def _with_names_to_draw(ctx: RenderContext) -> RenderContext:
    """A name of emoji, or in a script that the font lacks, gets the same stand-in all over the card."""
    names = {
        person: name if can_be_drawn(name) else ctx.say.plain("card-nameless", number=number)
        for number, (person, name) in enumerate(ctx.names.items(), 1)
    }
    return replace(ctx, names=names)


def _card(event: Ended[Any], ctx: RenderContext) -> specs.Card:
    board = boards.picture(event.game, event.rounds, event.board, ctx).board
    assert not isinstance(board, specs.Card)
    say, winners, quoted = ctx.say, event.winners, {"bluff": event.highlight, "funniest": _funniest(event)}
    many = len(winners) > MOST_WINNERS_DRAWN
    shown, trimmed = specs.leaders(board)
    left_out = len(event.board.standings) - specs.MOST_ON_A_CARD if trimmed else 0
    return specs.Card(
        game=say.plain("card-game", game=say(f"game-{event.game}"), rounds=event.rounds),
        kicker=say.plain("card-won", count=len(winners)),
        winners=(say.plain("card-many", count=len(winners)),) if many else tuple(plain(ctx.seat(s)) for s in winners),
        members=plain(ctx.people(winners[0].members)) if len(winners) == 1 and winners[0].team else "",
        sentence=say.plain(sentence_key(say, event.manner, event.line)),
        board=shown,
        more=say.plain("card-more", count=left_out) if left_out else "",
        quotes=tuple(_quote(name, said, ctx) for name, said in quoted.items() if said),
        badges=tuple(
            specs.Badge(t.name, say.plain(f"title-{t.name}"), plain(ctx.seats(t.seats)), plain(_reason(t, ctx)))
            for t in event.titles
        ),
        invitation=say.plain("card-invite"),
        link=ctx.bot_link,
    )


def _quote(name: str, said: Highlight, ctx: RenderContext) -> specs.Quote:
    credit = ctx.say.plain(f"card-{name}-by", name=ctx.seat(said.seat), count=said.votes)
    return specs.Quote(ctx.say.plain(f"card-{name}"), said.text, credit, asked(said, ctx))
