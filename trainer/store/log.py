"""Reading the log of decisions and rounds."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from trainer.store.database import Database
from trainer.store.schema import decisions, players, rounds

_QUERIES = {
    "decisions": sa.select(decisions, players.c.name.label("player")).join(players),
    "rounds": sa.select(
        *rounds.c["seq", "id", "time_us", "player_id", "game", "activity", "rules"],
        *rounds.c["bet_cents", "funds_cents", "net_cents"],
    ),
}
STORED_COLUMNS = {name: tuple(query.selected_columns.keys()) for name, query in _QUERIES.items()}

Rows = Sequence[Sequence[Any]]


def log_rows(database: Database, table: str, player_id: str | None = None, after: int = 0) -> Rows:
    """One player's rows, or everyone's, with a local number above `after`. That number is first."""
    columns = _QUERIES[table].selected_columns
    query = _QUERIES[table].where(columns.seq > after).order_by(columns.seq)
    if player_id is not None:
        query = query.where(columns.player_id == player_id)
    with database.reading() as connection:
        return connection.execute(query).all()
