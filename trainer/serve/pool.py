"""Preheated kernels: pages that are begun before their visitors come, and who holds each one.

Voilà's own `preheat_kernel` does not serve. It hands a kernel its visitor through a socket that
anyone can open, keeps that visitor's address for the next one, hands out a kernel that has died
while waiting, and refills in bursts that stall a class.
"""

from __future__ import annotations

import asyncio
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from trainer.errors import TrainerError
from trainer.serve.voila import Rendering, VoilaServer

MOST_PAGES = 80  # open at once
PAGES_EACH = 3  # a visitor's oldest page is closed to make room for another
_SPARES = 3  # kept ready once the class is in, for reloads
_ABANDONED_SECONDS = 60
_QUIET_SECONDS = 2  # since the last arrival, before more kernels are started
_IMPORT = "from trainer.serve import pages"


class FullError(TrainerError):
    """No more pages can be opened."""


class Visitor(NamedTuple):
    """Whoever holds a page."""

    who: str  # a student's id, or a class's code for its teacher
    secret_hash: str


@dataclass(eq=False)
class Page:
    """A page and its kernel."""

    kernel_id: str
    rendering: Rendering
    seen: float = field(default_factory=time.monotonic)  # when a browser was last connected
    farewell: Callable[[], None] | None = None
    restarted: bool = False  # its kernel died, and Jupyter has started an empty one

    def note_restart(self) -> None:
        self.restarted = True


class Pool:
    """Keeps `size` pages ready. `warm_up` is code that each runs while it waits."""

    def __init__(self, server: VoilaServer, size: int, warm_up: str = "") -> None:
        self._server, self._kernels = server, server.kernel_manager
        self._size, self._warm_up = size, warm_up
        self._ready: list[Page] = []
        self._held: dict[str, tuple[Visitor, Page]] = {}
        self._arriving, self._last_arrival = 0, -float(_QUIET_SECONDS)
        # More at once would only make everyone wait for the last.
        self._starting = asyncio.Semaphore((os.cpu_count() or 1) + 1)

    @property
    def filled(self) -> bool:
        wanted = max(min(_SPARES, self._size), self._size - len(self._held))
        return len(self._ready) >= wanted

    def holder(self, kernel_id: str) -> Visitor | None:
        return self._held[kernel_id][0] if kernel_id in self._held else None

    async def page_for(self, visitor: Visitor, call: str, query: str) -> str:
        """The whole page. `call` is the function of `serve.pages` that makes it, with arguments."""
        own = [kernel_id for kernel_id in self._held if self.holder(kernel_id) == visitor]
        while len(own) >= PAGES_EACH:
            await self._close(own.pop(0))
        if len(self._held) + self._arriving >= MOST_PAGES:
            raise FullError(
                f"At most {MOST_PAGES} pages can be open at once. Try again in a minute."
            )
        self._arriving += 1
        try:
            page = await self._take_ready() or await self._start("")
            try:
                await page.rendering.run(
                    f"pages.take_query({query!r})\npage = lambda: pages.{call}"
                )
                html = await page.rendering.finish()
            except BaseException:
                await self._close(page.kernel_id)
                raise
            page.seen = time.monotonic()
            self._held[page.kernel_id] = visitor, page
            return html
        finally:
            self._arriving, self._last_arrival = self._arriving - 1, time.monotonic()

    async def add_one(self) -> bool:
        """One at a time, and never while people arrive. False if it was not the moment."""
        if self.filled or self._arriving or time.monotonic() < self._last_arrival + _QUIET_SECONDS:
            return False
        self._ready.append(await self._start(self._warm_up))
        return True

    async def sweep(self, valid: set[tuple[str, str]] | None, known: list[str]) -> set[str]:
        """Close those of the `known` pages that are left or no longer valid. Says who is here."""
        here, now = set(), time.monotonic()
        for kernel_id, (visitor, page) in list(self._held.items()):
            alive = kernel_id in self._kernels
            if alive and self._kernels.kernel_model(kernel_id)["connections"]:
                page.seen = now
                here.add(visitor.who)
            revoked = valid is not None and kernel_id in known and visitor not in valid
            if not alive or revoked or now > page.seen + _ABANDONED_SECONDS:
                await self._close(kernel_id)
        return here

    def on_close(self, kernel_id: str, farewell: Callable[[], None]) -> None:
        if kernel_id in self._held:
            self._held[kernel_id][1].farewell = farewell

    def held(self) -> list[str]:
        return list(self._held)

    async def _close(self, kernel_id: str) -> None:
        _, page = self._held.pop(kernel_id, (None, None))
        if page and page.farewell:
            page.farewell()
        if kernel_id in self._kernels:
            with suppress(Exception):  # its page may be shutting it down at this moment
                await self._kernels.shutdown_kernel(kernel_id, now=True)

    async def _take_ready(self) -> Page | None:
        while self._ready:
            page = self._ready.pop(0)
            known = page.kernel_id in self._kernels
            if known and not page.restarted and await self._kernels.is_alive(page.kernel_id):
                return page
            await self._close(page.kernel_id)
        return None

    async def _start(self, warm_up: str) -> Page:
        async with self._starting:
            kernel_id = await self._kernels.start_kernel(
                kernel_name="python3",
                path="",  # not the user's folder, whose files could pass for modules
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # many kernels share the cores
                extra_arguments=["--HistoryManager.enabled=False"],
            )
            try:
                page = Page(kernel_id, await self._server.begin_page(kernel_id))
                self._kernels.add_restart_callback(kernel_id, page.note_restart)
                await page.rendering.run(f"{_IMPORT}\n{warm_up}")
            except BaseException:
                await self._close(kernel_id)
                raise
            return page
