"""Every position of a player's hand, unsplit or after a split. The same for all shoes."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import numpy as np

from trainer.odds.solver.dealer import Multisets
from trainer.odds.solver.hands import ACES, Ints, all_hands, distinct, levels_of


@dataclass(frozen=True, eq=False)
class Positions:
    """Hands, each with the cards that are known to be out of the shoe. Sorted by hard total."""

    hand: Ints  # its place in `all_hands()`
    out: Ints  # its place in `Layout.out`
    after: Ints  # [position, value]: the position with that card added, or -1 for a bust
    levels: list[tuple[int, slice]]
    starts: Ints  # two-card positions: [value, value] unsplit; [others, pair, value] after a split


@dataclass(frozen=True)
class Layout:
    """All positions, and the sets of removed cards that they share."""

    unsplit: Positions
    split: Positions
    out: Ints  # [set, value]: each set of removed cards once, by size
    out_indexed: Multisets


@cache
def layout(max_hands: int, hit_split_aces: bool) -> Layout:
    """A split hand is valued with 1 to `2 * max_hands - 3` other cards of its pair out too."""
    hands = all_hands()
    most_others = 2 * max_hands - 3
    holds_pair_card = hands.counts > 0
    if not hit_split_aces:
        holds_pair_card[hands.counts.sum(axis=1) > 2, ACES] = False
    member = np.repeat(holds_pair_card[:, None, :], most_others, axis=1)
    hand, others, pair = np.nonzero(member)
    place = np.full((len(member) + 1, most_others, 10), -1)  # the spare row is for busts
    place[hand, others, pair] = np.arange(len(hand))

    split_out = hands.counts[hand]
    split_out[np.arange(len(hand)), pair] += others + 1
    out, which = distinct(np.concatenate([hands.counts, split_out]))
    by_size = np.argsort(out.sum(axis=1), kind="stable")
    out, which = out[by_size], np.argsort(by_size)[which]

    everyone = np.arange(len(member))
    unsplit = Positions(
        everyone, which[: len(member)], hands.after, levels_of(hands.hard), hands.two_cards
    )
    split = Positions(
        hand,
        which[len(member) :],
        place[hands.after[hand], others[:, None], pair[:, None]],
        levels_of(hands.hard[hand]),
        place[hands.two_cards, np.arange(most_others)[:, None, None], np.arange(10)[:, None]],
    )
    return Layout(unsplit, split, out, Multisets.of(out))
