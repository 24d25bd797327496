"""The projector's own page. It shows no name, and no answer to an assignment that is running."""

from __future__ import annotations

from trainer.panels.teacher.context import TeacherContext
from trainer.panels.teacher.overview import Overview
from trainer.panels.teacher.poll import AskPanel
from trainer.store.location import Location
from trainer.widgets.tabbed import Tabbed

_CLASS, _POLL = "Class", "Poll"


class Projector(Tabbed):
    """The way to join and the class's heatmap, or the poll while there is one."""

    def __init__(self, db: Location, code: str, link: str) -> None:
        pages = {_CLASS: Overview, _POLL: AskPanel}
        super().__init__(lambda title: pages[title](self.context))
        self.context = TeacherContext(self, db, code, link)
        self.context.projecting = self.context.on_the_projector = True
        for name in ("bj-board", "bj-projecting", "bj-projector"):
            self.add_class(name)
        self.bridge.live = True
        self.refresh()

    def refresh(self) -> None:
        wanted = self.title
        with self.reporting():
            settings = self.context.store.settings()
            self.betting, wanted = settings.betting, _POLL if settings.poll else _CLASS
        if wanted == self.title:
            super().refresh()
        else:
            self.open_page(wanted)
