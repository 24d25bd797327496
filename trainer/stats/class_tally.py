"""Running counts of a class's answers, so that a refresh costs only as much as is new."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import Any, NamedTuple

import pandas as pd

from trainer.engine.cards import value_label
from trainer.engine.chart import CELLS, Cell
from trainer.practice.coursework.assignment import Assignment
from trainer.practice.facts import ASSIGNMENT, CHECK
from trainer.stats.classroom import ClassLog, Marks
from trainer.stats.summary import labels_of, summary_from_counts

_CELL_OF = {labels_of(cell): cell for cell in CELLS}


class Play(NamedTuple):
    """All that the board tells answers apart by."""

    cell: Cell | None  # None if it is off the chart
    action: str
    book: str
    rules: str


class Miss(NamedTuple):
    """A cell that the class gets wrong, with the usual wrong play and the book's."""

    cell: Cell
    misses: int
    total: int
    usual: str
    book: str


class ClassTally:
    """Of all play, or of each student's first answer to each hand of one assignment."""

    def __init__(
        self, log: ClassLog, assignment: Assignment | None = None, *, free_play_only: bool = False
    ) -> None:
        """`free_play_only` leaves every assignment out of all play."""
        self._log, self._assignment, self._free_play_only = log, assignment, free_play_only
        hands = assignment.hands if assignment else ()
        self._asked = Counter((str(hand.cards), value_label(hand.upcard.value)) for hand in hands)
        self._restart()

    def _restart(self) -> None:
        self._batches, self._read = self._log.batches, 0
        self.marks: dict[str, Marks] = {}  # by id, for those who have answered
        self._plays: Counter[Play] = Counter()
        self._plays_of: dict[str, Counter[Play]] = defaultdict(Counter)
        self._answered: Counter[tuple[str, str, str]] = Counter()
        self._latest: dict[str, int] = {}

    def catch_up(self) -> None:
        """With the log as it stands."""
        if self._batches is not self._log.batches:
            self._restart()
        new = [self._wanted(batch) for batch in self._batches[self._read :]]
        if self._assignment and any(map(self._comes_late, new)):
            self._restart()
            new = [self._wanted(self._log.decisions)]
        self._read = len(self._batches)
        for rows in new:
            self._add(rows)
        for gone in self.marks.keys() - {student.id for student in self._log.students}:
            self._plays -= self._plays_of.pop(gone)
            del self.marks[gone]

    def _wanted(self, rows: pd.DataFrame) -> pd.DataFrame:
        if self._assignment:
            return rows[rows["run"] == self._assignment.id]
        return rows[~rows["activity"].isin([ASSIGNMENT, CHECK])] if self._free_play_only else rows

    def _comes_late(self, rows: pd.DataFrame) -> bool:
        """A hand-in can bring an earlier try than the one that has been counted."""
        late = False
        for who, order in zip(rows["player_id"], rows["order_us"], strict=True):
            late = late or order < self._latest.get(who, order)
            self._latest[who] = max(order, self._latest.get(who, order))
        return late

    def _add(self, rows: pd.DataFrame) -> None:
        names = (
            "player_id",
            "cards",
            "kind",
            "hand",
            "upcard",
            "action",
            "book",
            "rules",
            "hinted",
        )
        columns: list[list[Any]] = [rows[name].tolist() for name in names]
        for who, cards, kind, hand, upcard, action, book, rules, hinted in zip(
            *columns, strict=True
        ):
            if self._assignment:
                self._answered[who, cards, upcard] += 1
                if self._answered[who, cards, upcard] > self._asked[cards, upcard]:
                    continue
            play = Play(_CELL_OF.get((kind, hand, upcard)), action, book, rules)
            self._plays[play] += 1
            self._plays_of[who][play] += 1
            self.marks[who] = self.marks.get(who, Marks()).after(
                right=action == book, hinted=hinted
            )

    def plays(self, player_id: str = "") -> Counter[Play]:
        """One student's, or everyone's."""
        return self._plays_of.get(player_id, Counter()) if player_id else self._plays


def most_missed(plays: Counter[Play], count: int) -> list[Miss]:
    totals, misses = Counter[Cell](), Counter[Cell]()
    wrong: dict[Cell, Counter[tuple[str, str]]] = defaultdict(Counter)
    for play, times in plays.items():
        if play.cell:
            totals[play.cell] += times
            if play.action != play.book:
                misses[play.cell] += times
                wrong[play.cell][play.action, play.book] += times
    return [
        Miss(cell, times, totals[cell], *wrong[cell].most_common(1)[0][0])
        for cell, times in misses.most_common(count)
    ]


def summary_of(plays: Counter[Play]) -> pd.DataFrame:
    """As `cell_summary` gives, but without costs or times."""
    totals = Counter[Cell]()
    for play, times in plays.items():
        if play.cell:
            totals[play.cell] += times
    missed = {miss.cell: miss for miss in most_missed(plays, len(CELLS))}
    return summary_from_counts(
        right=[totals[cell] - (missed[cell].misses if cell in missed else 0) for cell in CELLS],
        total=[totals[cell] for cell in CELLS],
        usual_miss=[missed[cell].usual if cell in missed else "" for cell in CELLS],
    )


def rules_counts(plays: Counter[Play]) -> Counter[str]:
    """Decisions, by the label of their rules."""
    counts = Counter[str]()
    for play, times in plays.items():
        counts[play.rules] += times
    return counts
