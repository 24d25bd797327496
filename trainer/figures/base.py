"""The look that every figure shares."""

from typing import Any

import pandas as pd
import plotly.graph_objects as go

from trainer.render.drawing import Drawing
from trainer.render.theme import COLOURS, FONT
from trainer.stats.summary import of_one_game

LAYOUT: dict[str, Any] = {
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


def as_figure(drawing: Drawing, decisions: pd.DataFrame | None = None) -> go.Figure:
    """The drawing as a figure, with a warning if its `decisions` mix different rules."""
    traces, layout = drawing
    figure = go.Figure(traces, layout | {"template": "none"})
    if decisions is None or "rules" not in decisions:
        return figure
    if (count := of_one_game(decisions)["rules"].nunique()) > 1:
        note = f"Mixes {count} rule sets, whose books may differ"
        corner = {"xref": "paper", "yref": "paper", "x": 1, "y": 0, "yshift": -45}
        figure.add_annotation(text=note, showarrow=False, **corner)
    return figure
