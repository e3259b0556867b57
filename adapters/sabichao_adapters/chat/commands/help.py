"""The greeting, /ajuda and /regras."""

from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.catalogue import DEFAULT_LANGUAGE, languages, understand, words
from sabichao_adapters.chat.commands.registry import GROUP_MENU, PRIVATE_MENU, command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, in_rows
from sabichao_adapters.chat.platform import groups_of
from sabichao_core.app import chats
from sabichao_core.games.registry import GAMES


def welcome(ctx: UpdateContext, in_place: bool = False) -> None:
    say, groups = ctx.say, groups_of(ctx.platform)
    main = (
        Button(say.plain("button-new"), payloads.command("jogos")),
        Button(say.plain("button-rules"), payloads.command("regras")),
    )
    daily = Button(say.plain("button-daily"), payloads.command("diario"))
    others = [code for code in languages() if code != say.language]
    spoken = tuple(Button(f"🌐 {words(code).plain('language')}", payloads.command("idioma", code)) for code in others)
    if groups is None:
        ctx.reply(say("welcome-by-code"), ((main[0], daily), spoken))  # A fourth button would hide them all in a list.
    elif ctx.place.private:
        add = Button(say.plain("button-add-to-group"), url=groups.add_link())
        ctx.reply(say("welcome"), ((add,), main, (daily, *spoken)), in_place=in_place)
    else:
        new = markup.literal(groups.addressed(say.typed("command", "novo")))
        ctx.reply(say("welcome-group", command=new), (main, (daily, *spoken)), in_place=in_place)


def welcome_new_group(ctx: UpdateContext) -> None:
    """In the language of whoever added the bot, unless the group has chosen one."""
    spoken = ctx.inbound.language.partition("-")[0].lower()
    ctx.say = words(chats.guess_language(ctx.app, ctx.caller, spoken if spoken in languages() else DEFAULT_LANGUAGE))
    welcome(ctx)


@command("idioma", typed=False, for_admins=True)
def language(ctx: UpdateContext, code: str) -> None:
    chats.choose_language(ctx.app, ctx.caller, code, languages())
    ctx.say = words(code)
    welcome(ctx, in_place=True)


@command("ajuda")
def commands(ctx: UpdateContext, argument: str) -> None:
    say = ctx.say
    menu = PRIVATE_MENU if ctx.place.private else GROUP_MENU
    listed = [Markup(f"/{say.typed('command', name)} – {say(f'command-{name}')}") for name in menu]
    contact = say("help-contact", contact=markup.literal(ctx.contact)) if ctx.contact else ""
    ctx.reply(markup.paragraphs(say("help"), markup.lines(*listed), say("help-options"), contact))


@command("regras", takes_text=True)
def rules(ctx: UpdateContext, argument: str) -> None:
    say = ctx.say
    game = understand("game", "".join(argument.split()), tuple(GAMES))
    if game is None and not argument and (matches := ctx.matches()):
        game = matches[-1].game
    if understand("command", argument, ("diario",)):
        ctx.reply(say("daily-rules"), ((Button(say.plain("button-daily"), payloads.command("diario")),),))
    elif game is None:
        buttons = [Button(say.plain(f"game-{name}"), payloads.command("regras", name)) for name in GAMES]
        ctx.reply(say("rules-of-which"), in_rows(buttons, 2))
    else:
        ctx.reply(markup.lines(say("rules", game=say(f"game-{game}")), say(f"game-{game}-rules")))
