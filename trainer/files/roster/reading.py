"""The students of a class list, each once, and what became of every other row."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, fields, replace
from typing import NamedTuple

from trainer.files.roster.layout import (
    NAME_PARTS,
    Layout,
    Rows,
    cell,
    filled,
    find_layout,
    titles,
)
from trainer.files.roster.table import read_table
from trainer.files.roster.words import is_label, is_remark, is_staff, is_test_student, kind_of
from trainer.files.sheets import SheetError
from trainer.practice.coursework.student_keys import KEY_LABELS, LONGEST_KEY, StudentKeys
from trainer.store.classroom.names import likeness, nearly, words_of

_GUEST = re.compile(r" \((guest|external|unverified|gast|extern[eo]?|invit(é|ado))\)$", re.I)
_NO_KEY = re.compile(r"\W*|n/a|none|null|nan|tb[acd]|pending|unknown", re.IGNORECASE)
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
    sheets: list[str] = field(default_factory=list)  # the titles in a workbook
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


def parse_roster(content: bytes, layout: Layout | None = None, sheet: str = "") -> Roster:
    """Without a `layout`, it is worked out, for the `sheet` if any. There may be no lines."""
    table = read_table(content, layout.sheet if layout else sheet)
    found = layout or find_layout(table.rows, table.heading_row, table.sheet)
    roster = Roster(table.rows, found, table.notes, table.sheets)
    if layout is None:
        _note_guesses(roster)
    _keep_each_once(roster, _students_in(roster))
    _note_doubts(roster)
    roster.skipped.sort()
    return roster


def _note_doubts(roster: Roster) -> None:
    headings = roster.rows.get(roster.layout.heading_row, [])
    for kind in ("name", "last"):
        place = roster.layout.columns.get(kind, len(headings))
        again = [str(n + 1) for n, text in enumerate(headings) if text == cell(headings, place)]
        if len(again) > 1 and headings[place]:
            roster.notes.append(
                f"Columns {' and '.join(again)} have the same heading, and only column {place + 1} "
                "was read. If they are lists side by side, put one under the other."
            )
    keyless = [line for line in roster.lines if not line.keys.identifiers]
    if len(keyless) * 2 <= len(roster.lines):
        roster.notes += [
            f"Row {line.row}, {line.name}, has no key, unlike the others. Check it."
            for line in keyless
        ]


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
    body = {
        number: {kind: cell(row, place) for kind, place in layout.columns.items()}
        for number, row in rows.items()
        if number != layout.heading_row
    }
    keys = {number: _keys_in(cells, number, roster.notes) for number, cells in body.items()}
    keyed = [number for number in body if number > top and keys[number].identifiers]
    first_keyed = min(keyed, default=0)
    end = _end_of_table(roster)
    lines = []
    for number, cells in body.items():
        name = _GUEST.sub("", _name_in(cells))
        if number in layout.is_student:
            why = _as_the_teacher_says(layout.is_student[number], name or keys[number].main)
        elif number <= top:
            why = "a title"
        elif number >= end:
            why = "in another table"
        elif _repeats_headings(cells):
            why = "headings"
        elif (
            filled(rows[number]) == 1
            and number - 1 not in rows
            and _repeats_headings(body.get(number + 1, {}))
        ):
            why = "a title"
        elif keyed and filled(rows[number]) == 1 and is_remark(name):
            why = "a label"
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


def _as_the_teacher_says(is_student: bool, name: str) -> str:
    if not is_student:
        return "you left it out"
    return "" if name else "no name"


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
    whole, first, *surnames = (cells.get(kind, "") for kind in NAME_PARTS)
    last = " ".join(filter(None, surnames))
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
        if kind == "email" and (found := re.fullmatch(r"mailto:(.+)|[^<]*<(.+@.+)>", key)):
            key = found[1] or found[2]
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
        same = next((each for each in earlier if _one_person(each, line, is_log)), None)
        if same and line.row not in roster.layout.is_student:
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
        return same_name or _one_under_two_names(first, second, is_log)
    return same_name and is_log


def _one_under_two_names(first: Line, second: Line, is_log: bool) -> bool:
    """They share a key. But twins may share an address, and newcomers a made-up ID."""
    ours, theirs = set(words_of(first.name)), set(words_of(second.name))
    if ours <= theirs or theirs <= ours:
        return True
    if replace(first.keys, email="").agrees_with(second.keys):
        return nearly(first.name, second.name)
    return is_log and not ours & theirs  # as when someone joins a call as "Phone"
