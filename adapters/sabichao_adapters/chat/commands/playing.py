"""Commands that are one action at a table, and the buttons that stand for them."""

from functools import partial
from typing import Any

from sabichao_adapters.chat import challenge_answers, moves, names, payloads
from sabichao_adapters.chat.catalogue import understand
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.inbound import Text
from sabichao_adapters.chat.messages import Button, in_rows
from sabichao_core.games.registry import GAMES
from sabichao_core.remarks import Refused
from sabichao_core.table.control import PREVIOUS
from sabichao_core.table.engine import CONTROL_VERBS
from sabichao_core.table.game import Newcomers, Typing
from sabichao_core.table.hurrying import NEXT
from sabichao_core.table.match import Match, Stage
from sabichao_core.words import fold

_VERBS = {
    "comecar": "start", "sair": "leave", "passo": "pass", "placar": "board", "pausar": "pause", "continuar": "resume",
    "anular": "void", "encerrar": "end", "seguir": NEXT,
}  # fmt: skip
_MOST_LISTED = 40


def _at_the_table(verb: str, ctx: UpdateContext, argument: str) -> None:
    if challenge_answers.take_command(ctx, verb):
        return
    matches = ctx.matches()
    if verb == "pass" and len(matches) > 1:
        matches = [m for m in matches if GAMES[m.game].typing(m, ctx.person.id) is Typing.ANSWER] or matches
    if verb == NEXT:
        matches = [m for m in matches if m.stage is Stage.PLAYING and _hosts(ctx, m)] or matches[-1:]
    if not matches:
        raise Refused("no-match")
    value = PREVIOUS if verb == "void" and _means_previous(ctx, argument, matches[-1]) else ""
    if len(matches) == 1:
        moves.act(ctx, matches[0], verb, value)
    else:
        buttons = [Button(moves.describe(ctx, match), _data(match, verb, value)) for match in matches]
        ctx.reply(ctx.say("which-match"), in_rows(buttons, 1))


def _hosts(ctx: UpdateContext, match: Match[Any]) -> bool:
    return ctx.caller.sender is not None and ctx.person.id == match.host


def _data(match: Match[Any], verb: str, value: str = "") -> str:
    """A button that closes a phase names it, so that it can close no other."""
    if verb == NEXT and match.phase:
        return payloads.move(match.id, match.phase.token, verb, match.phase.number)
    return payloads.move(match.id, None, verb, value)


def _means_previous(ctx: UpdateContext, argument: str, match: Match[Any]) -> bool:
    """A quiz's verdict comes with the next question, so a bad one is often noticed only then."""
    body = ctx.inbound.body
    ref = payloads.read_ref(body.ref) if isinstance(body, Text) else None
    if ref is None or ref[0] != match.id or ref[1] is None:
        return bool(understand("value", argument, (PREVIOUS,)))
    questions_since = sum(phase >= ref[1] for phase in match.asked_after)
    if questions_since == len(match.asked_after):
        raise Refused("too-old-to-void")
    return questions_since == 1


for _name, _verb in _VERBS.items():
    command(_name, for_admins=_verb in CONTROL_VERBS)(partial(_at_the_table, _verb))


def _match_meant(ctx: UpdateContext, argument: str) -> Match[Any]:
    ref = payloads.read_ref(argument) if ctx.tapped else None
    matches = [match for match in ctx.matches() if not ref or match.id == ref[0]]
    if not matches:
        raise Refused("match-over" if ref else "no-match")
    ctx.speak_as(matches[-1])
    return matches[-1]


@command("mesa")
def menu(ctx: UpdateContext, argument: str) -> None:
    match = _match_meant(ctx, argument)
    say = ctx.say
    verbs = ["show", "leave", "end"]
    if match.stage is Stage.PLAYING:
        verbs = ["board", "resume" if match.pause else "pause", "void", *verbs]
    buttons = [Button(say.plain(f"button-{verb}"), payloads.move(match.id, None, verb)) for verb in verbs]
    if "void" in verbs:
        buttons.insert(3, Button(say.plain("button-void-previous"), payloads.move(match.id, None, "void", PREVIOUS)))
    if match.stage is Stage.PLAYING and not match.pause and (not ctx.place.private or _hosts(ctx, match)):
        buttons.append(Button(say.plain("button-next"), _data(match, NEXT)))
    if match.stage is Stage.PLAYING and GAMES[match.game].newcomers is Newcomers.AT_ONCE and not ctx.place.private:
        buttons.append(Button(say.plain("button-own-place"), payloads.command("lugar", payloads.ref(match.id))))
    buttons.append(Button(say.plain("button-remove"), payloads.command("remover", payloads.ref(match.id))))
    buttons.append(Button(say.plain("button-rules"), payloads.command("regras", match.game)))
    ctx.reply(say("menu"), in_rows(buttons, 2))


@command("remover", takes_text=True, for_admins=True)
def remove(ctx: UpdateContext, argument: str) -> None:
    match = _match_meant(ctx, argument)
    people = ctx.app.uow.people.by_ids(match.players)
    called = names.tell_apart(((p, people[p].name) for p in match.players if p in people), ctx.say.plain("someone"))
    named = [person for person, name in called.items() if fold(name).startswith(fold(argument))] or list(called)
    if len(named) == 1 and fold(called[named[0]]) == fold(argument):
        moves.act(ctx, match, "remove", str(named[0]))
    else:
        buttons = [Button(called[p], payloads.move(match.id, None, "remove", p)) for p in named[:_MOST_LISTED]]
        ctx.reply(ctx.say("remove-whom"), in_rows(buttons, 2))
