"""What the drill of index plays and the counting table share."""

from __future__ import annotations

from markupsafe import Markup

from trainer.panels.count.course import CountCourse
from trainer.widgets.controls import html
from trainer.widgets.panel import Panel


def index_options(most: int) -> dict[int, str]:
    """For a menu of how many index plays to learn."""
    return {count: f"The best {count}" if count > 1 else "The best" for count in range(1, most + 1)}


def page_saying(course: CountCourse, words: Markup) -> Panel:
    page = Panel(course.shell)
    page.children = [html("", words)]
    return page
