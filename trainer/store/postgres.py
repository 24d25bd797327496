"""A store in a PostgreSQL database, shared by hundreds of kernels."""

from __future__ import annotations

import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from trainer.store.errors import DroppedError, StoreError, store_error
from trainer.store.location import Url

# Long enough for one click's reads and write to share a connection, and no longer.
_LINGER_SECONDS = 0.05
_MOST_CONNECTIONS = 3  # for a process
_LOCK = sa.select(sa.func.pg_advisory_xact_lock(0x424A54))  # any number of our own
_DROPPED = ("08", "57P", "40")  # SQLSTATEs: the connection, a shutdown, a deadlock
_REFUSED = re.compile("authentication|password|does not exist|pg_hba|invalid")


class Postgres:
    poll_seconds = 2.0  # each look is a new connection
    writes_in_one_statement = True

    def __init__(self, url: Url) -> None:
        try:
            parsed = sa.make_url(url.text).set(drivername="postgresql+psycopg")
        except (sa.exc.ArgumentError, ValueError):
            parsed = None
        if parsed is None or "@" in (parsed.host or "") + (parsed.database or ""):
            # Nothing of it is quoted: whatever was misread may be the password.
            raise StoreError(
                "That is not a URL of the form postgresql://USER:PASSWORD@HOST/DATABASE. "
                "In a password, write @ as %40 and / as %2F."
            )
        port = f":{parsed.port}" if parsed.port else ""
        self.label = f"postgresql://{parsed.host or ''}{port}/{parsed.database or ''}"
        options = {"connect_timeout": "5", "application_name": "blackjack-trainer"}
        try:
            # Statements are not prepared, so that PgBouncer may stand in between.
            self.engine = sa.create_engine(
                parsed.set(query=options | dict(parsed.query)),
                connect_args={"prepare_threshold": None},
                isolation_level="AUTOCOMMIT",  # a lone read is then one round trip, not three
                use_native_hstore=False,
                pool_size=_MOST_CONNECTIONS,
                max_overflow=-1,
            )
        except ImportError:
            raise StoreError('PostgreSQL needs an extra: pip install ".[postgres]".') from None
        self._closing, self._last_use = threading.Lock(), 0.0
        # The pool loses count of the connections in use each time it is emptied.
        self._slots = threading.Semaphore(_MOST_CONNECTIONS)

    def close(self) -> None:
        """The engine is shared within the process, and lets its connections go by itself."""

    @contextmanager
    def connect(self) -> Iterator[sa.Connection]:
        try:
            with self._slots, self.engine.connect() as connection:
                yield connection
        finally:
            self._last_use = time.monotonic()
            if self._closing.acquire(blocking=False):
                threading.Thread(target=self._let_go, daemon=True).start()

    def _let_go(self) -> None:
        while (wait := self._last_use + _LINGER_SECONDS - time.monotonic()) > 0:
            time.sleep(wait)
        self._closing.release()
        self.engine.pool.dispose()

    def begin_snapshot(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ")

    def begin_writing(self, connection: sa.Connection, *, alone: bool) -> None:
        connection.exec_driver_sql("BEGIN")
        if alone:
            connection.execute(_LOCK)

    def insert_new(self, table: sa.Table) -> sa.Insert:
        return insert(table).on_conflict_do_nothing()

    def explain(self, error: BaseException) -> StoreError:
        state, words = getattr(error, "sqlstate", None), str(error).partition("\n")[0]
        cause = words.rpartition("failed: ")[2].removeprefix("FATAL:").strip()
        if state is None and _REFUSED.search(cause):  # a failure to connect has no SQLSTATE
            return store_error(self.label, f"cannot be opened ({cause})", "Check its URL.")
        if state is None or state.startswith(_DROPPED):
            return DroppedError(
                f"The database {self.label} is down or cannot be reached ({cause}). "
                "All that you were shown is saved. Try again in a moment."
            )
        return store_error(self.label, f"refused a request ({words})", "Ask its administrator.")

    def check(self, connection: sa.Connection) -> None:
        """The server looks after its own pages."""

    def prepare_empty(self, connection: sa.Connection) -> None:
        if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
            raise store_error(self.label, "cannot hold every name", "Create it with ENCODING UTF8.")


@cache
def postgres(url: Url) -> Postgres:
    return Postgres(url)
