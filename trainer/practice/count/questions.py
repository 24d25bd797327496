"""The quick questions of the first steps: a card, a pair, a discard tray and a true count."""

from __future__ import annotations

import random
from itertools import combinations
from typing import NamedTuple

from trainer.engine.cards import DECK, Hand
from trainer.engine.counting import System
from trainer.engine.rules import Rules
from trainer.practice.count.grading import HALF_DECK
from trainer.practice.facts import Asked

_CANCELLING = 0.5  # the share of pairs that are picked to cancel
_OFF_THE_MARK = 6  # cards from a half deck at most, since no eye can judge a tray in between
_SHOES_TRIED = 3  # for a true count; the one furthest from 0 is asked


class Posed(NamedTuple):
    """A question as it is saved."""

    cards: str = ""
    running: int = 0
    unseen: int = 0


def pose(asked: Asked, rules: Rules, system: System, rng: random.Random) -> Posed:
    if asked in (Asked.TAG, Asked.PAIR):
        cards = Hand([rng.choice(DECK)]) if asked == Asked.TAG else _pair(system, rng)
        return Posed(str(cards), running=system.count(cards))
    unseen = _cards_left(rules, rng)
    if asked == Asked.DECKS_LEFT:
        return Posed(unseen=unseen)
    shoe = DECK * rules.decks
    counts = [system.count(rng.sample(shoe, len(shoe) - unseen)) for _ in range(_SHOES_TRIED)]
    return Posed(running=max(counts, key=abs), unseen=unseen)


def possible_sums(asked: Asked, system: System) -> list[int]:
    """Every answer that a card, or a pair, can have."""
    tags = set(system.tags)
    return sorted(tags if asked == Asked.TAG else {one + other for one in tags for other in tags})


def _pair(system: System, rng: random.Random) -> Hand:
    if rng.random() < _CANCELLING:
        pairs = combinations(DECK, 2)
        cancelling = [pair for pair in pairs if system.count(pair[:1]) and not system.count(pair)]
        if cancelling:  # a system of one's own may have none
            return Hand(rng.sample(rng.choice(cancelling), 2))
    return Hand(rng.sample(DECK, 2))


def _cards_left(rules: Rules, rng: random.Random) -> int:
    """Near a half deck, and no deeper into the shoe than the nearest one to the cut card."""
    size = rules.decks * len(DECK)
    deepest = min(max(1, round(size * rules.penetration / HALF_DECK)), 2 * rules.decks - 1)
    shallowest = 1 if deepest > 1 else 0  # else one deck would always have the same answer
    dealt = HALF_DECK * rng.randint(shallowest, deepest)
    return size - abs(dealt + rng.randint(-_OFF_THE_MARK, _OFF_THE_MARK))
