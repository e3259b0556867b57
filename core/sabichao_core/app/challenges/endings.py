"""Internal. How each kind of challenge ends."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sabichao_core.app.daily import ending as daily
from sabichao_core.app.service import App
from sabichao_core.challenge.events import Answers, DoubtsWaiting, Finished
from sabichao_core.challenge.grading import Mark, marks
from sabichao_core.challenge.state import DAILY, Challenge, Participant
from sabichao_core.challenge.view import Result
from sabichao_core.ports.outbox import AddressedNotice
from sabichao_core.table.events import Event, Notice


def _tell_of_doubts(app: App, challenge: Challenge, participant: Participant) -> None:
    """The owner hears once, and again only after a day."""
    uow, owner, told = app.uow, challenge.owner, f"doubts:{challenge.id}"
    if not owner or participant.trial or Mark.DOUBT not in marks(challenge, participant.tries[-1]).values():
        return
    profile = uow.people.by_ids([owner]).get(owner)
    if profile and profile.reachable and not uow.people.memo(owner, told):
        uow.people.set_memo(owner, told, True)
        news = DoubtsWaiting(challenge.id, challenge.language, challenge.title)
        uow.outbox.add([AddressedNotice(Notice(news, owner), person=owner)])


def _result(app: App, challenge: Challenge, participant: Participant, result: Result) -> Sequence[Event]:
    finished = Finished(
        challenge.id, challenge.language, challenge.title, participant.name, challenge.closes_at, result
    )
    return [finished, Answers(challenge.language, result.reviews)] if result.revealed and result.reviews else [finished]


@dataclass(frozen=True)
class Ending:
    on_finish: Callable[[App, Challenge, Participant], None] = _tell_of_doubts  # Once a try, in its last transaction.
    events: Callable[[App, Challenge, Participant, Result], Sequence[Event]] = _result  # For the player's chat.


ENDINGS = {DAILY: Ending(daily.on_finish, daily.events)}  # Of the kinds that differ from the usual.


def ending_of(challenge: Challenge) -> Ending:
    return ENDINGS.get(challenge.kind, Ending())
