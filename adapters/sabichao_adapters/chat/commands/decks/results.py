"""A class's results, for the deck's owner."""

from datetime import datetime

from sabichao_adapters.chat.commands.decks import buttons
from sabichao_adapters.chat.commands.decks.buttons import button, on_tap
from sabichao_adapters.chat.commands.decks.menus import file_name
from sabichao_adapters.chat.commands.decks.regrading import grades_button
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.messages import Document, in_rows
from sabichao_core.app import decks
from sabichao_core.ports.decks import RESULTS_KEPT_DAYS, Played


def _describe(ctx: UpdateContext, played: Played) -> str:
    say = ctx.say
    when = datetime.fromtimestamp(played.at, ctx.app.uow.zone).strftime(say.plain("decks-time-format"))
    return " · ".join(filter(None, (when, played.title, say.plain(f"game-{played.game}"))))


@on_tap("results")
def _results(ctx: UpdateContext, key: int, page: str) -> None:
    deck, say = decks.own_in_private(ctx.app, ctx.caller, key), ctx.say
    matches = decks.matches_played(ctx.app, ctx.caller, key)
    if len(matches) == 1:
        _sheet(ctx, matches[0].match, "")
        return
    shown = buttons.page_of(len(matches), page)
    offered = [buttons.labelled(_describe(ctx, played), "sheet", played.match) for played in matches[shown]]
    offered += [*buttons.more(say, len(matches), shown, "results", key), grades_button(say, "gradebook", key)]
    offered.append(button(say, "deck", key))
    ctx.reply(say("decks-results-which", name=deck.name, days=RESULTS_KEPT_DAYS), in_rows(offered, 1), in_place=True)


@on_tap("sheet")
def _sheet(ctx: UpdateContext, match: int, more: str) -> None:
    (deck, played), say = decks.results_of(ctx.app, ctx.caller, match), ctx.say
    day = datetime.fromtimestamp(played.at, ctx.app.uow.zone).strftime("%Y-%m-%d-%Hh%M")
    document = Document(file_name(f"{say.plain('decks-file-results')} {deck.name} {day}"), f"results {match}")
    offered = (grades_button(say, "review", match), grades_button(say, "gradebook"))
    ctx.reply(say("decks-results", name=deck.name, match=_describe(ctx, played)), (offered,), document)
