"""The exact chance of each upcard and final dealer total, for many sets of removed cards at once.

Any one order of a multiset of cards has the same chance: a product of falling factorials, one per
value, over the falling factorial of the shoe's size. So the dealer's finished hands are listed
once, with the number of orders in which each is reached from each upcard.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from trainer.engine.dealer import dealer_draws
from trainer.engine.rules import Rules
from trainer.odds.solver.hands import (
    ACES,
    TENS,
    Flags,
    Floats,
    Ints,
    all_hands,
    distinct,
    levels_of,
)

FINAL_TOTALS = range(17, 22)
# The product over ten values is read from two tables. Alternate values keep both of them small.
_HALVES = (slice(0, 10, 2), slice(1, 10, 2))
# Small enough to stay in the processor's cache, and for BLAS not to start threads, which only spin.
_BLOCK = 48


@dataclass(frozen=True)
class Multisets:
    """Multisets of cards, indexed for the two tables."""

    sizes: Ints
    halves: tuple[tuple[Ints, Ints], ...]  # per half: its distinct counts, and each multiset's

    @classmethod
    def of(cls, counts: Ints) -> Multisets:
        return cls(counts.sum(axis=1), tuple(distinct(counts[:, half]) for half in _HALVES))


def draws_by_total(rules: Rules) -> Flags:
    """[soft, total]: whether the dealer draws."""
    return np.array(
        [[dealer_draws(rules, total, soft) for total in range(22)] for soft in (False, True)]
    )


@cache
def _finished_hands(hit_soft_17: bool) -> tuple[Multisets, Floats, list[slice]]:
    """The dealer's standing hands other than blackjack, sorted by total.

    With them come the number of orders that reach each, [hand, upcard], and each total's slice.
    """
    hands = all_hands()
    draws = draws_by_total(Rules(hit_soft_17=hit_soft_17))[hands.soft.astype(int), hands.total]

    orders = np.zeros((len(draws) + 1, 10))  # the spare row takes the busts
    orders[hands.one_card, np.arange(10)] = 1
    for _, level in reversed(levels_of(hands.hard)):
        for children in hands.after[level].T:
            orders[children] += orders[level] * draws[level, None]
    orders[hands.two_cards[ACES, TENS]] = 0

    finished = np.flatnonzero(~draws & orders[:-1].any(axis=1))
    finished = finished[np.argsort(hands.total[finished], kind="stable")]
    edges = np.searchsorted(hands.total[finished], range(17, 23))
    spans = [slice(*span) for span in pairwise(edges)]
    return Multisets.of(hands.counts[finished]), orders[finished], spans


def falling_factorials(cards: Ints, most: int) -> Floats:
    """[..., k]: the ways to draw k of `cards` in order, for k up to `most`."""
    factors = (cards[..., None] - np.arange(-1.0, most)).clip(min=0)
    factors[..., 0] = 1
    return factors.cumprod(axis=-1)


def ways_to_draw(shoe: Ints, removed: Ints, drawn: Ints) -> Floats:
    """[removed, drawn]: the product of falling factorials over the given values."""
    falling = falling_factorials(shoe - removed, int(drawn.max()))
    ways = np.ones((len(removed), len(drawn)))
    for value in range(len(shoe)):
        ways *= falling[:, value].take(drawn[:, value], axis=1)
    return ways


def final_totals(shoe: Ints, removed: Multisets, hit_soft_17: bool) -> Floats:
    """[17..21, removed, upcard]: the chance of that upcard and total. `removed` is by size."""
    dealt, orders, spans = _finished_hands(hit_soft_17)
    left, right = (
        ways_to_draw(shoe[half], gone, drawn).take(which, axis=1)
        for half, (gone, _), (drawn, which) in zip(
            _HALVES, removed.halves, dealt.halves, strict=True
        )
    )
    (_, left_rows), (_, right_rows) = removed.halves

    chances = np.empty((len(spans), len(removed.sizes), 10))
    sizes = np.arange(removed.sizes[-1] + 2)
    all_ways = falling_factorials(shoe.sum() - sizes, int(dealt.sizes.max()))
    per_way = np.divide(1, all_ways, out=np.zeros_like(all_ways), where=all_ways > 0)
    for size, (start, stop) in enumerate(pairwise(np.searchsorted(removed.sizes, sizes))):
        weights = orders * per_way[size, dealt.sizes, None]
        for first in range(start, stop, _BLOCK):
            block = slice(first, min(first + _BLOCK, stop))
            ways = left.take(left_rows[block], axis=0)
            ways *= right.take(right_rows[block], axis=0)
            for total, span in enumerate(spans):
                np.matmul(ways[:, span], weights[span], out=chances[total, block])
    return chances
