"""Enciclopédia in words, but for its reveal."""

from typing import Protocol

from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, Message, in_rows
from sabichao_adapters.chat.rendering import Mode, RenderContext, per_phase, shows
from sabichao_core.cards import MAX_ANSWER_LENGTH, NAME_SLOT
from sabichao_core.games.enciclopedia import events
from sabichao_core.games.enciclopedia.about_us import SWAP
from sabichao_core.games.enciclopedia.state import letter
from sabichao_core.table.match import Seat

MARKS_IN_A_ROW = 4
LONGEST_WITH_A_BUTTON = 500  # Characters of a question. A longer one and its button may take two billed messages.


class Asking(Protocol):
    @property
    def question(self) -> str: ...

    @property
    def about(self) -> Seat | None: ...


def asked(event: Asking, ctx: RenderContext) -> str:
    """Its question, with the name of whoever it is about."""
    return event.question.replace(NAME_SLOT, markup.plain(ctx.seat(event.about))) if event.about else event.question


@shows(events.Picking)
def picking(event: events.Picking, ctx: RenderContext) -> Message | None:
    if ctx.viewer in (event.about or event.leader).members:
        return None
    text = (
        ctx.say("nos-picking", round=event.round, name=ctx.seat(event.about, mention=True))
        if event.about
        else ctx.say("enc-picking", round=event.round, leader=ctx.seat(event.leader, mention=True))
    )
    to_private = Button(ctx.say.plain("enc-button-card"), start=payloads.ref(ctx.match))
    return Message(text, ((to_private,),) if ctx.viewer is None else (), ctx.by_when)


@shows(events.Card)
def card(event: events.Card, ctx: RenderContext) -> Message:
    questions = [
        ctx.say("enc-card-question", number=at, question=question, answer=answer)
        for at, (question, answer) in enumerate(event.questions, 1)
    ]
    buttons = tuple(ctx.button(str(at + 1), "pick", at) for at in range(len(questions)))
    return Message(markup.paragraphs(ctx.say("enc-card"), *questions), (buttons,), ctx.by_when, alone=True)


@shows(events.AboutYou)
def about_you(event: events.AboutYou, ctx: RenderContext) -> Message:
    say = ctx.say
    buttons = (ctx.button(say("nos-button-keep"), "pick", 0), ctx.button(say("nos-button-swap"), SWAP))
    footer = markup.lines(say("nos-keep-or-swap"), ctx.by_when)
    return Message(say("nos-about-you", question=asked(event, ctx)), (buttons,), footer, alone=True)


@shows(events.NoTruth)
def no_truth(event: events.NoTruth, ctx: RenderContext) -> Message:
    return Message(ctx.say("nos-no-truth", name=ctx.seat(event.about)))


@shows(events.Writing, per_phase("writing"))
def writing(event: events.Writing, ctx: RenderContext) -> Message | None:
    if ctx.viewer in event.writers:
        return None
    say = ctx.say
    title, task = say("enc-round", round=event.round), say("enc-writing")
    if event.about:
        title = say("nos-round", round=event.round, name=ctx.seat(event.about))
        task = say("nos-writing", name=ctx.seat(event.about))
    elif event.leader:
        title = say("enc-round-led", round=event.round, leader=ctx.seat(event.leader))
    text = markup.paragraphs(
        markup.lines(title, say("enc-question", question=asked(event, ctx))),
        task if ctx.viewer is None else say("enc-others-write"),
    )
    footer = markup.lines(say("missing", people=ctx.people(event.missing)) if event.missing else "", ctx.by_when)
    answer = Button(say.plain("enc-button-answer"), start=payloads.ref(ctx.match))
    return Message(text, ((answer, *ctx.menu_button()),) if ctx.viewer is None else (), footer, ctx.ref)


@shows(events.WriteNow)
def write_now(event: events.WriteNow, ctx: RenderContext) -> Message:
    say = ctx.say
    task = say("enc-write-decoy", truth=event.truth) if event.truth else say("enc-write", limit=MAX_ANSWER_LENGTH)
    if event.about:
        key = "nos-write-truth" if ctx.viewer in event.about.members else "nos-write"
        task = say(key, name=ctx.seat(event.about), limit=MAX_ANSWER_LENGTH)
    team = ""
    if event.captain:
        team = (
            say("enc-you-captain") if event.captain == ctx.viewer else say("enc-captain", name=ctx.name(event.captain))
        )
    written = say("enc-written", text=event.written) if event.written else ""
    text = markup.paragraphs(say("enc-write-now", question=asked(event, ctx)), markup.lines(task, team, written))
    lends = event.lies and not event.written
    footer = markup.lines(say("enc-lie-how", count=event.lies) if lends else "", ctx.by_when)
    tappable = lends and not (ctx.traits.billed and len(event.question) > LONGEST_WITH_A_BUTTON)
    return Message(text, ((ctx.button(say("enc-button-lie"), "pass"),),) if tappable else (), footer, ctx.ref)


@shows(events.Stored)
def stored(event: events.Stored, ctx: RenderContext) -> Message:
    say = ctx.say
    how = (
        say("enc-rewrite-edit" if ctx.traits.edits else "enc-rewrite-reply") if ctx.has_group or ctx.invitation else ""
    )
    next_stop = "" if ctx.remote else say("enc-back-to-group")
    lent = "" if event.lies is None else say("enc-lent", count=event.lies)
    text = markup.lines(say("enc-stored", text=event.text, question=asked(event, ctx)), lent, how, next_stop)
    return Message(text, ctx.back_to_group)


