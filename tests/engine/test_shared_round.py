import random
from collections import Counter
from decimal import Decimal

import pytest

from tests.support.strategies import SIMULATED_TABLES
from trainer import Action, Rules, Shoe
from trainer.engine.round import Round
from trainer.engine.shared_round import SharedRound

BET, FUNDS = Decimal(10), Decimal(1000)


def stand(seat):
    return Action.DECLINE if seat.offers_insurance else Action.STAND


def hit_to_17(seat):
    if not seat.offers_insurance and seat.hands[seat.active].cards.total < 17:
        return Action.HIT
    return stand(seat)


def played(cards, plays="", **rules):
    shoe = Shoe.stacked(cards)
    round_ = SharedRound(Rules(**rules), BET, FUNDS, 1, shoe.draw, hit_to_17)
    for action in plays.split():
        round_ = round_.after(Action(action), shoe.draw, hit_to_17)
    return round_, " ".join(map(str, round_.seen))


def test_cards_go_round_the_table_and_the_hole_card_is_seen_last():
    waiting, seen = played("T 9 6 2 8 K 7 4")
    assert (seen, str(waiting.others[0].hands[0].cards)) == ("T 9 6 2 8 7", "T 2 7")
    over, seen = played("T 9 6 2 8 K 7 4", "stand")
    assert (seen, over.hole_place, over.own.net) == ("T 9 6 2 8 7 K 4", 6, -10)


def test_the_dealer_draws_for_another_seat_when_the_player_is_bust():
    assert played("T T 6 9 6 K Q 5", "hit")[1] == "T T 6 9 6 Q K 5"
    assert played("T T 6 6 6 K J Q", "hit")[1] == "T T 6 6 6 J Q K"  # both are bust


def test_insurance_and_the_peek_come_before_anybody_plays():
    assert played("T 9 A 2 8 K")[1] == "T 9 A 2 8"
    assert played("T 9 A 2 8 K", "insure")[0].own.net == 0


def test_with_no_hole_card_none_is_dealt_unless_a_seat_needs_it():
    round_, seen = played("T T 6 6 6 J", "surrender", peek=False, surrender="early")
    assert (seen, round_.hole_place, round_.own.net) == ("T T 6 6 6 J", None, -5)


@pytest.mark.parametrize("rules", SIMULATED_TABLES, ids=range(len(SIMULATED_TABLES)))
def test_each_seat_fares_as_it_would_alone_with_the_same_cards(rules):
    rng = random.Random(1)

    def choose(seat):
        return rng.choice(seat.legal_actions)

    for _ in range(60):
        draw = Shoe(Rules(), rng=rng).draw
        round_ = SharedRound(rules, BET, FUNDS, 3, draw, choose)
        while not round_.over:
            round_ = round_.after(choose(round_.own), draw, choose)
        seats, dealer = [*round_.others, round_.own], round_.own.dealer
        on_table = [*dealer, *(card for s in seats for hand in s.hands for card in hand.cards)]
        assert Counter(round_.seen) == Counter(round_.drawn) == Counter(on_table)
        for seat in seats:
            dealt = 1 + rules.peek + sum(len(hand.cards) for hand in seat.hands)
            cards = [*seat.drawn[:dealt], *dealer[1 + rules.peek :]]
            assert Round.replay(rules, seat.bet, seat.funds, cards, seat.plays).net == seat.net
