"""Sending to WhatsApp."""

import asyncio
import logging
import re
import time
from contextlib import suppress
from urllib.parse import quote

from sabichao_adapters.chat.catalogue import DEFAULT_LANGUAGE
from sabichao_adapters.chat.messages import Message, Traits
from sabichao_adapters.chat.platform import Rejected, TryLater, Undelivered, Window
from sabichao_adapters.chat.throttle import Throttle
from sabichao_adapters.errors import UserError
from sabichao_adapters.platforms.whatsapp import errors, layout, suspension
from sabichao_adapters.platforms.whatsapp.errors import AccountRefused, NotListed, TooFast
from sabichao_adapters.platforms.whatsapp.formatting import PLATFORM, user_id
from sabichao_adapters.platforms.whatsapp.phones import Phones
from sabichao_adapters.platforms.whatsapp.updates import tracker
from sabichao_adapters.settings import PREFIX, Settings
from sabichao_adapters.storage.database import Database, StoreUnavailable
from sabichao_adapters.storage.uptime import BEAT

logger = logging.getLogger(__name__)
BURST = 45  # Messages that one person may be sent at once. The allowance refills at the usual pace.
PACE_MEMORY = 150  # Messages past the burst. Beyond them it is Meta's refusal that slows us down.
LONGEST_BACKOFF, OUTAGE_WAIT = 64.0, 1.0
LONGEST_RECONNECT = 60.0  # Seconds. Meta counts these calls too.
LOG_EVERY = 60.0
SECRET_CHECK_EVERY = 120.0  # At most, since anyone can cause one.

_WHERE_TO_FIND = {
    "token": "an access token, from your Meta app's WhatsApp > API Setup page",
    "phone_id": 'the "Phone number ID" on your Meta app\'s WhatsApp > API Setup page',
    "app_secret": "the secret in your Meta app's App settings > Basic. Without it anyone could post as any player",
    "verify_token": "a phrase of your own, which you also type into your Meta app's webhook form",
}


def _check(settings: Settings) -> None:
    for name, where in _WHERE_TO_FIND.items():
        if not getattr(settings, f"whatsapp_{name}").strip():
            raise UserError(f"{PREFIX}WHATSAPP_{name.upper()} is not set. It is {where}.")
    if not re.fullmatch(r"[!-~]+", settings.whatsapp_token):
        raise UserError(f"{PREFIX}WHATSAPP_TOKEN has a space or an odd character in it. Copy it again.")
    if not re.fullmatch(r"\w+", settings.whatsapp_phone_id.strip(), re.ASCII):
        raise UserError(f"{PREFIX}WHATSAPP_PHONE_ID is not the phone number, but {_WHERE_TO_FIND['phone_id']}.")


