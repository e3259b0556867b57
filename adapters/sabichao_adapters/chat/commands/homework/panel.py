"""An owner's homework: the list, and for each its link, who has played, its closing time and its deletion."""

from sabichao_adapters.chat import challenges, dates, invitations, markup, names, payloads
from sabichao_adapters.chat.commands.decks.buttons import PAGE, page_of
from sabichao_adapters.chat.commands.homework.buttons import button, labelled, on_tap
from sabichao_adapters.chat.commands.verbs import is_confirmed
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, in_rows
from sabichao_adapters.chat.platform import groups_of
from sabichao_core.app.challenges import homework
from sabichao_core.challenge import grading
from sabichao_core.challenge.state import Challenge, Participant, Reveal
from sabichao_core.remarks import Refused
from sabichao_core.words import fold, number

START = "desafios"
PUPILS_A_PAGE = 40
_MORE_DAYS = (1, 3, 7)


def _to_the_pages(ctx: UpdateContext) -> list[Button]:
    """Only where the platform says who opens the link, so that a forwarded one shows nobody else's class."""
    link = groups.page_link(payloads.CLASSROOM) if (groups := groups_of(ctx.platform)) else ""
    return [Button(ctx.say.plain("homework-button-pages"), url=link)] if link else []


def show_list(ctx: UpdateContext, page: int = 0, news: str = "") -> None:
    say, store = ctx.say, ctx.app.uow.challenges
    if not ctx.place.private:
        ctx.reply(say("homework-in-group"), ((Button(say.plain("button-open-private"), start=START),),))
        return
    found = store.owned(ctx.person.id, PAGE + 1, PAGE * page)
    listed, offered = [], []
    for each in found[:PAGE]:
        key = "homework-line-closed" if each.is_closed(ctx.now) else "homework-line-open"
        at = dates.when(say, each.closes_at, ctx.app.uow.zone)
        listed.append(say(key, title=each.title, code=each.key, at=at, count=store.totals(each.id).finished))
        offered.append(labelled(f"📝 {each.title} · {each.key}", "open", each.id))
    if len(found) > PAGE or page:
        offered.append(button(say, "list", 0, page + 1 if len(found) > PAGE else 0, label="more"))
    offered += _to_the_pages(ctx) if listed else []
    text = markup.lines(say("homework-yours"), *listed) if listed else say("homework-intro")
    ctx.reply(
        markup.paragraphs(news, text, say("homework-how")), in_rows([button(say, "decks"), *offered], 1), in_place=True
    )


@on_tap("list")
def _list(ctx: UpdateContext, key: int, page: str) -> None:
    show_list(ctx, min(number(page) or 0, 10_000))


def show(ctx: UpdateContext, challenge: Challenge, news: str = "") -> None:
    say, key, totals = ctx.say, challenge.id, ctx.app.uow.challenges.totals(challenge.id)
    doubts = len(homework.doubts(ctx.app, challenge))
    points = sum(points * people for points, people in totals.by_points.items())
    average = round(100 * points / (totals.finished * len(challenge.counted))) if totals.finished else 0
    figures = markup.lines(
        say("homework-code", code=challenge.key),
        say("homework-played", finished=totals.finished, average=average),
        say("homework-under-way", count=totals.began - totals.finished) if totals.began > totals.finished else "",
        say("homework-doubts", count=doubts) if doubts else "",
        say("grades-regrading") if ctx.app.uow.challenges.regrading(key) else "",
    )
    offered = [button(say, "doubts", key, label="rule")] if doubts else []
    offered += [button(say, verb, key) for verb in ("players", "link", "extend")]
    offered += [] if challenge.is_closed(ctx.now) else [button(say, "close", key)]
    offered += [
        Button(say.plain("grades-button-review"), payloads.command("baralhos", "review", key)),
        Button(say.plain("grades-button-gradebook"), payloads.command("baralhos", "gradebook", 0)),
        button(say, "delete", key),
        button(say, "list"),
        *_to_the_pages(ctx),
    ]
    ctx.reply(markup.paragraphs(news, challenges.describe(ctx, challenge), figures), in_rows(offered, 2), in_place=True)


@on_tap("open")
def _open(ctx: UpdateContext, key: int, more: str) -> None:
    show(ctx, homework.own(ctx.app, ctx.caller, key))


def invite(ctx: UpdateContext, challenge: Challenge) -> None:
    """A message with nothing of its owner's in it, so that it can be forwarded."""
    say = ctx.say
    links = invitations.to_challenge(say, challenge.key, ctx.platforms, ctx.caller.platform)
    buttons = () if ctx.place.private else ((Button(say.plain("homework-button-play"), start=challenge.key),),)
    ctx.reply(markup.paragraphs(challenges.describe(ctx, challenge), links), buttons)


