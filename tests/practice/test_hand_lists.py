import pandas as pd
import pytest

from trainer import Assignment, Rules, book, rules_of_thumb
from trainer.engine.chart import CELLS
from trainer.practice.grading import cell_for
from trainer.practice.hand_lists import questions_from


def asked(hands, rules=None):
    return [
        (" ".join(card.rank for card in each.cards), each.upcard.rank)
        for each in questions_from(hands, rules)
    ]


def test_text_is_asked_as_given_in_order_and_with_repeats():
    expected = [("K 6", "T"), ("A 7", "9"), ("K 6", "T")]
    assert asked(["K 6 v T", "a,7 vs 9", "K 6 against 10"]) == expected
    assert asked("K 6 v T\n\nsoft 18 v 9; K6 v T") == expected


def test_the_same_hands_get_the_same_suits_and_one_deck_repeats_no_card():
    [first], [again] = (questions_from(["2 2 2 v 2"], Rules(decks=1)) for _ in range(2))
    assert first == again
    assert len({*first.cards, first.upcard}) == 4


def test_cells_and_rules_of_thumb_give_a_hand_from_each_cell():
    assert [cell_for(each) for each in questions_from(book(), None)] == list(CELLS)
    assert asked(("pair", "A", "A")) == asked([("pair", 1, 1)]) == [("A A", "A")]
    for thumb in rules_of_thumb():
        questions = questions_from(thumb, None)
        assert tuple(cell_for(q) for q in questions if not q.about_insurance) == thumb.cells


def test_text_can_ask_after_a_split_and_about_insurance():
    split, insurance = questions_from(["8 8 v T after a split", "A K v A insurance"], None)
    assert (split.after_split, split.legal) == (True, ("hit", "stand", "double"))
    assert insurance.about_even_money


def test_rows_of_the_log_keep_their_cell_and_their_rules():
    rows = pd.DataFrame(
        {
            "game": "blackjack",
            "rules": "2D H17 NDAS SP2 3:2",
            "cards": ["8S 8H", "8S 3H", "8S 3H", "KS 5H"],
            "kind": ["hard", "hard", "hard", "insurance"],
            "upcard": ["10", "6", "6", "A"],
            "barred": [False, True, False, False],
        }
    )
    questions = questions_from(rows, None)
    assert [each.after_split for each in questions] == [True, True, False, False]
    assert questions[3].about_insurance
    assert {each.rules.decks for each in questions} == {2}
    assert {each.rules.decks for each in questions_from(rows, Rules())} == {6}
    assert asked(rows.iloc[0]) == asked(list(rows.itertuples())[:1]) == [("8 8", "T")]


def test_the_differences_of_two_charts_can_be_asked():
    changed = book().diff(book(Rules(hit_soft_17=True)))
    assert asked(changed) == [("9 2", "A"), ("A 7", "2"), ("A 8", "6")]


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        ([], "no hands"),
        (["T 6 v T", "T 6"], r"Hand 2 \('T 6'\): The dealer's card is missing"),
        (["T 6 X v T"], "'X' is not a card"),
        (["A K v 5"], "leaves no choice"),
        (["T 6 9 v 5"], "bust"),
        (["T 6 v 5 insurance"], "against an ace"),
        ([("hard", 25, 2)], "no such cell"),
        ([16], "16 is not a hand"),
        (None, "None is not a hand"),
        (["T 6 v T"] * 1001, "at most 1,000"),
        (pd.DataFrame({"game": ["baccjack"], "upcard": ["2"]}), "from Bacc·Jack"),
        (pd.DataFrame({"name": ["Ada"]}), "needs cards and upcard"),
    ],
)
def test_a_bad_list_names_the_hand_and_the_cause(hands, cause):
    with pytest.raises(ValueError, match=cause):
        questions_from(hands, None)


@pytest.mark.parametrize(
    "hands",
    [
        [("A 7", 9), ("T 6", "T")],
        ("A 7 v 9", "T 6 v T"),
        pd.MultiIndex.from_tuples([("soft", "A,7", "9"), ("hard", "16", "10")]),
        Assignment("Before", "A 7 v 9; T 6 v T"),
    ],
)
def test_hands_may_come_as_other_calls_give_or_take_them(hands):
    assert asked(hands) == [("A 7", "9"), ("T 6", "T")]


def test_a_set_is_asked_in_the_same_order_in_every_kernel():
    hands = [f"T 6 v {upcard}" for upcard in "23456789"]
    assert asked(set(hands)) == asked(hands)
