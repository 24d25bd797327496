"""What ipywidgets lacks: keys, focus, a style sheet, and word of a lost kernel."""

from importlib.resources import files

import anywidget
import traitlets

from trainer.render.chart import chart_css

_STATIC = files(__package__) / "static"
_SHEETS = (
    "frame.css",
    "controls.css",
    "felt.css",
    "table.css",
    "sheets.css",
    "drill.css",
    "pages.css",
)


class Bridge(anywidget.AnyWidget):
    _esm = (_STATIC / "bridge.js").read_text("utf-8")
    _css = chart_css() + "".join((_STATIC / name).read_text("utf-8") for name in _SHEETS)

    width = traitlets.Int(900).tag(sync=True)  # pixels inside the frame, once the page has said
