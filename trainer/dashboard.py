"""The whole dashboard: the panels in tabs, each built when it is first opened."""

from __future__ import annotations

from contextlib import suppress

import ipywidgets as widgets

from trainer.panels.frame import Frame, Panel
from trainer.panels.pages import TABS, open_page
from trainer.panels.parts import box, discard, html, show
from trainer.panels.visit import Visit
from trainer.store.errors import StoreError
from trainer.store.location import Location
from trainer.store.players import DEFAULT_NAME

_PROGRESS = "Progress"  # opened by the button beside the tabs


class Dashboard(Frame):
    def __init__(self, db: Location, player: str | None) -> None:
        super().__init__()
        self._visit = Visit(self, db, player)
        self._panels: dict[str, Panel] = {}
        self._loading = html("bj-loading", "Loading…")
        self._pages = {title: box("bj-page", self._loading) for title in (*TABS, _PROGRESS)}
        self._title = TABS[0]
        self.tabs = widgets.Tab([self._pages[title] for title in TABS], titles=TABS)
        self.tabs.observe(self.guarded(self._open_tab), "selected_index")
        self._profile = self.bar.button("profile", "", self._toggle_progress, look="bj-small")
        self.set_body(box("bj-dashboard", self._profile, self.tabs, self._pages[_PROGRESS]))
        self._open_tab()

    def go_to(self, title: str) -> None:
        self.tabs.selected_index = TABS.index(title)

    def player_changed(self) -> None:
        for title in TABS:
            if panel := self._panels.pop(title, None):
                self._pages[title].children = [self._loading]
                discard(panel)

    def _toggle_progress(self) -> None:
        if self._title == _PROGRESS:
            self._open_tab()
        else:
            self._open(_PROGRESS)

    def _open_tab(self) -> None:
        self._open(TABS[self.tabs.selected_index])

    def _open(self, title: str) -> None:
        self._title = title
        show(self.tabs, title != _PROGRESS)
        show(self._pages[_PROGRESS], title == _PROGRESS)
        self._profile.description = "Back" if title == _PROGRESS else self._profile_label()
        if title in self._panels:
            self.panel = self._panels[title]
            self.panel.refresh()
            return
        panel = open_page(title, self._visit)
        self._pages[title].children = [] if panel is None else [panel]
        if panel is not None:
            self._panels[title] = panel

    def _profile_label(self) -> str:
        with suppress(StoreError):  # the panel says what is wrong
            if (name := self._visit.store.name()) != DEFAULT_NAME:
                return f"Profile: {name}"
        return "Profile"


def app(db: Location = None, player: str | None = None) -> widgets.Widget:
    """The dashboard as a widget.

    `db` is the store's file, by default in the user's data folder. `player` is a name or an id;
    a new name makes a new player.
    """
    return Dashboard(db, player)
