"""Typed text: which match it is for, if any."""

import re
import secrets
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sabichao_adapters.chat import challenge_answers, moves, payloads
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.history import Posted
from sabichao_adapters.chat.inbound import Text
from sabichao_adapters.chat.keys import BEFORE_A_KEY
from sabichao_adapters.chat.messages import Button, in_rows
from sabichao_adapters.chat.tone import tone_of
from sabichao_core.app import playing
from sabichao_core.app.playing import refusal_of
from sabichao_core.games.registry import GAMES
from sabichao_core.remarks import Refused
from sabichao_core.table.game import ANSWER, TALK, Typing
from sabichao_core.table.match import Match, Tone
from sabichao_core.table.view import lettered_verb
from sabichao_core.words import fold, number, visible

_ANSWER_SLOT, _DRAFT = "answer", "draft"
_MOST_QUOTED = 200
_LETTER = re.compile(r"([A-Za-z]{1,2})[.)!]*")


def awaiting(ctx: UpdateContext, typing: Typing) -> list[Match[Any]]:
    person = ctx.person.id
    return [match for match in ctx.matches() if not match.pause and GAMES[match.game].typing(match, person) is typing]


def give(ctx: UpdateContext, match: Match[Any], token: int | None, text: Text, meant: bool = False) -> None:
    """`meant` says that it is an answer, however much it looks like small talk."""
    tone = Tone.ANSWER if meant else tone_of(text.text, match.language)
    step = moves.attempt(ctx, match, ANSWER, text.text, token, tone=tone)
    reason = refusal.reason if (refusal := refusal_of(step)) else ""
    if reason == "maybe-small-talk":
        ask_where(ctx, [match], text, "small-talk", _lie_button(ctx, match) if tone is Tone.SHRUG else [])
    elif ctx.place.private or tone is not Tone.SMALL_TALK or reason in ("", "no-attempt"):
        moves.report(ctx, match, step)  # A group's laughter at a question needs no reply.
    token = match.phase.token if token is None and match.phase else token
    if text.id and ctx.place.private and ctx.traits.edits:
        # Also when it was refused: shortening a long answer by editing it is the natural thing to do.
        posted = Posted(ctx.place.address, text.id, _ANSWER_SLOT, payloads.ref(match.id, token))
        ctx.history.post([posted])


def _lie_button(ctx: UpdateContext, match: Match[Any]) -> list[Button]:
    """ "Não sei" may be a joke, or a call for help."""
    game, person = GAMES[match.game], ctx.person.id
    if not match.phase or all(m.verb != "pass" for m in game.moves(game.read(match), match.seat_of(person), person)):
        return []
    return [Button(ctx.say.plain("enc-button-lie"), payloads.move(match.id, match.phase.token, "pass"))]


def give_by_ref(ctx: UpdateContext, ref: str, text: Text, meant: bool = False) -> bool:
    if (found := payloads.read_ref(ref)) is None:
        return False
    give(ctx, playing.find(ctx.app, found[0]), found[1], text, meant)
    return True


def give_letter(ctx: UpdateContext, text: Text, quoted: Posted | None) -> bool:
    """A letter alone picks that choice: of the quoted message, or else of the open phase. Says whether it was one."""
    if (letter := _LETTER.fullmatch(BEFORE_A_KEY.sub("", text.text.strip()))) is None:
        return False
    key = letter[1].upper()
    if quoted and quoted.choices and _is_lettered(quoted):
        data = _choice_in(quoted, key)
        move = payloads.read_move(data) if data else None
        if move:
            moves.act(ctx, playing.find(ctx.app, move.match), move.verb, move.value, move.token)
        return move is not None
    lettered = [match for match in ctx.matches() if lettered_verb(GAMES[match.game], match) and not match.pause]
    matches = [match for match in lettered if ctx.person.id in match.awaited()] or lettered
    if not matches or len(key) > 1:
        return False
    place = ord(key) - ord("A")
    if len(matches) == 1:
        moves.act(ctx, matches[0], lettered_verb(GAMES[matches[0].game], matches[0]), str(place))
        return True
    buttons = [
        Button(moves.describe(ctx, m), payloads.move(m.id, m.phase.token, lettered_verb(GAMES[m.game], m), place))
        for m in matches
        if m.phase
    ]
    ctx.reply(ctx.say("which-match"), in_rows(buttons, 1))
    return True


def edited(ctx: UpdateContext, text: Text) -> None:
    """Replaces an answer in a game that allows rewriting, and is ignored otherwise."""
    posted = ctx.history.posted(ctx.place.address, text.id)
    found = payloads.read_ref(posted.ref) if posted else None
    match = ctx.app.uow.matches.get(found[0]) if found else None
    if not (found and match and match.phase and match.phase.token == found[1]):
        return
    if GAMES[match.game].typing(match, ctx.person.id) is not Typing.NOTHING:
        give(ctx, match, found[1], text)


