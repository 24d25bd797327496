"""Marking one answer."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from numbers import Real

from markupsafe import Markup

from trainer.errors import ArgumentError
from trainer.lessons.exercises import EXERCISES
from trainer.render.markup import markup


@dataclass(frozen=True)
class Mark:
    """The verdict on an answer, with a hint or a moral. It is truthy if the answer was right."""

    right: bool
    words: str

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return self.words

    def _repr_html_(self) -> Markup:
        return markup(
            '<p style="margin:0;padding:6px 10px;border-left:4px solid {edge};background:#8882">'
            "{words}</p>",
            edge="#1f62a8" if self.right else "#c4530a",
            words=self.words,
        )


def check(exercise: str, answer: object) -> Mark:
    """Mark `answer` to an exercise such as "1.2". It gives a hint, and never the answer."""
    found = EXERCISES.get(str(exercise))
    if found is None:
        raise ArgumentError(f"There is no exercise {exercise!r}. They are {', '.join(EXERCISES)}.")
    if answer is ... or answer is None:
        return Mark(False, "Not answered yet. Put your answer in place of the three dots.")
    if not isinstance(answer, Real | Decimal):
        return Mark(False, f"✗ Give a number, not {type(answer).__name__}. Hint: {found.hint}")
    value, right = float(answer), found.answer()
    if abs(value - right) <= found.within:
        return Mark(True, f"✓ Right. {found.moral}")
    if abs(right) < 1 and abs(value / 100 - right) <= found.within:
        return Mark(False, "✗ Nearly: give it as a share of 1, such as 0.25 for 25%.")
    if found.within and value and value == round(right, 2):
        return Mark(False, "✗ Nearly: give more decimal places.")
    return Mark(False, f"✗ Not yet. Hint: {found.hint}")
