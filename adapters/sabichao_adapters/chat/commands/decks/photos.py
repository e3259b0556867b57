"""Photos coming in, each with its question in the caption or in the next message. They are only queued here."""

import re
from dataclasses import astuple, dataclass, replace

from sabichao_adapters.chat.commands.decks import awaiting, pastes, receiving
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.inbound import File, Photo, Text
from sabichao_core.app import uploading
from sabichao_core.ports.uploads import MAX_FILE_BYTES, MEGABYTE
from sabichao_core.remarks import Refused

MEMO = "deck-photos"
MOST_PHOTOS = 10  # Of one caption: a whole album on Telegram.
TOGETHER_WITHIN = 3  # Seconds. An album comes a photo at a time, and often only one has a caption.
QUESTION_WITHIN = 600  # Seconds that a photo waits for its question.
_IMAGE_NAME = re.compile(r"\.(jpe?g|jfif|png|gif|webp|bmp|tiff?|hei[cf]|avif)$", re.IGNORECASE)


@dataclass(frozen=True)
class Latest:
    """A person's last photos: those that wait for a question, or the upload that the rest of an album joins."""

    at: float
    album: str
    waiting: list[str]
    upload: int = 0


def _latest(ctx: UpdateContext) -> Latest | None:
    memo = ctx.app.uow.people.memo(ctx.person.id, MEMO)
    latest = Latest(*memo) if memo else None
    return latest if latest and ctx.now - latest.at <= QUESTION_WITHIN else None


def _remember(ctx: UpdateContext, latest: Latest | None) -> None:
    ctx.app.uow.people.set_memo(ctx.person.id, MEMO, astuple(latest) if latest else None)


def in_file(file: File) -> Photo | None:
    """Where the platform did not say that it is an image."""
    return Photo(file.id, file.size, file.caption) if _IMAGE_NAME.search(file.name) else None


def receive(ctx: UpdateContext, photo: Photo) -> None:
    awaiting.cancel(ctx)
    uploading.check_may_upload(ctx.app, ctx.caller)
    if (photo.size or 0) > MAX_FILE_BYTES:
        raise Refused("photo-too-big", limit=MAX_FILE_BYTES // MEGABYTE)
    latest, caption = _latest(ctx), photo.caption.strip()
    same_album = latest if latest and photo.album and latest.album == photo.album else None
    if _is_question(caption):
        photos = [*(same_album.waiting if same_album else ()), photo.id]
        wait = TOGETHER_WITHIN if photo.album else 0
        upload = receiving.queue_questions(ctx, caption, pastes.is_exam(caption, True), photos=photos, wait=wait)
        _remember(ctx, Latest(ctx.now, photo.album, [], upload.id) if photo.album else None)
    elif caption or not (same_album and _joins_upload(ctx, same_album, photo)):
        together = same_album or (latest if latest and ctx.now - latest.at <= TOGETHER_WITHIN else None)
        earlier = together.waiting if together else []
        _remember(ctx, Latest(ctx.now, photo.album, [*earlier, photo.id][: MOST_PHOTOS + 1]))
        if not earlier:  # One answer serves all that came together.
            ctx.reply(ctx.say("photo-needs-answer" if "?" in caption else "photo-needs-question"))


def _joins_upload(ctx: UpdateContext, latest: Latest, photo: Photo) -> bool:
    uow = ctx.app.uow
    earlier = next((upload for upload in uow.uploads.sent_by(ctx.person.id) if upload.id == latest.upload), None)
    if earlier is None or len(earlier.photos) >= MOST_PHOTOS or not uow.uploads.remove(earlier):
        return False
    upload = replace(earlier.with_photos([photo.id]), id=uow.new_id(), attempts=0)
    uow.uploads.add(upload, TOGETHER_WITHIN)
    _remember(ctx, replace(latest, at=ctx.now, upload=upload.id))
    return True


def receive_question(ctx: UpdateContext, text: Text) -> bool:
    """Private text that no match awaits. Says whether it was the question of the photos sent just before."""
    typed = text.text.strip()
    if not _is_question(typed) or not (latest := _latest(ctx)) or not latest.waiting:
        return False
    _remember(ctx, None)
    if len(latest.waiting) > MOST_PHOTOS:
        raise Refused("photos-too-many", most=MOST_PHOTOS)
    if pastes.count_questions(typed) > len(latest.waiting):  # The photo was of an exam, and this is its text.
        ctx.reply(ctx.say("photo-left-out"))
        return False
    receiving.queue_questions(ctx, typed, pastes.is_exam(typed, True), photos=latest.waiting)
    return True


def _is_question(text: str) -> bool:
    return pastes.has_bars(text) or pastes.is_exam(text, is_expected=True)
