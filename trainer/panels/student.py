"""What a classroom's kernels show. The server has decided who the visitor is."""

from __future__ import annotations

import asyncio
from contextlib import suppress

import ipywidgets as widgets

from trainer.memory import lasting
from trainer.panels.dashboard import Dashboard
from trainer.panels.tabs import ASSIGNMENTS, POLL, PROGRESS
from trainer.practice.coursework.assignment import from_code
from trainer.practice.facts import ClassSettings
from trainer.widgets.controls import show

_RETRY_SECONDS = 5.0


class StudentPage(Dashboard):
    """The dashboard, following what the teacher sets. It holds nothing of the teacher's."""

    def __init__(self, db: str | None, player_id: str) -> None:
        self._settings: ClassSettings | None = None
        super().__init__(db, player_id, in_class=True)

    def begin(self) -> None:
        self.look()

    def keep_looking(self) -> None:
        # A timer here costs far less than a message a second from each of thirty browsers.
        pause = self.context.store.database.backend.poll_seconds if self.look() else _RETRY_SECONDS
        with suppress(RuntimeError):  # outside a kernel there is no loop
            asyncio.get_running_loop().call_later(pause, self.keep_looking)

    def look(self) -> bool:
        """False if the store could not be read."""
        with self.reporting():
            before, settings = self._settings, self.context.settings()
            if self._store_was_down:
                self._refresh()
            if settings != before:
                self._settings = settings
                self._follow(settings, before)
            return True
        return False

    def _follow(self, settings: ClassSettings, before: ClassSettings | None) -> None:
        if settings.assignments:
            self.add_tab(ASSIGNMENTS)
        if settings.betting != self.betting:
            self.betting = settings.betting
            self.rebuild()
        show(self.profile, not settings.poll)
        self.profile.disabled = bool(settings.poll)
        if settings.poll:
            self.open_page(POLL)
        elif self._has_new_work(settings, before) and self.title != ASSIGNMENTS:
            self.go_to(ASSIGNMENTS)
        elif self.title != PROGRESS:
            self.back_to_tab()

    def _has_new_work(self, settings: ClassSettings, before: ClassSettings | None) -> bool:
        """The latest assignment has not been begun, and is news to this page."""
        if not settings.assignments or (before and before.assignments == settings.assignments):
            return False
        from trainer.practice.coursework.session import AssignmentSession  # brings in NumPy

        return not AssignmentSession(
            self.context.store, from_code(settings.assignments[-1])
        ).state.run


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
    from trainer.odds.frequency import frequencies_at
    from trainer.panels import assignments, drill, poll  # noqa: F401

    frequencies_at(HOME)
