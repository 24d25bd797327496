"""Format 3: a student has several keys in place of one note."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.execute("ALTER TABLE students RENAME COLUMN note TO school_id")
    for name in ("email", "login", "section", "canvas_id"):
        op.add_column("students", sa.Column(name, sa.Text, nullable=False, server_default=""))
    op.execute("UPDATE students SET email = school_id, school_id = '' WHERE school_id LIKE '%@%'")
