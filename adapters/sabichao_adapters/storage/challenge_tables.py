"""The schema of challenges. A change here needs a migration."""

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from sabichao_adapters.storage.tables import big, index_where, own_id, seconds, words


class ChallengeRow(SQLModel, table=True):
    """`state` holds all of it, with its questions. The other columns repeat what it is looked up by."""

    __tablename__ = "challenge"
    id: int = own_id()
    kind: str = words()
    key: str = words(unique=True)
    owner_id: int | None = big(index=True)
    opens_at: float = seconds()
    playable_until: float = seconds()  # Its close, and the time given to finish.
    kept_until: float = seconds(index=True)
    deck_id: int | None = big()
    title: str = words()
    format: int
    state: str = words()


class ChallengePlayerRow(SQLModel, table=True):
    """One person's tries. `state` is last, so that SQLite reads the other columns without walking through it."""

    __tablename__ = "challenge_player"
    __table_args__ = (
        Index("ix_challenge_player_person", "person_id", "at"),
        index_where("awaited", "ix_challenge_player_awaited", "person_id"),
        index_where(
            "minus_points IS NOT NULL", "ix_challenge_player_top", "challenge_id", "minus_points", "took", "finished_at"
        ),
    )
    challenge_id: int = big(primary_key=True)
    person_id: int = big(primary_key=True)
    at: float = seconds()
    awaited: bool  # A question is open in their chat.
    minus_points: int | None  # So that one ascending index gives the standings.
    took: float | None = seconds()
    finished_at: float | None = seconds()
    name: str = words()
    began_at: float | None = seconds()
    attempt: int | None  # This and `marks` are their summary, if they have one.
    marks: str | None = words()
    format: int
    state: str = words()


class ChallengeAnswerRow(SQLModel, table=True):
    """A copy of each answer to homework, so that one question's can be read without anyone's tries."""

    __tablename__ = "challenge_answer"
    __table_args__ = (
        index_where(  # Unless it has all that the query names, SQLite prefers to read every answer.
            "verdict = 'unsure'", "ix_challenge_answer_unsure",
            "challenge_id", "verdict", "late", "question", "person_id", "attempt", "text",
        ),
        {"sqlite_with_rowid": False},  # A question's answers then lie together.
    )  # fmt: skip
    challenge_id: int = big(primary_key=True)
    question: int = Field(primary_key=True)
    person_id: int = big(primary_key=True)
    attempt: int = Field(primary_key=True)
    text: str = words()
    verdict: str = words()
    late: bool
    typed: bool


class ChallengeBacklogRow(SQLModel, table=True):
    """Work that is too big for one transaction: a challenge's rows are still to be regraded, or deleted."""

    __tablename__ = "challenge_backlog"
    __table_args__ = (Index("ix_challenge_backlog_next", "deleted", "regraded_to"),)
    challenge_id: int = own_id()
    deleted: bool
    regraded_to: int = big()  # A person's id.


class ChallengeTotalRow(SQLModel, table=True):
    """A count is the sum of its shards. Each database connection writes its own, so that players never lock one."""

    __tablename__ = "challenge_total"
    challenge_id: int = big(primary_key=True)
    what: str = words(primary_key=True)
    value: int = Field(primary_key=True)
    shard: int = big(primary_key=True)
    people: int
