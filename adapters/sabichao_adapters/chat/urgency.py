"""Which messages go first when the sending budget is short. A match is whole and fair with no courtesy at all."""

from enum import Enum

from sabichao_adapters.chat.closing import Closing
from sabichao_adapters.chat.messages import Reply
from sabichao_adapters.chat.rendering import Mode
from sabichao_core.app.daily.events import Digest
from sabichao_core.app.events import LobbyOpened, ResultsReady
from sabichao_core.games.enciclopedia.events import Stored, Unmasking
from sabichao_core.table.events import BoardShown, Event, Lobby, Reminder
from sabichao_core.table.lobby import FEW_FOLLOWERS

_RECEIPTS = {Stored.kind}
_ASKED_FOR = {Lobby.kind, BoardShown.kind, LobbyOpened.kind, ResultsReady.kind}


class Urgency(Enum):
    """Each value is how many seconds later than a needed message it takes its place in the queue.

    So a reply gives way to running matches but is never starved, while the last two get only what is left over.
    """

    NEEDED = 0  # To play: a question, a card, a ballot, a reveal, the end.
    ASKED_FOR = 3  # A reply, a new match's lobby and who has joined it.
    BULK = 20  # Asked for too, but a crowd may ask at once: a document, a guest's copy of a big lobby.
    RECEIPT = 3600  # Asked for too, but it says nothing new once its phase is over.
    COURTESY = 7200  # Who is missing, a reminder, a reveal's steps, closing an old message, the daily's in a group.


def urgency(kind: str, mode: Mode, prompt: bool, match: int | None) -> Urgency:
    if kind in (Digest.kind, Closing.kind):
        return Urgency.COURTESY
    if match is None or kind in _ASKED_FOR:
        return Urgency.ASKED_FOR
    if prompt:
        return Urgency.NEEDED
    if mode is Mode.EDIT or kind in (Reminder.kind, Unmasking.kind):
        return Urgency.COURTESY
    return Urgency.RECEIPT if kind in _RECEIPTS else Urgency.NEEDED


def is_bulk(event: Event, viewer: int | None) -> bool:
    if isinstance(event, Lobby):
        return viewer not in (None, event.host) and len(event.people) > FEW_FOLLOWERS
    return isinstance(event, Reply) and event.document is not None
