"""A store narrowed to one player, which is all that a panel is handed."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from trainer.practice.facts import Decision, Fact, FinishedDaily, Saved, new_id
from trainer.store.database import Database, retried
from trainer.store.errors import damaged
from trainer.store.location import Location
from trainer.store.log import Feed
from trainer.store.players import existing_player, find_or_add_player, require_player
from trainer.store.rows import to_daily, to_decision, to_row
from trainer.store.schema import FACT_TABLES, dailies, decisions, players, states

# Built once, because these run on every click.
_HERE = (states.c.player_id == sa.bindparam("who")) & (states.c.place == sa.bindparam("where"))
_LOAD = sa.select(states.c.revision, states.c.state).where(_HERE)
_WRITER = sa.select(states.c.writer).where(_HERE)
_UPDATE = states.update().where(_HERE, states.c.revision == sa.bindparam("based_on"))
_INSERTS = {table: table.insert().inline() for table in FACT_TABLES.values()}


class PlayerStore:
    def __init__(self, db: Location = None, player: str | None = None, *, add: bool = True) -> None:
        self.database = Database(db)
        if player is None or add:
            self.player_id = find_or_add_player(self.database, player)
        else:
            self.player_id = existing_player(self.database, player)

    def close(self) -> None:
        self.database.close()

    @retried
    def load(self, place: str) -> Saved:
        with self.database.reading() as connection:
            row = connection.execute(_LOAD, {"who": self.player_id, "where": place}).first()
        try:
            return Saved(row.revision, json.loads(row.state)) if row else Saved(0, {})
        except ValueError as error:
            raise damaged(self.database.label, f"the saved {place} is unreadable") from error

    def save(self, place: str, based_on: int, state: dict[str, Any], facts: Sequence[Fact]) -> bool:
        """Commit the state with its facts, or return False if `based_on` is no longer current."""
        text = json.dumps(state, separators=(",", ":"))
        return self._commit(place, based_on, {"state": text, "writer": new_id()}, facts)

    @retried
    def _commit(
        self, place: str, based_on: int, values: dict[str, Any], facts: Sequence[Fact]
    ) -> bool:
        here, values = {"who": self.player_id, "where": place}, values | {"revision": based_on + 1}
        with self.database.writing(alone=False) as connection:
            require_player(connection, self.player_id)
            if not connection.execute(_UPDATE, here | values | {"based_on": based_on}).rowcount:
                writer = connection.scalar(_WRITER, here)
                if writer or based_on:
                    return bool(writer == values["writer"])  # committed as its connection dropped
                first = values | {"player_id": self.player_id, "place": place}
                connection.execute(states.insert(), first)
            for fact in facts:
                table, row = to_row(fact, self.player_id)
                connection.execute(_INSERTS[table], row)
        return True

    def answers(self, game: str) -> Feed:
        return Feed(self.database, "answers", player_id=self.player_id, game=game)

    def feed(self, table: str) -> Feed:
        return Feed(self.database, table, player_id=self.player_id)

    @retried
    def decisions_in(self, run: str) -> list[Decision]:
        query = decisions.select().filter_by(player_id=self.player_id, run=run)
        with self.database.reading() as connection:
            return list(map(to_decision, connection.execute(query.order_by(decisions.c.time_us))))

    @retried
    def dailies(self) -> list[FinishedDaily]:
        mine = dailies.select().where(dailies.c.player_id == self.player_id)
        with self.database.reading() as connection:
            return [to_daily(row) for row in connection.execute(mine)]

    @retried
    def name(self) -> str:
        query = sa.select(players.c.name).where(players.c.id == self.player_id)
        with self.database.reading() as connection:
            return connection.scalar(query) or "Deleted profile"
