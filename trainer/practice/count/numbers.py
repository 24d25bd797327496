"""Tags and the answers to quick questions, as a player types them."""

from __future__ import annotations

import re

from trainer.engine.counting import System, system_with
from trainer.engine.errors import CountingError
from trainer.errors import shown
from trainer.practice.count.typed import read_count

_DECKS = re.compile(r"([0-9]{1,2})?([.,](5|0|)0?)?")


def read_tags(text: str) -> System:
    """Ten whole numbers, aces to tens, with spaces or commas between."""
    words = re.sub(r"[,;\[\]()]", " ", text).split()
    if len(words) != 10:
        raise CountingError(
            f"Type ten tags, for the ace, 2 to 9, and the tens. You typed {len(words)}."
        )
    return system_with(read_whole(word, "A tag") for word in words)


def read_whole(text: str, what: str) -> int:
    """`what` begins the sentence that refuses anything else."""
    try:
        return read_count(text)
    except CountingError:
        raise CountingError(
            f"{what} is a whole number, such as 2, 0 or -1, not {shown(text)}."
        ) from None


def read_decks(text: str) -> float:
    number = text.strip()
    if not _DECKS.fullmatch(number) or not any(map(str.isdigit, number)):
        raise CountingError(
            f"Give the decks to the nearest half, such as 3 or 2.5, not {shown(text)}."
        )
    return float(number.replace(",", "."))
