"""A class's students and their decisions, kept up with the store."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd

from trainer.practice.facts import BLACKJACK
from trainer.stats.dataframes import in_order, to_frame
from trainer.store.classroom.classes import ClassStore
from trainer.store.classroom.register import Register
from trainer.store.classroom.students import Student


class Marks(NamedTuple):
    """A student's counts of answers."""

    answered: int = 0
    right: int = 0
    unhinted: int = 0
    unhinted_right: int = 0

    def after(self, *, right: bool, hinted: bool) -> Marks:
        """With one more answer."""
        return Marks(
            self.answered + 1,
            self.right + int(right),
            self.unhinted + int(not hinted),
            self.unhinted_right + int(right and not hinted),
        )


class ClassLog:
    """A class's students and their blackjack decisions. Catching up reads only what is new."""

    def __init__(self, store: ClassStore) -> None:
        self._store = store
        self.students: list[Student] = []
        self.version = 0  # rises when the decisions change
        self._whole: tuple[int, pd.DataFrame] | None = None
        self._restart()

    def _restart(self) -> None:
        self._feed = self._store.decisions()
        # In the order of arrival, for readers that keep their own place. A restart replaces it.
        self.batches: list[pd.DataFrame] = []
        self.version += 1

    def catch_up(self) -> None:
        register = Register(self._store.database, self._store.code)
        students = register.students()
        gone = {student.id for student in self.students} - {student.id for student in students}
        if gone and register.any_merged(gone):  # their decisions are now someone else's
            self._restart()
        if [each.id for each in students] != [each.id for each in self.students]:
            self.version += 1
        self.students = students
        if rows := self._feed.take():
            new = to_frame(rows)
            self.batches.append(new[new["game"] == BLACKJACK])
            self.version += 1

    @property
    def decisions(self) -> pd.DataFrame:
        """All of them, in the order of play. This costs as much as the log is long."""
        if self._whole is None or self._whole[0] != self.version:
            whole = pd.concat([to_frame([]), *self.batches], ignore_index=True)
            present = whole["player_id"].isin([student.id for student in self.students])
            self._whole = self.version, in_order(whole[present].reset_index(drop=True))
        return self._whole[1]


def labels(students: Sequence[Student]) -> dict[str, str]:
    """By id: names, with namesakes told apart."""
    names, seen, found = Counter(s.name for s in students), Counter[str](), {}
    for student in students:
        seen[student.name] += 1
        if names[student.name] > 1:
            found[student.id] = f"{student.name} ({student.keys.main or seen[student.name]})"
        else:
            found[student.id] = student.name
    return found
