"""A store narrowed to one player, which is all that a panel is handed."""

from __future__ import annotations

import json
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from trainer.practice.facts import Fact, Saved
from trainer.store.database import Database
from trainer.store.errors import damaged
from trainer.store.location import Location
from trainer.store.log import Rows, decision_rows
from trainer.store.players import find_or_add_player
from trainer.store.rows import to_row
from trainer.store.schema import rounds, states

# Built once, because these run on every click.
_HERE = (states.c.player_id == sa.bindparam("who")) & (states.c.place == sa.bindparam("where"))
_LOAD = sa.select(states.c.revision, states.c.state).where(_HERE)
_UPDATE = states.update().where(_HERE)


class PlayerStore:
    def __init__(self, db: Location = None, player: str | None = None) -> None:
        self._database = Database(db)
        self.player_id = find_or_add_player(self._database, player)

    def close(self) -> None:
        self._database.close()

    def load(self, place: str) -> Saved:
        with self._database.reading() as connection:
            row = connection.execute(_LOAD, {"who": self.player_id, "where": place}).first()
        try:
            return Saved(row.revision, json.loads(row.state)) if row else Saved(0, {})
        except ValueError as error:
            raise damaged(self._database.path, f"the saved {place} is unreadable") from error

    def save(self, place: str, based_on: int, state: dict[str, Any], facts: Sequence[Fact]) -> bool:
        """Commit the state with its facts, or return False if `based_on` is no longer current."""
        here = {"who": self.player_id, "where": place}
        values = {"revision": based_on + 1, "state": json.dumps(state, separators=(",", ":"))}
        with self._database.writing() as connection:
            if (connection.scalar(_LOAD, here) or 0) != based_on:
                return False
            if based_on:
                connection.execute(_UPDATE, here | values)
            else:
                first = values | {"player_id": self.player_id, "place": place}
                connection.execute(states.insert(), first)
            for fact in facts:
                table, row = to_row(fact, self.player_id)
                connection.execute(table.insert(), row)
        return True

    def decision_rows(self, after: int = 0) -> Rows:
        return decision_rows(self._database, self.player_id, after)

    def winnings(self, game: str, activity: str) -> tuple[int, Decimal]:
        """How many rounds were finished, and their net result."""
        query = sa.select(sa.func.count(), sa.func.sum(rounds.c.net_cents)).where(
            rounds.c.player_id == self.player_id,
            rounds.c.game == game,
            rounds.c.activity == activity,
        )
        with self._database.reading() as connection:
            count, cents = connection.execute(query).one()
        return count, Decimal(cents or 0) / 100
