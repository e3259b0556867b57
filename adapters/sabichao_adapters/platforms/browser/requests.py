"""What every request passes through: the Origin check, the limits on bodies, and the headers of its response."""

import asyncio
import gzip
import logging
from collections.abc import Awaitable, Callable
from urllib.parse import parse_qsl, urlsplit

from starlette.datastructures import ImmutableMultiDict
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from sabichao_adapters.chat.catalogue import DEFAULT_LANGUAGE, languages, words
from sabichao_adapters.logs import log_failure
from sabichao_adapters.platforms.browser import identity, pages
from sabichao_adapters.platforms.browser.context import Context, NoSuchTable
from sabichao_adapters.platforms.browser.limits import BODY_SECONDS, MAX_FORM_BYTES, TooMany
from sabichao_adapters.platforms.browser.model import Message
from sabichao_adapters.server.web import read_body
from sabichao_adapters.storage.database import StoreUnavailable
from sabichao_core.app.caller import Caller
from sabichao_core.remarks import Refused, Remark
from sabichao_core.words import stored_id

logger = logging.getLogger(__name__)
Handler = Callable[[Context, Request], Awaitable[Response]]
Form = ImmutableMultiDict[str, str]
LANGUAGE = "idioma"
LEAST_TO_COMPRESS = 1000  # Bytes.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; connect-src 'self' {sockets}; frame-ancestors {frames}"
)
_STATUS = {"code-unknown": 404, "slow-down": 429, "other-site": 403, "too-big": 413, "busy": 503, "failed": 500}
_STATUS |= {"not-allowed-on-page": 403}


def is_from_our_page(ctx: Context, request: HTTPConnection) -> bool:
    """By the public address, or by any other name of this server, such as localhost."""
    origin = request.headers.get("origin", "").lower()
    host = request.headers.get("host", "").lower()
    return origin == _origin(ctx.site.url) or (bool(host) and origin in (f"http://{host}", f"https://{host}"))


def _origin(url: str) -> str:
    return url.lower().removesuffix(":443" if url.startswith("https:") else ":80")


def language_of(request: Request, form: Form | None = None) -> str:
    asked = (form.get(LANGUAGE) if form else None) or request.query_params.get(LANGUAGE)
    return asked if asked is not None and asked in languages() else DEFAULT_LANGUAGE


def id_in(request: Request, name: str) -> int:
    """From the path. What cannot be an id is 0, which nothing has."""
    return stored_id(request.path_params[name]) or 0


async def owner_of(ctx: Context, request: Request, refusal: str = "deck-not-yours") -> Caller:
    """Whoever is signed in. The use case checks that the thing is theirs, and a stranger gets the same refusal."""
    if (person := await ctx.person(request)) is None:
        raise Refused(refusal)
    return identity.caller_of(person)


def worded(language: str, said: Remark | Refused | None) -> str:
    if said is None:
        return ""
    return pages.remark(language, said.reason if isinstance(said, Refused) else said.key, said.facts)


def status_of(refusal: Refused) -> int:
    return _STATUS.get(refusal.reason, 400)


def wants_frame(request: Request) -> bool:
    return "application/json" in request.headers.get("accept", "") or request.url.path.endswith("/estado")


async def body_of(request: Request, limit: int) -> bytes:
    try:
        async with asyncio.timeout(BODY_SECONDS):
            body = await read_body(request, limit)
    except TimeoutError:
        body = None
    if body is None:
        raise Refused("too-big")
    return body


async def form_of(request: Request, limit: int = MAX_FORM_BYTES) -> Form:
    body = await body_of(request, limit)
    return Form(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))


def see(path: str) -> Response:
    return RedirectResponse(path, 303)


def message(ctx: Context, language: str, kind: str, text: str = "", status: int = 200, **more: object) -> Response:
    """Its wording is under `browser-KIND`."""
    say = words(language)
    button = say.plain(f"browser-{kind}-button") if "action" in more else ""
    title, text = say.plain(f"browser-{kind}-title"), text or say.plain(f"browser-{kind}")
    page = Message(ctx.site, language, kind, title, text, button=button, **more)  # type: ignore[arg-type]
    return HTMLResponse(pages.message(page), status)


def _refused(ctx: Context, request: Request, refusal: Refused) -> Response:
    language, status, no_table = language_of(request), status_of(refusal), isinstance(refusal, NoSuchTable)
    if wants_frame(request):
        again = isinstance(refusal, TooMany) or refusal.reason == "busy"
        frame = {"reload": True} if no_table else {"ok": False, "retry": again, "say": worded(language, refusal)}
        return JSONResponse(frame, status)
    if no_table:
        return message(ctx, language, "code-unknown", status=status)
    return message(ctx, language, "refused", worded(language, refusal), status)


def route(ctx: Context, method: str, path: str, handler: Handler) -> Route:
    frames = "https://web.telegram.org" if ctx.settings.telegram_token else "'none'"
    address = urlsplit(ctx.site.url)
    sockets = f"{address.scheme.replace('http', 'ws')}://{address.netloc}"  # Old Safari's 'self' leaves them out.
    headers = {
        "content-security-policy": _POLICY.format(sockets=sockets if sockets.isascii() else "", frames=frames),
        "x-content-type-options": "nosniff",
        "referrer-policy": "same-origin",
        "cache-control": "no-store",
    }

    async def endpoint(request: Request) -> Response:
        try:
            if method == "POST" and not is_from_our_page(ctx, request):
                raise Refused("other-site")
            response = await handler(ctx, request)
        except Refused as refusal:
            response = _refused(ctx, request, refusal)
        except StoreUnavailable:
            response = _refused(ctx, request, Refused("busy"))
        except Exception as error:
            log_failure(logger, f"cannot answer {method} {path}", error)
            response = _refused(ctx, request, Refused("failed"))
        for name, value in headers.items():
            response.headers.setdefault(name, value)
        return _compressed(request, response)

    return Route(path, endpoint, methods=[method])


def takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def _compressed(request: Request, response: Response) -> Response:
    is_page = isinstance(response, HTMLResponse | JSONResponse)
    if is_page and len(response.body) >= LEAST_TO_COMPRESS and takes_gzip(request):
        response.body = gzip.compress(response.body, 5)
        response.headers.update({"content-encoding": "gzip", "content-length": str(len(response.body))})
    return response
