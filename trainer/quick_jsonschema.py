"""Importing this before Plotly or Jupyter makes the first figure, or a server's start, quick."""

import sys
from importlib import import_module


def _preload() -> None:
    # Both import jsonschema, and it its optional checkers of IRIs and durations, which take
    # seconds and megabytes. Notebooks and Jupyter's events hold neither, so they are kept out.
    costly = {"rfc3987_syntax", "isoduration"} - sys.modules.keys()
    sys.modules.update(dict.fromkeys(costly))  # type: ignore[arg-type]
    try:
        import_module("jsonschema")
    finally:
        for name in costly:
            del sys.modules[name]


_preload()
