"""/ranking and "Me avisa"."""

from datetime import datetime

from sabichao_adapters.chat import markup, names
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.markup import Markup
from sabichao_core.app import ranking
from sabichao_core.ports.records import Rank, Record


@command("ranking")
def show_ranking(ctx: UpdateContext, argument: str) -> None:
    month = datetime.fromtimestamp(ctx.now, ctx.app.uow.zone).replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    found = ranking.rankings(ctx.app, ctx.caller, month.timestamp())
    parts = [_table(ctx.say, "ranking-month", found.recent), _table(ctx.say, "ranking-ever", found.ever)]
    ctx.reply(markup.paragraphs(*parts, _record(ctx, found.own) if found.own else "") or ctx.say("ranking-empty"))


def _table(say: Words, title: str, ranks: list[Rank]) -> Markup:
    called = names.tell_apart(((rank.person, rank.name) for rank in ranks), say.plain("someone"))
    rows = [
        say("ranking-row", place=place, name=called[rank.person], wins=rank.wins, matches=rank.matches)
        for place, rank in enumerate(ranks, 1)
    ]
    return markup.lines(say(title), *rows) if rows else Markup()


def _record(ctx: UpdateContext, record: Record) -> Markup:
    say = ctx.say
    strongest = [
        say("record-subject", subject=say(f"subject-{subject}"), count=count)
        for subject, count in record.subjects.most_common(1)
        if say.has(f"subject-{subject}")
    ]
    return markup.lines(
        say("record", name=ctx.person.name or say("someone"), wins=record.wins, matches=record.matches),
        say("record-fooled", count=record.fooled) if record.fooled else "",
        say("record-bluff", text=record.best_bluff, count=record.best_bluff_votes) if record.best_bluff else "",
        *strongest,
    )


@command("avisa")
def notify(ctx: UpdateContext, argument: str) -> None:
    ranking.watch(ctx.app, ctx.caller)
    if ctx.person.reachable:
        ctx.answer(ctx.say("say-will-notify"))
    else:
        ctx.answer(ctx.say("say-meet-in-private"), "avisa")
