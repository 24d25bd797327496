"""The Count tab: one of its pages, under a way back to the ladder."""

from __future__ import annotations

from functools import partial
from importlib import import_module

from trainer.panels.context import PlayerContext
from trainer.panels.count.course import CountCourse
from trainer.practice.count.settings import LADDER
from trainer.practice.count.steps import INDEX_PLAYS, STEPS, TABLE
from trainer.render.blocks import said
from trainer.render.count.indices import WORKING_OUT
from trainer.render.markup import markup
from trainer.widgets.controls import box, discard, html, show
from trainer.widgets.panel import Holder


class CountPanel(Holder):
    """Shows the page that the saved settings name, so a reload comes back to it.

    Each page is a module of this package, with a function `build(course)`.
    """

    def __init__(self, context: PlayerContext) -> None:
        super().__init__(context.shell)
        self._course = CountCourse(context, self._show)
        self._built_for: object = None
        self._title, self._slot = html("bj-learn-title"), box("")
        back = partial(self._course.go, LADDER)
        button = self.button("ladder", "All steps", back, look="bj-small bj-back")
        self._toolbar = box("bj-toolbar", button, self._title)
        self.children = [self._toolbar, self._slot]
        self.add_class("bj-stack")
        self._show()

    def refresh(self) -> None:
        self._course.refresh()
        self._show()

    def _show(self) -> None:
        course = self._course
        step = STEPS.get(course.settings.state.page)
        page = step.name if step else LADDER
        # The ladder stays when the system changes, so that its menu keeps the focus.
        wanted = (page, course.system, course.rules) if step else page
        if self.inner and wanted == self._built_for:
            self.inner.refresh()
            return
        needs_indices = step == INDEX_PLAYS or (step == TABLE and course.settings.state.index_plays)
        if needs_indices:  # which take seconds
            show(self._toolbar, True)
            self._title.value = said(WORKING_OUT)
        try:
            # Imported only now, so that the first steps do not wait for the solver.
            built = import_module(f"{__package__}.{page}").build(course)
        finally:
            show(self._toolbar, step is not None)
            self._title.value = markup("<h2>{}</h2>", step.title) if step else ""
        old, self.inner = self.inner, built
        self._slot.children, self._built_for = [built], wanted
        if old:
            discard(old)
