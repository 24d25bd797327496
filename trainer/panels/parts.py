"""Small widgets that leave their looks to the style sheets."""

import ipywidgets as widgets


class Box(widgets.Box):
    def __repr__(self) -> str:
        # The default lists every child's state, which would end up in the saved notebook.
        return f"<{type(self).__name__}: run this cell in JupyterLab to see it>"


def box(classes: str, *children: widgets.Widget) -> Box:
    return Box(children, _dom_classes=classes.split())


def html(classes: str = "", value: str = "") -> widgets.HTML:
    return widgets.HTML(value, _dom_classes=classes.split())


def show(widget: widgets.DOMWidget, visible: bool) -> None:
    (widget.remove_class if visible else widget.add_class)("bj-hidden")
