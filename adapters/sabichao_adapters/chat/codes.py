"""A code that was typed with no command before it. In lower case, or under a question, it may as well be a word."""

from sabichao_adapters.chat.context import UpdateContext
from sabichao_core.app import copying, joining
from sabichao_core.app.challenges import homework
from sabichao_core.remarks import Refused


def is_no_word(text: str) -> bool:
    """It has a code's form, with letters and digits."""
    return joining.looks_like_code(text.upper()) and not (text.isalpha() or text.isdigit())


def is_meant_as_one(text: str) -> bool:
    """For text that nothing else wants."""
    return joining.looks_like_code(text) or is_no_word(text) or copying.looks_like_code(text)


def exists(ctx: UpdateContext, text: str) -> bool:
    """As a table's or as homework's. A miss counts as a wrong code, or this would be a way round that limit."""
    if not joining.looks_like_code(text.upper()):
        return False
    try:
        return bool(homework.by_code(ctx.app, ctx.caller, text) or joining.find_by_code(ctx.app, ctx.caller, text))
    except Refused:
        return False
