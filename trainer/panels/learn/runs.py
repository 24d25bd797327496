"""The Learn tab's pages that ask hands."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from trainer.engine.chart import Chart
from trainer.panels.learn.course import Course
from trainer.panels.shared.flash import FlashPanel
from trainer.practice.learn.path import PATH
from trainer.render.blocks import empty_state
from trainer.render.learn.runs import check_felt, practice_felt
from trainer.widgets.controls import mark, show


class PracticePage(FlashPanel):
    """The hands of a unit or a review."""

    def __init__(self, course: Course) -> None:
        course.practice.refresh()
        super().__init__(course.shell, course.practice)
        self._course = course
        onward = partial(course.go, PATH)
        start = self.button("start", "Continue", onward, key="space", look="bj-primary")
        self.lay_out([], start)

    def idle_page(self) -> tuple[Markup, str]:
        practice = self._course.practice
        return practice_felt(practice.state, practice.progress().mastery), "Press Continue."

    def about(self, chart: Chart) -> Markup:
        words = "Only answers given without the chart count towards mastering a rule."
        return empty_state("From memory", words)


class CheckPage(FlashPanel):
    """The check, from its start to its result."""

    def __init__(self, course: Course) -> None:
        course.check.refresh()
        super().__init__(course.shell, course.check)
        stop = self.step_button("stop", "Stop", course.check.stop)
        onward = partial(course.go, PATH)
        # Ahead of Start, so that Space takes this one and does not begin the check again.
        self.lay_out([stop, self.button("on", "Continue", onward, key="space", look="bj-primary")])

    def draw(self, refusal: str = "") -> None:
        super().draw(refusal)
        state = self._flash.state
        finished = state.run is not None and not state.under_way
        show(self.buttons["stop"], state.running)
        show(self.buttons["on"], finished)
        for look in ("bj-primary", "bj-keyed"):
            mark(self.buttons["start"], look, not finished)
        if finished:
            self.buttons["start"].description = "Start again"

    def idle_page(self) -> tuple[Markup, str]:
        if self._flash.state.paused:
            return check_felt(self._flash.state), "Resume it when you like."
        prompt = "Press Continue." if self._flash.state.run else "Press Start."
        return check_felt(self._flash.state), prompt

    def about(self, chart: Chart) -> Markup:
        words = "No chart and no verdicts, as at a real table. You can leave and come back."
        return empty_state("On your own", words)
