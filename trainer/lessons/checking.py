"""Marking one answer."""

from __future__ import annotations

import math
import reprlib
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass

from markupsafe import Markup

from trainer.errors import ArgumentError
from trainer.lessons.answer_key import EXERCISES
from trainer.lessons.exercise import Exercise, is_number
from trainer.render.markup import markup

_BRIEF = reprlib.Repr()
_BRIEF.maxlist = _BRIEF.maxtuple = 12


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


_BLANK = Mark(False, "Not answered yet. Put your answer in place of the three dots.")


def check(exercise: str | Exercise, answer: object) -> Mark:
    """Mark an answer. The mark shows itself, and is truthy if the answer was right.

    Args:
        exercise: the number of a lesson's exercise, such as "1.2", or an `Exercise` of your own.
        answer: a number or a function, as the exercise asks.

    A wrong number gets a hint, and never the right one. A wrong function is shown the first input
    on which it fails, and what it should have given.

    >>> from trainer.lessons import check
    >>> check("1.2", 4 / 52)
    ✗ Not yet. Hint: How many aces are left, and how many cards?
    """
    if not isinstance(exercise, Exercise) and str(exercise) not in EXERCISES:
        raise ArgumentError(f"There is no exercise {exercise!r}. They are {', '.join(EXERCISES)}.")
    if answer is ... or answer is None:
        return _BLANK
    if not isinstance(exercise, Exercise):
        exercise = EXERCISES[str(exercise)]()  # only now, as some answers take a second to compute
    if callable(exercise.answer):
        return _mark_function(exercise, exercise.answer, answer)
    return _mark_number(exercise, exercise.answer, answer)


def _mark_number(exercise: Exercise, accepted: list[float], answer: object) -> Mark:
    if not is_number(answer):
        return _wrong(exercise, f"Give a number, not {type(answer).__name__}.")
    value, within = float(answer), exercise.within
    if any(_same(value, right, within) for right in accepted):
        return _right(exercise)
    if any(0 < abs(right) < 1 and _same(value / 100, right, within) for right in accepted):
        return Mark(False, "✗ Nearly: give it as a share of 1, such as 0.25 for 25%.")
    if value and any(value == round(right, 2) for right in accepted):
        return _wrong(exercise, "Nearly: give more decimal places.")
    return _wrong(exercise, "Not yet.")


def _mark_function(exercise: Exercise, model: Callable[..., object], answer: object) -> Mark:
    if not callable(answer):
        return Mark(False, "✗ Give the function itself: its name, with no brackets after it.")
    for arguments in exercise.inputs:
        # Copies, because either function may change a list that it is given.
        wanted = model(*deepcopy(arguments))
        shown = ", ".join(map(_shown, arguments))
        case = f"For {shown}" if len(arguments) == 1 else f"For ({shown})"
        try:
            given = answer(*deepcopy(arguments))
        except Exception as error:  # the student's own, so it is feedback
            return _wrong(exercise, f"{case} your function raised {error!r}.")
        if given is ...:
            return _BLANK
        if given is None and wanted is not None:
            return Mark(False, f"✗ {case} your function gave nothing. Is a return missing?")
        if not _same(given, wanted, exercise.within):
            fault = f"your function gave {_shown(given)}, but it should give {_shown(wanted)}"
            return _wrong(exercise, f"{case} {fault}.")
    return _right(exercise)


def _same(given: object, wanted: object, within: float) -> bool:
    given, wanted = _plain(given), _plain(wanted)
    if is_number(given) and is_number(wanted):
        if math.isnan(given) and math.isnan(wanted):
            return True
        return math.isclose(given, wanted, abs_tol=within + 1e-12)  # floats are never quite exact
    if isinstance(given, list | tuple) and isinstance(wanted, list | tuple):
        pairs = zip(given, wanted, strict=False)
        return len(given) == len(wanted) and all(_same(a, b, within) for a, b in pairs)
    if isinstance(given, dict) and isinstance(wanted, dict):
        same_keys = given.keys() == wanted.keys()
        return same_keys and all(_same(given[key], wanted[key], within) for key in wanted)
    return bool(given == wanted)


def _plain(value: object) -> object:
    """NumPy's and pandas' values as Python's own, which compare to one True or False."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return value.to_dict() if hasattr(value, "to_dict") else value


def _shown(value: object) -> str:
    value = _plain(value)
    return f"{value:.6g}" if isinstance(value, float) else _BRIEF.repr(value)


def _right(exercise: Exercise) -> Mark:
    return Mark(True, f"✓ Right. {exercise.moral}".strip())


def _wrong(exercise: Exercise, words: str) -> Mark:
    return Mark(False, f"✗ {words} Hint: {exercise.hint}" if exercise.hint else f"✗ {words}")
