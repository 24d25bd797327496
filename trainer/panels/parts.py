"""Small widgets that leave their looks to the style sheets."""

import time
from collections.abc import Mapping
from typing import Any

import ipywidgets as widgets


class Box(widgets.Box):
    def __repr__(self) -> str:
        # The default lists every child's state, which would end up in the saved notebook.
        return f"<{type(self).__name__}: run this cell in JupyterLab to see it>"


class Menu(widgets.Dropdown):
    """A dropdown that tells the user's choices from values put there by code."""

    def __init__(self, label: str, options: Mapping[Any, str]) -> None:
        super().__init__(description=label, _dom_classes=["bj-menu"])
        self.by_user = True
        self._labels = dict(options)
        self.put(next(iter(options)))

    def put(self, value: object, options: Mapping[Any, str] | None = None) -> None:
        self._labels = dict(options or self._labels)
        self._labels.setdefault(value, str(value))
        pairs = tuple((label, option) for option, label in self._labels.items())
        self.by_user = False
        try:
            with self.hold_sync():
                if pairs != self.options:  # type: ignore[has-type]
                    self.options = pairs
                self.value = value
        finally:
            self.by_user = True


def box(classes: str, *children: widgets.Widget) -> Box:
    return Box(children, _dom_classes=classes.split())


def html(classes: str = "", value: str = "") -> widgets.HTML:
    return widgets.HTML(value, _dom_classes=classes.split())


def send_first(widget: widgets.HTML, value: str) -> None:
    """Give what the player is waiting for a head start on the dozen button updates behind it."""
    if widget.value != value:
        widget.value = value
        time.sleep(0.005)  # the kernel sends from another thread, which needs the GIL


def mark(widget: widgets.DOMWidget, name: str, on: bool) -> None:
    (widget.add_class if on else widget.remove_class)(name)


def show(widget: widgets.DOMWidget, visible: bool) -> None:
    mark(widget, "bj-hidden", not visible)
