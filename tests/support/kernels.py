"""A notebook's cells, run in a real kernel."""

import re
from contextlib import contextmanager

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager

_COLOURS = re.compile(r"\x1b\[[\d;]*m")


@contextmanager
def kernel():
    """Gives a function that runs a cell. Any error fails it, even in a display or a callback."""
    this_python = KernelSpecManager(kernel_dirs=[])
    manager = KernelManager(kernel_spec_manager=this_python)
    manager.start_kernel()
    client = manager.client()

    def run_cell(code):
        errors = []

        def note(message):
            if message["msg_type"] == "error":
                errors.extend(message["content"]["traceback"])

        client.execute_interactive(code, output_hook=note, allow_stdin=False, timeout=600)
        assert not errors, _COLOURS.sub("", "\n".join(errors))

    try:
        client.start_channels()
        client.wait_for_ready(timeout=120)
        yield run_cell
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