def typed_choice(menus: list[Posted], text: str) -> str | None:
    """The data of the button that was typed. A letter also finds a ballot that a later menu has covered."""
    text = BEFORE_A_KEY.sub("", text.strip())
    lettered = [menu for menu in menus[1:] if text.rstrip(".)").isalpha() and _is_lettered(menu)]
    return next(filter(None, (_choice_in(menu, text) for menu in [*menus[:1], *lettered[:1]])), None)


def _is_lettered(menu: Posted) -> bool:
    return all(key.isalpha() for key, _, _ in menu.choices)


def _choice_in(menu: Posted, text: str) -> str | None:
    """By its label, or else by its letter or number."""
    choices, typed = menu.choices, _bare(text)
    if _is_lettered(menu) and (place := number(typed)) and place <= len(choices):
        return choices[place - 1][2]
    exact = [data for _, label, data in choices if fold(label) == fold(text.strip())]
    by_key = [data for key, _, data in choices if fold(key) == fold(text.strip().rstrip(".)"))]
    loosely = [data for _, label, data in choices if typed and _bare(label) == typed]
    return next(iter(exact or by_key or (loosely if len(loosely) == 1 else [])), None)


def _bare(text: str) -> str:
    return " ".join("".join(c if c.isalnum() else " " for c in fold(text)).split())


def ask_where(
    ctx: UpdateContext, matches: list[Match[Any]], text: Text, doubt: str, more: Iterable[Button] = ()
) -> None:
    """Keeps text that may be no answer until its writer says. In a team, the others hear it meanwhile."""
    if doubt != "which-match" and len(matches) == 1:
        refusal = refusal_of(moves.attempt(ctx, matches[0], TALK, text.text))
        if refusal and refusal.reason == "talked-enough":
            ctx.refuse(refusal)
        doubt = doubt if refusal else "talked"
    ctx.speak_as(matches[-1])
    say, nonce = ctx.say, secrets.token_hex(3)
    ctx.app.uow.people.set_memo(ctx.person.id, _DRAFT, [nonce, text.text, text.id])
    buttons = [
        Button(
            moves.describe(ctx, match) if len(matches) > 1 else say.plain(f"button-use-{doubt}"),
            payloads.command("usar", payloads.ref(match.id, match.phase.token if match.phase else None), nonce),
        )
        for match in matches
    ]
    quoted = visible(text.text)[:_MOST_QUOTED]
    ctx.reply(say(f"ask-{doubt}", text=quoted), in_rows([*buttons, *more], 1))


@command("usar", typed=False)
def use_draft(ctx: UpdateContext, argument: str) -> None:
    ref, _, nonce = argument.partition(" ")
    draft = ctx.app.uow.people.memo(ctx.person.id, _DRAFT)
    if not draft or draft[0] != nonce:
        raise Refused("draft-gone")
    ctx.app.uow.people.set_memo(ctx.person.id, _DRAFT, None)
    give_by_ref(ctx, ref, Text(draft[1], draft[2]), meant=True)


@command("r", takes_text=True)
def answer(ctx: UpdateContext, argument: str) -> None:
    body = ctx.inbound.body
    text = replace(body, text=argument) if isinstance(body, Text) else Text(argument)
    if not argument:
        raise Refused("answer-missing")
    if ctx.place.private and _for_a_challenge(ctx, text):
        return
    give_to_a_match(ctx, text)


def _for_a_challenge(ctx: UpdateContext, text: Text) -> bool:
    quoted = ctx.history.posted(ctx.place.address, text.quoted) if text.quoted and not text.ref else None
    if ref := text.ref or (quoted.ref if quoted else ""):
        return challenge_answers.take_reply(ctx, ref, text, meant=True)
    if challenge_answers.take_text(ctx, text, meant=True):
        return True
    if not ctx.matches():
        challenge_answers.check_none_open(ctx)
    return False


def give_to_a_match(ctx: UpdateContext, text: Text) -> None:
    """Text that is meant as an answer."""
    if give_by_ref(ctx, text.ref, text, meant=True):
        return
    matches = awaiting(ctx, Typing.ANSWER) or awaiting(ctx, Typing.REWRITE) or ctx.matches()[-1:]
    if not matches:
        raise Refused("no-match")
    if len(matches) > 1:
        ask_where(ctx, matches, text, "which-match")
    else:
        give(ctx, matches[0], None, text, meant=True)
