"""Playing very many rounds by a chart, dealt to the cut card."""

from __future__ import annotations

from math import nan, sqrt
from numbers import Integral, Real

import numpy as np
from tqdm.auto import tqdm

from trainer.engine.chart import Chart, checked_chart
from trainer.engine.rules import HOME, Rules, checked_rules
from trainer.engine.shoe import Shoe, gauge
from trainer.errors import ArgumentError
from trainer.odds.book import book
from trainer.odds.simulation import Simulation
from trainer.odds.simulator_loop import Game, deal_rounds
from trainer.odds.solver.charting import first_plays, hits_by_total
from trainer.odds.solver.dealer import draws_by_total
from trainer.odds.solver.hands import VALUES, Floats, full_shoe

KEPT = 1_000_000  # rounds whose results are kept one by one; also the size of a batch


class Dealer:
    """Deals rounds in batches, carrying one shoe on from each batch to the next."""

    def __init__(self, rules: Rules, chart: Chart, seed: int | None) -> None:
        shoe = np.repeat(VALUES, full_shoe(rules.decks))
        size, behind_cut = gauge(Shoe(rules))
        # No hand goes past 30, nor the dealer's past 26.
        longest = int(np.searchsorted(shoe.cumsum(), 30 * rules.max_hands + 26)) + 1
        self._game = Game(
            np.array([first_plays(chart, rules, held + 1) for held in range(rules.max_hands)]),
            hits_by_total(chart),
            draws_by_total(rules),
            rules.peek,
            float(rules.blackjack_pays),
            size,
            size - behind_cut,
            longest,
        )
        self.cards, self.at = np.tile(shoe, 2).astype(np.int8), size
        self._state = np.random.SeedSequence(seed).generate_state(1, np.uint64).astype(np.uint64)

    def deal(self, rounds: int) -> Floats:
        nets = np.empty(rounds)
        self.at = deal_rounds(self._game, self.cards, self.at, self._state, nets)
        return nets


def simulate(
    rules: Rules = HOME, chart: Chart | None = None, rounds: int = 10**6, seed: int | None = 1
) -> Simulation:
    """Play many rounds of flat bets to the cut card, with insurance declined.

    Args:
        rules: the table.
        chart: the strategy; by default the book.
        rounds: how many to play.
        seed: picks the shuffles. **A run repeats itself exactly unless the seed changes.** With
            None, every run differs.

    Returns a `Simulation`, which draws itself. It has `rounds`, `house_edge`, its `std_error`,
    and `results`: the net of each of the first million rounds. All are in first bets.

    >>> run = simulate(rounds=100_000, seed=2)
    >>> len(run.results), round(run.std_error, 4)
    (100000, 0.0036)
    """
    checked_rules(rules)
    if isinstance(rounds, bool) or not isinstance(rounds, Real) or not rounds >= 1 or rounds % 1:
        raise ArgumentError(f"rounds must be a whole number, 1 or more, not {rounds!r}.")
    if seed is not None and (not isinstance(seed, Integral) or seed < 0):
        raise ArgumentError(f"seed must be a whole number, 0 or more, or None, not {seed!r}.")
    dealer = Dealer(rules, book(rules) if chart is None else checked_chart(chart), seed)
    rounds = int(rounds)

    results = dealer.deal(min(rounds, KEPT))
    total, squares = results.sum(), np.square(results).sum()
    with tqdm(total=rounds, initial=len(results), delay=1, unit=" rounds", unit_scale=True) as bar:
        for done in range(KEPT, rounds, KEPT):
            nets = dealer.deal(min(KEPT, rounds - done))
            total, squares = total + nets.sum(), squares + np.square(nets).sum()
            bar.update(len(nets))
    mean = float(total) / rounds
    error = sqrt(max(0, squares / rounds - mean**2) / (rounds - 1)) if rounds > 1 else nan
    return Simulation(rounds, -mean, error, results)
