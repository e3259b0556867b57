"""The owner rules on doubtful answers: a question at a time, and equal answers together."""

from collections.abc import Sequence
from hashlib import sha256

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.commands.homework import panel
from sabichao_adapters.chat.commands.homework.buttons import button, labelled, on_tap
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.messages import in_rows
from sabichao_core.app.challenges import homework
from sabichao_core.challenge.grading import AnswerGroup
from sabichao_core.challenge.state import Challenge
from sabichao_core.games.quiz.equal import answer_key

PAGE = 7  # With "all", "none" and "back", that is the ten rows of a WhatsApp list.
_DIGITS = 4  # Of an answer's fingerprint. A page of them must fit in a button's 64 bytes.
_MOST_QUOTED = 1000


def _fingerprint(group: AnswerGroup) -> str:
    return sha256(f"{group.question} {answer_key(group.text)}".encode()).hexdigest()[:_DIGITS]


def _naming(groups: Sequence[AnswerGroup]) -> str:
    """A button names the answers that were shown, since more come in while the owner reads."""
    return f"{groups[0].question} {''.join(map(_fingerprint, groups))}"


def _show(ctx: UpdateContext, challenge: Challenge, doubts: list[AnswerGroup]) -> None:
    say, key = ctx.say, challenge.id
    if not doubts:
        panel.show(ctx, challenge, say("homework-no-doubts"))
        return
    page = [group for group in doubts if group.question == doubts[0].question][:PAGE]
    question = challenge.questions[page[0].question]
    text = markup.paragraphs(
        say("homework-rule", question=question.text[-_MOST_QUOTED:], answer=question.revealed),
        markup.lines(*(say("homework-doubt", number=n, text=g.text, people=g.people) for n, g in enumerate(page, 1))),
        markup.lines(
            say("homework-rule-how") if len(page) > 1 else "",
            say("homework-more-doubts", count=len(doubts) - len(page)) if len(doubts) > len(page) else "",
        ),
    )
    several = "all" if len(page) > 1 else "one"
    singly = [labelled(f"✅ {n}", "y", key, _naming([g])) for n, g in enumerate(page, 1)] if len(page) > 1 else []
    together = tuple(button(say, verb, key, _naming(page), label=f"{verb}-{several}") for verb in ("y", "n"))
    ctx.reply(text, (*in_rows(singly, 4), together, (button(say, "open", key, label="back"),)), in_place=True)


@on_tap("doubts")
def _doubts(ctx: UpdateContext, key: int, more: str) -> None:
    challenge = homework.own(ctx.app, ctx.caller, key)
    _show(ctx, challenge, homework.doubts(ctx.app, challenge))


def _rule(ctx: UpdateContext, key: int, naming: str, right: bool) -> None:
    challenge = homework.own(ctx.app, ctx.caller, key, lock=True)
    question, _, prints = naming.partition(" ")
    named = {prints[at : at + _DIGITS] for at in range(0, len(prints), _DIGITS)}
    doubts = homework.doubts(ctx.app, challenge)
    meant = [group for group in doubts if str(group.question) == question and _fingerprint(group) in named]
    meant = meant[: len(named)]  # Two that share a fingerprint: the commoner one was shown.
    if meant:
        challenge = homework.rule_together(ctx.app, ctx.caller, key, meant[0].question, [g.text for g in meant], right)
    _show(ctx, challenge, [group for group in doubts if group not in meant])


@on_tap("y")
def _accept(ctx: UpdateContext, key: int, naming: str) -> None:
    _rule(ctx, key, naming, True)


@on_tap("n")
def _refuse(ctx: UpdateContext, key: int, naming: str) -> None:
    _rule(ctx, key, naming, False)
