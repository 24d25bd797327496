"""The script that the plotly package ships, which draws every figure in the browser."""

import gzip
from functools import cache
from importlib.metadata import version


@cache
def script_path() -> str:
    """Where a server of ours has it. The version is in the name, so browsers may keep it."""
    return f"blackjack-trainer/plotly-{version('plotly')}.js"


@cache
def packed_script() -> bytes:
    """Gzipped, which takes it from 4.7 MB to 1.4."""
    from plotly.offline import get_plotlyjs  # only whoever sends the script needs it

    return gzip.compress(get_plotlyjs().encode(), compresslevel=6)
