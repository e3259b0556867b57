"""The schema. Times are Unix seconds. A change here needs a migration."""

from typing import Any

from sqlalchemy import BigInteger, Double, Index, Integer, Text, UniqueConstraint, text
from sqlmodel import Field, SQLModel


def big(**more: Any) -> Any:
    """A plain int is 32 bits on PostgreSQL."""
    return Field(sa_type=BigInteger, **more)


def own_id() -> Any:
    return big(primary_key=True, sa_column_kwargs={"autoincrement": False})


def counted_id() -> Any:
    return Field(default=None, primary_key=True, sa_type=BigInteger().with_variant(Integer, "sqlite"))


def words(**more: Any) -> Any:
    return Field(sa_type=Text, **more)


def seconds(**more: Any) -> Any:
    return Field(sa_type=Double, **more)


def index_where(condition: str, name: str, *columns: str) -> Index:
    """A query uses it only if it spells the condition the same way."""
    return Index(name, *columns, sqlite_where=text(condition), postgresql_where=text(condition))


class PersonRow(SQLModel, table=True):
    __tablename__ = "person"
    id: int = own_id()
    address: str = words(unique=True)
    name: str = words()
    reachable: bool


class ChatRow(SQLModel, table=True):
    """A group or a private chat. It owns the settings, the ranking and the questions already seen."""

    __tablename__ = "chat"
    id: int = own_id()
    address: str = words(unique=True)
    title: str = words()
    settings: str = words()


class TableRow(SQLModel, table=True):
    """Holds one match at a time. One with no group belongs to its first host's private chat."""

    __tablename__ = "game_table"
    __table_args__ = (
        UniqueConstraint("chat_id", "topic", name="one_table_a_topic"),
        index_where("match_id IS NULL", "ix_game_table_unused", "id"),
    )
    id: int = own_id()
    chat_id: int = big()
    topic: int | None = big()  # None for a table with no group.
    match_id: int | None = big()
    code: str | None = words(unique=True)


class MatchRow(SQLModel, table=True):
    """`due_at` is the match's next deadline. The columns after it repeat what the sender needs of the state."""

    __tablename__ = "game_match"
    id: int = own_id()
    table_id: int = big()
    game: str = words()
    deck_id: str = words()
    format: int
    state: str = words()
    ended_at: float | None = seconds(index=True)
    due_at: float | None = seconds(index=True)
    language: str = words()
    phase: int
    deadline: float | None = seconds()
    phase_seconds: float = seconds()


class SeatRow(SQLModel, table=True):
    """Who is, or was, at a match."""

    __tablename__ = "seat"
    match_id: int = big(primary_key=True)
    person_id: int = big(primary_key=True, index=True)
    position: int
    joined_at: float = seconds()
    active: bool
    remote: bool


class LogRow(SQLModel, table=True):
    __tablename__ = "log_entry"
    match_id: int = big(primary_key=True)
    move: int = Field(primary_key=True)
    entry: str = words()


class OutboxRow(SQLModel, table=True):
    __tablename__ = "outbox"
    __table_args__ = ({"sqlite_autoincrement": True},)  # An id is never used twice, so a late report names no new row.
    id: int | None = counted_id()
    address: str = words(index=True)
    topic: int = big()
    viewer: int | None = big()
    match_id: int | None = big(index=True)
    phase: int
    token: int
    prompt: bool
    slot: str = words()
    mode: str = words()
    format: int
    kind: str = words()
    body: str = words()
    created_at: float = seconds()
    attempts: int
    pieces_sent: int
    parked: bool  # Until the bot may write there again.
    turn_at: float = seconds(sa_column_kwargs={"server_default": "0"})  # `created_at`, later if it is less urgent.


class LineRow(SQLModel, table=True):
    """The way to one platform chat: who is sending to it, and how much of its budget is spent."""

    __tablename__ = "line"
    __table_args__ = (
        index_where("pending", "ix_line_ready", "platform", "free_at"),
        index_where("pending", "ix_line_turn", "platform", "turn_at"),
        index_where("NOT pending", "ix_line_resting", "free_at"),
    )
    address: str = words(primary_key=True)
    platform: str = words()
    pending: bool
    free_at: float = seconds()
    worker: int | None = big()
    recent: str = words()
    turn_at: float = seconds(sa_column_kwargs={"server_default": "0"})  # The earliest of its messages'.


class SpentRow(SQLModel, table=True):
    """Messages sent on the latest day, for a platform with a daily cap."""

    __tablename__ = "spent"
    platform: str = words(primary_key=True)
    day: int
    messages: int


