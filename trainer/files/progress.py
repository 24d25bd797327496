"""The progress file: gzipped JSON lines. A header, then each table's rows as arrays."""

from __future__ import annotations

import gzip
import io
import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import IO, Any

from trainer.engine.actions import to_action, to_actions
from trainer.engine.baccjack.bets import bets_from_text, bets_to_text
from trainer.engine.rules import Rules, rules_from_json, rules_to_json
from trainer.errors import TrainerError
from trainer.practice.daily.attempt import HANDS, finished_attempt
from trainer.practice.daily.session import Begun, dump_begun, load_begun
from trainer.practice.facts import BACCJACK, BLACKJACK, question_from_text

FORMAT = 1
MOST_BYTES = 200_000_000
MOST_ROWS = 1_500_000  # of each kind
_MARK = "blackjack_trainer_progress"
_LONGEST_LINE = 4096
_NO_SUITS = str.maketrans("", "", "SHDC")

Check = Callable[[Any], object]


class ProgressFileError(TrainerError):
    """A file that is not a whole progress file."""


def _whole(low: int, high: int) -> Check:
    return lambda value: type(value) is int and low <= value <= high


@lru_cache(maxsize=256)
def _is_rules(text: str) -> bool:
    return rules_to_json(rules_from_json(text)) == text


def _is_flag(value: object) -> bool:
    return type(value) is bool


def _is_day(text: str) -> bool:
    return date.fromisoformat(text).isoformat() == text and "1970" < text < "2191"


def _is_bets(text: object) -> bool:
    return isinstance(text, str) and bets_to_text(bets_from_text(text)) == text


_is_plays = re.compile(r"[a-z ]*").fullmatch
_is_id = re.compile(r"[A-Za-z0-9][A-Za-z0-9_:.-]{0,63}").fullmatch
_is_cards = re.compile(r"[A2-9TJQK][SHDC]?( [A2-9TJQK][SHDC]?)*").fullmatch
_is_cents = _whole(0, 10**12)
_is_net = _whole(-(10**12), 10**12)
_FACT: dict[str, Check] = {
    "id": _is_id,
    "time_us": _whole(86_400 * 10**6, 7 * 10**15),  # 1970 to 2191
    "game": {BLACKJACK, BACCJACK}.__contains__,
}
FIELDS: dict[str, dict[str, Check]] = {
    "decisions": _FACT
    | {
        "activity": _is_id,
        "run": _is_id,
        "rules": _is_rules,
        "cards": _is_cards,
        "upcard": _is_cards,
        "legal": str.isascii,
        "after_split": _is_flag,
        "action": str.isascii,
        "hinted": _is_flag,
        "seconds": lambda value: type(value) in (int, float) and 0 <= value < 1e10,
        "stake_cents": _is_cents,
    },
    "rounds": _FACT
    | {
        "activity": _is_id,
        "rules": _is_rules,
        "bet_cents": _is_cents,
        "funds_cents": _is_cents,
        "cards": _is_cards,
        "plays": _is_plays,
        "net_cents": _is_net,
    },
    "resets": _FACT | {"before_cents": _is_cents, "after_cents": _is_cents},
    "dailies": _FACT | {"day": _is_day, "plays": _is_plays},
    "coups": _FACT
    | {"funds_cents": _is_cents, "bets": _is_bets, "cards": _is_cards, "net_cents": _is_net},
}


@dataclass(frozen=True)
class Header:
    player_id: str
    player: str
    bankroll_cents: int
    baccjack_cents: int
    rules: Rules
    daily: Begun | None  # an attempt in progress
    counts: Mapping[str, int]


def write_progress(
    file: IO[bytes], header: Header, rows_of: Callable[[str], Iterable[Sequence[Any]]]
) -> None:
    _check_counts(header.counts)
    first = {_MARK: FORMAT, **vars(header), "rules": rules_to_json(header.rules)}
    first["daily"] = header.daily and dump_begun(header.daily)
    encode = json.JSONEncoder(separators=(",", ":")).encode
    packed = gzip.GzipFile("", "wb", compresslevel=5, fileobj=file)
    with io.TextIOWrapper(packed, encoding="ascii", newline="\n") as text:
        text.write(encode(first) + "\n")
        for table in FIELDS:
            text.writelines(encode(tuple(row)) + "\n" for row in rows_of(table))


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise ProgressFileError(
            f"That file is {size / 1e6:,.0f} MB. The limit is {MOST_BYTES / 1e6:.0f} MB."
        )


