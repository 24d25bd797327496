"""Running a class."""

from __future__ import annotations

import asyncio
import logging
import sys
from pathlib import Path
from typing import Any

from voila.app import Voila

from trainer.serve.classroom import doors, relay
from trainer.serve.classroom.links import address_of, announcement, is_private, teacher_link
from trainer.serve.classroom.pool import Pool
from trainer.serve.voila import run, voila_config
from trainer.store.admission import mark_here, valid_hashes
from trainer.store.classes import ClassRow
from trainer.store.database import Database

_SWEEP_SECONDS = 0.5
_LONGEST_MESSAGE = 5_000_000  # bytes; uploads come in smaller pieces
_ASSETS = ("/voila/templates/", "/voila/static/", "/voila/api/themes/", "/voila/labextensions/")
_KERNEL = r"(?P<kernel_id>[\w-]+)"


class Classroom(Voila):
    database: Database

    def init_handlers(self) -> list[tuple[Any, ...]]:
        """Of Voilà's own routes, only those for its scripts and styles are kept."""
        self.pool = Pool(self, self.tornado_settings["ready"])
        self.app.settings.update(pool=self.pool, database=self.database)
        return [
            *(route for route in super().init_handlers() if route[0].startswith(_ASSETS)),
            (f"/api/kernels/{_KERNEL}", doors.OwnKernel),
            (f"/api/kernels/{_KERNEL}/channels", doors.OwnChannels),
            (f"/voila/api/shutdown/{_KERNEL}", doors.OwnShutdown),
            (r"/class/(\w{1,20})/?", doors.StudentDoor),
            (r"/teacher/(\w{1,20})/?", doors.TeacherDoor),
            ("/", doors.Lobby),
            ("/(.*)", doors.Door),
        ]

    async def keep_ready(self) -> None:
        told = not self.tornado_settings["ready"]
        while True:
            try:
                if await self.pool.add_one():
                    continue
            except Exception:
                self.log.exception("A kernel did not start")
                await asyncio.sleep(10)
            if self.pool.filled and not told:
                print("Ready: students will get in at once.", flush=True)
                told = True
            await asyncio.sleep(_SWEEP_SECONDS)

    async def keep_register(self) -> None:
        database, marked = self.database, None
        while True:
            try:
                known = self.pool.held()  # a page opened during the read may be newer than it
                here = await self.pool.sweep(await asyncio.to_thread(valid_hashes, database), known)
                if here != marked:
                    await asyncio.to_thread(mark_here, database, here)
                    marked = here
            except Exception:
                self.log.exception("The register could not be kept")
                await asyncio.sleep(10)
            await asyncio.sleep(_SWEEP_SECONDS)


def serve_class(
    database: Database,
    row: ClassRow,
    host: str,
    port: int,
    ready: int,
    arguments: list[str],
    *,
    open_browser: bool,
) -> None:
    """Serve every class in the store until interrupted, and print the links of this one."""
    address, config = address_of(host, port), voila_config(port)
    config.Voila.ip = host
    config.MappingKernelManager.cull_idle_timeout = 0  # it would cull the ready kernels too
    config.VoilaConfiguration.multi_kernel_manager_class = relay.Kernels
    config.Voila.kernel_websocket_connection_class = relay.Connection
    config.ZMQChannelsWebsocketConnection.limit_rate = False  # a dropped update would never return
    config.Voila.tornado_settings = {
        "allow_remote_access": not is_private(host),
        "log_function": lambda handler: None,  # an address may hold the teacher's key
        "websocket_max_message_size": _LONGEST_MESSAGE,
        "ws_ping_interval": 5000,  # ms; so that a phone that drops off is soon not here
        "address": address,
        "ready": ready,
    }
    logging.getLogger("tornado.access").disabled = True
    server = Classroom.instance(config=config)
    server.database = database
    tasks: list[asyncio.Future[None]] = []  # the loop keeps only weak references

    def started() -> None:
        words = announcement(address, row, host, arguments)
        print(words.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding), flush=True)
        tasks.extend(map(asyncio.ensure_future, (server.keep_ready(), server.keep_register())))

    notebook = Path(__file__).with_name("visitor.ipynb")
    try:
        run(server, notebook, started, teacher_link(address, row) if open_browser else None)
    finally:
        mark_here(database, [])
