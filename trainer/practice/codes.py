"""What share codes and assignment codes have in common: they must survive being pasted."""

import base64
import html
import re
import unicodedata


def to_base32(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=")


def from_base32(digits: str) -> bytes:
    """The bytes of unpadded base 32. They may end in spare zeros."""
    return base64.b32decode(digits + "A" * (-len(digits) % 8))


def squash(line: str) -> str:
    """Remove what chat programs add inside a code: quote marks, breaks, hidden characters."""
    line = unicodedata.normalize("NFKC", html.unescape(line)).upper()
    return re.sub(r"[^A-Z0-9-]", "", re.sub("[\u2010-\u2015\u2212]", "-", line))
