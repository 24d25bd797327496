"""What ipywidgets lacks: keys, focus, clocks, the clipboard, style, and word of a lost kernel."""

from importlib.resources import files

import anywidget
import traitlets

from trainer.render.chart import chart_css

_STATIC = files(__package__) / "static"
_SCRIPTS = ("clocks.js", "copy.js", "chips.js", "bridge.js")  # joined into one module
_SHEETS = (
    "frame.css",
    "controls.css",
    "felt.css",
    "table.css",
    "sheets.css",
    "drill.css",
    "pages.css",
    "daily.css",
    "baccjack.css",
    "board.css",
)


def _joined(names: tuple[str, ...]) -> str:
    return "".join((_STATIC / name).read_text("utf-8") for name in names)


class Bridge(anywidget.AnyWidget):
    _esm = _joined(_SCRIPTS)
    _css = chart_css() + _joined(_SHEETS)

    width = traitlets.Int(900).tag(sync=True)  # pixels inside the frame, once the page has said
    zone = traitlets.Dict().tag(sync=True)  # the browser's: "name", and "minutes" east of UTC
