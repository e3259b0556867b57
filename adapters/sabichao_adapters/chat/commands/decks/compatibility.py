"""Which games a deck can serve, in words."""

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.markup import Markup
from sabichao_core.app.compatibility import options_for
from sabichao_core.cards import DeckInfo
from sabichao_core.games.registry import GAMES
from sabichao_core.remarks import Refused


def describe(say: Words, deck: DeckInfo) -> Markup:
    """The games that it suits, and what the others lack."""
    fit, unfit = [], dict[Markup, list[Markup]]()
    for game in (name for name, each in GAMES.items() if each.own_decks):
        found, name = options_for(game, deck), say(f"game-{game}")
        if isinstance(found, Refused):
            unfit.setdefault(_lack(say, found), []).append(name)
        else:
            fit.append(name)
    return markup.lines(
        say("decks-suits", games=say.listed(fit)) if fit else "",
        *(say("decks-unsuited", games=say.listed(games), lack=lack) for lack, games in unfit.items()),
    )


def _lack(say: Words, refused: Refused) -> Markup:
    facts = dict(refused.facts)
    if say.has(subject := f"subject-{facts.get('subject')}"):
        facts["subject"] = say(subject)
    key = f"decks-lack-{refused.reason}"
    return say(key, **facts) if say.has(key) else say.remark(refused.reason, refused.facts)
