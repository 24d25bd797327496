"""A class's mastery of each rule of thumb."""

from __future__ import annotations

from collections import defaultdict

import pandas as pd

from trainer.engine.chart import CELLS, Topic
from trainer.engine.rules import Rules, rules_from_label
from trainer.odds.book import book
from trainer.odds.thumbs import INSURANCE_CELL
from trainer.practice.learn.mastery import Mastery
from trainer.stats.summary import CELL_KEYS, labels_of

_CELL_OF = {labels_of(cell): cell for cell in (*CELLS, INSURANCE_CELL)}


def mastery_by_player(decisions: pd.DataFrame, rules: Rules) -> dict[str, Mastery]:
    """From unhinted answers, at any table whose book agrees with that of `rules` on the hand."""
    rows = decisions[~decisions["hinted"]]
    charts = {label: book(rules_from_label(label)) for label in rows["rules"].unique()}
    chart, found = book(rules), defaultdict[str, Mastery](lambda: Mastery(rules))
    names = ("player_id", "rules", "barred", "correct", *CELL_KEYS)
    columns = [rows[name].tolist() for name in names]
    for player_id, label, barred, correct, kind, hand, upcard in zip(*columns, strict=True):
        cell = _CELL_OF.get((kind, hand, upcard))
        if cell and charts[label].get(cell) == chart.get(cell):
            found[player_id].observe(Topic(cell, barred), right=correct)
    return found
