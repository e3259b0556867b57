"""Playing a challenge in a private chat: opening it, giving a name, and each move."""

from sabichao_adapters.chat import dates, markup, payloads
from sabichao_adapters.chat.catalogue import Words, words
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button
from sabichao_adapters.chat.tone import tone_of
from sabichao_core.app.challenges import playing
from sabichao_core.challenge.state import Challenge
from sabichao_core.challenge.view import Asked
from sabichao_core.ports.challenges import NAME_AWAITED
from sabichao_core.remarks import Refused
from sabichao_core.table.match import Action, Tone
from sabichao_core.words import fold


def speak_as(ctx: UpdateContext, challenge: Challenge) -> None:
    ctx.say = words(challenge.language)


def describe(ctx: UpdateContext, challenge: Challenge) -> Markup:
    """What a pupil should know before they begin."""
    say, rules = ctx.say, challenge.rules
    closes = dates.when(say, challenge.closes_at, ctx.app.uow.zone)
    return markup.lines(
        say("challenge-title", title=challenge.title),
        say("challenge-size", count=len(challenge.counted), tries=rules.tries, clock=_clock(say, challenge)),
        say("challenge-closed-at" if challenge.is_closed(ctx.now) else "challenge-closes-at", at=closes),
        say(f"challenge-reveal-{rules.reveal}"),
    )


def _clock(say: Words, challenge: Challenge) -> Markup:
    rules = challenge.rules
    if rules.seconds:
        return say("challenge-seconds", span=say.span(rules.seconds))
    return say("challenge-timed" if rules.timed else "challenge-untimed")


def play(ctx: UpdateContext, challenge: Challenge, again: bool = False) -> None:
    """Begins, goes on, or says why not and shows how they did."""
    speak_as(ctx, challenge)
    stop_awaiting_name(ctx)
    try:
        playing.begin(ctx.app, ctx.caller, challenge.id, again=again)
    except Refused as refused:
        if refused.reason == "challenge-needs-name":
            ask_name(ctx, challenge, describe(ctx, challenge))
        elif refused.reason in ("challenge-played", "challenge-closed"):
            ctx.reply(dates.refusal(ctx.say, refused, ctx.app.uow.zone))
            playing.tell_result(ctx.app, ctx.caller, challenge)
        else:
            raise


def show_result(ctx: UpdateContext, challenge: Challenge) -> None:
    if not playing.tell_result(ctx.app, ctx.caller, challenge):
        play(ctx, challenge)


def usual_name(ctx: UpdateContext) -> str:
    name = ctx.app.uow.challenges.latest_name(ctx.person.id) or ctx.person.name
    return name if any(map(str.isalpha, name)) else ""


def ask_name(ctx: UpdateContext, challenge: Challenge, above: Markup | str = "", offer: bool = True) -> None:
    ctx.app.uow.people.set_memo(ctx.person.id, NAME_AWAITED, challenge.id)
    label = ctx.say.plain("challenge-button-name", name=name) if offer and (name := usual_name(ctx)) else ""
    buttons = ((Button(label, payloads.challenge_move(challenge.id, 0, "name")),),) if label else ()
    asking = "challenge-ask-owners-name" if challenge.owner == ctx.person.id else "challenge-ask-name"
    ctx.reply(markup.paragraphs(above, ctx.say(asking)), buttons)


def stop_awaiting_name(ctx: UpdateContext) -> None:
    if ctx.app.uow.people.memo(ctx.person.id, NAME_AWAITED):
        ctx.app.uow.people.set_memo(ctx.person.id, NAME_AWAITED, None)


def _without_lead_in(say: Words, typed: str) -> str:
    """The name in "sou a Ana Lima", which the button beside the question suggests."""
    said = typed.split()
    for lead_in in (fold(each).split() for each in say.plain("challenge-name-lead-ins").split(",")):
        if [fold(word).rstrip(":") for word in said[: len(lead_in)]] == lead_in and said[len(lead_in) :]:
            return " ".join(said[len(lead_in) :])
    return typed


def give_name(ctx: UpdateContext, challenge_id: int, name: str, typed: bool) -> None:
    try:
        challenge = playing.find(ctx.app, challenge_id)
        speak_as(ctx, challenge)
        name = _without_lead_in(ctx.say, name) if typed else name
        if typed and tone_of(name, challenge.language) is not Tone.ANSWER:
            raise Refused("challenge-name-form", limit=playing.LONGEST_NAME)
        if ctx.app.uow.challenges.participant(challenge.id, ctx.person.id) is None:
            playing.begin(ctx.app, ctx.caller, challenge.id, name)
        elif typed:
            ctx.reply(ctx.say("challenge-renamed", name=playing.rename(ctx.app, ctx.caller, challenge.id, name)))
        else:
            play(ctx, challenge)
    except Refused as refused:
        if refused.reason != "challenge-name-form":
            stop_awaiting_name(ctx)
        raise
    stop_awaiting_name(ctx)


def move(
    ctx: UpdateContext, challenge_id: int, token: int | None, verb: str, value: str = "", meant: bool = True
) -> None:
    """Unless it is `meant` as an answer, text may be taken for small talk."""
    challenge = playing.find(ctx.app, challenge_id)
    speak_as(ctx, challenge)
    written = None if ctx.tapped and ctx.inbound.written is None else min(ctx.inbound.written or ctx.now, ctx.now)
    if token is None and ctx.history.is_unsent(ctx.place.address, Asked.kind):
        written = 0.0
    tone = Tone.ANSWER if meant else tone_of(value, challenge.language)
    playing.answer(ctx.app, ctx.caller, challenge_id, Action(verb, None, value, token, written=written, tone=tone))


def stop(ctx: UpdateContext, challenge_id: int) -> None:
    speak_as(ctx, playing.find(ctx.app, challenge_id))
    if playing.stop(ctx.app, ctx.caller, challenge_id, in_place=ctx.tapped).question:
        ctx.answer(ctx.say("challenge-stops-after-this"))
