"""What the use cases tell people."""

from sabichao_adapters.chat import payloads
from sabichao_adapters.chat.messages import Button, Message
from sabichao_adapters.chat.rendering import RenderContext, shows
from sabichao_core.app.events import LobbyOpened, ResultsReady
from sabichao_core.ports.decks import RESULTS_KEPT_DAYS


@shows(LobbyOpened)
def lobby_opened(event: LobbyOpened, ctx: RenderContext) -> Message:
    text = ctx.say("lobby-opened", title=event.title, game=ctx.say(f"game-{event.game}"))
    return Message(text, ((ctx.button(ctx.say("button-play"), "join", lasting=True),),))


@shows(ResultsReady)
def results_ready(event: ResultsReady, ctx: RenderContext) -> Message:
    text = ctx.say("decks-results-ready", name=event.deck, count=event.people, days=RESULTS_KEPT_DAYS)
    sheet = Button(ctx.say.plain("decks-button-sheet"), payloads.command("baralhos", "sheet", ctx.match))
    review = Button(ctx.say.plain("grades-button-review"), payloads.command("baralhos", "review", ctx.match))
    return Message(text, ((sheet, review),))
