"""Our messages as Telegram's HTML and keyboards, within its limits."""

import html
import re
from dataclasses import replace

from telegram import CopyTextButton, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import InlineKeyboardButtonLimit, InlineKeyboardMarkupLimit, MessageLimit

from sabichao_adapters.chat import cutting, markup
from sabichao_adapters.chat.messages import Button, Message, QuestionPicture, Rows

PLATFORM = "telegram"
FOOTER_LENGTH, FOOTER_ENTITIES = 1200, 35  # Kept free for a footer that mentions thirty people.
MAX_LABEL = 60
# Telegram makes links of commands, names, tags and addresses, even inside other formatting. A word joiner stops it.
_LIVE = re.compile(r"(?<=[/@#$.])(?=[^\W\d_])|(?<=[/@#])(?=[\d_])|(?<=\d\.)(?=\d+\.\d+\.\d)|(?<=:)(?=//)")
_ENTITY = re.compile(r"<[bimwr][ >]")


def address(chat_id: int) -> str:
    return f"{PLATFORM}:{chat_id}"


def chat_id(address: str) -> int:
    return int(address.partition(":")[2])


def start_link(bot: str, payload: str) -> str:
    return f"https://t.me/{bot}?start={payload}"


def add_link(bot: str) -> str:
    return f"https://t.me/{bot}?startgroup=novo"


def message_link(address: str, topic: int, message_id: str) -> str:
    """Only a supergroup's messages have links. They name it by its id without the -100."""
    channel = -chat_id(address) - 10**12
    return f"https://t.me/c/{channel}/{f'{topic}/' if topic else ''}{message_id}" if channel > 0 else ""


def to_html(text: str, ref_link: str = "") -> str:
    parts = []
    for span in markup.spans(text):
        part = html.escape(_LIVE.sub("\u2060", span.text) if span.foreign else span.text, quote=False)
        if span.mention.startswith(f"{PLATFORM}:"):
            part = f'<a href="tg://user?id={chat_id(span.mention)}">{part}</a>'
        elif span.moment:
            part = f'<tg-time unix="{span.moment}" format="r">{part}</tg-time>'
        elif span.anchor and ref_link:
            part = f'<a href="{ref_link}">{part}</a>'
        if span.italic:
            part = f"<i>{part}</i>"
        parts.append(f"<b>{part}</b>" if span.bold else part)
    return "".join(parts).replace("</b><b>", "").replace("</i><i>", "")


def _button(button: Button, bot: str) -> InlineKeyboardButton:
    label = button.label[:MAX_LABEL]
    if button.start or button.url:
        return InlineKeyboardButton(label, url=button.url or start_link(bot, button.start))
    if button.copy:
        return InlineKeyboardButton(label, copy_text=CopyTextButton(button.copy))
    return InlineKeyboardButton(label, callback_data=button.data)


def keyboard(rows: Rows, bot: str) -> InlineKeyboardMarkup | None:
    room, kept = int(InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER), []
    for row in reversed(rows):  # The last row has the confirm button, so the first rows are the ones dropped.
        row = tuple(button for button in row if len(button.copy) <= InlineKeyboardButtonLimit.MAX_COPY_TEXT)
        if 0 < len(row) <= room:
            room -= len(row)
            kept.append([_button(button, bot) for button in row])
    return InlineKeyboardMarkup(kept[::-1]) if kept else None


def _within(length: int, entities: int) -> cutting.Fits:
    def fits(text: str) -> bool:
        if len(_ENTITY.findall(text)) > entities:
            return False
        if 4 * len(text) <= length:
            return True
        # Counted in UTF-16, as clients do, which is never less than the server's count.
        return len(_LIVE.sub("\u2060", markup.plain(text)).encode("utf-16-le")) // 2 <= length

    return fits


_FITS = _within(MessageLimit.MAX_TEXT_LENGTH, MessageLimit.MESSAGE_ENTITIES - 5)
_FITS_BESIDE_FOOTER = _within(
    MessageLimit.MAX_TEXT_LENGTH - FOOTER_LENGTH, MessageLimit.MESSAGE_ENTITIES - FOOTER_ENTITIES - 5
)
_FITS_CAPTION = _within(MessageLimit.CAPTION_LENGTH, MessageLimit.MESSAGE_ENTITIES - 5)


def cut(message: Message) -> list[Message]:
    if isinstance(message.picture, QuestionPicture):
        # As a caption, the question would be held to 1,024 characters through every later edit, and its buttons to
        # the photo's width. A reply to the photo answers it too.
        photo = Message("<r>🖼️</r>" if message.ref else "", ref=message.ref, picture=message.picture)
        return [photo, *cut(replace(message, picture=None))]
    return cutting.cut(message, _FITS, _FITS_BESIDE_FOOTER, _FITS_CAPTION)
