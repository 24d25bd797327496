"""A real PostgreSQL on loopback, for the tests and the benchmarks."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.support.servers import free_port

PASSWORD = "open-sesame"


def find_postgres():
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    return next((Path(path).resolve().parent for path in reversed(found) if path), None)


class Postgres:
    def __init__(self, folder, options):
        self.port, self._folder = free_port(), folder
        self._options = f"-p {self.port} -h 127.0.0.1 -k {folder} {options}"
        self._user = (
            "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        )  # it refuses to run as root
        (folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(folder, self._user)
        self._run(
            "initdb",
            "-U",
            "trainer",
            "--pwfile=password",
            "-A",
            "scram-sha-256",
            "-E",
            "UTF8",
            "-N",
        )

    def _run(self, program, *arguments):
        command = [find_postgres() / program, "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        self._run("pg_ctl", "start", "-w", "-l", "log", "-o", self._options)

    def stop(self):
        self._run("pg_ctl", "stop", "-w", "-m", "fast")

    def url(self, name="postgres"):
        return f"postgresql://trainer:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def ask(self, sql, url=None):
        with psycopg.connect(url or self.url(), autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def new_database(self):
        self.ask(f"CREATE DATABASE {(name := f'd{uuid.uuid4().hex}')}")
        return self.url(name)

    def connections(self):
        ours = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'blackjack-trainer'"
        return self.ask(ours)[0][0]


@contextmanager
def running_postgres(options=""):
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(folder), options)
        server.start()
        try:
            yield server
        finally:
            server.stop()
