from decimal import Decimal
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.reference import rows
from trainer import BaccJack, Shoe
from trainer.engine.baccjack.bets import bets_from_text, bets_to_text, without_bet
from trainer.engine.baccjack.chart import BACCJACK_CHART
from trainer.engine.baccjack.coup import Coup, Spot
from trainer.engine.baccjack.roads import bead_for, big_road
from trainer.engine.chart import CELLS


@pytest.mark.parametrize("case", rows("baccjack_rounds"), ids=lambda case: case["case"])
def test_reference_rounds(case):
    shoe = Shoe.stacked(case["shoe"])
    game = BaccJack(shoe=shoe, bankroll=10**7)
    stakes = {spot: 11**place for place, spot in enumerate(Spot)}
    for spot, stake in stakes.items():
        game.bet(3, spot, stake)
    net = sum(stake * Decimal(case[spot]) for spot, stake in stakes.items())
    assert (game.deal().net, game.bankroll, len(shoe)) == (net, 10**7 + net, 0)


def by_the_rules(kind, value, upcard):
    """The Bacc·Jack chart, put as rules instead of a grid."""
    up = 11 if upcard == 1 else upcard
    if kind == "pair":
        highest = {1: 11, 8: 11, 9: 9, 7: 7, 6: 6, 3: 7, 2: 7}.get(value, 0)
        if up <= highest and (value, up) != (9, 7):
            return "P"
        return by_the_rules("hard", 2 * value, upcard)
    if kind == "soft":
        return "S" if value >= 19 or (value == 18 and up <= 8) else "H"
    if value in (10, 11) and up <= 9:
        return "Dh"
    stands = value >= 17 or (value >= 13 and up <= 6) or (value == 12 and 4 <= up <= 6)
    return "S" if stands else "H"


def test_every_cell_of_the_felt_chart():
    assert dict(BACCJACK_CHART) == {cell: by_the_rules(*cell) for cell in CELLS}


@pytest.mark.parametrize(("one", "other"), list(product(["win", "push", "loss", "bust"], repeat=2)))
def test_every_split_outcome(one, other):
    # Eights against 8, 10: each hand ends on 19, 18, 17 or 26.
    draws = {"win": "A", "push": "T", "loss": "9", "bust": "8"}
    hits = " T" * (one, other).count("bust")
    coup = Coup(Shoe.stacked(f"8 8 8 T {draws[one]} {draws[other]}{hits}").draw)
    score = sum({"win": 1, "push": 0}.get(hand, -1) for hand in (one, other))
    main = [1, -1] if score > 0 else [-1, Decimal("0.9")] if score < 0 else [0, 0]
    assert [coup.pays(spot) for spot in Spot] == [*main, -1, -1, -1, -1]
    assert bead_for(coup) == ("P" if score > 0 else "D" if score < 0 else "T", False, True)


@pytest.mark.parametrize(
    ("bet", "cause"),
    [
        ((2, "pbj", 5), "needs a PLAYER or DEALER bet on seat 2"),
        ((3, "both", 5), "needs a PLAYER or DEALER bet on seat 3"),
        ((1, "dealer", 86), r"\$101 in bets, beyond the bankroll of \$100"),
        ((7, "player", 5), "not 7"),
        ((1, "banker", 5), "'banker' is not a bet"),
        ((1, "player", 2.5), "whole dollars"),
        ((1, "player", -5), "not -5"),
    ],
)
def test_a_refused_bet_changes_nothing(bet, cause):
    game = BaccJack(Shoe.stacked("T T T 9  T T T 9"), bankroll=100)
    for placed in ((1, "player", 5), (1, "PLAYER", 5), (3, "tie", 5)):
        game.bet(*placed)
    with pytest.raises(ValueError, match=cause):
        game.bet(*bet)
    assert [game.deal()[:2] for _ in range(2)] == [("player", 5), ("player", 0)]


def test_a_short_shoe_keeps_the_bets_and_the_cards():
    game = BaccJack(shoe := Shoe.stacked("T T 2 9"))
    game.bet(1, "dealer", 5)
    with pytest.raises(ValueError, match="shoe is empty"):
        game.deal()
    assert (len(shoe), repr(game)) == (4, "<BaccJack: $5 in bets, bankroll $2,500>")


def test_side_bets_go_back_with_a_seats_last_main_bet():
    bets = bets_from_text("1:player:5 1:dealer:5 1:pbj:1 1:tie:2 2:player:5 2:dbj:1")
    bets = without_bet(bets, 1, "player")
    assert (1, "pbj") in bets
    assert bets_to_text(without_bet(bets, 1, "dealer")) == "1:tie:2 2:player:5 2:dbj:1"


def cells(winners, winner):
    return [(c.column, c.row) for c in big_road(winners) if c.winner == winner]


def test_dragon_tails():
    winners = "D" * 9 + "P" * 10
    assert cells(winners, "D") == [(0, r) for r in range(6)] + [(c, 5) for c in (1, 2, 3)]
    assert cells(winners, "P") == [(1, r) for r in range(5)] + [(c, 4) for c in range(2, 7)]
    assert cells(winners + "D", "D")[-1] == (2, 0)


def test_ties_mark_the_latest_circle():
    assert [(c.winner, c.ties) for c in big_road("TT")] == [("", 2)]
    road = [(c.column, c.row, c.winner, c.ties) for c in big_road("TTPTPDTT")]
    assert road == [(0, 0, "P", 3), (0, 1, "P", 0), (1, 0, "D", 2)]


@given(st.lists(st.tuples(st.sampled_from("PDT"), st.integers(1, 14)), max_size=14))
def test_no_two_circles_share_a_cell(streaks):
    winners = "".join(winner * length for winner, length in streaks)
    road = big_road(winners)
    assert len({(c.column, c.row) for c in road if c.row < 6}) == len(road)
    assert "".join(c.winner for c in road) == winners.replace("T", "")
    assert sum(c.ties for c in road) == winners.count("T")
