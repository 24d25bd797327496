"""Letting students in. A browser holds a random secret, and the store only its hash."""

from __future__ import annotations

import re
import secrets
import time
from collections.abc import Collection
from hashlib import sha256

import sqlalchemy as sa

from trainer.store.classroom.classes import ClassView, readable_code
from trainer.store.classroom.register import enrol, namesakes
from trainer.store.database import Database
from trainer.store.errors import ClassError
from trainer.store.schema import classes, students

PASS_MINUTES = 15
HERE_SECONDS = 60  # how long a student counts as present, in case the server is killed


def hashed(secret: str) -> str:
    return sha256(secret.encode("utf-8", "replace")).hexdigest()


def join(database: Database, code: str, name: str) -> str:
    """Returns the secret for the new student's browser."""
    if not ClassView(database, code).settings().joining:
        raise ClassError("Your teacher has closed this class to new students. Ask for a pass.")
    with database.writing() as connection:
        same = namesakes(connection, code, name)
        if len(same) > 1 or any(student.claimed for student in same):
            raise ClassError(
                "That name is in use, or is listed twice. Add something to it, such as an initial "
                "or your student ID. "
                "If it is you on a new device, ask your teacher for a pass."
            )
        return _new_device(connection, same[0].id if same else enrol(connection, code, name))


def issue_pass(database: Database, code: str, player_id: str) -> str:
    letters = readable_code(8)
    values = {"pass_hash": hashed(letters), "pass_expires": time.time() + PASS_MINUTES * 60}
    with database.writing() as connection:
        connection.execute(
            students.update().filter_by(player_id=player_id, class_code=code), values
        )
    return f"{letters[:4]}-{letters[4:]}"


def readmit(database: Database, code: str, typed: str) -> str:
    """Spend a pass. Returns the secret for the new browser; the old one stops working."""
    letters = re.sub(r"[\W_]", "", typed).upper()
    query = sa.select(students.c.player_id).filter_by(class_code=code, pass_hash=hashed(letters))
    with database.writing() as connection:
        if player_id := connection.scalar(query.where(students.c.pass_expires > time.time())):
            return _new_device(connection, player_id)
    raise ClassError("That pass is mistyped, used or too old. Ask your teacher for another.")


def _new_device(connection: sa.Connection, player_id: str) -> str:
    secret = secrets.token_urlsafe(24)
    values = {"device_hash": hashed(secret), "pass_hash": None, "pass_expires": None}
    connection.execute(students.update().filter_by(player_id=player_id), values)
    return secret


def sign_out(database: Database, player_id: str) -> None:
    """The browser's secret stops working. The new one, which nobody has, keeps the name taken."""
    with database.writing() as connection:
        _new_device(connection, player_id)


def recognise(database: Database, code: str, secret: str) -> str | None:
    query = sa.select(students.c.player_id).filter_by(class_code=code, device_hash=hashed(secret))
    with database.reading() as connection:
        player_id: str | None = connection.scalar(query)
    return player_id


def valid_hashes(database: Database) -> dict[str, str]:
    """Each student's id and each class's code, with the hash of the secret that opens it."""
    with database.reading() as connection:
        devices = connection.execute(sa.select(students.c.player_id, students.c.device_hash)).all()
        keys = connection.execute(sa.select(classes.c.code, classes.c.teacher_key)).all()
    return {row.player_id: row.device_hash for row in devices} | {
        code: hashed(key) for code, key in keys
    }


def mark_here(database: Database, here: Collection[str], left: Collection[str]) -> None:
    with database.writing() as connection:
        for ids, until in ((here, time.time() + HERE_SECONDS), (left, 0)):
            marked = students.update().where(students.c.player_id.in_(ids))
            connection.execute(marked.values(here_until=until))
