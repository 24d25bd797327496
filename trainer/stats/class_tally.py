"""Running counts of a class's answers, so that a refresh costs only as much as is new."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pandas as pd

from trainer.engine.chart import CELLS, Cell
from trainer.practice.facts import ASSIGNMENT, CHECK
from trainer.stats.classroom import ClassLog, Marks
from trainer.stats.summary import CELL_KEYS, labels_of, summary_from_counts

_CELL_OF = {labels_of(cell): cell for cell in CELLS}


class Play(NamedTuple):
    """All that the board tells answers apart by."""

    cell: Cell | None  # None if it is off the chart
    action: str
    book: str
    rules: str

    @property
    def right(self) -> bool:
        return self.action == self.book


class Miss(NamedTuple):
    """A cell that the class gets wrong, with the usual wrong play and the book's."""

    cell: Cell
    misses: int
    total: int
    usual: str
    book: str


def plays_in(rows: pd.DataFrame) -> Iterator[Play]:
    columns = (rows[name].tolist() for name in (*CELL_KEYS, "action", "book", "rules"))
    for kind, hand, upcard, action, book, rules in zip(*columns, strict=True):
        yield Play(_CELL_OF.get((kind, hand, upcard)), action, book, rules)


class ClassTally:
    """Of all play. `free_play_only` leaves every assignment out."""

    def __init__(self, log: ClassLog, *, free_play_only: bool = False) -> None:
        self._log, self._free_play_only = log, free_play_only
        self._batches: list[pd.DataFrame] | None = None
        self._read = 0
        self.marks: dict[str, Marks] = {}  # by id, for those who have answered
        self._plays: Counter[Play] = Counter()
        self._plays_of: dict[str, Counter[Play]] = defaultdict(Counter)

    def catch_up(self) -> None:
        """With the log as it stands."""
        log = self._log
        if self._batches is log.batches:
            new = log.batches[self._read :]
        else:
            self._forget(list(self.marks))
            new = [log.decisions]
        self._batches, self._read = log.batches, len(log.batches)
        for rows in new:
            self._add(rows)
        self._forget(self.marks.keys() - {student.id for student in log.students})

    def plays(self, player_id: str = "") -> Counter[Play]:
        """One student's, or everyone's."""
        return self._plays_of.get(player_id, Counter()) if player_id else self._plays

    def _add(self, rows: pd.DataFrame) -> None:
        if self._free_play_only:
            rows = rows[~rows["activity"].isin([ASSIGNMENT, CHECK])]
        players, hints = rows["player_id"].tolist(), rows["hinted"].tolist()
        for who, play, hinted in zip(players, plays_in(rows), hints, strict=True):
            self._count(who, play, hinted=hinted)

    def _count(self, who: str, play: Play, *, hinted: bool) -> None:
        self._plays[play] += 1
        self._plays_of[who][play] += 1
        self.marks[who] = self.marks.get(who, Marks()).after(right=play.right, hinted=hinted)

    def _forget(self, player_ids: Iterable[str]) -> None:
        for who in player_ids:
            self._plays -= self._plays_of.pop(who, Counter())
            self.marks.pop(who, None)


def most_missed(plays: Counter[Play], count: int) -> list[Miss]:
    totals, misses = Counter[Cell](), Counter[Cell]()
    wrong: dict[Cell, Counter[tuple[str, str]]] = defaultdict(Counter)
    for play, times in plays.items():
        if play.cell:
            totals[play.cell] += times
            if not play.right:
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
