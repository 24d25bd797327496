"""The card from which marks are downloaded for the school's gradebook."""

from __future__ import annotations

import io
from collections.abc import Sequence

from markupsafe import Markup

from trainer.files import school_marks
from trainer.files.gradebook import to_csv
from trainer.files.school_marks import MOODLE_KEYS, MarkColumn
from trainer.panels.teacher.context import TeacherContext
from trainer.practice.coursework.assignment import AssignmentError
from trainer.practice.coursework.listing import Listing
from trainer.render.coursework.marks import some_students_html
from trainer.render.markup import markup
from trainer.stats.mark_tables import answers_table
from trainer.store.classroom.students import Student
from trainer.store.errors import ClassError
from trainer.widgets.controls import Box, Choices, box, html
from trainer.widgets.panel import Panel
from trainer.widgets.transfer import Transfer


class MarkFiles(Box):
    """Files for Canvas and Moodle, and one of every answer. It says first who has no key."""

    def __init__(self, panel: Panel, context: TeacherContext) -> None:
        self._context, self._transfer = context, Transfer(context.shell)
        self._offered: dict[str, str] = {}
        self._chosen = Choices("Assignments to include")
        self._zeros = panel.switch("Zeros for work not begun", lambda _: None)
        self._percent = panel.switch("Out of 100", lambda _: None)
        self._key = panel.menu("Moodle matches by", MOODLE_KEYS, self._choose_key)
        self._key_is_chosen = False
        self._canvas_note, self._moodle_note = html("bj-warning"), html("bj-warning")
        canvas = panel.button("canvas", "File for Canvas", self._canvas)
        moodle = panel.button("moodle", "File for Moodle", self._moodle)
        answers = panel.button("answers", "Every answer as CSV", self._answers)
        parts = [
            html(value=markup("<h2>Download marks</h2>")),
            self._chosen,
            box("bj-toolbar", self._zeros, self._percent),
            box("", box("bj-row", canvas), self._canvas_note),
            box("", box("bj-row", moodle, self._key), self._moodle_note),
            box("bj-row", answers, self._transfer),
        ]
        super().__init__(parts, _dom_classes=["bj-card", "bj-stack", "bj-mark-files"])

    def draw(self) -> None:
        offered = {id_: each.heading for id_, each in self._context.listings().items()}
        if offered != self._offered:
            self._chosen.offer(offered)
            self._chosen.value = [*self._chosen.value, *(offered.keys() - self._offered.keys())]
            self._offered = offered
        students = self._context.log.students
        if not self._key_is_chosen:
            self._key.put(school_marks.usual_moodle_key(students))
        self._canvas_note.value = self._note(
            school_marks.without_canvas_key(students),
            "with no ID or login can be matched only by name",
        )
        self._moodle_note.value = self._note(
            school_marks.without_key(students, self._key.value),
            f"with no {self._key_words()} will be left out",
        )

    def _note(self, students: Sequence[Student], words: str) -> Markup:
        names = self._context.names()
        listed = [names[student.id] for student in students] if names else []
        return some_students_html(len(students), words, listed)

    def _key_words(self) -> str:
        return {"id": "ID number", "email": "e-mail address", "login": "username"}[self._key.value]

    def _choose_key(self, _: str) -> None:
        self._key_is_chosen = True
        self.draw()

    def _assignments(self) -> list[Listing]:
        """Those that are chosen, with the log caught up."""
        self._context.log.catch_up()
        known = self._context.listings()
        chosen = [each for id_, each in known.items() if id_ in self._chosen.value]
        if not chosen:
            raise AssignmentError("Choose at least one assignment to include.")
        return chosen

    def _columns(self) -> list[MarkColumn]:
        columns = []
        for assignment, heading, _ in self._assignments():
            marks = self._context.tallies.of(assignment).marks
            points = {who: each.right for who, each in marks.items()}
            column = MarkColumn(heading, len(assignment.hands), points)
            if self._zeros.value:
                column = column.with_zeros(self._context.log.students)
            columns.append(column.out_of_100() if self._percent.value else column)
        return columns

    def _canvas(self) -> None:
        columns = self._columns()
        self._download("canvas", school_marks.canvas_file(self._context.log.students, columns))

    def _moodle(self) -> None:
        columns, students = self._columns(), self._context.log.students
        if school_marks.without_key(students, self._key.value) == students:
            raise ClassError(
                f"Moodle needs each student's {self._key_words()}, and nobody has one. "
                "Upload a roster in the Students tab."
            )
        self._download("moodle", school_marks.moodle_file(students, columns, self._key.value))

    def _answers(self) -> None:
        self._download("answers", to_csv(answers_table(self._context.tallies, self._assignments())))

    def _download(self, what: str, content: bytes) -> None:
        self._transfer.download(self._context.file_name(what, "csv"), io.BytesIO(content))
