"""The list of decks, and all that can be done with one."""

from sabichao_adapters.chat import documents, markup
from sabichao_adapters.chat.commands.decks import awaiting, buttons, compatibility, copies, naming, receiving
from sabichao_adapters.chat.commands.decks.buttons import button, on_tap
from sabichao_adapters.chat.commands.registry import COMMANDS, command
from sabichao_adapters.chat.commands.verbs import is_confirmed
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, in_rows
from sabichao_adapters.chat.request import DECK
from sabichao_core.app import decks
from sabichao_core.app.compatibility import FOR_A_CLASS, options_for, suited
from sabichao_core.games.registry import GAMES
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.ports.uploads import Purpose
from sabichao_core.remarks import Refused
from sabichao_core.words import number

START = "baralhos"
_CLASS = "class"


@command("baralhos", for_admins=True)
def decks_command(ctx: UpdateContext, argument: str) -> None:
    awaiting.cancel(ctx)
    if ctx.tapped and argument:
        buttons.VERBS.run(ctx, argument)
    else:
        _list(ctx)


def receive_start(ctx: UpdateContext, payload: str) -> bool:
    """A start link that is none of a match's. Says whether it was about decks."""
    if payload == START:
        _list(ctx)
    return payload == START or copies.receive_code(ctx, payload)


@on_tap("list")
def _turn_to(ctx: UpdateContext, key: int, page: str) -> None:
    _list(ctx, page)


def _list(ctx: UpdateContext, page: str = "", news: str = "") -> None:
    say, private, found = ctx.say, ctx.place.private, decks.listed(ctx.app, ctx.caller)
    shown = buttons.page_of(len(found), page)
    owners = ctx.app.uow.people.by_ids({deck.owner for deck in found[shown]})
    listed = [
        say("decks-line", name=deck.name, count=deck.info.size)
        if private or deck.owner not in owners
        else say("decks-line-by", name=deck.name, count=deck.info.size, owner=owners[deck.owner].name or say("someone"))
        for deck in found[shown]
    ]
    offered = [buttons.for_deck(deck, "deck" if private else "games") for deck in found[shown]]
    offered += buttons.more(say, len(found), shown, "list")
    if private:
        receiving.expect(ctx, None)
        text = markup.lines(say("decks-yours"), *listed) if found else say("decks-intro")
        text = markup.paragraphs(news, text, say("decks-how"))
        offered.append(button(say, "template"))
    else:
        text = markup.paragraphs(news, markup.lines(say("decks-here"), *listed) if found else say("decks-none-here"))
        offered += [button(say, "mine"), Button(say.plain("decks-button-send"), start=START)]
    ctx.reply(text, in_rows(offered, 1), in_place=True)


@on_tap("template")
def _template(ctx: UpdateContext, key: int, more: str) -> None:
    if not ctx.place.private:
        raise Refused("button-unknown")
    ctx.reply(ctx.say("decks-template"), document=documents.template(ctx.say))


@on_tap("mine")
def _mine(ctx: UpdateContext, key: int, page: str) -> None:
    say, mine = ctx.say, decks.not_yet_offered(ctx.app, ctx.caller)
    if not mine:
        ctx.answer(say("decks-nothing-to-offer"), START)
        return
    shown = buttons.page_of(len(mine), page)
    offered = [*(buttons.for_deck(deck, "offer") for deck in mine[shown]), *buttons.more(say, len(mine), shown, "mine")]
    text = say("decks-offer-which", name=ctx.person.name or say("someone"))
    ctx.reply(text, in_rows([*offered, button(say, "list")], 1), in_place=True)


@on_tap("offer")
def _offer(ctx: UpdateContext, key: int, more: str) -> None:
    decks.offer(ctx.app, ctx.caller, key)
    _games(ctx, key, more)


@on_tap("withdraw")
def _withdraw(ctx: UpdateContext, key: int, chat: str) -> None:
    if ctx.place.private:
        decks.withdraw_from(ctx.app, ctx.caller, key, number(chat))
        _deck(ctx, key, "")
    else:
        _list(ctx, news=ctx.say("decks-withdrawn", name=decks.withdraw_here(ctx.app, ctx.caller, key).name))


@on_tap("groups")
def _groups(ctx: UpdateContext, key: int, page: str) -> None:
    deck, say = decks.own_in_private(ctx.app, ctx.caller, key), ctx.say
    groups = list(decks.groups_offered(ctx.app, ctx.caller, key).items())
    shown = buttons.page_of(len(groups), page)
    offered = [buttons.labelled(f"🚫 {title}", "withdraw", key, chat) for chat, title in groups[shown]]
    offered += [*buttons.more(say, len(groups), shown, "groups", key), button(say, "deck", key)]
    ctx.reply(say("decks-withdraw-where", name=deck.name), in_rows(offered, 1), in_place=True)


