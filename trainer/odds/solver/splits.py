"""The exact value of a split, resplitting whenever allowed.

Each hand is played by its own cards alone, so by exchangeability the cards that other hands draw
do not change its value. All that counts is which *second* cards matched the pair. Write x for "that
second card matched" and 1 - x for "it did not". Every way a split can unfold is then a polynomial
in x, and its term in x**k is valued with k more cards of the pair out of the shoe.
"""

from __future__ import annotations

from functools import cache
from math import comb

import numpy as np

from trainer.odds.solver.hands import ACES, Floats
from trainer.odds.solver.returns import ShoeOdds, shares

_PAIRS = np.arange(10)


@cache
def _polynomials(max_hands: int) -> tuple[Floats, Floats]:
    """Coefficients for the hands with any second card, and for those known not to match."""
    any_card, unmatched = np.zeros((2, 2 * max_hands - 3))

    def add(terms: Floats, hands: int, matches: int, misses: int) -> None:
        for power in range(misses + 1):
            terms[matches + power] += hands * comb(misses, power) * (-1) ** power

    def unfold(matches: int, misses: int) -> None:
        waiting = 2 + matches - misses
        if waiting and 2 + matches < max_hands:
            unfold(matches + 1, misses)
            unfold(matches, misses + 1)
            return
        if waiting:
            add(any_card, waiting, matches, misses)
        if misses:
            add(unmatched, misses, matches, misses - 1)

    unfold(0, 0)
    return any_card, unmatched


def split_gains(odds: ShoeOdds, gains: Floats, max_hands: int) -> Floats:
    """[pair, upcard]: the joint gain of splitting into at most `max_hands`.

    `gains[k, pair, second card, upcard]` is one hand's joint return less its stake, with k more
    cards of the pair out besides the two that were split.
    """
    removed = (2 + np.arange(len(gains)))[:, None, None] * np.eye(10, dtype=np.int64)
    second_card = shares(odds.shoe - removed)  # [k, pair, value]
    match = second_card[:, _PAIRS, _PAIRS]
    k_matches = np.concatenate([np.ones((1, 10)), match[:-1].cumprod(axis=0)])[..., None]
    any_card = np.einsum("kpv,kpvu->kpu", second_card, gains)
    unmatched = any_card - match[..., None] * gains[:, _PAIRS, _PAIRS]

    def up_to(hands: int) -> Floats:
        return sum(
            np.einsum("k,kpu->pu", terms, (k_matches * values)[: len(terms)])
            for terms, values in zip(_polynomials(hands), (any_card, unmatched), strict=True)
        )  # type: ignore[return-value]

    result = up_to(max_hands)
    if not odds.rules.resplit_aces:
        result[ACES] = up_to(2)[ACES]
    return result
