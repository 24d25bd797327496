"""Handing freed memory back to the system, which matters with a kernel for each student."""

import ctypes
import sys


def release_freed_memory() -> None:
    """glibc keeps what a solve or a 5 MB message once took. Other C libraries are left alone."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
