"""A person's own decks: uploading them, and fetching them and their results."""

import hashlib
import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from urllib.parse import quote

from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from sabichao_adapters.chat import documents, grades
from sabichao_adapters.chat.catalogue import Words, words
from sabichao_adapters.chat.commands.decks.naming import tidy_name
from sabichao_adapters.chat.messages import Document
from sabichao_adapters.chat.platform import Rejected, TryLater
from sabichao_adapters.decks.documents import make_document
from sabichao_adapters.decks.jobs import MOST_STORED_BYTES, parse
from sabichao_adapters.decks.subprocesses import SubprocessFailed, run_in_subprocess
from sabichao_adapters.platforms.browser import identity, pages
from sabichao_adapters.platforms.browser.context import Context
from sabichao_adapters.platforms.browser.limits import MAX_FORM_BYTES
from sabichao_adapters.platforms.browser.model import DeckEntry, Decks, Doubt, PlayedMatch
from sabichao_adapters.platforms.browser.requests import (
    LANGUAGE,
    Form,
    body_of,
    id_in,
    language_of,
    owner_of,
    see,
    status_of,
    worded,
)
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app import decks, regrading, uploading
from sabichao_core.app.compatibility import suited
from sabichao_core.app.service import App
from sabichao_core.app.uploading import ParsedDeck
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.ports.people import Profile
from sabichao_core.ports.uploads import MAX_FILE_BYTES, MEGABYTE, Purpose, Upload
from sabichao_core.remarks import Refused
from sabichao_core.words import stored_id, visible

logger = logging.getLogger(__name__)
MOST_RESULTS, MOST_PROBLEMS = 30, 500  # Listed for one deck, and for one upload.
_SHEET = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@dataclass(frozen=True)
class _Sent:
    form: Form
    content: bytes | str  # A file, or pasted lines.
    file_name: str


def entries(app: App, person: Profile | None, language: str) -> list[DeckEntry]:
    say = words(language)

    def entry(deck: OwnDeck) -> DeckEntry:
        latest = [regrading.of_match(app.uow, deck, each) for each in app.uow.marks.played_on(deck.id)[:MOST_RESULTS]]
        results = [PlayedMatch(each.id, grades.describe(say, each)) for each in latest]
        return DeckEntry(deck.id, deck.name, deck.info.size, suited(deck.info), results)

    return [entry(deck) for deck in decks.listed(app, identity.caller_of(person))] if person else []


async def _page(ctx: Context, secret: str, page: Decks, status: int = 200) -> Response:
    own = await ctx.run(lambda app, uow: entries(app, identity.person_of(secret, uow), page.language))
    return HTMLResponse(pages.decks(replace(page, decks=own)), status)


async def show(ctx: Context, request: Request) -> Response:
    page = await _page(ctx, ctx.cookie.read(request), Decks(ctx.site, language_of(request), ()))
    return ctx.cookie.offer(request, page)


