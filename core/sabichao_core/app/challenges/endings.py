"""Internal. How each kind of challenge ends."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sabichao_core.app.daily import ending as daily
from sabichao_core.app.service import App
from sabichao_core.challenge.events import Finished
from sabichao_core.challenge.state import DAILY, Challenge, Participant
from sabichao_core.challenge.view import Result
from sabichao_core.table.events import Event


def _nothing_more(app: App, challenge: Challenge, participant: Participant) -> None:
    pass


def _result(app: App, challenge: Challenge, participant: Participant, result: Result) -> Sequence[Event]:
    return [Finished(challenge.id, challenge.language, challenge.title, participant.name, challenge.closes_at, result)]


@dataclass(frozen=True)
class Ending:
    on_finish: Callable[[App, Challenge, Participant], None] = _nothing_more  # Once a try, in its last transaction.
    events: Callable[[App, Challenge, Participant, Result], Sequence[Event]] = _result  # For the player's chat.


ENDINGS = {DAILY: Ending(daily.on_finish, daily.events)}  # Of the kinds that differ from the usual.


def ending_of(challenge: Challenge) -> Ending:
    return ENDINGS.get(challenge.kind, Ending())
