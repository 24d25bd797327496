import pytest

from trainer import Rules
from trainer.engine.chart import CELLS
from trainer.engine.errors import CardError
from trainer.practice.facts import BLACKJACK
from trainer.practice.grading import cell_for
from trainer.practice.look_up import read_hand, typical_question


@pytest.mark.parametrize(
    ("text", "hand", "upcard"),
    [
        ("T 6", "T 6", "None"),
        (" 10 6 ", "T 6", "None"),
        ("A,7", "A 7", "None"),
        ("K 5 v 9", "K 5", "9"),
        ("k5v9", "K 5", "9"),
        ("88 against a", "8 8", "A"),
        ("10-6 vs. 10", "T 6", "T"),
        ("As 7h versus Qd", "AS 7H", "QD"),
        ("4+5+7 VS T", "4 5 7", "T"),
        ("16 v 10", "('hard', 16)", "T"),
        ("Soft 18", "('soft', 18)", "None"),
    ],
)
def test_a_hand_is_read_as_people_type_it(text, hand, upcard):
    assert tuple(map(str, read_hand(text))) == (hand, upcard)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type your cards"),
        ("v 9", "Type your cards"),
        ("T 6 v 9 v 2", "Type your cards"),
        ("T 6 v", "The dealer shows one card"),
        ("T 6 v 9 9", "The dealer shows one card"),
        ("K v 9", "at least two cards"),
        ("T 6 9", "bust at 25"),
        ("T 1 v 9", "'1' is not a card"),
        ("seven 7 v 9", "'SEVEN' is not a card"),
        ("soft 12 v 9", "from 13 to 20"),
        ("A " * 100, "too long"),
    ],
)
def test_a_bad_hand_is_refused_with_the_cause(text, cause):
    with pytest.raises(CardError, match=cause):
        read_hand(text)


def test_every_cell_has_a_hand_that_belongs_to_it():
    for cell in CELLS:
        assert cell_for(typical_question(cell, Rules(), BLACKJACK)) == cell


def test_the_typical_hand_is_no_exception_to_the_book():
    [cell] = [cell for cell in CELLS if cell == ("hard", 12, 4)]
    assert str(typical_question(cell, Rules(), BLACKJACK).cards) == "9 3"
