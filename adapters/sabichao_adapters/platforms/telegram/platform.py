"""Sending to Telegram."""

import re
import time
from typing import Any

from telegram import LinkPreviewOptions
from telegram.constants import ParseMode
from telegram.error import BadRequest, InvalidToken, TelegramError

from sabichao_adapters.chat import payloads
from sabichao_adapters.chat.messages import Message, QuestionPicture, Traits
from sabichao_adapters.chat.platform import Rejected, TooLarge, TryLater, Window
from sabichao_adapters.errors import UserError
from sabichao_adapters.platforms.telegram import formatting
from sabichao_adapters.platforms.telegram.api import make_bot, our_errors
from sabichao_adapters.platforms.telegram.formatting import PLATFORM, chat_id, start_link
from sabichao_adapters.platforms.uploaded import Uploaded
from sabichao_adapters.settings import Settings

CHAT_BURST_SECONDS = 3  # Telegram's "one a second" forgives a short burst.
REWORD_SECONDS = 2.0  # Allowed between wording a message and sending it.
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_TOKEN = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")
_ASK_BOTFATHER = "Copy it again from @BotFather (/mybots, API Token)."


def _window(per_second: float, seconds: float) -> Window:
    count = max(1, int(per_second * seconds + 1e-9))
    return Window(count, count / per_second)


class Telegram:
    name = PLATFORM
    label = "Telegram"
    traits = Traits()

    def __init__(self, settings: Settings) -> None:
        if not _TOKEN.fullmatch(settings.telegram_token):
            raise UserError(f"SABICHAO_TELEGRAM_TOKEN does not look like a bot token (123456:ABC…). {_ASK_BOTFATHER}")
        self.bot = make_bot(settings.telegram_token, settings.telegram_api_url)
        self.connected = self.hearing = False
        self._send_from, self._has_pages = 0.0, settings.web_url.startswith("https://")
        self._uploaded = Uploaded(stale=Rejected)
        self.overall = _window(settings.telegram_per_second, 1)
        self._private = (_window(settings.telegram_chat_per_second, CHAT_BURST_SECONDS),)
        self._group = (*self._private, _window(settings.telegram_group_per_minute / 60, 60))

    async def connect(self) -> None:
        """Raises `TryLater` if the API cannot be reached."""
        try:
            await self.bot.initialize()
        except InvalidToken:
            raise UserError(f"Telegram refused SABICHAO_TELEGRAM_TOKEN. {_ASK_BOTFATHER}") from None
        except TelegramError as error:
            raise TryLater(type(error).__name__) from None
        self.connected = True

    async def close(self) -> None:
        await self.bot.shutdown()

    def _username(self) -> str:
        """Empty until connected. A message worded meanwhile has broken links, so `send` has it worded again."""
        if self.connected:
            return self.bot.username
        self._send_from = time.monotonic() + REWORD_SECONDS
        return ""

    def addressed(self, command: str) -> str:
        return f"/{command}@{self._username()}"

    def add_link(self) -> str:
        return formatting.add_link(self._username())

    def page_link(self, payload: str) -> str:
        has_app = self._has_pages and self._username() and self.bot.bot.has_main_web_app
        return f"https://t.me/{self.bot.username}?startapp={payload}" if has_app else ""

    def message_link(self, address: str, topic: int, message_id: str) -> str:
        return formatting.message_link(address, topic, message_id)

    def windows(self, address: str) -> tuple[Window, ...]:
        return self._private if chat_id(address) > 0 else self._group

    def invitation(self, code: str) -> str | None:
        return start_link(username, code) if (username := self._username()) else None

    def daily_link(self, language: str) -> str:
        return start_link(self._username(), payloads.daily(language))

    def cut(self, message: Message) -> list[Message]:
        return formatting.cut(message)

    async def send(self, address: str, topic: int, piece: Message, attachment: bytes | None, edit: str) -> str:
        if not self.connected or time.monotonic() < self._send_from:
            raise TryLater("not connected yet", REWORD_SECONDS)
        bot, chat = self.bot, chat_id(address)
        text = formatting.to_html(piece.whole, start_link(bot.username, piece.ref) if piece.ref else "")
        common: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "reply_markup": formatting.keyboard(piece.buttons, bot.username),
        }
        if isinstance(piece.picture, QuestionPicture) and attachment:

            async def send_photo(file_id: str) -> tuple[str, str]:
                with our_errors(private=chat > 0):
                    photo = file_id or attachment
                    sent = await bot.send_photo(chat, photo, text or None, message_thread_id=topic or None, **common)
                return str(sent.message_id), sent.photo[-1].file_id if sent.photo else ""

            return await self._uploaded.send(piece.picture.id, send_photo)
        with our_errors(private=chat > 0):
            if edit:
                try:
                    if piece.is_caption:
                        await bot.edit_message_caption(chat, int(edit), caption=text, **common)
                    else:
                        await bot.edit_message_text(text, chat, int(edit), link_preview_options=_NO_PREVIEW, **common)
                except BadRequest as error:
                    if "not modified" not in error.message.lower():
                        raise
                return edit
            common["message_thread_id"] = topic or None
            if attachment is None:
                sent = await bot.send_message(chat, text, link_preview_options=_NO_PREVIEW, **common)
            elif piece.document:
                sent = await bot.send_document(chat, attachment, text or None, filename=piece.document.name, **common)
            else:
                sent = await bot.send_photo(chat, attachment, text or None, **common)
        return str(sent.message_id)

    async def download(self, file_id: str, limit: int) -> bytes:
        with our_errors(private=True):
            file = await self.bot.get_file(file_id)
            if (file.file_size or 0) > limit or len(data := await file.download_as_bytearray()) > limit:
                raise TooLarge
        return bytes(data)
