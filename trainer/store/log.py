"""Reading the decision log."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from trainer.store.database import Database
from trainer.store.schema import decisions, players

_QUERY = sa.select(decisions, players.c.name.label("player")).join(players).order_by("seq")
DECISION_COLUMNS = tuple(_QUERY.selected_columns.keys())

Rows = Sequence[Sequence[Any]]


def decision_rows(database: Database, player_id: str | None = None, after: int = 0) -> Rows:
    """One player's decisions, or everyone's, with a local number above `after`."""
    query = _QUERY.where(decisions.c.seq > after)
    if player_id is not None:
        query = query.where(decisions.c.player_id == player_id)
    with database.reading() as connection:
        return connection.execute(query).all()
