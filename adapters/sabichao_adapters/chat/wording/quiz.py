"""What every quiz words alike: a question's options, and a deck that runs out."""

from dataclasses import replace

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, Message, Rows, in_rows
from sabichao_adapters.chat.rendering import RenderContext, shows
from sabichao_core.games.quiz import questions
from sabichao_core.games.quiz.events import OutOfQuestions
from sabichao_core.words import fold

# Characters that a phone shows on a button: alone in its row, and beside another.
WIDE_LABEL, HALF_LABEL = 32, 15


def option_rows(options: tuple[str, ...], ctx: RenderContext) -> tuple[Markup, Rows]:
    """The options' buttons; and where their words cannot be the labels, a numbered list."""
    longest = max(map(len, options), default=0)
    signs = fold(ctx.say.plain("master-reserved-labels")).split()
    if longest <= WIDE_LABEL and not any(sign in fold(option).split() for option in options for sign in signs):
        buttons = [replace(ctx.button(text, questions.OPTION, at), is_option=True) for at, text in enumerate(options)]
        return Markup(), in_rows(buttons, 2 if longest <= HALF_LABEL else 1)
    listed = [ctx.say("master-option", number=at, text=option) for at, option in enumerate(options, 1)]
    buttons = [
        ctx.button(ctx.say("master-button-option", number=at + 1), questions.OPTION, at) for at in range(len(options))
    ]
    return markup.lines(*listed), in_rows(buttons, 3 if len(options) > 4 else 2)


def last_row(ctx: RenderContext) -> tuple[Button, ...]:
    return ctx.button(ctx.say("master-button-pass"), questions.PASS), *(ctx.menu_button() if ctx.viewer is None else ())


def explained(explanation: str, ctx: RenderContext) -> Markup:
    return ctx.say("explanation", text=explanation) if explanation else Markup()


def subject_name(subject: str, ctx: RenderContext) -> Markup:
    return ctx.subject(subject) if subject else Markup()


@shows(OutOfQuestions)
def out_of_questions(event: OutOfQuestions, ctx: RenderContext) -> Message:
    if event.subject:
        return Message(ctx.say("master-subject-ran-out", subject=ctx.subject(event.subject)))
    return Message(ctx.say("master-deck-ran-out"))
