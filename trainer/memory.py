"""Keeping a page's kernel quick and small, which matters with one for each student."""

import ctypes
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def lasting() -> Iterator[None]:
    """Round large imports, whose objects the collector would scan again and again in a click.

    Only under Voilà: a notebook's kernel is the user's, and so is its garbage.
    """
    ours = os.environ.get("SERVER_SOFTWARE", "").startswith("voila") and gc.isenabled()
    if ours:
        gc.disable()
    try:
        yield
    finally:
        if ours:
            settle()


def settle() -> None:
    """Once the imports are done: collect garbage again, but never scan what they made."""
    gc.freeze()
    gc.enable()


def release_freed_memory() -> None:
    """glibc keeps what a solve or a 5 MB message once took. Other C libraries are left alone."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
