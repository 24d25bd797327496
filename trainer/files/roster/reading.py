"""The students of a class list, each once, and what became of every other row."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from trainer.files.roster.layout import (
    ADDRESS,
    MOST_COLUMNS,
    NAME_PARTS,
    Layout,
    Rows,
    cell,
    filled,
    find_heading_row,
    find_layout,
    titles,
)
from trainer.files.roster.words import is_label, is_staff, is_test_student, kind_of
from trainer.files.sheets import SheetError, read_sheet
from trainer.practice.coursework.student_keys import KEY_LABELS, LONGEST_KEY, StudentKeys
from trainer.store.classroom.names import likeness, nearly

_LONGEST_CELL = LONGEST_KEY + 10  # characters; the rest of a cell can be neither name nor key
_CONTROL = re.compile(r"[\0-\x1f\x7f-\x9f]")
_BULLET = re.compile(r"^(\d{1,3}[.)]|[-*•])\s+")
_GUEST = re.compile(r" \((guest|external|unverified|gast|extern[eo]?|invit(é|ado))\)$", re.I)
_NO_KEY = re.compile(r"\W*|n/a|none|null|nan", re.IGNORECASE)
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+")  # what Excel makes of a long number
_CANVAS_TEST_LOGIN = re.compile("[0-9a-f]{32,}")
_TIME_OF_DAY = re.compile(r"\d:\d\d")


class Line(NamedTuple):
    """One student of a class list."""

    row: int
    name: str
    keys: StudentKeys


class Skipped(NamedTuple):
    """A row that adds no student."""

    row: int
    text: str
    why: str


@dataclass
class Roster:
    """A class list as it was read."""

    rows: Rows
    layout: Layout
    notes: list[str]  # what was assumed
    lines: list[Line] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def require_names(self) -> None:
        if not self.lines:
            raise SheetError(
                "No names were found. Put them in a column headed Name, or in two headed First "
                "and Last."
            )

    def skip(self, number: int, why: str) -> None:
        self.skipped.append(Skipped(number, ", ".join(filter(None, self.rows[number])), why))


def parse_roster(content: bytes, layout: Layout | None = None) -> Roster:
    """Without a `layout`, it is worked out. The result may have no lines."""
    sheet = read_sheet(content)
    rows = {n: _tidied(row) for n, row in enumerate(_one_to_a_row(sheet.rows), start=1)}
    rows = {number: row for number, row in rows.items() if any(row)}
    heading_row = find_heading_row(rows)
    if len(rows.get(heading_row, [])) == 1:  # so any commas below are part of the names
        rows = {number: [", ".join(filter(None, row))] for number, row in rows.items()}
    if len(rows.get(heading_row, [])) <= 1:
        rows = {number: _address_apart(row) for number, row in rows.items()}
    roster = Roster(rows, layout or find_layout(rows, heading_row), sheet.notes)
    if layout is None:
        _note_guesses(roster)
    _keep_each_once(roster, _students_in(roster))
    roster.skipped.sort()
    return roster


def _one_to_a_row(rows: list[list[str]]) -> list[list[str]]:
    """The To line of a mail, "Ada <ada@example.org>; Ben <ben@example.org>", is several rows."""
    if len(rows) == 1 and (text := ", ".join(rows[0])).count(">") > 1:
        return [[person + ">"] for person in text.split(">") if "<" in person]
    return rows


def _tidied(row: list[str]) -> list[str]:
    return [_BULLET.sub("", _CONTROL.sub("", text[:_LONGEST_CELL])) for text in row[:MOST_COLUMNS]]


def _address_apart(row: list[str]) -> list[str]:
    """A pasted "Ada Example <ada@example.org>" is two cells."""
    text = ", ".join(filter(None, row))
    addresses = ADDRESS.findall(text[:_LONGEST_CELL])
    if len(addresses) != 1 or addresses[0] in row:
        return row
    return [ADDRESS.sub("", text).strip(' <>(),;-"'), addresses[0]]


def _note_guesses(roster: Roster) -> None:
    headings = roster.rows.get(roster.layout.heading_row, [])
    columns = roster.layout.columns
    if headings and not any(map(kind_of, headings)):
        roster.notes.append(f"Row {roster.layout.heading_row} was taken for headings.")
    words = {"name": "names", "first": "first names", "last": "last names"}
    words |= {"id": "IDs", "email": "e-mail addresses"}
    for kind, place in sorted(columns.items(), key=lambda item: item[1]):
        if not kind_of(cell(headings, place)):
            roster.notes.append(
                f"Column {place + 1} has no heading that we know, and was taken for {words[kind]}."
            )


def _students_in(roster: Roster) -> list[Line]:
    layout, rows = roster.layout, roster.rows
    top = layout.heading_row or max(titles(rows), default=0)
    for number in rows:
        if number <= top and number != layout.heading_row:
            roster.skip(number, "a title")
    body = {
        number: {kind: cell(row, place) for kind, place in layout.columns.items()}
        for number, row in rows.items()
        if number > top
    }
    keys = {number: _keys_in(cells, number, roster.notes) for number, cells in body.items()}
    first_keyed = next((number for number in body if keys[number].identifiers), 0)
    end = _end_of_table(roster)
    lines = []
    for number, cells in body.items():
        name = _GUEST.sub("", _name_in(cells))
        if number >= end:
            why = "in another table"
        elif _repeats_headings(cells):
            why = "headings"
        elif (
            filled(rows[number]) == 1
            and number - 1 not in rows
            and _repeats_headings(body.get(number + 1, {}))
        ):
            why = "a title"
        else:
            why = _why_not_a_student(name, cells, keys[number], above_the_keys=number < first_keyed)
        if why:
            roster.skip(number, why)
            continue
        if not name:
            name = keys[number].login or keys[number].main
            roster.notes.append(f"Row {number} has no name, so it is listed as {name}.")
        lines.append(Line(number, name, keys[number]))
    return lines


def _end_of_table(roster: Roster) -> float:
    """Where other headings begin, with any title above them, as in a Teams attendance report."""
    top, rows = roster.layout.heading_row, roster.rows
    headings = [kind_of(text) for text in rows.get(top, [])]
    for number, row in rows.items():
        starts_table = top and number > top + 1 and number - 2 not in rows and filled(row) > 1
        if starts_table and kind_of(row[0]) and list(map(kind_of, row)) != headings:
            return number - 1 if filled(rows.get(number - 1, [])) == 1 else number
    return float("inf")


def _repeats_headings(cells: dict[str, str]) -> bool:
    kinds = [kind_of(text) for text in cells.values()]
    return kinds == ["name"] or (len(kinds) > 1 and all(kinds))


def _why_not_a_student(
    name: str, cells: dict[str, str], keys: StudentKeys, *, above_the_keys: bool
) -> str:
    """Empty for a student."""
    if is_label(name):
        return "a label"
    if not any(map(str.isalpha, name)):
        known_by_key = not name and keys.main and " " not in keys.main and not is_label(keys.main)
        names_expected = cells.keys() & set(NAME_PARTS) or keys.email
        return "" if known_by_key and (names_expected or not keys.main.isdigit()) else "no name"
    # A label in any language: Canvas gives every student its ID, and others give a whole name.
    half_a_name = "first" in cells and "last" in cells and not (cells["first"] and cells["last"])
    if above_the_keys and (half_a_name or "canvas_id" in cells):
        return "a label"
    made_by_canvas = keys.canvas_id and not keys.id and _CANVAS_TEST_LOGIN.fullmatch(keys.login)
    if is_test_student(name) or made_by_canvas:
        return "a test student"
    return "staff" if is_staff(cells.get("role", "")) else ""


def _name_in(cells: dict[str, str]) -> str:
    whole, first, last, second_last = (cells.get(kind, "") for kind in NAME_PARTS)
    last = f"{last} {second_last}".strip()
    if "first" in cells and "last" in cells:
        return f"{first} {last}".strip() or whole
    others = whole.replace(",", " ").split()
    if len(others) > 1 and set(f"{first} {last}".split()) < set(others):
        return whole
    # Beside a column of first names, "Name" or "Nom" holds the last names, and the reverse.
    return " ".join(filter(None, (first, whole, last)))


def _keys_in(cells: dict[str, str], number: int, notes: list[str]) -> StudentKeys:
    keys = {}
    for kind in (each.name for each in fields(StudentKeys)):
        # Spreadsheets write ="007" to keep the zeros, and 7.0 for 7.
        key = re.sub(r'^="(.*)"$|^(\d+)\.0$', r"\1\2", cells.get(kind, ""))
        if len(key) > LONGEST_KEY:
            notes.append(f"Row {number}: the {KEY_LABELS[kind]} is too long, and was left out.")
        elif _ROUNDED.fullmatch(key):
            notes.append(f"Row {number}: a spreadsheet has rounded {key}, so it was left out.")
        elif not _NO_KEY.fullmatch(key):
            keys[kind] = key
    return StudentKeys(**keys)


def _keep_each_once(roster: Roster, lines: list[Line]) -> None:
    is_log = _is_a_log(roster, lines)
    kept: dict[int, Line] = {}
    rows_with: dict[str, list[int]] = defaultdict(list)  # a name or a key
    for line in lines:
        marks = (likeness(line.name), *(key.casefold() for key in line.keys.identifiers))
        earlier = [kept[row] for mark in marks for row in rows_with[mark][:10]]
        if same := next((each for each in earlier if _one_person(each, line, is_log)), None):
            kept[same.row] = same._replace(keys=same.keys.filled_from(line.keys))
            roster.skip(line.row, f"the same student as row {same.row}")
            continue
        for other in earlier:
            if line.keys.agrees_with(other.keys):
                roster.notes.append(f"Rows {other.row} and {line.row} share a key. Check them.")
                break
            if likeness(other.name) == marks[0] and not line.keys.contradicts(other.keys):
                roster.notes.append(f"Rows {other.row} and {line.row} were taken for namesakes.")
                break
        kept[line.row] = line
        for mark in marks:
            rows_with[mark].append(line.row)
    roster.lines = list(kept.values())


def _is_a_log(roster: Roster, lines: list[Line]) -> bool:
    """It has a row for each visit or piece of work, so a name that comes again is no namesake."""
    if any(_TIME_OF_DAY.search(text) for line in lines for text in roster.rows[line.row]):
        return True
    counts = Counter(likeness(line.name) for line in lines)
    repeated = sum(1 for count in counts.values() if count > 1)
    return repeated > 1 and repeated >= len(counts) / 2


def _one_person(first: Line, second: Line, is_log: bool) -> bool:
    same_name = likeness(first.name) == likeness(second.name)
    if first.keys.contradicts(second.keys):
        return False
    if first.keys.agrees_with(second.keys):
        return same_name or is_log or nearly(first.name, second.name)
    return same_name and is_log
