"""A class's mastery of each rule of thumb."""

from __future__ import annotations

from collections import defaultdict

import pandas as pd

from trainer.engine.chart import CELLS, Topic
from trainer.engine.rules import Rules, rules_from_label
from trainer.odds.book import book
from trainer.odds.thumbs import INSURANCE_CELL
from trainer.practice.facts import CHECK
from trainer.practice.learn.mastery import Mastery
from trainer.stats.classroom import ClassLog
from trainer.stats.summary import CELL_KEYS, labels_of

_CELL_OF = {labels_of(cell): cell for cell in (*CELLS, INSURANCE_CELL)}


class ClassMastery:
    """Each student's mastery of one table's rules, kept up with the class's log."""

    def __init__(self, log: ClassLog, rules: Rules) -> None:
        self._log, self.rules = log, rules
        self._batches: list[pd.DataFrame] | None = None

    def by_student(self) -> dict[str, Mastery]:
        if self._batches is not self._log.batches:
            self._batches, self._read = self._log.batches, 0
            self._found: dict[str, Mastery] = defaultdict(lambda: Mastery(self.rules))
        for batch in self._batches[self._read :]:
            _observe(batch, self.rules, self._found)
        self._read = len(self._batches)
        return {student.id: self._found[student.id] for student in self._log.students}


def _observe(decisions: pd.DataFrame, rules: Rules, found: dict[str, Mastery]) -> None:
    """Unhinted answers count, from any table whose book agrees with that of `rules` on the hand."""
    rows = decisions[~decisions["hinted"]]
    charts = {label: book(rules_from_label(label)) for label in rows["rules"].unique()}
    chart = book(rules)
    names = ("player_id", "rules", "barred", "correct", "activity", "run", *CELL_KEYS)
    columns = [rows[name].tolist() for name in names]
    for player_id, label, barred, correct, activity, run, *keys in zip(*columns, strict=True):
        if activity == CHECK:
            found[player_id].observe_check(run, right=correct)
        cell = _CELL_OF.get((keys[0], keys[1], keys[2]))
        if cell and charts[label].get(cell) == chart.get(cell):
            found[player_id].observe(Topic(cell, barred), right=correct)