@shows(events.TeamTalk)
def team_talk(event: events.TeamTalk, ctx: RenderContext) -> Message:
    return Message(ctx.say("enc-team-talk", name=ctx.name(event.person), text=event.text))


@shows(events.Suggestions, per_phase("suggestions"))
def suggestions(event: events.Suggestions, ctx: RenderContext) -> Message:
    say, leads = ctx.say, ctx.viewer == event.captain
    listed = [
        say("enc-suggestion", number=at, name=ctx.name(s.person), text=s.text, stands=int(s.text == event.standing))
        for at, s in enumerate(event.suggestions, 1)
    ]
    buttons = [
        ctx.button(say("enc-button-use", number=at), "choose", s.person) for at, s in enumerate(event.suggestions, 1)
    ]
    if event.chosen:
        task = say("enc-you-chose") if leads else say("enc-captain-chose", name=ctx.name(event.captain))
    else:
        task = say("enc-choose-suggestion") if leads else say("enc-captain-chooses", name=ctx.name(event.captain))
    text = markup.paragraphs(say("enc-suggestions", question=asked(event, ctx)), markup.lines(*listed))
    return Message(text, in_rows(buttons, 3) if leads else (), markup.lines(task, ctx.by_when))


@shows(events.Marking, per_phase("marking"))
def marking(event: events.Marking, ctx: RenderContext) -> Message:
    say = ctx.say
    listed, toggles, strikes = [], [], []
    for at, entry in enumerate(event.entries):
        if entry.text:
            sign = "🚫" if entry.struck else "🎯" if entry.close else "🤔" if entry.unsure else "▫️"
            listed.append(Markup(f"{sign} {at + 1}. {markup.foreign(entry.text)}"))
            toggles.append(ctx.button(f"{'🎯' if entry.close else '▫️'} {at + 1}", "close", at))
            strikes.append(ctx.button(f"{'↩️' if entry.struck else '🚫'} {at + 1}", "strike", at))
    hints = markup.lines(
        say("enc-marking-how"),
        say("enc-marking-unsure") if any(entry.unsure for entry in event.entries) else "",
        say("enc-marking-reword") if event.may_reword else "",
        ctx.by_when,
    )
    text = markup.paragraphs(say("enc-marking", question=asked(event, ctx), truth=event.truth), markup.lines(*listed))
    confirm = (ctx.button(say("enc-button-confirm"), "confirm"),)
    buttons = (*in_rows(toggles, MARKS_IN_A_ROW), *in_rows(strikes, MARKS_IN_A_ROW), confirm)
    return Message(text, buttons, hints, ref=ctx.ref if event.may_reword else "")


@shows(events.Ballot, per_phase("ballot"))
def ballot(event: events.Ballot, ctx: RenderContext) -> Message | None:
    say = ctx.say
    votes = ctx.viewer is None or ctx.viewer in event.voters
    if event.open and not ctx.traits.edits:
        # With no edits to follow the vote by, each voter gets the ballot once, on their turn.
        wanted = ctx.viewer in event.missing if votes else ctx.mode is Mode.SEND
        if not wanted:
            return None
    choices = [Markup(f"<b>{letter(at)})</b> {markup.foreign(text)}") for at, text in enumerate(event.choices)]
    notes = markup.lines(
        say("enc-one-close", name=ctx.seats(event.close)) if event.close else "",
        say("enc-struck", count=event.struck) if event.struck else "",
    )
    text = markup.paragraphs(say("enc-ballot", question=asked(event, ctx)), markup.lines(*choices), notes)
    cast = markup.join(" · ", [Markup(f"{ctx.seat(seat)} → {letter(at)}") for seat, at in event.cast])
    awaited = ctx.people(event.missing, mention=True)
    asking = "enc-vote-turn" if event.open else "enc-vote" if votes else "enc-others-vote"
    call = say(asking, people=awaited, count=len(event.missing))
    footer = markup.lines(cast, call if event.missing else "", ctx.by_when)
    buttons = [ctx.button(letter(at), "vote", at) for at in range(len(choices))]
    return Message(text, in_rows(buttons, 6) if votes else (), footer)


@shows(events.Reading)
def reading(event: events.Reading, ctx: RenderContext) -> Message:
    say = ctx.say
    may_claim = bool(event.claimants) and ctx.viewer in (None, *event.claimants)
    buttons = [ctx.button(say("enc-button-next"), "ready")]
    if may_claim:
        buttons.append(ctx.button(say("enc-button-claim"), "claim"))
    return Message(say("enc-reading-claim" if may_claim else "enc-reading"), (tuple(buttons),), ctx.by_when)


@shows(events.Claim)
def claim(event: events.Claim, ctx: RenderContext) -> Message:
    say = ctx.say
    text = say("enc-claim", name=ctx.seat(event.seat), text=event.text, truth=event.truth)
    buttons = (ctx.button(say("button-counts"), "rule", 1), ctx.button(say("button-does-not-count"), "rule", 0))
    footer = markup.lines(say("enc-claim-jury", people=ctx.people(event.jury, mention=True)), ctx.by_when)
    return Message(text, (buttons,) if ctx.viewer in (None, *event.jury) else (), footer)


@shows(events.ClaimRuled)
def claim_ruled(event: events.ClaimRuled, ctx: RenderContext) -> Message:
    key = "enc-claim-upheld" if event.upheld else "enc-claim-denied"
    return Message(ctx.say(key, name=ctx.seat(event.seat), position=event.position))
