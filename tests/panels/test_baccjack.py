import random
import re
import sqlite3
from contextlib import closing

import pytest

from tests.support.reference import rows
from tests.support.tables import play, stack, stack_baccjack
from tests.support.widgets import menu, open_tab, press, text
from trainer import Action, app, decisions, rounds
from trainer.engine.baccjack.chart import BACCJACK_CHART
from trainer.figures import accuracy_heatmap, leak_chart
from trainer.odds.baccjack_figures import DIFFERENCES
from trainer.panels import baccjack_panel
from trainer.practice.baccjack.dealers_quiz import DealersQuiz
from trainer.practice.baccjack.session import BaccJackSession
from trainer.practice.drill.session import DrillSession
from trainer.practice.grading import book_play, cell_for
from trainer.practice.table.session import TableSession


def tap(shell, *spots, **more):
    for spot in spots:
        shell.receive({"type": "bet", "spot": spot, "turn": shell.panel.turn, **more})


def line(shell):
    return re.search(r'class="bj-verdict[^"]*"><span>(.*?)</span>', text(shell))[1]


def pages(shell):
    """The page at each scene of the next round."""
    press(shell, "deal")
    yield text(shell)
    while shell.panel._session.state.in_play:
        press(shell, "next")
        yield text(shell)


def test_a_round_is_told_step_by_step(db):
    stack_baccjack(db, "6 5 5 T 9 2")
    shell = baccjack_panel(db)
    tap(shell, "1-player", "2-dealer", "2-pbj")
    told = [(line(shell), "bj-free" in page, "data-light" in page) for page in pages(shell)]
    assert [words.split(". ")[0] for words, _, _ in told] == [
        "No more bets.",
        "The Player has 11",
        "No natural (21 in two cards), so the Player follows the Bacc·Jack chart.",
        "Hard 11 against 5: the Bacc·Jack chart says free double (FD)",
        "The Player has 20.",
        "The face-down card turns",
        "Another card",
        "Player wins, 20 to 17.",
        "PLAYER wins $10: $5, and $5 on the free chip.",
        "DEALER loses $5.",
        "PBJ loses $5.",
        "PLAYER wins $10: $5, and $5 on the free chip",
    ]
    assert [shown for shown, (_, free, _) in enumerate(told) if free] == [3, 4, 5, 6, 7]
    assert [shown for shown, (_, _, lit) in enumerate(told) if lit] == [3]


def test_nothing_differs_on_the_page_until_the_hole_card_turns(tmp_path):
    def shown(name, cards):
        stack_baccjack(tmp_path / name, cards)
        shell = baccjack_panel(tmp_path / name)
        tap(shell, "1-player", "1-tie")
        return list(pages(shell))

    won, lost = shown("won.db", "T 6 9 T T 2 2"), shown("lost.db", "T 6 9 2 3 4 5")
    hole = next(shown for shown, page in enumerate(won) if "face-down card turns" in page)
    assert won[:hole] == lost[:hole]
    assert won[hole] != lost[hole]


@pytest.mark.parametrize("case", rows("baccjack_rounds"), ids=lambda case: case["case"])
def test_the_page_settles_the_reference_rounds(db, case):
    stack_baccjack(db, case["shoe"], bankroll=100)
    shell = baccjack_panel(db)
    spots = list(case)[2:]
    tap(shell, *(f"4-{spot}" for spot in spots), chip=10)
    *_, last = pages(shell)
    assert f"<b>${100 + sum(round(10 * float(case[spot])) for spot in spots):,}</b>" in last
    assert ("$10 less $1 commission" in last) == (case["dealer"] == "0.9")
    assert not shell.notice.value


def test_the_result_is_stored_before_it_is_shown(db, store):
    stack_baccjack(db, "T T 9 T")
    shell = baccjack_panel(db)
    tap(shell, "1-dealer")
    press(shell, "deal", "next")
    tap(shell, "1-dealer")
    assert "No more bets" in line(shell)
    with closing(sqlite3.connect(db)) as connection:
        stored = connection.execute("SELECT bets, net_cents FROM coups").fetchall()
    assert stored == [("1:dealer:5", 450)]

    reloaded = baccjack_panel(db)
    assert "<b>$2,495</b>" in text(reloaded)
    press(reloaded, "skip")
    assert "<b>$2,504.50</b>" in text(reloaded)
    assert (TableSession(store).state.bankroll, len(rounds(db))) == (2500, 0)


