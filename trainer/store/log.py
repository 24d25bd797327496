"""Reading the log of facts as it grows."""

from collections.abc import Sequence
from functools import cache, partial
from operator import attrgetter
from typing import Any, NamedTuple

import sqlalchemy as sa

from trainer.practice.facts import DAILY, Answer
from trainer.store.database import Database, retried
from trainer.store.schema import FACT_TABLES, dailies, decisions, players, students

_FINISHED = sa.exists().where(
    dailies.c.player_id == decisions.c.player_id, dailies.c.day == decisions.c.run
)
# A daily's grades would give its answers away, so its decisions are held back until it ends.
_HELD = (decisions.c.activity == DAILY) & ~_FINISHED

_QUERIES: dict[str, sa.Select[Any]] = {
    name: sa.select(table, sa.false().label("held")) for name, table in FACT_TABLES.items()
}
_QUERIES["decisions"] = sa.select(
    decisions, players.c.name.label("player"), _HELD.label("held")
).join(players)
# Only as much of each decision as the drill needs, since it reads the whole log.
_QUERIES["answers"] = sa.select(
    *(decisions.c[name] for name in Answer.__annotations__), decisions.c.seq, _HELD.label("held")
)
STORED_COLUMNS = {name: tuple(query.selected_columns.keys()) for name, query in _QUERIES.items()}

_SPANS_A_QUERY = 20

Rows = Sequence[Any]  # each has its columns as attributes


class _Span(NamedTuple):
    """A player's rows from one `seq` to another, both included."""

    who: str
    first: int
    last: int


def _within_spans(query: sa.Select[Any], table: sa.Table, count: int) -> sa.Select[Any]:
    """Its parameters are who0, first0, last0, who1 and so on."""
    spans = (
        (table.c.player_id == sa.bindparam(f"who{n}"))
        & table.c.seq.between(sa.bindparam(f"first{n}"), sa.bindparam(f"last{n}"))
        for n in range(count)
    )
    return query.where(sa.or_(*spans))


class Feed:
    """Hands out each row of a fact table once: everyone's, a player's or a class's.

    It remembers the last `seq` that it read for each player. In PostgreSQL a row can commit after
    one with a higher `seq`, but never after one of the same player's, whose writers take turns.
    """

    def __init__(
        self,
        database: Database,
        name: str,
        *,
        player_id: str | None = None,
        of_class: str = "",
        game: str = "",
    ) -> None:
        self._database = database
        table = decisions if name == "answers" else FACT_TABLES[name]
        last = sa.select(sa.func.max(table.c.seq)).where(table.c.player_id == players.c.id)
        self._lasts = sa.select(players.c.id, last.scalar_subquery())
        if player_id:
            self._lasts = self._lasts.where(players.c.id == player_id)
        if of_class:
            self._lasts = self._lasts.join(students).where(students.c.class_code == of_class)
        query = _QUERIES[name].where(table.c.game == game) if game else _QUERIES[name]
        self._new = cache(partial(_within_spans, query, table))
        self._again = query.where(table.c.seq.in_(sa.bindparam("again", expanding=True)))
        self._read_up_to: dict[str, int] = {}
        self._held: list[int] = []

    @retried
    def take(self) -> Rows:
        """The new rows, in the order of their arrival. Sort by `order_us` for the order of play."""
        rows: list[Any] = []
        with self._database.reading() as connection:
            lasts = {who: last or 0 for who, last in connection.execute(self._lasts)}
            if self._held:
                rows += connection.execute(self._again, {"again": self._held})
            spans = [_Span(who, self._read_up_to.get(who, 0) + 1, lasts[who]) for who in lasts]
            spans = [span for span in spans if span.first <= span.last]
            for start in range(0, len(spans), _SPANS_A_QUERY):
                rows += self._read(connection, spans[start : start + _SPANS_A_QUERY])
        rows.sort(key=attrgetter("seq"))
        self._read_up_to, self._held = lasts, [row.seq for row in rows if row.held]
        return [row for row in rows if not row.held] if self._held else rows

    def _read(self, connection: sa.Connection, spans: Sequence[_Span]) -> Rows:
        bounds = {
            f"{name}{n}": value
            for n, span in enumerate(spans)
            for name, value in span._asdict().items()
        }
        return connection.execute(self._new(len(spans)), bounds).all()
