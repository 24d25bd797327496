"""A store in a SQLite file."""

from __future__ import annotations

import random
import sqlite3
import time
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import insert

from trainer.store.errors import StoreError, damaged, store_error

LOCK_WAIT_SECONDS = 5.0
# Checking reads the whole file, so in a larger store damage is found only when it is met.
_CHECKED_UP_TO_BYTES = 16_000_000
_READ_ONLY = ("is read-only", "Allow writing to it and to its folder, then try again.")
_CAUSES = {
    sqlite3.SQLITE_FULL: ("is on a full disk", "Free some space, then try again."),
    sqlite3.SQLITE_IOERR: ("is on a disk that is full or failing", "Check it, then try again."),
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: ("cannot be opened", "Check that you may write to it and its folder."),
    sqlite3.SQLITE_BUSY: ("is locked by another program", "Close that program, then try again."),
}


class SQLite:
    poll_seconds = 0.5
    writes_in_one_statement = False

    def __init__(self, path: Path) -> None:
        self._path, self.label = path, str(path)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise store_error(path, "is a folder", "Give the path of a file.")
        except OSError as error:
            cause = f"cannot be created ({error.strerror}: {error.filename})"
            raise store_error(path, cause, "Choose another path.") from error
        self.engine = sa.create_engine("sqlite://", creator=self._open, poolclass=sa.QueuePool)

    def close(self) -> None:
        self.engine.dispose()

    def connect(self) -> sa.Connection:
        return self.engine.connect()

    def begin_snapshot(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def begin_writing(self, connection: sa.Connection, *, alone: bool) -> None:
        # A plain BEGIN fails at once, without waiting, when it later meets another writer.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def insert_new(self, table: sa.Table) -> sa.Insert:
        return insert(table).on_conflict_do_nothing()

    def explain(self, error: BaseException) -> StoreError:
        known = _CAUSES.get(_primary_code(error))
        return store_error(self._path, *known) if known else damaged(self._path, error)

    def check(self, connection: sa.Connection) -> None:
        small = self._path.stat().st_size <= _CHECKED_UP_TO_BYTES
        if small and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise damaged(self._path, "it fails SQLite's integrity check")

    def prepare_empty(self, connection: sa.Connection) -> None:
        # SQLite takes a one-byte file for an empty database, and would write over it.
        if self._path.stat().st_size == 1:
            raise damaged(self._path, "file is not a database")
        # This pragma ignores the busy timeout when first opens race, so it is retried with jitter.
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while True:
            try:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                return
            except sa.exc.OperationalError as error:
                if _primary_code(error.orig) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(random.uniform(0.005, 0.05))

    def _open(self) -> sqlite3.Connection:
        # JupyterLab runs widget callbacks on another thread than the cell that made them.
        connection = sqlite3.connect(
            self._path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            connection.execute("PRAGMA synchronous=FULL")
            connection.execute("PRAGMA foreign_keys=ON")
            connection.execute("PRAGMA secure_delete=ON")  # a deleted student is overwritten
        except sqlite3.Error:
            connection.close()
            raise
        return connection


def _primary_code(error: object) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
