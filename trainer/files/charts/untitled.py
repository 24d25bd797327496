"""Tables of bare totals with no title, which may be hard or soft."""

from __future__ import annotations

from collections import defaultdict

from trainer.files.charts.entries import Entry, GridPlace
from trainer.files.charts.words import play_in_cell

_LOWEST_SOFT = 12
_HARD_STANDS_FROM = 17


def with_soft_tables(entries: list[Entry], notes: list[str]) -> list[Entry]:
    """The entries, with an untitled table taken as soft if it can hardly be anything else.

    Adds that to `notes`, or that odd-looking rows were left as hard totals.
    """
    if any(entry.row[0] == "soft" for entry in entries):
        return entries
    tables: dict[GridPlace | None, list[Entry]] = defaultdict(list)
    for entry in entries:
        tables[entry.grid].append(entry)
    result = []
    for table in tables.values():
        odd = [entry for entry in table if entry.untitled and _is_odd_for_hard(entry)]
        if _is_soft(table):
            notes.append(
                f"{_first_row(table)} begins a table with no title, which was read as soft totals "
                "because it doubles on more than 12. If they are hard, put Hard above them."
            )
            result += [entry._replace(row=("soft", entry.row[1])) for entry in table]
            continue
        if odd:
            notes.append(
                f"{_first_row(odd)} has no title above it, so it and the rows like it were taken "
                "as hard totals. If they are soft, put Soft above them."
            )
        result += table
    return result


def _doubles(entry: Entry) -> bool:
    return (play_in_cell(entry.text) or "").startswith("D")


def _is_soft(table: list[Entry]) -> bool:
    if not all(entry.untitled and entry.row[1] >= _LOWEST_SOFT for entry in table):
        return False
    doubled = {entry.row for entry in table if entry.row[1] > _LOWEST_SOFT and _doubles(entry)}
    return len(doubled) > 1


def _is_odd_for_hard(entry: Entry) -> bool:
    total = entry.row[1]
    hits = total >= _HARD_STANDS_FROM and play_in_cell(entry.text) == "H"
    return hits or (total > _LOWEST_SOFT and _doubles(entry))


def _first_row(entries: list[Entry]) -> str:
    return entries[0].where.rpartition(" (")[0]
