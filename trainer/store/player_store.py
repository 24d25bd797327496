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
from trainer.store.one_statement import save_at_once
from trainer.store.players import existing_player, find_or_add_player, require_player
from trainer.store.rows import to_daily, to_decision, to_row
from trainer.store.schema import FACT_TABLES, dailies, decisions, players, states

# Built once, because these run on every click.
_HERE = (states.c.player_id == sa.bindparam("who")) & (states.c.place == sa.bindparam("where"))
_LOAD = sa.select(states.c.revision, states.c.state).where(_HERE)
_WRITER = sa.select(states.c.writer).where(_HERE)
_UPDATE = states.update().where(_HERE, states.c.revision == sa.bindparam("based_on"))
_INSERTS = {table: table.insert().inline() for table in FACT_TABLES.values()}
_NOTHING = 0, "{}"


class PlayerStore:
    def __init__(self, db: Location = None, player: str | None = None, *, add: bool = True) -> None:
        self.database = Database(db)
        self._known: dict[str, tuple[int, str]] = {}  # by place: a revision and its JSON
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
        self._known[place] = (row.revision, row.state) if row else _NOTHING
        return self.recall(place)

    def recall(self, place: str) -> Saved:
        revision, text = self._known.get(place, _NOTHING)
        try:
            return Saved(revision, json.loads(text))
        except ValueError as error:
            raise damaged(self.database.label, f"the saved {place} is unreadable") from error

    def save(self, place: str, based_on: int, state: dict[str, Any], facts: Sequence[Fact]) -> bool:
        """Commit the state with its facts, or return False if `based_on` is no longer current."""
        revision, text = based_on + 1, json.dumps(state, separators=(",", ":"))
        row = {"player_id": self.player_id, "place": place, "revision": revision, "state": text}
        rows = [to_row(fact, self.player_id) for fact in facts]
        if saved := self._commit(row | {"writer": new_id()}, rows):
            self._known[place] = revision, text
        return saved

    @retried
    def _commit(self, state: dict[str, Any], facts: list[tuple[sa.Table, dict[str, Any]]]) -> bool:
        if self.database.backend.writes_in_one_statement:
            with self.database.reading() as connection:
                if save_at_once(connection, state, facts):
                    return True
        here, based_on = {"who": self.player_id, "where": state["place"]}, state["revision"] - 1
        with self.database.writing(alone=False) as connection:
            require_player(connection, self.player_id)
            if not connection.execute(_UPDATE, here | state | {"based_on": based_on}).rowcount:
                writer = connection.scalar(_WRITER, here)
                if writer or based_on:
                    return bool(writer == state["writer"])  # committed as its connection dropped
                connection.execute(states.insert(), state)
            for table, row in facts:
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
