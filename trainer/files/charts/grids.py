"""Charts laid out as grids: finding each heading of upcards, and the section that it starts.

A sheet may hold several grids, one under another or side by side. A section says how to read a
bare number, and is named in a title above the heading, in its corner, or in a row further down:

    Hard totals
    Hand  2  3 ...  A     Pairs  2  3 ...  A
    16    S  S ...  H     8      P  P ...  P
    Soft
    18    S  Ds ... H
"""

from __future__ import annotations

from trainer.engine.cards import TEN
from trainer.engine.chart import UPCARDS
from trainer.files.charts.entries import Entry, cells_at, first_section
from trainer.files.charts.grid_rows import Grid, entries_in_row, entries_in_spaced_row
from trainer.files.charts.remarks import is_footnote, is_key, pass_over
from trainer.files.charts.words import play_in_cell, section_begun, section_named, upcard_in

_LONGEST_UPCARD = 19  # characters; a longer cell is a note
_TITLE_ROWS = 3  # how far above a heading its title may stand


def has_grid(rows: list[list[str]]) -> bool:
    return any(_grids_headed_by(row) for row in rows)


def entries_in_grids(rows: list[list[str]], noun: str, title: str, notes: list[str]) -> list[Entry]:
    """`noun` is what errors call a row, such as "Column", and `title` is the sheet's.

    Adds to `notes` any remark that it passes over although it begins with a hand.
    """
    entries: list[Entry] = []
    grids: list[Grid] = []  # those under the latest heading
    titles: list[list[str]] = []  # the rows since the latest heading or plays
    footnotes = 0
    for number, row in enumerate(rows, start=1):
        where = f"{noun} {number}"
        if headed := _grids_headed_by(row):
            _name_sections(headed, titles, grids)
            for grid in headed:
                grid.section = grid.section or section_named(title)
                grid.place = (title, number, grid.first)
            grids, titles = headed, []
        elif grids and is_footnote(row, footnotes + 1):
            footnotes += 1
            notes.append(f"{where} was passed over as a footnote.")
        elif found := _read_row(row, grids, where):
            entries += found
            titles = []
        else:
            pass_over(row, where, notes, under_upcards=bool(grids))
            titles.append(row)
            heading_follows = has_grid(rows[number : number + _TITLE_ROWS])
            if len(grids) == 1 and not heading_follows and (text := _possible_title(row)):
                [grid] = grids
                grid.place = (title, number, grid.first)
                if section := section_begun(text):
                    grid.section = section
                    notes.append(f"{where} was taken for the title of the {section} rows.")
                elif grid.section == "hard":
                    grid.section = None  # bare totals stay hard, unless they play like soft ones
    return entries


def _possible_title(row: list[str]) -> str:
    """Words between rows, which may be a title that is long, mistyped or in another language."""
    text = " ".join(dict.fromkeys(filter(None, row)))
    understood = is_key(row) or first_section([text, *row])
    return text if any(map(str.isalpha, text)) and not understood else ""


def _grids_headed_by(row: list[str]) -> list[Grid]:
    """The grids, from left to right, if this row holds all ten upcards; otherwise none."""
    upcards = {}
    for column, cell in enumerate(row):
        if len(cell) <= _LONGEST_UPCARD and (upcard := upcard_in(cell)):
            upcards[column] = upcard
    if not _has_every_upcard(upcards):
        return []
    runs = _side_by_side(upcards)
    grids, start = [], 0
    for run in runs:
        # The last grid's labels may also stand to its right, in a column with no heading.
        stop = len(row) + 1 if run is runs[-1] else max(run) + 1
        labels = [column for column in range(start, stop) if column not in upcards]
        grids.append(Grid(run, labels, first_section(cells_at(row, labels))))
        start = stop
    return grids


def _has_every_upcard(upcards: dict[int, int]) -> bool:
    return len(set(upcards.values())) == len(UPCARDS)


def _side_by_side(upcards: dict[int, int]) -> list[dict[int, int]]:
    """Divide a heading's upcards, which are keyed by column, among its grids."""
    runs: list[dict[int, int]] = [{}]
    for column, upcard in upcards.items():
        after_a_gap = column - 1 not in runs[-1]
        # A further ten is the same grid's column for J, Q or K.
        if _has_every_upcard(runs[-1]) and after_a_gap and upcard != TEN:
            runs.append({})
        runs[-1][column] = upcard
    return runs


def _name_sections(grids: list[Grid], titles: list[list[str]], previous: list[Grid]) -> None:
    """Give a section to each new grid whose heading names none."""
    # A heading that is repeated in the midst of plays stays in their section.
    carried_on = previous[0].section if len(previous) == 1 and not titles else None
    for grid in grids:
        grid.section = grid.section or _section_above(grid, titles) or carried_on


def _section_above(grid: Grid, titles: list[list[str]]) -> str | None:
    filled = [row for row in titles if any(row)]
    for row in reversed(filled[-_TITLE_ROWS:]):
        for cell in cells_at(row, grid.columns):
            if section := section_named(cell):
                return section
    return None


def _read_row(row: list[str], grids: list[Grid], where: str) -> list[Entry]:
    """The row's entries in each grid. A title in the row starts a new section of its grid."""
    plays = sum(1 for cell in row if play_in_cell(cell))
    filled = [cell for cell in row if cell]
    entries = []
    for grid in grids:
        # In a row of plays, "Split" under an upcard is a play and not a title.
        title_columns = grid.labels if plays and len(filled) > 1 else grid.columns
        title = first_section(cells_at(row, title_columns))
        found = []
        if len(filled) == 1 and len(grids) == 1:
            found = entries_in_spaced_row(filled[0], grid, where)
        if not found:
            grid.section = title or grid.section
            found = entries_in_row(row, grid, where)
        entries += [entry._replace(grid=grid.place) for entry in found]
    return entries
