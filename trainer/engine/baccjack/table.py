"""A Bacc·Jack table in plain Python."""

from __future__ import annotations

from decimal import Decimal
from typing import NamedTuple

from trainer.engine.baccjack.bets import Bets, net_of, with_bet
from trainer.engine.baccjack.chart import BACCJACK_RULES
from trainer.engine.baccjack.coup import Coup
from trainer.engine.cards import Hand
from trainer.engine.display import html_of
from trainer.engine.money import STARTING_BANKROLL, Amount, dollars, to_money
from trainer.engine.shoe import Shoe, all_or_nothing, begin_round, shoe_for


class Result(NamedTuple):
    """A settled round: who won, what the bets made in dollars, and the final cards."""

    winner: str  # player, dealer or tie
    net: Decimal
    hands: tuple[Hand, ...]
    dealer: Hand

    def _repr_html_(self) -> str:
        return html_of(self)


class BaccJack:
    """Six seats bet on one Player hand against one Dealer hand. It writes to no store.

    Args:
        shoe: a `Shoe`; by default six freshly shuffled decks.
        bankroll: the dollars to start with.

    >>> game = BaccJack(shoe=Shoe.stacked("6 5 5 T 9 2"))
    >>> game.bet(1, "player", 5)
    >>> game.deal().winner
    'player'
    """

    def __init__(self, shoe: Shoe | None = None, bankroll: Amount = STARTING_BANKROLL) -> None:
        self._shoe = shoe_for(BACCJACK_RULES, shoe)
        self._bankroll = to_money(bankroll, "bankroll")
        self._bets: Bets = {}

    @property
    def bankroll(self) -> Decimal:
        """Dollars. Bets count against it, but change it only when the round is dealt."""
        return self._bankroll

    def bet(self, seat: int, spot: str, amount: Amount) -> None:
        """Add an `amount` of whole dollars to a `spot` of `seat` 1 to 6.

        The spots are player, dealer, tie, pbj, dbj and both.
        """
        self._bets = with_bet(self._bets, seat, spot, amount, self._bankroll)

    def deal(self) -> Result:
        """Play and settle a round, and clear the bets. There need not be any.

        The result has the `winner` (player, dealer or tie), the bets' `net` in dollars, the
        Player's `hands` and the `dealer`'s cards.
        """
        with all_or_nothing(self._shoe):
            begin_round(self._shoe)
            coup = Coup(self._shoe.draw)
        net = net_of(self._bets, coup)
        self._bankroll, self._bets = self._bankroll + net, {}
        hands = tuple(hand.cards for hand in coup.end.hands)
        return Result(coup.winner.value, net, hands, coup.end.dealer)

    def __repr__(self) -> str:
        bets = dollars(sum(self._bets.values()))
        return f"<BaccJack: {bets} in bets, bankroll {dollars(self._bankroll)}>"
