"""What standing, hitting and doubling return, in every position, on one shoe.

Every array ends in an upcard axis and holds a *joint return*: the chance of that upcard times the
stakes that come back (0 for a loss, 1 for a push, 2 for a win). Under a peek, rounds with a dealer
blackjack are left out. Cards are exchangeable, so the dealer's may be thought of as coming last.
Then the chance of the next card does not depend on the upcard, and a bust simply returns 0.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from trainer.engine.rules import Rules
from trainer.odds.solver.dealer import FINAL_TOTALS, Multisets, final_totals
from trainer.odds.solver.hands import ACES, TENS, Flags, Floats, Ints, all_hands
from trainer.odds.solver.positions import Positions, layout

# Given a level's hard total, its positions and what hitting returns there: where to hit.
Policy = Callable[[int, slice, Floats], Flags]


def shares(left: Ints) -> Floats:
    """The chance of each value coming next from the counts `left`; zeros where none is left."""
    left = left.clip(min=0)
    result: Floats = left / left.sum(axis=-1, keepdims=True).clip(min=1)
    return result


class ShoeOdds:
    """The chances that follow from a shoe, for each set of removed cards."""

    def __init__(self, rules: Rules, shoe: Ints) -> None:
        self.rules, self.shoe = rules, shoe
        self.layout = layout(rules.max_hands, rules.hit_split_aces)
        left = (shoe - self.layout.out).clip(min=0)
        self.next_card = shares(left)
        finals = final_totals(shoe, self.layout.out_indexed, rules.hit_soft_17)

        self.blackjack = np.zeros_like(self.next_card)
        ace_then_ten = self.next_card[:, ACES] * left[:, TENS] / (left.sum(axis=1) - 1).clip(min=1)
        self.blackjack[:, ACES] = self.blackjack[:, TENS] = ace_then_ten
        self.no_blackjack = self.next_card - self.blackjack
        # The joint chance that the player is asked at all.
        self.asked = self.no_blackjack if rules.peek else self.next_card
        # The joint cost of a double's or a split's stake, which a blackjack may not take.
        self.stake = self.no_blackjack if rules.original_bets_only else self.asked

        # [total - 16, set, upcard]: 2 for every hand but a blackjack, less what ties or beats ours.
        by_total = np.empty((len(FINAL_TOTALS) + 1, *self.stake.shape))
        beaten = self.no_blackjack.copy()
        for total in reversed(FINAL_TOTALS):
            tied = finals[total - 17]
            beaten -= tied
            by_total[total - 16] = 2 * beaten + tied
        by_total[0] = 2 * beaten

        # [position, upcard], and a spare row for a bust.
        self.standing: dict[Positions, Floats] = {}
        for positions in (self.layout.unsplit, self.layout.split):
            row = (all_hands().total[positions.hand] - 16).clip(min=0)
            self.standing[positions] = np.vstack([by_total[row, positions.out], np.zeros(10)])

    def finals(self, out: int) -> Floats:
        """[17..21, upcard] for one set of removed cards. Keeping every set's would take 3 MB."""
        removed = Multisets.of(self.layout.out[[out]])
        return final_totals(self.shoe, removed, self.rules.hit_soft_17)[:, 0]


class Starts(NamedTuple):
    """The joint returns of each first play with two cards, shaped like `Positions.starts`."""

    stand: Floats
    hit: Floats
    double: Floats
    stake: Floats


class Returns:
    """The joint returns in `positions`, when later plays go by `policy`."""

    def __init__(self, odds: ShoeOdds, positions: Positions, policy: Policy | None = None) -> None:
        """With no `policy`, later plays are the best for the exact cards."""
        self._odds, self._positions = odds, positions
        size = len(positions.hand)
        self.stand = odds.standing[positions]
        self.hit = np.zeros((size, 10))
        self.hits = np.zeros((size, 10), dtype=bool)

        played = self.stand.copy()
        may_hit = all_hands().total[positions.hand, None] < 21
        for hard, level in positions.levels[1:]:
            hit = self.hit[level] = self.after_one_card(played, level, most=21 - hard)
            wanted = policy(hard, level, hit) if policy else hit > played[level]
            self.hits[level] = wanted & may_hit[level]
            np.copyto(played[level], hit, where=self.hits[level])

    def after_one_card(self, returns: Floats, where: slice | Ints, most: int = 10) -> Floats:
        """The mean of `returns` after drawing. Cards above `most` bust, so they are skipped."""
        chances = self._odds.next_card.take(self._positions.out[where], axis=0)[..., None, :most]
        outcomes = returns.take(self._positions.after[where, :most], axis=0)
        mean: Floats = (chances @ outcomes)[..., 0, :]
        return mean

    def starts(self) -> Starts:
        where = self._positions.starts
        stake = self._odds.stake[self._positions.out[where]]
        # A double gets both stakes' return, less the second stake that it put up.
        double = 2 * self.after_one_card(self.stand, where) - stake
        return Starts(self.stand[where], self.hit[where], double, stake)
