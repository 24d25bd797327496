"""A class list, from a spreadsheet."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from trainer.files.sheets import SheetError, read_sheet

_WHO = "(student|pupil|learner|preferred|legal|display|schuler)?s?"
_HEADINGS = {
    "first": f"{_WHO}((first|given|fore|christian)names?|first|fname|vorname|prenom|voornaam)",
    "last": f"{_WHO}((last|family|sur)names?|last|lname|nachname|apellidos?|cognome|achternaam"
    "|nomdefamille|familienname)",
    "whole": f"{_WHO}((full)?names?|nameofstudent|nom|nombre|nome|naam|eleve|alumno)?(lastfirst)?",
    "note": f"{_WHO}((sis|user|sisuser)?id(number)?|number|e?mail(address)?|username)",
}
_TITLE = re.compile(r"\d|:|\b(class|roster|register|list|period|students|room)\b", re.IGNORECASE)
_FOOTER = re.compile(r"#|(total|count|points possible|exported|generated|printed)\b", re.IGNORECASE)
_HEADING_WITHIN = 20  # filled rows from the top
_LONGEST_NOTE = 80  # characters


class Line(NamedTuple):
    """One student of a class list."""

    row: int
    name: str
    note: str  # an id or an address, which tells namesakes apart


def read_roster(content: bytes) -> tuple[list[Line], list[str]]:
    """The students, and notes on whatever was assumed or skipped."""
    sheet = read_sheet(content)
    rows = {number: row for number, row in enumerate(sheet.rows, start=1) if any(row)}
    headings = {number: _columns(row) for number, row in list(rows.items())[:_HEADING_WITHIN]}
    named = [number for number, columns in headings.items() if columns.keys() - {"note"}]
    if named:
        # A title such as "Students" can pass for a heading; the real one names more columns.
        top = max(named, key=lambda number: len(headings[number]))
        columns = headings[top]
        rows = {n: row for n, row in rows.items() if n > top and _columns(row) != columns}
    else:
        columns = _guess_columns(rows, sheet.notes)

    lines = []
    for number, row in rows.items():
        cells = {kind: row[place] for kind, place in columns.items() if place < len(row)}
        name = _name_in(cells, columns)
        if any(map(str.isalpha, name)) and not _FOOTER.match(name):
            lines.append(
                Line(number, name, cells.get("note", "").removesuffix(".0")[:_LONGEST_NOTE])
            )
        else:
            sheet.notes.append(f"Skipped row {number}, which names no student.")
    if not lines:
        raise SheetError("No names were found. Put them in a column headed Name.")
    return lines, sheet.notes


def _columns(row: list[str]) -> dict[str, int]:
    """The column of each kind of heading that this row holds."""
    found: dict[str, int] = {}
    for place, cell in enumerate(row):
        plain = re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", cell)).lower()
        for kind, pattern in _HEADINGS.items():
            if len(plain) > 1 and re.fullmatch(pattern, plain):
                found.setdefault(kind, place)
                break
    return found


def _name_in(cells: dict[str, str], columns: dict[str, int]) -> str:
    first, last, whole = (cells.get(kind, "") for kind in ("first", "last", "whole"))
    if "first" in columns and "last" in columns:
        return f"{first} {last}".strip() or whole
    if first in whole.split() or (last and last in whole):
        return whole
    # Beside a column of first names, "Name" or "Nom" holds the last names, and the reverse.
    return " ".join(filter(None, (first, whole, last)))


def _filled(row: list[str]) -> int:
    return sum(1 for cell in row if cell)


def _guess_columns(rows: dict[int, list[str]], notes: list[str]) -> dict[str, int]:
    """With no headings: the one or two columns of words. Title rows are taken out of `rows`."""
    for number, row in list(rows.items())[:-1]:
        later_are_wider = all(_filled(other) > 1 for n, other in rows.items() if n > number)
        is_title = _filled(row) == 1 and (later_are_wider or _TITLE.search("".join(row)))
        if not is_title:
            break
        notes.append(f"Took row {number} for a title.")
        del rows[number]

    def of_words(place: int) -> bool:
        cells = [row[place] for row in rows.values() if place < len(row) and row[place]]
        words = [cell for cell in cells if not re.search(r"[\d@]", cell)]
        return len(words) > len(rows) / 2

    width = max(map(len, rows.values()), default=0)
    places = [place for place in range(width) if of_words(place)]
    if len(places) > 2:
        raise SheetError("Cannot tell which columns hold the names. Head them First and Last.")
    notes.append("There were no headings that we know, so each row was read as a name.")
    return dict(zip(("first", "last"), places, strict=False))
