"""The daily: its secret, the questions that it has used, streaks, and groups."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "daily_group",
        sa.Column("chat_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("best", sa.Integer(), nullable=False),
        sa.Column("last_day", sa.Integer(), nullable=False),
        sa.Column("forgiven_day", sa.Integer(), nullable=False),
        sa.Column("posted_day", sa.Integer(), nullable=False),
        sa.Column("hour", sa.Integer(), nullable=False),
        sa.Column("topic", sa.BigInteger(), nullable=False),
        sa.Column("since_day", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("chat_id"),
    )
    op.create_index(op.f("ix_daily_group_due_at"), "daily_group", ["due_at"], unique=False)
    op.create_table(
        "daily_question",
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("question_id", sa.Text(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("language", "question_id"),
    )
    op.create_table(
        "daily_score",
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("days", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("minus_points", sa.Integer(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("chat_id", "day", "days", "person_id"),
    )
    op.create_index(op.f("ix_daily_score_day"), "daily_score", ["day"], unique=False)
    op.create_index(
        "ix_daily_score_order",
        "daily_score",
        ["chat_id", "day", "days", "minus_points", "seconds", "person_id"],
        unique=False,
    )
    op.create_index(op.f("ix_daily_score_person_id"), "daily_score", ["person_id"], unique=False)
    op.create_table(
        "daily_secret",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "daily_streak",
        sa.Column("person_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("best", sa.Integer(), nullable=False),
        sa.Column("last_day", sa.Integer(), nullable=False),
        sa.Column("forgiven_day", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("person_id"),
    )
    op.create_table(
        "daily_tap",
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("topic", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("person_id", "day", "chat_id"),
    )
    op.create_index(op.f("ix_daily_tap_chat_id"), "daily_tap", ["chat_id"], unique=False)
    op.create_index(op.f("ix_daily_tap_day"), "daily_tap", ["day"], unique=False)
