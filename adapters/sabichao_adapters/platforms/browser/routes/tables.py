"""Opening a table, seeing one, and taking a seat."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from sabichao_adapters.chat.catalogue import understand
from sabichao_adapters.chat.request import DECK
from sabichao_adapters.platforms.browser import identity, pages
from sabichao_adapters.platforms.browser.context import Context, NoSuchTable
from sabichao_adapters.platforms.browser.model import Home, OpenTable
from sabichao_adapters.platforms.browser.moves import remark_of
from sabichao_adapters.platforms.browser.pictures import picture_response
from sabichao_adapters.platforms.browser.requests import Form, form_of, language_of, see, status_of, worded
from sabichao_adapters.platforms.browser.routes.challenges import homework_of
from sabichao_adapters.platforms.browser.routes.decks import entries
from sabichao_adapters.storage import browsers
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app import decks, joining, opening, playing
from sabichao_core.app.compatibility import options_for
from sabichao_core.app.service import App
from sabichao_core.games.registry import GAMES
from sabichao_core.remarks import Refused
from sabichao_core.table.game import LIKE, Game
from sabichao_core.table.match import Action
from sabichao_core.words import number

GAME, CODE = "jogo", "codigo"


def _game(form: Form) -> Game[Any] | None:
    name = understand("game", typed, tuple(GAMES)) if (typed := form.get(GAME)) else next(iter(GAMES))
    return GAMES[name] if name else None


def _options(form: Form, game: Game[Any]) -> dict[str, str]:
    """One form serves every game, so what is not this game's is left out. So is a default, which is no choice."""
    known, chosen = {option.name: option for option in game.options}, {}
    for typed in form:
        value = ",".join(filter(None, map(str.strip, form.getlist(typed))))
        if value and (name := understand("option", typed, tuple(known))):
            chosen[name] = understand("value", value, known[name].choices) or value
    return {name: value for name, value in chosen.items() if value != known[name].default}


async def home(ctx: Context, request: Request) -> Response:
    if code := joining.read_code(request.query_params.get(CODE, "")).rpartition("/")[2]:  # It may be a whole link.
        return see(f"/m/{quote(code[:40], safe='')}")
    return await _home(ctx, request, Form(request.query_params.multi_items()))


async def _home(ctx: Context, request: Request, form: Form, refusal: Refused | None = None) -> Response:
    secret, language = ctx.cookie.read(request), language_of(request, form)
    game = _game(form) or next(iter(GAMES.values()))
    options: Mapping[str, str] = _options(form, game) | ({DECK: form[DECK]} if form.get(DECK) else {})

    def read(app: App, uow: SqlUnitOfWork) -> Home:
        person = identity.person_of(secret, uow)
        tables = [OpenTable(*row) for row in browsers.open_tables(uow.db, person.id)] if person else []
        name = form.get("name", "") if refusal else person.name if person else ""
        own = entries(app, person, language)
        return Home(ctx.site, language, name, game.name, options, own, tables, worded(language, refusal))

    page = HTMLResponse(pages.home(await ctx.run(read)), status_of(refusal) if refusal else 200)
    return ctx.cookie.offer(request, page)


async def open_table(ctx: Context, request: Request) -> Response:
    form = await form_of(request)
    try:
        return await _open(ctx, request, form)
    except Refused as refusal:
        return await _home(ctx, request, form, refusal)


async def _open(ctx: Context, request: Request, form: Form) -> Response:
    name, game = identity.read_name(form.get("name", "")), _game(form)
    if game is None:
        raise Refused("game-unknown", typed=form[GAME][:30], games=",".join(GAMES))
    ctx.limits.tables.spend(ctx.client(request))
    secret, language = await ctx.secret_to_sign_in(request), language_of(request, form)

    def open_match(app: App, uow: SqlUnitOfWork) -> str:
        caller, options = identity.caller_of(identity.sign_in(uow, secret, name)), _options(form, game)
        deck = decks.usable(app, caller, number(form[DECK])) if form.get(DECK) else None
        if deck and not isinstance(needed := options_for(game.name, deck.info), Refused):
            options = needed | options
        outcome = opening.open_match(app, caller, opening.MatchRequest(game, options, language, deck))
        return joining.invite(app, caller, outcome.match)

    return ctx.cookie.write(request, see(f"/m/{await ctx.run(open_match)}"), secret)


async def show(ctx: Context, request: Request, screen: bool = False) -> Response:
    try:
        room, person = await ctx.room_and_person(request, afresh=True)
    except NoSuchTable:  # One box takes a table's code or a challenge's.
        if challenge := await homework_of(ctx, request):
            return see(f"/d/{challenge.key}")
        raise
    page = HTMLResponse(pages.table(room.page(person, screen)))
    return page if screen else ctx.cookie.offer(request, page)


async def picture(ctx: Context, request: Request) -> Response:
    """Only the picture of the question that this table is on."""
    wanted = request.path_params["picture"]
    room, _ = await ctx.room_and_person(request)
    if room.picture != wanted:  # The page may have come from a worker that heard of the question first.
        room, _ = await ctx.room_and_person(request, afresh=True)
    return await picture_response(ctx.database, wanted if room.picture == wanted else "", cached=True)


async def back(ctx: Context, request: Request) -> Response:
    return see(f"/m/{quote(request.path_params['code'], safe='')}")


async def join(ctx: Context, request: Request) -> Response:
    form = await form_of(request)
    room, person = await ctx.room_and_person(request)
    try:
        name = identity.read_name(form.get("name", ""))
        ctx.limits.announcements.spend(person.id) if person else ctx.limits.people.spend(ctx.client(request))
        secret, match_id = ctx.cookie.read(request) or identity.new_secret(), room.match.id

        def take_seat(app: App, uow: SqlUnitOfWork) -> None:
            caller = identity.caller_of(identity.sign_in(uow, secret, name))
            remark_of(joining.join(app, caller, playing.find(app, match_id), by_code=True))

        await ctx.run(take_seat)
    except Refused as refusal:
        page = room.page(person, False, worded(room.match.language, refusal))
        return HTMLResponse(pages.table(page), status_of(refusal))
    return ctx.cookie.write(request, see(f"/m/{room.code}"), secret)


async def like(ctx: Context, request: Request) -> Response:
    """The first like of an onlooker who is nobody yet. It makes them a person with no name, who likes as others do."""
    form = await form_of(request)
    room, person = await ctx.room_and_person(request)
    try:
        ctx.limits.moves.spend(person.id) if person else ctx.limits.people.spend(ctx.client(request))
        secret, match_id = ctx.cookie.read(request) or identity.new_secret(), room.match.id
        if form.get("match") != str(match_id):
            raise Refused("likes-closed")

        def give(app: App, uow: SqlUnitOfWork) -> None:
            caller = identity.caller_of(person or identity.sign_in(uow, secret, ""))
            move = Action(LIKE, value=form.get("value", ""))
            remark_of(playing.act(app, caller, playing.find(app, match_id), move, by_code=True))

        await ctx.run(give)
    except Refused as refusal:
        page = room.page(person, False, worded(room.match.language, refusal))
        return HTMLResponse(pages.table(page), status_of(refusal))
    return ctx.cookie.write(request, see(f"/m/{room.code}"), secret)
