"""When a notebook's cell runs again, its new shells take the places of its old ones."""

import uuid

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

from trainer.widgets.controls import discard

# By the cell's id: the request that last ran it, and the widgets that it made then.
_made: dict[str, tuple[str, list[Widget]]] = {}


def take_place_in_cell(widget: Widget) -> str:
    """Close what the running cell made in an earlier run, and give `widget` its model's id.

    Jupyter only clears a cell's output, and the kernel would keep its widgets for good. The id is
    the same in every run and every kernel: a reloaded page asks for the one in the notebook as last
    saved, and shows "model not found" if that is gone. Outside a cell it is random.
    """
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    if not cell:
        return uuid.uuid4().hex
    run = request["header"]["msg_id"]
    last_run, widgets = _made.get(cell, (run, []))
    if last_run != run:
        while widgets:
            discard(widgets.pop())
    _made[cell] = run, [*widgets, widget]
    return uuid.uuid5(uuid.NAMESPACE_OID, f"blackjack-trainer {cell} {len(widgets)}").hex
