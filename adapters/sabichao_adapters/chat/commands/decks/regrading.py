"""Regrading a live class or homework, and /notas: the gradebook."""

from sabichao_adapters.chat import documents, grades, markup
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.commands.decks import buttons
from sabichao_adapters.chat.commands.decks.buttons import labelled, on_tap
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.messages import Button, in_rows
from sabichao_core.app import regrading
from sabichao_core.remarks import Refused
from sabichao_core.results import EqualAnswers
from sabichao_core.words import clip, number

LISTED_LENGTH, ON_A_BUTTON, QUOTED_LENGTH = 60, 40, 400  # Characters.


def grades_button(say: Words, verb: str, key: int = 0, more: str | int = "", label: str = "") -> Button:
    return labelled(say.plain(f"grades-button-{label or verb}"), verb, key, more)


def _short(text: str, most: int) -> str:
    return clip(" ".join(text.split()), most)


@command("notas")
def grades_command(ctx: UpdateContext, argument: str) -> None:
    _gradebook(ctx, 0, "")


@on_tap("gradebook")
def _gradebook(ctx: UpdateContext, deck: int, more: str) -> None:
    found, say = regrading.for_gradebook(ctx.app, ctx.caller, deck), ctx.say
    document = documents.gradebook(say, ctx.person.id, deck, found[-1].name if deck else "")
    ctx.reply(say("grades-book", count=len(found)), document=document)


@on_tap("review")
def _review(ctx: UpdateContext, activity: int, page: str) -> None:
    """With no page it comes from another message, which stays."""
    found, say = regrading.review(ctx.app, ctx.caller, activity), ctx.say
    count, shown = len(found.questions), buttons.page_of(len(found.questions), page)
    listed = [
        say("grades-line", number=q.number, text=_short(q.asked.text, LISTED_LENGTH), standing=grades.standing(say, q))
        for q in found.questions[shown]
    ]
    heading = say("grades-review", name=found.activity.name, which=grades.describe(say, found.activity))
    picks = [labelled(f"✏️ {q.number}", "question", activity, q.number) for q in found.questions[shown]]
    last = (*buttons.more(say, count, shown, "review", activity), grades_button(say, "gradebook"))
    behind = say("grades-regrading") if found.regrading else ""
    text = markup.paragraphs(heading, markup.lines(*listed), behind, say("grades-pick"))
    ctx.reply(text, (*in_rows(picks, 4), last), in_place=bool(page))


def _read(more: str) -> tuple[int, str]:
    """A question's number, and what follows it."""
    first, _, rest = more.partition(" ")
    if (found := number(first)) is None:
        raise Refused("button-unknown")
    return found, rest


@on_tap("question")
def _question(ctx: UpdateContext, activity: int, more: str) -> None:
    _show(ctx, activity, *_read(more))


def _show(ctx: UpdateContext, activity: int, at: int, page: str = "", news: str = "") -> None:
    question, say = regrading.question(ctx.app, regrading.own(ctx.app, ctx.caller, activity), at), ctx.say
    asked, answers = question.asked, () if question.asked.voided else question.answers
    shown = buttons.page_of(len(answers), page)
    # A button's answer and verdict are in its data, so a second tap changes nothing.
    rulings = [_ruling(say, activity, at, group) for group in answers[shown] if not group.fixed]
    listed = [
        say("grades-answer-line", sign=grades.sign(group), text=_short(group.text, 140), count=len(group.people))
        for group in answers[shown]
    ]
    heading = markup.lines(
        say("grades-question", number=at, text=_short(asked.text, QUOTED_LENGTH)),
        say("grades-key", answer=_short(asked.answer, QUOTED_LENGTH)),
        grades.standing(say, question),
    )
    if len(answers) > buttons.PAGE:
        rulings.append(buttons.button(say, "question", activity, f"{at} {shown.stop // buttons.PAGE}", label="more"))
    last = (
        grades_button(say, "restore" if asked.voided else "void", activity, at),
        grades_button(say, "review", activity, (at - 1) // buttons.PAGE, label="questions"),
    )
    ctx.reply(markup.paragraphs(news, heading, markup.lines(*listed)), (*in_rows(rulings, 1), last), in_place=True)


def _ruling(say: Words, activity: int, at: int, answers: EqualAnswers) -> Button:
    verb = "refuse" if answers.right else "accept"
    label = say.plain(f"grades-button-{verb}", text=_short(answers.text, ON_A_BUTTON))
    return labelled(label, verb, activity, f"{at} {answers.key}")


def _rule(ctx: UpdateContext, activity: int, more: str, right: bool) -> None:
    at, key = _read(more)
    changed = regrading.rule(ctx.app, ctx.caller, activity, at, key, right)
    _show(ctx, activity, at, news=grades.ruled(ctx.say, changed, right))


@on_tap("accept")
def _accept(ctx: UpdateContext, activity: int, more: str) -> None:
    _rule(ctx, activity, more, True)


@on_tap("refuse")
def _refuse(ctx: UpdateContext, activity: int, more: str) -> None:
    _rule(ctx, activity, more, False)


@on_tap("void")
def _void(ctx: UpdateContext, activity: int, more: str) -> None:
    regrading.void(ctx.app, ctx.caller, activity, at := _read(more)[0])
    _show(ctx, activity, at, news=ctx.say("grades-voided", number=at))


@on_tap("restore")
def _restore(ctx: UpdateContext, activity: int, more: str) -> None:
    regrading.void(ctx.app, ctx.caller, activity, at := _read(more)[0], voided=False)
    _show(ctx, activity, at, news=ctx.say("grades-restored", number=at))
