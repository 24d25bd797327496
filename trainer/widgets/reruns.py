"""Closing the widgets that a notebook's cell made the last time that it ran."""

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

from trainer.widgets.controls import discard

# By the cell's id: the request that last ran it, and the widgets that it made then.
_made: dict[str, tuple[str, list[Widget]]] = {}


def close_on_rerun(widget: Widget) -> None:
    """Close `widget` when the cell that is running now runs again, and calls this again.

    Jupyter only clears a cell's output, and the kernel would keep its widgets for good.
    """
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    cell = request.get("metadata", {}).get("cellId")
    if not cell:
        return
    run = request["header"]["msg_id"]
    last_run, widgets = _made.get(cell, (run, []))
    if last_run != run:
        while widgets:
            discard(widgets.pop())
    _made[cell] = run, [*widgets, widget]
