"""The first step: the tags of single cards, and of pairs."""

from trainer.panels.count.course import CountCourse
from trainer.panels.count.quick import QuickPage
from trainer.practice.count.steps import TAGS
from trainer.widgets.panel import Panel


def build(course: CountCourse) -> Panel:
    return QuickPage(course, TAGS, "Show the tags")
