"""Plotly's 5 MB script, sent ahead of its figure so that the browser works while Python imports."""

import json
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import anywidget
import traitlets

from trainer.widgets.controls import static

_PLOTLY = distribution("plotly")
SCRIPT = Path(str(_PLOTLY.locate_file("plotly/package_data/widgetbundle.js")))
_LOADER = f"const VERSION = {json.dumps(_PLOTLY.version)};\n" + static("plotly_script.js")


class _Carrier(anywidget.AnyWidget):
    _esm = _LOADER
    source = traitlets.Bytes().tag(sync=True)


def send_script() -> list[anywidget.AnyWidget]:
    """The widget that carries it. A Plotly that has moved its script must send its own."""
    return [_Carrier(source=SCRIPT.read_bytes())] if SCRIPT.is_file() else []


@cache
def figure_widget(script_sent: bool) -> type:
    from trainer import quick_jsonschema  # noqa: F401, I001
    from plotly.graph_objects import FigureWidget

    traits = {"_midway": traitlets.Bool().tag(sync=True)}  # see plotly_script.js
    return type(
        "FigureWidget", (FigureWidget,), traits | ({"_esm": _LOADER} if script_sent else {})
    )
