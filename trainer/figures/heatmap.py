"""Accuracy by hand and upcard, laid out like the chart."""

from __future__ import annotations

from typing import Any

import pandas as pd
import plotly.graph_objects as go

from trainer.engine.chart import ROWS, row_label
from trainer.figures.base import LAYOUT
from trainer.render.chart import KIND_TITLES
from trainer.render.theme import BAD_TO_GOOD
from trainer.stats.frame import UPCARD_LABELS
from trainer.stats.summary import cell_counts

_ROW_PIXELS = 23
_GAP_ROWS = 2.4  # above each grid, for its title and upcards
# Each grid's left and right edge, and how many rows lie above it.
_SIDE_BY_SIDE = {"hard": (0, 0.46, 0), "soft": (0.54, 1, 0), "pair": (0.54, 1, 8 + _GAP_ROWS)}
_STACKED = {"hard": (0, 1, 0), "soft": (0, 1, 16 + _GAP_ROWS), "pair": (0, 1, 24 + 2 * _GAP_ROWS)}
_MARGIN = {"l": 48, "r": 12, "t": 56, "b": 64}


def accuracy_heatmap(decisions: pd.DataFrame) -> go.Figure:
    """Hard, soft and pair accuracy by upcard. A cell reads right/total; unseen ones are blank."""
    figure = go.Figure(heatmap_traces(decisions), heatmap_layout(stacked=False))
    if "rules" in decisions and (count := decisions["rules"].nunique()) > 1:
        note = f"Mixes {count} rule sets, whose books may differ"
        figure.add_annotation(
            text=note, xref="paper", yref="paper", x=1, y=0, yshift=-40, showarrow=False
        )
    return figure


def heatmap_traces(decisions: pd.DataFrame) -> list[dict[str, Any]]:
    counts = cell_counts(decisions)
    traces = []
    for number, (kind, rows) in enumerate(ROWS.items(), start=1):
        grid = counts.xs(kind).to_numpy().reshape(len(rows), -1, 2).tolist()
        traces.append(
            {
                "type": "heatmap",
                "name": KIND_TITLES[kind],
                "x": UPCARD_LABELS,
                "y": [row_label(kind, row) for row in rows],
                "z": [[right / n if n else None for right, n in row] for row in grid],
                "text": [[f"{right}/{n}" if n else "" for right, n in row] for row in grid],
                "texttemplate": "%{text}",
                "textfont": {"color": "#fff"},
                "hovertemplate": "%{y} against %{x}<br>%{text} right (%{z:.0%})<extra></extra>",
                "hoverongaps": False,
                "xgap": 2,
                "ygap": 2,
                "coloraxis": "coloraxis",
                "xaxis": f"x{number}",
                "yaxis": f"y{number}",
            }
        )
    return traces


def heatmap_layout(*, stacked: bool) -> dict[str, Any]:
    places = _STACKED if stacked else _SIDE_BY_SIDE
    rows = places["pair"][2] + len(ROWS["pair"])
    axis = {"type": "category", "fixedrange": True, "showgrid": False, "dtick": 1, "ticks": ""}
    layout: dict[str, Any] = {
        **LAYOUT,
        "height": round(rows * _ROW_PIXELS) + _MARGIN["t"] + _MARGIN["b"],
        "margin": _MARGIN,
        "coloraxis": _colour_axis(),
        "annotations": [],
    }
    for number, (kind, (left, right, above)) in enumerate(places.items(), start=1):
        top, bottom = 1 - above / rows, max(0, 1 - (above + len(ROWS[kind])) / rows)
        layout[f"xaxis{number}"] = axis | {
            "domain": [left, right],
            "anchor": f"y{number}",
            "side": "top",
            "categoryarray": UPCARD_LABELS,  # or a grid with no plays would lose its labels
            "range": [-0.5, len(UPCARD_LABELS) - 0.5],
        }
        layout[f"yaxis{number}"] = axis | {
            "domain": [bottom, top],
            "anchor": f"x{number}",
            "range": [len(ROWS[kind]) - 0.5, -0.5],
            "categoryarray": [row_label(kind, row) for row in ROWS[kind]],
            "ticklabelstandoff": 4,
        }
        layout["annotations"].append(
            {
                "text": f"<b>{KIND_TITLES[kind]}</b> against the dealer's upcard",
                "showarrow": False,
                "xref": "paper",
                "yref": "paper",
                "x": left,
                "y": top,
                "xanchor": "left",
                "yanchor": "bottom",
                "yshift": 20,
            }
        )
    return layout


def _colour_axis() -> dict[str, Any]:
    return {
        "colorscale": BAD_TO_GOOD,
        "cmin": 0,
        "cmax": 1,
        "colorbar": {
            "orientation": "h",
            "title": {"text": "Accuracy"},
            "tickformat": ".0%",
            "dtick": 0.5,
            "thickness": 10,
            "outlinewidth": 0,
            "lenmode": "pixels",
            "len": 260,
            "x": 0,
            "xanchor": "left",
            "y": 0,
            "yanchor": "top",
        },
    }
