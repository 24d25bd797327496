"""Classes: finding or making one, and what its teacher has set."""

from __future__ import annotations

import json
import secrets
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from trainer.practice.facts import ClassSettings, FinishedDaily
from trainer.store.database import Database, retried
from trainer.store.errors import ClassError
from trainer.store.log import Feed
from trainer.store.players import checked_name, delete_player, name_key
from trainer.store.rows import to_daily
from trainer.store.schema import classes, dailies, decisions, students

_FIRST_NAME = "My class"
_NOT_IN_CLASS = "Your teacher has merged or deleted your record. Reload the page to carry on."
_READABLE = "BCDFGHJKMNPQRSTVWXZ23456789"  # no vowels to spell words, nothing like 0 and O


class ClassRow(NamedTuple):
    code: str
    name: str
    teacher_key: str


_ROWS = sa.select(*classes.c[ClassRow._fields])
# Built once, because every student's page runs it twice a second.
_SETTINGS_FOR = (
    sa.select(classes.c.lesson)
    .join(students)
    .where(classes.c.code == sa.bindparam("code"), students.c.player_id == sa.bindparam("who"))
)


def readable_code(length: int) -> str:
    return "".join(secrets.choice(_READABLE) for _ in range(length))


def find_class(database: Database, code: str) -> ClassRow | None:
    with database.reading() as connection:
        row = connection.execute(_ROWS.where(classes.c.code == code)).first()
    return ClassRow(*row) if row else None


def open_class(database: Database, name: str | None, *, new_key: bool = False) -> ClassRow:
    """The class of that name, made if it is new; or, for None, the one opened last."""
    wanted = None if name is None else name_key(checked_name(name))
    with database.writing() as connection:
        rows = connection.execute(_ROWS.order_by(classes.c.opened.desc()))
        found = [ClassRow(*row) for row in rows if wanted in (None, name_key(row.name))]
        row = (
            found[0] if found else ClassRow(readable_code(6), checked_name(name or _FIRST_NAME), "")
        )
        if new_key or not found:
            row = row._replace(teacher_key=secrets.token_urlsafe(24))
        values = row._asdict() | {"opened": time.time()}
        if found:
            connection.execute(classes.update().filter_by(code=row.code), values)
        else:
            connection.execute(classes.insert(), values | {"lesson": "{}"})
    return row


@retried
def class_of(database: Database, player_id: str) -> str:
    with database.reading() as connection:
        code: str | None = connection.scalar(
            sa.select(students.c.class_code).filter_by(player_id=player_id)
        )
    if code is None:
        raise ClassError(_NOT_IN_CLASS)
    return code


def _to_settings(text: str | None, if_missing: str) -> ClassSettings:
    if text is None:
        raise ClassError(if_missing)
    fields = json.loads(text)
    return ClassSettings(**fields | {"assignments": tuple(fields.get("assignments", ()))})


class ClassView:
    """As much of a class as its students may see."""

    def __init__(self, database: Database, code: str) -> None:
        self.database, self.code = database, code
        self._settings = sa.select(classes.c.lesson).where(classes.c.code == code)
        self._members = sa.select(students.c.player_id).where(students.c.class_code == code)

    @retried
    def settings(self) -> ClassSettings:
        with self.database.reading() as connection:
            return self._read_settings(connection)

    @retried
    def settings_for(self, player_id: str) -> ClassSettings:
        """Raises for a student who has been deleted."""
        who = {"code": self.code, "who": player_id}
        with self.database.reading() as connection:
            return _to_settings(connection.scalar(_SETTINGS_FOR, who), _NOT_IN_CLASS)

    def votes(self, run: str) -> Counter[str]:
        mine = decisions.c.player_id.in_(self._members) & (decisions.c.run == run)
        with self.database.reading() as connection:
            return Counter(connection.scalars(sa.select(decisions.c.action).where(mine)))

    def _read_settings(self, connection: sa.Connection) -> ClassSettings:
        return _to_settings(connection.scalar(self._settings), "This class has been deleted.")


class ClassStore(ClassView):
    """A class as its teacher has it."""

    def change(self, altered: Callable[[ClassSettings], ClassSettings]) -> None:
        with self.database.writing() as connection:
            text = json.dumps(asdict(altered(self._read_settings(connection))))
            connection.execute(classes.update().filter_by(code=self.code), {"lesson": text})

    def decisions(self) -> Feed:
        return Feed(self.database, "decisions", of_class=self.code)

    def dailies(self, day: date) -> dict[str, FinishedDaily]:
        """By student. The attempt begun first counts."""
        query = dailies.select().where(dailies.c.player_id.in_(self._members))
        query = query.filter_by(day=day.isoformat()).order_by(dailies.c.time_us.desc())
        with self.database.reading() as connection:
            return {row.player_id: to_daily(row) for row in connection.execute(query)}

    def delete(self) -> None:
        with self.database.writing() as connection:
            for player_id in connection.scalars(self._members).all():
                delete_player(connection, player_id)
            connection.execute(classes.delete().filter_by(code=self.code))
