"""Telegram's updates as ours. They are read as JSON, one by one, so that a strange one spoils nothing but itself."""

import re
import time
from dataclasses import dataclass, field, replace
from typing import Any

from sabichao_adapters.chat.inbound import (
    Account,
    Body,
    Departed,
    File,
    Inbound,
    Moved,
    Photo,
    Place,
    Poll,
    Reach,
    Tap,
    Text,
    Unreadable,
)
from sabichao_adapters.chat.lag import Lag
from sabichao_adapters.platforms.telegram.formatting import PLATFORM, address, start_link

Json = dict[str, Any]
WANTED = ("message", "edited_message", "callback_query", "my_chat_member")
_ADDRESSED = re.compile(r"(/\w+)@(\w+)")
_MEDIA = {
    "sticker", "photo", "live_photo", "voice", "audio", "video", "video_note", "animation", "story", "paid_media",
    "contact", "location", "poll", "checklist", "dice", "game",
}  # fmt: skip
_TOPIC_IS_OPEN = {"forum_topic_closed": False, "general_forum_topic_hidden": False, "forum_topic_reopened": True}


@dataclass(frozen=True)
class Reader:
    bot_id: int
    username: str
    lag: Lag = field(default_factory=Lag)

    def read(self, update: Json) -> Inbound | None:
        """None for one that is no business of ours."""
        key = f"{PLATFORM}:{self.bot_id}:{update['update_id']}"
        if query := update.get("callback_query"):
            message = query.get("message") or {"chat": {"id": query["from"]["id"], "type": "private"}}
            tap = Tap(str(query.get("data", "")), str(message.get("message_id", "")))
            return Inbound(key, _place(message), _account(query["from"]), tap)
        if change := update.get("my_chat_member"):
            reach = _reach(change["old_chat_member"], change["new_chat_member"])
            if reach is None or change["chat"]["type"] == "channel":
                return None
            return Inbound(
                key, _place(change), None, reach, language=str(change.get("from", {}).get("language_code", ""))
            )
        if message := update.get("message") or update.get("edited_message"):
            return self._service(key, message) or self._said(key, message, "edited_message" in update)
        return None

    def _service(self, key: str, message: Json) -> Inbound | None:
        place = _place(message)
        if "migrate_to_chat_id" in message:
            return Inbound(key, place, None, Moved(address(int(message["migrate_to_chat_id"]))))
        if "migrate_from_chat_id" in message:
            return Inbound(key, Place(address(int(message["migrate_from_chat_id"]))), None, Moved(place.address))
        for change in _TOPIC_IS_OPEN.keys() & message.keys():
            return Inbound(key, place, None, Reach(_TOPIC_IS_OPEN[change], whole_chat=False))
        if (leaver := message.get("left_chat_member")) and not leaver.get("is_bot"):
            return Inbound(key, place, None, Departed(address(int(leaver["id"]))))
        return None

    def _said(self, key: str, message: Json, edited: bool) -> Inbound | None:
        place, quoted = _place(message), message.get("reply_to_message") or {}
        to_us = quoted.get("from", {}).get("id") == self.bot_id
        ref = self._ref(quoted) if to_us else ""
        body: Body
        if "text" in message:
            text = message["text"]
            if addressed := _ADDRESSED.match(text):
                if addressed[2].lower() != self.username.lower():
                    return None
                text = addressed[1] + text[addressed.end() :]
            is_command = text.startswith("/")
            if is_command and "forward_origin" in message:  # Someone else's words, or a linked channel's post.
                return None
            if (edited and (is_command or not place.private)) or not (place.private or is_command or to_us):
                return None
            body = Text(text, str(message["message_id"]), ref, str(quoted["message_id"]) if to_us else "", edited)
            if place.private and not is_command and (starred := _starred(text, message.get("entities") or [])):
                body = replace(body, starred=starred)
        elif edited or not (place.private or ref):
            return None
        elif place.private and (photo := _photo(message)):
            body = photo
        elif (file := message.get("document")) and place.private and "animation" not in message:
            body = File(file["file_id"], file.get("file_name", ""), file.get("file_size"), message.get("caption", ""))
        elif "poll" in message and place.private:
            body = _poll(message["poll"])
        elif _MEDIA & message.keys():
            body = Unreadable(is_voice="voice" in message)
        else:
            return None
        if stand_in := message.get("sender_chat"):
            # "from" is then an account that all anonymous admins or channels share.
            return Inbound(key, place, None, body, admin=stand_in["id"] == message["chat"]["id"])
        written = self.lag.written(int(message.get("edit_date") or message.get("date", 0)), time.time())
        return Inbound(key, place, _account(message["from"]), body, written=written)

    def _ref(self, message: Json) -> str:
        prefix = start_link(self.username, "")
        entities = message.get("entities") or message.get("caption_entities") or ()
        return next((str(e["url"])[len(prefix) :] for e in entities if e.get("url", "").startswith(prefix)), "")


def _starred(text: str, entities: list[Json]) -> str:
    """Empty if nothing is bold. Entities count UTF-16 units, and a word that is partly bold counts whole."""
    spans = [(int(each["offset"]), int(each["length"])) for each in entities if each.get("type") == "bold"]
    if not spans:
        return ""
    pieces, at = [], 0
    for piece in re.split(r"(\s+)", text):
        end = at + len(piece.encode("utf-16-le", "replace")) // 2
        is_bold = piece.strip() and "*" not in piece and any(at < start + size and start < end for start, size in spans)
        pieces.append(f"**{piece}**" if is_bold else piece)
        at = end
    return re.sub(r"\*\*( +)\*\*", r"\1", "".join(pieces))


def _place(message: Json) -> Place:
    chat = message["chat"]
    private = chat["type"] == "private"
    # Plain reply chains have a thread id too.
    topic = int(message.get("message_thread_id", 0)) if message.get("is_topic_message") and not private else 0
    return Place(address(int(chat["id"])), topic, private, str(chat.get("title", "")))


def _largest(sizes: list[Json]) -> Json:
    return max(sizes, key=lambda size: size["width"] * size["height"], default={})


def _photo(message: Json) -> Photo | None:
    document = message.get("document", {})
    is_image = document.get("mime_type", "").startswith("image/") and "animation" not in message
    if not (file := document if is_image else _largest(message.get("photo", []))):
        return None
    return Photo(file["file_id"], file.get("file_size"), message.get("caption", ""), message.get("media_group_id", ""))


def _poll(poll: Json) -> Poll:
    """Telegram tells a quiz's answer only if it is closed, or was made in this chat."""
    right = poll.get("correct_option_ids") or ([poll["correct_option_id"]] if "correct_option_id" in poll else [])
    options = tuple(str(option["text"]) for option in poll["options"])
    photo = _largest(poll.get("media", {}).get("photo", [])).get("file_id", "")
    has_other = any(each.get("media") for each in poll["options"]) or (bool(poll.get("media")) and not photo)
    explanation = str(poll.get("explanation", ""))
    return Poll(str(poll["question"]), options, tuple(map(int, right)), explanation, has_other, photo)


def _account(user: Json) -> Account:
    return Account(address(int(user["id"])), str(user.get("first_name", "")))


def _is_in(member: Json) -> bool:
    return member["status"] not in ("left", "kicked") and member.get("is_member", True)


def _may_write(member: Json) -> bool:
    return _is_in(member) and member.get("can_send_messages", True)


def _reach(old: Json, new: Json) -> Reach | None:
    if _may_write(old) == _may_write(new):
        return None
    return Reach(_may_write(new), added=not _is_in(old))
