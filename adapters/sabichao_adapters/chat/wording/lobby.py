"""The lobby."""

from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, Message, Rows, in_rows
from sabichao_adapters.chat.rendering import RenderContext, shows
from sabichao_core.cards import SUBJECTS
from sabichao_core.games.registry import GAMES
from sabichao_core.remarks import Remark
from sabichao_core.table.events import Lobby, LobbyClosed, Started, StillArriving
from sabichao_core.table.game import Newcomers
from sabichao_core.table.options import YES, Options


def option_label(say: Words, name: str, value: str) -> Markup:
    return say("option-label", name=say(f"option-{name}"), value=option_value(say, name, value))


def option_value(say: Words, name: str, value: str) -> Markup:
    if value.isdecimal() and say.has(f"unit-{name}"):
        return say(f"unit-{name}", count=int(value))
    if say.has(f"value-{value or 'none'}"):
        return say(f"value-{value or 'none'}")
    if name == "assuntos":
        return markup.join(", ", [say(f"subject-{s}") if s in SUBJECTS else s for s in value.split(",")])
    return markup.foreign(value)


def _lobby_slot(event: Lobby | LobbyClosed, token: int) -> str:
    return "lobby"


@shows(Lobby, _lobby_slot)
def lobby(event: Lobby, ctx: RenderContext) -> Message:
    say, game = ctx.say, GAMES[event.game]
    if ctx.viewer in event.called:
        text = say("lobby-called-in-private", host=ctx.name(event.host), game=say(f"game-{event.game}"))
        return Message(text, ((ctx.button(say("button-play"), "join", lasting=True),),), ctx.by_when)
    head = markup.lines(say("lobby-title", game=say(f"game-{event.game}")), say(f"game-{event.game}-pitch"))
    unusual = [
        option_label(say, option.name, _options(event)[option.name])
        for option in game.options
        if _options(event)[option.name] != option.default
        and option.name not in ("robos", "apresentador")
        and not (option.offered and not option.rare and _sets_options(event, ctx))
    ]
    facts = markup.lines(
        _who(event, ctx),
        say("lobby-called", people=ctx.people(event.called, mention=True)) if event.called else "",
        say("lobby-arriving", people=ctx.people(event.arriving)) if event.arriving else "",
        say("lobby-presenter", name=ctx.name(event.host)) if event.options["apresentador"] == YES else "",
        say("lobby-options", options=markup.join(" · ", unusual)) if unusual else "",
        say(f"lobby-teams-{event.game}" if say.has(f"lobby-teams-{event.game}") else "lobby-teams")
        if event.teams
        else "",
        *_notes(game.lobby_notes(_options(event), len(event.people)), ctx),
        *_deck_notes(event, ctx),
        say("lobby-length", span=say.span(60 * event.minutes)),
    )
    return Message(markup.paragraphs(head, facts, ctx.invitation), _buttons(event, ctx), _what_next(event, ctx))


def _who(event: Lobby, ctx: RenderContext) -> Markup:
    names = [ctx.people(event.people), ctx.say("lobby-robots", count=event.robots) if event.robots else ""]
    seated = len(event.people) + event.robots
    return ctx.say("lobby-seated", count=seated, people=markup.join(" + ", names))


def _deck_notes(event: Lobby, ctx: RenderContext) -> list[Markup]:
    deck, say = event.deck, ctx.say
    if not deck.own:
        return []
    notes = [say("lobby-deck", name=deck.name, count=deck.size)]
    if ctx.has_group or ctx.invitation:
        notes.append(say("lobby-deck-results"))
    return notes + _notes(GAMES[event.game].deck_notes(_options(event), deck), ctx)


def _options(event: Lobby) -> Options:
    return Options(GAMES[event.game].options, event.options)


def _notes(notes: list[Remark], ctx: RenderContext) -> list[Markup]:
    return [ctx.say(f"lobby-{note.key}", **note.facts) for note in notes]


def _what_next(event: Lobby, ctx: RenderContext) -> Markup:
    say, host = ctx.say, ctx.name(event.host)
    missing = event.least - len(event.people) - event.robots
    at_once = ctx.viewer is None and GAMES[event.game].newcomers is Newcomers.AT_ONCE
    if _is_alone(event, ctx):
        task = say("lobby-alone")
    elif missing > 0:
        task = say("lobby-needs-more", count=missing)
    elif ctx.viewer == event.host:
        task = say("lobby-you-start")
    elif ctx.viewer in event.people:
        task = say("lobby-wait", host=host)
    else:
        task = say("lobby-no-seat-needed" if at_once else "lobby-join", host=host)
    at_the_end = say("lobby-then-starts" if missing <= 0 and event.starts_by_itself else "lobby-then-closes")
    return markup.lines(markup.join(" ", [task, at_the_end]), ctx.by_when)


