from decimal import Decimal

import pytest

from tests.support.reference import rows
from trainer import Action, Rules, Shoe, Table


def played(cards, plays="", bet=10, bankroll=2500, **rules):
    shoe = Shoe.stacked(cards)
    table = Table(Rules(**rules), shoe=shoe, bankroll=bankroll)
    table.deal(bet)
    for action in plays.split():
        table.play(action)
    return table, shoe


@pytest.mark.parametrize("case", rows("blackjack_rounds"), ids=lambda case: case["case"])
def test_reference_round(case):
    table, shoe = played(case["shoe"], case["plays"], int(case["bet"]), int(case["bankroll"]))
    assert table.legal_actions == ()
    assert table.bankroll - int(case["bankroll"]) == Decimal(case["net"])
    assert len(shoe) == 0


@pytest.mark.parametrize(
    ("rules", "cards", "plays", "net"),
    [
        ({"hit_soft_17": True}, "T 6 8 A 4", "stand", -10),
        ({"hit_soft_17": True}, "T T 8 6 A", "stand", 10),
        ({"blackjack_pays": 1.2}, "A 9 K 7", "", 12),
        ({"blackjack_pays": 1}, "A 9 K 7", "", 10),
        ({"blackjack_pays": 1.2}, "A A K 7", "insure", 7),
        ({"blackjack_pays": 1.2}, "A A K K", "insure", 10),
        ({"surrender": True}, "T T 6 9", "surrender", -5),
        ({"surrender": True}, "T A 6 9", "insure surrender", -10),
        ({"surrender": True}, "T T 6 A", "", -10),
        ({"max_hands": 4}, "8 7 8 T 8 8 T T T T", "split split stand stand split stand stand", 40),
        ({"max_hands": 4}, "A 7 A T A A", "split", -20),
        ({"max_hands": 3, "resplit_aces": True}, "A 7 A T A A 9 9", "split split", 10),
        ({"peek": False}, "6 T 5 T A", "double", -20),
        ({"peek": False}, "A T A K K A", "split", -20),
        ({"peek": False}, "T T 6 K", "hit", -10),
        ({"peek": False}, "T A 6 K K", "insure hit", 0),
        ({"peek": False}, "T A 6 K 5", "insure hit", -15),
        ({"peek": False}, "A T K A", "", 0),
        ({"peek": False}, "A T K 5", "", 15),
        ({"peek": False}, "A 5 K", "", 15),
        ({"peek": False}, "A A K", "insure", 10),
        ({"peek": False}, "T 5 8 T 2", "stand", 10),
    ],
)
def test_other_tables_settle_and_draw_exactly_these_cards(rules, cards, plays, net):
    table, shoe = played(cards, plays, **rules)
    assert (table.legal_actions, table.bankroll - 2500, len(shoe)) == ((), net, 0)


@pytest.mark.parametrize(
    ("options", "cards", "plays", "legal"),
    [
        ({}, "K 6 Q 5", "", "hit stand double split"),
        ({}, "2 6 3 5 4", "hit", "hit stand"),
        ({}, "T A 6 5", "", "insure decline"),
        ({"bankroll": 19}, "8 6 8 5", "", "hit stand"),
        ({"bankroll": 20}, "8 6 8 5 3 3", "split", "hit stand"),
        ({"bankroll": 20}, "8 A 8 5", "insure", "hit stand"),
        ({"bankroll": 15}, "8 A 8 5", "", "insure decline"),
        ({"bankroll": 14}, "8 A 8 5", "", "hit stand"),
        ({"double_on": "9-11"}, "5 6 4 5", "", "hit stand double"),
        ({"double_on": "10-11"}, "5 6 4 5", "", "hit stand"),
        ({"double_on": "9-11"}, "A 6 8 5", "", "hit stand"),
        ({"double_on": "10-11"}, "4 6 4 5 5 5", "split", "hit stand"),
        ({"double_after_split": False}, "8 6 8 5 3 3", "split", "hit stand"),
        ({"surrender": True}, "T 6 6 5", "", "hit stand double surrender"),
        ({"surrender": True}, "8 6 8 5 3 3", "split", "hit stand double"),
        ({"max_hands": 3, "resplit_aces": True}, "A 6 A 5 A 3", "split", "stand split"),
    ],
)
def test_legal_plays(options, cards, plays, legal):
    table, _ = played(cards, plays, **options)
    assert table.legal_actions == tuple(map(Action, legal.split()))


def test_the_stake_leaves_at_the_deal_and_the_hole_card_stays_hidden():
    table, _ = played("8S 6H 8D QC")
    assert table.bankroll == 2490
    assert (str(table.hand), str(table.dealer)) == ("8S 8D", "6H")
    assert "Queen" not in table._repr_html_()
    assert "QC" not in repr(table)


@pytest.mark.parametrize("bet", [0, -5, 2.5, 2501, "ten", None, True, float("nan"), float("inf")])
def test_a_bad_bet_is_refused_and_changes_nothing(bet):
    shoe = Shoe.stacked("8 6 8 T")
    table = Table(shoe=shoe)
    with pytest.raises(ValueError, match="bet"):
        table.deal(bet)
    assert (table.bankroll, len(shoe)) == (2500, 4)


def test_illegal_plays_name_the_cause():
    with pytest.raises(ValueError, match="deal a round first"):
        Table().play("hit")
    table, _ = played("T 6 8 T")
    with pytest.raises(ValueError, match="legal plays are hit, stand, double"):
        table.play("split")
    with pytest.raises(ValueError, match="'fold' is not a play"):
        table.play("fold")
    with pytest.raises(ValueError, match="finish the round"):
        table.deal(10)


def test_a_shoe_that_runs_short_leaves_no_half_made_play():
    table, shoe = played("8 6 8 T 3")
    with pytest.raises(ValueError, match="shoe is empty"):
        table.play("split")
    assert (table.bankroll, str(table.hand), len(shoe)) == (2490, "8 8", 1)
