import random
from contextlib import closing

import pandas as pd
import pytest

from tests.support import novices
from trainer import Rules, book, decisions
from trainer.engine.chart import CELLS, Topic
from trainer.figures import learning_curve
from trainer.practice.baccjack.dealers_quiz import DealersQuiz
from trainer.practice.drill.first_answers import is_obvious, play_of
from trainer.practice.drill.session import DrillSession
from trainer.practice.grading import book_play, cell_for
from trainer.stats.knowledge import chart_known
from trainer.store.player_store import PlayerStore

TOPICS = [Topic(cell, False) for cell in CELLS if not is_obvious(book(), Topic(cell, False))]
TO_LEARN = len(TOPICS)


def really_known(novice):
    return (
        sum(play_of(novice.codes, each) == play_of(novice.book, each) for each in TOPICS) / TO_LEARN
    )


def drill_a_novice(store, hands, learns=True, habit=novices.casual):
    novice = novices.Novice(habit, book(Rules()), random.Random(1))
    drill = DrillSession(store, rng=random.Random(1))
    drill.choose(length=hands)
    drill.start()
    while question := drill.state.run.question:
        play = novice.play(question)
        if learns and play != book_play(question):
            novice.correct(cell_for(question))
        drill.answer(play)
        drill.dismiss()
    return novice


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    """The log of a simulated novice in the smart drill, and the novice after it."""
    db = tmp_path_factory.mktemp("lesson") / "progress.db"
    with closing(PlayerStore(db)) as store:
        novice = drill_a_novice(store, 300)
    return decisions(db), novice


def test_the_curve_rises_with_what_a_simulated_novice_knows(lesson):
    log, novice = lesson
    at_first = novices.Novice(novices.casual, novice.book, None)
    start, end = (really_known(player) for player in (at_first, novice))
    estimated, shown = (list(trace.y) for trace in learning_curve(log).data)
    assert (estimated, shown) == (sorted(estimated), sorted(shown))
    assert estimated[-1] - estimated[0] == pytest.approx(end - start, abs=3 / TO_LEARN)
    assert estimated[-1] == pytest.approx(end, abs=0.1)
    assert end - start > 0.1


def test_it_is_level_for_one_who_learns_nothing(db, store):
    drill_a_novice(store, 60, learns=False)
    assert chart_known(decisions(db))["estimated"].nunique() == 1


@pytest.mark.parametrize("habit", [novices.never_busts, novices.copies_the_dealer, novices.casual])
def test_it_does_not_flatter_a_beginner(db, store, habit):
    known = really_known(drill_a_novice(store, 40, learns=False, habit=habit))
    for hands in (5, 20, 40):
        start = chart_known(decisions(db).head(hands)).iloc[0]
        assert start["shown"] == 0
        assert start["estimated"] < known + 0.1


def test_it_falls_when_a_cell_is_forgotten(lesson):
    right = lesson[0].query("correct and book == 'double'").head(1)
    known = chart_known(pd.concat([right, right.assign(correct=False)]))
    assert known["shown"].tolist() == [0, 1 / TO_LEARN, 0]
    assert known["estimated"][1] - known["estimated"][2] == pytest.approx(1 / TO_LEARN)


def test_with_nothing_unhinted_it_says_what_to_do(lesson):
    for log in (lesson[0].head(0), lesson[0].assign(hinted=True)):
        figure = learning_curve(log)
        assert not any(trace.y for trace in figure.data)
        assert "with the chart off" in figure.layout.annotations[0].text


def test_several_players_give_their_mean(lesson):
    one = lesson[0]
    other = one.head(50).assign(player_id="other")
    ends = [chart_known(log).iloc[-1] for log in (one, other, pd.concat([one, other]))]
    assert ends[2].tolist() == pytest.approx(((ends[0] + ends[1]) / 2).tolist())


def test_answers_under_other_rules_count_where_the_books_agree(lesson):
    eleven = {"kind": "hard", "hand": "11", "barred": False, "correct": True}
    row = lesson[0].head(1).assign(**eleven)
    elsewhere = row.assign(rules="6D H17 DAS SP2 3:2", book="double")
    at_home = row.assign(upcard="5", book="double")
    log = pd.concat([elsewhere.assign(upcard="A"), elsewhere.assign(upcard="6"), at_home])
    assert (chart_known(log)["shown"] * TO_LEARN).round().tolist() == [0, 0, 1, 2]
    assert "Mixes 2 rule sets" in learning_curve(log).layout.annotations[0].text


def test_the_dealers_quiz_has_its_own_curve(db, store):
    quiz = DealersQuiz(store)
    quiz.start_on([("soft", 17, 5)])
    quiz.answer("hit")
    start, end = chart_known(decisions(db))["shown"]
    assert start == 0 < end < 0.01
