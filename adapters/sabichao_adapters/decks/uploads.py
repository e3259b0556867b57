"""Reads the deck files that players sent, away from the matches."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sabichao_adapters.chat.addresses import platform_of
from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.commands.decks import questions, storing
from sabichao_adapters.chat.markup import Markup, foreign
from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.chat.platform import Platform, TooLarge, TryLater, Undelivered
from sabichao_adapters.decks import care
from sabichao_adapters.decks.files.limits import MAX_FILE_BYTES, MEGABYTE
from sabichao_adapters.decks.jobs import MOST_STORED_BYTES, parse
from sabichao_adapters.decks.subprocesses import SubprocessFailed, run_in_subprocess
from sabichao_adapters.logs import log_failure
from sabichao_adapters.storage.database import Database, StoreUnavailable
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app import uploading
from sabichao_core.app.mending import Found, Mend, Mended
from sabichao_core.app.service import App
from sabichao_core.app.uploading import ParsedDeck
from sabichao_core.judging import Judge
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.ports.uploads import Purpose, Upload

logger = logging.getLogger(__name__)
IDLE_SWEEP, BUSY_SWEEP = 60, 1  # Seconds between looks for what a dead worker left.
MOST_ATTEMPTS = 4  # At an upload whose worker keeps dying.
DOWNLOAD_SECONDS = 60
DOWNLOAD_WAITS = (0.2, 0.5, 1, 2, 4, 8)  # Between tries.


@dataclass(frozen=True)
class _Job:
    upload: Upload
    address: str
    deck: OwnDeck | None  # The one that it adds to, mends or searches.
    earlier: str | None  # That deck, packed.


async def read_uploads(database: Database, judge: Judge, platforms: Mapping[str, Platform], worker: int) -> None:
    """Runs until cancelled."""
    woken = asyncio.Event()
    database.after_commit.append(lambda uow: woken.set() if uow.uploads.added else None)
    while True:
        woken.clear()
        try:
            left = await read_waiting(database, judge, platforms, worker)
        except StoreUnavailable as error:
            logger.warning("uploads wait for the database: %s", error)
            left = True
        except Exception as error:
            log_failure(logger, "cannot store an upload", error)
            left = True
        with suppress(TimeoutError):
            async with asyncio.timeout(BUSY_SWEEP if left else IDLE_SWEEP):
                await woken.wait()


async def read_waiting(database: Database, judge: Judge, platforms: Mapping[str, Platform], worker: int) -> bool:
    """Reads all that this worker can take. Says whether other workers hold any."""
    while isinstance(job := await database.run(partial(_take, worker)), _Job):
        if job.upload.purpose in (Purpose.MEND, Purpose.SEARCH):
            await database.run(partial(_settle_care, job, await _care(job), judge))
            continue
        outcome = await _read(job, platforms)
        platform = platforms.get(platform_of(job.address))
        await database.run(partial(_settle, job, outcome, platform.traits if platform else Traits(), judge))
    return job


def _settle(job: _Job, outcome: ParsedDeck | Markup, traits: Traits, judge: Judge, uow: SqlUnitOfWork) -> None:
    if not (isinstance(outcome, ParsedDeck) and _is_overtaken(job, App(uow, judge))):
        storing.settle(App(uow, judge), job.upload, job.address, outcome, traits)


def _settle_care(job: _Job, outcome: Mended | Found | Markup, judge: Judge, uow: SqlUnitOfWork) -> None:
    if job.deck is None:
        uow.uploads.remove(job.upload)
    elif isinstance(outcome, str) or not _is_overtaken(job, App(uow, judge)):
        questions.settle(App(uow, judge), job.upload, job.address, job.deck, outcome)


def _is_overtaken(job: _Job, app: App) -> bool:
    """Its deck was changed on a page meanwhile. It stays in the queue, and is done again from the new version."""
    return job.deck is not None and not uploading.is_current(app, job.deck)


async def _care(job: _Job) -> Mended | Found | Markup:
    upload, say = job.upload, words(job.upload.language)
    if upload.attempts >= MOST_ATTEMPTS or job.deck is None or job.earlier is None:
        return say("questions-failed")
    if upload.purpose is Purpose.SEARCH:
        return await care.search(job.deck, job.earlier, upload.pasted, say)
    return await care.mend(job.deck, job.earlier, Mend.of(upload), say)


def _take(worker: int, uow: SqlUnitOfWork) -> _Job | bool:
    while upload := uow.uploads.lease(worker):
        if owner := uow.people.by_ids([upload.owner_id]).get(upload.owner_id):
            deck = None if upload.purpose in (Purpose.NEW, Purpose.REPLACE) else uow.decks.find(upload.deck_id)
            return _Job(upload, owner.address, deck, uow.decks.packed(deck.info.id) if deck else None)
        uow.uploads.remove(upload)
    return uow.uploads.waiting() > 0


async def _read(job: _Job, platforms: Mapping[str, Platform]) -> ParsedDeck | Markup:
    """The deck, or why there is none."""
    upload, say = job.upload, words(job.upload.language)
    platform = platforms.get(platform_of(job.address))
    if upload.attempts >= MOST_ATTEMPTS or platform is None:
        return say("decks-unreadable")
    try:
        content = await _download(platform, upload.file_id) if upload.is_file else upload.pasted
        photos = [await _download(platform, photo) for photo in upload.photos]
        result = await run_in_subprocess(parse, content, upload.file_name, upload.language, job.earlier, photos)
    except TooLarge:
        return say("say-photo-too-big" if upload.photos else "say-deck-file-too-big", limit=MAX_FILE_BYTES // MEGABYTE)
    except (Undelivered, TimeoutError) as error:
        logger.warning("cannot download upload %x: %s", upload.id, str(error) or "timed out")
        return say("decks-no-download")
    except SubprocessFailed as error:
        logger.error("cannot read upload %x: %s", upload.id, error)
        return say("decks-unreadable")
    if isinstance(result, ParsedDeck):
        return result
    return foreign(result.cause) if result.cause else say("decks-too-much-text", limit=MOST_STORED_BYTES // MEGABYTE)


async def _download(platform: Platform, file_id: str) -> bytes:
    async with asyncio.timeout(DOWNLOAD_SECONDS):
        for wait in DOWNLOAD_WAITS:
            try:
                return await platform.download(file_id, MAX_FILE_BYTES)
            except TryLater as error:
                await asyncio.sleep(error.after or wait)
        return await platform.download(file_id, MAX_FILE_BYTES)
