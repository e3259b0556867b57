"""The calls to the Cloud API, and its errors as ours. The only module that imports pywa, which is an extra."""

import asyncio
import hashlib
import hmac
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import Any
from urllib.parse import quote

import httpx
from pywa.errors import AuthorizationError, ThrottlingError, WhatsAppError
from pywa.types.callback import Button, Section, SectionList, SectionRow
from pywa_async.api import GraphAPIAsync
from pywa_async.client import WhatsApp as Client

from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.messages import Message, QuestionPicture
from sabichao_adapters.chat.platform import (
    NoPictures,
    RateLimited,
    Rejected,
    TooLarge,
    TryLater,
    Undelivered,
    Unreachable,
)
from sabichao_adapters.decks.pictures import picture_kind
from sabichao_adapters.platforms.client_pool import ClientPool
from sabichao_adapters.platforms.uploaded import Uploaded
from sabichao_adapters.platforms.whatsapp import errors, layout
from sabichao_adapters.platforms.whatsapp.formatting import length, shorten, to_text

Json = dict[str, Any]
TIMEOUT = 10.0
CALLS_AT_ONCE = 100
_TYPES = {"png": "image/png", "jpeg": "image/jpeg"}
_TYPES["xlsx"] = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class _Connection:
    def __init__(self, token: str, phone_id: str, url: str, tls: ssl.SSLContext) -> None:
        session = self._session = httpx.AsyncClient(timeout=TIMEOUT, verify=tls)
        self.graph = Client(phone_id=phone_id, token=token, session=session).api
        session.base_url = httpx.URL(url + session.base_url.path)  # pywa has just set Meta's.
        self.url = str(session.base_url).rstrip("/")

    async def close(self) -> None:
        await self._session.aclose()


class Api:
    def __init__(self, token: str, phone_id: str, url: str) -> None:
        self._token, self._phone_id = token, phone_id
        connect = partial(_Connection, token, phone_id, url, httpx.create_ssl_context())
        self.url = connect().url  # It opens no socket until its first call.
        self._connections = ClientPool(connect, _Connection.close, harmless=(Undelivered,))
        self._limit = asyncio.Semaphore(CALLS_AT_ONCE)
        self._uploaded = Uploaded(stale=NoPictures)

    async def close(self) -> None:
        await self._connections.close()

    @asynccontextmanager
    async def _graph(self, picture: bool = False) -> AsyncIterator[GraphAPIAsync]:
        async with self._limit, self._connections.borrow() as connection:
            with _our_errors(picture):  # Innermost, since pywa's frozen errors cannot pass through `contextlib`.
                yield connection.graph

    async def number(self) -> str:
        """As people see it."""
        async with self._graph() as graph:
            found = await graph.get_business_phone_number(self._phone_id, ("display_phone_number",))
            return str(found["display_phone_number"])

    async def knows_secret(self, secret: str) -> bool:
        """Whether it is the secret of the token's app. Ask once `number` works, since Meta's code names no cause."""
        proof = hmac.new(secret.encode(errors="replace"), self._token.encode(), hashlib.sha256).hexdigest()
        try:
            async with self._graph() as graph:
                query = {"fields": "display_phone_number", "appsecret_proof": proof}
                await graph.send_raw_request("GET", f"/{self._phone_id}", params=query)
        except Rejected:
            return False
        return True

    async def health(self) -> list[Json]:
        """Whether the number, its account, their business and the app may send, each with its id."""
        async with self._graph() as graph:
            found = await graph.get_business_phone_number(self._phone_id, ("health_status",))
            return list(found.get("health_status", {}).get("entities", ()))

    async def subscribed_apps(self, account: str) -> list[str]:
        async with self._graph() as graph:
            found = await graph.get_waba_subscribed_apps(account)
            return [app["whatsapp_business_api_data"]["id"] for app in found["data"]]

    async def send(self, user: str, piece: Message, attachment: bytes | None, tracker: str) -> str:
        send = partial(self._send, user, piece, attachment, tracker)
        if isinstance(piece.picture, QuestionPicture):
            return await self._uploaded.send(piece.picture.id, send)
        return (await send(""))[0]

    async def _send(
        self, user: str, piece: Message, attachment: bytes | None, tracker: str, media_id: str
    ) -> tuple[str, str]:
        """Returns the ids of the message and of its attachment, which is uploaded unless it has one."""
        # pywa's own senders take a business-scoped id with letters in it for a group's.
        to, recipient = (user, None) if user.isdigit() else (None, user)
        async with self._graph(picture=piece.picture is not None) as graph:
            media = {"id": media_id} if media_id else None
            if attachment and not media:
                media = await self._upload(graph, piece, attachment)
            kind, content = _content(piece, media)
            sent = await graph.send_message(
                self._phone_id, to, recipient, "individual", kind, content, biz_opaque_callback_data=tracker
            )
            return str(sent["messages"][0]["id"]), media["id"] if media else ""

    async def _upload(self, graph: GraphAPIAsync, piece: Message, content: bytes) -> Json:
        name = piece.document.name if piece.document else f"picture.{picture_kind(content)}"
        mime_type = _TYPES.get(name.rpartition(".")[2], "text/plain")  # Meta takes no CSV or JSON as such.
        stored = await graph.upload_media(self._phone_id, content, mime_type, name)
        return {"id": stored["id"]} | ({"filename": name} if piece.document else {})

    async def download(self, media_id: str, limit: int) -> bytes:
        async with self._graph() as graph:
            found = await graph.get_media_url(quote(media_id, safe=""))
            if int(found.get("file_size") or 0) > limit:
                raise TooLarge
            content = bytearray()
            async with graph.stream_media_bytes(found["url"]) as response:
                response.raise_for_status()
                async for chunk in response.aiter_bytes():
                    content += chunk
                    if len(content) > limit:
                        raise TooLarge
            return bytes(content)


