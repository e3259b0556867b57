"""One call to a platform, and what came of it."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from sabichao_adapters.chat import closing
from sabichao_adapters.chat.history import Posted
from sabichao_adapters.chat.messages import Document, Message, Picture, QuestionPicture, choice_keys
from sabichao_adapters.chat.platform import (
    MessageGone,
    NoPictures,
    Platform,
    Rejected,
    TryLater,
    Undelivered,
    Unreachable,
)
from sabichao_adapters.delivery.composing import ATTEMPTS_BEFORE_GOING_ALONE, OutgoingMessage
from sabichao_adapters.logs import log_failure
from sabichao_adapters.storage.live_messages import ANSWERED, LiveMessage
from sabichao_adapters.storage.outbox import ChatQueue, QueuedNotice
from sabichao_core.challenge.events import Finished, Stopped
from sabichao_core.challenge.state import HOMEWORK
from sabichao_core.challenge.view import Asked

logger = logging.getLogger(__name__)
MakeDocument = Callable[[Document, str], Awaitable[bytes]]  # Given the language.

FIRST_RETRY, LONGEST_RETRY = 0.2, 3.0
# While nothing gets through, a match's messages wait, and a reply is dropped after three minutes. If other messages do
# get through, each failure counts as several attempts, and either is dropped after half a minute.
MOST_ATTEMPTS, SUSPECT_FAILURE_WEIGHT = 66, 8
STALE_AFTER = 1.5  # Seconds.
WITHOUT_PICTURE = 1000  # Added to `pieces_sent` once the chat has refused the picture.

_last_success: WeakKeyDictionary[Platform, float] = WeakKeyDictionary()


@dataclass
class Report:
    queue: ChatQueue
    done: list[QueuedNotice] = field(default_factory=list)
    progress: tuple[int, int, int] | None = None  # Id, attempts and pieces sent, of a notice that stays queued.
    posted: Posted | None = None
    live: LiveMessage | None = None  # What it sent will have to be closed.
    closed: str = ""  # The id of a message that it edited, and that no longer has to be.
    moved_on: tuple[int, int] | None = None  # The homework that it was part of, and the token of the open question.
    spent: bool = False  # It used the chat's budget.
    sent_at: float = 0.0  # By the database's clock.
    arrived: list[QueuedNotice] = field(default_factory=list)  # Those of `done` that were really sent.
    wait: float = 0.0
    failure: Undelivered | None = None
    topic: int = 0
    ended: float = field(default_factory=time.monotonic)

    @property
    def stale(self) -> bool:
        """Whether the report is so old, as after a wait for the database, that a shut chat may have reopened."""
        return time.monotonic() - self.ended > STALE_AFTER


async def deliver(
    platform: Platform, queue: ChatQueue, outgoing: OutgoingMessage, make_document: MakeDocument
) -> Report:
    """Sends one piece, so that a crash repeats one message at most."""
    report = Report(queue, list(outgoing.dropped))
    if outgoing.message is None:
        return report
    first = outgoing.notices[0]
    report.topic = first.topic
    try:
        await _send_piece(platform, outgoing, outgoing.message, make_document, report)
    except NoPictures:
        report.progress = (first.id, 0, WITHOUT_PICTURE)
    except TryLater as error:
        report.failure = error
        if error.after is None:
            _try_again(platform, outgoing, report, error)
        else:
            report.wait = error.after
    except Rejected as error:
        report.failure = error
        _set_aside(outgoing, report, error)
    except Undelivered as error:
        report.failure = error
        if isinstance(error, Unreachable) and error.private:
            report.done = queue.notices
    except Exception as error:
        log_failure(logger, f"cannot send message {first.id}", error)
        _set_aside(outgoing, report, Rejected(type(error).__name__))
    report.ended = time.monotonic()
    return report


def _try_again(platform: Platform, outgoing: OutgoingMessage, report: Report, error: TryLater) -> None:
    first = outgoing.notices[0]
    report.wait = min(FIRST_RETRY * 2**first.attempts, LONGEST_RETRY)
    if not platform.hearing:
        report.wait = max(report.wait, 1.0)
        return
    others_get_through = time.monotonic() - _last_success.get(platform, float("-inf")) < LONGEST_RETRY
    suspect = others_get_through and first.attempts >= ATTEMPTS_BEFORE_GOING_ALONE
    attempts = first.attempts + (SUSPECT_FAILURE_WEIGHT if suspect else 1)
    if first.match and not suspect:
        attempts = max(first.attempts, min(attempts, ATTEMPTS_BEFORE_GOING_ALONE))
    if attempts < MOST_ATTEMPTS:
        report.progress = (first.id, attempts, first.pieces_sent)
    else:
        _set_aside(outgoing, report, error)


def _set_aside(outgoing: OutgoingMessage, report: Report, error: Undelivered) -> None:
    """A merged message is retried alone, then without its picture, and only then dropped."""
    first = outgoing.notices[0]
    if len(outgoing.notices) > 1:
        report.progress = (first.id, ATTEMPTS_BEFORE_GOING_ALONE, 0)
    elif outgoing.message and outgoing.message.picture and not first.pieces_sent:
        logger.warning("message %s (%s) goes without its picture: %s", first.id, first.kind, error)
        report.progress = (first.id, 0, WITHOUT_PICTURE)
    else:
        logger.error("set aside message %s (%s): %s", first.id, first.kind, error)
        report.done.append(first)


async def _send_piece(
    platform: Platform, outgoing: OutgoingMessage, message: Message, make_document: MakeDocument, report: Report
) -> None:
    first, last = outgoing.notices[0], outgoing.notices[-1]
    pieces = platform.cut(message.without_picture() if first.pieces_sent >= WITHOUT_PICTURE else message)
    at = len(pieces) - 1 if outgoing.edit else min(first.pieces_sent % WITHOUT_PICTURE, len(pieces) - 1)
    piece = pieces[at]
    attachment = await _attachment(piece, message.language, make_document)
    try:
        message_id = await platform.send(first.address, first.topic, piece, attachment, outgoing.edit)
    except MessageGone:
        if not piece.buttons or last.kind == closing.Closing.kind:
            report.done += outgoing.notices
            return
        message_id = await platform.send(first.address, first.topic, piece, attachment, "")  # Someone deleted it.
    report.spent, _last_success[platform] = True, time.monotonic()
    if platform.traits.edits:
        report.moved_on = _place_in_homework(last)
        is_caption = piece.is_caption or (attachment is not None and not outgoing.edit)
        report.live = _live(platform, outgoing, piece, message_id, is_caption, report.moved_on)
        report.closed = "" if report.live or last.kind == closing.Closing.kind else outgoing.edit
    if at < len(pieces) - 1:
        report.progress = (first.id, 0, first.pieces_sent + 1)
        return
    report.done += outgoing.notices
    report.arrived = outgoing.notices
    menu = typed_menu(platform, message)
    if message_id != outgoing.edit and (last.slot or message.ref or menu):
        report.posted = Posted(first.address, message_id, last.slot, message.ref, menu)


def _place_in_homework(queued: QueuedNotice) -> tuple[int, int] | None:
    """The daily's questions are never closed: it has no edit to spare."""
    match queued.event() if queued.kind in (Asked.kind, Stopped.kind, Finished.kind) else None:
        case Asked() as asked if asked.challenge_kind == HOMEWORK:
            return asked.challenge, asked.token
        case Stopped(challenge=challenge) | Finished(challenge=challenge):
            return challenge, 0
    return None


