"""The progress file: gzipped JSON lines. A header, then each table's rows as arrays."""

from __future__ import annotations

import gzip
import io
import json
import zlib
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import IO, Any

from trainer.engine.actions import to_action
from trainer.engine.money import STARTING_BANKROLL
from trainer.engine.rules import HOME, Rules, rules_to_json
from trainer.errors import TrainerError
from trainer.practice.carried_runs import check_carried
from trainer.practice.count.carried import CarriedCounting, load_counting
from trainer.practice.count.grading import could_be_asked
from trainer.practice.coursework.assignment import by_id
from trainer.practice.daily.attempt import HANDS, finished_attempt
from trainer.practice.daily.session import Begun, dump_begun, load_begun
from trainer.practice.facts import question_from_text
from trainer.practice.run import DrillState, dump_drill, load_drill
from trainer.practice.stored_form import (
    UNREADABLE,
    Fields,
    NewerReleaseError,
    from_fields,
    latest_version,
    stored_rules,
    upgraded,
)
from trainer.store.columns import DAY, ID, MONEY, RULES, to_cents, whole_between
from trainer.store.fact_kinds import (
    COUNT_ANSWERS,
    DAILIES,
    DECISIONS,
    FACT_KINDS,
    ORDER,
    FactKind,
    Row,
)
from trainer.store.format_1_order import RecoveredOrder
from trainer.store.players import checked_name

MOST_BYTES = 200_000_000
MOST_ROWS = 1_500_000  # of each kind
_MARK = "blackjack_trainer_progress"
_LONGEST_LINE = 16_384
_LONGEST_HEADER = 20_000_000  # it holds the runs and the assignments' codes
_NO_SUITS = str.maketrans("", "", "SHDC")
_STARTING_CENTS = to_cents(STARTING_BANKROLL)

# Format 1 did not name its columns. Later formats do, so a new column or table needs no new format.
_FORMAT_1_COLUMNS = {
    "decisions": "activity run rules cards upcard legal after_split action hinted seconds "
    "stake_cents",
    "rounds": "activity rules bet_cents funds_cents cards plays net_cents",
    "resets": "before_cents after_cents",
    "dailies": "day plays",
    "coups": "funds_cents bets cards net_cents",
}

Layout = dict[str, list[str]]  # the tables in the order of the file, each with its columns


def _name_the_columns(header: Fields) -> Fields:
    layout = {table: f"id time_us game {own}".split() for table, own in _FORMAT_1_COLUMNS.items()}
    return header | {"columns": layout}


_UPGRADES = (_name_the_columns,)  # of the header
FORMAT = latest_version(_UPGRADES)


class ProgressFileError(TrainerError):
    """A file that is not a whole progress file."""


@dataclass(frozen=True, kw_only=True)
class Header:
    """What a progress file holds apart from its facts."""

    player_id: str
    player: str
    counts: Mapping[str, int]  # of rows, by table
    bankroll_cents: int = _STARTING_CENTS
    baccjack_cents: int = _STARTING_CENTS
    rules: Rules = HOME
    daily: Begun | None = None  # an attempt in progress
    assignments: list[str] = field(default_factory=list)  # their codes
    runs: dict[str, DrillState] | None = None  # by place; format 1 has none
    own_tables: dict[str, Rules] = field(default_factory=dict)  # by name
    counting: CarriedCounting = field(default_factory=CarriedCounting)


def write_progress(
    file: IO[bytes], header: Header, rows_of: Callable[[str, list[str]], Iterable[Sequence[Any]]]
) -> None:
    """`rows_of(table, columns)` gives the rows of one table."""
    _check_counts(header.counts)
    layout = {table: list(kind.columns) for table, kind in FACT_KINDS.items()}
    first = {_MARK: FORMAT, **vars(header), "rules": rules_to_json(header.rules), "columns": layout}
    first["daily"] = dump_begun(header.daily) if header.daily else None
    del first["own_tables"], first["counting"]
    if header.counting != CarriedCounting():
        first["counting"] = vars(header.counting)
    if header.own_tables:
        first["own_tables"] = {name: rules_to_json(at) for name, at in header.own_tables.items()}
    if header.runs is not None:
        first["runs"] = {place: dump_drill(state) for place, state in header.runs.items()}
    encode = json.JSONEncoder(separators=(",", ":")).encode
    packed = gzip.GzipFile("", "wb", compresslevel=5, fileobj=file)
    with io.TextIOWrapper(packed, encoding="ascii", newline="\n") as text:
        text.write(encode(first) + "\n")
        for table, columns in layout.items():
            text.writelines(encode(tuple(row)) + "\n" for row in rows_of(table, columns))


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise ProgressFileError(
            f"That file is {size / 1e6:,.0f} MB. The limit is {MOST_BYTES / 1e6:.0f} MB."
        )


