"""Reading a store, old or new, leaves it as it is."""

import os
from contextlib import closing

import pytest

from tests.support.old_stores import fill_as_format_1, format_1_rows, format_of
from trainer import decisions, rounds
from trainer.cli import main
from trainer.store.database import Database


def read_in_every_way(db, out):
    out.mkdir()
    for name in ("saved.bjt", "saved.csv"):
        main(["export", str(out / name), "--db", str(db)])
        assert (out / name).stat().st_size > 1000
    main(["move", "Period 3", "--db", str(db), "--to", str(out / "moved.db")])
    assert len(decisions(out / "moved.db")) == 41
    return decisions(db), rounds(db)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.both_stores
def test_an_old_store_reads_as_it_will_once_upgraded(db, tmp_path):
    before = format_1_rows(fill_as_format_1(db))
    log, finished = read_in_every_way(db, tmp_path / "out")
    assert (format_of(db), format_1_rows(db)) == (1, before)
    Database(db).close()
    assert log.equals(decisions(db))
    assert finished.equals(rounds(db))


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize("writable", [False, True])
def test_no_file_is_changed_or_left_behind(tmp_path, monkeypatch, upgraded, writable):
    (disk := tmp_path / "disk").mkdir()
    db = fill_as_format_1(disk / "progress.db")
    if upgraded:
        with closing(Database(db)):
            pass
    before = files_in(disk)
    if not writable:
        db.chmod(0o444)
        disk.chmod(0o555)
        # The superuser may write anywhere, so tell it what anyone else would be told.
        monkeypatch.setattr(os, "access", lambda path, mode: bool(path.stat().st_mode & 0o200))
    read_in_every_way(db, tmp_path / "out")
    disk.chmod(0o755)
    assert files_in(disk) == before