def read_progress(file: IO[bytes]) -> tuple[Header, Iterator[tuple[str, dict[str, Any]]]]:
    """The header, and (table, row) pairs. The file is known to be whole only when those end."""
    check_size(file.seek(0, io.SEEK_END))
    file.seek(0)
    is_packed = file.read(2) == b"\x1f\x8b"  # some browsers unpack what they download
    file.seek(0)
    lines = _lines(gzip.GzipFile(mode="rb", fileobj=file) if is_packed else file)
    header = _header(next(lines, b""))
    return header, _rows(header, lines)


def _lines(file: gzip.GzipFile | IO[bytes]) -> Iterator[bytes]:
    try:
        yield from iter(lambda: file.readline(_LONGEST_LINE), b"")
    except EOFError:
        raise _damaged("it is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise _damaged("its checksum or packing is wrong") from None


def _damaged(cause: str) -> ProgressFileError:
    return ProgressFileError(f"That progress file is damaged: {cause}. Nothing was changed.")


def _header(line: bytes) -> Header:
    try:
        fields = json.loads(line)
        found = fields.pop(_MARK)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ProgressFileError(
            "That is not a Blackjack Trainer progress file. Nothing was changed. "
            "Use the file from Download progress; a CSV or the store itself cannot be uploaded."
        ) from None
    if type(found) is int and found > FORMAT:
        raise ProgressFileError(
            f"That progress file is from a newer release (format {found}; this one reads "
            f"{FORMAT}). Upgrade Blackjack Trainer to open it."
        )
    try:
        daily = None if fields["daily"] is None else _checked_begun(load_begun(fields["daily"]))
        header = Header(**fields | {"rules": rules_from_json(fields["rules"]), "daily": daily})
        counted = all(_whole(0, 10**18)(header.counts[table]) for table in FIELDS)
        funded = _is_cents(header.bankroll_cents) and _is_cents(header.baccjack_cents)
        sound = found == FORMAT and counted and funded
    except (ValueError, KeyError, TypeError, RecursionError):
        sound = False
    if not sound:
        raise _damaged("its first line is unreadable")
    _check_counts(header.counts)
    return header


def _checked_begun(begun: Begun) -> Begun:
    timed = begun.time.tzinfo and all(_is_day(str(d)) for d in (begun.day, begun.time.date()))
    if not (timed and _whole(1, HANDS)(begun.dealt)) or begun.attempt.finished:
        raise ValueError("not an attempt in progress")
    return begun


def _check_counts(counts: Mapping[str, int]) -> None:
    for table in FIELDS:
        if counts[table] > MOST_ROWS:
            raise ProgressFileError(
                f"A progress file holds at most {MOST_ROWS:,} {table}, not {counts[table]:,}."
            )


def _rows(header: Header, lines: Iterator[bytes]) -> Iterator[tuple[str, dict[str, Any]]]:
    number = 1
    for table, checks in FIELDS.items():
        for _ in range(header.counts[table]):
            number += 1
            if (line := next(lines, None)) is None:
                raise _damaged("it is cut short")
            try:
                row = dict(zip(checks, json.loads(line), strict=True))
                bad = [name for name, check in checks.items() if not check(row[name])]
                if not bad and not _could_be_played(table, row):
                    bad = ["play"]
            except (ValueError, TypeError, RecursionError):
                raise _damaged(f"line {number:,} is unreadable") from None
            if bad:
                raise _damaged(f"line {number:,} has an impossible {bad[0]}")
            yield table, row
    if next(lines, b"").strip():  # reading to the end also checks gzip's checksum
        raise _damaged("it has more lines than its first line says")


def _could_be_played(table: str, row: dict[str, Any]) -> bool:
    if table == "dailies":
        finished_attempt(date.fromisoformat(row["day"]), to_actions(row["plays"]))  # or raises
    if table != "decisions":
        return True
    cards, upcard = (row[name].translate(_NO_SUITS) for name in ("cards", "upcard"))
    return _is_play(row["rules"], cards, upcard, row["legal"], row["after_split"], row["action"])


@lru_cache(maxsize=100_000)
def _is_play(
    rules_json: str, cards: str, upcard: str, legal: str, split: bool, action: str
) -> bool:
    question = question_from_text(rules_json, cards, upcard, legal, split)
    return question.possible and action == to_action(action) and action in question.legal
