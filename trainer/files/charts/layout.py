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

from trainer.engine.chart import UPCARDS
from trainer.engine.errors import ChartError
from trainer.files.charts.entries import Entry
from trainer.files.charts.grid_rows import count_plays_or_numbers
from trainer.files.charts.grids import FULL_ROW_OF_PLAYS, entries_in_grids, has_grid
from trainer.files.charts.lines import entries_in_lines
from trainer.files.charts.words import play_in_cell, upcard_in

# An item of a chart's key, such as "H = hit" or "Sp: split".
_KEY_ITEM = re.compile(r"(?<![\w/])(\w{1,3}) ?[=:] ?([A-Za-z]{3,})")
_PLAY_LETTERS = "HSDPR"
_MOST_CELLS_OF_SPACED_TEXT = 2  # such a line is one cell, or two if it was cut at a comma


def entries_in(rows: list[list[str]]) -> list[Entry]:
    """Every play that the sheet gives, with its hand and upcard."""
    _check_key(rows)
    rows = [_split_at_spaces(row) for row in rows]
    if has_grid(rows):
        return entries_in_grids(rows, "Row")
    if entries := entries_in_lines(rows):
        return entries
    columns = [list(column) for column in zip_longest(*rows, fillvalue="")]
    if has_grid(columns):
        return entries_in_grids(columns, "Column")
    raise ChartError(_why_no_chart(rows))


def _check_key(rows: list[list[str]]) -> None:
    """Refuse a key such as "S = split", since the chart would then be silently misread."""
    for number, row in enumerate(rows, start=1):
        for code, word in _KEY_ITEM.findall(" ".join(row)):
            usual, meant = play_in_cell(code), play_in_cell(word)
            if usual and meant and usual[0] in _PLAY_LETTERS and usual[0] != meant[0]:
                raise ChartError(
                    f"Row {number}: its key says {code} = {word}, which is not the usual meaning. "
                    "Use H, S, D, P and R for hit, stand, double, split and surrender."
                )


def _split_at_spaces(row: list[str]) -> list[str]:
    """Split a line that was lined up with spaces into a label and ten plays, or ten upcards.

    ["A", "7 S Ds ..."], which was cut at its comma, gives ["A,7", "S", "Ds", ...].
    Any other row is returned as it is.
    """
    if len(row) > _MOST_CELLS_OF_SPACED_TEXT:
        return row
    words = ",".join(cell for cell in row if cell).split()
    if len(words) < len(UPCARDS):
        return row
    label, cells = words[: -len(UPCARDS)], words[-len(UPCARDS) :]
    if all(map(play_in_cell, cells)) or all(map(upcard_in, cells)):
        return [" ".join(label), *cells]
    return row


def _why_no_chart(rows: list[list[str]]) -> str:
    for number, row in enumerate(rows, start=1):
        if count_plays_or_numbers(row) >= FULL_ROW_OF_PLAYS:
            what = "plays" if any(map(play_in_cell, row)) else "only numbers"
            return (
                f"Row {number} has {what}, but no row of all ten upcards stands above it. "
                "A grid needs its labels: 2 to 10 and A along the top, and the hands down the side."
            )
    return "No chart was found: it needs hands, upcards, and plays such as H and S."
