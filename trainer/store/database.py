"""Opening a store without harming it, and its transactions."""

from __future__ import annotations

import random
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from trainer.store import schema
from trainer.store.errors import damaged, explain, store_error
from trainer.store.location import Location, store_path

LOCK_WAIT_SECONDS = 5.0
# Checking reads the whole file, so in a larger store damage is found only when it is met.
_CHECKED_UP_TO_BYTES = 16_000_000
_FORMAT = sa.select(schema.about.c.value).where(schema.about.c.key == "format")


class Database:
    """An open store of this release's format. Anything else is refused before a write."""

    def __init__(self, db: Location = None) -> None:
        self.path = store_path(db)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.is_dir():
                raise store_error(self.path, "is a folder", "Give the path of a file.")
        except OSError as error:
            cause = f"cannot be created ({error.strerror}: {error.filename})"
            raise store_error(self.path, cause, "Choose another path.") from error
        self._engine = sa.create_engine("sqlite://", creator=self._connect, poolclass=sa.QueuePool)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except sa.exc.DBAPIError as error:
            raise explain(self.path, error.orig or error) from error

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        with self._locked() as connection:
            self._check_format(connection)  # a newer release may have upgraded it meanwhile
            yield connection

    @contextmanager
    def _locked(self) -> Iterator[sa.Connection]:
        with self.reading() as connection:
            # A plain BEGIN fails at once, without waiting, when it later meets another writer.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def _connect(self) -> sqlite3.Connection:
        # JupyterLab runs widget callbacks on another thread than the cell that made them.
        connection = sqlite3.connect(
            self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            connection.execute("PRAGMA synchronous=FULL")
            connection.execute("PRAGMA foreign_keys=ON")
            connection.execute("PRAGMA secure_delete=ON")  # a deleted student is overwritten
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _prepare(self) -> None:
        with self.reading() as connection:
            if self._is_set_up(connection):
                self._check_pages(connection)
                return
            _use_write_ahead_log(connection)
        with self._locked() as connection:
            if not self._is_set_up(connection):  # another process may have won the race
                schema.metadata.create_all(connection, checkfirst=False)
                version = {"key": "format", "value": str(schema.FORMAT)}
                connection.execute(schema.about.insert(), version)

    def _is_set_up(self, connection: sa.Connection) -> bool:
        tables = sa.inspect(connection).get_table_names()
        if not tables:
            # SQLite takes a one-byte file for an empty database, and would write over it.
            if self.path.stat().st_size == 1:
                raise damaged(self.path, "file is not a database")
            return False
        if schema.about.name not in tables:
            raise store_error(self.path, "is another program's database", "Choose another file.")
        self._check_format(connection)
        return True

    def _check_format(self, connection: sa.Connection) -> None:
        found = str(connection.scalar(_FORMAT))
        if found.isdecimal() and int(found) > schema.FORMAT:
            cause = f"is from a newer release (format {found}; this one reads {schema.FORMAT})"
            raise store_error(self.path, cause, "Upgrade Blackjack Trainer to open it.")
        if found != str(schema.FORMAT):
            raise damaged(self.path, f"its format is {found}")

    def _check_pages(self, connection: sa.Connection) -> None:
        small = self.path.stat().st_size <= _CHECKED_UP_TO_BYTES
        if small and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise damaged(self.path, "it fails SQLite's integrity check")


def _use_write_ahead_log(connection: sa.Connection) -> None:
    # This pragma ignores the busy timeout when first opens race, so it is retried with jitter.
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        except sa.exc.OperationalError as error:
            busy = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
            if not busy or time.monotonic() > deadline:
                raise
            time.sleep(random.uniform(0.005, 0.05))
