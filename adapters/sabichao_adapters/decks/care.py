"""Runs a mend or a search in another process, for a chat or a page, and words what went wrong."""

import logging

from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.markup import Markup, foreign
from sabichao_adapters.decks.files.limits import MEGABYTE
from sabichao_adapters.decks.jobs import MOST_STORED_BYTES, Unusable
from sabichao_adapters.decks.subprocesses import SubprocessFailed, run_in_subprocess
from sabichao_core.app.mending import Found, Mend, Mended
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.remarks import Remark

logger = logging.getLogger(__name__)


async def mend(deck: OwnDeck, packed: str, asked: Mend, say: Words) -> Mended | Markup:
    """The mended deck, or why there is none."""
    from sabichao_adapters.decks import mending  # With the readers' checks, it would slow the start.

    try:
        result = await run_in_subprocess(mending.mend, packed, asked, deck.info.language, say.language)
    except SubprocessFailed as error:
        logger.error("cannot mend deck %x: %s", deck.id, error)
        return say("questions-failed")
    match result:
        case Remark(key, facts):
            return say.remark(key, facts)
        case Unusable(cause):
            return foreign(cause) if cause else say("decks-too-much-text", limit=MOST_STORED_BYTES // MEGABYTE)
    return result


async def search(deck: OwnDeck, packed: str, typed: str, say: Words) -> Found | Markup:
    from sabichao_adapters.decks import mending

    try:
        return await run_in_subprocess(mending.search, packed, typed)
    except SubprocessFailed as error:
        logger.error("cannot search deck %x: %s", deck.id, error)
        return say("questions-failed")
