"""The buttons of a challenge that is being played."""

from sabichao_adapters.chat import challenge_answers, payloads
from sabichao_adapters.chat.commands.registry import command
from sabichao_adapters.chat.context import UpdateContext
from sabichao_core.remarks import Refused


@command(payloads.CHALLENGE_MOVE, typed=False)
def challenge_move(ctx: UpdateContext, argument: str) -> None:
    if (move := payloads.read_challenge_move(payloads.command(payloads.CHALLENGE_MOVE, argument))) is None:
        raise Refused("button-unknown")
    challenge_answers.run(ctx, move.match, move.token, move.verb, move.value)
