"""Reading the log of decisions and rounds."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from trainer.practice.facts import DAILY
from trainer.store.database import Database
from trainer.store.schema import dailies, decisions, players, rounds, students

_FINISHED = sa.exists().where(
    dailies.c.player_id == decisions.c.player_id, dailies.c.day == decisions.c.run
)
# A daily's grades would give its answers away, so its decisions are held back until it ends.
_HELD = (decisions.c.activity == DAILY) & ~_FINISHED

_QUERIES: dict[str, Any] = {
    "decisions": sa.select(decisions, players.c.name.label("player")).join(players),
    "answers": sa.select(
        *decisions.c["time_us", "rules", "cards", "upcard", "legal", "after_split"],
        *decisions.c["action", "hinted"],
    ),
    "rounds": sa.select(
        *rounds.c["id", "time_us", "player_id", "game", "activity", "rules"],
        *rounds.c["bet_cents", "funds_cents", "net_cents"],
    ),
}
STORED_COLUMNS = {name: tuple(query.selected_columns.keys()) for name, query in _QUERIES.items()}

Rows = Sequence[Sequence[Any]]


class Feed:
    """Hands out each row once. `only` narrows it by columns, such as `player_id`."""

    def __init__(
        self, database: Database, name: str, *, of_class: str = "", **only: str | None
    ) -> None:
        self._database = database
        table = rounds if name == "rounds" else decisions
        wanted = [table.c[column] == value for column, value in only.items() if value is not None]
        if of_class:
            members = sa.select(students.c.player_id).where(students.c.class_code == of_class)
            wanted.append(table.c.player_id.in_(members))
        held = _HELD if table is decisions else sa.false()
        new = table.c.seq > sa.bindparam("after")
        released = table.c.seq.in_(sa.bindparam("held", expanding=True))
        shown = _QUERIES[name].where(*wanted, ~held).order_by(table.c.seq)
        self._new, self._released = shown.where(new), shown.where(released)
        self._newly_held = sa.select(table.c.seq).where(*wanted, new, held)
        self._last = sa.select(sa.func.max(table.c.seq))
        self._after = 0
        self._held: list[int] = []
        self._still_held = sa.select(table.c.seq).where(released, held)

    def take(self) -> Rows:
        place = {"after": self._after, "held": self._held}
        with self._database.reading() as connection:
            connection.exec_driver_sql("BEGIN")  # so that all these queries see one moment
            rows = list(connection.execute(self._new, place))
            held: list[int] = []
            if self._held:
                rows[:0] = connection.execute(self._released, place)
                held += connection.scalars(self._still_held, place)
            held += connection.scalars(self._newly_held, place)
            self._after, self._held = connection.scalar(self._last) or 0, held
        return rows
