"""One row of a grid: its label, and a play under each upcard.

Hand  2  3  4 ... A
12    H  H  S ... H     a play for each upcard
17+   S                 one play, taken for every upcard
H = hit, S = stand      a title, a key or a remark, which is left to remarks.py
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from trainer.engine.errors import ChartError
from trainer.files.charts.entries import LONGEST_QUOTE, Entry, GridPlace, cells_at, entries_for
from trainer.files.charts.remarks import count_plays_or_numbers, is_key, label_and_rest
from trainer.files.charts.words import (
    is_blank,
    is_date,
    is_hand,
    play_in_cell,
    rows_in,
    section_in,
    without_marks,
)

_PLAYS_NEEDING_NO_LABEL = 3  # so many plays make it a row of the chart, whatever its label
_CELLS_NEEDING_NO_PLAY = 6  # so do so many filled cells beside a hand, whatever they hold
_SPARE_CELLS = 2  # past the grid: one to look for a surplus play, and one that a mend may use up


@dataclass
class Grid:
    """Where a grid's columns are, and the section that reading has reached."""

    upcards: dict[int, int]  # by column
    labels: list[int]  # the columns in which a label may stand
    section: str | None
    place: GridPlace | None = None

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
    """No entries, if the row is a title, a key or a remark."""
    written = len(row)
    width = max(grid.columns) + 1 + _SPARE_CELLS
    row = _rejoin_label(cells_at(row, range(width)), grid)
    labels = cells_at(row, grid.labels)
    if _heading_lacks_corner(row, labels, grid):
        labels, row = row[:1], row[1:]
    written -= width - len(row)
    # A merged cell repeats its text, and a section's title may stand beside the hand.
    labels = [label for label in dict.fromkeys(labels) if label and not section_in(label)]
    # A date was a hand until a spreadsheet changed it, and gets an error of its own.
    hands = [label for label in labels if rows_in(label, grid.section) or is_date(label)]
    cells = [(upcard, row[column]) for column, upcard in grid.upcards.items() if row[column]]
    if not _is_row_of_plays(labels, [text for _, text in cells], has_hand=bool(hands)):
        return []

    label = _only_label(labels, hands, where)
    surplus = row[grid.last + 1]
    if play_in_cell(surplus) and not section_in(surplus):
        raise ChartError(f"{where} has more plays than there are upcards.")
    # In a section on surrender, a blank cell means "do not", so a lone play stays where it is.
    lone = cells[0][1] if len(cells) == 1 and grid.section != "surrender" else ""
    spread = bool(lone and (row[grid.first] or re.search("(?i)always|never", lone)))
    if spread:
        cells = [(upcard, lone) for upcard in grid.upcards.values()]
    entries = [
        entry
        for upcard, text in cells
        for entry in entries_for(where, label, grid.section, upcard, text, spread=spread)
    ]
    # With no blank to show where a play was left out, those after it may have moved.
    stops_short = written <= grid.last and all(row[grid.first : written])
    if stops_short and not spread and all(play_in_cell(text) for _, text in cells):
        raise _wrong_count(where, label, len(cells), grid)
    return entries


def entries_in_spaced_row(line: str, grid: Grid, where: str) -> list[Entry]:
    """For a row that is lined up with spaces. No entries, if it is not a hand and its plays."""
    words = re.sub(r"(?i)(?<=double) down", "", without_marks(line)).split()
    count = len(grid.upcards)
    label, cells = label_and_rest(words)
    if (
        label.endswith(" -") and len(cells) == count - 1
    ):  # "12 - H H" is 12 and a blank, not 12 or less
        label, cells = " ".join(words[:-count]), words[-count:]
    if not label:
        return []
    plays = count_plays_or_numbers(cells) + sum(map(is_blank, cells))
    phrase = " ".join(cells)
    spread = _covers_a_row(phrase) and grid.section != "surrender"
    if spread:
        cells = [phrase] * count
    elif plays * 2 <= len(cells):
        return []
    if len(cells) != count:
        if strays := [cell for cell in cells if not (play_in_cell(cell) or is_blank(cell))]:
            raise ChartError(f"{where} ({label}): {strays[0][:LONGEST_QUOTE]!r} is not a play.")
        raise _wrong_count(where, label, len(cells), grid)
    return [
        entry
        for upcard, text in zip(grid.upcards.values(), cells, strict=True)
        for entry in entries_for(where, label, grid.section, upcard, text, spread=spread)
    ]


def _covers_a_row(phrase: str) -> bool:
    """A lone D or R does not: it may be what is left of a row that was mostly blank."""
    play = play_in_cell(phrase)
    return play in ("H", "S", "P", "N") or bool(play and "always" in phrase.lower())


def _wrong_count(where: str, label: str, plays: int, grid: Grid) -> ChartError:
    return ChartError(
        f"{where} ({label}) has {plays} {'play' if plays == 1 else 'plays'} for "
        f"{len(grid.upcards)} upcards, so their columns cannot be known. "
        "Give one for each upcard, with a dash for a blank."
    )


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


def _is_row_of_plays(labels: list[str], cells: list[str], *, has_hand: bool) -> bool:
    """`cells` are those under the upcards that are not empty."""
    plays = count_plays_or_numbers(cells)
    if has_hand:
        return plays > 0 or len(cells) >= _CELLS_NEEDING_NO_PLAY
    if is_key([*labels, *cells]):
        return False
    mistyped_hand = any(re.search(r"\d", label) or is_hand(label) for label in labels)
    return plays >= _PLAYS_NEEDING_NO_LABEL or (mistyped_hand and any(map(play_in_cell, cells)))


def _only_label(labels: list[str], hands: list[str], where: str) -> str:
    """The label that reads as a hand, or else the first, which will be refused by name."""
    if len(hands) > 1:
        raise ChartError(f"{where} has two labels, {hands[0]} and {hands[1]}. Keep one.")
    if not labels:
        raise ChartError(
            f"{where} has plays but no label. Name its hand, such as 16, soft 18 or 8,8."
        )
    return hands[0] if hands else labels[0]
