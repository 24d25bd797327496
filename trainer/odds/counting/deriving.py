"""Deriving a table's indices: for each cell, the one change from the book that gains most."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil

import numpy as np

from trainer.engine.actions import Action
from trainer.engine.chart import CODES, Cell
from trainer.engine.counting import Index, System
from trainer.engine.rules import Rules
from trainer.odds.book import book
from trainer.odds.counting.curves import WIDEST_INDEX, CountCurves, Curve, count_curves
from trainer.odds.solver.hands import Floats, Ints

# Gives a little weight to counts that are never reached, so that they too get the right play.
_RARE = 1e-12


@lru_cache(maxsize=16)
def derive_indices(rules: Rules, system: System) -> tuple[Index, ...]:
    """The largest gain first."""
    curves, chart = count_curves(rules, system), book(rules)
    widest = max(WIDEST_INDEX + 2, ceil(curves.tilts[-1]))
    counts = np.arange(-widest, widest + 1)
    found = []
    for cell in curves.by_cell:
        usual = chart.get(cell, Action.DECLINE.value)
        if cell in chart or cell.kind == "insurance":
            changes = list(_changes(curves, cell, usual, counts))
            if changes:
                found.append(max(changes, key=lambda index: index.gain))
    return tuple(sorted(found, key=lambda index: -index.gain))


def _changes(curves: CountCurves, cell: Cell, usual: str, counts: Ints) -> Iterator[Index]:
    """For each other code, the best count above which to play it, and the best below which."""
    by_legal = curves.by_cell[cell]
    weights = {legal: _weights(curves, curve, counts) for legal, curve in by_legal.items()}
    for code in _other_codes(cell, by_legal):
        gains = np.zeros(len(counts))
        for legal, curve in by_legal.items():
            ours, theirs = (Index(cell, 0, each, each).play_at(0, legal) for each in (code, usual))
            if ours != theirs:
                middles = counts + 0.5  # a true count is rounded down
                gains += weights[legal] * (
                    curve.value(ours, middles) - curve.value(theirs, middles)
                )
        from_here_up, below_here = gains[::-1].cumsum()[::-1], gains.cumsum() - gains
        for totals, codes in ((from_here_up, (code, usual)), (below_here, (usual, code))):
            best = totals.argmax()
            if totals[best] > 0 and abs(counts[best]) <= WIDEST_INDEX:
                yield Index(cell, int(counts[best]), *codes, gain=float(totals[best]))


def _weights(curves: CountCurves, curve: Curve, counts: Ints) -> Floats:
    """Decisions per round at each true count. The two ends stand for all beyond them."""
    below = curves.chance_below(counts[1:] - curve.own_count)
    weights: Floats = curve.chance * (np.diff(below, prepend=0, append=1) + _RARE)
    return weights


def _other_codes(cell: Cell, by_legal: Mapping[tuple[Action, ...], Curve]) -> list[str]:
    """Of codes that play alike here, the first wins, so the likelier second choice goes first."""
    if cell.kind == "insurance":
        return [Action.INSURE.value]
    offered = {play for legal in by_legal for play in legal}
    values = next(iter(by_legal.values())).values
    at_zero = {play: float(np.median(curve)) for play, curve in values.items()}
    codes = [code for code, plays in CODES.items() if offered.issuperset(plays)]
    return sorted(codes, key=lambda code: -at_zero.get(CODES[code][-1], -np.inf))
