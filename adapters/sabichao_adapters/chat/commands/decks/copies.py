"""Giving a colleague a copy of a deck, and taking one."""

from sabichao_adapters.chat import invitations, markup
from sabichao_adapters.chat.commands.decks import compatibility, receiving
from sabichao_adapters.chat.commands.decks.buttons import button, on_tap
from sabichao_adapters.chat.context import UpdateContext
from sabichao_core.app import copying, decks, uploading


@on_tap("share")
def _share(ctx: UpdateContext, key: int, more: str) -> None:
    deck, say = decks.own_in_private(ctx.app, ctx.caller, key), ctx.say
    code = copying.share(ctx.app, ctx.caller, key)
    choices = button(say, "unshare", key), button(say, "deck", key, receiving.ANEW)
    text = markup.paragraphs(
        say("copies-link", name=deck.name, count=deck.info.size),
        markup.lines(
            *invitations.links(say, code, ctx.platforms, ctx.caller.platform),
            say("copies-code", code=markup.literal(code)),
        ),
        say("copies-warning"),
    )
    ctx.reply(text, (choices,))


@on_tap("unshare")
def _unshare(ctx: UpdateContext, key: int, more: str) -> None:
    copying.withdraw(ctx.app, ctx.caller, key)
    ctx.reply(ctx.say("copies-withdrawn"), ((button(ctx.say, "deck", key),),), in_place=True)


def receive_code(ctx: UpdateContext, typed: str) -> bool:
    """Says whether it was a copy's code."""
    if not copying.looks_like_code(typed):
        return False
    deck, say = copying.on_offer(ctx.app, typed), ctx.say
    uploading.check_may_upload(ctx.app, ctx.caller)
    owner = ctx.app.uow.people.by_ids([deck.owner]).get(deck.owner)
    text = say("copies-offer", owner=(owner and owner.name) or say("someone"), name=deck.name, count=deck.info.size)
    ctx.reply(text, ((button(say, "take", 0, typed.strip()),),))
    return True


@on_tap("take")
def _take(ctx: UpdateContext, key: int, code: str) -> None:
    copy, say = copying.take(ctx.app, ctx.caller, code), ctx.say
    deck = copy.deck
    text = markup.paragraphs(
        say("copies-taken" if copy.is_new else "copies-taken-before", name=deck.name, count=deck.info.size),
        compatibility.describe(say, deck.info),
    )
    choices = button(say, "games", deck.id), button(say, "deck", deck.id, label="manage")
    ctx.reply(text, (choices,), in_place=True)
