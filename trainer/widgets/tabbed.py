"""A shell whose panels are in tabs, each built when it is first opened."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence

import ipywidgets as widgets

from trainer.widgets.controls import Box, box, discard, html, show
from trainer.widgets.panel import Panel
from trainer.widgets.shell import Shell


class Tabbed(Shell):
    """`build` makes the panel for a title. A page that has no tab covers the tabs while open."""

    def __init__(self, build: Callable[[str], Panel]) -> None:
        super().__init__()
        self._build = build
        self.title = ""
        self._panels: dict[str, Panel] = {}
        self._loading = html("bj-loading", "Loading…")
        self._pages: dict[str, Box] = defaultdict(lambda: box("bj-page", self._loading))
        self._arranging = False
        self.tabs = widgets.Tab()
        self.tabs.observe(self.guarded(self.back_to_tab), "selected_index")
        self.layers = box("bj-dashboard", self.tabs)
        self.set_body(self.layers)

    def set_tabs(self, titles: Sequence[str]) -> None:
        if tuple(titles) == self.tabs.titles:
            return
        chosen = self.tabs.titles[self.tabs.selected_index] if self.tabs.titles else ""
        self._arranging = True
        with self.tabs.hold_sync():
            self.tabs.children, self.tabs.titles = [self._pages[t] for t in titles], titles
            self.tabs.selected_index = titles.index(chosen) if chosen in titles else 0
        self._arranging = False

    def go_to(self, title: str) -> None:
        if title in self.tabs.titles:
            self.tabs.selected_index = self.tabs.titles.index(title)
        if self.title != title:
            self.open_page(title)

    def back_to_tab(self) -> None:
        if not self._arranging:
            self.open_page(self.tabs.titles[self.tabs.selected_index])

    def rebuild(self) -> None:
        for title in self.tabs.titles:
            self.drop(title)

    def _build_again(self) -> None:
        if self.title:
            self.open_page(self.title)

    def drop(self, title: str) -> None:
        if panel := self._panels.pop(title, None):
            self._pages[title].children = [self._loading]
            discard(panel)

    def open_page(self, title: str) -> None:
        self.look_up.dismiss()
        self.title, page = title, self._pages[title]
        covering = title not in self.tabs.titles
        if covering and page not in self.layers.children:
            self.layers.children += (page,)
        for layer in self.layers.children:
            if "bj-page" in layer._dom_classes:
                show(layer, layer is page)
        show(self.tabs, not covering)
        self.panel = self._panels.get(title)
        with self.reporting():
            try:
                if self.panel is None:
                    self.panel = self._panels[title] = self._build(title)
                else:
                    self.panel.refresh()
            finally:
                page.children = [] if self.panel is None else [self.panel]
