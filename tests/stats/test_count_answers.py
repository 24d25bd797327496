import io
from contextlib import closing
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from tests.support.classes import admit
from tests.support.counting import bet, one_of_each, play
from tests.support.old_stores import fill_as_format_1, format_of
from tests.support.tables import play_rounds
from trainer import Rules, count_answers, decisions, solve
from trainer.engine.counting import HI_LO, ZEN, System
from trainer.engine.rules import HOME
from trainer.odds.counting.effects import edge_at
from trainer.services.progress import export_progress, import_progress
from trainer.store.classroom.class_transfer import copy_class
from trainer.store.database import Database
from trainer.store.player_store import PlayerStore
from trainer.store.players import Profiles

WHOSE = ["player_id", "player"]


def test_each_kind_of_answer_has_its_columns(db, store):
    empty = count_answers(db)
    store.add_facts(one_of_each())
    frame = count_answers(db)
    assert frame.dtypes.equals(empty.dtypes)
    assert [name for name in frame if name not in count_answers.__doc__] == []
    assert frame["correct"].tolist() == [True, False, True, True, True, True, False, False, True]
    rows = frame.set_index("asked")
    assert rows.loc["pair", ["cards", "number", "right_number"]].tolist() == ["5S KD", 1, 0]
    assert rows.loc["bet", ["true_count", "number", "right_number"]].tolist() == [4, 1, 8]
    played = ["system", "hand", "upcard", "threshold", "action", "right_action", "stake"]
    assert rows.loc["play", played].tolist() == ["Hi-Lo", "16", "10", 0, "hit", "stand", 10]
    assert rows["cost"].dropna().index.tolist() == ["index", "bet", "play"]
    assert rows.loc["decks_left", ["running", "true_count", "cards"]].isna().all()


@pytest.mark.parametrize("system", [HI_LO, ZEN])
def test_the_edge_at_a_count_is_near_that_of_a_solved_shoe(system):
    full, tags = np.array([24] * 9 + [96]), np.array(system.tags)
    gone = full * tags // 24
    count = gone @ tags / 6
    assert edge_at(HOME, system, count) == pytest.approx(
        -solve(HOME, full - gone).house_edge, abs=0.002
    )


def test_errors_are_priced_at_their_true_count(db, store):
    hits = [play("hit", running, unseen=309) for running in (10, 39)]
    store.add_facts([*hits, bet(1, 8), bet(4, -4), bet(12, 6)])
    near, far, timid, rash, bold = count_answers(db)["cost"]
    # Twenty more big cards and twenty fewer small ones count +40, and this hand takes off 1.
    values = solve(HOME, [28, 20, 20, 20, 20, 20, 24, 24, 24, 112]).ev("T 6", "T")
    assert 0 < near < far == pytest.approx(values["stand"] - values["hit"], abs=0.005)
    assert timid == pytest.approx(7 * edge_at(HOME, HI_LO, 4))
    assert rash == pytest.approx(-3 / 4 * edge_at(HOME, HI_LO, -2))
    assert bold == 0


def test_answers_that_only_a_file_could_hold_are_priced_too(db, store):
    odd = {"rules": Rules(continuous_shuffle=True), "system": System([4, *[0] * 8, -1])}
    store.add_facts([replace(each, **odd) for each in (play("hit", 5, unseen=0), bet(3, 900, 1))])
    frame = count_answers(db)
    assert (frame["cost"] >= 0).all()
    assert set(frame["system"]) == {"4 0 0 0 0 0 0 0 0 -1"}


def test_a_right_index_play_is_no_miss_against_the_book(db, store):
    play_rounds(db, 5, slips=0)
    before = decisions(db)
    store.add_facts([play("stand", 4), play("stand", 4, asked="index")])  # the book hits
    assert count_answers(db)["correct"].tolist() == [True, True]
    pd.testing.assert_frame_equal(decisions(db), before)


@pytest.mark.both_stores
def test_a_store_of_format_1_is_read_as_it_is_and_then_takes_answers(db):
    fill_as_format_1(db)
    assert (len(count_answers(db)), format_of(db)) == (0, 1)
    with closing(PlayerStore(db)) as store:
        store.add_facts(one_of_each())
    assert len(count_answers(db)) == 9


@pytest.mark.both_stores
def test_answers_go_with_a_progress_file_and_with_a_deleted_profile(db):
    file = io.BytesIO()
    with closing(PlayerStore(db, "Ada")) as ada, closing(PlayerStore(db, "Bo")) as bo:
        ada.add_facts(one_of_each())
        export_progress(ada, file)
        assert "Answers in counting added: 9." in import_progress(bo, file)
        assert "counting" not in import_progress(bo, file)
        theirs = [count_answers(db, name).drop(columns=WHOSE) for name in ("Ada", "Bo")]
        pd.testing.assert_frame_equal(*theirs)
        Profiles(bo.database).delete(ada.player_id)
    assert count_answers(db)["player"].tolist() == ["Bo"] * 9


@pytest.mark.both_stores
def test_answers_move_with_their_class(db, room, tmp_path):
    admit(room, "Ada")
    with closing(PlayerStore(db, "Ada")) as ada, closing(Database(tmp_path / "new.db")) as new:
        ada.add_facts(one_of_each())
        copy_class(ada.database, new, "Period 3")
    moved = count_answers(tmp_path / "new.db")
    assert len(moved) == 9
    pd.testing.assert_frame_equal(moved, count_answers(db))
