"""A class's log, and what it adds up to for the board and the gradebook."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pandas as pd

from trainer.engine.cards import value_label
from trainer.engine.chart import CELLS, Cell
from trainer.practice.coursework.assignment import Assignment
from trainer.practice.facts import BLACKJACK
from trainer.stats.dataframes import in_order, to_frame
from trainer.stats.summary import CELL_KEYS, labels_of
from trainer.store.classroom.classes import ClassStore
from trainer.store.classroom.register import Register, Student

_CELL_OF = {labels_of(cell): cell for cell in CELLS}


class Marks(NamedTuple):
    """A student's counts of answers."""

    answered: int = 0
    right: int = 0
    unhinted: int = 0
    unhinted_right: int = 0


class Miss(NamedTuple):
    """A cell that the class gets wrong, with the usual wrong play and the book's."""

    cell: Cell
    misses: int
    total: int
    usual: str
    book: str


class ClassLog:
    """A class's students and their blackjack decisions. Catching up reads only what is new."""

    def __init__(self, store: ClassStore) -> None:
        self._store = store
        self.students: list[Student] = []
        self.version = 0  # rises when the decisions change
        self._restart()

    def _restart(self) -> None:
        self._feed, self.decisions = self._store.decisions(), to_frame([])
        self.version += 1

    def catch_up(self) -> None:
        students = Register(self._store.database, self._store.code).students()
        if {student.id for student in self.students} - {student.id for student in students}:
            self._restart()  # someone was deleted or merged
        self.students = students
        if rows := self._feed.take():
            new = to_frame(rows)
            parts = [self.decisions, new[new["game"] == BLACKJACK]]
            self.decisions = in_order(pd.concat(parts, ignore_index=True))
            self.version += 1

    def of(self, assignment: Assignment | None) -> pd.DataFrame:
        """Everything; or each student's first answer to each hand of an assignment."""
        if assignment is None:
            return self.decisions
        rows = self.decisions[self.decisions["run"] == assignment.id]
        # Only a student who did it again on another machine can have an answer too many.
        allowed = Counter(
            (str(hand.cards), value_label(hand.upcard.value)) for hand in assignment.hands
        )
        keys = zip(rows["cards"], rows["upcard"], strict=True)
        nth = rows.groupby(["player_id", "cards", "upcard"], observed=True).cumcount()
        return rows[nth < [allowed[key] for key in keys]]


def labels(students: Sequence[Student]) -> dict[str, str]:
    """By id: names, with namesakes told apart."""
    names, seen, found = Counter(s.name for s in students), Counter[str](), {}
    for student in students:
        seen[student.name] += 1
        if names[student.name] > 1:
            found[student.id] = f"{student.name} ({student.note or seen[student.name]})"
        else:
            found[student.id] = student.name
    return found


def marks(decisions: pd.DataFrame) -> dict[str, Marks]:
    """By student id, for those who have answered."""
    right, unhinted = decisions["correct"], ~decisions["hinted"]
    parts = pd.DataFrame({"all": 1, "right": right, "off": unhinted, "both": right & unhinted})
    sums = parts.groupby(decisions["player_id"]).sum()
    return {player_id: Marks(*map(int, row)) for player_id, *row in sums.itertuples()}


def most_missed(decisions: pd.DataFrame, count: int) -> list[Miss]:
    missed = decisions.loc[~decisions["correct"] & (decisions["kind"] != "insurance")]
    plays = Counter(
        zip(*(missed[name].tolist() for name in (*CELL_KEYS, "action", "book")), strict=True)
    )
    misses, usual = Counter[tuple[str, str, str]](), {}
    for (kind, hand, upcard, action, book), times in reversed(plays.most_common()):
        misses[kind, hand, upcard] += times
        usual[kind, hand, upcard] = action, book
    totals = decisions.groupby(CELL_KEYS, observed=True).size()
    worst = [(key, times) for key, times in misses.most_common() if key in _CELL_OF][:count]
    return [Miss(_CELL_OF[key], times, int(totals[key]), *usual[key]) for key, times in worst]


def gradebook(
    log: ClassLog, assignments: Iterable[Assignment]
) -> list[Sequence[str | float | None]]:
    def percent(right: int, total: int) -> float | None:
        return round(100 * right / total, 1) if total else None

    head = [
        "Student",
        "ID",
        "Decisions",
        "Right",
        "Accuracy %",
        "Chart off",
        "Chart off accuracy %",
    ]
    overall, names = marks(log.decisions), labels(log.students)
    rows: dict[str, list[str | float | None]] = {}
    for student in log.students:
        answered, right, unhinted, unhinted_right = overall.get(student.id, Marks())
        rows[student.id] = [student.name if student.note else names[student.id], student.note]
        rows[student.id] += [answered, right, percent(right, answered)]
        rows[student.id] += [unhinted, percent(unhinted_right, unhinted)]
    for assignment in assignments:
        done, hands = marks(log.of(assignment)), len(assignment.hands)
        parts = (f"answered of {hands}", "right", "hinted", "score %")
        head += [f"{assignment.title}: {part}" for part in parts]
        for player_id, row in rows.items():
            answered, right, unhinted, _ = done.get(player_id, Marks())
            row += [answered, right, answered - unhinted, percent(right, hands)]
    return [head, *rows.values()]
