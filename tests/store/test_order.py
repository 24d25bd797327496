"""The order of facts does not rest on the wall clock."""

import io
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.classes import homework, work
from tests.support.tables import play, stack
from trainer import decisions, rounds
from trainer.files.hand_in import HandIn, write_hand_in
from trainer.practice.coursework.session import AssignmentSession
from trainer.practice.grading import book_play
from trainer.practice.table.session import TableSession
from trainer.services.hand_ins import set_assignment, take_hand_in
from trainer.services.progress import export_progress, import_progress
from trainer.store.player_store import PlayerStore

pytestmark = pytest.mark.both_stores


class Clock:
    now = datetime(2027, 1, 1, 12, tzinfo=UTC)

    def __call__(self):
        self.now += timedelta(seconds=1)
        return self.now


def test_homework_is_whole_when_the_clock_goes_back(db, room, tmp_path):
    task, clock = homework(20), Clock()
    with closing(PlayerStore(tmp_path / "home.db")) as home:
        run = work(home, task, hands=0)
        run._clock = clock
        for number in range(20):
            if number == 5:
                clock.now -= timedelta(seconds=12)
            run.answer(book_play(run.state.run.question))
        content = write_hand_in(HandIn(home.player_id, "Ann", task, run.answers()))
    set_assignment(room, task)
    take_hand_in(room, content)
    log = decisions(db, "Ann")
    assert log["cards"].tolist() == [str(hand.cards) for hand in task.hands]
    assert log["correct"].all()
    assert len(AssignmentSession(PlayerStore(room.database, "Ann"), task).answers()) == 20


def test_the_order_travels_in_a_progress_file(db, store, tmp_path):
    stack(db, "T 7 T T " * 4)
    session = TableSession(store, clock=(clock := Clock()))
    for _ in range(4):
        play(session, "stand")
        clock.now -= timedelta(hours=1)
    export_progress(store, file := io.BytesIO())
    with closing(PlayerStore(tmp_path / "other.db")) as other:
        import_progress(other, file)
    for place in (db, tmp_path / "other.db"):
        assert rounds(place)["bankroll"].tolist() == [2525, 2550, 2575, 2600]
