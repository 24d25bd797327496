"""The whole dashboard: the panels in tabs, each built when it is first opened."""

from __future__ import annotations

import ipywidgets as widgets

from trainer.panels.frame import Frame, Panel
from trainer.panels.pages import PAGES, open_page
from trainer.panels.parts import box, html
from trainer.panels.visit import Visit
from trainer.store.location import Location


class Dashboard(Frame):
    def __init__(self, db: Location, player: str | None) -> None:
        super().__init__()
        self._visit = Visit(self, db, player)
        self._panels: dict[str, Panel] = {}
        self._loading = html("bj-loading", "Loading…")
        self.tabs = widgets.Tab([box("bj-page", self._loading) for _ in PAGES], titles=list(PAGES))
        self.tabs.observe(self.guarded(self._open), "selected_index")
        self.set_body(self.tabs)
        self._open()

    def _open(self) -> None:
        title = self.tabs.titles[self.tabs.selected_index]
        if title in self._panels:
            self.panel = self._panels[title]
            self.panel.refresh()
            return
        panel = open_page(PAGES[title], self._visit)
        self.tabs.children[self.tabs.selected_index].children = [] if panel is None else [panel]
        if panel is not None:
            self._panels[title] = panel


def app(db: Location = None, player: str | None = None) -> widgets.Widget:
    """The dashboard as a widget.

    `db` is the store's file, by default in the user's data folder. `player` is a name or an id;
    a new name makes a new player.
    """
    return Dashboard(db, player)
