"""What a DataFrame of decisions adds up to."""

from __future__ import annotations

from typing import NamedTuple

import pandas as pd

from trainer.engine.chart import ROWS, row_label
from trainer.stats.frame import UPCARD_LABELS


class Tally(NamedTuple):
    right: int
    total: int


class Score(NamedTuple):
    unhinted: Tally
    hinted: Tally
    insurance: Tally


def require_columns(frame: object, *columns: str) -> None:
    if not isinstance(frame, pd.DataFrame):
        raise ValueError(f"Expected a DataFrame from decisions(), not {type(frame).__name__}.")
    if missing := [column for column in columns if column not in frame]:
        raise ValueError(f"The DataFrame lacks these columns of decisions(): {', '.join(missing)}.")


def score(frame: pd.DataFrame, *, unhinted_only: bool = False) -> Score:
    """`unhinted_only` narrows the insurance line, as it does the heatmap."""
    correct, hinted = frame["correct"], frame["hinted"]
    insurance = (frame["kind"] == "insurance") & ~(hinted & unhinted_only)
    groups = (correct[~hinted], correct[hinted], correct[insurance])
    return Score(*(Tally(int(group.sum()), len(group)) for group in groups))


def cell_counts(frame: pd.DataFrame) -> pd.DataFrame:
    """`right` and `total` for each of the chart's 340 cells, in the chart's order."""
    require_columns(frame, "kind", "hand", "upcard", "correct")
    keys = ["kind", "hand", "upcard"]
    cells = pd.MultiIndex.from_tuples(
        [
            (kind, row_label(kind, row), upcard)
            for kind, rows in ROWS.items()
            for row in rows
            for upcard in UPCARD_LABELS
        ],
        names=keys,
    )
    counts = frame.groupby(keys, observed=True).agg(
        right=("correct", "sum"), total=("correct", "size")
    )
    return counts.reindex(cells, fill_value=0).astype(int)
