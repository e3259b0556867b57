"""The links that carry a table's code."""

from collections.abc import Mapping
from typing import cast

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.platform import Pages, Platform


def bot_link(platform: Platform) -> str:
    """An invitation's link without the query that carries the code."""
    return (platform.invitation("") or "").partition("?")[0]


def _link(platform: Platform, code: str, challenge: bool) -> str | None:
    """A chat finds out for itself what a code is for, and a page's address says it."""
    return (
        cast(Pages, platform).challenge_link(code) if challenge and platform.traits.page else platform.invitation(code)
    )


def links(
    say: Words, code: str, platforms: Mapping[str, Platform], first: str = "", challenge: bool = False
) -> list[Markup]:
    """The platform called `first` is listed first."""
    ordered = sorted(platforms.values(), key=lambda platform: platform.name != first)
    return [
        say("invitation-link", platform=markup.literal(platform.label), link=markup.literal(link))
        for platform in ordered
        if (link := _link(platform, code, challenge))
    ]


def invitation(say: Words, code: str, platforms: Mapping[str, Platform], first: str = "") -> Markup:
    """Empty where no platform has links."""
    if not (found := links(say, code, platforms, first)):
        return Markup()
    return markup.lines(say("invitation"), *found, say("invitation-code", code=markup.literal(code)))


def to_challenge(say: Words, code: str, platforms: Mapping[str, Platform], first: str) -> Markup:
    found = links(say, code, platforms, first, challenge=True)
    return markup.lines(say("challenge-links"), *found, say("challenge-code", code=markup.literal(code)))


def daily_links(platforms: Mapping[str, Platform], own: Platform, language: str) -> list[str]:
    """The sharer's own platform's, and the page's for those who are not on it."""
    pages = [platform for platform in platforms.values() if platform.traits.page and platform is not own]
    return [link for platform in (own, *pages) if (link := platform.daily_link(language))]
