"""Serves the yardstick: a bare Voilà page, with the dashboard's own template and settings."""

import argparse
import tempfile
from pathlib import Path

import nbformat

from trainer.serve.voila import serve, voila_config

BUTTON = """
import ipywidgets as widgets
button, out = widgets.Button(description="Bare"), widgets.HTML('<p class="count">0</p>')
clicks = iter(range(1, 10**9))
button.on_click(lambda _: setattr(out, "value", f'<p class="count">{next(clicks)}</p>'))
widgets.VBox([button, out])
"""
FIGURE = """
import plotly.graph_objects as go
go.FigureWidget(go.Heatmap(z=[[1, 2], [3, 4]]))
"""

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("page", choices=["button", "figure"])
    parser.add_argument("--port", type=int)
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args()
    cell = nbformat.v4.new_code_cell(BUTTON if options.page == "button" else FIGURE)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bare.ipynb")
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), path)
        serve(path, voila_config(options.port), open_browser=False)