def test_undo_clear_repeat_and_take_back(db):
    stack_baccjack(db, "T T T 9", bankroll=30)
    shell = baccjack_panel(db)

    def bets():
        return {f"{seat}-{spot}": n for (seat, spot), n in shell.panel._session.state.bets.items()}

    tap(shell, "1-pbj")
    assert "needs a PLAYER or DEALER bet on seat 1" in line(shell)
    tap(shell, "1-player", "1-pbj", "1-player")
    placed = {"1-player": 10, "1-pbj": 5}
    press(shell, "chip25")
    tap(shell, "2-tie")
    assert ("beyond the bankroll of $30" in line(shell), bets()) == (True, placed)
    press(shell, "chip0")
    tap(shell, "1-player")
    assert bets() == {}
    press(shell, "undo", "clear", "undo")
    assert bets() == placed
    press(shell, "deal", "skip")
    assert bets() == {}
    press(shell, "repeat")
    assert bets() == placed


def test_a_bankroll_that_has_run_out_can_be_reset(db):
    stack_baccjack(db, "T T 9 T", bankroll=5)
    shell = baccjack_panel(db)
    tap(shell, "1-player")
    press(shell, "deal", "reset")
    assert "<b>$0</b>" in text(shell)
    assert "run out" not in text(shell)  # the round has yet to be shown
    press(shell, "skip")
    assert line(shell) == "The bankroll has run out. Reset it to play on."
    assert "You lose $5" in text(shell)
    press(shell, "reset")
    assert "<b>$2,500</b>" in text(shell)


def test_the_seat_picker_has_each_seats_total_and_then_its_result(db):
    stack_baccjack(db, "T T T 9")
    shell = baccjack_panel(db)

    def totals():
        return re.findall(r">Seat \d<b>(.*?)</b>", text(shell))

    tap(shell, "1-player", "1-tie", "1-player", "4-dealer")
    assert totals() == ["$15", "", "", "$5", "", ""]
    press(shell, "deal", "next")
    assert totals() == ["$15", "", "", "$5", "", ""]
    press(shell, "skip")
    assert totals() == ["+$5", "", "", "−$5", "", ""]


def test_the_seat_on_show_outlasts_a_reload_and_must_be_one_of_the_six(db):
    shell = baccjack_panel(db)
    for seat in (4, 7):
        shell.receive({"type": "seat", "seat": seat, "turn": shell.panel.turn})
    assert line(shell) == "A seat is a number from 1 to 6, not 7."
    assert re.findall(r'bj-on-show"[^>]*"(Seat \d)"', text(baccjack_panel(db))) == ["Seat 4"]


def test_the_history_clears_at_the_shuffle(store):
    session, lengths = BaccJackSession(store, rng=random.Random(1)), []
    for _ in range(60):
        session.deal()
        session.show_next(skip=True)
        lengths.append(len(session.state.history))
    shoe = max(lengths)
    assert 35 < shoe < 55
    assert lengths == [*range(1, shoe + 1), *range(1, 61 - shoe)]


def test_two_tabs_do_not_double_the_pace(db, store):
    one, two = BaccJackSession(store), BaccJackSession(store)
    one.deal()
    for tab in (one, two):
        tab.show_next(after=0)
    assert two.state.step == 1


@pytest.mark.parametrize("name", ["smart", "differs", "exam"])
def test_the_quiz_goes_by_the_baccjack_chart(db, store, name):
    quiz, cells = DealersQuiz(store, rng=random.Random(1)), set()
    quiz.choose(set=name, length=100)
    quiz.start()
    while question := quiz.state.run.question:
        cells.add(cell_for(question))
        quiz.answer(BACCJACK_CHART.action(question.cards, question.upcard, question.legal))
    log = decisions(db)
    assert (set(log["game"]), set(log["correct"])) == ({"baccjack"}, {True})
    assert log["cost"].isna().all()
    assert "insurance" not in set(log["kind"])
    assert (cells <= DIFFERENCES) == (name == "differs")
    assert len(cells & DIFFERENCES) > 10
    assert name == "differs" or log["book"].head(40).nunique() == 4
    assert DrillSession(store).model(quiz.table_rules()).answers == 0


def test_the_quiz_has_its_own_heatmap_and_stays_out_of_the_score(db, store):
    stack(db, "T 7 T T", chart_on=False)
    play(TableSession(store), "stand")
    DealersQuiz(store).start_on([("soft", 17, 5)])
    dashboard = app(db)
    open_tab(dashboard, "Bacc·Jack")
    press(dashboard, "quiz")
    question = DealersQuiz(store).state.run.question
    assert book_play(question) == Action.HIT
    press(dashboard, "stand")
    assert "The Bacc·Jack chart says hit soft 17 against 5" in text(dashboard)

    open_tab(dashboard, "Stats")
    assert "1 of 1 right" in text(dashboard.panel)
    menu(dashboard.panel, "Game").value = "baccjack"
    assert "0 of 1 right" in text(dashboard.panel)
    log = decisions(db)
    for shell, seen in ((log, "1/1"), (log[log["game"] == "baccjack"], "0/1")):
        grids = accuracy_heatmap(shell).data[:3]
        assert [label for grid in grids for row in grid.text for label in row if label] == [seen]
        assert not leak_chart(shell).data[0].x
