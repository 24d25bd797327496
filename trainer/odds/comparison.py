"""Where a chart differs from the book, and exactly what that costs."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from trainer.engine.cards import ACE
from trainer.engine.chart import CELLS, Cell, Chart, Topic, from_codes, play_in
from trainer.engine.dealer import dealer_draws
from trainer.engine.rules import Rules
from trainer.odds.book import book
from trainer.odds.frequency import frequencies_at
from trainer.odds.solver.solution import solve

_PRICED = 20  # differences whose cost is worked out; each takes a solve of its own


class Comparison(NamedTuple):
    """A chart's house edge, and the cells in which it plays differently from the book."""

    edge: float
    differences: list[Cell]
    costs: dict[Cell, float]  # of the weightiest differences, each alone; highest first


def never_bust(rules: Rules) -> Chart:
    """The book, but it stands on every hard 12 or more."""

    def could_bust(cell: Cell, code: str) -> bool:
        total = {"hard": cell.value, "pair": 2 * cell.value}.get(cell.kind, 0)
        return total >= 12 and code in ("H", "Rh")

    safe = {"H": "S", "Rh": "Rs"}
    codes = {
        cell: safe[code] if could_bust(cell, code) else code for cell, code in book(rules).items()
    }
    return Chart(codes, rules)


def copy_the_dealer(rules: Rules) -> Chart:
    """Hit and stand as the dealer must, and never double or split."""

    def draws(cell: Cell) -> bool:
        total = cell.value
        if cell.kind == "pair":
            total = 12 if cell.value == ACE else 2 * cell.value
        return dealer_draws(rules, total, cell.kind == "soft")

    return Chart({cell: "H" if draws(cell) else "S" for cell in CELLS}, rules)


def differences(chart: Chart, rules: Rules) -> list[Cell]:
    """Cells that play differently at this table: Rh is only H where there is no surrender."""
    right, offers = book(rules), frequencies_at(rules).offers
    return [
        cell
        for cell in CELLS
        if any(play_in(chart, cell, legal) != play_in(right, cell, legal) for legal in offers[cell])
    ]


def compare(chart: Chart, rules: Rules) -> Comparison:
    return _compare(tuple(chart.values()), rules)


@lru_cache(maxsize=256)  # so that changing one cell of a chart does not price the others again
def _cost_alone(cell: Cell, code: str, rules: Rules) -> float:
    edge = solve(rules).edge_of(Chart({**book(rules), cell: code}, rules))
    return edge - frequencies_at(rules).book_edge


@lru_cache(maxsize=8)
def _compare(codes: tuple[str, ...], rules: Rules) -> Comparison:
    chart = from_codes(codes, rules)
    frequencies, solution, cells = frequencies_at(rules), solve(rules), differences(chart, rules)

    def weight(cell: Cell) -> float:
        return sum(frequencies.at_stake.get(Topic(cell, barred), 0) for barred in (False, True))

    costs = {
        cell: _cost_alone(cell, chart[cell], rules)
        for cell in sorted(cells, key=weight, reverse=True)[:_PRICED]
    }
    highest_first = sorted(costs, key=lambda cell: -costs[cell])
    return Comparison(solution.edge_of(chart), cells, {cell: costs[cell] for cell in highest_first})