@on_tap("link")
def _link(ctx: UpdateContext, key: int, more: str) -> None:
    invite(ctx, homework.own(ctx.app, ctx.caller, key))


def _pupil(ctx: UpdateContext, challenge: Challenge, pupil: Participant, name: str) -> Markup:
    played, total = grading.counted_try(challenge, pupil), len(challenge.counted)
    marks = list(grading.marks(challenge, played).values()) if played else []
    facts = {"name": name, "points": marks.count(grading.Mark.RIGHT), "total": total}
    if pupil.score is None:
        return ctx.say("homework-pupil-unfinished", answered=len(marks), **facts)
    return ctx.say("homework-pupil", doubts=marks.count(grading.Mark.DOUBT), tries=len(pupil.tries), **facts)


@on_tap("players")
def _players(ctx: UpdateContext, key: int, page: str) -> None:
    challenge, say = homework.own(ctx.app, ctx.caller, key), ctx.say
    store = ctx.app.uow.challenges
    pupils = sorted(store.roll(key), key=lambda p: (fold(p.name), p.began_at))
    called = names.tell_apart(((pupil.person, pupil.name) for pupil in pupils), say.plain("someone"))
    places = page_of(len(pupils), page, PUPILS_A_PAGE)
    shown = [pupil.person for pupil in pupils[places]]
    parts = {part.person: part for part in store.participants(key, shown)}
    listed = [_pupil(ctx, challenge, parts[person], called[person]) for person in shown if person in parts]
    more = [button(say, "players", key, places.stop // PUPILS_A_PAGE, label="more")] if len(pupils) > len(shown) else []
    heading = say("homework-pupils", title=challenge.title, count=len(pupils))
    ctx.reply(markup.lines(heading, *listed), ((*more, button(say, "open", key, label="back")),))


def reopening_warning(ctx: UpdateContext, challenge: Challenge) -> Markup:
    seen_by_now = challenge.is_closed(ctx.now) and challenge.rules.reveal is Reveal.AT_CLOSE
    return ctx.say("homework-answers-are-out") if seen_by_now else Markup()


@on_tap("extend")
def _extend(ctx: UpdateContext, key: int, more: str) -> None:
    """The button names the closing time that it was made for, so that a double tap extends once."""
    challenge, say = homework.own(ctx.app, ctx.caller, key, lock=True), ctx.say
    days, _, seen = more.partition(" ")
    if more and seen == str(int(challenge.closes_at)):
        show(ctx, homework.extend(ctx.app, ctx.caller, key, f"{days}d"), say("homework-extended"))
    elif more:
        show(ctx, challenge)
    else:
        offered = [
            labelled(say.plain("homework-button-days", days=n), "extend", key, f"{n} {int(challenge.closes_at)}")
            for n in _MORE_DAYS
        ]
        text = markup.lines(
            say("homework-extend", title=challenge.title, code=markup.literal(challenge.key)),
            reopening_warning(ctx, challenge),
        )
        ctx.reply(text, (tuple(offered), (button(say, "open", key, label="back"),)), in_place=True)


def _confirmed(ctx: UpdateContext, verb: str, challenge: Challenge, asked_at: str) -> bool:
    """Asks for confirmation, unless this tap gives it."""
    if is_confirmed(ctx, asked_at):
        return True
    say, key = ctx.say, challenge.id
    choices = button(say, verb, key, int(ctx.now), label=f"really-{verb}"), button(say, "open", key, label="back")
    warning = say("homework-close-shows") if verb == "close" and challenge.rules.reveal is Reveal.AT_CLOSE else ""
    ctx.reply(markup.lines(say(f"homework-{verb}", title=challenge.title), warning), (choices,), in_place=True)
    return False


@on_tap("close")
def _close(ctx: UpdateContext, key: int, asked_at: str) -> None:
    challenge = homework.own(ctx.app, ctx.caller, key)
    if challenge.is_closed(ctx.now):
        raise Refused("challenge-closed", at=int(challenge.closes_at), daily=0)
    if _confirmed(ctx, "close", challenge, asked_at):
        show(ctx, homework.close(ctx.app, ctx.caller, key))


@on_tap("delete")
def _delete(ctx: UpdateContext, key: int, asked_at: str) -> None:
    challenge = homework.own(ctx.app, ctx.caller, key)
    if _confirmed(ctx, "delete", challenge, asked_at):
        homework.delete(ctx.app, ctx.caller, key)
        show_list(ctx, news=ctx.say("homework-deleted", title=challenge.title))
