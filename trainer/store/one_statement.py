"""The usual save as one PostgreSQL statement: one round trip, where a transaction takes six."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa

from trainer.store.schema import FORMAT, about, players, states


def save_at_once(
    connection: sa.Connection,
    state: Mapping[str, Any],
    facts: Sequence[tuple[sa.Table, Mapping[str, Any]]],
) -> bool:
    """Saves all or nothing. False leaves it to a transaction to save, or to find out why not."""
    tables = tuple(table for table, _ in facts)
    if len(set(tables)) < len(tables):  # a statement's inserts run in no fixed order
        return False
    values = {f"new_{name}": value for name, value in state.items()}
    for table, row in facts:
        values |= {f"{table.name}_{name}": value for name, value in row.items()}
    return connection.scalar(_statement(tables), values) is not None


@cache
def _statement(tables: tuple[sa.Table, ...]) -> sa.Select[Any]:
    new = {
        column.name: sa.bindparam(f"new_{column.name}", type_=column.type) for column in states.c
    }
    this_format = sa.exists().where(about.c.key == "format", about.c.value == str(FORMAT))
    locked = sa.select(players.c.id).where(players.c.id == new["player_id"], this_format)
    saved = (
        states.update()
        .where(states.c.player_id == locked.with_for_update().scalar_subquery())
        .where(states.c.place == new["place"], states.c.revision + 1 == new["revision"])
        .values({name: new[name] for name in ("revision", "state", "writer")})
        .returning(states.c.revision)
        .cte("saved")
    )
    # Each row is selected from `saved`, so it is numbered only once its player is locked.
    return sa.select(saved).add_cte(*(_insert(table, saved) for table in tables))


def _insert(table: sa.Table, saved: sa.CTE) -> sa.CTE:
    columns = [column for column in table.c if column.name != "seq"]
    row = sa.select(*(sa.bindparam(f"{table.name}_{c.name}", type_=c.type) for c in columns))
    return table.insert().from_select(columns, row.select_from(saved)).cte(f"into_{table.name}")
