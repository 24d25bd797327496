"""Accuracy, cost, answer time or count by hand and upcard, laid out like the chart."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple

import pandas as pd
import plotly.graph_objects as go

from trainer.engine.cards import value_label
from trainer.engine.chart import CELLS, ROWS, Cell, row_label
from trainer.figures.base import LAYOUT, as_figure
from trainer.render.chart import KIND_TITLES
from trainer.render.drawing import Drawing
from trainer.render.money import if_betting
from trainer.render.theme import BAD_TO_GOOD, FEW_TO_MANY, GOOD_TO_BAD, VEIL
from trainer.stats.dataframes import UPCARD_LABELS
from trainer.stats.summary import cell_summary

SOLID_FROM = 10  # decisions; a cell with fewer is faded
_STACK_BELOW_PIXELS = 640
_ROW_PIXELS = 23
_LETTER_WIDTH = 0.52  # as a share of the type size
_GAP_ROWS = 2.4  # above each grid, for its title and upcards
# Each grid's left and right edge, and how many rows lie above it.
_SIDE_BY_SIDE = {"hard": (0, 0.46, 0), "soft": (0.54, 1, 0), "pair": (0.54, 1, 8 + _GAP_ROWS)}
_STACKED = {"hard": (0, 1, 0), "soft": (0, 1, 16 + _GAP_ROWS), "pair": (0, 1, 24 + 2 * _GAP_ROWS)}
_AXES = ("", "2", "3")  # as Plotly names them: xaxis, xaxis2, xaxis3
_MARGIN = {"l": 44, "r": 8, "t": 56, "b": 64}


class Measure(NamedTuple):
    title: str
    column: str  # of `cell_summary`
    label: Callable[[Any], str]
    colours: tuple[tuple[float, str], ...]
    top: float | None  # of the colour scale
    ticks: str


MEASURES = {
    "accuracy": Measure(
        "Accuracy", "accuracy", lambda c: f"{c.right}/{c.total}", BAD_TO_GOOD, 1, ".0%"
    ),
    "cost": Measure("Cost", "cost", lambda c: f"{c.cost:.2f}", GOOD_TO_BAD, 0.25, ".2f"),
    "time": Measure("Seconds", "seconds", lambda c: f"{c.seconds:.1f}", GOOD_TO_BAD, 8, "d"),
    "count": Measure("Decisions", "total", lambda c: f"{c.total:,}", FEW_TO_MANY, None, ",d"),
}


def accuracy_heatmap(decisions: pd.DataFrame) -> go.Figure:
    """Hard, soft and pair accuracy by upcard. A cell reads right/total; unseen ones are blank."""
    return as_figure(draw_heatmap(decisions, "accuracy"), decisions)


def cost_heatmap(decisions: pd.DataFrame) -> go.Figure:
    """The mean cost of a decision in each cell, in bets."""
    return as_figure(draw_heatmap(decisions, "cost"), decisions)


def time_heatmap(decisions: pd.DataFrame) -> go.Figure:
    """The median seconds taken in each cell."""
    return as_figure(draw_heatmap(decisions, "time"), decisions)


def count_heatmap(decisions: pd.DataFrame) -> go.Figure:
    """How many decisions each cell holds."""
    return as_figure(draw_heatmap(decisions, "count"), decisions)


def draw_heatmap(decisions: pd.DataFrame, name: str, width: int = 760) -> Drawing:
    """`width` is in pixels. It is fixed, since the grids and their type are arranged for it."""
    stacked = width < _STACK_BELOW_PIXELS
    measure, summary = MEASURES[name], cell_summary(decisions).itertuples()
    grids, veils = [], []
    for number, (kind, rows) in zip(_AXES, ROWS.items(), strict=True):
        cells = list(islice(summary, len(rows) * len(UPCARD_LABELS)))
        labels = _in_rows(cells, measure.label, "")
        grid = {
            "type": "heatmap",
            "x": UPCARD_LABELS,
            "y": [row_label(kind, row) for row in rows],
            "hoverongaps": True,
            "xaxis": f"x{number}",
            "yaxis": f"y{number}",
        }
        grids.append(
            grid
            | {
                "name": KIND_TITLES[kind],
                "z": _in_rows(cells, lambda cell: getattr(cell, measure.column), None),
                "text": labels,
                "customdata": _in_rows(cells, _hover, "Not seen yet"),
                "xgap": 2,  # the veil needs none, and is much quicker to draw without
                "ygap": 2,
                "texttemplate": "%{text}",
                "textfont": {"color": "#fff", "size": _type_size(labels, width, stacked)},
                "hovertemplate": "<b>%{y} against %{x}</b><br>%{customdata}<extra></extra>",
                "coloraxis": "coloraxis",
            }
        )
        # A heatmap has one opacity, so thin evidence is faded by a second one laid over it.
        thinness = _in_rows(cells, lambda cell: max(0, 1 - cell.total / SOLID_FROM), None)
        veil = {"z": thinness, "zmin": 0, "zmax": 1, "colorscale": VEIL, "showscale": False}
        veil |= {"name": "Thin evidence", "hoverinfo": "skip"}
        if not any(cell.total for cell in cells):
            veil |= _stand_in(kind) | {"text": labels}
        veils.append(grid | veil)
    return grids + veils, _layout(stacked) | {
        "width": width,
        "coloraxis": _colour_axis(measure, width),
    }


def _stand_in(kind: str) -> dict[str, Any]:
    """Plotly drops a grid that is all blank, so its veil, made clear, takes the clicks."""
    return {
        "z": [[0] * len(UPCARD_LABELS) for _ in ROWS[kind]],
        "meta": KIND_TITLES[kind],
        "hoverinfo": "all",
        "hovertemplate": "<b>%{y} against %{x}</b><br>Not seen yet<extra></extra>",
    }


def cell_at(title: str, upcard: object, hand: object) -> Cell | None:
    """The cell of a click, from its grid's title and its x and y. None for any other figure."""
    for cell in CELLS:
        place = KIND_TITLES[cell.kind], value_label(cell.upcard), cell.hand
        if place == (title, str(upcard), str(hand)):
            return cell
    return None


