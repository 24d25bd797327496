import re

from tests.support.widgets import menu, open_tab, press, text
from trainer import Rules
from trainer.engine.chart import CELLS, cell_name
from trainer.panels import board_panel
from trainer.practice.coursework.assignment import from_code
from trainer.practice.grading import cell_for
from trainer.practice.hand_lists import questions_from
from trainer.render.coursework.marks import hands_html

TYPED = "Click the chart, or type a hand on each line"


def form(db, source):
    open_tab(board := board_panel(db), "Assignments")
    menu(board, "Hands from").value = source
    return board


def were_set(room):
    return [from_code(code) for code in room.settings().assignments]


def test_hands_are_typed_and_picked_in_one_list(db, room):
    board = form(db, "chosen")
    menu(board, TYPED).value = "K 6 v 10\nA 7 v 9; nonsense"
    for key in ("pair-8-1", "soft-18-9"):
        board.receive({"type": "square", "cell": key})
    assert len(re.findall("In the assignment", text(board))) == 2
    press(board, "set")
    assert re.search("Hand 2 .*nonsense", board.notice.value)
    assert were_set(room) == []
    menu(board, TYPED).value = menu(board, TYPED).value.replace("nonsense", "")
    press(board, "set")
    assert [cell_for(hand) for hand in were_set(room)[0].hands] == [
        ("hard", 16, 10),
        ("pair", 8, 1),
    ]


def test_the_line_that_a_click_adds_is_read_as_the_square_that_was_clicked():
    hands = questions_from([cell_name(cell) for cell in CELLS], Rules())
    assert [cell_for(hand) for hand in hands] == list(CELLS)


def test_the_hands_that_were_previewed_are_the_ones_that_are_set(db, room):
    press(board := form(db, "soft"), "preview")
    previewed = text(board)
    assert were_set(room) == []
    press(board, "set")
    assert hands_html(were_set(room)[0].hands, answers=True) in previewed


def test_the_same_hands_are_set_again_as_another_assignment(db, room):
    board = form(db, "hard")
    menu(board, "Decks").value = 2
    press(board, "set")
    board = form(db, "soft")
    press(board, "again", "set", "again")
    menu(board, "Title").value = "Hard totals"
    press(board, "set")
    first, second, third = were_set(room)
    assert (first.hands, first.rules.decks) == (second.hands, 2)
    assert (second.title, third.title) == (f"{first.title} again", first.title)
    assert third.id != first.id


def test_a_check_has_no_chart_and_no_retakes_even_when_set_again(db, room):
    board = form(db, "check")
    menu(board, "Allow the chart").value, menu(board, "Retakes").value = True, 2
    press(board, "set", "again", "set")
    terms = [(each.learn_step, each.show_chart, each.retakes) for each in were_set(room)]
    assert terms == [("check", False, 0)] * 2
