"""Which question of an assignment, and which attempt, a logged answer belongs to."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

from trainer.engine.cards import value_label
from trainer.practice.coursework.assignment import Assignment


class Place(NamedTuple):
    """Both count from 1."""

    attempt: int
    question: int


class Numbering:
    """Numbers one student's answers, which must be given in the order of play.

    The log does not hold these numbers. A student's first answer to a hand belongs to the first
    attempt and the next to the second, on whichever machine they were given.
    """

    def __init__(self, assignment: Assignment) -> None:
        self._questions: dict[tuple[str, str], list[int]] = defaultdict(list)
        for number, hand in enumerate(assignment.hands, start=1):
            self._questions[str(hand.cards), value_label(hand.upcard.value)].append(number)
        self._answered: Counter[tuple[str, str]] = Counter()

    def next(self, cards: str, upcard: str) -> Place | None:
        """For those columns of `decisions()`. None if the assignment has no such hand."""
        questions = self._questions.get((cards, upcard))
        if not questions:
            return None
        earlier, index = divmod(self._answered[cards, upcard], len(questions))
        self._answered[cards, upcard] += 1
        return Place(earlier + 1, questions[index])
