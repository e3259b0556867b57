"""One deck of a person's own: its questions, mending or deleting one, and the link that gives a copy."""

from dataclasses import replace

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.commands.decks.cards import shown_form
from sabichao_adapters.decks import care
from sabichao_adapters.platforms.browser import identity
from sabichao_adapters.platforms.browser.context import Context
from sabichao_adapters.platforms.browser.pages import questions as pages
from sabichao_adapters.platforms.browser.pages.questions import PAGE, DeckPage, QuestionPage
from sabichao_adapters.platforms.browser.pictures import picture_response
from sabichao_adapters.platforms.browser.requests import (
    LANGUAGE,
    form_of,
    id_in,
    language_of,
    message,
    owner_of,
    see,
    worded,
)
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app import copying, decks, mending, uploading
from sabichao_core.app.caller import Caller
from sabichao_core.app.mending import FIELDS, Found, Mend, Mended, Numbered
from sabichao_core.app.service import App
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.remarks import Refused
from sabichao_core.words import number, visible

MAX_QUESTION_BYTES = 200_000  # Every field at its longest, with each character escaped.
_DONE = "feito"  # In an address: what has just been done.
_NOTICES = {"apagada": "web-questions-deleted", "desativado": "copies-withdrawn", "copiado": "web-copies-taken"}


def _to_deck(request: Request, deck: int, rest: str = "") -> Response:
    return see(f"/baralhos/{deck}?{LANGUAGE}={language_of(request)}{rest}")


async def show_deck(ctx: Context, request: Request) -> Response:
    caller, deck_id, language = await owner_of(ctx, request), id_in(request, "deck"), language_of(request)
    query = request.query_params
    found = await _search(ctx, request, caller, typed) if (typed := visible(query.get("busca", ""))) else None
    wanted = number(query.get("pagina", "")) or 1
    listed, code = await ctx.run(
        lambda app, _: (mending.page(app, caller, deck_id, wanted, PAGE, found), copying.link(app, caller, deck_id))
    )
    platforms = ctx.platforms.values()
    links = [(platform.label, link) for platform in platforms if code and (link := platform.invitation(code))]
    notice = words(language).plain(key) if (key := _NOTICES.get(query.get(_DONE, ""))) else ""
    return HTMLResponse(pages.deck(DeckPage(ctx.site, language, listed, found, links, notice)))


async def _search(ctx: Context, request: Request, caller: Caller, typed: str) -> Found:
    ctx.limits.files.spend(client := ctx.client(request))
    with ctx.limits.file_jobs.held_by(client):
        deck, packed = await ctx.run(lambda app, _: _whole(app, decks.own(app, caller, id_in(request, "deck"))))
        found = await care.search(deck, packed, mending.search_terms(typed), words(language_of(request)))
    if isinstance(found, str):
        raise Refused("failed")
    return found


def _whole(app: App, deck: OwnDeck) -> tuple[OwnDeck, str]:
    if (packed := app.uow.decks.packed(deck.info.id)) is None:
        raise Refused("deck-changed")
    return deck, packed


def _question_page(ctx: Context, request: Request, deck: OwnDeck, shown: Numbered) -> QuestionPage:
    say = words(language_of(request))
    values = {field: shown_form(say, shown.question, field) for field in FIELDS}
    return QuestionPage(ctx.site, say.language, deck, shown, values)


async def _as_it_is(ctx: Context, request: Request, caller: Caller) -> QuestionPage:
    deck, handle = id_in(request, "deck"), request.path_params["handle"]
    return _question_page(ctx, request, *await ctx.run(lambda app, _: mending.question(app, caller, deck, handle)))


def _shown(page: QuestionPage) -> Response:
    return HTMLResponse(pages.question(page), 400 if page.error else 200)


async def show_question(ctx: Context, request: Request) -> Response:
    return _shown(await _as_it_is(ctx, request, await owner_of(ctx, request)))


async def picture(ctx: Context, request: Request) -> Response:
    page = await _as_it_is(ctx, request, await owner_of(ctx, request))
    return await picture_response(ctx.database, page.shown.question.picture)


