"""Every port in memory, with a clock that a test sets. `tests/ports` holds it to the same contract as SQL."""

import itertools
from copy import deepcopy
from zoneinfo import ZoneInfo

from sabichao_core.ports.tables import ChatSettings
from sabichao_core.table.presence import without_texts
from tests.fakes.memory.challenges import MemoryChallenges
from tests.fakes.memory.chats import MemoryPeople, MemoryRecords, MemoryTables
from tests.fakes.memory.dailies import MemoryDailies
from tests.fakes.memory.decks import MemoryDecks, MemoryMarks, MemoryUploads
from tests.fakes.memory.matches import MemoryMatches, MemoryOutbox
from tests.fakes.memory.pictures import MemoryPictures
from tests.fakes.memory.rows import Rows, drop


class MemoryUnitOfWork:
    """`commit` and `rollback` end one unit of work, and the same object goes on as the next."""

    def __init__(self, builtin=(), now=1_000_000.0):
        self.now, self.rows, self._committed = now, Rows(), Rows()
        self.zone = ZoneInfo("America/Sao_Paulo")
        self._ids = (n * 7919 % 1_000_003 for n in itertools.count(100_000, 101))  # Like real ones, in no order.
        self.people, self.tables, self.records = MemoryPeople(self), MemoryTables(self), MemoryRecords(self)
        self.dailies = MemoryDailies(self)
        self.challenges = MemoryChallenges(self)
        self.matches, self.outbox = MemoryMatches(self), MemoryOutbox(self)
        self.decks, self.marks, self.uploads = MemoryDecks(self, builtin), MemoryMarks(self), MemoryUploads(self)
        self.pictures = MemoryPictures(self)

    def commit(self):
        self._committed, self.matches = deepcopy(self.rows), MemoryMatches(self)

    def rollback(self):
        self.rows, self.matches = deepcopy(self._committed), MemoryMatches(self)

    def new_id(self):
        return next(self._ids)

    def erase(self, person):
        rows = self.rows
        self.challenges.erase(person.id)
        for deck in self.decks.owned(person.id):
            self.decks.delete(deck.id)
            self.pictures.release([version for version in rows.versions if version.startswith(f"{deck.id}@")])
        for match in self.matches.ever_of(person.id):
            row = rows.matches[match]
            row.log.clear()
            if row.ended is not None:
                row.match = without_texts(row.match)
        for by_person in (rows.seats, rows.memos, rows.watchers, rows.results, rows.marks):
            drop(by_person, lambda key, _: key[0] == person.id)
        self.dailies.erase(person.id)
        drop(rows.uploads, lambda _, upload: upload.owner_id == person.id)
        drop(rows.reports, lambda _, report: report[0] == person.id)
        rows.outbox = [queued for queued in rows.outbox if queued.address != person.address]
        if chat := self.tables.find_chat(person.address):  # Others may still be playing at one of its tables.
            drop(rows.seen, lambda key, _: key[0] == chat.id)
            chat.address, chat.title, chat.settings = f"erased:{person.id}", "", ChatSettings()
            self.tables.save_chat(chat)
        rows.people.pop(person.id, None)
