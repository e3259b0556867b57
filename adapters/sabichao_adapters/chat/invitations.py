"""The links that carry a table's code."""

from collections.abc import Mapping

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.platform import Platform


def links(say: Words, code: str, platforms: Mapping[str, Platform], first: str = "") -> list[Markup]:
    """The platform called `first` is listed first."""
    ordered = sorted(platforms.values(), key=lambda platform: platform.name != first)
    return [
        say("invitation-link", platform=markup.literal(platform.label), link=markup.literal(link))
        for platform in ordered
        if (link := platform.invitation(code))
    ]


def invitation(say: Words, code: str, platforms: Mapping[str, Platform], first: str = "") -> Markup:
    """Empty where no platform has links."""
    if not (found := links(say, code, platforms, first)):
        return Markup()
    return markup.lines(say("invitation"), *found, say("invitation-code", code=markup.literal(code)))


def daily_links(platforms: Mapping[str, Platform], own: Platform, language: str) -> list[str]:
    """The sharer's own platform's, and the page's for those who are not on it."""
    pages = [platform for platform in platforms.values() if platform.traits.page and platform is not own]
    return [link for platform in (own, *pages) if (link := platform.daily_link(language))]
