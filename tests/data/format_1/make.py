"""Writes the files beside it. It runs only on the first release; see ../README.md."""

import io
import random
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from tests.classes import admit, homework, work
from tests.postgres import find_postgres, running_postgres
from tests.seats import play, play_daily, stack, stack_baccjack
from trainer.hand_ins import set_assignment, take_hand_in
from trainer.practice.assignment_run import AssignmentRun
from trainer.practice.dealers_quiz import DealersQuiz
from trainer.practice.homework import Homework
from trainer.practice.own_chart import OwnChart
from trainer.practice.poll import Voter
from trainer.practice.share import shared, to_code
from trainer.practice.sitting import Sitting
from trainer.progress import export_progress, import_progress
from trainer.store.classes import ClassStore, open_class

from trainer import Action, Chart, book
from trainer.files.hand_in import HandIn, write_hand_in
from trainer.practice.baccjack import BaccJackSitting
from trainer.practice.daily import Daily
from trainer.practice.drill import Drill
from trainer.practice.grading import book_play
from trainer.store.player_store import PlayerStore

HERE = Path(__file__).parent
ESSAY, HALF, POLL = homework(20, "Twenty"), homework(10, "Half done"), homework(1, "Poll")


class Clock:
    """A second later at each reading."""

    def __init__(self, day):
        self.now = datetime(2027, 1, day, 12, tzinfo=UTC)

    def __call__(self):
        self.now += timedelta(seconds=1)
        return self.now


def answer(run, count):
    for _ in range(count):
        run.answer(book_play(run.state.run.question))


def win_rounds(db, store, clock, count):
    stack(db, "T 7 T T " * count, bankroll=Sitting(store).state.bankroll, player=store.player_id)
    for _ in range(count):
        play(Sitting(store, clock=clock), "stand")


def everything_under_way(db, store):
    clock, rng = Clock(1), random.Random(1)
    daily = Daily(store, clock=clock, zone=lambda: UTC)
    play_daily(daily)
    daily.leave()

    win_rounds(db, store, clock, 3)
    clock.now -= timedelta(hours=1)
    win_rounds(db, store, clock, 3)

    clock = Clock(2)
    for assignment in (ESSAY, HALF):
        Homework(store).take_on(assignment.code)
    essay, half = AssignmentRun(store, ESSAY), AssignmentRun(store, HALF)
    essay._clock = half._clock = clock
    essay.start()
    answer(essay, 5)
    clock.now -= timedelta(seconds=12)
    answer(essay, 15)
    half.start()
    answer(half, 5)

    exam = Drill(store, rng=rng, clock=clock)
    exam.choose(set="exam")
    exam.start()
    answer(exam, 3)
    quiz = DealersQuiz(store, rng=rng, clock=clock)
    quiz.start()
    answer(quiz, 2)
    play_daily(Daily(store, clock=clock, zone=lambda: UTC), hands=4)

    stack(db, "8 6 8 T 3 K 9 7", bankroll=Sitting(store).state.bankroll, decks=2)
    play(Sitting(store, clock=clock), "split", chip=5)
    stack_baccjack(db, "6 5 5 T 9 2 " * 2)
    baccjack = BaccJackSitting(store, clock=clock)
    baccjack.put(1, "player", 5)
    baccjack.deal()
    baccjack.show_next()
    OwnChart(store).keep(Chart({**book(), ("hard", 16, 10): "S"}))


def a_class(db, database, folder):
    room = ClassStore(database, open_class(database, "Period 3").code)
    set_assignment(room, ESSAY)
    room.change(lambda lesson: replace(lesson, poll=POLL.code, betting=False))
    for name in ("Ann", "Ben"):
        with closing(PlayerStore(db, admit(room, name))) as student:
            voter = Voter(student, room.lesson)
            voter.follow()
            if name == "Ann":
                voter.vote(Action.STAND)
                run = AssignmentRun(student, ESSAY)
                run._clock = clock = Clock(3)
                run.start()
                answer(run, 5)
                clock.now -= timedelta(seconds=12)
                answer(run, 15)
    with closing(PlayerStore(folder / "home.db")) as home:
        answers = work(home, ESSAY, misses=4).answers()
        content = write_hand_in(HandIn(home.player_id, "Zoë", ESSAY, answers))
    take_hand_in(room, content)
    return content


def a_merged_log(db, folder):
    """Plays here on the 2nd and 4th, then takes in the 1st and 3rd from another machine."""
    other = folder / "other.db"
    with closing(PlayerStore(db, "Merged")) as here, closing(PlayerStore(other)) as there:
        for day in (1, 3):
            win_rounds(other, there, Clock(day), 2)
            win_rounds(db, here, Clock(day + 1), 2)
        export_progress(there, file := io.BytesIO())
        import_progress(here, file)


def fill(db):
    with tempfile.TemporaryDirectory() as folder, closing(PlayerStore(db)) as store:
        everything_under_way(db, store)
        hand_in = a_class(db, store.database, Path(folder))
        a_merged_log(db, Path(folder))
        with (HERE / "progress.bjt").open("wb") as file:
            export_progress(store, file)
        (HERE / "hand_in.bjh").write_bytes(hand_in)
        (HERE / "assignment_code.txt").write_text(ESSAY.code + "\n")
        result = shared(Daily(store).results()[date(2027, 1, 1)], "Zoë")
        (HERE / "share_code.txt").write_text(to_code(result) + "\n")


with running_postgres() as server:
    url = server.new_database()
    fill(url)
    command = [find_postgres() / "pg_dump", "--inserts", "--no-owner", url]
    lines = subprocess.check_output(command, text=True).splitlines()
    session_only = ("--", "\\", "SET ", "SELECT pg_catalog.set_config")
    kept = [line for line in lines if line and not line.startswith(session_only)]
    (HERE / "store.pg.sql").write_text("\n".join(kept) + "\n", "utf-8")

with tempfile.TemporaryDirectory() as name:
    fill(Path(name, "progress.db"))
    with closing(sqlite3.connect(Path(name, "progress.db"))) as connection:
        (HERE / "store.sql").write_text("\n".join(connection.iterdump()) + "\n", "utf-8")