class PostedRow(SQLModel, table=True):
    """A message in a chat that may be edited, or answered by its id."""

    __tablename__ = "posted"
    __table_args__ = (Index("ix_posted_slot", "address", "slot", "at"),)
    address: str = words(primary_key=True)
    message_id: str = words(primary_key=True)
    slot: str = words()
    ref: str = words()
    menu: str = words()
    at: float = seconds(index=True)


class LiveMessageRow(SQLModel, table=True):
    """A sent message that looks alive, with the edit that will close it."""

    __tablename__ = "live_message"
    __table_args__ = (Index("ix_live_message_match", "platform", "match_id"),)
    address: str = words(primary_key=True)
    message_id: str = words(primary_key=True)
    platform: str = words()
    topic: int = big()
    match_id: int = big()
    phase: int
    until: str = words()
    format: int
    edit: str = words()
    at: float = seconds()


class SeenRow(SQLModel, table=True):
    __tablename__ = "seen"
    key: str = words(primary_key=True)
    at: float = seconds(index=True)


class SeenQuestionRow(SQLModel, table=True):
    __tablename__ = "met"
    chat_id: int = big(primary_key=True)
    deck: str = words(primary_key=True, index=True)
    subject: str = words(primary_key=True)
    question_id: str = words(primary_key=True)
    asked: bool


class ResultRow(SQLModel, table=True):
    __tablename__ = "result"
    __table_args__ = (Index("ix_result_recent", "chat_id", "at", "person_id", "won", "outscored"),)
    match_id: int = big(primary_key=True)
    person_id: int = big(primary_key=True, index=True)
    chat_id: int = big()
    game: str = words()
    at: float = seconds()
    won: bool
    points: int
    fooled: int
    best_bluff: str = words()
    best_bluff_votes: int
    subjects: str = words()  # JSON: right answers by subject.
    outscored: int = Field(sa_column_kwargs={"server_default": "0"})  # Thousandths of the other players.


class ResultTotalRow(SQLModel, table=True):
    """The sum of a person's results in a chat, so that a ranking costs the same after any number of matches."""

    __tablename__ = "result_total"
    chat_id: int = big(primary_key=True)
    person_id: int = big(primary_key=True, index=True)
    matches: int
    wins: int
    fooled: int
    best_bluff: str = words()
    best_bluff_votes: int
    best_bluff_at: float = seconds()
    outscored: int = Field(sa_column_kwargs={"server_default": "0"})


class SubjectTotalRow(SQLModel, table=True):
    __tablename__ = "subject_total"
    chat_id: int = big(primary_key=True)
    person_id: int = big(primary_key=True, index=True)
    subject: str = words(primary_key=True)
    right_answers: int


class TitleTotalRow(SQLModel, table=True):
    __tablename__ = "title_total"
    chat_id: int = big(primary_key=True)
    person_id: int = big(primary_key=True, index=True)
    title: str = words(primary_key=True)
    times: int


class ReportRow(SQLModel, table=True):
    """A question that a table voided."""

    __tablename__ = "report"
    deck_id: str = words(primary_key=True)
    question_id: str = words(primary_key=True)
    question: str = words()
    answer: str = words()
    times: int
    last_at: float = seconds()


class WatcherRow(SQLModel, table=True):
    __tablename__ = "watcher"
    chat_id: int = big(primary_key=True)
    person_id: int = big(primary_key=True, index=True)


class MemoRow(SQLModel, table=True):
    """Something to remember about a person for a day at most."""

    __tablename__ = "memo"
    person_id: int = big(primary_key=True)
    name: str = words(primary_key=True)
    value: str = words()
    at: float = seconds(index=True)


class WrongCodeRow(SQLModel, table=True):
    """By address, so that erasing the person does not lift the limit."""

    __tablename__ = "wrong_code"
    address: str = words(primary_key=True)
    tries: str = words()  # JSON: when each stops counting.
    until: float = seconds(index=True)


class WorkerRow(SQLModel, table=True):
    __tablename__ = "worker"
    id: int = own_id()
    at: float = seconds()


class PulseRow(SQLModel, table=True):
    """When a platform's players could last be heard."""

    __tablename__ = "pulse"
    platform: str = words(primary_key=True)
    at: float = seconds()


class OutageRow(SQLModel, table=True):
    __tablename__ = "outage"
    platform: str = words(primary_key=True)
    since: float = seconds(primary_key=True)
    until: float = seconds()


class BrowserKeyRow(SQLModel, table=True):
    """A secret by which a browser is known: its cookie, or a link that works once."""

    __tablename__ = "browser_key"
    digest: str = words(primary_key=True)  # The secret's SHA-256.
    person_id: int = big(index=True)
    is_link: bool
    expires_at: float = seconds(index=True)
