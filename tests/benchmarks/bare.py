"""Serves the yardstick: a bare Voilà page, with the dashboard's own template and settings."""

import argparse
import tempfile
from pathlib import Path

import nbformat

from trainer.serve.launch import prepare_jupyter

BUTTON = """
import ipywidgets as widgets
button, out = widgets.Button(description="Bare"), widgets.HTML('<p class="count">0</p>')
clicks = iter(range(1, 10**9))
button.on_click(lambda _: setattr(out, "value", f'<p class="count">{next(clicks)}</p>'))
widgets.VBox([button, out])
"""

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args()
    cell = nbformat.v4.new_code_cell(BUTTON)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bare.ipynb")
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), path)
        prepare_jupyter()
        from trainer.serve.voila import VoilaServer, voila_config

        VoilaServer.instance(config=voila_config(options.port)).serve(path, lambda: None)
