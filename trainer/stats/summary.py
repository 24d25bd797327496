"""What a DataFrame of decisions adds up to."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import pandas as pd

from trainer.engine.cards import value_label
from trainer.engine.chart import CELLS, Cell
from trainer.practice.facts import BLACKJACK

CELL_KEYS = ["kind", "hand", "upcard"]
_Z = 1.96  # 95%


class Tally(NamedTuple):
    right: int
    total: int


class Score(NamedTuple):
    unhinted: Tally
    hinted: Tally
    insurance: Tally


def require_columns(frame: object, *columns: str, source: str = "decisions()") -> None:
    if not isinstance(frame, pd.DataFrame):
        raise ValueError(f"Expected a DataFrame from {source}, not {type(frame).__name__}.")
    if missing := [column for column in columns if column not in frame]:
        raise ValueError(f"The DataFrame lacks these columns of {source}: {', '.join(missing)}.")


def of_one_game(frame: pd.DataFrame) -> pd.DataFrame:
    """Without the dealer's quiz, unless that is all there is: the games have different charts."""
    if "game" not in frame or (blackjack := frame["game"] == BLACKJACK).all():
        return frame
    return frame[blackjack] if blackjack.any() else frame


def score(frame: pd.DataFrame) -> Score:
    correct, hinted = frame["correct"], frame["hinted"]
    groups = (correct[~hinted], correct[hinted], correct[frame["kind"] == "insurance"])
    return Score(*(Tally(int(group.sum()), len(group)) for group in groups))


def labels_of(cell: Cell) -> tuple[str, str, str]:
    """A cell as the DataFrame names it."""
    return cell.kind, cell.hand, value_label(cell.upcard)


def in_cell(frame: pd.DataFrame, cell: Cell) -> pd.DataFrame:
    kind, hand, upcard = labels_of(cell)
    frame = frame[(frame["kind"] == kind) & (frame["upcard"] == upcard)]
    return frame[frame["hand"] == hand]


def with_interval(counts: pd.DataFrame) -> pd.DataFrame:
    """Adds `accuracy` and its Wilson interval, `low` to `high`, from `right` and `total`."""
    total = counts["total"].where(counts["total"] > 0)
    accuracy, pull = counts["right"] / total, _Z**2 / total
    centre = (accuracy + pull / 2) / (1 + pull)
    reach = np.sqrt(pull * (accuracy * (1 - accuracy) + pull / 4)) / (1 + pull)
    low, high = (centre - reach).clip(lower=0), (centre + reach).clip(upper=1)
    return counts.assign(accuracy=accuracy, low=low, high=high)


def cell_summary(frame: pd.DataFrame) -> pd.DataFrame:
    """A row for each of the chart's 340 cells, in the chart's order."""
    require_columns(frame, *CELL_KEYS, "correct", "cost", "seconds", "action")
    frame = of_one_game(frame)
    cells = pd.MultiIndex.from_tuples(map(labels_of, CELLS), names=CELL_KEYS)
    summary = frame.groupby(CELL_KEYS, observed=True).agg(
        right=("correct", "sum"),
        total=("correct", "size"),
        cost=("cost", "mean"),
        seconds=("seconds", "median"),  # a mean would be all tea breaks
    )
    misses = frame[~frame["correct"]].groupby([*CELL_KEYS, "action"], observed=True).size()
    commonest = misses.sort_values(kind="stable").reset_index("action")["action"].astype(str)
    summary = summary.reindex(cells).fillna({"right": 0, "total": 0})
    usual = commonest[~commonest.index.duplicated(keep="last")].reindex(cells).fillna("")
    return with_interval(summary.astype({"right": int, "total": int})).assign(usual_miss=usual)


def learning_steps(frame: pd.DataFrame, most: int = 40) -> pd.DataFrame:
    """Accuracy in successive stretches of at least 20 decisions, by where each ends."""
    require_columns(frame, "correct")
    frame = of_one_game(frame)
    stretches = int(np.clip(len(frame) // 20, 1, most))
    stretch = np.arange(len(frame)) * stretches // max(1, len(frame))
    counts = frame.groupby(stretch).agg(right=("correct", "sum"), total=("correct", "size"))
    return with_interval(counts).set_index(counts["total"].cumsum())