def _in_rows(cells: list[Any], value: Callable[[Any], object], unseen: object) -> list[list[Any]]:
    values = [value(cell) if cell.total else unseen for cell in cells]
    width = len(UPCARD_LABELS)
    return [values[start : start + width] for start in range(0, len(values), width)]


def _type_size(labels: list[list[str]], width: int, stacked: bool) -> int:
    """The largest that fits, in pixels. Plotly's own choice leaves half of a cell empty."""
    left, right, _ = (_STACKED if stacked else _SIDE_BY_SIDE)["hard"]
    cell = (width - _MARGIN["l"] - _MARGIN["r"]) * (right - left) / len(UPCARD_LABELS)
    longest = max(len(label) for row in labels for label in row)
    fitting = int((cell - 3) / (_LETTER_WIDTH * max(1, longest)))
    return max(5, min(12, fitting))


def _hover(cell: Any) -> str:
    usual = f"<br>Usual wrong play: {cell.usual_miss}" if cell.usual_miss else ""
    cost = "" if pd.isna(cell.cost) else f"<br>Mean cost {cell.cost:.3f}{if_betting(' bets')}"
    return (
        f"{cell.right:,} of {cell.total:,} right<br>95% interval: {cell.low:.0%} to {cell.high:.0%}"
        f"{usual}{cost}<br>Median {cell.seconds:.1f} s"
    )


def _layout(stacked: bool) -> dict[str, Any]:
    places = _STACKED if stacked else _SIDE_BY_SIDE
    rows = places["pair"][2] + len(ROWS["pair"])
    axis = {"type": "category", "fixedrange": True, "showgrid": False, "dtick": 1, "ticks": ""}
    layout: dict[str, Any] = {
        **LAYOUT,
        "height": round(rows * _ROW_PIXELS) + _MARGIN["t"] + _MARGIN["b"],
        "margin": _MARGIN,
        "annotations": [],
    }
    for number, (kind, (left, right, above)) in zip(_AXES, places.items(), strict=True):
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
                "text": f"<b>{KIND_TITLES[kind]}</b> v dealer's card",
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


def _colour_axis(measure: Measure, width: int) -> dict[str, Any]:
    return {
        "colorscale": measure.colours,
        **({"cmin": 0, "cmax": measure.top} if measure.top else {}),
        "colorbar": {
            "orientation": "h",
            "title": {"text": measure.title},
            "tickformat": measure.ticks,
            **_ticks(measure),
            "thickness": 10,
            "outlinewidth": 0,
            "lenmode": "pixels",
            "len": max(100, min(260, width - 80)),
            "x": 0,
            "xanchor": "left",
            "y": 0,
            "yanchor": "top",
        },
    }


def _ticks(measure: Measure) -> dict[str, Any]:
    if measure.top is None or measure.column == "accuracy":
        return {"nticks": 4}
    # Everything above the top has one colour.
    return {"tickvals": [0, measure.top], "ticktext": ["0", f"{measure.top}+"]}