def _content(piece: Message, media: Json | None) -> tuple[str, Json]:
    text, kind, shape = to_text(piece.whole), "document" if piece.document else "image", layout.form(piece)
    if shape is layout.Form.PLAIN:
        return (kind, media | ({"caption": text} if text else {})) if media else ("text", {"body": text})
    content: Json = {"body": {"text": text or words(piece.language).plain("whatsapp-choose")}}
    if shape is layout.Form.LIST:
        return "interactive", content | {"type": "list", "action": _list(piece).to_dict()}
    buttons = [Button(title=choice.label, callback_data=choice.data).to_dict() for choice in layout.choices(piece)]
    header = {"header": {"type": kind, kind: media}} if media else {}
    return "interactive", content | header | {"type": "button", "action": {"buttons": buttons}}


def _list(piece: Message) -> SectionList:
    rows = [
        SectionRow(
            title=shorten(choice.label, layout.ROW_TITLE),
            callback_data=choice.data,
            description=choice.label if length(choice.label) > layout.ROW_TITLE else None,
        )
        for choice in layout.choices(piece)
    ]
    opener = words(piece.language).plain("whatsapp-open-list")
    return SectionList(button_title=opener, sections=[Section(title=opener, rows=rows)])


@contextmanager
def _our_errors(picture: bool) -> Iterator[None]:
    try:
        yield
    except WhatsAppError as error:
        raise _refusal(error, picture) from None
    except (httpx.HTTPError, LookupError, ValueError) as error:  # The last two: an answer that is not the API's.
        raise TryLater(type(error).__name__) from None


def _refusal(error: WhatsAppError, picture: bool) -> Undelivered:
    """By its code alone, since its text may quote the message."""
    code, cause = error.code, f"{type(error).__name__} ({error.code})"
    status = error.raw_response.status_code if error.raw_response else 0
    if code in errors.ACCOUNT:
        return errors.AccountRefused(cause, code)
    if code == errors.NOT_LISTED:
        return errors.NotListed(cause, private=True)
    if code in errors.OUT_OF_REACH:
        return Unreachable(cause, private=True)
    if code == errors.TOO_FAST_FOR_PERSON:
        return errors.TooFast(cause)
    if isinstance(error, ThrottlingError) or status == httpx.codes.TOO_MANY_REQUESTS:
        return RateLimited(cause, 2.0, whole_bot=True)
    if status >= httpx.codes.INTERNAL_SERVER_ERROR or error.is_transient or code in errors.PASSING:
        return TryLater(cause)
    if isinstance(error, AuthorizationError):
        return errors.AccountRefused(cause, code)
    return NoPictures(cause) if picture else Rejected(cause)
