"""The value of every first play of a round, and of the whole round, under one way of playing on."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from itertools import product

import numpy as np

from trainer.engine.actions import Action, legal_plays
from trainer.engine.cards import Hand, value_label
from trainer.engine.rules import Rules
from trainer.odds.solver.hands import ACES, TENS, Flags, Floats, Ints, all_hands
from trainer.odds.solver.returns import Returns, ShoeOdds, shares
from trainer.odds.solver.splits import split_gains

PLAYS = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(PLAYS))
TWO_CARDS = [[Hand(map(value_label, (a, b))) for b in range(1, 11)] for a in range(1, 11)]
_PAIRS = np.arange(10)


@lru_cache(maxsize=64)
def legal_openings(rules: Rules, hands: int) -> dict[tuple[int, int, int], tuple[Action, ...]]:
    """[card, card, upcard]: the plays while holding `hands` hands. Finished hands stand."""
    return {
        (a, b, up): legal_plays(rules, TWO_CARDS[a][b], up + 1, hands=hands) or (Action.STAND,)
        for a, b, up in product(range(10), repeat=3)
    }


@lru_cache(maxsize=64)
def _legal_mask(rules: Rules, hands: int) -> Flags:
    """[play, card, card, upcard]"""
    legal = legal_openings(rules, hands).values()
    return np.array([[play in plays for plays in legal] for play in PLAYS]).reshape(-1, 10, 10, 10)


def best_openings(rules: Rules, returns: Floats, hands: int) -> Ints:
    """[card, card, upcard]: the legal play with the highest of `returns`."""
    best: Ints = np.where(_legal_mask(rules, hands), returns, -np.inf).argmax(axis=0)
    return best


def first_deal(shoe: Ints) -> Floats:
    """[card, card]: the chance of the player's first two cards, in order."""
    return shares(shoe)[:, None] * shares(shoe - np.eye(10, dtype=np.int64))


class Openings:
    """What each first play of a round returns, when later hits go as in `unsplit`.

    `returns[play, card, card, upcard]` holds joint returns, as `returns.py` defines them.
    `after_split` chooses the first play of each split hand, from the other plays' returns.
    """

    def __init__(
        self, odds: ShoeOdds, unsplit: Returns, after_split: Callable[[Floats], Ints]
    ) -> None:
        self._odds = odds
        self._out = odds.layout.unsplit.out[all_hands().two_cards]
        self.asked = odds.asked[self._out]
        stand, hit, double, self._stake = unsplit.starts()
        self.returns = np.stack([stand, hit, double, np.zeros_like(stand), self.asked / 2])

        positions = odds.layout.split
        split = Returns(odds, positions, lambda _, level, __: unsplit.hits[positions.hand[level]])
        *plays, stake = split.starts()
        self._split_gains = np.choose(after_split(self.returns), plays) - stake
        self.returns[SPLIT, _PAIRS, _PAIRS] = self.split_returns(odds.rules.max_hands)

        natural = (1 + odds.rules.blackjack_pays) * odds.no_blackjack[self._out[ACES, TENS]]
        if not odds.rules.peek:
            natural += odds.blackjack[self._out[ACES, TENS]]
        self.returns[STAND, ACES, TENS] = self.returns[STAND, TENS, ACES] = natural

    def split_returns(self, max_hands: int) -> Floats:
        """[pair, upcard]: the joint return of splitting into at most `max_hands`."""
        return split_gains(self._odds, self._split_gains, max_hands) + self._stake[_PAIRS, _PAIRS]

    def house_edge(self, choices: Ints) -> float:
        """With `choices[card, card, upcard]` as the first plays, and no insurance."""
        returns = np.choose(choices, self.returns).sum(axis=-1)
        if self._odds.rules.peek:  # put back the dealer blackjacks that our own naturals tie
            tie = self._odds.blackjack[self._out[ACES, TENS]].sum()
            returns[[ACES, TENS], [TENS, ACES]] += tie
        return float(1 - (first_deal(self._odds.shoe) * returns).sum())
