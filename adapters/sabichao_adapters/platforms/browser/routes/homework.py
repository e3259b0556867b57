"""Setting homework on one's deck."""

import secrets

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from sabichao_adapters.platforms.browser.context import Context
from sabichao_adapters.platforms.browser.pages import challenge as pages
from sabichao_adapters.platforms.browser.requests import (
    LANGUAGE,
    form_of,
    id_in,
    language_of,
    owner_of,
    see,
    status_of,
    worded,
)
from sabichao_adapters.platforms.browser.routes.classroom import next_week
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app import decks
from sabichao_core.app.challenges import homework
from sabichao_core.app.service import App
from sabichao_core.challenge.options import HOMEWORK_OPTIONS
from sabichao_core.remarks import Refused

_LAST_FORM = "homework-form"  # A memo: the form that was last sent, and the challenge that it set.


async def _form(ctx: Context, request: Request, chosen: dict[str, str], refusal: Refused | None = None) -> Response:
    caller, language = await owner_of(ctx, request), language_of(request)
    deck = await ctx.run(lambda app, _: decks.own(app, caller, id_in(request, "deck")))
    chosen = {"prazo": next_week(ctx, ctx.database.clock())} | chosen
    once, error = secrets.token_urlsafe(9), worded(language, refusal)
    page = pages.HomeworkForm(ctx.site, language, deck.id, deck.name, deck.info.size, chosen, once, error)
    return HTMLResponse(pages.homework_form(page), status_of(refusal) if refusal else 200)


async def show(ctx: Context, request: Request) -> Response:
    return await _form(ctx, request, {})


async def create(ctx: Context, request: Request) -> Response:
    caller, form, language = await owner_of(ctx, request), await form_of(request), language_of(request)
    chosen = {option.name: value for option in HOMEWORK_OPTIONS if (value := form.get(option.name, "").strip())}
    sent = [form.get("once", "")[:20], chosen]

    def set_homework(app: App, uow: SqlUnitOfWork) -> int:
        deck, last = decks.own(app, caller, id_in(request, "deck")), uow.people.memo(caller.person.id, _LAST_FORM)
        if sent[0] and last and last["sent"] == sent and uow.challenges.get(last["challenge"]):
            return int(last["challenge"])
        challenge = homework.set_homework(app, caller, deck, chosen, language)
        uow.people.set_memo(caller.person.id, _LAST_FORM, {"sent": sent, "challenge": challenge.id})
        return challenge.id

    try:
        ctx.limits.tables.spend(ctx.client(request))
        return see(f"/turma/{await ctx.run(set_homework)}?{LANGUAGE}={language}")
    except Refused as refusal:
        return await _form(ctx, request, chosen, refusal)
