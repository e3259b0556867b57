"""The two stores under one face: the ports of the open unit of work, and a look at what the ports only write."""

from sabichao_adapters.decks.cache import DeckCache
from sabichao_adapters.storage import codec, deck_codec, outbox, records, retention
from sabichao_adapters.storage.database import Database
from sabichao_adapters.storage.query import Query
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.cards import Deck
from sabichao_core.table import timing
from tests.fakes.memory import MemoryUnitOfWork, decks
from tests.fakes.table import quiz_deck

DAY = 86_400


class MemoryStore(MemoryUnitOfWork):
    pack = staticmethod(decks.pack)

    def __init__(self):
        super().__init__([Deck("pt/master", "master", "pt", quiz_deck(2).questions)])

    def wait(self, seconds):
        self.commit()
        self.now += seconds

    def ready(self, address):
        return self.outbox.ready(address)

    def log(self, match):
        return self.rows.matches[match].log

    def due(self, match):
        return timing.due(self.rows.matches[match].match)

    def voided(self):
        return set(self.rows.voided)

    def questions(self, match):
        played = self.rows.played.get(match)
        return [question for question, counts in played.asked.items() if counts] if played else []

    def answers(self, match):
        return {(person, q): mark for (person, at, q), mark in self.rows.marks.items() if at == match}

    def report(self, report):
        return self.rows.reports.get(report, (None, None))[1]


class SqlStore:
    pack = staticmethod(deck_codec.pack)

    def __init__(self, url):
        self._decks = DeckCache()
        self._database = Database(url, self._decks).open()
        self._db = self._database.engine.connect()
        self._begin(1_000_000.0)

    def __getattr__(self, name):
        return getattr(self._uow, name)

    def _begin(self, now):
        self._db.begin()
        self._uow = SqlUnitOfWork(self._db, now, self._decks, self._database.zone)

    def commit(self):
        self.wait(0)

    def rollback(self):
        self._uow.finish()
        self._db.rollback()
        self._begin(self.now)

    def wait(self, seconds):
        self._uow.finish()
        if seconds >= DAY:  # As the daily round of pruning would.
            retention.prune(self._db, self.now + seconds)
        self._db.commit()
        self._begin(self.now + seconds)

    def close(self):
        self._db.close()
        self._database.close()

    def ready(self, address):
        self.commit()
        holder = outbox.Leaseholder(worker=1, busy=(), silent_since=0)
        queues = outbox.lease(self._db, holder, address.partition(":")[0], 100, self.now)
        return [(row.topic, row.event()) for queue in queues if queue.address == address for row in queue.notices]

    def log(self, match):
        self.commit()
        query = Query("SELECT entry FROM log_entry WHERE match_id = :match ORDER BY move")
        return [codec.load_entry(entry) for entry in query.column(self._db, match=match)]

    def due(self, match):
        self.commit()
        return Query("SELECT due_at FROM game_match WHERE id = :match").first(self._db, match=match).due_at

    def voided(self):
        return {report["question"] for report in records.reports(self._db)}

    def questions(self, match):
        return [row.question_id for row in self.marks.questions(match)]

    def answers(self, match):
        query = Query("SELECT person_id, question_id, answer, is_right FROM deck_mark WHERE match_id = :match")
        return {(person, q): (text, bool(right)) for person, q, text, right in query.rows(self._db, match=match)}

    def report(self, report):
        return self.uploads.report(report)
