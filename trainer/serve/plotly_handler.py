"""Plotly's script as a compressed file that browsers keep.

This module is also a Jupyter server extension, which gives JupyterLab and Binder the same route.
"""

from __future__ import annotations

import asyncio
import gzip
import re
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado import web

from trainer.serve.assets import KEPT_FOR_GOOD
from trainer.widgets.plotly_script import packed_script, script_path


class PlotlyHandler(web.RequestHandler):
    @allow_unauthenticated  # it is a public library
    def head(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Cache-Control", KEPT_FOR_GOOD)
        self.set_header("Vary", "Accept-Encoding")

    @allow_unauthenticated
    async def get(self) -> None:
        self.head()
        content = await asyncio.to_thread(packed_script)
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        else:
            content = gzip.decompress(content)
        self.finish(content)


def plotly_route(base_url: str) -> tuple[str, type[PlotlyHandler]]:
    return re.escape(base_url + script_path()), PlotlyHandler


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.web_app.add_handlers(".*$", [plotly_route(server.base_url)])
