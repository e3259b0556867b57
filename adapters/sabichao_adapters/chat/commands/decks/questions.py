"""Paging through a deck, searching it, and mending or deleting one question."""

from dataclasses import astuple, replace

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.catalogue import Words, words
from sabichao_adapters.chat.commands.decks import awaiting, cards
from sabichao_adapters.chat.commands.decks.buttons import button, on_tap
from sabichao_adapters.chat.commands.verbs import is_confirmed
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Reply
from sabichao_core.app import decks, mending, uploading
from sabichao_core.app.mending import FIELDS, LISTS, Found, Mend, Mended, Numbered, typed_form
from sabichao_core.app.service import App
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.ports.outbox import AddressedNotice
from sabichao_core.ports.uploads import Purpose, Upload
from sabichao_core.remarks import Refused
from sabichao_core.table.events import Notice
from sabichao_core.words import clip, number

_FOUND = "deck-found"  # A memo: a person's last search.
_QUOTED_LENGTH = 300


@on_tap("questions")
def _questions(ctx: UpdateContext, key: int, page: str) -> None:
    shown = mending.page(ctx.app, ctx.caller, key, number(page) or 1, cards.PAGE)
    ctx.reply(*cards.listing(ctx.say, shown), in_place=True)


@on_tap("search")
def _search(ctx: UpdateContext, key: int, more: str) -> None:
    deck = decks.own_in_private(ctx.app, ctx.caller, key)
    awaiting.begin(ctx, key)
    ctx.reply(ctx.say("questions-search", name=deck.name), ((button(ctx.say, "questions", key, label="cancel"),),))


@on_tap("found")
def _found(ctx: UpdateContext, key: int, page: str) -> None:
    memo = ctx.app.uow.people.memo(ctx.person.id, _FOUND)
    if not memo or memo[0] != key:
        _search(ctx, key, "")
        return
    found = Found(*memo[1:])
    shown = mending.page(ctx.app, ctx.caller, key, number(page) or 1, cards.PAGE, found)
    ctx.reply(*cards.listing(ctx.say, shown, found), in_place=True)


def _show(ctx: UpdateContext, deck: OwnDeck, each: Numbered, news: str = "", rare: bool = False) -> None:
    text = markup.paragraphs(news, cards.card(ctx.say, deck, each))
    buttons = cards.card_buttons(ctx.say, deck, each, rare)
    if each.question.picture and not rare:  # An edit cannot add one.
        reply = Reply(text, buttons, language=ctx.say.language, picture=each.question.picture)
        ctx.app.uow.outbox.add([AddressedNotice(Notice(reply), ctx.place.address)])
    else:
        ctx.reply(text, buttons, in_place=True)


@on_tap("card")
def _question(ctx: UpdateContext, key: int, handle: str) -> None:
    _show(ctx, *mending.question(ctx.app, ctx.caller, key, handle))


@on_tap("fields")
def _fields(ctx: UpdateContext, key: int, handle: str) -> None:
    _show(ctx, *mending.question(ctx.app, ctx.caller, key, handle), rare=True)


def _as_shown(ctx: UpdateContext, key: int, handle: str) -> tuple[OwnDeck, Numbered] | None:
    """None, after showing it as it is now, if the tapped message shows something else."""
    deck, each = mending.question(ctx.app, ctx.caller, key, handle)
    if each.handle == handle:
        return deck, each
    _show(ctx, deck, each, ctx.say("questions-changed"))
    return None


@on_tap("edit")
def _edit(ctx: UpdateContext, key: int, more: str) -> None:
    (handle, _, field), say = more.partition(" "), ctx.say
    if field not in FIELDS:
        raise Refused("button-unknown")
    if (shown := _as_shown(ctx, key, handle)) is None:
        return
    uploading.check_may_upload(ctx.app, ctx.caller)
    awaiting.begin(ctx, key, handle, field)
    each = shown[1]
    text = markup.lines(
        say(f"questions-ask-{field}", number=str(each.number)),
        say("questions-ask-list") if field in LISTS else "",
        say("questions-ask-swap") if field == "answer" and each.question.wrong else "",
        say("questions-ask-empty") if field not in ("question", "answer") and typed_form(each.question, field) else "",
    )
    ctx.reply(text, ((button(say, "card", key, handle, label="cancel"),),))


@on_tap("drop")
def _drop(ctx: UpdateContext, key: int, more: str) -> None:
    (handle, _, asked_at), say = more.partition(" "), ctx.say
    if (shown := _as_shown(ctx, key, handle)) is None:
        return
    if is_confirmed(ctx, asked_at):
        mending.queue(ctx.app, ctx.caller, key, Mend(handle, None), say.language)
        if ctx.traits.edits:
            ctx.reply(say("questions-deleting"), in_place=True)
        return
    mending.check(ctx.app, ctx.caller, key, Mend(handle, None))
    each = shown[1]
    choices = (
        button(say, "drop", key, f"{handle} {int(ctx.now)}", label="really-delete"),
        button(say, "card", key, handle, label="cancel"),
    )
    text = say("questions-delete", number=str(each.number), text=clip(each.question.text, _QUOTED_LENGTH))
    ctx.reply(text, (choices,), in_place=True)


def settle(app: App, upload: Upload, address: str, deck: OwnDeck, outcome: Mended | Found | Markup) -> None:
    """A mend or a search of `deck` has been done, or `outcome` says why not."""
    if not app.uow.uploads.remove(upload):
        return
    say = words(upload.language)
    if isinstance(outcome, Found):
        app.uow.people.set_memo(deck.owner, _FOUND, [deck.id, *astuple(outcome)])
        reply = Reply(*cards.listing(say, mending.page_of(app, deck, 1, cards.PAGE, outcome), outcome))
    elif isinstance(outcome, Mended):
        reply = _mended(say, mending.save(app, deck, outcome), outcome)
    else:
        again = []
        if upload.purpose is Purpose.MEND and (mend := Mend.of(upload)).changes:
            label = say.plain("decks-button-again")
            again = [cards.edit_button(say, deck, mend.handle, next(iter(mend.changes)), label)]
        reply = Reply(markup.lines(say("questions-not-done"), outcome), ((*again, cards.to_list(say, deck)),))
    app.uow.outbox.add([AddressedNotice(Notice(replace(reply, language=say.language)), address)])


def _mended(say: Words, deck: OwnDeck, mended: Mended) -> Reply:
    """It quotes what was lost, so that a slip can be put right."""
    before, old = mended.before, mended.before.question
    if mended.after is None:
        gone = say("questions-deleted", number=str(before.number), name=deck.name, size=deck.info.size)
        lost = markup.lines(markup.foreign_lines(old.text), cards.field_line(say, old, "answer"))
        return Reply(markup.paragraphs(gone, lost), ((cards.to_list(say, deck, before.number),),))
    each = replace(before, question=mended.after)
    changed = [field for field in FIELDS if typed_form(old, field) != typed_form(mended.after, field)]
    lost = markup.lines(*(cards.field_line(say, old, field) for field in changed if typed_form(old, field)))
    text = markup.paragraphs(
        markup.lines(say("questions-mended" if changed else "questions-same"), *(f"• {note}" for note in mended.notes)),
        cards.card(say, deck, each),
        markup.lines(say("questions-before"), lost) if lost else "",
    )
    return Reply(text, cards.card_buttons(say, deck, each))
