"""Finding the cells in a sheet: in grids under a row of upcards, or one to a line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from trainer.engine.cards import value_label
from trainer.engine.errors import ChartError
from trainer.files.charts.words import Row, is_date, play_in_cell, rows_in, section_in, upcard_in

_HEADINGS = {
    "kind": "kind|type|category|section",
    "upcard": "dealer|up",
    "play": "action|move|decision|code|strategy|^play$|best",
    "hand": "hand|player|total|value|row|cards",
}


class Entry(NamedTuple):
    where: str  # such as "Row 7 (A,7)"
    row: Row
    upcard: int
    text: str
    surrenders: bool  # it is in a section that says only when to surrender


class _Grid(NamedTuple):
    upcards: dict[int, int]  # by column
    labels: list[int]  # the columns in which a label may stand
    section: str | None


def entries_in(rows: list[list[str]]) -> list[Entry]:
    rows = [_spread(row) for row in rows]
    across = [list(column) for column in zip_longest(*rows, fillvalue="")]
    if any(map(_grids_in, rows)):
        return list(_from_grids(rows, "Row"))
    if lines := list(_from_lines(rows)):
        return lines
    if any(map(_grids_in, across)):
        return list(_from_grids(across, "Column"))
    for number, row in enumerate(rows, start=1):
        if sum(bool(play_in_cell(cell)) or cell.isdecimal() for cell in row) >= 8:
            raise ChartError(
                f"Row {number} has {_what(row)}, but no row of all ten upcards stands above it. "
                "A grid needs its labels: 2 to 10 and A along the top, and the hands down the side."
            )
    raise ChartError("No chart was found: it needs hands, upcards, and plays such as H and S.")


def _what(row: list[str]) -> str:
    return "plays" if any(map(play_in_cell, row)) else "only numbers"


def _spread(row: list[str]) -> list[str]:
    """Text that was lined up with spaces, as cells. "A,7 S Ds" may have been cut at its comma."""
    words = ",".join(filter(None, row)).split()
    tail = words[-10:]
    if (
        len(row) > 2
        or len(tail) < 10
        or not (all(map(play_in_cell, tail)) or all(map(upcard_in, tail)))
    ):
        return row
    return [" ".join(words[:-10]), *tail]


def _grids_in(row: list[str]) -> list[_Grid]:
    """If this is a row of upcards, its grid; or several, side by side."""
    found = {
        place: up for place, cell in enumerate(row) if len(cell) < 20 and (up := upcard_in(cell))
    }
    if len(set(found.values())) < 10:
        return []
    grids: list[dict[int, int]] = [{}]
    for place, upcard in found.items():
        if len(set(grids[-1].values())) == 10 and place - 1 not in grids[-1] and upcard != 10:
            grids.append({})
        grids[-1][place] = upcard
    starts = [0, *(max(grid) + 1 for grid in grids[:-1])]
    stops = [*starts[1:], len(row) + 1]
    spare = [
        [p for p in range(*span) if p not in found] for span in zip(starts, stops, strict=True)
    ]
    return [
        _Grid(g, labels, _section_of(row, labels)) for g, labels in zip(grids, spare, strict=True)
    ]


def _section_of(row: list[str], places: list[int]) -> str | None:
    return next((kind for p in places if p < len(row) and (kind := section_in(row[p]))), None)


def _from_grids(rows: list[list[str]], noun: str) -> Iterator[Entry]:
    grids: list[_Grid] = []
    title: list[str] = []  # the latest row that was not of plays
    for number, row in enumerate(rows, start=1):
        if headed := _grids_in(row):
            spans = ([*grid.labels, *grid.upcards] for grid in headed)
            above = [_section_of(title, span) for span in spans]
            kept = grids[0].section if len(grids) == 1 else None  # under a repeated heading
            grids = [
                g._replace(section=g.section or t or kept)
                for g, t in zip(headed, above, strict=True)
            ]
            title = []
            continue
        if any(map(section_in, row)) and sum(bool(play_in_cell(cell)) for cell in row) < 3:
            title, row = row, []
        for index, grid in enumerate(grids):
            kind = _section_of(row, grid.labels) or _section_of(
                title, [*grid.labels, *grid.upcards]
            )
            grids[index] = grid._replace(section=kind or grid.section)
            yield from _from_grid_row(row, grids[index], f"{noun} {number}")
        if not grids and sum(bool(play_in_cell(cell)) for cell in row) >= 8:
            raise ChartError(f"{noun} {number} has plays, but comes before the upcards.")


def _from_grid_row(row: list[str], grid: _Grid, where: str) -> Iterator[Entry]:
    row, first = row + [""] * (max(*grid.upcards, *grid.labels) + 3 - len(row)), min(grid.upcards)
    if first and not play_in_cell(row[first]) and row[max(grid.upcards) + 1]:
        row = [
            *row[: first - 1],
            f"{row[first - 1]},{row[first]}",
            *row[first + 1 :],
        ]  # A,7 unquoted
    labels = [row[place] for place in grid.labels]
    if not first and row[0] and not play_in_cell(row[0]) and not rows_in(labels[0], grid.section):
        labels, row = [row[0]], row[1:]  # the heading has no corner cell
    labels = [label for label in labels if label and not section_in(label)]
    cells = [(upcard, row[place]) for place, upcard in grid.upcards.items() if row[place]]
    plays = sum(bool(play_in_cell(text)) or text.isdecimal() for _, text in cells)
    readable = [label for label in labels if rows_in(label, grid.section) or is_date(label)]
    if plays < 3 and not (readable and (plays or len(cells) > 5)):
        return  # a title, a key or a note
    if len(readable) > 1:
        raise ChartError(f"{where} has two labels, {readable[0]} and {readable[1]}. Keep one.")
    if not labels:
        raise ChartError(f"{where} has plays but no label. Name its hand, such as 16, A,7 or 8,8.")
    for upcard, text in cells:
        yield from _entries(where, (readable or labels)[0], grid.section, upcard, text)


def _from_lines(rows: list[list[str]]) -> Iterator[Entry]:
    places: dict[str, int] = {}
    section = None
    for number, row in enumerate(rows, start=1):
        if headed := _headings(row):
            places = headed
            continue
        if places:
            width = max(places.values()) + 1
            at = places["hand"]
            if len(row) == width + 1 and len(row[at + 1]) <= 2:  # A,7 unquoted
                row = [*row[:at], f"{row[at]},{row[at + 1]}", *row[at + 2 :]]
            cells = {name: row[place] if place < len(row) else "" for name, place in places.items()}
        else:
            *label, upcard, play = ["", "", *filter(None, row)]
            kind = next(filter(section_in, label), "")
            hand = ",".join(part for part in label if part and part != kind)
            cells = {"kind": kind, "hand": hand, "upcard": upcard, "play": play}
        up, named = upcard_in(cells["upcard"]), section_in(cells.get("kind", ""))
        if up and cells["hand"] and (places or play_in_cell(cells["play"]) or len(row) < 6):
            yield from _entries(f"Row {number}", cells["hand"], named or section, up, cells["play"])
        elif places and play_in_cell(cells["play"]) and cells["hand"]:
            raise ChartError(f"Row {number}: {cells['upcard']!r} is not an upcard.")
        else:
            section = _section_of(row, list(range(len(row)))) or section


def _headings(row: list[str]) -> dict[str, int]:
    places: dict[str, int] = {}
    for place, cell in enumerate(row):
        names = (name for name, words in _HEADINGS.items() if re.search(words, cell.lower()))
        if len(cell) < 30 and (name := next(names, None)):
            places.setdefault(name, place)
    return places if {"hand", "upcard", "play"} <= places.keys() else {}


def _entries(
    where: str, label: str, section: str | None, upcard: int, text: str
) -> Iterator[Entry]:
    if is_date(label):
        raise ChartError(
            f"{where}: a spreadsheet has turned its label into a date or time, {label}. "
            "Format that column as text, and type the hand again."
        )
    if (rows := rows_in(label, section)) is None:
        under = f" among the {section} rows" * bool(section)
        raise ChartError(f"{where}: {label[:40]!r} is not a hand{under}. Write 16, A,7 or 8,8.")
    for row in rows:
        named = f"{where} ({label} against {value_label(upcard)})"
        yield Entry(named, row, upcard, text, section == "surrender")
