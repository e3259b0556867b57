"""Playing the daily, or homework. A page shows how things stand; a post makes one move, and leads back to it."""

from dataclasses import replace
from datetime import datetime
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from sabichao_adapters.chat import names
from sabichao_adapters.chat.catalogue import DEFAULT_LANGUAGE, words
from sabichao_adapters.chat.markup import plain
from sabichao_adapters.chat.wording.daily import grid
from sabichao_adapters.platforms.browser import identity
from sabichao_adapters.platforms.browser.context import Context
from sabichao_adapters.platforms.browser.limits import TooMany
from sabichao_adapters.platforms.browser.model import Clock
from sabichao_adapters.platforms.browser.pages import challenge as pages
from sabichao_adapters.platforms.browser.pictures import picture_response
from sabichao_adapters.platforms.browser.requests import (
    LANGUAGE,
    Form,
    form_of,
    language_of,
    message,
    see,
    status_of,
    worded,
)
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app import daily
from sabichao_core.app.challenges import homework, playing
from sabichao_core.app.service import App
from sabichao_core.challenge.state import DAILY, Challenge
from sabichao_core.ports.people import Profile
from sabichao_core.remarks import Refused
from sabichao_core.table.match import Action
from sabichao_core.words import number, stored_id

DAILY_PATH = "/diario"
PLAYED = "jogado"  # In the daily's address: an earlier one, which this person finished after midnight.
# What a second tap, another tab or an old page is refused for. The page that follows says how things stand.
_OUT_OF_DATE = ("challenge-answered", "challenge-played", "challenge-closed", "challenge-not-asked")


async def homework_of(ctx: Context, request: Request) -> Challenge | None:
    """The one whose code is in the path. Past the limit of wrong codes, only for those who are in it already."""
    secret, client = ctx.cookie.read(request), ctx.client(request)
    shut_out = ctx.limits.wrong_codes.shut_out(client)

    def find(app: App, uow: SqlUnitOfWork) -> Challenge | None:
        found = homework.with_code(app, request.path_params["code"])
        if found and shut_out:
            person = identity.person_of(secret, uow)
            is_in = person and (person.id == found.owner or uow.challenges.participant(found.id, person.id))
            return found if is_in else None
        return found

    if (challenge := await ctx.run(find)) is None and shut_out:
        raise TooMany
    return challenge


def _unknown(ctx: Context, request: Request) -> Response:
    ctx.limits.wrong_codes.count(ctx.client(request))
    return message(ctx, language_of(request), "challenge-unknown", status=404)


def _path(challenge: Challenge) -> str:
    return DAILY_PATH if challenge.kind == DAILY else f"/d/{challenge.key}"


def _page(ctx: Context, app: App, challenge: Challenge, person: Profile | None) -> pages.ChallengePage:
    uow, view = app.uow, playing.view(app, challenge, person.id if person else None)
    page = pages.ChallengePage(ctx.site, _path(challenge), view, datetime.fromtimestamp(view.closes_at, uow.zone))
    if challenge.kind == DAILY:
        page = replace(page, daily=_daily(ctx, app, challenge, person))
    if person is None:
        return page
    page = replace(page, is_owner=person.id == challenge.owner)
    if (participant := uow.challenges.participant(challenge.id, person.id)) is None:
        return replace(page, name=uow.challenges.latest_name(person.id) or person.name)
    if view.question and participant.open and view.question.seconds:
        left = playing.seconds_left(app, identity.caller_of(person), participant)
        return replace(page, clock=Clock(round(left, 1), view.question.seconds), stopping=participant.open.then_stop)
    finished = participant.tries[-1].finished_at if participant.tries else None
    return replace(page, finished=datetime.fromtimestamp(finished, uow.zone) if finished else None)


def _daily(ctx: Context, app: App, challenge: Challenge, person: Profile | None) -> pages.Daily:
    if person is None:
        return pages.Daily(0)
    summary = daily.summary(app, challenge, person.id)
    link = f"{ctx.site.url}{_daily_address(challenge.language)}"
    to_share = plain(grid(words(challenge.language), summary, [link])) if summary else ""
    return pages.Daily(daily.streak_of(app, person.id), summary, to_share, challenge.is_closed(app.uow.now))


def _daily_address(language: str, played: int = 0) -> str:
    query = ({LANGUAGE: language} if language != DEFAULT_LANGUAGE else {}) | ({PLAYED: str(played)} if played else {})
    return f"{DAILY_PATH}?{urlencode(query)}" if query else DAILY_PATH


