"""The kernel behind a classroom's page."""

import gc
import sys

from ipykernel.ipkernel import IPythonKernel

# Nobody debugs here, and loading the debugger is a tenth of a kernel's start.
sys.modules["debugpy"] = None  # type: ignore[assignment]
gc.disable()  # nearly all that the imports make stays alive


class Kernel(IPythonKernel):
    pass


def settle() -> None:
    """Called once the imports are done."""
    gc.freeze()
    gc.enable()
