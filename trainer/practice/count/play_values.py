"""What a play is worth at each true count, and in the very shoe that it was made from."""

from __future__ import annotations

from collections.abc import Sequence

from trainer.engine.actions import Action
from trainer.engine.counting import System
from trainer.engine.errors import ShoeError
from trainer.odds.counting.curves import count_curves
from trainer.practice.facts import Question
from trainer.practice.grading import cell_for
from trainer.practice.pricing import values_of


def values_by_count(
    question: Question, system: System, counts: Sequence[float]
) -> dict[Action, list[float]]:
    """For the legal plays, over all the hands of the cell. Empty for a cell that is never dealt."""
    by_legal = count_curves(question.rules, system).by_cell.get(cell_for(question), {})
    # A short bankroll, or a third hand, can leave a set of plays that has no curve of its own.
    wider = (curve for legal, curve in by_legal.items() if set(question.legal) <= set(legal))
    curve = by_legal.get(question.legal) or next(wider, None)
    if curve is None:
        return {}
    return {play: curve.value(play, counts).tolist() for play in question.legal}


def exact_values(question: Question, unseen: Sequence[int]) -> dict[Action, float]:
    """`unseen` counts the cards left, aces to tens. Empty if they are too few to be solved."""
    shoe = list(unseen)
    for card in (*question.cards, question.upcard):  # the solver deals these itself
        shoe[card.value - 1] += 1
    try:
        return values_of(question, shoe)
    except ShoeError:
        return {}