def _own_daily(app: App, typed: str, person: Profile | None) -> Challenge | None:
    """One that this person has begun."""
    challenge = app.uow.challenges.get(stored_id(typed) or 0) if typed and person else None
    if challenge and person and challenge.kind == DAILY and app.uow.challenges.participant(challenge.id, person.id):
        return challenge
    return None


async def _show(
    ctx: Context, request: Request, set_homework: Challenge | None, form: Form, error: Refused | None
) -> Response:
    secret, language = ctx.cookie.read(request), language_of(request, form)

    def read(app: App, uow: SqlUnitOfWork) -> pages.ChallengePage:
        person = identity.person_of(secret, uow)
        earlier = _own_daily(app, request.query_params.get(PLAYED, ""), person)
        challenge = set_homework or earlier or daily.current(app, language, person.id if person else None)
        return _page(ctx, app, challenge, person)

    page = await ctx.run(read)
    page = replace(page, name=form.get("name", page.name), error=worded(page.language, error))
    return ctx.cookie.offer(request, HTMLResponse(pages.challenge(page), status_of(error) if error else 200))


async def show_daily(ctx: Context, request: Request) -> Response:
    return await _show(ctx, request, None, Form(), None)


async def show(ctx: Context, request: Request) -> Response:
    challenge = await homework_of(ctx, request)
    return await _show(ctx, request, challenge, Form(), None) if challenge else _unknown(ctx, request)


async def play_daily(ctx: Context, request: Request) -> Response:
    return await _play(ctx, request, None)


async def play(ctx: Context, request: Request) -> Response:
    challenge = await homework_of(ctx, request)
    return await _play(ctx, request, challenge) if challenge else _unknown(ctx, request)


async def _play(ctx: Context, request: Request, set_homework: Challenge | None) -> Response:
    form, person = await form_of(request), await ctx.person(request)
    language, secret = language_of(request, form), ctx.cookie.read(request) or identity.new_secret()
    begins = form.get("move", "begin") in ("begin", "again")

    def begin(app: App, uow: SqlUnitOfWork) -> None:
        # A name for homework is that homework's. It becomes a person's own only if they have none.
        name = (person and person.name) or names.tidy(form.get("name", ""))
        caller = identity.caller_of(identity.sign_in(uow, secret, name))
        challenge = set_homework or daily.current(app, language, caller.person.id)
        playing.begin(app, caller, challenge.id, form.get("name", ""), again=form.get("move") == "again")

    def move(app: App, uow: SqlUnitOfWork) -> None:
        challenge = set_homework or _own_daily(app, form.get("challenge", ""), person)
        if challenge and person and form["move"] == "rename":
            playing.rename(app, identity.caller_of(person), challenge.id, form.get("name", ""))
            return
        if challenge is None or person is None or (token := number(form.get("token", ""))) is None:
            raise Refused("challenge-not-asked")
        caller, (verb, _, value) = identity.caller_of(person), form["move"].partition(":")
        if verb != "stop":
            playing.answer(app, caller, challenge.id, Action(verb, value=value or form.get("value", ""), token=token))
        else:
            playing.stop(app, caller, challenge.id)

    try:
        if person:
            ctx.limits.moves.spend(person.id)
        elif begins:
            ctx.limits.people.spend(ctx.client(request))
        await ctx.run(begin if begins else move)
    except Refused as refusal:
        if refusal.reason not in _OUT_OF_DATE:
            return await _show(ctx, request, set_homework, form, refusal)

    def daily_address(app: App, uow: SqlUnitOfWork) -> str:
        played = None if begins else _own_daily(app, form.get("challenge", ""), person)
        ended_late = played and person and played.is_closed(uow.now) and daily.summary(app, played, person.id)
        return _daily_address(language, played.id if played and ended_late else 0)

    onward = see(_path(set_homework) if set_homework else await ctx.run(daily_address))
    return ctx.cookie.write(request, onward, secret) if begins else onward


async def picture(ctx: Context, request: Request) -> Response:
    """For a player, that of the question before them; for the owner, any."""
    challenge, person = await homework_of(ctx, request), await ctx.person(request)
    if challenge is None:
        return _unknown(ctx, request)
    allowed: list[str] = []
    if person and person.id == challenge.owner:
        allowed = [question.picture for question in challenge.questions]
    elif person and (asked := (await ctx.run(lambda app, _: playing.view(app, challenge, person.id))).question):
        allowed = [asked.picture]
    wanted = request.path_params["picture"]
    return await picture_response(ctx.database, wanted if wanted in allowed else "")
