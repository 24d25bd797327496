import sqlite3
from contextlib import closing

import pytest

from tests.support.pages import open_dashboard
from tests.support.servers import COMMAND, serving
from tests.support.tables import stack
from trainer.store.schema import FACT_TABLES


@pytest.fixture(scope="module")
def shared_db(tmp_path_factory):
    return tmp_path_factory.mktemp("store") / "progress.db"


@pytest.fixture(scope="module")
def server(browser, shared_db):
    with serving([*COMMAND, "--db", shared_db]) as server:
        yield server


@pytest.fixture
def db(server, shared_db):
    """The server's store, emptied."""
    with closing(sqlite3.connect(shared_db)) as connection:
        for table in (*FACT_TABLES, "states"):
            connection.execute(f"DELETE FROM {table}")
        connection.commit()
    return shared_db


@pytest.fixture
def table(context, server, db):
    """Opens the dashboard on a stacked shoe."""

    def open_table(cards, **options):
        stack(db, cards, **options)
        return open_dashboard(context, server.url)

    return open_table
