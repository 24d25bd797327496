"""Tables of bare totals with no title, which may be hard or soft."""

from __future__ import annotations

from collections import defaultdict

from trainer.files.charts.entries import Entry, GridPlace
from trainer.files.charts.words import play_in_cell

_LOWEST_SOFT = 12
_HARD_STANDS_FROM = 17
_WEAK_UPCARDS = range(2, 7)


def with_soft_tables(entries: list[Entry], notes: list[str]) -> list[Entry]:
    """The entries, with an untitled table taken as soft if it can hardly be anything else.

    Adds that to `notes`, or that odd-looking rows were left as hard totals.
    """
    soft_rows = {entry.row for entry in entries if entry.row[0] == "soft"}
    tables: dict[GridPlace | None, list[Entry]] = defaultdict(list)
    for entry in entries:
        tables[entry.grid].append(entry)
    result = []
    for table in tables.values():
        bare = [entry for entry in table if entry.untitled]
        already_given = any(("soft", entry.row[1]) in soft_rows for entry in bare)
        if _is_soft(bare) and not already_given:
            notes.append(
                f"{_first_row(bare)} begins a table with no title, which was read as soft totals "
                "because it plays like them. If they are hard, put Hard above them."
            )
            result += [e._replace(row=("soft", e.row[1])) if e.untitled else e for e in table]
            continue
        if not already_given and (odd := _odd_for_hard(bare)):
            notes.append(
                f"{_first_row(odd)} has no title above it, so it and the rows like it were taken "
                "as hard totals. If they are soft, put Soft above them."
            )
        result += table
    return result


def _doubles(entry: Entry) -> bool:
    return (play_in_cell(entry.text) or "").startswith("D")


def _hits(entry: Entry) -> bool:
    return play_in_cell(entry.text) == "H"


def _starts_like_soft(table: list[Entry]) -> bool:
    return all(entry.row[1] >= _LOWEST_SOFT for entry in table)


def _is_soft(table: list[Entry]) -> bool:
    if len({entry.row for entry in table}) < 2 or not _starts_like_soft(table):
        return False
    doubled = {entry.row for entry in table if entry.row[1] > _LOWEST_SOFT and _doubles(entry)}
    # A poor chart may hit a hard 17 against a strong card, but goes no further.
    reckless = any(
        entry.row[1] > _HARD_STANDS_FROM
        or (entry.row[1] == _HARD_STANDS_FROM and entry.upcard in _WEAK_UPCARDS)
        for entry in filter(_hits, table)
    )
    return len(doubled) > 1 or reckless


def _odd_for_hard(table: list[Entry]) -> list[Entry]:
    high = [entry for entry in table if entry.row[1] > _LOWEST_SOFT]
    if _starts_like_soft(table) and all(map(_hits, high)):
        return high
    return [
        entry
        for entry in high
        if _doubles(entry) or (entry.row[1] >= _HARD_STANDS_FROM and _hits(entry))
    ]


def _first_row(entries: list[Entry]) -> str:
    return entries[0].where.rpartition(" (")[0]
