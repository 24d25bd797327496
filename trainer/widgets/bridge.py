"""What ipywidgets lacks: keys, focus, clocks, the clipboard, style, and word of a lost kernel."""

import anywidget
import traitlets

from trainer.render.chart import chart_css
from trainer.widgets.controls import static

_SCRIPTS = ("bridge", "connection", "presses", "focus", "reading", "clocks", "copy", "chips")
_SHEETS = (
    "shell",
    "tabs",
    "controls",
    "felt",
    "table",
    "sheets",
    "cards",
    "drill",
    "stats",
    "daily",
    "baccjack",
    "board",
)


def _joined(names: tuple[str, ...], end: str) -> str:
    return "".join(static(f"{name}.{end}") for name in names)


class Bridge(anywidget.AnyWidget):
    _esm = _joined(_SCRIPTS, "js")
    _css = chart_css() + _joined(_SHEETS, "css")

    width = traitlets.Int(900).tag(sync=True)  # pixels inside the frame, once the page has said
    zone = traitlets.Dict().tag(sync=True)  # the browser's: "name", and "minutes" east of UTC
