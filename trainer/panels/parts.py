"""Small widgets that leave their looks to the style sheets."""

import time

import ipywidgets as widgets


class Box(widgets.Box):
    def __repr__(self) -> str:
        # The default lists every child's state, which would end up in the saved notebook.
        return f"<{type(self).__name__}: run this cell in JupyterLab to see it>"


def box(classes: str, *children: widgets.Widget) -> Box:
    return Box(children, _dom_classes=classes.split())


def html(classes: str = "", value: str = "") -> widgets.HTML:
    return widgets.HTML(value, _dom_classes=classes.split())


def send_first(widget: widgets.HTML, value: str) -> None:
    """Give what the player is waiting for a head start on the dozen button updates behind it."""
    if widget.value != value:
        widget.value = value
        time.sleep(0.005)  # the kernel sends from another thread, which needs the GIL


def show(widget: widgets.DOMWidget, visible: bool) -> None:
    (widget.remove_class if visible else widget.add_class)("bj-hidden")
