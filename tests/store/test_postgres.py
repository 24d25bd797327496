"""What only a database server can get wrong. The other store tests run on it too."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa

from tests.classes import admit, homework, work
from tests.postgres import PASSWORD
from tests.seats import play, stack
from tests.servers import wait_until
from tests.widgets import press, text
from trainer import Action, decisions
from trainer.class_pages import StudentPage
from trainer.cli import main
from trainer.hand_ins import set_assignment
from trainer.practice.sitting import Sitting
from trainer.serve.classroom.links import opening_command
from trainer.store.admission import join, recognise
from trainer.store.classes import ClassStore, open_class
from trainer.store.database import Database
from trainer.store.errors import StoreError
from trainer.store.player_store import PlayerStore


@pytest.fixture
def db(postgres):
    return postgres.new_database()


@pytest.mark.parametrize("committed", [False, True])
def test_a_dropped_connection_is_retried_and_doubles_nothing(
    db, store, postgres, monkeypatch, committed
):
    stack(db, "T 7 2 T 2 2")
    play(sitting := Sitting(store))
    dialect, drops = store.database.backend.engine.dialect, []
    commit = dialect.do_commit

    def commit_and_drop(connection):
        if not drops:
            if committed:  # the commit arrives, and its answer does not
                commit(connection)
            drops.append(
                postgres.ask(f"SELECT pg_terminate_backend({connection.info.backend_pid}, 5000)")
            )
            connection.execute("SELECT 1")
        commit(connection)

    monkeypatch.setattr(dialect, "do_commit", lambda fairy: commit_and_drop(fairy.dbapi_connection))
    sitting.play(Action.HIT)
    assert (drops, len(decisions(db)), len(sitting.seat.round.plays)) == ([[(True,)]], 1, 1)


def test_polling_misses_no_row_that_commits_late(db, room):
    slow, quick = (PlayerStore(db, admit(room, name)) for name in ("Slow", "Quick"))
    feed, waiting, go = room.decisions(), threading.Event(), threading.Event()

    def hold(connection, cursor, statement, *_):
        if "INSERT INTO decisions" in statement and not waiting.is_set():
            waiting.set()
            go.wait(30)

    sa.event.listen(slow.database.backend.engine, "after_cursor_execute", hold)
    with ThreadPoolExecutor() as pool:
        late = pool.submit(work, slow, homework(), hands=1)
        waiting.wait(30)
        work(quick, homework(), hands=1)
        [first] = feed.take()
        go.set()
        late.result()
    [second] = feed.take()
    assert (first.player, second.player, second.seq < first.seq) == ("Quick", "Slow", True)


def test_idle_pages_hold_no_connection(db, room, postgres):
    pages = [StudentPage(db, admit(room, f"S{number}")) for number in range(5)]
    wait_until(lambda: postgres.connections() == 0, "all have let go")
    press(pages[0], "chip5")
    assert "Press Deal" in text(pages[0])


def test_racing_first_opens_and_joins(db):
    def arrive(_):
        database = Database(db)
        try:
            return bool(join(database, open_class(database, None).code, "Ann"))
        except ValueError as error:
            return str(error)[:19]

    with ThreadPoolExecutor(4) as pool:
        assert sorted(map(str, pool.map(arrive, range(4)))) == ["That name is in use"] * 3 + [
            "True"
        ]


def test_a_database_that_is_down_is_said_so_and_play_goes_on_after(db, room, postgres):
    stack(db, "T 7 T T", player=(ann := admit(room, "Ann")))
    page = StudentPage(db, ann)
    press(page, "chip5", "deal")
    postgres.stop()
    try:
        press(page, "stand")
        page.look()
    finally:
        postgres.start()
    assert "is down or cannot be reached" in page.notice.value
    assert not any(word in text(page) for word in ("Correct", PASSWORD))
    page.look()
    assert page.notice.value == ""
    press(page, "stand")
    assert len(decisions(db)) == 1


def test_the_password_is_never_shown(db, capsys, tmp_path):
    spoilt = [db + "x", db.replace(PASSWORD, PASSWORD + "x"), db.replace(PASSWORD, f"a@{PASSWORD}")]
    spoilt += [db.replace("@", "/"), db.replace("postgresql", "mysql"), f"{db}?no={PASSWORD}"]
    spoilt += [f"host=127.0.0.1 password={PASSWORD}"]
    for url in spoilt:
        assert main(["export", str(tmp_path / "a.bjt"), "--db", url]) == 1
    with pytest.raises(SystemExit):
        main([db])
    shown = "".join(capsys.readouterr()) + opening_command(["class", f"--db={db}"])
    assert ("does not exist" in shown, "authentication failed" in shown) == (True, True)
    assert PASSWORD not in shown


def test_another_programs_database_is_left_alone(db, postgres):
    postgres.ask("CREATE TABLE recipes (name text)", db)
    with pytest.raises(StoreError, match="another program's"):
        Database(db)


def test_a_class_is_moved_by_command(db, tmp_path, capsys):
    path = tmp_path / "laptop.db"
    with closing(Database(path)) as laptop:
        row = open_class(laptop, "Period 3")
        set_assignment(ClassStore(laptop, row.code), homework())
        secret = join(laptop, row.code, "Zoë")
        admit(ClassStore(laptop, open_class(laptop, "Other").code), "Cy")
    with closing(PlayerStore(path, "Zoë")) as zoe:
        work(zoe, homework(), hands=4)
    moves = [
        main(["move", name, "--db", str(path), "--to", db])
        for name in ("x", "period 3", "Period 3")
    ]
    out, errors = capsys.readouterr()
    assert (moves, "Students: 1. Decisions: 4." in out, "already has" in errors) == (
        [1, 0, 1],
        True,
        True,
    )

    server = Database(db)
    assert open_class(server, None) == row
    work(PlayerStore(db, recognise(server, row.code, secret)), homework())
    assert decisions(db)["id"].tolist()[:4] == decisions(path)["id"].tolist()
    assert len(decisions(db)) == 10
