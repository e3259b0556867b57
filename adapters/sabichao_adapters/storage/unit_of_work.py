"""One transaction: the core's ports, on SQL."""

from collections.abc import Iterable
from datetime import tzinfo

from sqlalchemy import Connection

from sabichao_adapters.storage import retention
from sabichao_adapters.storage.challenges import SqlChallenges
from sabichao_adapters.storage.chats import SqlTables
from sabichao_adapters.storage.dailies import SqlDailies
from sabichao_adapters.storage.deck_marks import SqlMarks
from sabichao_adapters.storage.deck_uploads import SqlUploads
from sabichao_adapters.storage.decks import DeckSource, SqlDecks
from sabichao_adapters.storage.history import SqlChatHistory
from sabichao_adapters.storage.matches import SqlMatches
from sabichao_adapters.storage.outbox import SqlOutbox
from sabichao_adapters.storage.people import SqlPeople
from sabichao_adapters.storage.pictures import SqlPictures
from sabichao_adapters.storage.query import new_id
from sabichao_adapters.storage.records import SqlRecords
from sabichao_core.ports.people import Profile


class SqlUnitOfWork:
    def __init__(self, db: Connection, now: float, decks: DeckSource, zone: tzinfo) -> None:
        self.db, self.now, self.zone = db, now, zone
        self.people = SqlPeople(db, now)
        self.outbox = SqlOutbox(db, now, self.people)
        self.matches = SqlMatches(db, now, self.outbox)
        self.tables = SqlTables(db, self.matches.follow_chat)
        self.records = SqlRecords(db)
        self.dailies = SqlDailies(db, now)
        self.challenges = SqlChallenges(db, now, self.people.not_awaited)
        self.decks = SqlDecks(db, now, decks)
        self.pictures = SqlPictures(db)
        self.marks = SqlMarks(db, self.decks.get)
        self.uploads = SqlUploads(db, now)
        self.history = SqlChatHistory(db, now)
        self.erased_at: set[int] = set()  # The tables at which someone who was erased had been.

    def new_id(self) -> int:
        return new_id()

    def erase(self, person: Profile) -> None:
        self.flush()
        self.matches.lock(ids := self.matches.ever_of(person.id))
        self.erased_at |= {self.matches.table_of(match).id for match in ids if self.matches.get(match)}
        retention.erase(self.db, person)
        self.challenges.left_backlog = True

    def flush(self) -> None:
        """Writes what was kept back to be written together."""
        self.matches.flush()
        self.outbox.flush()

    def finish(self, also_lock: Iterable[str] = ()) -> None:
        """The last thing before the commit. `also_lock` names chats that the sender is about to release."""
        self.matches.flush()
        self.outbox.finish(also_lock)
