import random
from collections import Counter
from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from tests.support.strategies import any_rules, seeds
from trainer import Shoe, book
from trainer.engine.cards import DECK
from trainer.engine.round import Round
from trainer.engine.shoe import begin_round, dump_shoe


def random_rounds(rules, seed, funds=Decimal(100)):
    """Every moment of 40 rounds, played at random with a taste for splitting."""
    rng = random.Random(seed)
    shoe = Shoe(rules, rng=rng)
    for _ in range(40):
        begin_round(shoe)
        round_ = Round(rules, Decimal(rng.randint(1, 45)), funds, shoe.draw)
        yield round_, shoe
        while legal := round_.legal_actions:
            action = legal[legal.index("split")] if "split" in legal else rng.choice(legal)
            round_ = round_.after(action, shoe.draw)
            yield round_, shoe


def owed(round_):
    """What comes back to the player, worked out apart from the engine."""
    dealer, first = round_.dealer, round_.hands[0].cards
    dealer_natural = len(dealer) == 2 and dealer.total == 21
    back = 3 * round_.insurance * dealer_natural
    if "surrender" in round_.plays:
        return back + round_.bet / 2
    if len(round_.hands) == 1 and len(first) == 2 and first.total == 21:
        if "insure" in round_.plays and not round_.insurance:
            return 2 * round_.bet
        bonus = 0 if dealer_natural else Decimal(str(round_.rules.blackjack_pays))
        return back + round_.bet * (1 + bonus)
    to_beat = 22 if dealer_natural else dealer.total * (dealer.total <= 21)
    for hand in round_.hands:
        total = hand.cards.total
        back += hand.stake * (total <= 21) * ((total > to_beat) + (total >= to_beat))
    return back


@given(any_rules, seeds, st.integers(45, 200))
def test_money_is_conserved(rules, seed, funds):
    for round_, _ in random_rounds(rules, seed, Decimal(funds)):
        extra_stakes = round_.plays.count("double") + round_.plays.count("split")
        if rules.original_bets_only and extra_stakes and round_.dealer.is_two_card_21:
            assert round_.bankroll == funds - round_.bet + 2 * round_.insurance
            continue
        assert round_.staked == round_.bet * (1 + extra_stakes) + round_.insurance <= funds
        assert round_.bankroll == funds - round_.staked + (owed(round_) if round_.over else 0)
        assert round_.bankroll * 100 % 1 == 0


@given(any_rules, seeds)
def test_cards_are_conserved(rules, seed):
    whole = Counter(map(str, DECK * rules.decks))
    for round_, shoe in random_rounds(rules, seed):
        on_table = [*round_.dealer, *(card for hand in round_.hands for card in hand.cards)]
        assert Counter(on_table) == Counter(round_.drawn)
        saved = dump_shoe(shoe)
        cards = saved["cards"].split()
        assert Counter(cards) == whole
        assert cards[saved["discards"] : saved["dealt"]] == list(map(str, round_.drawn))


@given(any_rules, seeds)
def test_the_books_play_is_always_legal(rules, seed):
    for round_, _ in random_rounds(rules, seed):
        if legal := round_.legal_actions:
            assert book().action(round_.hands[round_.active].cards, round_.upcard, legal) in legal


@given(any_rules, seeds)
def test_any_moment_replays(rules, seed):
    for round_, _ in random_rounds(rules, seed):
        again = Round.replay(rules, round_.bet, round_.funds, round_.drawn, round_.plays)
        assert vars(again) == vars(round_)
