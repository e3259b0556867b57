"""What the daily keeps beside its challenges."""

from collections.abc import Iterable
from dataclasses import asdict

from sqlalchemy import Connection

from sabichao_adapters.storage.query import Query
from sabichao_core.daily.days import WEEK, Day, monday_of
from sabichao_core.daily.streaks import Streak
from sabichao_core.ports.dailies import Group, GroupScore, Schedule

_ADD_SECRET = Query("INSERT INTO daily_secret VALUES (1, :secret) ON CONFLICT DO NOTHING")
_SECRET = Query("SELECT secret FROM daily_secret WHERE id = 1 FOR UPDATE")
_ASKED = Query("SELECT question_id, day FROM daily_question WHERE language = :language")
_NOTE_ASKED = Query(
    """INSERT INTO daily_question VALUES (:language, :question, :day)
    ON CONFLICT (language, question_id) DO UPDATE SET day = excluded.day"""
)

_READ_STREAK = "SELECT length, best, last_day, forgiven_day FROM daily_streak WHERE person_id = :person"
_STREAK, _LOCK_STREAK = Query(_READ_STREAK), Query(f"{_READ_STREAK} FOR UPDATE")
_SAVE_STREAK = Query(
    """INSERT INTO daily_streak VALUES (:person, :length, :best, :last, :forgiven) ON CONFLICT (person_id) DO UPDATE
    SET length = excluded.length, best = excluded.best, last_day = excluded.last_day,
    forgiven_day = excluded.forgiven_day"""
)

_ADD_GROUP = Query("INSERT INTO daily_group VALUES (:chat, 0, 0, 0, 0, 0, 0, 0, 0, NULL) ON CONFLICT DO NOTHING")
_GROUP = Query(
    """SELECT length, best, last_day, forgiven_day, hour, topic, since_day, due_at, posted_day, c.address
    FROM daily_group g JOIN chat c ON c.id = g.chat_id WHERE g.chat_id = :chat FOR UPDATE OF g"""
)
_SAVE_GROUP = Query(
    """UPDATE daily_group SET length = :length, best = :best, last_day = :last, forgiven_day = :forgiven,
    posted_day = :posted, hour = :hour, topic = :topic, since_day = :since, due_at = :due_at WHERE chat_id = :chat"""
)
_OFF = {"hour": 0, "topic": 0, "since": 0, "due_at": None}
_DUE = Query("SELECT chat_id FROM daily_group WHERE due_at <= :now ORDER BY due_at LIMIT :most FOR UPDATE SKIP LOCKED")
_SPREAD = Query(
    """UPDATE daily_group SET due_at = :now + :pause * (1 + (waiting.place - 1) / :together) FROM (
    SELECT chat_id, ROW_NUMBER() OVER (ORDER BY due_at) AS place FROM (
    SELECT chat_id, due_at FROM daily_group WHERE due_at <= :now FOR UPDATE SKIP LOCKED) AS due) AS waiting
    WHERE daily_group.chat_id = waiting.chat_id"""
)
_SNOOZE = Query("UPDATE daily_group SET due_at = :until WHERE chat_id = :chat AND due_at IS NOT NULL")

_EXPECT = Query(
    """INSERT INTO daily_tap VALUES (:person, :day, :chat, :topic)
    ON CONFLICT (person_id, day, chat_id) DO UPDATE SET topic = excluded.topic"""
)
_EXPECTED = Query("SELECT chat_id, topic FROM daily_tap WHERE person_id = :person AND day = :day FOR UPDATE")
_DROP_EXPECTED = Query("DELETE FROM daily_tap WHERE person_id = :person AND day = :day AND chat_id IN :chats")

_INSERT_SCORE = "INSERT INTO daily_score VALUES (:chat, :day, :days, :person, :minus_points, :seconds)"
_ADD_UP = """ON CONFLICT (chat_id, day, days, person_id) DO UPDATE
    SET minus_points = daily_score.minus_points + excluded.minus_points,
    seconds = daily_score.seconds + excluded.seconds"""
_FIRST_SCORE, _ADD_SCORE = Query(f"{_INSERT_SCORE} ON CONFLICT DO NOTHING"), Query(f"{_INSERT_SCORE} {_ADD_UP}")
_SCORES = Query(
    """SELECT p.id, p.name, -minus_points, seconds FROM (SELECT person_id, minus_points, seconds FROM daily_score
    WHERE chat_id = :chat AND day = :day AND days = :days ORDER BY minus_points, seconds, person_id LIMIT :most) AS best
    JOIN person p ON p.id = best.person_id ORDER BY minus_points, seconds, p.id"""
)

