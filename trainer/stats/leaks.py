"""Your house edge: the book's, plus what your mistakes would add in hands as really dealt."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

import pandas as pd

from trainer.engine.chart import CELLS, Cell
from trainer.engine.rules import HOME, rules_from_label
from trainer.odds.frequency import frequencies_at
from trainer.stats.summary import CELL_KEYS, labels_of, require_columns

BET = 25  # dollars, for pricing leaks
_CHART = set(CELLS)


class Leak(NamedTuple):
    """A cell in which a player's mistakes cost money."""

    cell: Cell
    dollars: float  # per 100 hands at BET
    misses: int
    total: int


class Edge(NamedTuple):
    """A player's house edge: the `book`'s plus that of the `mistakes`, as shares of a bet."""

    rules: str
    book: float
    mistakes: float
    cells_seen: int
    share_seen: float  # of the decisions that are really dealt
    leaks: list[Leak]  # worst first


def your_edge(frame: pd.DataFrame) -> Edge:
    """Under the rules last played in `frame`. Cells not seen count as played by the book."""
    require_columns(frame, *CELL_KEYS, "rules", "barred", "correct", "cost")
    frame = frame[frame["cost"].notna()]  # the dealer's quiz has no costs
    latest = frame["rules"].iloc[-1] if len(frame) else ""
    frequencies = frequencies_at(rules_from_label(latest) if latest else HOME)
    topics = {(*labels_of(topic.cell), topic.barred): topic for topic in frequencies.chance}
    seen = frame.loc[frame["rules"] == latest, [*CELL_KEYS, "barred", "correct", "cost"]]
    sums = seen.assign(total=1).groupby([*CELL_KEYS, "barred"], observed=True).sum()

    losses: dict[Cell, float] = defaultdict(float)
    misses, totals = Counter[Cell](), Counter[Cell]()
    covered = 0.0
    for key, right, cost, total in sums.itertuples():
        if topic := topics.get(key):
            losses[topic.cell] += frequencies.chance[topic] * cost / total
            misses[topic.cell] += total - right
            totals[topic.cell] += total
            covered += frequencies.chance[topic]
    leaks = [
        Leak(cell, loss * 100 * BET, misses[cell], totals[cell])
        for cell, loss in sorted(losses.items(), key=lambda item: -item[1])
        if loss > 0
    ]
    return Edge(
        rules=latest,
        book=frequencies.book_edge,
        mistakes=sum(losses.values()),
        cells_seen=len(_CHART.intersection(totals)),
        share_seen=covered / sum(frequencies.chance.values()),
        leaks=leaks,
    )
