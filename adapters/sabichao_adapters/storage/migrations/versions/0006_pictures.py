"""Questions' pictures, and what holds each."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "picture",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "picture_use",
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("picture_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("holder", "picture_id"),
    )
    op.create_index(op.f("ix_picture_use_picture_id"), "picture_use", ["picture_id"], unique=False)
