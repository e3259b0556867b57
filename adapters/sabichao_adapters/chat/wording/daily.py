"""The daily's ending, its grid, and a group's standings."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from sabichao_adapters.chat import markup, names, payloads
from sabichao_adapters.chat.catalogue import Words, words
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, Message
from sabichao_adapters.chat.rendering import RenderContext, shows
from sabichao_adapters.chat.wording.challenge import challenge_slot, squares
from sabichao_core.app.daily.events import Digest, Finished, Grid, Standings, Summary
from sabichao_core.app.daily.groups import MOST_LISTED
from sabichao_core.challenge.grading import Mark
from sabichao_core.challenge.view import Review
from sabichao_core.daily.choosing import QUESTIONS
from sabichao_core.daily.days import Day
from sabichao_core.ports.dailies import GroupScore

_MEDALS = ("🥇", "🥈", "🥉")


def _date(say: Words, day: Day) -> Markup:
    return markup.literal(date.fromordinal(day).strftime(say.plain("daily-date-format")))


def _time(seconds: float) -> Markup:
    minutes, rest = divmod(round(seconds), 60)
    return Markup(f"{minutes}:{rest:02}")


def grid(say: Words, summary: Summary, links: Sequence[str]) -> Markup:
    """It has no bold, which would turn into asterisks in another app."""
    return markup.lines(
        say("daily-grid-title", date=_date(say, summary.day)),
        squares(Mark.RIGHT if right else Mark.WRONG for right in summary.marks),
        markup.join(
            " · ",
            [
                Markup(f"{summary.right}/{len(summary.marks)}"),
                Markup(f"⏱ {_time(summary.seconds)}"),
                say("daily-grid-streak", days=summary.streak) if summary.streak > 1 else "",
            ],
        ),
        *(say("daily-grid-link" if at == 0 else "daily-grid-or", link=markup.literal(x)) for at, x in enumerate(links)),
    )


@shows(Grid)
def shared_grid(event: Grid, ctx: RenderContext) -> Message:
    say = words(event.language)
    text = grid(say, event.summary, ctx.daily_links(say.language))
    return Message(text, ((Button(say.plain("daily-button-copy"), copy=markup.plain(text)),),), forwardable=True)


@shows(Finished, challenge_slot)
def finished(event: Finished, ctx: RenderContext) -> Message:
    summary, say = event.summary, words(event.language)
    has_turned = summary.next_at <= ctx.now
    text = markup.paragraphs(
        say("daily-answers", date=_date(say, summary.day)),
        *(_review(say, review, right) for review, right in zip(event.reviews, summary.marks, strict=True)),
        markup.lines(
            say("daily-score", right=summary.right, total=len(summary.marks), time=_time(summary.seconds)),
            _beside_everyone(say, summary),
            say("daily-streak", days=summary.streak),
            say("daily-forgiven") if summary.forgiven else "",
            say("daily-best-streak", days=summary.best_streak) if summary.best_streak > summary.streak else "",
        ),
        markup.lines(
            say("daily-next-is-out") if has_turned else say("daily-next", span=say.span(summary.next_at - ctx.now)),
            say("daily-share"),
        ),
    )
    return Message(text)


def _review(say: Words, review: Review, right: bool) -> Markup:
    if right:
        verdict = say("daily-right", answer=review.answer)
    elif review.late or not review.given:
        verdict = say("daily-late" if review.late else "daily-passed", answer=review.answer)
    else:
        verdict = say("daily-wrong", answer=review.answer, given=review.given)
    story = say("daily-story", story=review.explanation) if review.explanation else ""
    return markup.lines(say("daily-question", number=review.number, question=review.question), verdict, story)


def _beside_everyone(say: Words, summary: Summary) -> Markup:
    others = summary.players - 1
    if others < 1:
        return say("daily-first")
    average = round(sum(points * count for points, count in enumerate(summary.spread)) / summary.players, 1)
    crowd = say("daily-crowd", players=summary.players, average=average)
    if not any(summary.spread[summary.right + 1 :]):
        return markup.join(" ", [crowd, say("daily-unbeaten")])
    percent = 100 * summary.beaten // others
    return markup.join(" ", [crowd, say("daily-beaten", percent=percent) if percent else ""])


def _slot(event: Standings, token: int) -> str:
    return f"daily:{event.day}:{event.topic}"


@shows(Standings, _slot)
def standings(event: Standings, ctx: RenderContext) -> Message | None:
    if ctx.now >= event.until:
        return None
    say, champion = words(event.language), event.champion
    everyone = sorted({(score.person, score.name) for score in (*event.today, *event.yesterday)})
    called = names.tell_apart(everyone, say.plain("someone"))
    text = markup.paragraphs(
        markup.lines(say("daily-group", date=_date(say, event.day)), say("daily-group-pitch")),
        say(
            "daily-champion", name=called.get(champion.person) or champion.name or say("someone"), right=champion.points
        )
        if champion
        else "",
        _yesterday(say, event.yesterday, called),
        _today(say, event.today, called),
        markup.lines(
            say("daily-group-streak", days=event.streak) if event.streak else "",
            say("daily-last-message") if event.is_last else "",
        ),
    )
    hour = None if event.hour is None else say("daily-hour", hour=event.hour)
    schedule = say.plain("daily-button-hour", hour=hour) if hour else say.plain("daily-button-schedule")
    play = Button(say.plain("daily-button-play"), payloads.command("jogardiario"))
    return Message(text, ((play,), (Button(schedule, payloads.command("diario", "ligar")),)))


shows(Digest, _slot)(standings)


def _yesterday(say: Words, scores: Sequence[GroupScore], called: dict[int, str]) -> Markup:
    rows = [
        say("daily-yesterday-row", right=points, total=QUESTIONS, names=say.listed([called[s.person] for s in equal]))
        for points, equal in groupby(scores[:MOST_LISTED], lambda score: score.points)
    ]
    more = say("daily-more") if len(scores) > MOST_LISTED else ""
    return markup.lines(say("daily-yesterday"), *rows, more) if rows else Markup()


def _today(say: Words, scores: Sequence[GroupScore], called: dict[int, str]) -> Markup:
    rows = [
        say(
            "daily-row",
            place=Markup(_MEDALS[at] if at < len(_MEDALS) else f"{at + 1}."),
            name=called[score.person],
            right=score.points,
            total=QUESTIONS,
            time=_time(score.seconds),
        )
        for at, score in enumerate(scores[:MOST_LISTED])
    ]
    more = say("daily-more") if len(scores) > MOST_LISTED else ""
    return markup.lines(say("daily-today"), *rows, more) if rows else say("daily-nobody-yet")
