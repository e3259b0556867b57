"""A lobby's "Mais opções": the options that have no room on the lobby itself."""

from typing import Any

from sabichao_adapters.chat import markup, moves, payloads
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.messages import Button, in_rows
from sabichao_adapters.chat.wording.lobby import option_label, option_value
from sabichao_core.app import playing
from sabichao_core.games.quiz.subjects import subjects_of
from sabichao_core.games.registry import GAMES
from sabichao_core.games.relampago.options import EVERY_SUBJECT, SUBJECTS, subjects
from sabichao_core.remarks import Refused
from sabichao_core.table.match import Match, Stage
from sabichao_core.words import index

_BACK = "voltar"


@command("opcoes", typed=False, for_admins=True)
def more_options(ctx: UpdateContext, argument: str) -> None:
    """The match; then an option to move on to its next value, or `assuntos` and the place of one to tick."""
    ref, name, place = [*argument.split(), "", "", ""][:3]
    match = _lobby_meant(ctx, ref)
    if name not in ("", _BACK) and (name != SUBJECTS or place):
        step = moves.attempt(ctx, match, "option", f"{name}={_ticking(match, place)}" if name == SUBJECTS else name)
        moves.report(ctx, match, step)
        if isinstance(step, Refused) or not ctx.traits.edits:  # The lobby itself is then sent again.
            return
        match = step.match
    if name == SUBJECTS:
        ctx.reply(ctx.say("pick-subjects"), in_rows(_subject_buttons(ctx, match), 2), in_place=True)
    else:
        ctx.reply(ctx.say("more-options"), in_rows(_option_buttons(ctx, match), 1), in_place=bool(name))


def _lobby_meant(ctx: UpdateContext, ref: str) -> Match[Any]:
    if (found := payloads.read_ref(ref)) is None:
        raise Refused("button-unknown")
    match = playing.find(ctx.app, found[0])
    if match.stage is not Stage.LOBBY:
        raise Refused("already-playing" if match.stage is Stage.PLAYING else "match-over")
    ctx.speak_as(match)
    is_admin = ctx.caller.admin and ctx.caller.is_at(ctx.app.uow.matches.table_of(match.id))
    if not (is_admin or (ctx.caller.sender and ctx.person.id == match.host)):
        raise Refused("host-sets-options")
    if not any(option.rare for option in GAMES[match.game].options):
        raise Refused("button-unknown")
    return match


def _data(match: Match[Any], *arguments: str | int) -> str:
    return payloads.command("opcoes", payloads.ref(match.id), *arguments)


def _option_buttons(ctx: UpdateContext, match: Match[Any]) -> list[Button]:
    game = GAMES[match.game]
    options = game.settings(match)
    rare = [option.name for option in game.offered(options, len(match.players)) if option.rare]
    return [Button(markup.plain(option_label(ctx.say, name, options[name])), _data(match, name)) for name in rare]


def _ticked(match: Match[Any]) -> list[str]:
    return subjects(GAMES[match.game].settings(match), match.deck)


def _ticking(match: Match[Any], place: str) -> str:
    """The option's value once the subject at that place is ticked or unticked."""
    every, ticked = subjects_of(match.deck), _ticked(match)
    tapped = every[index(place, len(every))]
    return ",".join(s.replace(",", "") for s in every if (s in ticked) != (s == tapped)) or EVERY_SUBJECT


def _subject_buttons(ctx: UpdateContext, match: Match[Any]) -> list[Button]:
    ticked, buttons = _ticked(match), []
    for at, subject in enumerate(subjects_of(match.deck)):
        name = markup.plain(option_value(ctx.say, SUBJECTS, subject))
        buttons.append(Button(f"✅ {name}" if subject in ticked else name, _data(match, SUBJECTS, at)))
    return [*buttons, Button(ctx.say.plain("button-options-back"), _data(match, _BACK))]
