"""Play money: `Decimal` dollars, exact to the cent."""

from decimal import Decimal, InvalidOperation

from trainer.engine.errors import BetError
from trainer.errors import as_text, shown

CHIPS = (1, 5, 25, 100, 500)
LEAST_BET = 1
STARTING_BANKROLL = Decimal(2500)
CENT = Decimal("0.01")

Amount = Decimal | int | float | str


def to_money(amount: Amount, what: str) -> Decimal:
    """`amount` as dollars, refusing anything negative or finer than a cent."""
    try:
        money = Decimal(as_text(amount))
        if money >= 0 and money == money.quantize(CENT):
            return money
    except InvalidOperation:
        pass
    raise BetError(
        f"The {what} must be dollars and whole cents, zero or more, not {shown(amount)}."
    )


def dollars(amount: Decimal | float, *, signed: bool = False, cents: bool = False) -> str:
    """Money as text: $2,500, $7.50, +$10, −$5."""
    money = Decimal(str(amount)).quantize(CENT)
    number = f"{abs(money):,}"
    if not cents:
        number = number.removesuffix(".00")
    if money < 0:
        return f"−${number}"
    return f"+${number}" if signed and money > 0 else f"${number}"
