"""Passing kernels' messages on to browsers. A class of thirty sends some 800 a second."""

from __future__ import annotations

from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, ClassVar

import zmq
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.websocket import WebSocketClosedError

_BURST = 50


class Kernels(AsyncMappingKernelManager):
    def start_watching_activity(self, kernel_id: str) -> None:
        """Jupyter would receive and parse every message twice, for a culler that we do not use."""
        kernel: Any = self.get_kernel(kernel_id)
        kernel.reason, kernel.last_activity, kernel.execution_state = "", datetime.now(UTC), "idle"


class Connection(ZMQChannelsWebsocketConnection):
    last_heard: ClassVar[datetime | None] = None  # from any page of this server

    def handle_incoming_message(self, incoming_msg: str) -> None:
        Connection.last_heard = datetime.now(UTC)
        super().handle_incoming_message(incoming_msg)

    def say_farewell(self) -> None:
        """Jupyter shuts a kernel down without a word to its page."""
        with suppress(WebSocketClosedError):
            self._send_status_message("dead")  # type: ignore[no-untyped-call]

    def handle_outgoing_message(self, stream: Any, outgoing_msg: list[Any]) -> None:
        """A click's updates come together; a turn of the loop for each would cost most."""
        super().handle_outgoing_message(stream, outgoing_msg)
        if getattr(stream, "channel", None) == "iopub":
            with suppress(zmq.Again):
                for _ in range(_BURST):
                    super().handle_outgoing_message(
                        stream, stream.socket.recv_multipart(zmq.NOBLOCK)
                    )
