import random
from collections import Counter

from trainer import Rules, Shoe
from trainer.engine.cards import DECK
from trainer.engine.shoe import begin_round, shuffle_due


def draw(shoe, count):
    return [shoe.draw() for _ in range(count)]


def test_the_home_shoe_is_six_decks_in_a_seeded_order():
    cards = draw(Shoe(rng=random.Random(1)), 312)
    assert Counter(cards) == dict.fromkeys(DECK, 6)
    assert cards == draw(Shoe(rng=random.Random(1)), 312) != draw(Shoe(rng=random.Random(2)), 312)


def test_the_shuffle_comes_before_the_first_deal_past_234_cards():
    shoe = Shoe()
    draw(shoe, 233)
    assert not begin_round(shoe)
    draw(shoe, 1)
    assert shuffle_due(shoe)
    draw(shoe, 5)
    assert len(shoe) == 73
    assert begin_round(shoe)
    assert len(shoe) == 312


def test_an_emptied_shoe_goes_on_with_the_discards_only():
    shoe = Shoe(Rules(decks=1, penetration=1))
    discards = draw(shoe, 49)
    begin_round(shoe)
    draw(shoe, 3)
    assert Counter(draw(shoe, 49)) == Counter(discards)
    assert shuffle_due(shoe)


def test_a_stacked_shoe_never_shuffles():
    shoe = Shoe.stacked("A 2 3 4")
    draw(shoe, 3)
    assert not begin_round(shoe)
    assert str(shoe.draw()) == "4"
