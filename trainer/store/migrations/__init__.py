"""Alembic revisions of the store. Importing this package loads Alembic, so only an old store does.

A revision's id is the format that it leads to, and the store's own format number says which have
been applied. Once released, a revision is frozen: it imports nothing that follows today's schema.
"""

import threading
from pathlib import Path

import sqlalchemy as sa
from alembic.migration import MigrationContext
from alembic.operations import Operations
from alembic.script import ScriptDirectory

_ONE_AT_A_TIME = threading.Lock()  # `alembic.op` is shared by the whole process


def migrate(connection: sa.Connection, start: int, end: int) -> None:
    """From one format to a later one, inside the caller's transaction. Format 0 is no tables."""
    scripts = ScriptDirectory(Path(__file__).parent)
    with _ONE_AT_A_TIME, Operations.context(MigrationContext.configure(connection)):
        for number in range(start + 1, end + 1):
            scripts.get_revision(str(number)).module.upgrade()
