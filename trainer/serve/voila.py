"""Serving one notebook with Voilà."""

import logging
import os
import threading
import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tornado.ioloop import IOLoop
from traitlets.config import Config

from trainer.serve.launch import HOST, kernel_options, notebooks, use_our_jupyter_files

USUAL_PORT = 8866


def voila_config(port: int) -> Config:
    config = Config()
    config.Voila.update(ip=HOST, port=port, port_retries=0, open_browser=False)
    config.Voila.log_level = logging.ERROR
    config.Voila.tornado_settings = {
        # Refuses other host names, so that a web page cannot reach us by rebinding its own.
        "allow_remote_access": False,
    }
    config.VoilaConfiguration.update(allow_template_override="NO", allow_theme_override="NO")
    # For a browser that died without a goodbye. A page that is still open is never culled.
    config.MappingKernelManager.update(cull_idle_timeout=60, cull_interval=10, cull_connected=False)
    if os.name == "posix":
        # TCP ports collide when kernels start together. Socket paths must be short, hence /tmp.
        config.KernelManager.transport = "ipc"
        if os.access("/tmp", os.W_OK):
            config.Voila.connection_dir_root = "/tmp"
    return config


def _dashboard_kernels() -> type:
    from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager  # slow

    class Kernels(AsyncMappingKernelManager):
        async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
            extra = kernel_options("DashboardKernel")
            return await super().start_kernel(extra_arguments=extra, **options)

    return Kernels


def serve_dashboard(port: int, *, open_browser: bool) -> None:
    config = voila_config(port)
    config.VoilaConfiguration.multi_kernel_manager_class = _dashboard_kernels()
    serve(notebooks() / "dashboard.ipynb", config, open_browser=open_browser)


def serve(notebook: Path, config: Config, *, open_browser: bool) -> None:
    """Serve until interrupted."""
    use_our_jupyter_files()
    from voila.app import Voila  # slow, so a bad option is refused before it

    link = f"http://{HOST}:{config.Voila.port}/"
    announce = partial(print, f"Blackjack Trainer is at {link} (Ctrl+C stops it)", flush=True)
    run(Voila.instance(config=config), notebook, announce, link if open_browser else None)


def run(server: Any, notebook: Path, started: Callable[[], None], to_open: str | None) -> None:
    logging.getLogger("tornado.general").setLevel(logging.ERROR)  # a harmless word on pings
    server.initialize([str(notebook)])
    # These run once the port is listening.
    IOLoop.current().add_callback(started)
    if to_open:
        opener = threading.Thread(target=webbrowser.open, args=[to_open], daemon=True)
        IOLoop.current().add_callback(opener.start)
    server.start()
