"""Voilà's scripts and styles, compressed once and kept by browsers."""

from __future__ import annotations

import gzip
import re
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado import web

KEPT_FOR_GOOD = "public, max-age=31536000, immutable"
# Named here, since Windows may have been told that a script is plain text.
_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}
_VERSIONED = re.compile(r"/static/\d+\.\d+[^/]*/|[0-9a-f]{8}")  # a version or a hash of the content
_packed: dict[str, bytes] = {}  # by path


class _Compressing(web.StaticFileHandler):
    @allow_unauthenticated  # they are public libraries
    async def get(self, path: str, include_body: bool = True) -> None:
        kind = _TYPES.get(PurePosixPath(path).suffix)
        if not (
            kind and include_body and "gzip" in self.request.headers.get("Accept-Encoding", "")
        ):
            await super().get(path, include_body)
            return
        self.path = self.parse_url_path(path)
        wanted = self.get_absolute_path(self.root, self.path)
        self.absolute_path = self.validate_absolute_path(self.root, wanted)
        if self.absolute_path is None:
            return
        if self.absolute_path not in _packed:
            content = self.get_content(self.absolute_path)
            whole = content if isinstance(content, bytes) else b"".join(content)
            _packed[self.absolute_path] = gzip.compress(whole)
        versioned = _VERSIONED.search(self.request.uri or "")
        self.set_header("Cache-Control", KEPT_FOR_GOOD if versioned else "no-cache")
        self.set_header("Content-Type", kind)
        self.set_header("Content-Encoding", "gzip")
        self.set_header("Vary", "Accept-Encoding")
        await self.finish(_packed[self.absolute_path])


@cache
def compressing(handler: type[Any]) -> type[Any]:
    """A static file handler that finds its files as `handler` does."""
    return type(handler.__name__, (_Compressing, handler), {})
