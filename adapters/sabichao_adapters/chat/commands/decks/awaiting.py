"""The text that a deck's owner is about to type: words to search for, or one field of a question."""

import secrets
from dataclasses import asdict, dataclass, replace

from sabichao_adapters.chat import challenge_answers, payloads
from sabichao_adapters.chat.commands.decks.buttons import button
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.inbound import Text
from sabichao_adapters.chat.messages import Button
from sabichao_core.app import mending
from sabichao_core.app.mending import LISTS, Mend
from sabichao_core.ports.people import AWAITED
from sabichao_core.remarks import Refused
from sabichao_core.words import clip, fold

AWAITED_FOR = 900  # Seconds.
WHERE = "conferir"  # The command behind the two buttons that say where a text goes.
_FOR_THE_DECK, _FOR_THE_MATCH = "deck", "match"
_NOTHING = ("-", "–", "—")
_QUOTED_LENGTH = 200


@dataclass(frozen=True)
class _Awaited:
    deck: int
    handle: str  # Empty for a search.
    field: str
    at: float
    in_match: bool  # They were playing when they asked, so their next text may be a late answer.
    nonce: str = ""  # This and the fields below describe a text whose writer has yet to say where it goes.
    text: str = ""
    text_id: str = ""
    phases: str = ""


def begin(ctx: UpdateContext, deck: int, handle: str = "", field: str = "") -> None:
    _keep(ctx, _Awaited(deck, handle, field, ctx.now, _is_playing(ctx)))


def _keep(ctx: UpdateContext, awaited: _Awaited) -> None:
    ctx.app.uow.people.set_memo(ctx.person.id, AWAITED, asdict(awaited))


def _awaited(ctx: UpdateContext) -> _Awaited | None:
    memo = ctx.app.uow.people.memo(ctx.person.id, AWAITED) if ctx.place.private else None
    return _Awaited(**memo) if memo else None


def cancel(ctx: UpdateContext) -> None:
    if _awaited(ctx):
        ctx.app.uow.people.set_memo(ctx.person.id, AWAITED, None)


def receive(ctx: UpdateContext, text: Text) -> bool:
    """Private text that replies to no match. Says whether it was awaited."""
    if (awaited := _awaited(ctx)) is None:
        return False
    say = ctx.say
    if ctx.now - awaited.at > AWAITED_FOR:
        cancel(ctx)
        if awaited.in_match or _is_playing(ctx) or "|" in text.text:
            return False
        ctx.reply(say("questions-late"), ((_again(ctx, awaited),),))
    elif fold(text.text.strip()) == fold(say.plain("decks-button-cancel")):
        cancel(ctx)
        ctx.reply(say("decks-dropped"))
    elif awaited.in_match or _is_playing(ctx):
        nonce = secrets.token_hex(3)
        _keep(ctx, replace(awaited, nonce=nonce, text=text.text, text_id=text.id, phases=_phases(ctx)))
        choices = [
            (Button(say.plain(f"questions-button-for-{where}"), payloads.command(WHERE, where, nonce)),)
            for where in (_FOR_THE_MATCH, _FOR_THE_DECK)
        ]
        ctx.reply(say("questions-where", text=clip(text.text, _QUOTED_LENGTH)), tuple(choices))
    else:
        _use(ctx, awaited, text.text)
    return True


def _again(ctx: UpdateContext, awaited: _Awaited) -> Button:
    if awaited.handle:
        return button(ctx.say, "edit", awaited.deck, f"{awaited.handle} {awaited.field}", label="again")
    return button(ctx.say, "search", awaited.deck)


def _is_playing(ctx: UpdateContext) -> bool:
    return bool(ctx.matches()) or challenge_answers.awaits(ctx)


def _phases(ctx: UpdateContext) -> str:
    """Changes when any of their matches or challenges moves on."""
    refs = [payloads.ref(match.id, match.phase.token if match.phase else None) for match in ctx.matches()]
    return " ".join(refs + [f"{p.challenge}_{p.token}" for p in ctx.app.uow.challenges.awaiting(ctx.person.id)])


def use_draft(ctx: UpdateContext, argument: str) -> Text | None:
    """A tap on one of the two buttons. Returns the text if it is a match's or a challenge's."""
    where, _, nonce = argument.partition(" ")
    if (awaited := _awaited(ctx)) is None or not nonce or awaited.nonce != nonce:
        raise Refused("draft-gone")
    if where == _FOR_THE_DECK:
        _use(ctx, awaited, awaited.text)
        return None
    cancel(ctx)
    if not _is_playing(ctx) or awaited.phases != _phases(ctx):
        raise Refused("text-too-late")
    return Text(awaited.text, awaited.text_id)


def _use(ctx: UpdateContext, awaited: _Awaited, typed: str) -> None:
    cancel(ctx)
    if not awaited.handle:
        mending.queue_search(ctx.app, ctx.caller, awaited.deck, typed, ctx.say.language)
        return
    if typed.strip() in _NOTHING and awaited.field not in ("question", "answer"):
        typed = ""
    elif awaited.field in LISTS and "\n" not in typed.strip():
        typed = typed.replace("|", "\n").replace(" · ", "\n")  # As in a paste, and as the bot shows a list.
    mending.queue(ctx.app, ctx.caller, awaited.deck, Mend(awaited.handle, {awaited.field: typed}), ctx.say.language)
