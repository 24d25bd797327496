import plotly.graph_objects as go

from trainer.panels import plotly_script
from trainer.panels.plot import Plot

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
