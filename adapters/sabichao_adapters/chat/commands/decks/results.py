"""A class's results, for the deck's owner."""

from sabichao_adapters.chat import documents, grades
from sabichao_adapters.chat.commands.decks import buttons
from sabichao_adapters.chat.commands.decks.buttons import button, on_tap
from sabichao_adapters.chat.commands.decks.regrading import grades_button
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.messages import in_rows
from sabichao_core.app import decks, regrading
from sabichao_core.ports.decks import RESULTS_KEPT_DAYS, OwnDeck, Played


def _describe(ctx: UpdateContext, deck: OwnDeck, played: Played) -> str:
    return grades.describe(ctx.say, regrading.of_match(ctx.app.uow, deck, played))


@on_tap("results")
def _results(ctx: UpdateContext, key: int, page: str) -> None:
    deck, say = decks.own_in_private(ctx.app, ctx.caller, key), ctx.say
    matches = decks.matches_played(ctx.app, ctx.caller, key)
    if len(matches) == 1:
        _sheet(ctx, matches[0].match, "")
        return
    shown = buttons.page_of(len(matches), page)
    offered = [buttons.labelled(_describe(ctx, deck, played), "sheet", played.match) for played in matches[shown]]
    offered += [*buttons.more(say, len(matches), shown, "results", key), grades_button(say, "gradebook", key)]
    offered.append(button(say, "deck", key))
    ctx.reply(say("decks-results-which", name=deck.name, days=RESULTS_KEPT_DAYS), in_rows(offered, 1), in_place=True)


@on_tap("sheet")
def _sheet(ctx: UpdateContext, match: int, more: str) -> None:
    (deck, played), say = decks.results_of(ctx.app, ctx.caller, match), ctx.say
    document = documents.results(say, deck, played, ctx.app.uow.zone)
    offered = (grades_button(say, "review", match), grades_button(say, "gradebook"))
    ctx.reply(say("decks-results", name=deck.name, match=_describe(ctx, deck, played)), (offered,), document)