def _live(
    platform: Platform,
    outgoing: OutgoingMessage,
    piece: Message,
    message_id: str,
    is_caption: bool,
    in_homework: tuple[int, int] | None,
) -> LiveMessage | None:
    """A reply belongs to no phase: one with a match's buttons, such as the table's menu, lasts as long as the match."""
    last = outgoing.notices[-1]
    if in_homework:
        (match, phase), until = in_homework, ANSWERED
        if not (phase and (piece.buttons or closing.looks_alive(piece))):
            return None
    else:
        match, phase = last.match or closing.match_of(piece) or 0, outgoing.phase
        if not (match and closing.looks_alive(piece)):
            return None
        until = closing.lasts_until(piece) or ("" if last.match else closing.THE_END)
    closed = closing.closed(piece)
    if len(closed.text) > len(piece.whole) and len(platform.cut(closed)) > 1:
        closed = closing.closed(piece, with_options=False)
    edit = closing.Closing(message_id, str(closed.text), piece.ref, is_caption, closed.buttons)
    return LiveMessage(last.address, last.topic, match, phase, until, edit)


async def made_beforehand(make_document: MakeDocument, document: Document, language: str) -> MakeDocument:
    """Makes it now. What is returned gives it at once, or raises what making it raised."""
    outcome: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
    try:
        outcome.set_result(await make_document(document, language))
    except Exception as error:
        outcome.set_exception(error)
        outcome.exception()  # Or asyncio logs it, text and all, if the send never begins.
    return lambda *_: outcome


def typed_menu(platform: Platform, message: Message) -> str:
    """For `Posted.menu`."""
    typed = choice_keys(message.buttons)
    if not (platform.traits.typed_choices or all(key.isalpha() for key in typed)):  # Letters can be typed anywhere.
        return ""
    return json.dumps([[key, button.label, button.data] for key, button in typed.items()]) if typed else ""


async def _attachment(piece: Message, language: str, make_document: MakeDocument) -> bytes | None:
    if piece.document:
        return await make_document(piece.document, language)
    if isinstance(piece.picture, QuestionPicture):
        return await make_document(Document("", f"picture {piece.picture.id}"), language)
    return await _drawn(piece)


async def _drawn(piece: Message) -> bytes | None:
    if not isinstance(picture := piece.picture, Picture):
        return None

    def draw() -> bytes:
        from sabichao_adapters.boards.picture import draw  # Pillow is loaded with the first picture.

        return draw(picture.board)

    try:
        return await asyncio.to_thread(draw)
    except Exception as error:
        log_failure(logger, "cannot draw a board", error)
        raise NoPictures from None
