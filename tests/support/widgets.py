"""Driving the widgets without a browser."""

import ipywidgets as widgets


def descendants(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from descendants(child)


def text(root):
    """The HTML under a widget, with its quotation marks unescaped for easy matching."""
    html = " ".join(w.value for w in descendants(root) if isinstance(w, widgets.HTML))
    return html.replace("&#39;", "'").replace("&#34;", '"')


def press(shell, *names):
    for name in names:
        shell._receive(None, {"press": name, "turn": shell.panel.turn}, None)


def open_tab(dashboard, title):
    dashboard.tabs.selected_index = dashboard.tabs.titles.index(title)


def menu(root, label):
    return next(w for w in descendants(root) if getattr(w, "description", "") == label)
