"""Taking a seat to another browser, and erasing one's data."""

import re
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import Response

from sabichao_adapters.chat.catalogue import DEFAULT_LANGUAGE, words
from sabichao_adapters.platforms.browser import identity
from sabichao_adapters.platforms.browser.context import Context
from sabichao_adapters.platforms.browser.requests import LANGUAGE, form_of, language_of, message, see
from sabichao_adapters.storage import browsers
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app import erasing, joining
from sabichao_core.app.service import App
from sabichao_core.ports.people import Profile
from sabichao_core.remarks import Refused

TABLE, PAGE = "mesa", "para"
_PAGES = re.compile(r"/diario|/turma|/d/[A-Z0-9]+")


async def make_link(ctx: Context, request: Request) -> Response:
    room, person = await ctx.room_and_person(request)
    return await _link(ctx, person, room.match.language, {TABLE: room.code}, f"/m/{room.code}")


async def make_link_to_page(ctx: Context, request: Request) -> Response:
    """The same link, from a page that is no table's: it takes along a streak, homework and decks too."""
    form = await form_of(request)
    page = _our_page(form.get(PAGE, ""))
    return await _link(ctx, await ctx.person(request), language_of(request, form), {PAGE: page}, page)


def _our_page(path: str) -> str:
    return path if _PAGES.fullmatch(path) else "/"


async def _link(ctx: Context, person: Profile | None, language: str, where: dict[str, str], back: str) -> Response:
    if person is None:
        raise Refused("not-seated")
    ctx.limits.moves.spend(person.id)
    secret = identity.new_secret()
    await ctx.database.run(lambda uow: browsers.keep_link(uow.db, secret, person.id, uow.now))
    link = f"{ctx.site.url}/s/{secret}?{urlencode(where | {LANGUAGE: language})}"
    text = words(language).plain("browser-seat-link", minutes=browsers.LINK_LASTS // 60)
    return message(ctx, language, "seat-link", text, link=link, back=back)


async def offer_seat(ctx: Context, request: Request) -> Response:
    """A chat that previews the link must not spend it."""
    secret, language = identity.as_secret(request.path_params["secret"]), language_of(request)
    person = await ctx.database.run(lambda uow: browsers.owner(uow.db, secret, uow.now, is_link=True))
    if person is None:
        raise Refused("link-spent")
    text = words(language).plain("browser-seat-take" if person.name else "browser-seat-take-nameless", name=person.name)
    return message(ctx, language, "seat-take", text, action=f"/s/{secret}?{urlencode(request.query_params)}")


async def take_seat(ctx: Context, request: Request) -> Response:
    link, secret = identity.as_secret(request.path_params["secret"]), identity.new_secret()

    def take(uow: SqlUnitOfWork) -> None:
        if (person := browsers.spend_link(uow.db, link, uow.now)) is None:
            raise Refused("link-spent")
        browsers.keep_cookie(uow.db, secret, person.id, uow.now)

    await ctx.database.run(take)
    code = request.query_params.get(TABLE, "")
    page = _our_page(request.query_params.get(PAGE, ""))
    if (language := language_of(request)) != DEFAULT_LANGUAGE:
        page += f"?{LANGUAGE}={language}"
    return ctx.cookie.write(request, see(f"/m/{code}" if joining.looks_like_code(code) else page), secret)


async def ask_to_erase(ctx: Context, request: Request) -> Response:
    person, language = await ctx.person(request), language_of(request)
    if person is None:
        return message(ctx, language, "erased", words(language).plain("browser-nothing-kept"))
    text = words(language).plain("erase", name=person.name or words(language).plain("browser-erase-nameless"))
    return message(ctx, language, "erase", text, action=f"/apagar?{LANGUAGE}={language}")


async def erase(ctx: Context, request: Request) -> Response:
    secret = ctx.cookie.read(request)

    def forget(app: App, uow: SqlUnitOfWork) -> None:
        if person := identity.person_of(secret, uow):
            erasing.erase(app, identity.caller_of(person))

    await ctx.run(forget)
    return ctx.cookie.write(request, message(ctx, language_of(request), "erased"), "")
