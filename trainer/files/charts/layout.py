"""Finding the cells in a sheet: in grids under a row of upcards, or one to a line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from trainer.engine.cards import value_label
from trainer.engine.errors import ChartError
from trainer.files.charts.words import (
    Row,
    is_date,
    play_in_cell,
    rows_in,
    section_in,
    section_named,
    upcard_in,
)

_HEADINGS = {
    "soft": "^(is.?)?soft|usable",
    "pair": "^(is.?)?pair|can.?split",
    "kind": "kind|type|category|section",
    "upcard": "dealer|up",
    "play": "action|move|decision|code|strategy|^play$|best",
    "hand": "hand|player|total|value|row|cards",
}
_TRUE = ("true", "t", "yes", "y", "1", "1.0", "x")


class Entry(NamedTuple):
    where: str  # such as "Row 7 (A,7)"
    row: Row
    upcard: int
    text: str
    surrenders: bool  # it is in a section that says only when to surrender
    spread: bool = False  # its row held one play, taken for every upcard


class _Grid(NamedTuple):
    upcards: dict[int, int]  # by column
    labels: list[int]  # the columns in which a label may stand
    section: str | None


def entries_in(rows: list[list[str]]) -> list[Entry]:
    _check_key(rows)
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


def _check_key(rows: list[list[str]]) -> None:
    for number, row in enumerate(rows, start=1):
        for code, word in re.findall(r"(?<![\w/])(\w{1,3}) ?[=:] ?([A-Za-z]{3,})", " ".join(row)):
            usual, meant = play_in_cell(code), play_in_cell(word)
            if usual and meant and usual[0] in "HSDPR" and usual[0] != meant[0]:
                raise ChartError(
                    f"Row {number}: its key says {code} = {word}, which is not the usual meaning. "
                    "Use H, S, D, P and R for hit, stand, double, split and surrender."
                )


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
    above: list[list[str]] = []  # the rows since the last plays
    for number, row in enumerate(rows, start=1):
        if headed := _grids_in(row):
            # Only a heading repeated in the midst of plays stays in their section.
            kept = grids[0].section if len(grids) == 1 and not above else None
            grids = [g._replace(section=g.section or _titled(above, g) or kept) for g in headed]
            above = []
            continue
        plays = sum(bool(play_in_cell(cell)) for cell in row)
        if not grids and plays >= 8:
            raise ChartError(f"{noun} {number} has plays, but comes before the upcards.")
        entries: list[Entry] = []
        for index, grid in enumerate(grids):
            places = grid.labels if plays else [*grid.labels, *grid.upcards]
            grids[index] = grid._replace(section=_section_of(row, places) or grid.section)
            entries += _from_grid_row(row, grids[index], f"{noun} {number}")
        above = [] if entries else [*above, row]
        yield from entries


def _titled(above: list[list[str]], grid: _Grid) -> str | None:
    cells = (row[p] for row in above[:-4:-1] for p in (*grid.labels, *grid.upcards) if p < len(row))
    return next(filter(None, map(section_named, cells)), None)


def _from_grid_row(row: list[str], grid: _Grid, where: str) -> Iterator[Entry]:
    first, last = min(grid.upcards), max(grid.upcards)
    row = row + [""] * (max(last, *grid.labels) + 3 - len(row))
    if first and not play_in_cell(row[first]):  # perhaps A,7 with no quotes round it
        joined = f"{row[first - 1]},{row[first]}"
        if row[last + 1] or (rows_in(joined, None) and play_in_cell(row[first + 1])):
            row = [*row[: first - 1], joined, *row[first + 1 :]]
    labels = [row[place] for place in grid.labels]
    if not first and row[0] and not play_in_cell(row[0]) and not rows_in(labels[0], grid.section):
        labels, row = [row[0]], row[1:]  # the heading has no corner cell
    labels = [label for label in dict.fromkeys(labels) if label and not section_in(label)]
    cells = [(upcard, row[place]) for place, upcard in grid.upcards.items() if row[place]]
    plays = sum(bool(play_in_cell(text)) or text.isdecimal() for _, text in cells)
    readable = [label for label in labels if rows_in(label, grid.section) or is_date(label)]
    if plays < 3 and not (readable and (plays or len(cells) > 5)):
        return  # a title, a key or a note
    if len(readable) > 1:
        raise ChartError(f"{where} has two labels, {readable[0]} and {readable[1]}. Keep one.")
    if not labels:
        raise ChartError(f"{where} has plays but no label. Name its hand, such as 16, A,7 or 8,8.")
    if play_in_cell(row[last + 1]) and not section_in(row[last + 1]):
        raise ChartError(f"{where} has more plays than there are upcards.")
    label = (readable or labels)[0]
    if len(cells) == 1 and row[first] and grid.section != "surrender":
        for upcard in grid.upcards.values():
            yield from (
                e._replace(spread=True)
                for e in _entries(where, label, grid.section, upcard, row[first])
            )
        return
    for upcard, text in cells:
        yield from _entries(where, label, grid.section, upcard, text)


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
        flags = (kind for kind in ("pair", "soft") if cells.get(kind, "").lower() in (kind, *_TRUE))
        named = next(flags, named)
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
