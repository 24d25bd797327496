"""A store in a SQLite file."""

from __future__ import annotations

import errno
import random
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import Insert, insert

from trainer.store.errors import StoreError, damaged, store_error
from trainer.store.sqlite_files import Access, keep_copy

LOCK_WAIT_SECONDS = 5.0
# How long to wait for another process's upgrade: this, and a second more for each megabyte.
UPGRADE_WAIT_SECONDS = 60.0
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
    """The back end for a file: its connections, its locks and the meaning of its errors."""

    poll_seconds = 0.5

    def __init__(self, path: Path, access: Access = Access.WRITE) -> None:
        self.path, self.label, self._access = path, str(path), access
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

    def insert(self, table: sa.Table) -> Insert:
        """An INSERT that can be told what to do on a conflict."""
        return insert(table)

    def explain(self, error: BaseException) -> StoreError:
        known = _CAUSES.get(_primary_code(error))
        return store_error(self.label, *known) if known else damaged(self.label, error)

    def erase_traces(self, connection: sa.Connection) -> None:
        """`secure_delete` overwrites the file, but old pages stay in the write-ahead log."""
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()

    def check(self, connection: sa.Connection) -> None:
        size = self.path.stat().st_size
        if size == 1:  # SQLite takes this for an empty database, and would write over it
            raise damaged(self.label, "file is not a database")
        if size > _CHECKED_UP_TO_BYTES:
            return
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise damaged(self.label, "it fails SQLite's integrity check")

    @contextmanager
    def changing_schema(self, connection: sa.Connection) -> Iterator[None]:
        """A transaction that waits for as long as another process's upgrade may take."""
        patience = UPGRADE_WAIT_SECONDS + self.path.stat().st_size / 1e6
        _run_when_free(connection, "PRAGMA journal_mode=WAL", patience)
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")  # so that a table can be rebuilt
        try:
            _run_when_free(connection, "BEGIN IMMEDIATE", patience)
            yield
            connection.commit()
        finally:
            connection.rollback()
            connection.exec_driver_sql("PRAGMA foreign_keys=ON")

    def before_upgrade(self, connection: sa.Connection, found: int) -> None:
        """Copy the store aside. The caller holds the write lock, so the copy misses nothing."""
        try:
            keep_copy(self.path, found, self.copy_to)
        except OSError as error:
            cause = f"cannot be copied aside for its upgrade ({error.strerror})"
            mend = "Check that its folder has room and may be written to, then try again."
            raise store_error(self.label, cause, mend) from None

    def after_upgrade(self, connection: sa.Connection) -> None:
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise damaged(self.label, "a row belongs to a player or class that is missing")

    def copy_to(self, target: Path) -> None:
        """All that is committed, with the write-ahead log merged in, as one file."""
        try:
            with closing(self._open()) as source, closing(sqlite3.connect(target)) as copy:
                copy.execute("PRAGMA journal_mode=OFF")  # half a copy is thrown away whole
                source.backup(copy)
        except sqlite3.Error as error:
            if _primary_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                raise OSError(errno.ENOSPC, "the disk is full or failing") from None
            raise self.explain(error) from None

    def _open(self) -> sqlite3.Connection:
        read_only = self._access is Access.READ_ONLY
        connection = sqlite3.connect(
            f"{self.path.as_uri()}?mode=ro" if read_only else self.path,
            uri=read_only,
            timeout=LOCK_WAIT_SECONDS,
            isolation_level=None,
            # JupyterLab runs widget callbacks on another thread than the cell that made them.
            check_same_thread=False,
        )
        try:
            connection.execute("PRAGMA synchronous=FULL")
            connection.execute("PRAGMA foreign_keys=ON")
            connection.execute("PRAGMA secure_delete=ON")  # a deleted student is overwritten
            if self._access is Access.QUERY_ONLY:
                connection.execute("PRAGMA query_only=ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection


class TemporaryCopy(SQLite):
    """A copy that is upgraded and read in place of a store."""

    def __init__(self, path: Path, of: str) -> None:
        super().__init__(path)
        self.label = f"{of} (as copied to {path.parent})"

    def before_upgrade(self, connection: sa.Connection, found: int) -> None:
        """The store itself is the copy that is kept."""


def _run_when_free(connection: sa.Connection, statement: str, seconds: float) -> None:
    # A change of journal mode ignores the busy timeout when processes race, hence the jitter.
    deadline = time.monotonic() + seconds
    while True:
        try:
            connection.exec_driver_sql(statement)
            return
        except sa.exc.OperationalError as error:
            if _primary_code(error.orig) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(random.uniform(0.005, 0.05))


def _primary_code(error: object) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
