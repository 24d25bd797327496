"""Amounts on the page: dollars, or points in a class that has switched betting off."""

from contextvars import ContextVar
from decimal import Decimal

from trainer.engine.money import dollars

# Whether betting is on. The shell sets it while any of its panels runs.
BETTING = ContextVar("betting", default=True)


def money_words(amount: Decimal | float, *, signed: bool = False, cents: bool = False) -> str:
    """Such as "+$10", or "+10 points"."""
    text = dollars(amount, signed=signed, cents=cents)
    if BETTING.get():
        return text
    sign, _, number = text.partition("$")
    unit = "point" if number == "1" else "points"
    return f"{sign}{number} {unit}"


def if_betting(words: str, otherwise: str = "") -> str:
    """Choose between two wordings."""
    return words if BETTING.get() else otherwise
