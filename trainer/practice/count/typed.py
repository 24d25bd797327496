"""A ramp and a count, as a player types them."""

from __future__ import annotations

import re

from trainer.engine.errors import CountingError
from trainer.errors import shown

MOST_STEPS = 8  # so that each bet has a key
MOST_LEAST_BETS = 50
_BET = re.compile(r"[0-9]{1,6}")
_COUNT = re.compile(r"[+-]?[0-9]{1,5}")
_MINUS_SIGNS = str.maketrans("−–—", "---", " ")


def read_ramp(text: str) -> list[int]:
    """Whole numbers, with spaces, commas or dashes between."""
    words = re.sub(r"(?<=[0-9])[-–](?=[0-9])|[,;]", " ", text).split()
    if not 0 < len(words) <= MOST_STEPS:
        raise CountingError(f"A ramp has 1 to {MOST_STEPS} numbers, such as 1 2 4 8 12.")
    for word in words:
        if not _BET.fullmatch(word) or not 1 <= int(word) <= MOST_LEAST_BETS:
            raise CountingError(
                f"Each step of a ramp is a whole number of least bets, from 1 to "
                f"{MOST_LEAST_BETS}, not {shown(word)}."
            )
    return [int(word) for word in words]


def read_count(text: str) -> int:
    number = text.translate(_MINUS_SIGNS)
    if not _COUNT.fullmatch(number):
        raise CountingError("A running count is a whole number, such as 3, 0 or -2.")
    return int(number)
