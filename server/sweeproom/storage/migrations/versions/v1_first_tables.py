"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    """Create the rooms, their journal, the nodes' attendance and the server's own values."""
    op.create_table(
        "rooms",
        sa.Column("id", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("play_key", sa.Text, nullable=False),
        sa.Column("watch_code", sa.Text, nullable=False),
        sa.Column("played", sa.Boolean, nullable=False),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_rooms"),
        sa.UniqueConstraint("play_key", name="uq_rooms_play_key"),
        sa.UniqueConstraint("watch_code", name="uq_rooms_watch_code"),
    )
    op.create_index("ix_rooms_seen_at", "rooms", ["played", "seen_at"])
    op.create_table(
        "journal",
        sa.Column("room", sa.BigInteger, nullable=False),
        sa.Column("seq", sa.BigInteger, nullable=False),
        sa.Column("id", sa.BigInteger, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("visible_at", sa.BigInteger, nullable=False),
        sa.Column("dealt_seq", sa.BigInteger, nullable=False),
        sa.Column("played", sa.Boolean, nullable=False),
        sa.Column("version", sa.SmallInteger, nullable=False),
        sa.Column("body", sa.Text),
        sa.Column("ended_game", sa.Text),
        sa.Column("elapsed_ms", sa.BigInteger),
        sa.Column("ladder", sa.Text),
        sa.Column("player", sa.Integer),
        sa.Column("name", sa.Text),
        sa.PrimaryKeyConstraint("room", "seq", name="pk_journal"),
    )
    op.create_table(
        "nodes",
        sa.Column("id", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_nodes"),
    )
    op.create_table(
        "attendance",
        sa.Column("room", sa.BigInteger, nullable=False),
        sa.Column("node", sa.BigInteger, nullable=False),
        sa.Column("players", sa.JSON, nullable=False),
        sa.Column("spectators", sa.Integer, nullable=False),
        sa.Column("listing", sa.Text),
        sa.Column("popularity", sa.Integer),
        sa.PrimaryKeyConstraint("room", "node", name="pk_attendance"),
    )
    for name, table, columns, condition in (
        ("ix_journal_ended_game", "journal", ["ended_game"], "ended_game IS NOT NULL"),
        ("ix_journal_ladder", "journal", ["ladder", "elapsed_ms", "at"], "ladder IS NOT NULL"),
        ("ix_journal_deals", "journal", ["at"], "seq = dealt_seq AND body IS NOT NULL"),
        ("ix_attendance_popularity", "attendance", ["popularity"], "popularity IS NOT NULL"),
    ):
        where = sa.text(condition)
        op.create_index(name, table, columns, sqlite_where=where, postgresql_where=where)
    op.create_table(
        "server_values",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_server_values"),
    )
