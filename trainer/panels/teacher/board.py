"""The teacher's board: its tabs, its two switches, and hand-in files dropped anywhere on it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import IO

from trainer.errors import TrainerError
from trainer.files.hand_in import MOST_BYTES, TOO_LARGE
from trainer.panels.teacher.assignments import AssignPanel
from trainer.panels.teacher.context import TeacherContext
from trainer.panels.teacher.mastery import MasteryPanel
from trainer.panels.teacher.overview import Overview
from trainer.panels.teacher.poll import AskPanel
from trainer.panels.teacher.students import StudentsPanel
from trainer.render.coursework.board import report_html
from trainer.render.markup import markup
from trainer.services.hand_ins import take_hand_in
from trainer.store.location import Location
from trainer.widgets.controls import box, html, mark, show
from trainer.widgets.panel import Panel
from trainer.widgets.tabbed import Tabbed
from trainer.widgets.transfer import Arrival, Upload

_SIGN_OUT = markup('<a href="?leave">Sign out</a>')
_STUDENTS, _ASK = "Students", "Ask the room"
_PANELS: dict[str, Callable[[TeacherContext], Panel]] = {
    "Class": Overview,
    "Mastery": MasteryPanel,
    "Assignments": AssignPanel,
    _ASK: AskPanel,
    _STUDENTS: StudentsPanel,
}


class Board(Tabbed):
    """For the class with that code. `link` is the students', or empty if nobody is served."""

    def __init__(self, db: Location, code: str, link: str) -> None:
        super().__init__(lambda title: _PANELS[title](self.context))
        self.context = TeacherContext(self, db, code, link)
        self.betting = self.context.store.settings().betting
        no_betting = self.bar.switch("No betting", self._ban_betting)
        no_betting.put(not self.betting)
        projector = self.bar.switch("Projector view", self._project)
        projector.put(self.context.projecting)
        self._upload = Upload(self, "Add hand-ins", self._wanted, self._take)
        self._upload.many = True
        self._taken, self._notes = list[bool](), list[tuple[str, str, bool]]()
        self._words = html()
        close = self.bar.button("close-report", "Close", self._hide_report, look="bj-small")
        self._report = box("bj-card bj-report bj-hidden", self._words, close)
        head = box(
            "bj-toolbar bj-board-head",
            html(value=markup("<h2><bdi>{}</bdi></h2>", self.context.name)),
            no_betting,
            projector,
            self.bar.display_switch("Light theme", "light"),
            self._upload,
            html(value=_SIGN_OUT if self.context.on_hub else ""),
        )
        self.layers.children = (head, self._report, *self.layers.children)
        self.add_class("bj-board")
        self.bridge.live = True
        self._arrange(self.asked_for.get("tab", ""))

    def _ban_betting(self, banned: bool) -> None:
        self.context.store.change(lambda settings: replace(settings, betting=not banned))
        self.betting = not banned
        self.drop("Assignments")
        self.back_to_tab()

    def _project(self, on: bool) -> None:
        self.context.store.change(lambda settings: replace(settings, projecting=on))
        self.context.projecting = on
        self._arrange()

    def _arrange(self, first: str = "") -> None:
        on = self.context.projecting
        self._draw_report()
        self.drop(_STUDENTS)
        mark(self, "bj-projecting", on)
        hidden = {_STUDENTS: on, _ASK: not self.context.link}
        self.set_tabs([title for title in _PANELS if not hidden.get(title)])
        for title in {"Class", "Mastery"} & self._panels.keys():
            self._panels[title].refresh()  # now, or its names would flash when it is next opened
        if self.tab_of(first):
            self.go_to(first)
        else:
            self.back_to_tab()

    def _wanted(self, arrival: Arrival) -> bool:
        if arrival.first:
            self._taken, self._notes = [], []
        if arrival.size > MOST_BYTES:
            self._note(arrival, TOO_LARGE, refused=True)
        return arrival.size <= MOST_BYTES

    def _take(self, arrival: Arrival, file: IO[bytes]) -> None:
        try:
            added, words = take_hand_in(self.context.store, file.read())
        except TrainerError as error:
            self._note(arrival, str(error), refused=True)
        else:
            self._taken.append(added)
            self._note(arrival, words, refused=False)

    def _note(self, arrival: Arrival, words: str, *, refused: bool) -> None:
        if words:
            self._notes.append((arrival.name, words, refused))
        self._draw_report()

    def _draw_report(self) -> None:
        counts = sum(self._taken), self._taken.count(False)
        self._words.value = report_html(*counts, self._notes, named=not self.context.projecting)
        show(self._report, bool(self._taken or self._notes))

    def _hide_report(self) -> None:
        self._taken, self._notes = [], []
        self._draw_report()
