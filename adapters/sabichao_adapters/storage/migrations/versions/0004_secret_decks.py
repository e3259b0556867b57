"""Decks that have served as a test."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("own_deck", sa.Column("secret", sa.Boolean(), nullable=False, server_default=sa.false()))
