"""Format 4: answers in card counting."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

_TABLE = "count_answers"
_COLUMNS = {
    "time_us": sa.BigInteger,
    "game": sa.Text,
    "asked": sa.Text,
    "run": sa.Text,
    "rules": sa.Text,
    "system": sa.Text,
    "cards": sa.Text,
    "upcard": sa.Text,
    "legal": sa.Text,
    "after_split": sa.Boolean,
    "running": sa.BigInteger,
    "unseen": sa.BigInteger,
    "index": sa.Text,
    "ramp": sa.Text,
    "number": sa.Double,
    "action": sa.Text,
    "hinted": sa.Boolean,
    "seconds": sa.Double,
    "stake_cents": sa.BigInteger,
}


def upgrade() -> None:
    op.create_table(
        _TABLE,
        sa.Column("seq", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        *(sa.Column(name, kind, nullable=False) for name, kind in _COLUMNS.items()),
        sa.Column("order_us", sa.BigInteger, nullable=False, server_default="0"),
        sa.UniqueConstraint("id", "player_id"),
        sqlite_autoincrement=True,
    )
    op.create_index(f"{_TABLE}_by_player", _TABLE, ["player_id", "seq"])
    op.create_index(f"{_TABLE}_in_order", _TABLE, ["player_id", "order_us"])
