"""What the kernels of our own servers show. The server has decided who the visitor is."""

from __future__ import annotations

import os
from importlib import import_module
from urllib.parse import parse_qs

from ipywidgets import Widget

from trainer.engine.rules import HOME
from trainer.panels.dashboard import app
from trainer.panels.student import StudentPage
from trainer.panels.tabs import ASSIGNMENTS, DRILL, POLL, TABLE


def take_query(query: str) -> None:
    os.environ["QUERY_STRING"] = query  # where Voilà puts it for a kernel that was not preheated


def dashboard_page() -> Widget:
    return app()


def student_page(player_id: str) -> Widget:
    page = StudentPage(None, player_id)
    page.keep_looking()
    return page


def teacher_page(code: str, link: str) -> Widget:
    # A student's kernel never even imports these.
    from trainer.panels.teacher.board import Board
    from trainer.panels.teacher.projector import Projector

    if "projector" in parse_qs(os.environ["QUERY_STRING"]):
        return Projector(None, code, link)
    return Board(None, code, link)


def warm_up() -> None:
    """While a kernel waits for its visitor, import what the first screen needs."""
    import_module(TABLE.module)


def warm_up_for_class() -> None:
    """While a kernel waits for its student, do the work that would slow the first clicks."""
    from trainer.odds.frequency import frequencies_at  # brings in NumPy

    for tab in (TABLE, ASSIGNMENTS, DRILL, POLL):
        import_module(tab.module)
    frequencies_at(HOME)
