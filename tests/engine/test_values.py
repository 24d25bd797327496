"""Cards, money and rules."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.strategies import any_rules
from trainer import Rules
from trainer.engine.cards import Hand
from trainer.engine.errors import CardError
from trainer.engine.money import dollars
from trainer.engine.rules import rules_from_label, rules_label, rules_to_json
from trainer.practice.stored_form import stored_rules


@pytest.mark.parametrize(
    ("cards", "total", "soft"),
    [("A 7", 18, True), ("a,a", 12, True), ("A 7 10h", 18, False), ("K Q J", 30, False)],
)
def test_totals(cards, total, soft):
    assert (Hand(cards).total, Hand(cards).soft) == (total, soft)


@pytest.mark.parametrize("bad", ["1", "11", "AX", "AHS", "ten"])
def test_a_bad_card_is_named(bad):
    with pytest.raises(CardError, match=f"'{bad}' is not a card"):
        Hand(f"A {bad}")


@given(st.text(alphabet="A10 9TKSHx,é\n", max_size=12))
def test_any_text_gives_cards_or_a_card_error(text):
    try:
        hand = Hand(text)
    except CardError:
        return
    assert Hand(str(hand)) == hand


def test_money_as_text():
    assert [dollars(Decimal(x)) for x in ("2500", "7.5", "-5", "0")] == [
        "$2,500",
        "$7.50",
        "−$5",
        "$0",
    ]
    assert [dollars(x, signed=True) for x in (10, 0, -0.001)] == ["+$10", "$0", "$0"]


@pytest.mark.parametrize(
    "bad",
    [
        {"decks": 0},
        {"decks": 9},
        {"decks": 1.5},
        {"decks": "6"},
        {"blackjack_pays": 2},
        {"double_on": "8-11"},
        {"max_hands": 1},
        {"peek": "no"},
        {"penetration": 0},
        {"penetration": 75},
        {"penetration": float("nan")},
    ],
)
def test_nonsense_rules_name_the_value(bad):
    [(name, value)] = bad.items()
    with pytest.raises(ValueError, match=f"{name} cannot be {value!r}"):
        Rules(**bad)


def test_surrender_needs_the_peek():
    with pytest.raises(ValueError, match="surrender=True needs peek=True"):
        Rules(surrender=True, peek=False)


def test_equal_rules_are_stored_alike():
    assert repr(Rules(decks=6.0, peek=1)) == repr(Rules())


@given(any_rules, any_rules)
def test_rules_survive_storage_and_have_their_own_label(one, other):
    assert stored_rules(rules_to_json(one)) == one
    assert rules_from_label(rules_label(one)) == one
    assert (rules_label(one) == rules_label(other)) == (one == other)
