from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from ipywidgets import VBox
from ipywidgets.widgets.widget import _instances as live_widgets

from tests.support.widgets import descendants, menu, press, press_message, text
from trainer import Assignment, Rules, decisions
from trainer.errors import TrainerError
from trainer.panels import drill_panel, quiz_panel, stats_panel, table_panel
from trainer.store.player_store import PlayerStore
from trainer.store.schema import states
from trainer.widgets import reruns

HANDS = ["T 6 v T", "A 7 v 9"]


def saved_states(db):
    with PlayerStore(db).database.reading() as connection:
        return connection.execute(sa.select(states)).all()


def test_a_quiz_asks_its_hands_in_order_and_gives_its_results(db):
    quiz, heard = quiz_panel(HANDS, db=db), []
    quiz.observe(lambda change: heard.append(len(quiz.results)), "finished")
    empty = quiz.results
    press(quiz, "start", "hit")
    assert not quiz.finished
    press(quiz, "stand")
    assert (quiz.finished, heard) == (True, [2])
    press(quiz, "next", "start", "hit")
    assert "1 of 2 right" in text(quiz)
    assert quiz.results.equals(decisions(db))
    assert quiz.results[["hand", "upcard", "correct", "activity"]].to_numpy().tolist() == [
        ["16", "10", True, "quiz"],
        ["A,7", "9", False, "quiz"],
    ]
    assert empty.empty
    assert empty.dtypes.equals(decisions(db).dtypes)
    assert saved_states(db) == []


def test_answers_reach_stats(db):
    press(quiz_panel(HANDS, db=db), "start", "hit", "hit")
    stats = stats_panel(db)
    menu(stats, "Activity").value = "quiz"
    assert "2 of 2" in text(stats)


def test_twin_quizzes_keep_apart_and_a_press_counts_once(db):
    first, second = quiz_panel(HANDS, db=db), quiz_panel(HANDS, db=db)
    press(first, "start")
    press(second, "start")
    message = press_message(first, "hit")
    first.receive(message)
    first.receive(message)
    second.refresh()
    assert (len(first.results), len(second.results)) == (1, 0)
    press(second, "stand")
    assert second.results["hand"].tolist() == ["16"]


def test_rows_of_the_log_keep_their_own_rules(db):
    for rules in (Rules(hit_soft_17=True), Rules()):
        press(quiz_panel("6 5 v A", rules, db=db), "start", "stand")
    missed = decisions(db)
    quiz = quiz_panel(missed, db=db)
    press(quiz, "start", "hit", "next", "double", "next")
    assert quiz.results["rules"].equals(missed["rules"])
    assert quiz.results["book"].tolist() == ["double", "hit"]
    assert "0 of 2 right" in text(quiz)
    assert "Double hard 11 against" in text(quiz)
    assert "Hit hard 11 against" in text(quiz)


def test_with_the_chart_off_no_widget_holds_the_answer(db):
    quiz = quiz_panel(HANDS, db=db)
    press(quiz, "start", "look-up")
    menu(quiz, "Show the chart").value = True
    quiz.receive({"type": "look-up", "text": "16 v T"})
    state = str([each.get_state() for each in descendants(quiz) if each is not quiz.bridge])
    assert "closed until you finish this quiz" in state
    assert "BOOK" not in state
    assert "data-cell" not in state
    press(quiz, "hit")
    assert quiz.results["hinted"].tolist() == [False]


def test_the_chart_and_look_up_count_as_help(db):
    quiz = quiz_panel([*HANDS, "9 3 v 2"], show_chart=True, db=db)
    press(quiz, "start")
    assert quiz.panel.buttons["hit"].description == "Hit\nBOOK"
    menu(quiz, "Show the chart").value = False
    press(quiz, "hit", "hit")
    quiz.receive({"type": "look-up", "text": "12 v 2"})
    press(quiz, "hit")
    assert quiz.results["hinted"].tolist() == [True, False, True]


def test_running_a_cell_again_closes_only_what_it_made_before(db, monkeypatch):
    def run(cell, request_id):
        request = {"metadata": {"cellId": cell}, "header": {"msg_id": request_id}}
        ipython = SimpleNamespace(parent_header=request)
        monkeypatch.setattr(reruns, "get_ipython", lambda: ipython)
        return quiz_panel(HANDS, db=db), quiz_panel(HANDS, db=db)

    others, (old, _) = run("a", "1"), run("b", "2")
    users_box = VBox([old])
    count, old_id = len(live_widgets), old.model_id
    press(old, "start", "look-up", "stand")
    new = run("b", "3")
    assert (len(live_widgets), new[0].model_id) == (count, old_id)
    assert users_box.get_state()["children"] == [f"IPY_MODEL_{old_id}"]  # as a reload asks
    assert all(quiz.comm for quiz in (*others, *new))
    assert (old.comm, len(old.results), len(new[0].results)) == (None, 1, 0)


def test_a_failing_observer_is_named_and_the_answer_is_kept(db):
    quiz = quiz_panel("T 6 v T", db=db)
    quiz.observe(lambda change: 1 / 0, "finished")
    press(quiz, "start", "hit")
    assert "observes this quiz failed: ZeroDivisionError" in text(quiz)
    assert len(quiz.results) == 1


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"hands": ["T 6 v T", "T 6"]}, "Hand 2"),
        ({"rules": "6D"}, "Rules"),
        ({"show_chart": "no"}, "True or False"),
    ],
)
def test_bad_arguments_are_refused_at_the_call(db, given, words):
    with pytest.raises(TrainerError, match=words):
        quiz_panel(**{"hands": HANDS, "db": db} | given)


@pytest.mark.parametrize("panel", [table_panel, drill_panel])
def test_rules_in_the_place_of_the_store_are_refused_at_the_call(panel):
    with pytest.raises(TrainerError, match="rules=Rules"):
        panel(Rules(decks=2))


@pytest.mark.parametrize(("rules", "best"), [(None, "hit"), (Rules(hit_soft_17=True), "double")])
def test_an_assignments_hands_are_marked_by_the_rules_given(db, rules, best):
    quiz = quiz_panel(Assignment("Before", "6 5 v A").hands, rules, db=db)
    press(quiz, "start", "stand")
    assert quiz.results["book"].tolist() == [best]