def _is_alone(event: Lobby, ctx: RenderContext) -> bool:
    """A host in private with nobody to play with, in a game that takes computer players."""
    takes_robots = "robos" in event.options and not event.robots
    return takes_robots and not ctx.has_group and event.people == (event.host,) == (ctx.viewer,) and not event.called


def _sets_options(event: Lobby, ctx: RenderContext) -> bool:
    return ctx.viewer in (None, event.host)


def _buttons(event: Lobby, ctx: RenderContext) -> Rows:
    say = ctx.say

    def button(key: str, verb: str) -> Button:
        return ctx.button(say(key), verb, lasting=True)

    main = (button("button-join", "join"), button("button-start", "start"))
    extras = [button("button-more-time", "more-time")]
    if not _sets_options(event, ctx):
        return main, tuple(extras)
    options = [
        ctx.button(option_label(say, o.name, _options(event)[o.name]), "option", o.name, lasting=True)
        for o in GAMES[event.game].offered(_options(event), len(event.people))
        if not o.rare
    ]
    if any(option.rare for option in GAMES[event.game].options):
        options.append(Button(say.plain("button-more-options"), payloads.command("opcoes", payloads.ref(ctx.match))))
    if len(event.people) > 1 and GAMES[event.game].newcomers is not Newcomers.AT_ONCE:
        first = ctx.name(event.starter) if event.starter else say("value-sorteio")
        options.append(ctx.button(say("button-starter", name=first), "starter", lasting=True))
    first_row: list[Button] = []
    if event.robots:
        extras.append(button("button-no-robots", "robots"))
    elif _is_alone(event, ctx):
        first_row = [button("button-robots", "robots")]
    elif len(event.people) < max(event.least, 2):
        extras.append(button("button-robots", "robots"))
    extras.append(Button(say.plain("button-invite"), payloads.command("convidar")))
    if ctx.viewer is None:
        extras.append(button("button-leave", "leave"))
    link = [_way_in(ctx)] if event.arriving and ctx.viewer is None else []
    return (
        *in_rows(first_row, 1),
        main,
        *in_rows(link + _to_the_page(ctx), 1),
        *in_rows(options, 2),
        *in_rows(extras, 2),
    )


def _to_the_page(ctx: RenderContext) -> list[Button]:
    return [Button(ctx.say.plain("button-play-on-page"), url=ctx.page_link)] if ctx.page_link else []


def _way_in(ctx: RenderContext) -> Button:
    return Button(ctx.say.plain("button-open-private"), start=payloads.join(ctx.match))


@shows(StillArriving)
def still_arriving(event: StillArriving, ctx: RenderContext) -> Message | None:
    if ctx.viewer not in (None, event.host):
        return None
    people, host = ctx.people(event.people, mention=True), ctx.name(event.host)
    text = ctx.say("lobby-still-arriving", people=people, count=len(event.people), host=host)
    anyway = ctx.button(ctx.say("button-start-anyway"), "start", lasting=True)
    return Message(text, in_rows([_way_in(ctx), anyway] if ctx.viewer is None else [anyway], 1))


@shows(LobbyClosed, _lobby_slot)
def lobby_closed(event: LobbyClosed, ctx: RenderContext) -> Message:
    text = ctx.say("lobby-started" if event.started else "lobby-closed", game=ctx.say(f"game-{event.game}"))
    new = Button(ctx.say.plain("button-new"), payloads.command("jogos"))
    return Message(text, in_rows(_to_the_page(ctx) if event.started else [new], 1))


@shows(Started)
def started(event: Started, ctx: RenderContext) -> Message:
    say = ctx.say
    teams = [say("team-line", team=ctx.seat(s), people=ctx.people(s.members)) for s in event.seats if s.team]
    options = Options(GAMES[event.game].options, event.options)
    facts: dict[str, int | Markup] = {o.name: Markup(options[o.name]) for o in options.known if o.choices}
    facts |= {name: int(value) for name, value in event.options.items() if value.isdecimal()}
    return Message(
        markup.lines(say("started", game=say(f"game-{event.game}")), say(f"game-{event.game}-goal", **facts), *teams)
    )
