"""Loading Plotly quickly, and the look that every figure shares."""

import sys
from importlib import import_module

from trainer.render.theme import COLOURS, FONT


def _preload_nbformat() -> None:
    # Showing a figure imports nbformat, then jsonschema, then this optional checker of IRIs,
    # which spends seconds building grammars. Notebooks hold no IRIs, so it is kept out meanwhile.
    slow = "rfc3987_syntax"
    if slow not in sys.modules:
        sys.modules[slow] = None  # type: ignore[assignment]
        try:
            import_module("nbformat")
        finally:
            del sys.modules[slow]


_preload_nbformat()

LAYOUT = {
    "template": "none",
    "paper_bgcolor": COLOURS["surface"],
    "plot_bgcolor": COLOURS["page"],
    "font": {"family": FONT, "color": COLOURS["ink"], "size": 12},
    "hoverlabel": {"bgcolor": COLOURS["raised"], "font": {"color": COLOURS["ink"]}},
    "dragmode": False,
}
