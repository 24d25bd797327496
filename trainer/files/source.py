"""The bytes of a file that a program names or hands over."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import IO

from trainer.errors import TrainerError
from trainer.files.sheets import MOST_BYTES

Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]


def content_of(source: object, what: str, refusal: type[TrainerError]) -> bytes:
    """From a path, an open file, or text of several lines. `what` it should be is for errors."""
    if isinstance(source, os.PathLike) or (
        isinstance(source, str) and not re.search("[\r\n]", source)
    ):
        try:
            with Path(source).expanduser().open("rb") as file:
                return file.read(MOST_BYTES + 1)
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", error)
            raise refusal(f"Cannot read the file {str(source)[:200]!r}: {cause}.") from None
    try:
        content = source.read(MOST_BYTES + 1) if hasattr(source, "read") else source
    except (OSError, ValueError) as error:  # closed, not for reading, or in another encoding
        raise refusal(f"Cannot read the open file: {error}.") from None
    if not isinstance(content, str | bytes):
        raise refusal(f"Expected a {what}'s path, file or text, not {type(source).__name__}.")
    return content.encode(errors="replace") if isinstance(content, str) else content
