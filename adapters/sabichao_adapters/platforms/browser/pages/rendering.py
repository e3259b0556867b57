"""The Jinja environment."""

from functools import cache, lru_cache
from typing import Any

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined

from sabichao_adapters.chat.markup import plain, without_signs
from sabichao_adapters.chat.names import MAX_NAME
from sabichao_adapters.platforms.browser.model import Site
from sabichao_adapters.platforms.browser.pages.voice import voice
from sabichao_core.cards import MAX_ANSWER_LENGTH
from sabichao_core.games.registry import GAMES
from sabichao_core.words import fold


@lru_cache(maxsize=256)
def _qr(link: str) -> str:
    return str(segno.make(link, error="l", micro=False).png_data_uri(scale=1, border=3))


def _shown(value: Any) -> Any:
    """🏆 and the like mean the same as in a chat, so nobody else's text may show them."""
    return without_signs(value) if type(value) is str and not value.isascii() else value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("sabichao_adapters.platforms.browser"),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"qr": _qr, "fold": fold, "plain": plain}
    environment.globals |= {"MAX_NAME": MAX_NAME, "MAX_ANSWER_LENGTH": MAX_ANSWER_LENGTH}
    return environment


def render(template: str, site: Site, language: str, **context: Any) -> str:
    return _environment().get_template(template).render(site=site, say=voice(language), **context)


@cache
def macros(template: str) -> Any:
    return _environment().get_template(template).module


@cache
def game_macros(game: str) -> Any:
    """`master1` to `master4` share a file, and a variant has that of its game. None for a game that has none."""
    kinds = type(GAMES[game]).__mro__ if game in GAMES else ()
    names = [game, *(getattr(kind, "name", "") for kind in kinds)]
    templates = (f"games/{name.rstrip('0123456789')}.html" for name in names)
    return next((macros(each) for each in templates if each in _environment().list_templates()), None)
