"""A teacher's results: who played, regrading, homework's closing time, and the gradebook."""

import asyncio
from dataclasses import replace
from datetime import datetime

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from sabichao_adapters.chat import documents, grades
from sabichao_adapters.chat.catalogue import Words, words
from sabichao_adapters.chat.markup import plain
from sabichao_adapters.platforms.browser.context import Context
from sabichao_adapters.platforms.browser.pages import classroom as pages
from sabichao_adapters.platforms.browser.requests import (
    LANGUAGE,
    Form,
    form_of,
    id_in,
    language_of,
    owner_of,
    see,
    status_of,
    worded,
)
from sabichao_adapters.platforms.browser.routes.decks import download
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app import regrading
from sabichao_core.app.caller import Caller
from sabichao_core.app.challenges import homework
from sabichao_core.app.service import App
from sabichao_core.challenge.options import MOST_DAYS
from sabichao_core.challenge.state import Reveal
from sabichao_core.remarks import Refused
from sabichao_core.results import Results
from sabichao_core.table.timing import DAY
from sabichao_core.words import number

_NOT_YOURS = "grades-not-yours"


async def show_all(ctx: Context, request: Request) -> Response:
    person = await ctx.person(request)
    found = await ctx.database.run(lambda uow: regrading.activities(uow, person.id)) if person else []
    return HTMLResponse(pages.classroom(pages.Classroom(ctx.site, language_of(request), found[::-1])))


async def gradebook(ctx: Context, request: Request) -> Response:
    caller, say = await owner_of(ctx, request, _NOT_YOURS), words(language_of(request))
    await ctx.run(lambda app, _: regrading.for_gradebook(app, caller))
    return await download(ctx, request, documents.gradebook(say, caller.person.id))


def next_week(ctx: Context, after: float) -> str:
    """The end of the day a week later, or of the last day allowed, as a form takes it."""
    latest = min(after + 7 * DAY, ctx.database.clock() + (MOST_DAYS - 1) * DAY)
    return datetime.fromtimestamp(latest, ctx.database.zone).strftime("%Y-%m-%dT23:59")


async def _page(ctx: Context, request: Request, caller: Caller) -> pages.ActivityPage:
    def read(app: App, uow: SqlUnitOfWork) -> pages.ActivityPage:
        activity = regrading.own(app, caller, id_in(request, "activity"))
        if "number" in request.path_params:
            found, question = Results(activity, {}, (), {}), regrading.question(app, activity, id_in(request, "number"))
        else:
            found, question = regrading.read(uow, activity), None
        page = pages.ActivityPage(ctx.site, language_of(request), found, question)
        if (challenge := uow.challenges.get(found.activity.id)) is None:
            return page
        link, closes = f"{ctx.site.url}/d/{challenge.key}", datetime.fromtimestamp(challenge.closes_at, uow.zone)
        later = next_week(ctx, max(challenge.closes_at, uow.now))
        chats = {each.label: each.invitation(challenge.key) for each in ctx.platforms.values() if not each.traits.page}
        in_chats = [f"{label}: {address}" for label, address in chats.items() if address]
        closed = challenge.is_closed(uow.now)
        answers_are_out = closed and challenge.rules.reveal is Reveal.AT_CLOSE
        set_as = pages.Homework(challenge.key, link, closes, closed, later, answers_are_out, in_chats)
        return replace(page, homework=set_as)

    ctx.limits.moves.spend(caller.person.id)
    return await ctx.run(read)


async def _rendered(page: pages.ActivityPage, status: int = 200) -> Response:
    """Off the event loop, since it may list 2,000 pupils."""
    return HTMLResponse(await asyncio.to_thread(pages.activity, page), status)


async def show(ctx: Context, request: Request) -> Response:
    return await _rendered(await _page(ctx, request, await owner_of(ctx, request, _NOT_YOURS)))


async def change(ctx: Context, request: Request) -> Response:
    """Each form says how things should stand, so sending it twice is harmless."""
    caller, form, language = await owner_of(ctx, request, _NOT_YOURS), await form_of(request), language_of(request)
    ctx.limits.moves.spend(caller.person.id)
    try:
        notice = await ctx.run(lambda app, _: _change(app, caller, id_in(request, "activity"), form, words(language)))
    except Refused as refusal:
        page = replace(await _page(ctx, request, caller), error=worded(language, refusal))
        return await _rendered(page, status_of(refusal))
    if form.get("verb") == "delete":
        return see(f"/turma?{LANGUAGE}={language}")
    return await _rendered(replace(await _page(ctx, request, caller), notice=notice))


def _change(app: App, caller: Caller, activity: int, form: Form, say: Words) -> str:
    at, verb = number(form.get("question", "")) or 0, form.get("verb")
    match verb:
        case "accept" | "refuse":
            changed = regrading.rule(app, caller, activity, at, form.get("answer", ""), verb == "accept")
            return plain(grades.ruled(say, changed, verb == "accept"))
        case "void" | "restore":
            regrading.void(app, caller, activity, at, verb == "void")
            return say.plain("grades-voided" if verb == "void" else "grades-restored", number=at)
        case "extend":
            homework.extend(app, caller, activity, form.get("prazo", ""))
            return say.plain("web-homework-extended")
        case "close":
            homework.close(app, caller, activity)
            return say.plain("web-homework-closed")
        case "delete":
            homework.delete(app, caller, activity)
            return ""
    raise Refused("button-unknown")
