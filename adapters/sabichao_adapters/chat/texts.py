"""What someone typed: a command, an answer, a choice, a deck or a table code."""

from dataclasses import replace
from typing import Any

from sabichao_adapters.chat import answers, challenge_answers, challenges, codes, moves, payloads, taps
from sabichao_adapters.chat.commands import COMMANDS, decks, help, joining
from sabichao_adapters.chat.commands.registry import command, parse_command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.history import Posted
from sabichao_adapters.chat.inbound import Tap, Text
from sabichao_core.app import reach
from sabichao_core.games.relampago.state import INTERVAL
from sabichao_core.remarks import Refused
from sabichao_core.table.game import Typing
from sabichao_core.table.match import Match, PauseCause


def handle(ctx: UpdateContext, text: Text, for_challenges: bool = True) -> None:
    place = ctx.place
    if text.text.startswith("/"):
        _slashed(ctx, text)
        return
    quoted = ctx.history.posted(place.address, text.quoted) if text.quoted and not text.ref else None
    ref = text.ref or (quoted.ref if quoted else "")
    if not place.private:
        if not answers.give_by_ref(ctx, ref, text) and ctx.caller.sender:
            answers.give_letter(ctx, text, quoted)
        return
    if not ref and decks.awaiting.receive(ctx, text):
        return
    if for_challenges and _for_a_challenge(ctx, text, ref, quoted):
        return
    wanted = answers.awaiting(ctx, Typing.ANSWER)
    if ctx.traits.typed_choices and (not wanted or (quoted and not ref)):
        menus = [quoted] if quoted else challenge_answers.other_menus(ctx)
        if data := answers.typed_choice(menus, text.text):
            _choose(ctx, data)
            return
        if not ref and _unslashed(ctx, text):
            return
    if not ref and (quoted or not wanted) and answers.give_letter(ctx, text, quoted):
        return
    if not answers.give_by_ref(ctx, ref, text) and not joining.seat_arrival(ctx):
        _plain_text(ctx, text, wanted)


def _for_a_challenge(ctx: UpdateContext, text: Text, ref: str, quoted: Posted | None) -> bool:
    if ref:
        return challenge_answers.take_reply(ctx, ref, text)
    if not challenge_answers.awaits(ctx):
        return False
    _, name, argument = parse_command(text.text) if ctx.traits.typed_choices else (False, None, "")
    code = argument if name in ("entrar", "desafio") else text.text
    if codes.exists(ctx, code):
        joining.by_typed_code(ctx, code)
        return True
    menus = [quoted] if quoted else ctx.history.last_menus(ctx.place.address)[:1] if ctx.traits.typed_choices else []
    data = answers.typed_choice(menus, text.text) if menus and menus[0].choices else None
    if data and challenge_answers.typed_destination(ctx, data, text):
        _choose(ctx, data)
        return True
    other_choice = bool(data) and not challenge_answers.is_ours(menus[0])
    if other_choice and (quoted or payloads.read_challenge_move(data or "")):
        return False
    is_command = name is not None and COMMANDS[name].typed and (not argument or codes.is_no_word(argument))
    return challenge_answers.take_text(ctx, text, other_choice=other_choice, is_command=is_command)


@command(challenge_answers.WHERE, typed=False)
def _send_where_chosen(ctx: UpdateContext, argument: str) -> None:
    match challenge_answers.use_draft(ctx, argument):
        case (text, True):
            answers.give_to_a_match(ctx, text)
        case (text, _):
            handle(ctx, text, for_challenges=False)


@command(decks.awaiting.WHERE, typed=False)
def _deck_or_match(ctx: UpdateContext, argument: str) -> None:
    """Text that could have been for a deck goes on to its match as if it had just been typed."""
    if text := decks.awaiting.use_draft(ctx, argument):
        ctx.inbound = replace(ctx.inbound, body=text)
        handle(ctx, text)


def _choose(ctx: UpdateContext, data: str) -> None:
    ctx.inbound = replace(ctx.inbound, body=Tap(data), written=ctx.inbound.written or ctx.now)
    taps.handle(ctx, data)


def _unslashed(ctx: UpdateContext, text: Text) -> bool:
    """Runs a command that was typed with no slash. Pasted `question | answer` lines are never one."""
    _, name, argument = parse_command(text.text)
    if name is None or not COMMANDS[name].typed or "|" in argument or (argument and not COMMANDS[name].takes_text):
        return False
    COMMANDS[name].run(ctx, argument)
    return True


def _slashed(ctx: UpdateContext, text: Text) -> None:
    _, name, argument = parse_command(text.text)
    if name and COMMANDS[name].typed:
        if not ctx.place.private:
            reach.try_group_again(ctx.app, ctx.place)
        elif name != "r":
            decks.awaiting.cancel(ctx)
            challenges.stop_awaiting_name(ctx)
        COMMANDS[name].run(ctx, argument)
    elif ctx.place.private and not answers.give_by_ref(ctx, text.ref, text):
        raise Refused("command-unknown")  # In a group it may be another bot's.


def _plain_text(ctx: UpdateContext, text: Text, wanted: list[Match[Any]]) -> None:
    missed = any(_is_absent(ctx, match) and not _waits_for_resume(match) for match in ctx.matches())
    if missed and (ctx.returned or not wanted):
        return  # "Oi, voltei" answers no question that they never saw. Catching up follows.
    if len(wanted) == 1:
        answers.give(ctx, wanted[0], None, text)
    elif wanted:
        answers.ask_where(ctx, wanted, text, "which-match")
    elif decks.photos.receive_question(ctx, text) or decks.receive_text(ctx, text):
        return
    elif written := answers.awaiting(ctx, Typing.REWRITE):
        answers.ask_where(ctx, written, text, "replace" if len(written) == 1 else "which-match")
    elif closed := [match for match in ctx.matches() if _has_just_closed(ctx, match)]:
        answers.give(ctx, closed[-1], None, text)  # The rules say that it is late, and note that its writer is there.
    elif matches := ctx.matches():
        ctx.speak_as(matches[-1])
        if matches[-1].pause:
            raise Refused("paused")
        if not any(ctx.person.id in match.awaited() for match in matches if not match.pause):
            raise Refused("nothing-to-write")
        raise Refused("choice-unknown" if ctx.traits.typed_choices else "tap-instead")
    elif codes.is_meant_as_one(text.text) or codes.exists(ctx, text.text):
        joining.by_typed_code(ctx, text.text)
    else:
        challenge_answers.check_none_open(ctx)
        help.welcome(ctx)


def _has_just_closed(ctx: UpdateContext, match: Match[Any]) -> bool:
    """A question of theirs, whose result is now on show."""
    return ctx.person.id in match.players and match.phase is not None and match.phase.name == INTERVAL


def catch_up(ctx: UpdateContext) -> None:
    """Anything that an absent player writes brings them back, and seats one who was on their way."""
    joining.seat_arrival(ctx)
    for match in ctx.matches():
        if _is_absent(ctx, match):
            step = moves.attempt(ctx, match, "join")
            if not (isinstance(step, Refused) or step.notices):
                ctx.answer(ctx.say("say-welcome-back"))


def _is_absent(ctx: UpdateContext, match: Match[Any]) -> bool:
    """Not of a match that all walked away from: a word about something else must not wake it."""
    deserted = match.pause is not None and match.pause.cause is PauseCause.IDLE
    return not deserted and ctx.person.id in match.players and not match.is_present(ctx.person.id)


def _waits_for_resume(match: Match[Any]) -> bool:
    return match.pause is not None and match.pause.cause is PauseCause.ASKED
