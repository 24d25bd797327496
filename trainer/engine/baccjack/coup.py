"""One round of Bacc·Jack: blackjack played by the Bacc·Jack chart, and what each bet pays."""

from __future__ import annotations

from decimal import Decimal
from enum import StrEnum

from trainer.engine.actions import Action
from trainer.engine.baccjack.chart import BACCJACK_CHART, BACCJACK_RULES
from trainer.engine.round import Draw, Round


class Spot(StrEnum):
    """What can be bet on. PBJ and DBJ are a Player's and a Dealer's natural; BOTH is the two."""

    PLAYER = "player"
    DEALER = "dealer"
    TIE = "tie"
    PBJ = "pbj"
    DBJ = "dbj"
    BOTH = "both"


MAIN_BETS = (Spot.PLAYER, Spot.DEALER)
SIDE_BETS = (Spot.PBJ, Spot.DBJ, Spot.BOTH)
PAYS = {Spot.PLAYER: 1, Spot.DEALER: 1, Spot.TIE: 10, Spot.PBJ: 17, Spot.DBJ: 17, Spot.BOTH: 400}
COMMISSION = Decimal("0.1")  # of a DEALER win


class Coup:
    """A round of Bacc·Jack, played to its end.

    `moments` are the round as it stood at each of the Player's moves, and at the `end`.
    """

    def __init__(self, draw: Draw) -> None:
        # A nominal bet, with the funds for one double or split.
        round_ = Round(BACCJACK_RULES, bet=Decimal(1), funds=Decimal(2), draw=draw)
        if round_.offers_insurance:
            round_ = round_.after(Action.DECLINE, draw)
        self.moments = [round_]
        while round_.active is not None:
            cards = round_.hands[round_.active].cards
            play = BACCJACK_CHART.action(cards, round_.upcard, round_.legal_actions)
            round_ = round_.after(play, draw)
            self.moments.append(round_)
        self.end = round_

    @property
    def winner(self) -> Spot:
        """PLAYER, DEALER or TIE. A split goes by its two hands together."""
        if self.end.net == 0:
            return Spot.TIE
        return Spot.PLAYER if self.end.net > 0 else Spot.DEALER

    @property
    def free_double(self) -> bool:
        return Action.DOUBLE in self.end.plays

    @property
    def naturals(self) -> tuple[bool, bool]:
        """Whether the Player has a natural, and whether the Dealer has."""
        return self.end.natural, self.end.dealer.is_two_card_21

    def pays(self, spot: Spot) -> Decimal:
        """The net result of one dollar on `spot`."""
        if spot in MAIN_BETS and self.winner == Spot.TIE:
            return Decimal(0)
        player, dealer = self.naturals
        wins = {
            Spot.PLAYER: self.winner == Spot.PLAYER,
            Spot.DEALER: self.winner == Spot.DEALER,
            Spot.TIE: self.winner == Spot.TIE and not self.end.is_split,
            Spot.PBJ: player,
            Spot.DBJ: dealer,
            Spot.BOTH: player and dealer,
        }
        if not wins[spot]:
            return Decimal(-1)
        if spot == Spot.DEALER:
            return PAYS[spot] - COMMISSION
        if spot == Spot.PLAYER and self.free_double:
            return Decimal(2 * PAYS[spot])  # the free chip is paid too
        return Decimal(PAYS[spot])
