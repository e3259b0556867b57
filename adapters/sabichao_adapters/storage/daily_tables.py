"""The daily's schema. Days are dates' ordinals. A change here needs a migration."""

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from sabichao_adapters.storage.tables import big, own_id, seconds, words


class DailySecretRow(SQLModel, table=True):
    """One row. The order of the questions follows from it."""

    __tablename__ = "daily_secret"
    id: int = own_id()
    secret: str = words()


class DailyQuestionRow(SQLModel, table=True):
    __tablename__ = "daily_question"
    language: str = words(primary_key=True)
    question_id: str = words(primary_key=True)
    day: int  # When it last came.


class DailyStreakRow(SQLModel, table=True):
    __tablename__ = "daily_streak"
    person_id: int = own_id()
    length: int
    best: int
    last_day: int
    forgiven_day: int


class DailyGroupRow(SQLModel, table=True):
    """A group's streak, and its one message a day, which is off while `due_at` is NULL."""

    __tablename__ = "daily_group"
    chat_id: int = own_id()
    length: int
    best: int
    last_day: int
    forgiven_day: int
    posted_day: int
    hour: int
    topic: int = big()
    since_day: int
    due_at: float | None = seconds(index=True)


class DailyTapRow(SQLModel, table=True):
    """Someone has tapped a group's button, and has not finished yet."""

    __tablename__ = "daily_tap"
    person_id: int = big(primary_key=True)
    day: int = Field(primary_key=True, index=True)
    chat_id: int = big(primary_key=True, index=True)
    topic: int = big()


class DailyScoreRow(SQLModel, table=True):
    """A person's score in a group, for 1 day or summed for the 7 from a Monday."""

    __tablename__ = "daily_score"
    __table_args__ = (Index("ix_daily_score_order", "chat_id", "day", "days", "minus_points", "seconds", "person_id"),)
    chat_id: int = big(primary_key=True)
    day: int = Field(primary_key=True, index=True)
    days: int = Field(primary_key=True)
    person_id: int = big(primary_key=True, index=True)
    minus_points: int  # Negated, so that a plain index gives the standings' order.
    seconds: float = seconds()
