"""The menu of games."""

from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, in_rows
from sabichao_adapters.chat.wording import menu as wording
from sabichao_core.app import menu

_ALL = "-"  # Back from a family, in the same message.


def _described(say: Words, entry: menu.Entry) -> Markup:
    line = say("game-line", game=wording.title(say, entry), pitch=wording.pitch(say, entry))
    return markup.lines(line, wording.size(say, entry))


def _button(say: Words, entry: menu.Entry, sign: str = "") -> Button:
    label = f"{sign}{markup.plain(wording.title(say, entry))}{'…' if entry.games else ''}"
    return Button(label, payloads.command("jogos" if entry.games else "novo", entry.name))


def offer_games(ctx: UpdateContext, in_place: bool = False) -> None:
    say, (first, *others) = ctx.say, menu.entries()
    text = markup.paragraphs(
        markup.lines(say("choose-game"), say("menu-alone") if ctx.place.private else ""),
        markup.lines(Markup(f"⭐ {_described(say, first)}"), say("game-recommended")),
        *(_described(say, entry) for entry in others),
        say("daily-menu-line"),
    )
    quick = payloads.command("novo", first.name, *(f"{name}={value}" for name, value in menu.QUICK_TRY.items()))
    top = [Button(say.plain("menu-button-robots"), quick)] if ctx.place.private else []
    daily = Button(say.plain("button-daily"), payloads.command("diario"))
    rest = [*(_button(say, entry) for entry in others), daily]
    rows = *in_rows([*top, _button(say, first, "⭐ ")], 1), *in_rows(rest, 2)
    ctx.reply(text, rows, in_place=in_place)


@command("jogos", typed=False)
def games(ctx: UpdateContext, argument: str) -> None:
    say, family = ctx.say, next((entry for entry in menu.entries() if entry.games and entry.name == argument), None)
    if family is None:
        offer_games(ctx, in_place=argument == _ALL)
        return
    head = say("menu-which-way", family=wording.title(say, family))
    back = Button(say.plain("menu-button-back"), payloads.command("jogos", _ALL))
    rows = *in_rows([_button(say, game) for game in family.games], 2), (back,)
    ctx.reply(markup.paragraphs(head, *(_described(say, game) for game in family.games)), rows, in_place=True)
