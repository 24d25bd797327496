"""The daily shoe. Its order is part of the game, and must never change."""

from datetime import date, datetime
from functools import lru_cache
from hashlib import sha256

from trainer.engine.cards import DECK, Card
from trainer.engine.errors import ShoeError
from trainer.engine.shoe import Shoe
from trainer.errors import shown

_CARDS = 312


def daily_shoe(day: date) -> Shoe:
    """The six decks that everyone plays on `day`, in order. It never shuffles.

    >>> from datetime import date
    >>> len(daily_shoe(date(2027, 1, 1)))
    312
    """
    if not isinstance(day, date):
        raise ShoeError(f"Expected a date, such as datetime.date(2027, 1, 1), not {shown(day)}.")
    return Shoe.stacked(_order(day.date() if isinstance(day, datetime) else day))


@lru_cache(maxsize=8)
def _order(day: date) -> tuple[Card, ...]:
    def digest(place: int) -> bytes:
        return sha256(f"daily:{day.isoformat()}:{place}".encode("ascii")).digest()

    return tuple(DECK[place % len(DECK)] for place in sorted(range(_CARDS), key=digest))
