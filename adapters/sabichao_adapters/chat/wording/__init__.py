"""Events to messages. Every module here is imported, and registers its events' wording with `shows`."""

from dataclasses import replace
from importlib import import_module
from pkgutil import iter_modules

from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.messages import Message, QuestionPicture
from sabichao_adapters.chat.rendering import SLOTS, WORDINGS, RenderContext
from sabichao_core.table.events import Event, Notice

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")


def render(event: Event, ctx: RenderContext) -> Message | None:
    """An event that puts a question has its picture's id as `picture`, and no wording need mention it."""
    message = WORDINGS[type(event)](event, ctx)
    if message and (picture := getattr(event, "picture", "")):
        say = words(getattr(event, "language", ctx.say.language))
        instead = say("picture-refused" if ctx.traits.groups and ctx.viewer is None else "picture-not-shown")
        return replace(message, picture=QuestionPicture(picture, instead))
    return message


def slot_of(notice: Notice) -> str:
    """Names its message within its match, so that a later update can replace it. A private copy has none."""
    slot = None if notice.copy else SLOTS.get(type(notice.event))
    return slot(notice.event, notice.token) if slot else ""
