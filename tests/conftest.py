import os
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.postgres import find_postgres, running_postgres
from tests.support.servers import chromium, find_chromium, require
from tests.support.tables import MIDDAY
from trainer.store.classroom.classes import ClassStore, open_class
from trainer.store.database import Database
from trainer.store.location import DB_VARIABLE
from trainer.store.player_store import PlayerStore

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure(config):
    # Set this early so that the notebooks' kernels, too, keep out of the user's own log.
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    os.environ[DB_VARIABLE] = str(Path(folder.name, "progress.db"))


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_stores") and "db" in metafunc.fixturenames:
        metafunc.parametrize("db", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(scope="session")
def postgres():
    require(find_postgres(), "No PostgreSQL found: put its initdb on PATH.")
    with running_postgres("-F") as server:
        yield server


@pytest.fixture
def db(request, tmp_path):
    if getattr(request, "param", None) == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return tmp_path / "progress.db"


@pytest.fixture
def store(db):
    with closing(PlayerStore(db)) as store:
        yield store


@pytest.fixture
def room(db):
    with closing(Database(db)) as database:
        yield ClassStore(database, open_class(database, "Period 3").code)


@pytest.fixture(scope="module")
def browser():
    require(
        find_chromium(), "No Chromium found: put chromium on PATH, or set CHROMIUM to its path."
    )
    with chromium() as browser:
        yield browser


@pytest.fixture
def context(browser):
    with browser.new_context(
        viewport={"width": 1280, "height": 720}, timezone_id=MIDDAY.key
    ) as context:
        context.set_default_timeout(40_000)
        yield context
        for page in context.pages:
            page.close()  # a page then ends its kernel, which would otherwise wait a minute
