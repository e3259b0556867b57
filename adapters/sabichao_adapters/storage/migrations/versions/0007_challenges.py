"""Challenges, their players and their totals."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "challenge",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("owner_id", sa.BigInteger(), nullable=True),
        sa.Column("opens_at", sa.Double(), nullable=False),
        sa.Column("playable_until", sa.Double(), nullable=False),
        sa.Column("kept_until", sa.Double(), nullable=False),
        sa.Column("deck_id", sa.BigInteger(), nullable=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("format", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("key"),
    )
    op.create_index(op.f("ix_challenge_owner_id"), "challenge", ["owner_id"])
    op.create_index(op.f("ix_challenge_kept_until"), "challenge", ["kept_until"])
    op.create_table(
        "challenge_player",
        sa.Column("challenge_id", sa.BigInteger(), nullable=False),
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("awaited", sa.Boolean(), nullable=False),
        sa.Column("minus_points", sa.Integer(), nullable=True),
        sa.Column("took", sa.Double(), nullable=True),
        sa.Column("finished_at", sa.Double(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("began_at", sa.Double(), nullable=True),
        sa.Column("attempt", sa.Integer(), nullable=True),
        sa.Column("marks", sa.Text(), nullable=True),
        sa.Column("format", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("challenge_id", "person_id"),
    )
    op.create_index("ix_challenge_player_person", "challenge_player", ["person_id", "at"])
    for name, condition, columns in (
        ("ix_challenge_player_awaited", "awaited", ["person_id"]),
        (
            "ix_challenge_player_top",
            "minus_points IS NOT NULL",
            ["challenge_id", "minus_points", "took", "finished_at"],
        ),
    ):
        where = sa.text(condition)
        op.create_index(name, "challenge_player", columns, sqlite_where=where, postgresql_where=where)
    op.create_table(
        "challenge_answer",
        sa.Column("challenge_id", sa.BigInteger(), nullable=False),
        sa.Column("question", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("attempt", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("verdict", sa.Text(), nullable=False),
        sa.Column("late", sa.Boolean(), nullable=False),
        sa.Column("typed", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("challenge_id", "question", "person_id", "attempt"),
        sqlite_with_rowid=False,
    )
    where = sa.text("verdict = 'unsure'")
    columns = ["challenge_id", "verdict", "late", "question", "person_id", "attempt", "text"]
    op.create_index(
        "ix_challenge_answer_unsure", "challenge_answer", columns, sqlite_where=where, postgresql_where=where
    )
    op.create_table(
        "challenge_backlog",
        sa.Column("challenge_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("deleted", sa.Boolean(), nullable=False),
        sa.Column("regraded_to", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("challenge_id"),
    )
    op.create_index("ix_challenge_backlog_next", "challenge_backlog", ["deleted", "regraded_to"])
    op.create_table(
        "challenge_total",
        sa.Column("challenge_id", sa.BigInteger(), nullable=False),
        sa.Column("what", sa.Text(), nullable=False),
        sa.Column("value", sa.Integer(), nullable=False),
        sa.Column("shard", sa.BigInteger(), nullable=False),
        sa.Column("people", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("challenge_id", "what", "value", "shard"),
    )
