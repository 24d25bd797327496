"""The index plays that a player has chosen to learn."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from trainer.engine.chart import Cell
from trainer.engine.counting import Index, System
from trainer.engine.rules import Rules
from trainer.practice.facts import Question
from trainer.practice.grading import cell_for


def best_indices(rules: Rules, system: System, how_many: int) -> tuple[Index, ...]:
    """The most valuable at that table, and no more than it has."""
    if not how_many:
        return ()
    from trainer.odds.counting.deriving import derive_indices  # brings in the solver

    return derive_indices(rules, system)[:how_many]


def index_for(indices: Iterable[Index], question: Question) -> Index | None:
    cell = cell_for(question)
    return next((index for index in indices if index.cell == cell), None)


def load_index(saved: list[Any]) -> Index:
    cell, *rest = saved
    return Index(Cell(*cell), *rest)
