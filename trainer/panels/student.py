"""A student's dashboard in a class."""

from __future__ import annotations

import asyncio
from contextlib import suppress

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
        self._announced: set[str] = set()  # assignments that must not move this page again
        super().__init__(db, player_id, in_class=True)

    def begin(self) -> None:
        self.look()

    def keep_looking(self) -> None:
        # A timer here costs far less than a message a second from each of thirty browsers.
        pause = self.context.store.database.backend.poll_seconds if self.look() else _RETRY_SECONDS
        with suppress(RuntimeError):  # outside a kernel there is no loop
            asyncio.get_running_loop().call_later(pause, self.keep_looking)

    def look(self) -> bool:
        """Follow any change that the teacher has made. False if the store could not be read."""
        with self.reporting():
            before, settings = self._settings, self.context.settings()
            if self._store_was_down:
                self.refresh()
            if settings != before:
                self._settings = settings
                self._follow(settings)
            return True
        return False

    def _follow(self, settings: ClassSettings) -> None:
        if settings.betting != self.betting:
            self.betting = settings.betting
            self.rebuild()
        show(self.profile, not settings.poll)
        self.profile.disabled = bool(settings.poll)
        if settings.poll:
            self.open_page(POLL.title)
        elif self._take_new_work(settings) and self.title != ASSIGNMENTS.title:
            self.go_to(ASSIGNMENTS.title)
        elif not self.title:
            self.go_to(self.page_asked_for())
        elif self.title != PROGRESS.title:
            self.back_to_tab()
        else:
            self.context.show_player()

    def _take_new_work(self, settings: ClassSettings) -> bool:
        """Whether the latest assignment is new to this page and not begun. It is new only once."""
        latest = settings.assignments[-1:]
        new = not self._announced.issuperset(latest)
        self._announced.update(settings.assignments)
        if not new:
            return False
        from trainer.practice.coursework.session import AssignmentSession  # brings in NumPy

        return not AssignmentSession(
            self.context.store, from_code(settings.assignments[-1])
        ).state.run