class WhatsApp:
    name = PLATFORM
    label = "WhatsApp"
    traits = Traits(
        edits=False, toasts=False, groups=False, countdown=False, calm=True, billed=True, typed_choices=True
    )

    def __init__(self, settings: Settings) -> None:
        _check(settings)
        try:
            from sabichao_adapters.platforms.whatsapp.api import Api
        except ModuleNotFoundError as error:
            if not (error.name or "").startswith("pywa"):
                raise
            raise UserError(
                'WhatsApp needs an extra package. In the project folder: pip install ".[whatsapp]"'
            ) from None
        self.phone_id = settings.whatsapp_phone_id.strip()
        self.app_secret, self.verify_token = settings.whatsapp_app_secret, settings.whatsapp_verify_token
        self.number = ""  # Digits only, once connected.
        self.wrong_secret = False  # Only Meta's API can set it, never a wrongly signed post.
        self.suspension, self.phones = suspension.Suspension(), Phones()
        self.overall = Window(1, 1 / settings.whatsapp_per_second)
        gap = 60 / settings.whatsapp_chat_per_minute
        # Together they make a bucket that holds the burst and gains one message each gap.
        self._pace = tuple(Window(BURST + extra, gap * (extra + 1)) for extra in range(PACE_MEMORY))
        self.api = Api(settings.whatsapp_token, self.phone_id, settings.whatsapp_api_url)
        self._backoffs: dict[str, float] = {}
        self._down_until = 0.0
        self._listening = self._reached = self._recheck_secret = self._secret_verified = False
        self._log_throttle, self._secret_checks = Throttle(1, 1 / LOG_EVERY), Throttle(1, 1 / SECRET_CHECK_EVERY)

    @property
    def hearing(self) -> bool:
        """Also false while we cannot send, since players would not know what to answer."""
        return self._listening and self._reached and not (self.wrong_secret or self.suspension.messages_wait)

    @hearing.setter
    def hearing(self, listening: bool) -> None:
        self._listening = listening

    async def attach(self, database: Database) -> None:
        """Before it sends: an earlier run or another worker may know that the account is refused."""
        self.suspension.database = self.phones.database = database
        with suppress(StoreUnavailable):
            await self.suspension.refresh()

    async def connect(self) -> None:
        """Raises `TryLater` if the API cannot be reached."""
        try:
            self.number = re.sub(r"\D", "", await self.api.number())
            self.wrong_secret = not (self._secret_verified or await self.api.knows_secret(self.app_secret))
        except AccountRefused as error:
            raise UserError(errors.explain(error.code)) from None
        except Rejected as error:
            raise UserError(
                f"Meta shows this token no number with that {PREFIX}WHATSAPP_PHONE_ID: {error}. "
                f"It is {_WHERE_TO_FIND['phone_id']}."
            ) from None
        self._reached = True

    async def watch(self) -> None:
        """Runs while serving. It follows the other workers, reconnects, and says in the log what is wrong."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._stay_connected())
            while True:
                self.phones.forget_old()
                with suppress(StoreUnavailable):
                    await self.suspension.refresh()
                if self.suspension.refusal and self.suspension.messages_wait:
                    self._log_throttled(logging.ERROR, f"{errors.explain(self.suspension.refusal.code)} Messages wait.")
                if self.wrong_secret:
                    self._log_throttled(logging.ERROR, errors.WRONG_SECRET)
                await asyncio.sleep(BEAT)

    async def _stay_connected(self) -> None:
        wait = next_try = 0.0
        if self._reached:
            await self._note_good_token(time.time())
        while True:
            now = time.monotonic()
            if (not self._reached and now >= next_try) or (
                self._recheck_secret and self._secret_checks.allows("", now)
            ):
                wait = 0.0 if await self._reconnect() else min(2 * wait or BEAT, LONGEST_RECONNECT)
                next_try = now + wait
            await asyncio.sleep(BEAT)

    async def _reconnect(self) -> bool:
        began = time.time()
        try:
            await self.connect()
        except TryLater as error:
            self._log_throttled(logging.WARNING, f"cannot reach WhatsApp ({error}); trying again")
        except UserError as error:
            self._log_throttled(logging.ERROR, f"{error} Messages wait.")
        else:
            self._recheck_secret = False
            await self._note_good_token(began)
            return True
        return False

    def note_signature(self, right: bool) -> None:
        """Anyone can post a wrong one, so it only makes us ask Meta about the secret."""
        if not right:
            self._recheck_secret = True
            self._log_throttled(
                logging.WARNING,
                f"Refused a post with a wrong signature. If players get no answer, check {PREFIX}WHATSAPP_APP_SECRET.",
            )
        elif self.wrong_secret:  # The token is of one app, and the webhook of another.
            self.wrong_secret, self._secret_verified = False, True

    def _log_throttled(self, level: int, text: str) -> None:
        if self._log_throttle.allows(text, time.monotonic()):
            logger.log(level, "%s", text)

    async def close(self) -> None:
        await self.api.close()

    def windows(self, address: str) -> tuple[Window, ...]:
        return self._pace

    def invitation(self, code: str) -> str | None:
        return f"https://wa.me/{self.number}?text={quote(f'/entrar {code}', safe='')}" if self.number else None

    def daily_link(self, language: str) -> str:
        command = "/diario" if language == DEFAULT_LANGUAGE else f"/diario {language}"
        return f"https://wa.me/{self.number}?text={quote(command, safe='')}" if self.number else ""

    def cut(self, message: Message) -> list[Message]:
        return layout.cut(message)

    async def send(self, address: str, topic: int, piece: Message, attachment: bytes | None, edit: str) -> str:
        if self.suspension.database and not self.number:  # It may have been worded without its invitation link.
            raise TryLater("not connected yet", suspension.RETRY)
        trial, backoff, sent_at = self.suspension.admit(), self._backoffs.pop(address, 1.0), round(time.time(), 3)
        try:
            message_id = await self._send(address, piece, attachment, tracker(user_id(address), sent_at, trial))
        except TooFast as error:
            self._backoffs[address] = min(4 * backoff, LONGEST_BACKOFF)
            raise TryLater(str(error), backoff) from None
        except AccountRefused as error:
            with suppress(StoreUnavailable):
                await self.suspension.note(error.code, sent_at)
            raise TryLater(
                str(error), suspension.RETRY if error.code in errors.ACCOUNT else suspension.TRIAL_GAP
            ) from None
        except TryLater as error:
            if error.after is None and await self._is_down():
                raise TryLater(str(error), OUTAGE_WAIT) from None  # An outage costs the message no attempt.
            raise
        self._reached = True
        if trial:
            await self.suspension.await_trial(sent_at)
        else:
            await self._note_good_token(sent_at)
        return message_id

    async def _send(self, address: str, piece: Message, attachment: bytes | None, mark: str) -> str:
        user = user_id(address)
        phone = user if user.isdigit() else await self.phones.find(address) if self.phones.needed else None
        if phone is None:
            try:
                message_id = await self.api.send(user, piece, attachment, mark)
            except NotListed:
                self.phones.needed = True
                if (phone := await self.phones.find(address)) is None:
                    self._log_throttled(
                        logging.WARNING, "A test number cannot write to someone whose phone number is not known."
                    )
                    raise
            else:
                await self.phones.note_sent_by_id()
                return message_id
        try:
            return await self.api.send(phone, piece, attachment, mark)
        except NotListed:
            self._log_throttled(
                logging.WARNING, "A player's phone is not on the test number's list. Add it on Meta's API Setup page."
            )
            raise

    async def _note_good_token(self, at: float) -> None:
        if self.suspension.refusal and not self.suspension.refusal.of_account:
            await self.suspension.lift(at)

    async def _is_down(self) -> bool:
        if time.monotonic() >= self._down_until:
            try:
                await self.api.number()
            except Undelivered:
                self._down_until, self._reached = time.monotonic() + OUTAGE_WAIT, False
        return time.monotonic() < self._down_until

    async def download(self, file_id: str, limit: int) -> bytes:
        return await self.api.download(file_id, limit)