def _title(ctx: UpdateContext, deck: OwnDeck) -> Markup:
    return ctx.say("decks-title", name=deck.name, count=deck.info.size)


@on_tap("games")
def _games(ctx: UpdateContext, key: int, more: str) -> None:
    deck, say, private = decks.usable(ctx.app, ctx.caller, key), ctx.say, ctx.place.private
    games = suited(deck.info)
    offered = [buttons.labelled(say.plain(f"game-{game}"), "play", key, game) for game in games]
    for_a_class = FOR_A_CLASS[0] in games
    offered += [button(say, "play", key, _CLASS, label="class")] if for_a_class else []
    last = (button(say, "deck", key),) if private else (button(say, "withdraw", key), button(say, "list"))
    which = say("decks-which-game-by-code" if private else "decks-which-game")
    title = markup.lines(_title(ctx, deck), say("decks-secret-offered") if deck.secret and not private else "")
    text = markup.paragraphs(title, markup.lines(which, say("decks-class") if for_a_class else ""))
    ctx.reply(text, (*in_rows(offered, 2), last), in_place=more != receiving.ANEW)


@on_tap("play")
def _play(ctx: UpdateContext, key: int, game: str) -> None:
    deck = decks.usable(ctx.app, ctx.caller, key)
    if game == _CLASS:
        game, options = FOR_A_CLASS
    elif game not in GAMES:
        raise Refused("button-unknown")
    elif isinstance(found := options_for(game, deck.info), Refused):
        raise found
    else:
        options = found
    typed = " ".join(f"{name}={value}" for name, value in (options | {DECK: f"{naming.BY_ID}{key}"}).items())
    COMMANDS["novo"].run(ctx, f"{game} {typed}")


@on_tap("deck")
def _deck(ctx: UpdateContext, key: int, more: str) -> None:
    deck, say = decks.own_in_private(ctx.app, ctx.caller, key), ctx.say
    receiving.expect(ctx, None)
    groups = list(decks.groups_offered(ctx.app, ctx.caller, key).values())
    where = say("decks-offered-in", groups=say.listed(groups)) if groups else ""
    secret = say("decks-secret") if deck.secret else ""
    text = markup.paragraphs(
        markup.lines(_title(ctx, deck), compatibility.describe(say, deck.info), secret, where),
        receiving.how_to_play(say, deck, ctx.traits),
    )
    verbs = (
        "games",
        "homework",
        "results",
        "questions",
        "add",
        "replace",
        "export",
        "share",
        *(("groups",) if groups else ()),
        "delete",
    )
    offered = [*(button(say, verb, key) for verb in verbs), button(say, "list")]
    ctx.reply(text, in_rows(offered, 2), in_place=more != receiving.ANEW)


@on_tap("export")
def _export(ctx: UpdateContext, key: int, more: str) -> None:
    deck = decks.own_in_private(ctx.app, ctx.caller, key)
    ctx.reply(_title(ctx, deck), document=documents.export(deck))


def _await_questions(ctx: UpdateContext, key: int, purpose: Purpose) -> None:
    deck, say = decks.own_in_private(ctx.app, ctx.caller, key), ctx.say
    receiving.expect(ctx, receiving.Expected(deck.id, deck.name, purpose, ctx.now, asked=True))
    ctx.reply(say(f"decks-send-{purpose}", name=deck.name), ((button(say, "deck", key, label="cancel"),),))


@on_tap("add")
def _add(ctx: UpdateContext, key: int, more: str) -> None:
    _await_questions(ctx, key, Purpose.ADD)


@on_tap("replace")
def _replace(ctx: UpdateContext, key: int, more: str) -> None:
    _await_questions(ctx, key, Purpose.REPLACE)


@on_tap("delete")
def _delete(ctx: UpdateContext, key: int, asked_at: str) -> None:
    deck, say = decks.own_in_private(ctx.app, ctx.caller, key), ctx.say
    if is_confirmed(ctx, asked_at):
        decks.delete(ctx.app, ctx.caller, key)
        _list(ctx, news=say("decks-deleted", name=deck.name))
    else:
        choices = (
            button(say, "delete", key, int(ctx.now), label="really-delete"),
            button(say, "deck", key, label="cancel"),
        )
        ctx.reply(say("decks-delete", name=deck.name), (choices,), in_place=True)