ERASE = [
    Query(f"DELETE FROM {table} WHERE person_id = :person") for table in ("daily_streak", "daily_tap", "daily_score")
]
# A group's new address may be heard from before its move is. The old one's streak and message stand, if it has any.
ABSORB = [
    Query("""UPDATE daily_group SET chat_id = :old WHERE chat_id = :new
    AND NOT EXISTS (SELECT 1 FROM daily_group WHERE chat_id = :old)"""),
    Query("""INSERT INTO daily_tap SELECT person_id, day, :old, topic FROM daily_tap WHERE chat_id = :new
    ON CONFLICT DO NOTHING"""),
    Query("""INSERT INTO daily_score SELECT :old, day, days, person_id, minus_points, seconds FROM daily_score
    WHERE chat_id = :new ON CONFLICT DO NOTHING"""),
    *(Query(f"DELETE FROM {table} WHERE chat_id = :new") for table in ("daily_group", "daily_tap", "daily_score")),
]


class SqlDailies:
    def __init__(self, db: Connection, now: float) -> None:
        self._db, self._now = db, now

    def lock_secret(self, fresh: str) -> str:
        _ADD_SECRET.run(self._db, secret=fresh)
        return str(_SECRET.first(self._db).secret)

    def asked(self, language: str) -> dict[str, Day]:
        return {row.question_id: row.day for row in _ASKED.rows(self._db, language=language)}

    def note_asked(self, language: str, day: Day, questions: Iterable[str]) -> None:
        _NOTE_ASKED.many(self._db, [{"language": language, "question": each, "day": day} for each in questions])

    def streak(self, person: int, lock: bool = False) -> Streak:
        row = (_LOCK_STREAK if lock else _STREAK).first(self._db, person=person)
        return Streak(*row) if row else Streak()

    def save_streak(self, person: int, streak: Streak) -> None:
        _SAVE_STREAK.run(self._db, person=person, **asdict(streak))

    def group(self, chat: int) -> Group:
        if (found := self.find_group(chat)) is None:
            _ADD_GROUP.run(self._db, chat=chat)
            found = self.find_group(chat)
        if found is None:
            raise LookupError("there is no such chat")
        return found

    def find_group(self, chat: int) -> Group | None:
        if (row := _GROUP.first(self._db, chat=chat)) is None:
            return None
        schedule = None if row.due_at is None else Schedule(*row[4:8])
        return Group(chat, row.address, Streak(*row[:4]), row.posted_day, schedule)

    def save_group(self, group: Group) -> None:
        schedule = asdict(group.schedule) if group.schedule else _OFF
        _SAVE_GROUP.run(self._db, chat=group.chat, posted=group.posted, **asdict(group.streak), **schedule)

    def due(self, most: int) -> list[int]:
        return _DUE.column(self._db, now=self._now, most=most)

    def spread_due(self, together: int, pause: float) -> None:
        """Those that are due now wait their turn instead, so many `together` after each `pause`."""
        _SPREAD.run(self._db, now=self._now, together=together, pause=pause)

    def snooze(self, chat: int, until: float) -> None:
        _SNOOZE.run(self._db, chat=chat, until=until)

    def expect(self, person: int, day: Day, chat: int, topic: int) -> None:
        _EXPECT.run(self._db, person=person, day=day, chat=chat, topic=topic)

    def take_expected(self, person: int, day: Day) -> dict[int, int]:
        if found := {row.chat_id: row.topic for row in _EXPECTED.rows(self._db, person=person, day=day)}:
            _DROP_EXPECTED.run(self._db, person=person, day=day, chats=found)
        return found

    def add_score(self, chat: int, day: Day, person: int, points: int, seconds: float) -> bool:
        score = {"chat": chat, "person": person, "minus_points": -points, "seconds": seconds}
        if first := bool(_FIRST_SCORE.run(self._db, **score, day=day, days=1)):
            _ADD_SCORE.run(self._db, **score, day=monday_of(day), days=WEEK)
        return first

    def scores(self, chat: int, first: Day, days: int, most: int) -> list[GroupScore]:
        return [GroupScore(*row) for row in _SCORES.rows(self._db, chat=chat, day=first, days=days, most=most)]
