"""A challenge in words. Each verdict rides on the next question, so that a question costs one message."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from sabichao_adapters.chat import dates, markup, payloads
from sabichao_adapters.chat.catalogue import Words, words
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, Message, in_rows
from sabichao_adapters.chat.rendering import RenderContext, shows
from sabichao_adapters.chat.wording.quiz import option_rows, subject_name
from sabichao_core.challenge import events
from sabichao_core.challenge.grading import Mark
from sabichao_core.challenge.state import DAILY, HOMEWORK
from sabichao_core.challenge.view import Asked, Result, Review
from sabichao_core.games.quiz import questions

_SQUARES = {Mark.RIGHT: "🟩", Mark.WRONG: "🟥", Mark.DOUBT: "🟨"}
_SQUARES_IN_A_ROW = 10
_MOST_QUOTED = 160  # Characters of a question, in the list of answers.


class _OfAChallenge(Protocol):
    @property
    def challenge(self) -> int: ...


def challenge_slot(event: _OfAChallenge, token: int) -> str:
    return f"challenge:{event.challenge:x}"


@dataclass(frozen=True)
class _InChallenge(RenderContext):
    """Lets the quiz's own wording make a challenge's buttons. `match` holds the challenge's id."""

    def button(self, label: str, verb: str, value: str | int = "", *, lasting: bool = False) -> Button:
        data = payloads.challenge_move(self.match, 0 if lasting else self.token, verb, value)
        return Button(super().button(label, verb).label, data)


def _verdict(say: Words, review: Review | None) -> Markup:
    if review is None:
        return Markup()
    if review.late:
        first = say("challenge-late")
    elif review.mark is None:
        first = say("challenge-noted", text=review.given) if review.given else say("challenge-passed")
    else:
        first = say(f"challenge-{review.mark}") if review.given else say("challenge-passed")
    answer = say("challenge-answer", answer=review.answer) if review.answer else ""
    explanation = say("explanation", text=review.explanation) if review.explanation else ""
    return markup.lines(markup.join(" ", [first, answer]), explanation)


@shows(Asked, challenge_slot)
def asked(event: Asked, outer: RenderContext) -> Message:
    say, deadline = words(event.language), event.deadline or outer.now + event.seconds
    ctx = _InChallenge(
        say, outer.traits, outer.now, event.challenge, event.token, deadline=deadline, seconds=event.seconds
    )
    listed, rows = option_rows(event.options, ctx)
    number = say("challenge-number", number=event.number, total=event.total)
    heading = markup.join(" · ", [event.title, number, subject_name(event.subject, ctx)])
    above = _verdict(say, event.last)
    if event.challenge_kind == DAILY:
        heading = markup.join(" · ", [say("daily-title"), heading, "" if event.subject else say("daily-truth")])
        above = above or say("daily-intro")
    text = markup.lines(say("master-asked", heading=heading, question=event.text), listed)
    last_row = [ctx.button(say("master-button-pass"), questions.PASS)]
    if event.challenge_kind == HOMEWORK:
        last_row.append(ctx.button(say("challenge-button-stop"), "stop"))
    footer = markup.lines("" if event.options else say("challenge-type"), ctx.by_when if event.seconds else "")
    return Message(
        markup.paragraphs(above, text), (*rows, tuple(last_row)), footer,
        ref=payloads.challenge_ref(event.challenge, event.token),
    )  # fmt: skip


def _button(say: Words, challenge: int, verb: str, **facts: int) -> Button:
    return Button(say.plain(f"challenge-button-{verb}", **facts), payloads.challenge_move(challenge, 0, verb))


@shows(events.Stopped, challenge_slot)
def stopped(event: events.Stopped, ctx: RenderContext) -> Message:
    say = words(event.language)
    left = dates.time_left(say, event.closes_at - ctx.now)
    title = event.title or say("daily-title")
    text = say("challenge-stopped", title=title, answered=event.answered, total=event.total, left=left)
    return Message(markup.paragraphs(_verdict(say, event.last), text), ((_button(say, event.challenge, "play"),),))


def squares(marks: Iterable[Mark]) -> Markup:
    return Markup("".join(_SQUARES[mark] for mark in marks))


def _grid(result: Result) -> Markup:
    marks = result.grid
    return markup.lines(
        *(squares(marks[at : at + _SQUARES_IN_A_ROW]) for at in range(0, len(marks), _SQUARES_IN_A_ROW))
    )


@shows(events.Finished, challenge_slot)
def finished(event: events.Finished, ctx: RenderContext) -> Message:
    say, result = words(event.language), event.result
    own = markup.lines(
        say("challenge-title", title=event.title),
        say("challenge-score", name=event.name, points=result.points, total=result.total),
        _grid(result),
        "" if result.finished else say("challenge-unfinished"),
        "" if result.latest is None else say("challenge-best-counts", points=result.latest),
        say("challenge-doubts", count=result.doubts) if result.doubts else "",
    )
    top = [say("challenge-standing", place=each.place, name=each.name, points=each.points) for each in result.top]
    if result.place:
        place = say("challenge-place", place=result.place, players=result.players)
    else:
        place = say("challenge-trial") if result.finished else Markup()
    left = dates.time_left(say, event.closes_at - ctx.now)
    hidden = "" if result.revealed else say(f"challenge-hidden-{result.reveal}", left=left)
    buttons = [_button(say, event.challenge, "again", count=result.tries_left)] if result.tries_left > 0 else []
    buttons += [_button(say, event.challenge, "result"), _button(say, event.challenge, "rename")]
    return Message(markup.paragraphs(own, markup.lines(*top, place), hidden), in_rows(buttons, 1))


def _reviewed(say: Words, review: Review) -> Markup:
    question = " ".join(review.question.split())
    question = question if len(question) <= _MOST_QUOTED else f"…{question[-_MOST_QUOTED:]}"  # A passage comes first.
    given = say("challenge-you-said", text=review.given) if review.given and review.mark is not Mark.RIGHT else ""
    return markup.lines(
        say(f"challenge-review-{review.mark}", number=review.number, text=question),
        markup.join(
            " ",
            [say("challenge-answer", answer=review.answer), given, say("challenge-was-late") if review.late else ""],
        ),
        say("explanation", text=review.explanation) if review.explanation else "",
    )


@shows(events.Answers)
def answers(event: events.Answers, ctx: RenderContext) -> Message:
    say = words(event.language)
    return Message(markup.paragraphs(say("challenge-answers"), *(_reviewed(say, review) for review in event.reviews)))


@shows(events.DoubtsWaiting)
def doubts_waiting(event: events.DoubtsWaiting, ctx: RenderContext) -> Message:
    say = words(event.language)
    button = Button(say.plain("homework-button-rule"), payloads.command("desafio", "doubts", event.challenge))
    return Message(say("homework-doubts-waiting", title=event.title), ((button,),))
