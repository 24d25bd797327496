"""Importing this before Plotly makes the first figure quick."""

import sys
from importlib import import_module


def _preload_nbformat() -> None:
    # Showing a figure imports nbformat, then jsonschema, then its optional checkers of IRIs and
    # durations, which take seconds and megabytes. Notebooks hold neither, so they are kept out.
    costly = {"rfc3987_syntax", "isoduration"} - sys.modules.keys()
    sys.modules.update(dict.fromkeys(costly))  # type: ignore[arg-type]
    try:
        import_module("nbformat")
    finally:
        for name in costly:
            del sys.modules[name]


_preload_nbformat()
