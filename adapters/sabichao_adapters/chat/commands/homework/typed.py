"""What may follow /desafio: nothing, a code, options, or what a button stands for."""

from sabichao_adapters.chat import challenges
from sabichao_adapters.chat.catalogue import understand
from sabichao_adapters.chat.commands import decks
from sabichao_adapters.chat.commands.homework import buttons, panel, setting
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.request import DECK, read_options, split_options
from sabichao_core.app import decks as own_decks
from sabichao_core.app import joining
from sabichao_core.app.challenges import homework
from sabichao_core.challenge.options import HOMEWORK_OPTIONS
from sabichao_core.remarks import Refused
from sabichao_core.table.options import NO, YES


@command("desafio", takes_text=True)
def homework_command(ctx: UpdateContext, argument: str) -> None:
    if ctx.tapped and argument:
        buttons.VERBS.run(ctx, argument)
        return
    head, typed = split_options(argument)
    options = read_options(HOMEWORK_OPTIONS, typed)
    name = options.pop(DECK, "")
    if "tempo" in options:
        options["tempo"] = understand("value", options["tempo"], (YES, NO)) or options["tempo"]
    if head and not name and not _is_own_deck(ctx, head):
        _with_code(ctx, head, options)
    elif head and name:
        raise Refused("challenge-option-form")
    elif head or name:
        setting.create(ctx, decks.meant(ctx, name or head), options)
    elif options:
        raise Refused("challenge-needs-deck")
    else:
        panel.show_list(ctx)


def _is_own_deck(ctx: UpdateContext, name: str) -> bool:
    return own_decks.named(ctx.app.uow.decks.owned(ctx.person.id), name) is not None


def _with_code(ctx: UpdateContext, code: str, options: dict[str, str]) -> None:
    if len(joining.read_code(code)) != joining.CODE_LENGTH:
        raise Refused("challenge-option-form")
    challenge = homework.find_by_code(ctx.app, ctx.caller, code)
    if options.keys() == {"prazo"}:
        extended = homework.extend(ctx.app, ctx.caller, challenge.id, options["prazo"])
        panel.show(ctx, extended, panel.reopening_warning(ctx, challenge))
    elif options:
        raise Refused("challenge-only-closing")
    elif ctx.place.private:
        challenges.play(ctx, challenge)
    else:
        panel.invite(ctx, challenge)
