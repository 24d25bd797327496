"""Copying a class from one store to another, such as from SQLite to PostgreSQL."""

from __future__ import annotations

import sqlalchemy as sa

from trainer.store.database import Database
from trainer.store.errors import ClassError
from trainer.store.players import name_key
from trainer.store.schema import FACT_TABLES, aliases, classes, players, states, students

_BATCH = 5000


def copy_class(source: Database, target: Database, name: str) -> tuple[int, int]:
    """Copy all of it or nothing. Its links still work. Returns its students and decisions."""
    with source.reading() as old:
        source.backend.begin_snapshot(old)
        known = {name_key(row.name): row for row in old.execute(sa.select(classes))}
        found = known.get(name_key(name))
        if found is None:
            names = ", ".join(row.name for row in known.values()) or "none"
            raise ClassError(f"There is no class {name!r} in {source.label}. It has: {names}.")
        members = sa.select(students.c.player_id).where(students.c.class_code == found.code)
        mine = {classes: classes.c.code == found.code, players: players.c.id.in_(members)} | {
            table: table.c.player_id.in_(members)
            for table in (students, aliases, states, *FACT_TABLES.values())
        }
        counts = dict.fromkeys(mine, 0)
        with target.writing() as new:
            for other in new.execute(sa.select(classes)):
                if other.code == found.code or name_key(other.name) == name_key(name):
                    raise ClassError(f"{target.label} already has the class {other.name}.")
            for table, wanted in mine.items():
                # `seq` belongs to a store, so the new one numbers the facts afresh, in order.
                query = sa.select(*(column for column in table.c if column.name != "seq"))
                rows = old.execute(query.where(wanted).order_by(*table.primary_key)).mappings()
                for batch in rows.partitions(_BATCH):
                    new.execute(table.insert(), list(map(dict, batch)))
                    counts[table] += len(batch)
    return counts[students], counts[FACT_TABLES["decisions"]]
