"""The chances of winning, pushing and losing, on the same terms as `Solution.ev`.

A joint return is twice the chance of a win plus the chance of a push. So it is enough to sweep
the pushes through the positions, with the hits that the solver has already chosen.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from trainer.engine.actions import Action
from trainer.engine.cards import Card, Hand
from trainer.odds.solver.dealer import FINAL_TOTALS, final_totals
from trainer.odds.solver.hands import Floats, all_hands
from trainer.odds.solver.returns import Returns, ShoeOdds
from trainer.odds.solver.solution import Solution


class Chances(NamedTuple):
    """How a play ends. They add up to 1."""

    win: float
    push: float
    lose: float


class Pushes(NamedTuple):
    """[position, upcard]: the joint chance of that upcard and a push."""

    standing: Floats
    hitting: Floats


def outcomes_of(solution: Solution, hand: Hand, upcard: Card) -> dict[Action, Chances]:
    """For standing, hitting and doubling, legal or not. A blackjack counts as any other 21."""
    up, returns, odds = upcard.value - 1, solution._unsplit, solution._odds
    place = solution._place(hand, up)
    given = solution._stake(place, up, odds.rules.peek)
    pushes, here = _pushes(solution), slice(place, place + 1)
    joint = {
        Action.STAND: (returns.stand[place], pushes.standing[place]),
        Action.HIT: (returns.hit[place], pushes.hitting[place]),
        Action.DOUBLE: (
            returns.after_one_card(returns.stand, here)[0],
            returns.after_one_card(pushes.standing, here)[0],
        ),
    }
    chances = {}
    for play, (returned, pushed) in joint.items():
        push = float(pushed[up] / given)
        win = max(0.0, float(returned[up] / given - push) / 2)
        chances[play] = Chances(win, push, max(0.0, 1 - win - push))
    return chances


@lru_cache(maxsize=2)
def _pushes(solution: Solution) -> Pushes:
    return pushes_of(solution._odds, solution._unsplit)


def pushes_of(odds: ShoeOdds, returns: Returns) -> Pushes:
    """For unsplit hands that hit as in `returns`."""
    positions, totals = odds.layout.unsplit, all_hands().total
    finals = final_totals(odds.shoe, odds.layout.out_indexed, odds.rules.hit_soft_17)
    standing = np.zeros_like(returns.stand)  # its spare last row, for a bust, stays empty
    for index, total in enumerate(FINAL_TOTALS):
        level = np.flatnonzero(totals == total)
        standing[level] = finals[index, positions.out[level]]

    hitting, played = np.zeros_like(returns.hit), standing.copy()
    for _, span in positions.levels[1:]:  # from hard 20 down
        hitting[span] = returns.after_one_card(played, span)
        np.copyto(played[span], hitting[span], where=returns.hits[span])
    return Pushes(standing, hitting)
