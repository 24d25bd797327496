"""Marks as the files that Canvas and Moodle import."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.files.gradebook import Verbatim, to_csv
from trainer.practice.coursework.assignment import distinct_titles
from trainer.stats.classroom import labels
from trainer.stats.mark_tables import Row, percent_of
from trainer.store.classroom.students import Student

# The fields of StudentKeys, with the headings that each system gives them.
MOODLE_KEYS = {"id": "ID number", "email": "Email address", "login": "Username"}
_CANVAS_KEYS = {
    "canvas_id": "ID",
    "id": "SIS User ID",
    "login": "SIS Login ID",
    "section": "Section",
}
# Canvas drops a column, or takes over a row, whose name holds one of these with its capitals.
_CANVAS_WORDS = re.compile(r"(Current|Final|Override) (Score|Points|Grade)|Points Possible")
_CANVAS_ASSIGNMENT_ID = re.compile(r"\s\((\d+)\)$")
_NO_FORMULA = re.compile(r"[\w.@+-]+")
# Without a byte-order mark, which in front of a quoted heading is not valid CSV.
_ENCODING = "utf-8"


class MarkColumn(NamedTuple):
    """An assignment's points, by student id. One who has not begun may be missing."""

    heading: str
    possible: int
    points: Mapping[str, float]

    def with_zeros(self, students: Sequence[Student]) -> MarkColumn:
        return self._replace(points={s.id: self.points.get(s.id, 0) for s in students})

    def out_of_100(self) -> MarkColumn:
        shares = {who: percent_of(got, self.possible) or 0 for who, got in self.points.items()}
        return MarkColumn(self.heading, 100, shares)


def canvas_file(students: Sequence[Student], columns: Sequence[MarkColumn]) -> bytes:
    """Everyone is in it, since Canvas matches a student with no key by name."""
    head, names = ["Student", *_CANVAS_KEYS.values()], labels(students)
    titles = [_CANVAS_ASSIGNMENT_ID.sub(r" [\1]", _for_canvas(each.heading)) for each in columns]
    rows: list[Row] = [
        [*head, *_beside(head, titles)],
        ["Points Possible", *("" for _ in _CANVAS_KEYS), *(each.possible for each in columns)],
    ]
    for student in students:
        name = student.name if _has_canvas_key(student) else names[student.id]
        keys = [_key(student, kind) for kind in _CANVAS_KEYS]
        rows.append([_for_canvas(name), *keys, *_points(student, columns)])
    return to_csv(rows, _ENCODING)


def without_canvas_key(students: Sequence[Student]) -> list[Student]:
    return [student for student in students if not _has_canvas_key(student)]


def moodle_file(students: Sequence[Student], columns: Sequence[MarkColumn], kind: str) -> bytes:
    """Only those who have that kind of key, since one row without it spoils the import."""
    head = [MOODLE_KEYS[kind], "Student"]
    rows: list[Row] = [[*head, *_beside(head, [each.heading for each in columns])]]
    for student in students:
        if key := _key(student, kind):
            rows.append([key, student.name, *_points(student, columns)])
    return to_csv(rows, _ENCODING)


def without_key(students: Sequence[Student], kind: str) -> list[Student]:
    return [student for student in students if not _key(student, kind)]


def usual_moodle_key(students: Sequence[Student]) -> str:
    """The kind that most students have."""
    return min(MOODLE_KEYS, key=lambda kind: len(without_key(students, kind)))


def _has_canvas_key(student: Student) -> bool:
    return bool(student.keys.canvas_id or student.keys.id or student.keys.login)


def _for_canvas(text: str) -> str:
    return _CANVAS_WORDS.sub(lambda found: found[0].capitalize(), text)


def _beside(head: Sequence[str], titles: Sequence[str]) -> list[str]:
    """Headings that repeat neither each other nor those of `head`."""
    return list(distinct_titles(dict(enumerate(titles)), taken=head).values())


def _key(student: Student, kind: str) -> str:
    key: str = getattr(student.keys, kind)
    return Verbatim(key) if _NO_FORMULA.fullmatch(key) else key


def _points(student: Student, columns: Sequence[MarkColumn]) -> Row:
    return [column.points.get(student.id) for column in columns]
