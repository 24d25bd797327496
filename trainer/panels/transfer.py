"""Files to and from the browser, in pieces: one large message would be dropped without a word."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import IO, Any

import anywidget

from trainer.files.progress import check_size
from trainer.panels.frame import Frame

_PIECE = 512 * 1024


class Transfer(anywidget.AnyWidget):
    """Shows as the upload button."""

    _esm = (files(__package__) / "static" / "transfer.js").read_text("utf-8")

    def __init__(self, frame: Frame, uploaded: Callable[[IO[bytes]], None]) -> None:
        super().__init__()
        self._frame, self._uploaded = frame, uploaded
        self._file: IO[bytes] | None = None
        self._size = 0
        self.on_msg(self._receive)

    def download(self, name: str, file: IO[bytes]) -> None:
        file.seek(0)
        for piece in iter(lambda: file.read(_PIECE), b""):
            self.send({"piece": True}, [piece])
        self.send({"save": name})

    def _receive(self, _: object, message: dict[str, Any], buffers: Sequence[bytes]) -> None:
        wanted = None
        self._frame.notice.value = ""
        with self._frame.reporting():
            wanted = self._take(message, buffers)
        self.send({"want": wanted})

    def _take(self, message: dict[str, Any], buffers: Sequence[bytes]) -> list[int] | None:
        """The next stretch of the file to ask for, or None when there is no more."""
        if "size" in message:
            check_size(message["size"])
            self._file, self._size = tempfile.TemporaryFile(), message["size"]  # noqa: SIM115
        if self._file is None:
            return None
        self._file.writelines(buffers)
        if (received := self._file.tell()) < self._size:
            return [received, received + _PIECE]
        with self._file as file:
            self._file = None
            self._uploaded(file)
        return None
