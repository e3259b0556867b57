"""Each person's results in each chat, added up as they come."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import Connection

from sabichao_adapters.storage.query import Query
from sabichao_core.ports.records import Rank, Record, TitleHeld
from sabichao_core.table.step import Result

_IS_BETTER = """(excluded.best_bluff_votes, excluded.best_bluff_at)
    > (result_total.best_bluff_votes, result_total.best_bluff_at)"""
_ADDING = "ON CONFLICT (chat_id, person_id) DO UPDATE SET " + ", ".join(
    [f"{name} = result_total.{name} + excluded.{name}" for name in ("matches", "wins", "fooled", "outscored")]
    + [
        f"{name} = CASE WHEN {_IS_BETTER} THEN excluded.{name} ELSE result_total.{name} END"
        for name in ("best_bluff", "best_bluff_votes", "best_bluff_at")
    ]
)
_ADDING_SUBJECT = """ON CONFLICT (chat_id, person_id, subject)
    DO UPDATE SET right_answers = subject_total.right_answers + excluded.right_answers"""
_ADDING_TITLE = "ON CONFLICT (chat_id, person_id, title) DO UPDATE SET times = title_total.times + excluded.times"
_ADD = Query(
    f"INSERT INTO result_total VALUES (:chat, :person, 1, :wins, :fooled, :bluff, :votes, :at, :outscored) {_ADDING}"
)
_ADD_TITLE = Query(f"INSERT INTO title_total VALUES (:chat, :person, :title, 1) {_ADDING_TITLE}")
_TABLES = ("result_total", "subject_total", "title_total")
_ADD_SUBJECT = Query(f"INSERT INTO subject_total VALUES (:chat, :person, :subject, :count) {_ADDING_SUBJECT}")
ABSORB = [  # Those of the chat `new` go to `old`.
    Query(f"""INSERT INTO result_total SELECT :old, person_id, matches, wins, fooled, best_bluff, best_bluff_votes,
    best_bluff_at, outscored FROM result_total t WHERE chat_id = :new {_ADDING}"""),
    Query(f"""INSERT INTO subject_total SELECT :old, person_id, subject, right_answers FROM subject_total t
    WHERE chat_id = :new {_ADDING_SUBJECT}"""),
    Query(f"""INSERT INTO title_total SELECT :old, person_id, title, times FROM title_total t
    WHERE chat_id = :new {_ADDING_TITLE}"""),
    *(Query(f"DELETE FROM {table} WHERE chat_id = :new") for table in _TABLES),
]
ERASE = [Query(f"DELETE FROM {table} WHERE person_id = :person") for table in _TABLES]
_RANKING = Query(
    """SELECT p.id, p.name, t.wins, t.matches, t.outscored FROM result_total t JOIN person p ON p.id = t.person_id
    WHERE t.chat_id = :chat ORDER BY t.wins DESC, t.outscored / t.matches DESC, t.matches, p.name LIMIT :most"""
)
_HOLDERS = Query(
    """SELECT title, p.id, p.name, times FROM (SELECT title, person_id, times, MAX(times) OVER (PARTITION BY title)
    AS most FROM title_total WHERE chat_id = :chat) AS t JOIN person p ON p.id = t.person_id WHERE times = most
    ORDER BY title, p.name"""
)
_TITLES = Query("SELECT * FROM title_total WHERE person_id = :person ORDER BY title")
_TOTALS = Query("SELECT * FROM result_total WHERE person_id = :person")
_SUBJECTS = Query("SELECT * FROM subject_total WHERE person_id = :person ORDER BY subject")


def add(db: Connection, chat: int, at: float, results: Sequence[Result]) -> None:
    totals, subjects, titles = [], [], []
    for result in sorted(results, key=lambda result: result.person):  # Workers lock the rows in one order.
        key, tally = {"chat": chat, "person": result.person}, result.tally
        best = {"bluff": tally.get("best_bluff", ""), "votes": tally.get("best_bluff_votes", 0), "at": at}
        sums = {"wins": int(result.won), "fooled": tally.get("fooled", 0), "outscored": result.outscored}
        totals.append({**key, **best, **sums})
        titles += [{**key, "title": title} for title in sorted(result.titles)]
        subjects += [{**key, "subject": subject, "count": count} for subject, count in tally.get("right", {}).items()]
    _ADD.many(db, totals)
    _ADD_SUBJECT.many(db, subjects)
    _ADD_TITLE.many(db, titles)


def ranking(db: Connection, chat: int, most: int) -> list[Rank]:
    return [Rank(*row) for row in _RANKING.rows(db, chat=chat, most=most)]


def title_holders(db: Connection, chat: int) -> list[TitleHeld]:
    return [TitleHeld(*row) for row in _HOLDERS.rows(db, chat=chat)]


def record(db: Connection, person: int, chat: int | None) -> Record | None:
    totals = [row for row in _TOTALS.rows(db, person=person) if chat in (None, row.chat_id)]
    if not totals:
        return None
    subjects = Counter[str]()
    for row in _SUBJECTS.rows(db, person=person):
        subjects[row.subject] += row.right_answers if chat in (None, row.chat_id) else 0
    titles = Counter[str]()
    for row in _TITLES.rows(db, person=person):
        titles[row.title] += row.times if chat in (None, row.chat_id) else 0
    best = max(totals, key=lambda row: (row.best_bluff_votes, row.best_bluff_at))
    matches, wins, fooled = (sum(getattr(row, name) for row in totals) for name in ("matches", "wins", "fooled"))
    return Record(matches, wins, fooled, best.best_bluff, best.best_bluff_votes, +subjects, +titles)
