"""Playing very many rounds as a counter, through the simulator's own loop."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np

from trainer.engine.actions import Action
from trainer.engine.chart import Cell, Chart, cell_of
from trainer.engine.counting import Index, System
from trainer.engine.rules import Rules
from trainer.odds.book import book
from trainer.odds.counting.simulation import CounterSimulation
from trainer.odds.simulator import Dealer, play_rounds, plays_of
from trainer.odds.simulator_loop import Counter
from trainer.odds.solver.charting import by_opening

_NEVER = 10**6  # a true count that no shoe reaches


def counting_dealer(
    rules: Rules, ramp: Sequence[float], indices: Iterable[Index], system: System, seed: int | None
) -> Dealer:
    chart, by_cell = book(rules), {index.cell: index for index in indices}
    insurance = next((each for each in by_cell.values() if each.cell.kind == "insurance"), None)
    plays = [each for each in by_cell.values() if each is not insurance]
    below = Chart({**chart, **{each.cell: each.below for each in plays}}, rules)
    above = Chart({**chart, **{each.cell: each.at_or_above for each in plays}}, rules)

    def threshold(cell: Cell) -> int:
        return by_cell[cell].threshold if cell in by_cell else _NEVER

    first_thresholds = [
        by_opening(rules, held + 1, lambda hand, up, legal: threshold(cell_of(hand, up, legal)))
        for held in range(rules.max_hands)
    ]
    hit_thresholds = [
        [[threshold(Cell(kind, total, up)) for up in range(1, 11)] for total in range(22)]
        for kind in ("hard", "soft")
    ]
    counter = Counter(
        np.array([0, *system.tags]),
        np.array([1, *ramp], dtype=float),
        *plays_of(above, rules),
        np.array(first_thresholds),
        np.array(hit_thresholds),
        insurance.threshold if insurance else _NEVER,
        insurance is not None and insurance.at_or_above == Action.INSURE,
        insurance is not None and insurance.below == Action.INSURE,
    )
    return Dealer(rules, below, seed, counter)


def play_as_counter(
    rules: Rules,
    ramp: Sequence[float],
    indices: Iterable[Index],
    system: System,
    rounds: int,
    seed: int | None,
) -> CounterSimulation:
    dealer = counting_dealer(rules, ramp, indices, system, seed)
    played = play_rounds(dealer, rounds)
    mean_bet = dealer.total_bet / rounds
    return CounterSimulation(rounds, played.mean, played.std_error, played.std_dev, mean_bet)
