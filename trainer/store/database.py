"""Opening a store without harming it, and its transactions."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec, TypeVar

import sqlalchemy as sa

from trainer.store import schema
from trainer.store.errors import DroppedError, damaged, store_error
from trainer.store.location import Location, locate
from trainer.store.sqlite import SQLite

if TYPE_CHECKING:
    from trainer.store.postgres import Postgres

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_PAUSES = (0.05, 0.2, 0.6)  # seconds before each further try
_FORMAT = sa.select(schema.about.c.value).where(schema.about.c.key == "format")


def retried(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For work that is safe to repeat, even if a dropped connection had in fact committed it."""

    @wraps(work)
    def patient(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        for pause in _PAUSES:
            try:
                return work(*args, **kwargs)
            except DroppedError:
                time.sleep(pause)
        return work(*args, **kwargs)

    return patient


class Database:
    """An open store of this release's format. Anything else is refused before a write."""

    def __init__(self, db: Location = None, *, later: bool = False) -> None:
        """With `later`, nothing is read until `prepare`, which the caller must then call."""
        self.backend: SQLite | Postgres
        if isinstance(place := locate(db), Path):
            self.backend = SQLite(place)
        else:
            from trainer.store.postgres import postgres

            self.backend = postgres(place)
        self.label = self.backend.label  # safe to show
        try:
            if not later:
                self.prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.backend.close()

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        try:
            with self.backend.connect() as connection:
                yield connection
        except sa.exc.DBAPIError as error:
            raise self.backend.explain(error.orig or error) from None

    @contextmanager
    def writing(self, *, alone: bool = True) -> Iterator[sa.Connection]:
        """A writer that is not `alone` must touch only one player, and lock it first."""
        with self._locked(alone) as connection:
            self._check_format(connection)  # a newer release may have upgraded it meanwhile
            yield connection

    @contextmanager
    def _locked(self, alone: bool) -> Iterator[sa.Connection]:
        with self.reading() as connection:
            self.backend.begin_writing(connection, alone=alone)
            yield connection
            connection.commit()

    @retried
    def prepare(self) -> None:
        with self.reading() as connection:
            if self._is_set_up(connection):
                self.backend.check(connection)
                return
            self.backend.prepare_empty(connection)
        with self._locked(alone=True) as connection:
            if not self._is_set_up(connection):  # another process may have won the race
                schema.metadata.create_all(connection, checkfirst=False)
                version = {"key": "format", "value": str(schema.FORMAT)}
                connection.execute(schema.about.insert(), version)

    def _is_set_up(self, connection: sa.Connection) -> bool:
        tables = sa.inspect(connection).get_table_names()
        if tables and schema.about.name not in tables:
            raise store_error(self.label, "is another program's database", "Choose another.")
        if tables:
            self._check_format(connection)
        return bool(tables)

    def _check_format(self, connection: sa.Connection) -> None:
        found = str(connection.scalar(_FORMAT))
        if found.isdecimal() and int(found) > schema.FORMAT:
            cause = f"is from a newer release (format {found}; this one reads {schema.FORMAT})"
            raise store_error(self.label, cause, "Upgrade Blackjack Trainer to open it.")
        if found != str(schema.FORMAT):
            raise damaged(self.label, f"its format is {found}")
