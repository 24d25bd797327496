"""Your house edge: the book's, plus what your mistakes would add in hands as really dealt."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

import pandas as pd

from trainer.engine.chart import CELLS, Cell, Topic
from trainer.engine.rules import HOME, rules_from_label, rules_label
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

    book: float
    mistakes: float
    cells_seen: int
    share_seen: float  # of the decisions that are really dealt
    leaks: list[Leak]  # worst first


class _Deal(NamedTuple):
    """How often a table deals each topic, by the frame's labels for it, and the book's edge."""

    chances: dict[tuple[str, str, str, bool], tuple[Topic, float]]
    book_edge: float


def your_edge(frame: pd.DataFrame) -> Edge:
    """Cells not seen count as played by the book.

    Each decision is priced at its own table, and the book's edge is the mean over the decisions.
    """
    require_columns(frame, *CELL_KEYS, "rules", "barred", "correct", "cost")
    keys = ["rules", *CELL_KEYS, "barred"]
    priced = frame.loc[frame["cost"].notna(), [*keys, "correct", "cost"]]  # not the dealer's quiz
    sums = priced.assign(total=1).groupby(keys, observed=True).sum()

    at_table, asked, misses = Counter[str](), Counter[Topic](), Counter[Cell]()
    weighted_costs: dict[Topic, float] = defaultdict(float)
    for (label, *key), right, cost, total in sums.itertuples():
        at_table[label] += total
        if dealt := _deal_at(label).chances.get(tuple(key)):
            topic, chance = dealt
            weighted_costs[topic] += chance * cost
            asked[topic] += total
            misses[topic.cell] += total - right

    losses: dict[Cell, float] = defaultdict(float)
    totals = Counter[Cell]()
    for topic, total in asked.items():
        losses[topic.cell] += weighted_costs[topic] / total
        totals[topic.cell] += total
    leaks = [
        Leak(cell, loss * 100 * BET, misses[cell], totals[cell])
        for cell, loss in sorted(losses.items(), key=lambda item: -item[1])
        if loss > 0
    ]

    at_table = at_table or Counter([rules_label(HOME)])
    tables = [(_deal_at(label), count / at_table.total()) for label, count in at_table.items()]
    return Edge(
        book=sum(deal.book_edge * share for deal, share in tables),
        mistakes=sum(losses.values()),
        cells_seen=len(_CHART.intersection(totals)),
        share_seen=sum(_share_seen(deal, asked) * share for deal, share in tables),
        leaks=leaks,
    )


def _share_seen(deal: _Deal, asked: Counter[Topic]) -> float:
    chances = dict(deal.chances.values())
    return sum(chances.get(topic, 0) for topic in asked) / sum(chances.values())


@lru_cache(maxsize=256)
def _deal_at(label: str) -> _Deal:
    """Kept apart from the solver's own tables, which are too large to keep for many rule sets."""
    frequencies = frequencies_at(rules_from_label(label))
    chances = {
        (*labels_of(topic.cell), topic.barred): (topic, chance)
        for topic, chance in frequencies.chance.items()
    }
    return _Deal(chances, frequencies.book_edge)
