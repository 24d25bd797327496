"""The kernels behind our own servers' pages. Only a starting kernel may import this."""

import gc
import sys
from importlib import import_module
from typing import Any

from ipykernel.ipkernel import IPythonKernel

from trainer.memory import settle

# Nobody debugs here, and loading the debugger is a tenth of a kernel's start.
sys.modules["debugpy"] = None  # type: ignore[assignment]
gc.disable()  # nearly all that the imports make stays alive

_ANSWER_SECONDS = 0.01  # for the first answer to leave before the kernel gets busy


class Kernel(IPythonKernel):
    """Whoever starts it imports the page's code, then calls `memory.settle`."""


class DashboardKernel(Kernel):
    """After a kernel's first answer Jupyter waits for 0.2 s of silence. Our imports fill it."""

    _greeted = False

    async def kernel_info_request(self, *request: Any) -> None:
        await super().kernel_info_request(*request)  # type: ignore[no-untyped-call]
        if not self._greeted:
            self._greeted = True
            # This may be the control thread, and only add_callback is safe from there.
            self.io_loop.add_callback(self.io_loop.call_later, _ANSWER_SECONDS, _load_dashboard)


def _load_dashboard() -> None:
    try:
        import_module("trainer.panels.dashboard")
    finally:
        settle()
