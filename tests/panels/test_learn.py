import random
import re
from contextlib import closing
from dataclasses import replace

from tests.support.classes import admit, work
from tests.support.tables import play_rounds
from tests.support.widgets import descendants, menu, open_tab, press, text
from trainer import Rules, app, decisions
from trainer.panels import board_panel, learn_panel
from trainer.panels.student import StudentPage
from trainer.practice.coursework.assignment import Assignment, fresh_salt, from_code
from trainer.practice.coursework.composing import learn_hands
from trainer.practice.grading import book_play
from trainer.practice.learn.first_hands import moments
from trainer.practice.learn.session import CheckSession, LearnSession
from trainer.practice.learn.units import UNITS
from trainer.practice.table.session import TableSession
from trainer.services.hand_ins import set_assignment
from trainer.services.own_tables import OwnTablesSession
from trainer.store.player_store import PlayerStore


def invited(dashboard):
    boxes = [w for w in descendants(dashboard) if "bj-welcome" in getattr(w, "_dom_classes", ())]
    return any("bj-hidden" not in box._dom_classes for box in boxes)


def answer_all(shell, session, misses=0):
    session.refresh()
    while question := session.state.run.question:
        wrong = next(play for play in question.legal if play != book_play(question))
        press(shell, wrong if session.state.run.answered < misses else book_play(question), "next")
        session.refresh()


def test_a_new_player_is_invited_until_he_answers_or_plays(db, tmp_path):
    dashboard = app(db)
    assert (dashboard.title, invited(dashboard)) == ("Table", True)
    assert "Blackjack Trainer" in text(dashboard)
    press(dashboard, "not-now")
    assert (invited(dashboard), invited(app(db))) == (False, False)
    press(other := app(db, "Other"), "learn")
    assert other.title == "Learn"
    play_rounds(tmp_path / "played.db", 1)
    assert not invited(app(tmp_path / "played.db"))


def test_the_first_hands_survive_a_reload_and_are_not_scored(db):
    press(learn_panel(db), "go")
    for moment in moments(Rules()):
        panel = learn_panel(db)
        assert moment.words in text(panel)
        press(panel, "surrender", moment.play or "next")
    assert "<h2>The easy ones</h2>" in text(panel)
    assert decisions(db).empty


def test_a_unit_teaches_then_asks_then_shows_mastery(db, store):
    panel = learn_panel(db)
    assert "Stand on hard" not in text(panel)
    press(panel, "stiffs")
    assert "Stand on hard 13 to 16 against 2 to 6; otherwise hit." in text(panel)
    assert "Standing wins only when the dealer busts" in text(panel)
    press(panel, "practise")
    answer_all(panel, LearnSession(store))
    assert "2 of this unit's 2 rules mastered" in text(panel)
    press(panel, "start")
    assert "2 of 20 rules mastered" in text(panel)
    assert set(decisions(db)["activity"]) == {"learn"}


def test_the_check_is_silent_and_then_says_what_to_revisit(db, store):
    press(panel := learn_panel(db), "check", "start")
    answer_all(panel, CheckSession(store), misses=40)
    assert "Not yet" in text(panel)
    assert all(unit.title in text(panel) for unit in UNITS.values())


def test_it_follows_the_table_and_offers_what_differs(db, store):
    TableSession(store).change_rules({"hit_soft_17": True})
    press(panel := learn_panel(db), "differs")
    assert "3 hands since your earlier table (Home table)" in text(panel)
    assert "Always double hard 11" in text(panel)
    assert "Stand on hard 12" not in text(panel)


def test_the_earlier_table_goes_by_the_name_that_the_player_gave_it(db, store):
    OwnTablesSession(store).keep("Friday night", Rules())
    TableSession(store).change_rules({"hit_soft_17": True})
    panel = learn_panel(db)
    assert "your earlier table (Friday night)" in text(panel)
    press(panel, "differs")
    assert "your earlier table (Friday night)" in text(panel)


def test_without_betting_no_page_speaks_of_money(db, room):
    room.change(lambda settings: replace(settings, betting=False))
    page = StudentPage(db, admit(room, "Ann"))
    open_tab(page, "Learn")
    seen = [text(page.panel)]
    for step in (*UNITS, "real-table", "check", "first-hands"):
        press(page, "path", step)
        seen.append(text(page.panel))
    for moment in moments(Rules()):
        press(page, moment.play or "next")
        seen.append(text(page.panel))
    assert not re.findall(r"\$|\b(?:bets?|chips?|stakes?)\b", re.sub("<[^>]*>", " ", "".join(seen)))


def test_a_teacher_assigns_a_unit_and_sees_who_has_mastered_it(db, room):
    board = board_panel(db)
    open_tab(board, "Assignments")
    for step in ("check", "stiffs"):
        menu(board, "Hands from").value = step
        press(board, "set")
    check, unit = map(from_code, room.settings().assignments)
    assert (len(check.hands), unit.title) == (40, "Unit 2: Stiff hands")
    ann, ben = admit(room, "Ann"), admit(room, "<Ben>")
    admit(room, "Cy")
    assert "Stand on hard 12 against 4 to 6" in text(StudentPage(db, ann))
    for student, misses in ((ann, 0), (ben, 99)):
        with closing(PlayerStore(db, student)) as store:
            work(store, unit, misses=misses)
    open_tab(board, "Mastery")
    assert text(board.panel).count("1 mastered, 1 learning, 1 not started") == 2
    assert text(board.panel).count("&lt;Ben&gt;") == 2
    open_tab(board, "Class")
    menu(board, "Projector view").value = True
    assert "Ben" not in text(board)


def test_an_assigned_check_is_silent_and_counts_in_learn(db, room):
    check = Assignment(
        "Check", learn_hands("check", Rules(), random.Random(1)), salt=fresh_salt("check")
    )
    set_assignment(room, check)
    page = StudentPage(db, admit(room, "Ann"))
    press(page, "start", next(p for p in check.hands[0].legal if p != book_play(check.hands[0])))
    assert "The book says" not in text(page)
    press(page, *map(book_play, check.hands[1:]))
    assert "Ready" in text(page)
    open_tab(page, "Learn")
    assert "Passed" in text(page.panel)
    open_tab(board := board_panel(db), "Mastery")
    assert text(board.panel).count("1 mastered") >= 19


def test_no_unit_starts_during_the_check_and_a_run_ends_with_continue(db, store):
    press(panel := learn_panel(db), "test-stiffs")
    answer_all(panel, LearnSession(store), misses=99)
    assert panel.panel.inner.buttons["start"].description == "Continue"
    press(panel, "start", "check", "start", "path", "test-easy")
    assert "Your check is under way" in panel.notice.value
