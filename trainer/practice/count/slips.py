"""A wrong running count: the cards since it was last known, and where it may have slipped."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from trainer.engine.cards import Card, to_cards
from trainer.engine.counting import System


class SeenRound(NamedTuple):
    """A round's cards as text, in the order in which they were face up."""

    cards: str
    hole_place: int | None  # among them


class Counted(NamedTuple):
    """One card of a recount."""

    card: Card
    tag: int
    running: int  # with this card
    round: int  # since the shuffle, from 1
    is_hole: bool


class Cause(Enum):
    """What would give just the wrong answer that was given."""

    STOPPED_EARLY = auto()  # the last cards of the last round were not counted
    HOLE_CARDS = auto()  # none of them was counted
    SIGN = auto()
    ONE_CARD = auto()  # was missed, or counted the wrong way
    SEVERAL = auto()


class Slip(NamedTuple):
    """`places`, in the recount, are the cards at which it may have happened."""

    cause: Cause
    places: tuple[int, ...] = ()


def recount(rounds: Iterable[SeenRound], system: System, since: int) -> list[Counted]:
    """The cards after the first `since`, each with the count that it leaves."""
    counted, running = [], 0
    for number, seen in enumerate(rounds, start=1):
        for place, card in enumerate(to_cards(seen.cards)):
            tag = system.count([card])
            running += tag
            counted.append(Counted(card, tag, running, number, place == seen.hole_place))
    return counted[since:]


def likely_slip(cards: Sequence[Counted], answer: int) -> Slip:
    """The simplest account of a wrong answer. Only the player can know what really happened."""
    right, last_round = cards[-1].running, cards[-1].round
    error = answer - right
    tagged = [(place, each) for place, each in enumerate(cards) if each.tag]

    holes = [(place, each) for place, each in tagged if each.is_hole]
    if error == -sum(each.tag for _, each in holes):
        return Slip(Cause.HOLE_CARDS, tuple(place for place, _ in holes))
    for place, each in reversed(tagged[-3:]):
        if each.round == last_round and each.running - each.tag == answer:
            return Slip(Cause.STOPPED_EARLY, (place,))
    if answer == -right and abs(right) > 1:
        return Slip(Cause.SIGN, (len(cards) - 1,))
    suspects = [place for place, each in tagged if error in (-each.tag, -2 * each.tag)]
    if suspects:
        return Slip(Cause.ONE_CARD, tuple(suspects))
    return Slip(Cause.SEVERAL)
