"""Share codes: a finished daily in a few dozen characters, and finding them again in a chat."""

from __future__ import annotations

import math
import re
import unicodedata
import zlib
from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from trainer.engine.actions import Action
from trainer.errors import TrainerError
from trainer.practice.codes import from_base32, squash, to_base32
from trainer.practice.daily.attempt import Attempt, finished_attempt
from trainer.practice.facts import FinishedDaily

HEADING = "Blackjack Trainer daily"
LONGEST_PASTE = 50_000  # characters
LONGEST_NAME = 24
_FORMAT = 1
# The format's own list, so that a change to Action cannot change a code.
_PLAYS = tuple(map(Action, ("hit", "stand", "double", "split", "insure", "decline")))
_CHECK_BYTES = 3
_LONGEST_CODE, _MOST_LINES, _LONGEST_PREFIX = 500, 20, 8  # in characters, lines and words
_MARKS = re.compile(
    rf"BJ(?P<format>\d{{1,3}})-|{HEADING.replace(' ', '').upper()}\d{{4}}-\d\d-\d\d"
)


class PasteError(TrainerError):
    """Text that is too long to be friends' results."""


@dataclass(frozen=True)
class Shared:
    """What a share code holds: who played, and the attempt."""

    name: str
    tag: int  # tells namesakes apart, and one's own result from a friend's
    attempt: Attempt

    @property
    def standing(self) -> tuple[Fraction, Decimal]:
        attempt = self.attempt
        return Fraction(attempt.right, len(attempt.plays)), attempt.winnings


@lru_cache(maxsize=512)
def shared(daily: FinishedDaily, name: str) -> Shared:
    tag = zlib.crc32(daily.id.encode()) & 0xFFFF
    return Shared(tidy_name(name), tag, finished_attempt(daily.day, daily.plays))


def tidy_name(name: str) -> str:
    kept = (c for c in " ".join(name.split()) if unicodedata.category(c) not in ("Cc", "Cs"))
    return "".join(kept)[:LONGEST_NAME].strip()


def to_code(result: Shared) -> str:
    """In base 32: its length, the day, the tag, the name, the plays in base 6, and a checksum."""
    number = 1  # keeps leading zeros
    for play in result.attempt.plays:
        number = number * len(_PLAYS) + _PLAYS.index(play)
    name = result.name.encode()
    body = b"".join(
        [
            result.attempt.day.toordinal().to_bytes(3),
            result.tag.to_bytes(2),
            bytes([len(name)]) + name,
            number.to_bytes(math.ceil(number.bit_length() / 8)),
        ]
    )
    body = bytes([1 + len(body) + _CHECK_BYTES]) + body
    return f"BJ{_FORMAT}-" + to_base32(body + _checksum(body))


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)[-_CHECK_BYTES:]


def _from_base32(text: str, size: int) -> bytes:
    return from_base32(text[: math.ceil(size * 8 / 5)])[:size]


def _from_code(text: str) -> Shared:
    """`text` follows the code's dash, and may run on into other words."""
    data = _from_base32(text, _from_base32(text, 1)[0])
    body = data[:-_CHECK_BYTES]
    if len(data) != data[0] or data[-_CHECK_BYTES:] != _checksum(body):
        raise ValueError("the checksum is wrong")
    day, tag = date.fromordinal(int.from_bytes(body[1:4])), int.from_bytes(body[4:6])
    name_end = 7 + body[6]  # that byte is the name's length
    name, number = body[7:name_end], int.from_bytes(body[name_end:])
    plays: list[Action] = []
    while number > 1:
        number, digit = divmod(number, len(_PLAYS))
        plays.insert(0, _PLAYS[digit])
    return Shared(tidy_name(name.decode()), tag, finished_attempt(day, plays))


def read_paste(text: str, day: date) -> tuple[list[Shared], list[str]]:
    """The different results for `day` in `text`, and in words whatever could not be used."""
    if len(text) > LONGEST_PASTE:
        raise PasteError(
            f"That paste is over the limit of {LONGEST_PASTE:,} characters. Paste fewer messages."
        )
    words = [list(map(squash, line.split())) for line in text.splitlines()]
    lines = list(map("".join, words))
    ends, squashed = list(accumulate(map(len, lines))), "".join(lines)
    marks = list(_MARKS.finditer(squashed))
    found: dict[tuple[object, ...], Shared] = {}
    problems = []
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        where = f"on line {bisect_right(ends, mark.start()) + 1}"
        line = bisect_right(ends, mark.end() - 1)
        rest = squashed[mark.end() : min(ends[line], mark.end() + _LONGEST_CODE)]
        if not mark["format"]:  # a heading, which a code should follow
            if not (following and following["format"]):
                problems.append(f"The result {where} has no code. Ask for all of its lines.")
            continue
        if int(mark["format"]) > _FORMAT:
            problems.append(f"The code {where} is from a newer release. Upgrade to read it.")
            continue
        result = _try_code(rest, words[line + 1 : line + _MOST_LINES])
        if result is None:
            problems.append(f"The code {where} is damaged or cut short. Ask for it again.")
        elif result.attempt.day != day:
            whose = f"{result.name}'s code" if result.name else "The code"
            problems.append(f"{whose} {where} is for another day, {result.attempt.day}.")
        else:
            found.setdefault((result.name, result.tag, result.attempt.plays), result)
    if text.strip() and not marks:
        problems.append(f"No code found. A code starts with BJ{_FORMAT}-.")
    return list(found.values()), problems


def _try_code(start: str, later_lines: list[list[str]]) -> Shared | None:
    """A wrapped code may be hyphenated, and each line may open with a time and a sender."""
    for skipped in range(_LONGEST_PREFIX):
        text = start + "".join("".join(words[skipped:]) for words in later_lines)
        with suppress(ValueError, IndexError):
            return _from_code(text.replace("-", ""))
    return None


def ranking(own: Shared, friends: list[Shared]) -> list[tuple[int, Shared]]:
    others = [f for f in friends if (f.tag, f.attempt.plays) != (own.tag, own.attempt.plays)]
    return in_order([own, *others])


def in_order(results: list[Shared]) -> list[tuple[int, Shared]]:
    """By accuracy, then by winnings. Equals share a place."""
    ranked = sorted(results, key=lambda result: result.standing, reverse=True)
    standings = [result.standing for result in ranked]
    return [(standings.index(result.standing) + 1, result) for result in ranked]
