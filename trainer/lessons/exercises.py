"""The lessons' exercises. Their answers are computed, when asked for."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from trainer.engine.actions import Action
from trainer.engine.baccjack.coup import COMMISSION, PAYS, Spot
from trainer.engine.cards import Hand, value_label
from trainer.engine.chart import UPCARDS, Cell
from trainer.engine.rules import HOME, Rules
from trainer.odds.baccjack import baccjack_odds, chances
from trainer.odds.book import book
from trainer.odds.solver.solution import solve


class Exercise(NamedTuple):
    """How to mark an exercise. An answer is right if it is `within` so much of the true one."""

    answer: Callable[[], float]
    within: float
    hint: str
    moral: str


def _bust(upcard: int, rules: Rules = HOME) -> float:
    return solve(rules).dealer(value_label(upcard), peeked=False)["bust"]


def _edge(rules: Rules) -> float:
    return solve(rules).edge_of(book(rules))


def _player_given_a_winner() -> float:
    odds = chances(6)
    return odds["player_wins"] / (odds["player_wins"] + odds["dealer_wins"])


def _doubled_bets_covered(bankroll: int, bet: int) -> int:
    """How many bets in a row the bankroll can lose, if each is twice the last."""
    count = 0
    while bet <= bankroll:
        bankroll -= bet
        bet *= 2
        count += 1
    return count


EXERCISES = {
    "1.1": Exercise(
        lambda: Hand("A A 7 5").total,
        0,
        "Count each ace as 1. Would ten more still be 21 or less?",
        "Neither ace can count 11, so the hand is hard.",
    ),
    "1.2": Exercise(
        lambda: 3 / 51,
        0.001,
        "How many aces are left, and how many cards?",
        "Each card that comes out changes the chances of the next.",
    ),
    "1.3": Exercise(
        lambda: 2 * 4 / 52 * 16 / 51,
        0.0004,
        "Multiply the two draws' chances. The ace can come first or second.",
        "Two orders give the same hand, so both count.",
    ),
    "1.4": Exercise(
        lambda: (4 * 24 - 1 + 96 - 1) / 310,
        0.0005,
        "Use deck * 6, and take your own two cards out of it first.",
        "In a bigger shoe, the cards that you hold matter less.",
    ),
    "2.1": Exercise(
        lambda: max(UPCARDS, key=_bust),
        0,
        "The experiment is too rough to part the top two. Use the exact chances.",
        "From there the dealer most often holds 12 to 16, and must draw.",
    ),
    "2.2": Exercise(
        lambda: 2**2,
        0,
        "The error shrinks with the square root of the number of hands.",
        "Each further digit costs a hundred times the work, so exact answers are worth having.",
    ),
    "2.3": Exercise(
        lambda: 1 - _bust(7) - solve().dealer("7", peeked=False)[17],
        0.001,
        "Add the exact chances of 18, 19, 20 and 21.",
        "Compare it with the chance of exactly 17, which a ten in the hole gives.",
    ),
    "2.4": Exercise(
        lambda: _bust(6, Rules(hit_soft_17=True)) - _bust(6),
        0.001,
        "Solve Rules(hit_soft_17=True) too, and subtract the usual table's chance.",
        "Yet the rule helps the dealer, who also makes more totals above 17.",
    ),
    "3.1": Exercise(
        lambda: 4 / 6 - 5 / 6,
        0.004,
        "Multiply each result by its chance, and add. A loss is negative.",
        "Paying 5 would make it fair.",
    ),
    "3.2": Exercise(
        lambda: solve().ev("T 3", "6")[Action.STAND],
        0.001,
        "Standing on 13, you win only if the dealer busts, and lose otherwise.",
        "It loses, but less than any other play.",
    ),
    "3.3": Exercise(
        lambda: min(total for total in range(12, 21) if book()[Cell("hard", total, 2)] == "S"),
        0,
        "Go down the picture's first column until standing is worth more.",
        "You have just derived a square of the chart.",
    ),
    "3.4": Exercise(
        lambda: 1 / (2 + 1),
        0.004,
        "Solve 2 × p − 1 × (1 − p) = 0.",
        "A fresh shoe holds a smaller share of tens than that.",
    ),
    "4.1": Exercise(
        lambda: -1000 * 25 * _edge(HOME),
        8,
        "Multiply the hands, the bet and the edge. A loss is negative.",
        "That is small beside the width of the fan.",
    ),
    "4.2": Exercise(
        lambda: 2**2,
        0,
        "Look at where the gap stands in the formula.",
        "Small mistakes hide for a very long time, so judge your plays and not your results.",
    ),
    "4.3": Exercise(
        lambda: _doubled_bets_covered(bankroll=2500, bet=5),
        0,
        "Add up 5 + 10 + 20 + … for as long as the sum is within the bankroll.",
        "A run like that is rare in ten hands, and common in a thousand.",
    ),
    "4.4": Exercise(
        lambda: _edge(Rules(blackjack_pays=1.2)) - _edge(HOME),
        0.0005,
        "Use edge(Rules(blackjack_pays=1.2)), and subtract the home table's.",
        "That one line on the felt costs more than the other rules here together.",
    ),
    "5.1": Exercise(
        lambda: baccjack_odds()[Spot.BOTH],
        0.002,
        f"The Dealer draws from a shoe with one ace and one ten fewer. It pays {PAYS[Spot.BOTH]}.",
        "The biggest prize is among the worst bets.",
    ),
    "5.2": Exercise(
        lambda: 1 / chances(6)["player_natural"] - 1,
        0.1,
        "Find the pay-out for which chance × pay-out equals 1 − chance.",
        "The gap between that and what it pays is the house's.",
    ),
    "5.3": Exercise(
        lambda: baccjack_odds()[Spot.DEALER] + float(COMMISSION) * chances(6)["dealer_wins"],
        0.03,  # it is read off an experiment
        "With no commission it is the share of Dealer wins less the share of Player wins.",
        "Without the commission, the house would lose.",
    ),
    "5.4": Exercise(
        lambda: _player_given_a_winner() ** 2 + (1 - _player_given_a_winner()) ** 2,
        0.004,
        "Either both rounds go to the Player, or both to the Dealer.",
        "Streaks need no cause: chance alone makes them.",
    ),
}
