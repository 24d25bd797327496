"""The simulator's compiled loop. Tests check that it matches `engine/round.py` card for card.

Cards are values, 1 to 10. Every legal play comes from tables that the engine's own rules fill.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, ParamSpec, TypeVar

import numba
import numpy as np
from numpy.typing import NDArray

from trainer.odds.solver.hands import Flags, Floats, Ints
from trainer.odds.solver.openings import DOUBLE, HIT, SPLIT, SURRENDER

Cards = NDArray[np.int8]
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def _compiled(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    try:
        fast: Callable[Arguments, Result] = numba.njit(function, cache=True, nogil=True)
    except RuntimeError:  # nowhere to write the cache
        fast = numba.njit(function, nogil=True)
    return fast


class Game(NamedTuple):
    """A table's rules and a chart, as plain arrays and numbers that numba can compile."""

    first_plays: Ints  # [hands held - 1, card - 1, card - 1, upcard - 1]
    hits: Flags  # [soft, total, upcard - 1]
    dealer_draws: Flags  # [soft, total]
    peek: bool
    blackjack_pays: float
    size: int
    cut: int
    longest_round: int  # in cards


@_compiled
def _shuffle(cards: Cards, state: NDArray[np.uint64]) -> None:
    """A Fisher–Yates shuffle on SplitMix64, since NumPy's generators would dominate the time."""
    seed = state[0]
    for last in range(len(cards) - 1, 0, -1):
        seed += np.uint64(0x9E3779B97F4A7C15)
        bits = (seed ^ (seed >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        other = ((bits >> np.uint64(32)) * np.uint64(last + 1)) >> np.uint64(32)
        cards[last], cards[other] = cards[other], cards[last]
    state[0] = seed


@_compiled
def _total(hard: int, ace: bool) -> tuple[int, int]:
    """1 if the hand is soft and 0 if not, for use as an index; and its total."""
    soft = int(ace and hard <= 11)
    return soft, hard + 10 * soft


@_compiled
def _is_natural(one: int, other: int) -> bool:
    return one + other == 11 and one * other == 10


@_compiled
def deal_rounds(game: Game, cards: Cards, at: int, state: NDArray[np.uint64], nets: Floats) -> int:
    """Fill `nets`, dealing from place `at`. Returns the next place.

    `cards` has room after the shoe for the shuffled discards that follow if it runs dry.
    """
    first_plays, hits, dealer_draws, peek, blackjack_pays, size, cut, longest_round = game
    seconds, totals, stakes = np.zeros(4, np.int64), np.zeros(4, np.int64), np.zeros(4, np.int64)
    for number in range(len(nets)):
        if at >= cut:
            _shuffle(cards[:size], state)
            at = 0
        if size - at < longest_round:
            cards[size : size + at] = cards[:at]
            _shuffle(cards[size : size + at], state)

        first, up, seconds[0], hole = cards[at], cards[at + 1], cards[at + 2], 0
        at += 3
        natural = _is_natural(first, seconds[0])
        if peek or (natural and (up == 1 or up == 10)):
            hole = cards[at]
            at += 1
        if _is_natural(up, hole) or natural:
            if _is_natural(up, hole):
                nets[number] = 0.0 if natural else -1.0
            else:
                nets[number] = blackjack_pays
            continue

        # `seconds` holds the second cards of the hands still to play, the next one last.
        net, held, waiting, live = 0.0, 1, 1, 0
        while waiting:
            waiting -= 1
            second = seconds[waiting]
            play = first_plays[held - 1, first - 1, second - 1, up - 1]
            if play == SPLIT:
                seconds[waiting + 1], seconds[waiting] = cards[at], cards[at + 1]
                at, held, waiting = at + 2, held + 1, waiting + 2
                continue
            hard, ace = first + second, first == 1 or second == 1
            soft, total = _total(hard, ace)
            drawing = play in (HIT, DOUBLE)
            while drawing:
                hard, ace, at = hard + cards[at], ace or cards[at] == 1, at + 1
                soft, total = _total(hard, ace)
                drawing = play == HIT and total < 21 and hits[soft, total, up - 1]
            stake = 2 if play == DOUBLE else 1
            if play == SURRENDER or total > 21:
                net -= 0.5 if play == SURRENDER else stake
            else:
                totals[live], stakes[live] = total, stake
                live += 1

        if live:
            if not peek:
                hole = cards[at]
                at += 1
            hard, ace = up + hole, up == 1 or hole == 1
            soft, total = _total(hard, ace)
            blackjack = total == 21
            while total <= 21 and dealer_draws[soft, total]:
                hard, ace, at = hard + cards[at], ace or cards[at] == 1, at + 1
                soft, total = _total(hard, ace)
            to_beat = 0 if total > 21 else total
            if blackjack:
                to_beat = 22  # it beats even a drawn 21
            for hand in range(live):
                net += stakes[hand] * np.sign(totals[hand] - to_beat)
        nets[number] = net
    return at
