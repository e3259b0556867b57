"""What outlasts a match: results, reported questions, and who wants to hear of the next lobby."""

import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from sabichao_adapters.storage import totals
from sabichao_adapters.storage.query import Query
from sabichao_core.ports.records import Rank, Record, TitleHeld
from sabichao_core.table.step import Step

_RESULT = Query(
    """INSERT INTO result VALUES (:match, :person, :chat, :game, :at, :won, :points, :fooled, :best_bluff,
    :best_bluff_votes, :subjects, :outscored)"""
)
_REPORT = Query(
    """INSERT INTO report VALUES (:deck, :id, :question, :answer, 1, :at)
    ON CONFLICT (deck_id, question_id) DO UPDATE SET times = report.times + 1, last_at = excluded.last_at"""
)


_RANKING = Query(
    """SELECT p.id, p.name, wins, matches, outscored
    FROM (SELECT person_id, SUM(CASE WHEN won THEN 1 ELSE 0 END) AS wins,
    COUNT(*) AS matches, SUM(outscored) AS outscored
    FROM result WHERE chat_id = :chat AND at >= :since GROUP BY person_id) AS recent
    JOIN person p ON p.id = recent.person_id
    ORDER BY wins DESC, outscored / matches DESC, matches, p.name LIMIT :most"""
)


def reports(db: Connection) -> list[dict[str, Any]]:
    from sqlmodel import Session, col, select

    from sabichao_adapters.storage.tables import ReportRow

    with Session(db) as session:
        rows = session.exec(select(ReportRow).order_by(col(ReportRow.times).desc(), col(ReportRow.last_at).desc()))
        return [row.model_dump() for row in rows]


_WATCH = Query("INSERT INTO watcher VALUES (:chat, :person) ON CONFLICT DO NOTHING")
_WATCHERS = Query("SELECT person_id FROM watcher WHERE chat_id = :chat")
_UNWATCH = Query("DELETE FROM watcher WHERE chat_id = :chat")


class SqlRecords:
    def __init__(self, db: Connection) -> None:
        self._db = db

    def keep(self, step: Step[Any], chat: int) -> None:
        match = step.match
        shared = {"match": match.id, "chat": chat, "game": match.game, "deck": match.deck.id, "at": step.now}
        _RESULT.many(
            self._db,
            [
                {
                    **shared,
                    "fooled": r.tally.get("fooled", 0),
                    "best_bluff": r.tally.get("best_bluff", ""),
                    "best_bluff_votes": r.tally.get("best_bluff_votes", 0),
                    "person": r.person,
                    "won": r.won,
                    "points": r.points,
                    "outscored": r.outscored,
                    "subjects": json.dumps(r.tally.get("right", {})),
                }
                for r in step.results
            ],
        )
        totals.add(self._db, chat, step.now, step.results)
        _REPORT.many(self._db, [{**shared, "id": q.id, "question": q.text, "answer": q.truth} for q in step.voided])

    def ranking(self, chat: int, since: float, most: int) -> list[Rank]:
        if not since:
            return totals.ranking(self._db, chat, most)
        return [Rank(*row) for row in _RANKING.rows(self._db, chat=chat, since=since, most=most)]

    def title_holders(self, chat: int) -> list[TitleHeld]:
        return totals.title_holders(self._db, chat)

    def record(self, person: int, chat: int | None) -> Record | None:
        return totals.record(self._db, person, chat)

    def watch(self, chat: int, person: int) -> None:
        _WATCH.run(self._db, chat=chat, person=person)

    def take_watchers(self, chat: int) -> Sequence[int]:
        watchers = _WATCHERS.column(self._db, chat=chat)
        if watchers:
            _UNWATCH.run(self._db, chat=chat)
        return watchers
