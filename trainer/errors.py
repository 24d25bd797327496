"""The base of all our errors, and help with refusing an argument."""

from collections.abc import Hashable
from decimal import Decimal
from numbers import Real
from typing import Any

_LONGEST_SHOWN = 80


class TrainerError(ValueError):
    """Something refused, with a message that names the cause. Any other exception is a bug."""


class ArgumentError(TrainerError):
    """An argument of a public function that is of the wrong kind, or out of range."""


def shown(value: object) -> str:
    """A bad value for a message, cut short. Python will not write out an enormous number."""
    try:
        text = repr(value)
    except ValueError:
        return "a number with thousands of digits"
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"


def as_text(value: object) -> str:
    """`str(value)`, for a value that may be a number too long for Python to write out."""
    try:
        return str(value)
    except ValueError:
        return shown(value)


def checked_number(value: Any, name: str, least: float, most: float) -> float:
    is_number = isinstance(value, Real | Decimal) and not isinstance(value, bool)
    if not is_number or value != value or not least <= value <= most:  # NaN is unequal to itself
        raise ArgumentError(
            f"{name} must be a number from {least:,} to {most:,}, not {shown(value)}."
        )
    return float(value)


def checked_switch(value: object, name: str) -> bool:
    """NumPy's True and False will do too."""
    if not isinstance(value, Hashable) or value not in {True, False}:
        raise ArgumentError(f"{name} must be True or False, not {shown(value)}.")
    return bool(value)
