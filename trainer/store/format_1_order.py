"""The order of facts that format 1 saved with only a time, in a store or a progress file.

Format 1 kept each player's facts in the order in which they arrived. Where the time goes back
along them, either the clock went back and that order is the true one, or the facts of another
machine were merged in and their times are. Format 1 never changes, so neither should this.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

Row = Mapping[Any, Any]


class RecoveredOrder:
    """Gives the `order_us` of one player's facts.

    Pass each table's rows as they were stored, and the rounds before the decisions.
    """

    def __init__(self, *, may_be_merged: bool = True) -> None:
        self._may_be_merged = may_be_merged
        self._previous: dict[str, tuple[Row, int]] = {}  # by table: a row and its order
        self._late_rounds: set[str] = set()  # finished while the clock was behind
        self._first_of_run: Row = {}

    def of(self, table: str, row: Row) -> int:
        order: int = row["time_us"]
        previous, previous_order = self._previous.get(table, (None, 0))
        if previous and order <= previous_order and self._came_after(table, row, previous):
            order = previous_order + 1
            if table == "rounds":
                self._late_rounds.add(row["id"])
        if table == "decisions" and (previous is None or row["run"] != previous["run"]):
            self._first_of_run = row
        self._previous[table] = row, order
        return order

    def _came_after(self, table: str, row: Row, previous: Row) -> bool:
        if row["time_us"] >= previous["time_us"] or not self._may_be_merged:
            return True
        if table in ("rounds", "coups"):  # the bankroll runs on
            return bool(row["funds_cents"] == previous["funds_cents"] + previous["net_cents"])
        if table != "decisions":
            return False
        if row["seconds"] == 0:  # the clock went back while this hand was on the page
            return True
        if row["run"] == previous["run"]:
            return not self._is_second_try(row)
        return row["run"] in self._late_rounds

    def _is_second_try(self, row: Row) -> bool:
        """An assignment or a daily has the same `run` on every machine, and the same first hand."""
        same_hand = all(row[name] == self._first_of_run[name] for name in ("cards", "upcard"))
        return same_hand and row["activity"] in ("assignment", "daily")
