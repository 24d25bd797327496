"""Kernels that are ready before their visitors come, and who holds each one after that.

Voilà's own pool hands a kernel its visitor through a socket that anyone can open, keeps that
visitor's address for the next one, and refills in bursts that stall the class.
"""

from __future__ import annotations

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from trainer.errors import TrainerError
from trainer.serve.launch import kernel_options

MOST_PAGES = 80  # open at once
PAGES_EACH = 3  # a visitor's oldest page is closed to make room for another
_SPARES = 3  # kept ready once the class is in, for reloads
_ABANDONED_SECONDS = 60
_QUIET_SECONDS = 2  # since the last arrival, before more kernels are started
_IMPORTS = "from trainer import memory\nfrom trainer.panels import student as class_pages"


class FullError(TrainerError):
    """No more pages can be opened."""


class Visitor(NamedTuple):
    who: str  # a student's id, or a class's code for its teacher
    secret_hash: str


@dataclass(eq=False)
class Page:
    """A page rendered as far as its first cell."""

    kernel_id: str
    renderer: Any
    rest: AsyncIterator[tuple[str, object]]
    head: str
    seen: float = field(default_factory=time.monotonic)
    farewell: Callable[[], None] | None = None

    async def run(self, code: str) -> None:
        client = self.renderer.executor.kc
        await client.execute(code, silent=True, store_history=False, reply=True, timeout=120)


class Pool:
    def __init__(self, voila: Any, size: int) -> None:
        self._voila, self._kernels, self._size = voila, voila.kernel_manager, size
        self._ready: list[Page] = []
        self._held: dict[str, tuple[Visitor, Page]] = {}
        self._arriving, self._last_arrival = 0, -float(_QUIET_SECONDS)
        # More at once would only make everyone wait for the last.
        self._starting = asyncio.Semaphore((os.cpu_count() or 1) + 1)
        self._pattern: Any = None

    @property
    def filled(self) -> bool:
        wanted = max(min(_SPARES, self._size), self._size - len(self._held))
        return len(self._ready) >= wanted

    def holder(self, kernel_id: str) -> Visitor | None:
        return self._held[kernel_id][0] if kernel_id in self._held else None

    async def page_for(self, visitor: Visitor, call: str) -> str:
        """The whole page. `call` is the function of `class_pages` that makes it, with arguments."""
        own = [kernel_id for kernel_id in self._held if self.holder(kernel_id) == visitor]
        for kernel_id in own[: 1 - PAGES_EACH]:
            await self._close(kernel_id)
        if len(self._held) + self._arriving >= MOST_PAGES:
            raise FullError
        self._arriving += 1
        try:
            while self._ready and self._ready[0].kernel_id not in self._kernels:
                self._ready.pop(0)
            page = self._ready.pop(0) if self._ready else await self._start("")
            try:
                await page.run(f"page = lambda: class_pages.{call}")
                html = page.head + "".join([piece async for piece, _ in page.rest])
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
        self._ready.append(await self._start("class_pages.warm_up()"))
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
        if (held := self._held.pop(kernel_id, None)) and held[1].farewell:
            held[1].farewell()
        if kernel_id in self._kernels:
            with suppress(Exception):  # its page may be shutting it down at this moment
                await self._kernels.shutdown_kernel(kernel_id, now=True)

    async def _start(self, warming: str) -> Page:
        async with self._starting:
            renderer = copy(await self._renderer())
            # One core's worth of threads each: thirty kernels share the machine.
            env = os.environ | {"OPENBLAS_NUM_THREADS": "1", "SERVER_SOFTWARE": "voila"}
            kernel_id = await self._kernels.start_kernel(
                kernel_name="python3", env=env, extra_arguments=kernel_options("Kernel")
            )
            try:
                pieces = renderer.generate_content_generator(
                    kernel_id, self._kernels.get_kernel(kernel_id)
                )
                head = ""
                while not renderer.kernel_started:
                    head += (await anext(pieces))[0]
                page = Page(kernel_id, renderer, pieces, head)
                await page.run(f"{_IMPORTS}\n{warming}\nmemory.settle()")
            except BaseException:
                await self._close(kernel_id)
                raise
            return page

    async def _renderer(self) -> Any:
        """Made once and copied, so that the page's template is compiled once."""
        if self._pattern is None:
            voila, settings = self._voila, self._voila.app.settings
            shared = {"base_url": voila.base_url, "voila_configuration": voila.voila_configuration}
            renderer = NotebookRenderer(
                traitlet_config=voila.config,
                notebook_path=os.path.relpath(voila.notebook_path, voila.root_dir),
                template_paths=voila.template_paths,
                config_manager=voila.config_manager,
                contents_manager=voila.contents_manager,
                kernel_spec_manager=voila.kernel_spec_manager,
                page_config=get_page_config(settings=settings, log=voila.log, **shared),
                mathjax_config=settings["mathjax_config"],
                mathjax_url=settings["mathjax_url"],
                **shared,
            )
            await renderer.initialize()
            self._pattern = renderer
        return self._pattern
