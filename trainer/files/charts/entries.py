"""What every layout is read into: an entry for each hand and upcard."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from trainer.engine.cards import value_label
from trainer.engine.errors import ChartError
from trainer.files.charts.words import Row, is_date, rows_in, section_in

LONGEST_QUOTE = 40  # characters of a cell that an error repeats

GridPlace = tuple[str, int, int]  # the sheet, row and column of a grid's first upcard


class Entry(NamedTuple):
    """What a sheet says about one cell of the chart, with the play still as it was written."""

    where: str  # for errors, such as "Row 7 (A,7 against 3)"
    row: Row
    upcard: int
    text: str
    surrenders: bool  # it is in a section that says only when to surrender
    spread: bool = False  # its row held one play, taken for every upcard
    untitled: bool = False  # a bare number under no title, taken for a hard total
    grid: GridPlace | None = None


def entries_for(
    where: str, label: str, section: str | None, upcard: int, text: str, *, spread: bool = False
) -> list[Entry]:
    """An entry for each hand that `label` names: one for "16", and four for "13-16"."""
    if is_date(label):
        raise ChartError(
            f"{where}: a spreadsheet has turned its label into a date or time, {label}. "
            "Format that column as text, and type the hand again."
        )
    rows = rows_in(label, section)
    if rows is None:
        among = f" among the {section} rows" if section else ""
        example = "a pair by its cards, such as 9,9" if section == "pair" else "16, soft 18 or 8,8"
        raise ChartError(
            f"{where}: {label[:LONGEST_QUOTE]!r} is not a hand{among}. Write {example}."
        )
    where = f"{where} ({label} against {value_label(upcard)})"
    untitled = section is None and rows != rows_in(label, "soft")
    surrenders = section == "surrender"
    return [Entry(where, row, upcard, text, surrenders, spread, untitled) for row in rows]


def first_section(cells: Iterable[str]) -> str | None:
    """The section (hard, soft, pair or surrender) of the first cell that is a section's title."""
    for cell in cells:
        if section := section_in(cell):
            return section
    return None


def cells_at(row: list[str], columns: Iterable[int]) -> list[str]:
    """The cells in these columns, taking those past the end of the row as empty."""
    return [row[column] if column < len(row) else "" for column in columns]