def read_progress(file: IO[bytes]) -> tuple[Header, Iterator[tuple[str, Row]]]:
    """The header, and (table, row) pairs with today's columns, whatever the file's format.

    The file is known to be whole only when the pairs end.
    """
    check_size(file.seek(0, io.SEEK_END))
    header, layout = _header(next(_lines(file)))
    rows = _rows(file, header, layout, wanted=layout.keys())
    if all(ORDER.name in columns for columns in layout.values()):
        return header, rows
    # The rounds help to order the decisions, but come after them, so they are read twice.
    return header, _with_recovered_order(_rows(file, header, layout, wanted={"rounds"}), rows)


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    """From the start of the file."""
    file.seek(0)
    is_packed = file.read(2) == b"\x1f\x8b"  # some browsers unpack what they download
    file.seek(0)
    unpacked = gzip.GzipFile(mode="rb", fileobj=file) if is_packed else file
    try:
        yield unpacked.readline(_LONGEST_HEADER)
        yield from iter(lambda: unpacked.readline(_LONGEST_LINE), b"")
    except EOFError:
        raise _damaged("it is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise _damaged("its checksum or packing is wrong") from None


def _damaged(cause: str) -> ProgressFileError:
    return ProgressFileError(f"That progress file is damaged: {cause}. Nothing was changed.")


def _too_new(error: NewerReleaseError) -> ProgressFileError:
    return ProgressFileError(
        f"That progress file is from a newer release ({error.detail}). "
        "Upgrade Blackjack Trainer to open it."
    )


def _header(line: bytes) -> tuple[Header, Layout]:
    try:
        fields = json.loads(line)
        found = fields.pop(_MARK)
    except UNREADABLE:
        raise ProgressFileError(
            "That is not a Blackjack Trainer progress file. Nothing was changed. "
            "Use the file from Download progress; a CSV or the store itself cannot be uploaded."
        ) from None
    try:
        fields = upgraded(fields, found, _UPGRADES)
        layout = fields.pop("columns")
        _check_layout(layout)
        header = from_fields(
            Header,
            fields,
            rules=stored_rules,
            daily=_attempt_in_progress,
            runs=_load_runs,
            own_tables=_load_own_tables,
            counting=load_counting,
        )
        _check_header(header, layout)
        _check_runs(header)
    except NewerReleaseError as error:
        raise _too_new(error) from None
    except UNREADABLE:
        raise _damaged("its first line is unreadable") from None
    _check_counts(header.counts)
    return header, layout


def _check_layout(layout: Layout) -> None:
    for table, columns in layout.items():
        if table not in FACT_KINDS:
            raise NewerReleaseError(f"it has the unknown table {table!r}")
        if not isinstance(columns, list):
            raise TypeError("the columns are not a list")
        known = FACT_KINDS[table].columns
        for name in columns:
            if name not in known:
                raise NewerReleaseError(f"its {table} have the unknown column {name!r}")
        if any(name not in columns and column.default is None for name, column in known.items()):
            raise ValueError("a column with no default is missing")


def _check_header(header: Header, layout: Layout) -> None:
    counted = header.counts.keys() == layout.keys()
    counted = counted and all(map(whole_between(0, 10**18), header.counts.values()))
    bankrolls = header.bankroll_cents, header.baccjack_cents, header.counting.bankroll_cents
    funded = all(map(MONEY.check, bankrolls))
    if not (counted and funded and header.rules):
        raise ValueError("impossible counts, money or rules")


def _load_runs(fields: Fields) -> dict[str, DrillState]:
    return {place: load_drill(state) for place, state in fields.items()}


def _load_own_tables(fields: Fields) -> dict[str, Rules]:
    return {checked_name(name): stored_rules(text) for name, text in fields.items()}


def _check_runs(header: Header) -> None:
    if not isinstance(header.assignments, list):
        raise TypeError("the assignments are not a list")
    assignments = by_id(header.assignments)
    for place, state in (header.runs or {}).items():
        check_carried(place, state, assignments)
        if not all(ID.check(run.id) for run in state.runs):
            raise ValueError("a run's id could not be logged")


def _attempt_in_progress(fields: Fields) -> Begun:
    begun = load_begun(fields)
    dated = all(DAY.check(day.isoformat()) for day in (begun.day, begun.time.date()))
    dealt = whole_between(1, HANDS)(begun.dealt)
    if not (begun.time.tzinfo and dated and dealt) or begun.attempt.finished:
        raise ValueError("not an attempt in progress")
    return begun


def _check_counts(counts: Mapping[str, int]) -> None:
    for table, count in counts.items():
        if count > MOST_ROWS:
            raise ProgressFileError(
                f"A progress file holds at most {MOST_ROWS:,} {table}, not {count:,}."
            )


def _rows(
    file: IO[bytes], header: Header, layout: Layout, wanted: Container[str]
) -> Iterator[tuple[str, Row]]:
    lines = islice(_lines(file), 1, None)
    number = 1
    for table, columns in layout.items():
        read_row = _row_reader(FACT_KINDS[table], columns)
        for _ in range(header.counts[table]):
            line, number = next(lines, None), number + 1
            if line is None:
                raise _damaged("it is cut short")
            if table in wanted:
                yield table, read_row(line, number)
    if next(lines, b"").strip():  # reading to the end also checks gzip's checksum
        raise _damaged("it has more lines than its first line says")


def _row_reader(kind: FactKind, names: list[str]) -> Callable[[bytes, int], Row]:
    """A function from a line and its number to a checked row, with defaults for what it lacks."""
    checks = {name: kind.columns[name].type.check for name in names}
    defaults = {name: column.default for name, column in kind.columns.items() if name not in names}
    rules_columns = [name for name in names if kind.columns[name].type is RULES]

    def read_row(line: bytes, number: int) -> Row:
        try:
            row = dict(zip(names, json.loads(line), strict=True), **defaults)
            impossible = [name for name, check in checks.items() if not check(row[name])]
            if not impossible and not _could_be_played(kind, row):
                impossible = ["play"]
        except NewerReleaseError as error:
            raise _too_new(error) from None
        except UNREADABLE:
            raise _damaged(f"line {number:,} is unreadable") from None
        if impossible:
            raise _damaged(f"line {number:,} has an impossible {impossible[0]}")
        for name in rules_columns:
            row[name] = rules_to_json(stored_rules(row[name]))  # as this release writes them
        return row

    return read_row


def _could_be_played(kind: FactKind, row: Row) -> bool:
    if kind is DAILIES:
        daily = DAILIES.from_row(row)
        return finished_attempt(daily.day, daily.plays).finished
    if kind is COUNT_ANSWERS:
        return could_be_asked(COUNT_ANSWERS.from_row(row))
    if kind is not DECISIONS:
        return True
    cards, upcard = row["cards"].translate(_NO_SUITS), row["upcard"].translate(_NO_SUITS)
    return _is_play(row["rules"], cards, upcard, row["legal"], row["after_split"], row["action"])


@lru_cache(maxsize=100_000)
def _is_play(rules: str, cards: str, upcard: str, legal: str, split: bool, action: str) -> bool:
    question = question_from_text(rules, cards, upcard, legal, split)
    return question.possible and action == to_action(action) and action in question.legal


def _with_recovered_order(
    rounds: Iterator[tuple[str, Row]], rows: Iterator[tuple[str, Row]]
) -> Iterator[tuple[str, Row]]:
    order = RecoveredOrder()
    round_orders = {row["id"]: order.of(table, row) for table, row in rounds}
    for table, row in rows:
        row[ORDER.name] = round_orders[row["id"]] if table == "rounds" else order.of(table, row)
        yield table, row
