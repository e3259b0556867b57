"""Messages that wait to be closed, and a ranking that knows places and titles."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    _live_messages()
    _places()
    _titles()


def _live_messages() -> None:
    op.create_table(
        "live_message",
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("message_id", sa.Text(), nullable=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("topic", sa.BigInteger(), nullable=False),
        sa.Column("match_id", sa.BigInteger(), nullable=False),
        sa.Column("phase", sa.Integer(), nullable=False),
        sa.Column("until", sa.Text(), nullable=False),
        sa.Column("format", sa.Integer(), nullable=False),
        sa.Column("edit", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("address", "message_id"),
    )
    op.create_index("ix_live_message_match", "live_message", ["platform", "match_id"])


def _places() -> None:
    """Past matches get theirs from their points."""
    for table in ("result", "result_total"):
        op.add_column(table, sa.Column("outscored", sa.Integer(), nullable=False, server_default="0"))
    op.execute(
        """UPDATE result SET outscored = (
            SELECT COALESCE(1000 * SUM(CASE WHEN other.points < result.points THEN 1 ELSE 0 END) / COUNT(*), 0)
            FROM result other WHERE other.match_id = result.match_id AND other.person_id <> result.person_id
        )"""
    )
    op.drop_index("ix_result_recent", "result")
    op.create_index("ix_result_recent", "result", ["chat_id", "at", "person_id", "won", "outscored"])
    op.execute(
        """UPDATE result_total SET outscored = (
            SELECT COALESCE(SUM(r.outscored), 0) FROM result r
            WHERE r.chat_id = result_total.chat_id AND r.person_id = result_total.person_id
        )"""
    )


def _titles() -> None:
    op.create_table(
        "title_total",
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("times", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("chat_id", "person_id", "title"),
    )
    op.create_index(op.f("ix_title_total_person_id"), "title_total", ["person_id"], unique=False)
