"""Charts laid out one cell to a line.

Under headings, the columns may come in any order. With none, a line ends in its upcard and play:

    Dealer  Total  Soft  Action        hard  16   10  H
    10      16     no    hit           A,7   3    Ds
    3       18     yes   double        Pairs
                                       8     A    P
"""

from __future__ import annotations

import re
from typing import NamedTuple

from trainer.engine.errors import ChartError
from trainer.files.charts.entries import LONGEST_QUOTE, Entry, cells_at, entries_for, first_section
from trainer.files.charts.remarks import is_key, pass_over
from trainer.files.charts.words import is_hand, play_in_cell, section_in, upcard_in

# What a column holds, by its heading. The first pattern to match wins.
_HEADINGS = {
    "soft": "^(is.?)?soft|usable",
    "pair": "^(is.?)?pair|can.?split",
    "kind": "kind|type|category|section|group",
    "upcard": "dealer|up",
    "play": "action|move|decision|code|strategy|^play$|best",
    "hand": "hand|player|total|value|score|row|cards",
}
_NEEDED_COLUMNS = {"hand", "upcard", "play"}
_TRUE = ("true", "t", "yes", "y", "1", "1.0", "x")
_LONGEST_HEADING = 29  # characters; a longer cell is a note
_LONGEST_CARD = len("10")
_MOST_CELLS = 5  # of a line with no headings: a kind, two cards, an upcard and a play


class _Line(NamedTuple):
    section: str | None  # if the line itself names one
    hand: str
    upcard: str
    play: str


def entries_in_lines(rows: list[list[str]], noun: str, title: str, notes: list[str]) -> list[Entry]:
    """No entries, if the sheet is not laid out in this way. See `entries_in_grids`."""
    entries: list[Entry] = []
    columns: dict[str, int] = {}  # from the latest headings
    width = 0  # of those headings
    section = section_in(title)  # from the latest title
    unread: list[tuple[str, list[str], _Line]] = []
    for number, row in enumerate(rows, start=1):
        if headings := _columns_headed_by(row):
            columns, width = headings, len(row)
            continue
        line = _line_under_headings(row, columns, width) if columns else _line_without_headings(row)
        where, upcard, play = f"{noun} {number}", upcard_in(line.upcard), play_in_cell(line.play)
        # With no headings and no play, a long row is more likely part of a grid than a typo.
        if line.hand and upcard and (columns or play or len(row) <= _MOST_CELLS):
            entries += entries_for(where, line.hand, line.section or section, upcard, line.play)
        else:
            unread.append((where, row, line))
            section = first_section(row) or section
    if entries or columns:
        for where, row, line in unread:
            if not is_key(row):
                _refuse_if_damaged(line, where)
            pass_over(row, where, notes)
    return entries


def _refuse_if_damaged(line: _Line, where: str) -> None:
    upcard, play = upcard_in(line.upcard), play_in_cell(line.play)
    if not upcard and line.hand and (play or (is_hand(line.hand) and line.upcard)):
        raise ChartError(f"{where}: {line.upcard[:LONGEST_QUOTE]!r} is not an upcard.")
    if upcard and line.play:
        raise ChartError(f"{where} needs a hand, an upcard and a play, such as 16, 10, H.")


def check_headings(rows: list[list[str]], noun: str) -> None:
    """Refuse a sheet whose first row has all but one of the headings that this layout needs."""
    for number, row in enumerate(rows, start=1):
        if sum(map(bool, row)) < len(_NEEDED_COLUMNS):
            continue
        lacking = _NEEDED_COLUMNS - set(map(_heading_in, row))
        if len(lacking) == 1 and not any(map(is_hand, row)):
            raise ChartError(
                f"{noun} {number} has no heading for the {lacking.pop()}. "
                "Head the columns Hand, Upcard and Play."
            )
        return


def _columns_headed_by(row: list[str]) -> dict[str, int]:
    """The column of each thing that this row names, if it is a row of headings."""
    columns: dict[str, int] = {}
    for column, cell in enumerate(row):
        if name := _heading_in(cell):
            columns.setdefault(name, column)
    return columns if _NEEDED_COLUMNS.issubset(columns) else {}


def _heading_in(cell: str) -> str | None:
    if len(cell) > _LONGEST_HEADING:
        return None
    for name, pattern in _HEADINGS.items():
        if re.search(pattern, cell.lower()):
            return name
    return None


def _line_under_headings(row: list[str], columns: dict[str, int], width: int) -> _Line:
    row = _rejoin_hand(row, columns["hand"], width)
    cells = dict(zip(columns, cells_at(row, columns.values()), strict=True))
    return _Line(_section_in_columns(cells), cells["hand"], cells["upcard"], cells["play"])


def _rejoin_hand(row: list[str], hand: int, width: int) -> list[str]:
    """Mend a hand that was cut at its comma: ["A", "7", "3", "Ds"] gives ["A,7", "3", "Ds"]."""
    if len(row) == width + 1 and row[-1] and len(row[hand + 1]) <= _LONGEST_CARD:
        return [*row[:hand], f"{row[hand]},{row[hand + 1]}", *row[hand + 2 :]]
    return row


def _section_in_columns(cells: dict[str, str]) -> str | None:
    """From a column such as "Is pair" or "Soft", or else from one such as "Kind"."""
    for kind in ("pair", "soft"):
        if cells.get(kind, "").lower() in (kind, *_TRUE):
            return kind
    return section_in(cells.get("kind", ""))


def _line_without_headings(row: list[str]) -> _Line:
    filled = [cell for cell in row if cell]
    *label, upcard, play = ["", "", *filled]  # padded, in case fewer than two cells are filled
    kind = next((part for part in label if section_in(part)), "")
    hand = ",".join(part for part in label if part and part != kind)
    return _Line(section_in(kind), hand, upcard, play)
