"""The whole dashboard: the panels in tabs, and the profile beside them."""

from __future__ import annotations

import os
from contextlib import suppress
from urllib.parse import parse_qs

import ipywidgets as widgets

from trainer.panels.context import PlayerContext
from trainer.panels.tabs import ASSIGNMENTS, BY_TITLE, PROGRESS, TABLE, Shown
from trainer.practice.coursework.homework import HomeworkSession
from trainer.store.errors import StoreError
from trainer.store.location import Location
from trainer.store.players import DEFAULT_NAME
from trainer.widgets.tabbed import Tabbed


class Dashboard(Tabbed):
    """A player's tabs."""

    def __init__(self, db: Location, player: str | None, *, in_class: bool = False) -> None:
        super().__init__(lambda title: BY_TITLE[title].build(self.context))
        self.context = PlayerContext(self, db, player, in_class=in_class)
        self.profile = self.bar.button("profile", "", self._toggle_progress, look="bj-small")
        self.layers.children = (self.profile, *self.layers.children)
        self.set_tabs([tab.title for tab in BY_TITLE.values() if tab.shown is Shown.ALWAYS])
        self.begin()

    def begin(self) -> None:
        """Open the first page."""
        first = TABLE
        with self.reporting():
            homework = HomeworkSession(self.context.store)
            # Voilà passes on the page's address, which may be an assignment's link.
            for code in parse_qs(os.environ.get("QUERY_STRING", "")).get("assignment", []):
                homework.take_on(code)
                first = ASSIGNMENTS
            if homework.state.codes:
                self.add_tab(ASSIGNMENTS.title)
        self.go_to(first.title)

    def add_tab(self, title: str) -> None:
        if title not in self.tabs.titles:
            self.set_tabs([*self.tabs.titles, title])

    def go_to(self, title: str) -> None:
        self.add_tab(title)
        super().go_to(title)

    def open_page(self, title: str) -> None:
        self.profile.description = "Back" if title == PROGRESS.title else self._profile_label()
        super().open_page(title)

    def _toggle_progress(self) -> None:
        if self.title == PROGRESS.title:
            with self.reporting():  # an upload may have brought assignments
                if HomeworkSession(self.context.store).state.codes:
                    self.add_tab(ASSIGNMENTS.title)
            self.back_to_tab()
        else:
            self.open_page(PROGRESS.title)

    def _profile_label(self) -> str:
        with suppress(StoreError):  # the panel says what is wrong
            if (name := self.context.store.name()) != DEFAULT_NAME:
                return f"Profile: {name}"
        return "Profile"


def app(db: Location = None, player: str | None = None) -> widgets.Widget:
    """The dashboard as a widget.

    `db` is the store's file, by default in the user's data folder. `player` is a name or an id;
    a new name makes a new player.
    """
    return Dashboard(db, player)
