"""What a classroom's server and a student's on a JupyterHub share."""

from __future__ import annotations

import asyncio
import logging
import re
import time
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any

from traitlets.config import Config
from voila.app import Voila

from trainer.serve.classroom import handlers as handlers
from trainer.serve.classroom import relay
from trainer.serve.classroom.pool import Pool
from trainer.serve.voila import voila_config
from trainer.store.classroom.admission import HERE_SECONDS, mark_here
from trainer.store.database import Database
from trainer.store.errors import StoreError

NOTEBOOK = Path(__file__).with_name("visitor.ipynb")
SWEEP_SECONDS = 0.5
_LONGEST_MESSAGE = 5_000_000  # bytes; uploads come in smaller pieces
_ASSETS = ("/voila/templates/", "/voila/static/", "/voila/api/themes/", "/voila/labextensions/")
_KERNEL = r"(?P<kernel_id>[\w-]+)"

Route = tuple[Any, ...]


def authenticated_config(host: str, port: int, **settings: object) -> Config:
    config = voila_config(port)
    config.Voila.ip = host
    config.MappingKernelManager.cull_idle_timeout = 0  # it would cull the ready kernels too
    config.VoilaConfiguration.multi_kernel_manager_class = relay.Kernels
    config.Voila.kernel_websocket_connection_class = relay.Connection
    config.ZMQChannelsWebsocketConnection.limit_rate = False  # a dropped update would never return
    config.Voila.tornado_settings = settings | {
        "log_function": lambda handler: None,  # an address may hold a secret
        "websocket_max_message_size": _LONGEST_MESSAGE,
        "ws_ping_interval": 5000,  # ms; so that a phone that drops off is soon not here
    }
    logging.getLogger("tornado.access").disabled = True
    return config


class AuthenticatedVoila(Voila):
    """Of Voilà's own routes, only those for its scripts and styles are kept."""

    database: Database
    ready = 0

    def init_handlers(self) -> list[Route]:
        self.pool = Pool(self, self.ready)
        self.app.settings.update(pool=self.pool, database=self.database)
        self._marked: set[str] = set()
        self._tasks: list[asyncio.Future[None]] = []  # the loop keeps only weak references
        own = [
            (f"api/kernels/{_KERNEL}", handlers.OwnKernel),
            (f"api/kernels/{_KERNEL}/channels", handlers.OwnChannels),
            (f"voila/api/shutdown/{_KERNEL}", handlers.OwnShutdown),
            *self.pages(),
        ]
        assets = [r for r in super().init_handlers() if any(part in r[0] for part in _ASSETS)]
        prefix = re.escape(self.base_url)
        return [
            *assets,
            *((prefix + path, handler) for path, handler in own),
            ("/(.*)", handlers.PageHandler),
        ]

    def pages(self) -> list[Route]:
        raise NotImplementedError

    def still_valid(self) -> set[tuple[str, str]] | None:
        """The visitors who may keep their pages, or None for all."""
        return None

    def in_background(self, *jobs: Coroutine[None, None, None]) -> None:
        self._tasks += map(asyncio.ensure_future, jobs)

    async def keep_register(self) -> None:
        renew_at = 0.0
        while True:
            try:
                known = self.pool.held()  # a page opened during the read may be newer than it
                here = await self.pool.sweep(await asyncio.to_thread(self.still_valid), known)
                if here != self._marked or (here and time.monotonic() > renew_at):
                    await asyncio.to_thread(mark_here, self.database, here, self._marked - here)
                    self._marked, renew_at = here, time.monotonic() + HERE_SECONDS / 2
            except Exception as error:
                self.log.error("%s", error, exc_info=not isinstance(error, StoreError))
                await asyncio.sleep(10)
            await asyncio.sleep(SWEEP_SECONDS)

    def stop(self) -> None:
        super().stop()
        with suppress(StoreError):
            mark_here(self.database, [], self._marked)
