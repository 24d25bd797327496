"""One row of a grid: its label, and a play under each upcard.

Hand  2  3  4 ... A
12    H  H  S ... H     a play for each upcard
17+   S                 one play, taken for every upcard
H = hit, S = stand      a title, a key or a note, which is passed over
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from trainer.engine.errors import ChartError
from trainer.files.charts.entries import Entry, cells_at, entries_for
from trainer.files.charts.words import is_date, play_in_cell, rows_in, section_in

_PLAYS_NEEDING_NO_LABEL = 3  # so many plays make it a row of the chart, whatever its label
_CELLS_NEEDING_NO_PLAY = 6  # so do so many filled cells beside a hand, whatever they hold
_SPARE_CELLS = 2  # past the grid: one to look for a surplus play, and one that a mend may use up


@dataclass
class Grid:
    """Where a grid's columns are, and the section that reading has reached."""

    upcards: dict[int, int]  # by column
    labels: list[int]  # the columns in which a label may stand
    section: str | None

    @property
    def columns(self) -> list[int]:
        return [*self.labels, *self.upcards]

    @property
    def first(self) -> int:
        """The column of the first upcard."""
        return min(self.upcards)

    @property
    def last(self) -> int:
        """The column of the last upcard."""
        return max(self.upcards)


def entries_in_row(row: list[str], grid: Grid, where: str) -> list[Entry]:
    """No entries, if the row is a title, a key or a note."""
    width = max(grid.columns) + 1 + _SPARE_CELLS
    row = _rejoin_label(cells_at(row, range(width)), grid)
    labels = cells_at(row, grid.labels)
    if _heading_lacks_corner(row, labels, grid):
        labels, row = row[:1], row[1:]
    # A merged cell repeats its text, and a section's title may stand beside the hand.
    labels = [label for label in dict.fromkeys(labels) if label and not section_in(label)]
    # A date was a hand until a spreadsheet changed it, and gets an error of its own.
    hands = [label for label in labels if rows_in(label, grid.section) or is_date(label)]
    cells = [(upcard, row[column]) for column, upcard in grid.upcards.items() if row[column]]
    if not _is_row_of_plays([text for _, text in cells], has_hand=bool(hands)):
        return []

    label = _only_label(labels, hands, where)
    surplus = row[grid.last + 1]
    if play_in_cell(surplus) and not section_in(surplus):
        raise ChartError(f"{where} has more plays than there are upcards.")
    # In a section on surrender, a blank cell means "do not", so a lone play stays where it is.
    spread = len(cells) == 1 and row[grid.first] != "" and grid.section != "surrender"
    if spread:
        cells = [(upcard, row[grid.first]) for upcard in grid.upcards.values()]
    return [
        entry
        for upcard, text in cells
        for entry in entries_for(where, label, grid.section, upcard, text, spread=spread)
    ]


def count_plays_or_numbers(cells: Iterable[str]) -> int:
    """Numbers count, so that a chart of numeric codes is refused for that reason."""
    return sum(1 for cell in cells if play_in_cell(cell) or cell.isdecimal())


def _rejoin_label(row: list[str], grid: Grid) -> list[str]:
    """Mend a label that was cut at its comma: ["A", "7", "S", ...] gives ["A,7", "S", ...]."""
    first = grid.first
    if first == 0 or play_in_cell(row[first]):
        return row
    label = f"{row[first - 1]},{row[first]}"
    overruns = row[grid.last + 1] != ""
    if overruns or (rows_in(label, None) and play_in_cell(row[first + 1])):
        return [*row[: first - 1], label, *row[first + 1 :]]
    return row


def _heading_lacks_corner(row: list[str], labels: list[str], grid: Grid) -> bool:
    """Whether the label stands under the first upcard, which puts each play one column late."""
    if grid.first != 0 or not row[0] or play_in_cell(row[0]):
        return False
    labelled_elsewhere = labels and rows_in(labels[0], grid.section)
    return not labelled_elsewhere


def _is_row_of_plays(cells: list[str], *, has_hand: bool) -> bool:
    """`cells` are those under the upcards that are not empty."""
    plays = count_plays_or_numbers(cells)
    if plays >= _PLAYS_NEEDING_NO_LABEL:
        return True
    return has_hand and (plays > 0 or len(cells) >= _CELLS_NEEDING_NO_PLAY)


def _only_label(labels: list[str], hands: list[str], where: str) -> str:
    """The label that reads as a hand, or else the first, which will be refused by name."""
    if len(hands) > 1:
        raise ChartError(f"{where} has two labels, {hands[0]} and {hands[1]}. Keep one.")
    if not labels:
        raise ChartError(
            f"{where} has plays but no label. Name its hand, such as 16, soft 18 or 8,8."
        )
    return hands[0] if hands else labels[0]
