"""A step of the ladder that is not built yet."""

from trainer.panels.count.course import CountCourse
from trainer.render.blocks import empty_state
from trainer.widgets.controls import html
from trainer.widgets.panel import Panel


def build(course: CountCourse) -> Panel:
    page = Panel(course.shell)
    page.children = [html("", empty_state("Not built yet", "This step is still to come."))]
    return page
