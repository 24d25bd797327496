from itertools import combinations_with_replacement

import pytest

from tests.support.tables import some_tables
from trainer import Rules, explain, solve
from trainer.engine.cards import Hand, to_card
from trainer.engine.rules import rules_label

RANKS = "A23456789T"
STAKES = {"stand": 1, "hit": 1, "double": 2}


@pytest.mark.parametrize("rules", some_tables(0, seed=0), ids=rules_label)
def test_the_chances_add_up_and_give_the_values(rules):
    hands = [*combinations_with_replacement(RANKS, 2), "2 3 4", "A 2 5", "4 5 7", "7 7 7"]
    for hand in map(Hand, hands):
        for upcard in RANKS:
            why = explain(hand, upcard, rules)
            assert why.values == solve(rules).ev(hand, upcard)
            assert set(why.outcomes) == set(STAKES) & set(why.values)
            for play, (win, push, lose) in why.outcomes.items():
                pays = rules.blackjack_pays if hand.is_two_card_21 else 1
                assert min(win, push, lose) >= 0
                assert win + push + lose == pytest.approx(1)
                assert STAKES[play] * (pays * win - lose) == pytest.approx(why.values[play])


def push_chance(rules, hand, upcard, play):
    """Card by card, which is simple where the dealer has not peeked."""
    solution = solve(rules)
    if play == "stand":
        return solution.dealer(upcard, hand).get(hand.total, 0)
    out, chance = [card.value for card in (*hand, to_card(upcard))], 0
    for card in map(to_card, RANKS):
        left = rules.decks * (16 if card.value == 10 else 4) - out.count(card.value)
        longer = hand.plus(card)
        if left and not longer.bust:
            values = solution.ev(longer, upcard)
            then = "stand" if play == "double" else max(values, key=values.get)
            share = left / (52 * rules.decks - len(out))
            chance += share * push_chance(rules, longer, upcard, then)
    return chance


@pytest.mark.parametrize(("cards", "upcard"), [("T 2", "T"), ("6 5", "A"), ("A 7", "9")])
def test_pushes_agree_with_dealing_every_card(cards, upcard):
    rules = Rules(decks=2, peek=False, hit_soft_17=True)
    for play, chances in explain(cards, upcard, rules).outcomes.items():
        assert chances.push == pytest.approx(push_chance(rules, Hand(cards), upcard, play))
