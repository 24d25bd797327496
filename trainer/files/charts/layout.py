"""Working out how a sheet lays out its chart, and listing the plays in it.

Three layouts are known, and are tried in this order:

    A grid (grids.py)     One cell a line (lines.py)     A grid on its side
    Hand  2  3 ...  A     Hand  Dealer  Play             Dealer  16  A,7
    16    S  S ...  H     16    2       S                2       S   S
    A,7   S  Ds ... H     A,7   3       Ds               3       S   Ds
"""

from __future__ import annotations

import re
from itertools import zip_longest

from trainer.engine.cards import value_label
from trainer.engine.chart import UPCARDS
from trainer.engine.errors import ChartError
from trainer.files.charts.entries import Entry
from trainer.files.charts.grids import entries_in_grids, has_grid
from trainer.files.charts.lines import check_headings, entries_in_lines
from trainer.files.charts.pasted import TOO_MUCH, with_headings_split
from trainer.files.charts.remarks import check_key, count_plays_or_numbers, is_key, words_in
from trainer.files.charts.words import is_number, play_in_cell, upcard_in
from trainer.files.sheets import MOST_ROWS, Rows, Sheet

_MOST_CELLS = 20_000
_LONGEST_CELL = 1000  # characters
_FULL_ROW = 8  # plays, allowing for a typo or two
_FEW_UPCARDS = 2  # that a heading may lack and still be known for one
_ROW_OF_PLAYS = 5  # so many in a row, or a column, show that a chart was meant


def entries_in(sheets: list[Sheet], notes: list[str]) -> list[Entry]:
    """Every play that the sheets give, with its hand and upcard. Adds what it skips to `notes`."""
    if len(sheets) == 1:
        check_key(sheets[0].rows, "Row")
        return _entries_in_sheet(sheets[0], "Row", "Column", notes)
    entries: list[Entry] = []
    skipped = []
    for sheet in sheets:
        row, column = f"Sheet {sheet.title!r}, row", f"Sheet {sheet.title!r}, column"
        if not _is_too_large(sheet.rows):
            check_key(sheet.rows, row)
        if found := _entries_unless_working_sheet(sheet, row, column, notes):
            entries += found
        else:
            skipped.append(repr(sheet.title))
    if not entries:
        raise ChartError(
            f"None of the sheets {', '.join(skipped)} holds a chart: it needs hands, upcards, "
            "and plays such as H and S."
        )
    if skipped:
        notes.append(f"Sheets that were passed over, as they hold no chart: {', '.join(skipped)}.")
    return entries


def _entries_unless_working_sheet(
    sheet: Sheet, row: str, column: str, notes: list[str]
) -> list[Entry]:
    """No entries from a key, from notes or from a table of numbers."""
    if _is_too_large(sheet.rows):
        notes.append(f"Sheet {sheet.title!r} is far larger than a chart.")
        return []
    remarks: list[str] = []
    try:
        entries = _entries_in_sheet(sheet, row, column, remarks)
    except ChartError:
        if _was_meant_as_a_chart(with_headings_split(sheet.rows)):
            raise
        return []
    if sum(is_number(entry.text) for entry in entries) * 2 >= len(entries):
        return []
    notes += remarks
    return entries


def _was_meant_as_a_chart(rows: Rows) -> bool:
    """Whether it has a row of plays, or else is a short grid that has plays and not numbers."""
    body = [row for row in rows if not is_key(row) and not has_grid([row])]
    plays = [sum(1 for word in words_in(row) if play_in_cell(word)) for row in body]
    if not has_grid(rows):
        lines = sum(1 for row in body if any(map(upcard_in, row)) and any(map(play_in_cell, row)))
        cells = [sum(1 for cell in row if play_in_cell(cell)) for row in body]
        return max([lines, *cells]) >= _ROW_OF_PLAYS
    numbers = sum(1 for row in body for cell in row[1:] if is_number(cell))
    return max(plays, default=0) >= _ROW_OF_PLAYS or sum(plays) > numbers


def _is_too_large(rows: Rows) -> bool:
    lengths = [len(cell) for row in rows for cell in row if cell]
    too_long = max(lengths, default=0) > _LONGEST_CELL
    return too_long or len(rows) > MOST_ROWS or len(lengths) > _MOST_CELLS


def _entries_in_sheet(sheet: Sheet, row: str, column: str, notes: list[str]) -> list[Entry]:
    """`row` and `column` are what errors call them."""
    if _is_too_large(sheet.rows):
        raise ChartError(TOO_MUCH)
    rows = with_headings_split(sheet.rows)
    if has_grid(rows):
        return entries_in_grids(rows, row, sheet.title, notes)
    if entries := entries_in_lines(rows, row, sheet.title, notes):
        return entries
    check_headings(rows, row)
    if len(rows) * max(map(len, rows), default=0) <= _MOST_CELLS:
        columns = [list(cells) for cells in zip_longest(*rows, fillvalue="")]
        if has_grid(columns):
            return entries_in_grids(columns, column, sheet.title, notes)
    raise ChartError(_why_no_chart(rows, row))


def _why_no_chart(rows: Rows, noun: str) -> str:
    for number, row in enumerate(rows, start=1):
        words = words_in(row)
        if any(re.fullmatch(r"2[-–][3-9]", word) for word in words) and words[-1].endswith("A"):
            return f"{noun} {number} has ranges of upcards. Each upcard needs its own column."
        upcards = set(map(upcard_in, words))
        lacking = [card for card in UPCARDS if card not in upcards]
        if 0 < len(lacking) <= _FEW_UPCARDS:
            cards = " or ".join(map(value_label, lacking))
            return f"{noun} {number} looks like the upcards, but has no {cards}."
        if count_plays_or_numbers(words) >= _FULL_ROW and not is_key(row):
            what = "plays" if any(map(play_in_cell, words)) else "only numbers"
            return (
                f"{noun} {number} has {what}, but no row of all ten upcards stands above it. "
                "A grid needs its labels: 2 to 10 and A along the top, and the hands down the side."
            )
    return "No chart was found: it needs hands, upcards, and plays such as H and S."
