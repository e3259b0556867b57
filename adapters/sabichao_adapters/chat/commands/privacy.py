"""/apagar."""

from sabichao_adapters.chat import payloads
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.commands.verbs import CONFIRM_WITHIN
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.messages import Button
from sabichao_core.app import erasing
from sabichao_core.remarks import Refused


@command("apagar")
def erase(ctx: UpdateContext, argument: str) -> None:
    person, say = ctx.person, ctx.say
    if not (ctx.tapped and argument):
        confirm = payloads.command("apagar", person.id, int(ctx.now))
        ctx.reply(say("erase", name=person.name or say("someone")), ((Button(say.plain("button-erase"), confirm),),))
        return
    who, _, asked_at = argument.partition(" ")
    if who != str(person.id):
        raise Refused("erase-not-yours")
    if not asked_at.isdecimal() or ctx.now - int(asked_at) > CONFIRM_WITHIN:
        raise Refused("erase-expired")
    erasing.erase(ctx.app, ctx.caller)
    ctx.reply(say("erased"), in_place=True)
