"""Moments in words, in the operator's time zone."""

from datetime import datetime, tzinfo

from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.markup import Markup
from sabichao_core.remarks import Refused
from sabichao_core.table.timing import DAY


def when(say: Words, at: float, zone: tzinfo) -> Markup:
    return Markup(datetime.fromtimestamp(at, zone).strftime(say.plain("date-format")))


def time_left(say: Words, seconds: float) -> Markup:
    """Never more than there is."""
    return say("span-days", days=int(seconds // DAY)) if seconds >= 2 * DAY else say.span(seconds)


def refusal(say: Words, refused: Refused, zone: tzinfo) -> Markup:
    """Its fact `at`, if it has one, is a moment."""
    at = refused.facts.get("at")
    return say.remark(refused.reason, refused.facts | ({"at": when(say, at, zone)} if isinstance(at, int) else {}))
