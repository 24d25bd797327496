"""Loading Plotly quickly, and the look that every figure shares."""

import sys
from importlib import import_module
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from trainer.render.theme import COLOURS, FONT
from trainer.stats.summary import of_one_game


def _preload_nbformat() -> None:
    # Showing a figure imports nbformat, then jsonschema, then its optional checkers of IRIs and
    # durations, which take seconds and megabytes. Notebooks hold neither, so they are kept out.
    costly = {"rfc3987_syntax", "isoduration"} - sys.modules.keys()
    sys.modules.update(dict.fromkeys(costly))  # type: ignore[arg-type]
    try:
        import_module("nbformat")
    finally:
        for name in costly:
            del sys.modules[name]


_preload_nbformat()

LAYOUT: dict[str, Any] = {
    "template": "none",
    "paper_bgcolor": COLOURS["surface"],
    "plot_bgcolor": COLOURS["page"],
    "font": {"family": FONT, "color": COLOURS["ink"], "size": 12},
    "hoverlabel": {
        "namelength": -1,
        "bgcolor": COLOURS["raised"],
        "font": {"color": COLOURS["ink"]},
    },
    "dragmode": False,
}


# Traces and a layout, as plain data: the Stats tab pours them into its one widget.
Drawing = tuple[list[dict[str, Any]], dict[str, Any]]


def as_figure(drawing: Drawing, decisions: pd.DataFrame | None = None) -> go.Figure:
    """With a warning on it if it lumps together `decisions` made under different rules."""
    figure = go.Figure(*drawing)
    if decisions is None or "rules" not in decisions:
        return figure
    if (count := of_one_game(decisions)["rules"].nunique()) > 1:
        note = f"Mixes {count} rule sets, whose books may differ"
        corner = {"xref": "paper", "yref": "paper", "x": 1, "y": 0, "yshift": -45}
        figure.add_annotation(text=note, showarrow=False, **corner)
    return figure
