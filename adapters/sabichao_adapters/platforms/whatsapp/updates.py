"""Meta's webhook posts as our updates. They are read as JSON: pywa's own reader takes only the first of a batch."""

import hashlib
import logging
import re
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from sabichao_adapters.chat.inbound import Account, Body, File, Inbound, Photo, Place, Reach, Tap, Text, Unreadable
from sabichao_adapters.chat.lag import Lag
from sabichao_adapters.chat.throttle import Throttle
from sabichao_adapters.logs import log_failure
from sabichao_adapters.platforms.whatsapp import suspension
from sabichao_adapters.platforms.whatsapp.errors import ACCOUNT, OUT_OF_REACH
from sabichao_adapters.platforms.whatsapp.formatting import PLATFORM, address

logger = logging.getLogger(__name__)
Json = dict[str, Any]
T = TypeVar("T")

SHORTEST_PHONE = 7  # Digits.
RESENDS, RESENDS_PER_SECOND = 4, 1 / 60  # To one person. Past that they count as out of reach.
MOST_REMEMBERED = 20_000  # People.
_USER = re.compile(r"[A-Za-z0-9.]{1,150}")
_TRACKER = re.compile(rf"({_USER.pattern}) ([0-9]+\.[0-9]+)( trial)?")
_PHONE = re.compile(r"[0-9]{5,20}")
_NEEDS_NO_ANSWER = {"reaction", "system", "edit", "revoke"}


def tracker(user: str, sent_at: float, trial: bool = False) -> str:
    """Goes out with a message, and comes back in its statuses."""
    return f"{user} {sent_at:.3f}" + " trial" * trial


def without_phone(name: str) -> str:
    """Many profiles are named by their number, or after it, and others must not see it."""
    if sum(character.isdigit() for character in name) < SHORTEST_PHONE:
        return name
    return " ".join("".join(c if c.isalpha() else " " for c in name).split())


class Reader:
    def __init__(self, phone_id: str, clock: Callable[[], float] = time.time) -> None:
        self._phone_id, self._clock = phone_id, clock
        self._heard_at: dict[str, float] = {}
        self._lag = Lag()
        self._resends = Throttle(RESENDS, RESENDS_PER_SECOND)

    def read(self, post: Any) -> list[Inbound]:
        """Messages in the order they were written, then failures. A strange item spoils nothing but itself."""
        values = list(self._values(post))
        contacts = {
            contact[field]: contact
            for value in values
            for contact in _listed(value, "contacts")
            for field in ("wa_id", "user_id")
            if isinstance(contact.get(field), str)
        }
        messages = sorted((message for value in values for message in _listed(value, "messages")), key=_written_at)
        failures = _failures(values)
        return [*_each(messages, lambda message: self._said(message, contacts)), *_each(failures, self._failed)]

    def refusal(self, post: Any) -> tuple[int, float] | None:
        """If the post says that the account cannot send: the code, and when the latest such message was sent."""
        return max(_each(_failures(self._values(post)), _refused), key=lambda found: found[1], default=None)

    def _values(self, post: Any) -> Iterator[Json]:
        """One Meta app posts for all its numbers."""
        for entry in _listed(post, "entry"):
            for change in _listed(entry, "changes"):
                match change:
                    case {"field": "messages", "value": {"metadata": {"phone_number_id": self._phone_id}} as value}:
                        yield dict(value)

    def _said(self, message: Json, contacts: dict[str, Json]) -> Inbound | None:
        if message.get("group_id") or message["type"] in _NEEDS_NO_ANSWER:
            return None
        known_as = message.get("from_user_id") or message["from"]
        contact = contacts.get(known_as) or contacts.get(message.get("from", ""), {})
        place = _place(message.get("from_user_id") or contact.get("user_id") or known_as)
        name = without_phone(str((contact.get("profile") or {}).get("name") or ""))
        self._hear(place.address)
        phone = _phone(message.get("from") or contact.get("wa_id"))
        sender = Account(place.address, name, phone, tuple(map(address, _spellings(phone))))
        key, written = _key("message", message["id"]), self._lag.written(_written_at(message), self._clock())
        return Inbound(key, place, sender, _body(message), written=written)

    def _hear(self, address: str) -> None:
        self._heard_at.pop(address, None)
        self._heard_at[address] = self._clock()
        if len(self._heard_at) > MOST_REMEMBERED:
            del self._heard_at[next(iter(self._heard_at))]

    def _failed(self, status: Json) -> Inbound | None:
        """`Reach(open=True)` asks for the person's prompts again."""
        ours = _tracked(status)
        place = _place(ours[1] if ours else status.get("recipient_user_id") or status["recipient_id"])
        codes, key = _codes(status), _key("failed", status["id"])
        logger.info("WhatsApp did not deliver a message: error %s", codes)
        if _refused(status):  # It says nothing of the person.
            kept = ours and ours[3] and suspension.still_kept(float(ours[2]), self._clock())
            return None if kept else Inbound(key, place, None, Reach(open=True))
        wrote_since = ours is not None and self._heard_at.get(place.address, 0) > float(ours[2])
        passing = wrote_since or OUT_OF_REACH.isdisjoint(codes)
        again = passing and self._resends.allows(place.address, self._clock(), key)
        return Inbound(key, place, None, Reach(open=again))


