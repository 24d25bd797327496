"""The ladder: a card for each step. None is locked."""

from __future__ import annotations

from functools import partial

from trainer.panels.count.course import CountCourse
from trainer.practice.count.steps import STEPS
from trainer.widgets.controls import box
from trainer.widgets.panel import Panel


def build(course: CountCourse) -> Panel:
    page = Panel(course.shell)
    openers = [
        page.button(name, step.title, partial(course.go, name), look="bj-step-title")
        for name, step in STEPS.items()
    ]
    page.children = [box("bj-steps", *(box("bj-card bj-step", opener) for opener in openers))]
    page.add_class("bj-path")
    return page
