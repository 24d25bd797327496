"""What a classroom's kernels show. The server has decided who the visitor is."""

from __future__ import annotations

import asyncio
from contextlib import suppress

import ipywidgets as widgets

from trainer.memory import lasting
from trainer.panels.dashboard import Dashboard
from trainer.panels.tabs import ASSIGNMENTS, POLL, PROGRESS
from trainer.practice.coursework.assignment import from_code
from trainer.practice.facts import Lesson
from trainer.widgets.controls import show

_RETRY_SECONDS = 5.0


class StudentPage(Dashboard):
    """The dashboard, following what the teacher sets. It holds nothing of the teacher's."""

    def __init__(self, db: str | None, player_id: str) -> None:
        self._lesson: Lesson | None = None
        super().__init__(db, player_id, in_class=True)

    def begin(self) -> None:
        self.look()

    def keep_looking(self) -> None:
        # A timer here costs far less than a message a second from each of thirty browsers.
        pause = self.visit.store.database.backend.poll_seconds if self.look() else _RETRY_SECONDS
        with suppress(RuntimeError):  # outside a kernel there is no loop
            asyncio.get_running_loop().call_later(pause, self.keep_looking)

    def look(self) -> bool:
        """False if the store could not be read."""
        with self.reporting():
            before, lesson = self._lesson, self.visit.lesson()
            if self._store_was_down:
                self._refresh()
            if lesson != before:
                self._lesson = lesson
                self._follow(lesson, before)
            return True
        return False

    def _follow(self, lesson: Lesson, before: Lesson | None) -> None:
        if lesson.assignments:
            self.add_tab(ASSIGNMENTS)
        if lesson.betting != self.betting:
            self.betting = lesson.betting
            self.rebuild()
        show(self.profile, not lesson.poll)
        self.profile.disabled = bool(lesson.poll)
        if lesson.poll:
            self.open_page(POLL)
        elif self._has_new_work(lesson, before) and self.title != ASSIGNMENTS:
            self.go_to(ASSIGNMENTS)
        elif self.title != PROGRESS:
            self.back_to_tab()

    def _has_new_work(self, lesson: Lesson, before: Lesson | None) -> bool:
        """The latest assignment has not been begun, and is news to this page."""
        if not lesson.assignments or (before and before.assignments == lesson.assignments):
            return False
        from trainer.practice.coursework.session import AssignmentRun  # brings in NumPy

        return not AssignmentRun(self.visit.store, from_code(lesson.assignments[-1])).state.run


def student_page(player_id: str) -> widgets.Widget:
    page = StudentPage(None, player_id)
    page.keep_looking()
    return page


def teacher_page(code: str, link: str) -> widgets.Widget:
    with lasting():
        from trainer.panels.teacher.board import Board  # never even imported by a student's kernel

    return Board(None, code, link)


def warm_up() -> None:
    """For a kernel that waits for its visitor: the work that would slow the first clicks."""
    from trainer.engine.rules import HOME
    from trainer.odds.frequency import dealt_at
    from trainer.panels import assignments, drill, poll  # noqa: F401

    dealt_at(HOME)
