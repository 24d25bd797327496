"""The dashboard's server, for one computer."""

from __future__ import annotations

import asyncio
import uuid

from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from trainer.serve.launch import HOST
from trainer.serve.pool import FullError, Visitor
from trainer.serve.server import RETRY_SECONDS, SWEEP_SECONDS, PooledServer
from trainer.serve.voila import Route, voila_config


class DashboardHandler(JupyterHandler):
    @web.authenticated
    async def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        visitor = Visitor(uuid.uuid4().hex, "")  # new each time, so that no tab closes another
        try:
            page = await self.settings["pool"].page_for(
                visitor, "dashboard_page()", self.request.query
            )
        except FullError as error:
            self.set_status(503)
            self.set_header("Refresh", RETRY_SECONDS)
            page = f"{error} Close one, and this page will open."
        self.finish(page)


class DashboardServer(PooledServer):
    ready = 1
    warm_up = "pages.warm_up()"

    def own_routes(self) -> list[Route]:
        return [("", DashboardHandler)]

    async def keep_tidy(self) -> None:
        """Remove the kernels of browsers that died without a goodbye."""
        while True:
            await self.pool.sweep(None, [])
            await asyncio.sleep(SWEEP_SECONDS)


def serve_dashboard(port: int, *, open_browser: bool) -> None:
    """Serve until interrupted."""
    link = f"http://{HOST}:{port}/"
    server = DashboardServer.instance(config=voila_config(port))

    def started() -> None:
        print(f"Blackjack Trainer is at {link} (Ctrl+C stops it)", flush=True)
        server.in_background(server.keep_ready(), server.keep_tidy())

    server.run(started, link if open_browser else None)
