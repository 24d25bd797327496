"""Long logs, timed in the kernel's own code: python -m tests.benchmarks.scale"""

import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import report
from tests.support.tables import play_rounds
from tests.support.widgets import open_tab, press
from trainer import app
from trainer.practice.grading import book_play, question_in
from trainer.services.progress import export_progress, import_progress
from trainer.store.player_store import PlayerStore

CLICKS = 150
PLAYED = 4000  # rounds really played; longer logs repeat them with new ids, a day earlier each time


def grow(db, size):
    with closing(sqlite3.connect(db)) as connection, connection:
        [(have,)] = connection.execute("SELECT count(*) FROM decisions")
        for table in ("decisions", "rounds"):
            names = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")][1:]
            [(last,)] = connection.execute(f"SELECT max(seq) FROM {table}")
            for copy in range(1, -(-size // have)):
                fresh = {name: f"{name} || '-{copy}'" for name in ("id", "run")}
                for name in ("time_us", "order_us"):
                    fresh[name] = f"{name} - {copy} * 86400000000"
                values = ", ".join(fresh.get(name, name) for name in names)
                connection.execute(
                    f"INSERT INTO {table} ({', '.join(names)}) "
                    f"SELECT {values} FROM {table} WHERE seq <= {last}"
                )


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def table_click(dashboard):
    while not (question := question_in(dashboard.panel._session.state.round)):
        press(dashboard, "chip1", "deal")
    return seconds(press, dashboard, book_play(question))


def drill_click(dashboard):
    press(dashboard, "start")
    return seconds(press, dashboard, book_play(dashboard.panel._drill.state.run.question))


def refresh(dashboard):
    open_tab(dashboard, "Table")
    table_click(dashboard)
    return seconds(open_tab, dashboard, "Stats")


def move(source, target, file):
    with closing(PlayerStore(source)) as one, closing(PlayerStore(target)) as other:
        with file.open("w+b") as opened:
            out = seconds(export_progress, one, opened)
            back = seconds(import_progress, other, opened)
        print(
            f"  progress file {file.stat().st_size / 1e6:.0f} MB: out {out:.0f} s, in {back:.0f} s"
        )


def main(folder):
    empty = app(folder / "empty.db")
    refresh(empty)  # pays for the imports
    for size, limit in ((100_000, 1), (1_000_000, 10)):
        db = folder / f"{size}.db"
        play_rounds(db, PLAYED, slips=0.1)
        grow(db, size)
        full = app(db)
        print(f"{size:,} decisions")
        for title, click in (("Table", table_click), ("Drill", drill_click)):
            open_tab(empty, title)
            opening = seconds(open_tab, full, title)
            pairs = [(click(full), click(empty)) for _ in range(CLICKS)]
            ours, none = (median(times) * 1000 for times in zip(*pairs, strict=True))
            print(f"  {title} click {ours:.1f} ms, {none:.1f} with none; opens in {opening:.1f} s")
        print(f"  Stats first opens in {seconds(open_tab, full, 'Stats'):.1f} s")
        report("  Stats refresh, slowest of 5, s", max(refresh(full) for _ in range(5)), limit)
        move(db, folder / f"copy-{size}.db", folder / "progress.bjt")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