async def mend(ctx: Context, request: Request) -> Response:
    caller = await owner_of(ctx, request)
    page, form = await _as_it_is(ctx, request, caller), await form_of(request, MAX_QUESTION_BYTES)
    typed = {field: form[field].replace("\r\n", "\n") for field in FIELDS if field in form}
    changes, say = {field: text for field, text in typed.items() if text != page.values[field]}, words(page.language)
    if not changes:
        return _shown(replace(page, notice=say.plain("questions-same")))
    if page.shown.handle != request.path_params["handle"]:
        return _shown(replace(page, error=say.plain("questions-changed"), unsaved=changes))
    done = await _apply(ctx, request, caller, changes)
    if isinstance(done, str):
        return _shown(replace(page, error=done, values={**page.values, **typed}))
    deck, mended = done
    saved = _question_page(ctx, request, deck, replace(mended.before, question=mended.after or mended.before.question))
    notice = say.plain("questions-same" if deck == page.deck else "questions-mended")
    return _shown(replace(saved, notice=notice, notes=mended.notes))


async def delete(ctx: Context, request: Request) -> Response:
    caller = await owner_of(ctx, request)
    done = await _apply(ctx, request, caller, None)
    if isinstance(done, str):
        return _shown(replace(await _as_it_is(ctx, request, caller), error=done))
    deck, mended = done
    return _to_deck(request, deck.id, f"&pagina={(mended.before.number - 1) // PAGE + 1}&{_DONE}=apagada")


async def _apply(
    ctx: Context, request: Request, caller: Caller, changes: dict[str, str] | None
) -> tuple[OwnDeck, Mended] | str:
    """The deck as it is now stored, or why it is as it was."""
    asked, language = Mend(request.path_params["handle"], changes), language_of(request)
    try:
        ctx.limits.files.spend(client := ctx.client(request))
        with ctx.limits.file_jobs.held_by(client):
            deck, packed = await ctx.run(
                lambda app, _: _whole(app, mending.check(app, caller, id_in(request, "deck"), asked))
            )
            mended = await care.mend(deck, packed, asked, words(language))
        if isinstance(mended, str):
            return markup.plain(mended)
        return await ctx.run(lambda app, _: mending.save(app, deck, mended)), mended
    except Refused as refusal:
        return worded(language, refusal)


async def share(ctx: Context, request: Request) -> Response:
    caller, deck = await owner_of(ctx, request), id_in(request, "deck")
    await ctx.run(lambda app, _: copying.share(app, caller, deck))
    return _to_deck(request, deck, "#copia")


async def withdraw(ctx: Context, request: Request) -> Response:
    caller, deck = await owner_of(ctx, request), id_in(request, "deck")
    await ctx.run(lambda app, _: copying.withdraw(app, caller, deck))
    return _to_deck(request, deck, f"&{_DONE}=desativado")


async def offer_copy(ctx: Context, request: Request) -> Response:
    code, language = copying.PREFIX + request.path_params["rest"], language_of(request)
    deck = await ctx.run(lambda app, _: copying.on_offer(app, code))
    text = words(language).plain("web-copies-offer", name=deck.name, count=deck.info.size)
    page = message(ctx, language, "copy", text, action=f"{request.url.path}?{LANGUAGE}={language}")
    return ctx.cookie.offer(request, page)


async def take_copy(ctx: Context, request: Request) -> Response:
    ctx.limits.files.spend(ctx.client(request))
    code, secret = copying.PREFIX + request.path_params["rest"], await ctx.secret_to_sign_in(request)

    def take(app: App, uow: SqlUnitOfWork) -> OwnDeck:
        known = identity.person_of(secret, uow)
        uploading.check_may_upload(app, identity.caller_of(known) if known else identity.STRANGER)
        person = identity.sign_in(uow, secret, known.name if known else "")
        return copying.take(app, identity.caller_of(person), code).deck

    deck = await ctx.run(take)
    return ctx.cookie.write(request, _to_deck(request, deck.id, f"&{_DONE}=copiado"), secret)
