"""Small widgets that leave their looks to the style sheets."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import ipywidgets as widgets
import traitlets
from ipywidgets.widgets.widget_bool import CheckboxStyle
from ipywidgets.widgets.widget_description import DescriptionStyle
from ipywidgets.widgets.widget_string import HTMLStyle, TextStyle
from markupsafe import escape

_shared: dict[type, widgets.Widget] = {}


def shared(kind: type) -> widgets.Widget:
    """One blank layout or style for all: each is a widget too, and every widget slows a page."""
    if kind not in _shared or _shared[kind].comm is None:
        _shared[kind] = kind()
    return _shared[kind]


class Box(widgets.Box):
    """A container that is laid out by its CSS classes."""

    def __init__(self, children: Sequence[widgets.Widget] = (), **traits: Any) -> None:
        super().__init__(children, **{"layout": shared(widgets.Layout)} | traits)

    def __repr__(self) -> str:
        # The default lists every child's state, which would end up in the saved notebook.
        return f"<{type(self).__name__}: run this cell in JupyterLab to see it>"


def looks(style: type) -> dict[str, widgets.Widget]:
    return {"layout": shared(widgets.Layout), "style": shared(style)}


class _Choice:
    """Lets a control tell the user's choices from values that code puts there with `put`."""

    by_user = True

    @contextmanager
    def _by_code(self) -> Iterator[None]:
        self.by_user = False
        try:
            yield
        finally:
            self.by_user = True


class Switch(_Choice, widgets.Checkbox):
    """An on-off switch."""

    def __init__(self, label: str) -> None:
        super().__init__(
            description=label, indent=False, _dom_classes=["bj-switch"], **looks(CheckboxStyle)
        )

    def put(self, value: bool) -> None:
        with self._by_code():
            self.value = value


class Field(_Choice, widgets.Text):
    """A line to type in."""

    def __init__(self, label: str) -> None:
        super().__init__(description=label, _dom_classes=["bj-menu"], **looks(TextStyle))

    def put(self, value: str) -> None:
        with self._by_code():
            self.value = value


class DateField(widgets.DatePicker):
    """A day, or None."""

    value: Any

    def __init__(self, label: str) -> None:
        super().__init__(description=label, _dom_classes=["bj-menu"], **looks(DescriptionStyle))


class Menu(_Choice, widgets.Dropdown):
    """A drop-down list. `options` map each value to its label."""

    value: Any

    def __init__(self, label: str, options: Mapping[Any, str]) -> None:
        super().__init__(description=label, _dom_classes=["bj-menu"], **looks(DescriptionStyle))
        self._labels: dict[Any, str] = {}
        self.put(next(iter(options)), options)

    def put(self, value: object, options: Mapping[Any, str] | None = None) -> None:
        labels = dict(options or self._labels)
        labels.setdefault(value, str(value))
        with self._by_code(), self.hold_sync():
            if list(labels.items()) != list(self._labels.items()):
                self._labels = labels
                self.options = [(label, option) for option, label in labels.items()]
            self.value = value


class Choices(widgets.SelectMultiple):
    """A list from which several can be chosen."""

    options: Any
    value: Any

    def __init__(self, label: str) -> None:
        classes = ["bj-menu", "bj-choices"]
        super().__init__(description=label, _dom_classes=classes, **looks(DescriptionStyle))

    def offer(self, labels: Mapping[Any, str]) -> None:
        """Those that were chosen, and are still on offer, stay chosen."""
        options = tuple((label, option) for option, label in labels.items())
        if options != tuple(self.options):
            chosen = [option for option in self.value if option in labels]
            with self.hold_sync():
                self.options = options
                self.value = chosen


class Html(widgets.HTML):
    """Shows `Markup` as HTML, and any other string as the text that it is."""

    @traitlets.validate("value")
    def _escape(self, proposal: Any) -> str:
        return escape(proposal["value"])


def box(classes: str, *children: widgets.Widget) -> Box:
    return Box(children, _dom_classes=classes.split())


def html(classes: str = "", value: str = "") -> Html:
    return Html(value, _dom_classes=classes.split(), **looks(HTMLStyle))


def mark(widget: widgets.DOMWidget, name: str, on: bool) -> None:
    """Add a CSS class, or remove it."""
    if on:
        widget.add_class(name)
    else:
        widget.remove_class(name)


def show(widget: widgets.DOMWidget, visible: bool) -> None:
    mark(widget, "bj-hidden", not visible)


def resend(widget: widgets.Widget) -> None:
    """Send the page the state of a widget and of all that is in it."""
    for child in getattr(widget, "children", ()):
        resend(child)
    widget.send_state()


def discard(widget: widgets.Widget) -> None:
    """Close a widget and all that is in it; ipywidgets keeps them alive until then."""
    for child in getattr(widget, "children", ()):
        discard(child)
    for part in (widget.layout, getattr(widget, "style", None)):
        if isinstance(part, widgets.Widget) and part not in _shared.values():
            part.close()
    widget.close()
