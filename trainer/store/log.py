"""Reading the log of decisions and rounds."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import chain
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from trainer.practice.facts import DAILY
from trainer.store.database import Database, retried
from trainer.store.schema import dailies, decisions, players, rounds, students

_FINISHED = sa.exists().where(
    dailies.c.player_id == decisions.c.player_id, dailies.c.day == decisions.c.run
)
# A daily's grades would give its answers away, so its decisions are held back until it ends.
_HELD = (decisions.c.activity == DAILY) & ~_FINISHED

_DECIDED = (decisions.c.seq, _HELD.label("held"))
_QUERIES: dict[str, Any] = {
    "decisions": sa.select(
        *(column for column in decisions.c if column.name != "seq"),
        players.c.name.label("player"),
        *_DECIDED,
    ).join(players),
    "answers": sa.select(
        *decisions.c["time_us", "rules", "cards", "upcard", "legal", "after_split"],
        *decisions.c["action", "hinted"],
        *_DECIDED,
    ),
    "rounds": sa.select(
        *rounds.c["id", "time_us", "player_id", "game", "activity", "rules"],
        *rounds.c["bet_cents", "funds_cents", "net_cents", "seq"],
        sa.false().label("held"),
    ),
}
STORED_COLUMNS = {name: tuple(query.selected_columns.keys()) for name, query in _QUERIES.items()}

_SPANS_A_QUERY = 20

Rows = Sequence[Sequence[Any]]


def _within_spans(query: sa.Select[Any], table: sa.Table, count: int) -> sa.Select[Any]:
    """Its parameters p0, p1, ... come in threes: a player, and a first and a last number."""
    p: list[sa.BindParameter[Any]] = [sa.bindparam(f"p{n}") for n in range(3 * count)]
    spans = (
        (table.c.player_id == p[n]) & table.c.seq.between(p[n + 1], p[n + 2])
        for n in range(0, len(p), 3)
    )
    return query.where(sa.or_(*spans))


class Feed:
    """Hands out each row once: everyone's, a player's or a class's.

    It keeps its place for each player. In PostgreSQL a row can commit after one with a higher
    number, but never after one of the same player's, whose writers take turns.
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
        self._database, table = database, rounds if name == "rounds" else decisions
        last = sa.select(sa.func.max(table.c.seq)).where(table.c.player_id == players.c.id)
        self._lasts = sa.select(players.c.id, last.scalar_subquery())
        if player_id:
            self._lasts = self._lasts.where(players.c.id == player_id)
        if of_class:
            self._lasts = self._lasts.join(students).where(students.c.class_code == of_class)
        query = _QUERIES[name].where(table.c.game == game) if game else _QUERIES[name]
        self._new = cache(partial(_within_spans, query, table))
        self._again = query.where(table.c.seq.in_(sa.bindparam("again", expanding=True)))
        self._places: dict[str, int] = {}
        self._held: list[int] = []

    @retried
    def take(self) -> Rows:
        rows: list[Sequence[Any]] = []
        with self._database.reading() as connection:
            places = {who: last or 0 for who, last in connection.execute(self._lasts)}
            if self._held:
                rows += connection.execute(self._again, {"again": self._held})
            spans = [
                (who, first, last)
                for who, last in places.items()
                if last >= (first := self._places.get(who, 0) + 1)
            ]
            for start in range(0, len(spans), _SPANS_A_QUERY):
                some = spans[start : start + _SPANS_A_QUERY]
                bounds = {f"p{n}": bound for n, bound in enumerate(chain.from_iterable(some))}
                rows += connection.execute(self._new(len(some)), bounds).all()
        rows.sort(key=itemgetter(-2))  # as stored, and not by player
        self._places, self._held = places, [row[-2] for row in rows if row[-1]]
        return [row for row in rows if not row[-1]] if self._held else rows
