import re

import pandas as pd
import plotly.graph_objects as go

from trainer.figures.heatmap import draw_heatmap
from trainer.render.cell_labels import lift_labels
from trainer.widgets import plotly_script
from trainer.widgets.plot import Plot

BARS = [{"type": "bar", "x": [1], "y": ["a"], "text": ["1"]}], {"height": 200}


def sizes(plot):
    """Of the scripts in each widget."""
    states = [widget.get_state() for widget in plot.children]
    return [len(state.get("_esm", "")) + len(state.get("source", b"")) for state in states]


def drawn():
    plot = Plot()
    for view in ("one", "another"):
        plot.draw(view, BARS, 400)
    return plot


def test_the_script_goes_once_and_apart_from_the_figure():
    assert [size > 1e6 for size in sizes(drawn())] == [False, False, True]
    assert plotly_script.SCRIPT.read_text("utf-8") == str(go.FigureWidget._esm)


def test_a_plotly_that_has_moved_its_script_sends_its_own(monkeypatch, tmp_path):
    monkeypatch.setattr(plotly_script, "SCRIPT", tmp_path / "gone.js")
    assert [size > 1e6 for size in sizes(drawn())] == [True, False]


def test_a_long_label_shrinks_alone():
    often = [{"hand": "16", "correct": True}] * 117
    log = pd.DataFrame([*often, {"hand": "12", "correct": False}]).assign(
        kind="hard", upcard="10", cost=0.0, seconds=1.0, action="hit"
    )
    traces, labels = lift_labels(draw_heatmap(log, "accuracy", 350))
    assert not any("text" in trace for trace in traces)
    assert re.findall("<span.*?</span>", labels) == [
        "<span>0/1</span>",
        '<span style="font-size:7px">117/117</span>',
    ]
