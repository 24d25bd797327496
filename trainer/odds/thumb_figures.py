"""The solver's figures for a whole rule of thumb: what it saves, and why it holds."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache

from trainer.engine.actions import Action
from trainer.engine.cards import Card, Hand, to_card, value_label
from trainer.engine.chart import Cell, Chart, Topic
from trainer.engine.rules import Rules
from trainer.odds.book import book
from trainer.odds.comparison import copy_the_dealer
from trainer.odds.frequency import INSURANCE, frequencies_at
from trainer.odds.solver.outcomes import Chances, outcomes_of
from trainer.odds.solver.solution import solve
from trainer.odds.thumbs import Thumb, thumbs_of


class ThumbFigures:
    """Figures over the two-card hands of a rule, against some of the upcards."""

    def __init__(self, thumb: Thumb, rules: Rules, upcards: Iterable[int]) -> None:
        self._solution, self._upcards = solve(rules), [to_card(value_label(up)) for up in upcards]
        self._hands = [
            (hand, upcard)
            for upcard in self._upcards
            for value in thumb.values
            for hand in _two_card_hands(Cell(thumb.kind, value, upcard.value), rules)
        ]

    def dealer_busts(self) -> tuple[float, float]:
        """The least and the greatest chance."""
        chances = [self._solution.dealer(upcard)["bust"] for upcard in self._upcards]
        return min(chances), max(chances)

    def least_bust(self) -> float:
        """The least chance that a hit busts the player."""
        return min(self._solution.bust_chance(hand, upcard) for hand, upcard in self._hands)

    def outcome(self, play: Action) -> Chances:
        def chance(place: int) -> float:
            return self._mean(lambda *deal: outcomes_of(self._solution, *deal)[play][place])

        return Chances(chance(0), chance(1), chance(2))

    def split_gain(self) -> float:
        """What splitting is worth beyond the best other play, in first bets."""

        def gain(hand: Hand, upcard: Card) -> float:
            values = self._solution.ev(hand, upcard)
            return values.pop(Action.SPLIT) - max(values.values())

        return self._mean(gain)

    def _mean(self, figure: Callable[[Hand, Card], float]) -> float:
        weights = [_ways(*hand, upcard) for hand, upcard in self._hands]
        total = sum(w * figure(*deal) for w, deal in zip(weights, self._hands, strict=True))
        return total / sum(weights)


def _ways(*cards: Card) -> int:
    """There are four times as many tens as cards of any other value."""
    ways = 1
    for card in cards:
        ways *= 4 if card.value == 10 else 1
    return ways


def _two_card_hands(cell: Cell, rules: Rules) -> list[Hand]:
    pairs = frequencies_at(rules).two_cards.get((Topic(cell, False), False), [])
    return [Hand(map(value_label, values)) for values in pairs]


@lru_cache(maxsize=4)
def by_saving(rules: Rules) -> tuple[Thumb, ...]:
    """The table's rules of thumb, from the one that saves a beginner most."""
    return tuple(sorted(thumbs_of(book(rules)), key=lambda t: saving(t, rules), reverse=True))


def saving(thumb: Thumb, rules: Rules) -> float:
    """Bets a round that someone loses by playing on instinct where this rule applies.

    It is the mean of two instincts: to copy the dealer, and never to risk a bust. The second
    also takes insurance.
    """
    frequencies, right = frequencies_at(rules), book(rules)
    if thumb.kind == "insurance":
        return frequencies.at_stake[INSURANCE] / 2
    copying = copy_the_dealer(rules)
    instincts = (
        {cell: copying[cell] for cell in thumb.cells},
        {cell: _cautious_code(cell) for cell in thumb.cells},
    )
    edges = [solve(rules).edge_of(Chart({**right, **codes}, rules)) for codes in instincts]
    return sum(edges) / len(edges) - frequencies.book_edge


def _cautious_code(cell: Cell) -> str:
    if cell.kind == "soft":
        return "S" if cell.value >= 18 else "H"
    total = 2 * cell.value if cell.kind == "pair" else cell.value
    return "S" if total >= 12 else "H"
