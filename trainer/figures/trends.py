"""Leaks, the learning curve and the bankroll."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from trainer.figures.base import LAYOUT, as_figure
from trainer.render.drawing import Drawing
from trainer.render.money import money_words
from trainer.render.theme import COLOURS
from trainer.render.words import cell_words
from trainer.stats.knowledge import chart_known
from trainer.stats.leaks import BET, your_edge
from trainer.stats.summary import require_columns

_MOST_LEAKS = 15
_MOST_POINTS = 1000
_FEW_DECISIONS = 10  # a shorter axis would have ticks between whole numbers
_AXIS = {"gridcolor": COLOURS["raised"], "zerolinecolor": COLOURS["muted"], "fixedrange": True}


def leak_chart(decisions: pd.DataFrame) -> go.Figure:
    """The costliest cells, in dollars per 100 hands, under the rules last played."""
    return as_figure(draw_leaks(decisions))


def learning_curve(decisions: pd.DataFrame) -> go.Figure:
    """How much of the chart was known after each decision, from the frame of `decisions()`.

    One line is the share of cells whose latest unhinted answer was right. The other adds an
    estimate for the cells not yet asked. The chart is that of the rules last played, and several
    players give their mean. For example, `learning_curve(decisions()).show()`.
    """
    return as_figure(draw_learning(decisions), decisions)


def bankroll_chart(rounds: pd.DataFrame) -> go.Figure:
    """From `rounds()`: the bankroll, beside what the book and your own play would expect."""
    return as_figure(draw_bankroll(rounds))


def _layout(x: dict[str, Any], y: dict[str, Any]) -> dict[str, Any]:
    return LAYOUT | {
        "height": 440,
        "margin": {"l": 12, "r": 16, "t": 16, "b": 12},
        "xaxis": _AXIS | {"automargin": True} | x,
        "yaxis": _AXIS | {"automargin": True} | y,
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
    }


def draw_leaks(decisions: pd.DataFrame) -> Drawing:
    leaks = your_edge(decisions).leaks[:_MOST_LEAKS]
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": [leak.dollars for leak in leaks],
        "y": [cell_words(leak.cell) for leak in leaks],
        "text": [money_words(leak.dollars, cents=True) for leak in leaks],
        "hovertext": [f"missed {leak.misses} of {leak.total}" for leak in leaks],
        "hovertemplate": "%{y}: %{hovertext}<extra></extra>",
        "marker": {"color": COLOURS["bad"]},
    }
    x = {"title": {"text": f"Lost per 100 hands at {money_words(BET)}"}, "rangemode": "nonnegative"}
    return [bars], _layout(x, {"autorange": "reversed", "type": "category", "ticksuffix": " "})


def draw_learning(decisions: pd.DataFrame) -> Drawing:
    known = chart_known(decisions)

    def line(name: str, column: str, colour: str, dash: str) -> dict[str, Any]:
        return _line(name, known.index.tolist(), known[column].round(4).tolist(), colour, dash)

    traces = [
        line("Known, estimated", "estimated", COLOURS["good"], "solid"),
        line("Asked, and last played rightly", "shown", COLOURS["gold"], "dot"),
    ]
    x: dict[str, Any] = {"title": {"text": "Decisions made"}, "rangemode": "tozero"}
    if len(decisions) < _FEW_DECISIONS:
        x |= {"range": [0, _FEW_DECISIONS]}
    y = {"title": {"text": "Share of the chart"}, "tickformat": ".0%", "range": [0, 1.03]}
    layout = _layout(x, y) | {"hovermode": "x unified"}
    if known.empty:
        note = "Answer some hands with the chart off,<br>and your curve will start here."
        middle = {"xref": "paper", "yref": "paper", "x": 0.5, "y": 0.5}
        layout["annotations"] = [{"text": note, "showarrow": False} | middle]
    return traces, layout


def draw_bankroll(rounds: pd.DataFrame) -> Drawing:
    require_columns(rounds, "net", "bankroll", "expected", "mistakes", source="rounds()")
    start = rounds["bankroll"].iloc[0] - rounds["net"].iloc[0] if len(rounds) else 0
    at = np.unique(np.linspace(0, len(rounds), _MOST_POINTS).round().astype(int))

    def line(name: str, changes: pd.Series[float], colour: str, dash: str) -> dict[str, Any]:
        running = start + np.concatenate([[0], changes.cumsum()])
        return _line(name, at.tolist(), running[at].round(2).tolist(), colour, dash)

    traces = [
        line("Bankroll, without resets", rounds["net"], COLOURS["gold"], "solid"),
        line("The book, with no luck", rounds["expected"], COLOURS["good"], "dot"),
        line("You, with no luck", rounds["expected"] - rounds["mistakes"], COLOURS["ink"], "dash"),
    ]
    layout = _layout({"title": {"text": "Rounds played"}}, {"tickformat": "$,.0f"})
    return traces, layout | {"hovermode": "x unified"}


def _line(
    name: str, x: list[Any], y: list[Any], colour: str, dash: str = "solid"
) -> dict[str, Any]:
    style = {"color": colour, "dash": dash}
    return {"type": "scatter", "mode": "lines", "name": name, "x": x, "y": y, "line": style}
