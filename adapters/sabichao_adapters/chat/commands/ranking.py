"""/ranking and "Me avisa"."""

from datetime import datetime
from itertools import groupby

from sabichao_adapters.chat import markup, names
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.markup import Markup
from sabichao_core.app import ranking
from sabichao_core.ports.records import Rank, Record, TitleHeld

MOST_HOLDERS = 3  # Named, of one title.


@command("ranking")
def show_ranking(ctx: UpdateContext, argument: str) -> None:
    month = datetime.fromtimestamp(ctx.now, ctx.app.uow.zone).replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    found = ranking.rankings(ctx.app, ctx.caller, month.timestamp())
    parts = [_table(ctx.say, "ranking-month", found.recent), _table(ctx.say, "ranking-ever", found.ever)]
    parts.append(_titles(ctx.say, found.titles))
    ctx.reply(markup.paragraphs(*parts, _record(ctx, found.own) if found.own else "") or ctx.say("ranking-empty"))


def _table(say: Words, title: str, ranks: list[Rank]) -> Markup:
    called = names.tell_apart(((rank.person, rank.name) for rank in ranks), say.plain("someone"))
    scores = [(rank.wins, rank.matches, rank.outscored) for rank in ranks]  # Those who are level share a place.
    rows = [
        say(
            "ranking-row", place=scores.index(score) + 1, name=called[rank.person], wins=rank.wins, matches=rank.matches
        )
        for score, rank in zip(scores, ranks, strict=True)
    ]
    return markup.lines(say(title), *rows) if rows else Markup()


def _titles(say: Words, titles: list[TitleHeld]) -> Markup:
    called = names.tell_apart({held.person: held.name for held in titles}.items(), say.plain("someone"))
    rows = []
    for (title, times), holders in groupby(titles, lambda held: (held.title, held.times)):
        who = [called[held.person] for held in holders]
        more = [say("more-people", count=len(who) - MOST_HOLDERS)] if len(who) > MOST_HOLDERS else []
        listed = say.listed([*who[:MOST_HOLDERS], *more])
        rows.append(say("ranking-title", title=say(f"title-{title}"), names=listed, times=times))
    return markup.lines(say("ranking-titles"), *rows) if rows else Markup()


def _record(ctx: UpdateContext, record: Record) -> Markup:
    say = ctx.say
    strongest = [
        say("record-subject", subject=say(f"subject-{subject}"), count=count)
        for subject, count in record.subjects.most_common(1)
        if say.has(f"subject-{subject}")
    ]
    titles = [say("record-title", title=say(f"title-{name}"), times=n) for name, n in record.titles.most_common()]
    return markup.lines(
        say("record", name=ctx.person.name or say("someone"), wins=record.wins, matches=record.matches),
        say("record-fooled", count=record.fooled) if record.fooled else "",
        say("record-bluff", text=record.best_bluff, count=record.best_bluff_votes) if record.best_bluff else "",
        *strongest,
        say("record-titles", titles=markup.join(" · ", titles)) if titles else "",
    )


@command("avisa")
def notify(ctx: UpdateContext, argument: str) -> None:
    ranking.watch(ctx.app, ctx.caller)
    if ctx.person.reachable:
        ctx.answer(ctx.say("say-will-notify"))
    else:
        ctx.answer(ctx.say("say-meet-in-private"), "avisa")
