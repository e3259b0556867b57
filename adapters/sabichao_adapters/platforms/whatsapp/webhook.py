"""The route that Meta posts to. It is ours, since pywa's answers 200 before anything is stored."""

import hashlib
import hmac
import json
import logging

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from sabichao_adapters.platforms.batching import MOST_IN_A_BATCH
from sabichao_adapters.platforms.dispatcher import UpdateDispatcher
from sabichao_adapters.platforms.whatsapp.platform import WhatsApp
from sabichao_adapters.platforms.whatsapp.updates import Reader
from sabichao_adapters.server.web import read_body
from sabichao_adapters.storage.database import StoreUnavailable

logger = logging.getLogger(__name__)
PATH = "/whatsapp"
MAX_BODY = 3 * 2**20  # Bytes: room for Meta's largest batch, of 1,000 updates.


def routes(whatsapp: WhatsApp, dispatcher: UpdateDispatcher) -> list[Route]:
    reader = Reader(whatsapp.phone_id)

    async def handshake(request: Request) -> Response:
        query = request.query_params
        if query.get("hub.mode") == "subscribe" and _same(query.get("hub.verify_token", ""), whatsapp.verify_token):
            return PlainTextResponse(query.get("hub.challenge", ""))
        return PlainTextResponse("wrong verify token", 403)

    async def receive(request: Request) -> Response:
        if not (signature := request.headers.get("x-hub-signature-256")):
            return PlainTextResponse("no signature", 401)
        if (body := await read_body(request, MAX_BODY)) is None:
            return PlainTextResponse(f"the body is over {MAX_BODY} bytes", 413)
        right = _same(signature, "sha256=" + hmac.new(whatsapp.app_secret.encode(), body, hashlib.sha256).hexdigest())
        whatsapp.note_signature(right)
        if not right:
            return PlainTextResponse("wrong signature", 403)
        try:
            post = json.loads(body)
        except (ValueError, RecursionError):
            return PlainTextResponse("the body is not JSON", 400)
        inbounds = [whatsapp.phones.screen(inbound) for inbound in reader.read(post) if dispatcher.admits(inbound)]
        try:
            if refusal := reader.refusal(post):  # First, so that the prompts which are made again wait.
                await whatsapp.suspension.note(*refusal)
            for at in range(0, len(inbounds), MOST_IN_A_BATCH):
                await dispatcher.submit(inbounds[at : at + MOST_IN_A_BATCH])
        except StoreUnavailable as error:
            logger.warning("WhatsApp's updates wait for the database: %s", error)
            return PlainTextResponse("try again", 503)
        return Response()

    return [Route(PATH, handshake, methods=["GET"]), Route(PATH, receive, methods=["POST"])]


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode(errors="replace"))
