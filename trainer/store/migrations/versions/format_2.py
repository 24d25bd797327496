"""Format 2: saved states and class settings have a version, and facts have an order."""

import sqlalchemy as sa
from alembic import op

from trainer.store.format_1_order import RecoveredOrder

revision = "2"
down_revision = "1"

# What `RecoveredOrder` reads of each table, in the order in which it needs them.
_EVIDENCE = {
    "rounds": ("id", "funds_cents", "net_cents"),
    "coups": ("funds_cents", "net_cents"),
    "decisions": ("activity", "run", "cards", "upcard", "seconds"),
    "resets": (),
    "dailies": (),
}
# In format 1 every upload of a progress file left a daily state, and every hand-in or merge of two
# students left an alias. Anyone else has only ever played in this store.
_MAY_BE_MERGED = sa.text(
    "SELECT player_id FROM states WHERE place = 'daily' UNION SELECT player_id FROM aliases"
)


def upgrade() -> None:
    for name in ("states", "classes"):
        op.add_column(name, sa.Column("version", sa.Integer, nullable=False, server_default="1"))
    for name in _EVIDENCE:
        op.add_column(
            name, sa.Column("order_us", sa.BigInteger, nullable=False, server_default="0")
        )
        op.execute(f"UPDATE {name} SET order_us = time_us")

    connection = op.get_bind()
    merged = set(connection.scalars(_MAY_BE_MERGED))
    for player_id in connection.scalars(sa.text("SELECT id FROM players")).all():
        order = RecoveredOrder(may_be_merged=player_id in merged)
        for name in _EVIDENCE:
            _correct_order(connection, name, player_id, order)

    for name in _EVIDENCE:
        op.create_index(f"{name}_in_order", name, ["player_id", "order_us"])


def _correct_order(
    connection: sa.Connection, name: str, player_id: str, order: RecoveredOrder
) -> None:
    columns = ", ".join(("seq", "time_us", *_EVIDENCE[name]))
    query = sa.text(f"SELECT {columns} FROM {name} WHERE player_id = :who ORDER BY seq")
    corrections = []
    for row in connection.execute(query, {"who": player_id}).mappings():
        order_us = order.of(name, row)
        if order_us != row["time_us"]:
            corrections.append({"seq": row["seq"], "order_us": order_us})
    if corrections:
        update = sa.text(f"UPDATE {name} SET order_us = :order_us WHERE seq = :seq")
        connection.execute(update, corrections)