def _failures(values: Iterable[Json]) -> list[Json]:
    return [status for value in values for status in _listed(value, "statuses") if status.get("status") == "failed"]


def _tracked(status: Json) -> re.Match[str] | None:
    return _TRACKER.fullmatch(str(status.get("biz_opaque_callback_data")))


def _codes(status: Json) -> list[int]:
    return sorted(int(error["code"]) for error in _listed(status, "errors"))


def _refused(status: Json) -> tuple[int, float] | None:
    code, ours = next((code for code in _codes(status) if code in ACCOUNT), None), _tracked(status)
    return (code, float(ours[2]) if ours else 0.0) if code else None


def _phone(given: Any) -> str:
    return given if isinstance(given, str) and _PHONE.fullmatch(given) else ""


def _spellings(phone: str) -> list[str]:
    """WhatsApp knows many Brazilian mobiles without the 9 that was later put before their numbers."""
    if mobile := re.fullmatch(r"(55\d\d)9?([6-9]\d{7})", phone):
        return [f"{mobile[1]}{nine}{mobile[2]}" for nine in ("9", "")]
    return [phone] if phone else []


def _listed(holder: Any, field: str) -> list[Json]:
    items = holder.get(field) if isinstance(holder, dict) else None
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _each(items: Any, read: Callable[[Json], T | None]) -> Iterator[T]:
    for item in items:
        try:
            if found := read(item):
                yield found
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            log_failure(logger, "skipped a WhatsApp update that cannot be read", error)


def _written_at(message: Json) -> int:
    stamp = str(message.get("timestamp"))
    return int(stamp) if re.fullmatch(r"[0-9]{1,12}", stamp) else 0


def _key(kind: str, message_id: str) -> str:
    """Hashed, since keys are logged and Meta's message ids encode the phone number."""
    return f"{PLATFORM}:{kind}:{hashlib.sha256(message_id.encode()).hexdigest()[:32]}"


def _place(user: str) -> Place:
    if not _USER.fullmatch(user):
        raise ValueError("not a user's id")
    return Place(address(user), private=True)


def _body(message: Json) -> Body:
    quoted = str((message.get("context") or {}).get("id", ""))
    match message["type"], message.get(message["type"]):
        case "text", {"body": str(text)}:
            return Text(text.strip(), message["id"], quoted=quoted)
        case "interactive", {"button_reply": {"id": str(data)}} | {"list_reply": {"id": str(data)}}:
            return Tap(data, quoted)
        case "image" | "document", {"id": str(media)}:
            file = message[message["type"]]
            if message["type"] == "image" or str(file.get("mime_type")).startswith("image/"):
                return Photo(media, caption=str(file.get("caption") or ""))
            return File(media, str(file.get("filename") or ""), caption=str(file.get("caption") or ""))
    return Unreadable(is_voice=message["type"] == "audio")
