"""What goes wrong with a store, in words for the page."""

import sqlite3
from pathlib import Path


class StoreError(ValueError):
    """A store that cannot be opened, read or written. The file is left as it was."""


class PlayerError(ValueError):
    """A name or id that does not pick out one player."""


class ClassError(ValueError):
    """A class that is gone, is full, or will not take that name or pass."""


_DAMAGED = "is damaged, or is not a Blackjack Trainer store"
_START_ANOTHER = "Restore it from a backup, or move it aside to start afresh."
_READ_ONLY = ("is read-only", "Allow writing to it and to its folder, then try again.")
_CAUSES = {
    sqlite3.SQLITE_FULL: ("is on a full disk", "Free some space, then try again."),
    sqlite3.SQLITE_IOERR: ("is on a disk that is full or failing", "Check it, then try again."),
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: ("cannot be opened", "Check that you may write to it and its folder."),
    sqlite3.SQLITE_BUSY: ("is locked by another program", "Close that program, then try again."),
}


def store_error(path: Path, cause: str, mend: str) -> StoreError:
    return StoreError(f"The store {path} {cause}. Nothing in it was changed. {mend}")


def damaged(path: Path, detail: object) -> StoreError:
    return store_error(path, f"{_DAMAGED} ({detail})", _START_ANOTHER)


def explain(path: Path, error: BaseException) -> StoreError:
    # The low byte of an extended result code is its primary code.
    known = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return store_error(path, *known) if known else damaged(path, error)
