"""Play money: `Decimal` dollars, exact to the cent."""

from contextvars import ContextVar
from decimal import Decimal, InvalidOperation

from trainer.engine.errors import BetError

CHIPS = (1, 5, 25, 100, 500)
LEAST_BET = 1
STARTING_BANKROLL = Decimal(2500)
CENT = Decimal("0.01")

# Off in a class that plays for points. The frame sets it round everything that its panels do.
BETTING = ContextVar("betting", default=True)

Amount = Decimal | int | float | str


def to_money(amount: Amount, what: str) -> Decimal:
    """`amount` as dollars, refusing anything negative or finer than a cent."""
    try:
        money = Decimal(str(amount))
        if money >= 0 and money == money.quantize(CENT):
            return money
    except InvalidOperation:
        pass
    raise BetError(f"The {what} must be dollars and whole cents, zero or more, not {amount!r}.")


def dollars(amount: Decimal | float, *, signed: bool = False, cents: bool = False) -> str:
    """The one place where money becomes text: $2,500, $7.50, +$10, −$5."""
    money = Decimal(str(amount)).quantize(CENT)
    sign = "−" if money < 0 else "+" if signed and money > 0 else ""
    number = f"{abs(money):,}" if cents else f"{abs(money):,}".removesuffix(".00")
    return f"{sign}${number}" if BETTING.get() else f"{sign}{number} point{'s' * (number != '1')}"


def if_betting(words: str, otherwise: str = "") -> str:
    return words if BETTING.get() else otherwise
