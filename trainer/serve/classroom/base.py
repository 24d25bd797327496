"""What a classroom's server and a student's on a JupyterHub share."""

from __future__ import annotations

import asyncio
import logging
import time
from contextlib import suppress

from traitlets.config import Config

from trainer.serve.classroom import handlers
from trainer.serve.server import RETRY_SECONDS, SWEEP_SECONDS, PooledServer
from trainer.serve.voila import Route, is_asset, voila_config
from trainer.store.classroom.admission import HERE_SECONDS, mark_here
from trainer.store.database import Database
from trainer.store.errors import StoreError

_LONGEST_MESSAGE = 5_000_000  # bytes; uploads come in smaller pieces
_KERNEL = r"(?P<kernel_id>[\w-]+)"


def authenticated_config(host: str, port: int, **settings: object) -> Config:
    config = voila_config(port)
    config.Voila.ip = host
    config.Voila.tornado_settings |= settings | {
        "log_function": lambda handler: None,  # an address may hold a secret
        "websocket_max_message_size": _LONGEST_MESSAGE,
    }
    logging.getLogger("tornado.access").disabled = True
    return config


class AuthenticatedVoila(PooledServer):
    """Of Voilà's own routes, only those for its scripts and styles are kept."""

    database: Database
    patience = 600  # so that a slow page arrives, and a locked phone finds its page again
    warm_up = "pages.warm_up_for_class()"

    def own_routes(self) -> list[Route]:
        return [
            (f"api/kernels/{_KERNEL}", handlers.OwnKernel),
            (f"api/kernels/{_KERNEL}/channels", handlers.OwnChannels),
            (f"voila/api/shutdown/{_KERNEL}", handlers.OwnShutdown),
            *self.pages(),
        ]

    def routes(self, stock: list[Route]) -> list[Route]:
        self.settings["database"] = self.database
        self._marked: set[str] = set()
        return super().routes([*filter(is_asset, stock), ("/(.*)", handlers.PageHandler)])

    def pages(self) -> list[Route]:
        raise NotImplementedError

    def still_valid(self) -> dict[str, str] | None:
        """The visitors who may keep their pages, with their secrets' hashes; or None for all."""
        return None

    async def keep_register(self) -> None:
        """Close the pages that are left or revoked, and tell the store who is here."""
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
                await asyncio.sleep(RETRY_SECONDS)
            await asyncio.sleep(SWEEP_SECONDS)

    def stop(self) -> None:
        super().stop()
        with suppress(StoreError):
            mark_here(self.database, [], self._marked)