async def _receive(request: Request) -> _Sent:
    try:
        body = await body_of(request, MAX_FILE_BYTES + MAX_FORM_BYTES)
    except Refused:
        raise Refused("deck-file-too-big", limit=MAX_FILE_BYTES // MEGABYTE) from None

    async def stream() -> AsyncIterator[bytes]:
        yield body

    parser = MultiPartParser(request.headers, stream(), max_files=1, max_fields=10, max_part_size=MAX_FILE_BYTES)  # type: ignore[arg-type]
    try:
        parts = await parser.parse()
    except (MultiPartException, KeyError, ValueError):
        raise Refused("deck-missing") from None
    form, file = Form([(name, part) for name, part in parts.items() if isinstance(part, str)]), parts.get("file")
    content, name = (await file.read(), file.filename or "") if isinstance(file, UploadFile) else (b"", "")
    await parts.close()
    uploading.check_size(len(content))
    if not (content or form.get("text", "").strip()):
        raise Refused("deck-missing")
    return _Sent(form, content, visible(name)[-200:]) if content else _Sent(form, form["text"], "")


async def upload(ctx: Context, request: Request) -> Response:
    page, secret, client = Decks(ctx.site, language_of(request), ()), ctx.cookie.read(request), ctx.client(request)
    try:
        ctx.limits.files.spend(client)
        await ctx.run(lambda app, uow: _check_may_upload(app, identity.person_of(secret, uow)))
        with ctx.limits.file_jobs.held_by(client):
            sent = await _receive(request)
            page = replace(page, language=language_of(request, sent.form))
            parsed = await _read(sent, words(page.language))
        if isinstance(parsed, str):
            return await _page(ctx, secret, replace(page, error=parsed), 400)
        problems = [*parsed.skipped[:MOST_PROBLEMS], *parsed.notes[:MOST_PROBLEMS]]
        read = replace(page, sample=parsed.sample, problems=problems)
        if doubt := _doubt(sent, parsed):
            return await _page(ctx, secret, replace(read, doubt=doubt))
        secret = await ctx.secret_to_sign_in(request)
        notice = await ctx.run(lambda app, uow: _store(app, uow, secret, sent, parsed, words(page.language)))
    except Refused as refusal:
        return await _page(ctx, secret, replace(page, error=worded(page.language, refusal)), status_of(refusal))
    return ctx.cookie.write(request, await _page(ctx, secret, replace(read, notice=notice)), secret)


def _doubt(sent: _Sent, parsed: ParsedDeck) -> Doubt | None:
    """As in a chat, only a file is asked about. Agreeing counts for that very file."""
    if not parsed.is_in_doubt or isinstance(sent.content, str):
        return None
    if sent.form.get("as-read") == (digest := hashlib.sha256(sent.content).hexdigest()):
        return None
    return Doubt(sent.file_name, {name: sent.form.get(name, "") for name in ("name", "replace")} | {"as-read": digest})


def _check_may_upload(app: App, person: Profile | None) -> None:
    uploading.check_may_upload(app, identity.caller_of(person) if person else identity.STRANGER)


async def _read(sent: _Sent, say: Words) -> ParsedDeck | str:
    """The deck, or why there is none."""
    try:
        result = await run_in_subprocess(parse, sent.content, sent.file_name, say.language, None)
    except SubprocessFailed as error:
        logger.error("cannot read a page's upload: %s", error)
        return say.plain("decks-unreadable")
    if isinstance(result, ParsedDeck):
        return result
    return result.cause or say.plain("decks-too-much-text", limit=MOST_STORED_BYTES // MEGABYTE)


def _store(app: App, uow: SqlUnitOfWork, secret: str, sent: _Sent, parsed: ParsedDeck, say: Words) -> str:
    """It was read while its browser waited, so it is queued and settled at once."""
    known = identity.person_of(secret, uow)
    caller = identity.caller_of(identity.sign_in(uow, secret, known.name if known else ""))
    old = decks.own(app, caller, stored_id(sent.form["replace"]) or 0) if sent.form.get("replace") else None
    name = tidy_name(sent.form.get("name", "")) or tidy_name(sent.file_name) or say.plain("decks-default-name")
    deck, purpose = (old.id, Purpose.REPLACE) if old else (uow.new_id(), Purpose.NEW)
    queued = Upload(uow.new_id(), caller.person.id, say.language, deck, name, purpose)
    uploading.queue(app, caller, queued)
    settled = uploading.settle(app, queued, parsed)
    if settled and settled.refusal:
        raise settled.refusal
    if settled is None or settled.deck is None:
        raise Refused("deck-too-many", most=uploading.MOST_DECKS)
    read = say.plain(f"decks-read-{purpose}", name=settled.deck.name, count=parsed.count, size=settled.deck.info.size)
    return f"{read}\n{say.plain('pictures-count', count=len(parsed.picture_ids))}" if parsed.pictures else read


async def delete(ctx: Context, request: Request) -> Response:
    caller, deck = await owner_of(ctx, request), id_in(request, "deck")
    await ctx.run(lambda app, _: decks.delete(app, caller, deck))
    return see(f"/baralhos?{LANGUAGE}={language_of(request)}")


async def template(ctx: Context, request: Request) -> Response:
    return await download(ctx, request, documents.template(words(language_of(request))))


async def export(ctx: Context, request: Request) -> Response:
    caller = await owner_of(ctx, request)
    deck = await ctx.run(lambda app, _: decks.own_in_private(app, caller, id_in(request, "deck")))
    return await download(ctx, request, documents.export(deck))


async def results(ctx: Context, request: Request) -> Response:
    caller, say = await owner_of(ctx, request), words(language_of(request))
    deck, played = await ctx.run(lambda app, _: decks.results_of(app, caller, id_in(request, "match")))
    return await download(ctx, request, documents.results(say, deck, played, ctx.database.zone))


async def download(ctx: Context, request: Request, document: Document) -> Response:
    ctx.limits.files.spend(client := ctx.client(request))
    try:
        with ctx.limits.file_jobs.held_by(client):
            content = await make_document(ctx.database, document, language_of(request))
    except TryLater:
        raise Refused("busy") from None
    except Rejected:
        raise Refused("deck-gone") from None
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(document.name)}"}
    return Response(content, headers=headers, media_type=_SHEET)
