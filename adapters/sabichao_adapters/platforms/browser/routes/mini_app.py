"""Telegram's Mini App: the page of a table, opened as a Telegram account."""

from starlette.requests import Request
from starlette.responses import Response

from sabichao_adapters.chat import names, payloads
from sabichao_adapters.chat.catalogue import languages
from sabichao_adapters.platforms.browser import identity
from sabichao_adapters.platforms.browser.context import Context
from sabichao_adapters.platforms.browser.moves import remark_of
from sabichao_adapters.platforms.browser.requests import form_of, language_of, message, see
from sabichao_adapters.platforms.telegram.launch import read_launch
from sabichao_adapters.storage import browsers
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app import joining, playing
from sabichao_core.app.service import App
from sabichao_core.remarks import Refused


async def show(ctx: Context, request: Request) -> Response:
    """The launch data is in the address's fragment, which only the page's script can read and post."""
    return message(ctx, language_of(request), "launch", action="/app", fields={"launch": ""})


async def launch(ctx: Context, request: Request) -> Response:
    form = await form_of(request)
    launched = read_launch(form.get("launch", ""), ctx.settings.telegram_token, ctx.database.clock())
    if launched is None:
        raise Refused("launch-unsigned")
    ctx.limits.announcements.spend(launched.address)
    secret, old = identity.new_secret(), ctx.cookie.read(request)

    def take_seat(app: App, uow: SqlUnitOfWork) -> str:
        person = uow.people.register({launched.address: names.tidy(launched.name)})[launched.address]
        if identity.person_of(old, uow) == person:
            browsers.drop(uow.db, old)
        browsers.keep_cookie(uow.db, secret, person.id, uow.now)
        if (language := payloads.read_daily(launched.payload)) is not None:
            return f"/diario?idioma={language}" if language in languages() else "/diario"
        if launched.payload == payloads.CLASSROOM:
            return "/turma"
        if joining.looks_like_code(launched.payload):
            return f"/d/{launched.payload}"
        if (wanted := payloads.read_join(launched.payload)) is None:
            return "/"  # From the bot's profile.
        caller = identity.caller_of(person)
        remark_of(joining.join(app, caller, playing.find(app, wanted)))
        return f"/m/{joining.invite(app, caller, playing.find(app, wanted))}"

    return ctx.cookie.write(request, see(await ctx.run(take_seat)), secret)
